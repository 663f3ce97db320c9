"""Which other things a fact goes for, and which it is denied of: "both are exerted", "all but that one have Ward"."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.calls.tokens import Kind
from resolver.calls.parties import subsets
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Thing
from resolver.scenes.scene import SIDES

_LIKEWISE = ("along with", "together with", "as well as", "as", "so")


def afterthoughts(draft: Draft, about: Thing, place: int) -> Iterator[tuple[Thing, bool]]:
    """Each with whether it is unlike the first: "along with my 2/2", "but not their Bodyguard", "only mine has it"."""
    if draft.tokens[place].kind not in (Kind.STATE, Kind.KEYWORD):
        return
    link = next((k for k in range(place + 1, len(draft.tokens)) if draft.tokens[k].text not in (",", "and", "but")), -1)
    word, other = draft.token(link), draft.thing_at(link + 1)
    is_unlike = word.text == "not" or word.is_a(Kind.PREPOSITION, "except")
    is_all_it_says = draft.token(link + 2).kind in (Kind.JOINT, Kind.TIME)
    if other and other is not about and is_all_it_says and (is_unlike or word.text in _LIKEWISE):
        draft.used.add(link)
        for thing in draft.with_company(other, link + 1):
            if thing is not about:
                thing.side = thing.side or about.side
                yield thing, is_unlike
    only = draft.before(place, Kind.HELPER) - 1
    if draft.token(only).text == "only" and draft.token(only + 1).is_a(Kind.PRONOUN, *SIDES):
        draft.used.add(only)
        about.facts.pop("only", None)
        yield from ((t, True) for t in draft.reading.things if t is not about and not t.card and t.type == about.type)


def sharers(draft: Draft, about: Thing, place: int) -> list[Thing]:
    """A fact after "are" is about all of a list. With a "both" and no list, it is about the call's characters."""
    if draft.is_said_of_both(place) and about.is_a("character"):
        # Each player has a character that is so.
        met = {thing.side for thing in draft.reading.things if thing.is_a("character")}
        for side in (side for side in SIDES if met.isdisjoint(("", side))):
            draft.parties[place] = draft.add(Thing(place, side=side))
        return [thing for thing in draft.reading.things if thing.is_a("character") and thing.count]
    boths = [k for k in draft.clause(place) if draft.tokens[k].text.startswith("both")]
    is_both = any(not draft.token(k + 1).is_a(Kind.PREPOSITION, "of") for k in boths)
    # Of "no damage on either", only the "on" is left.
    is_stranded = draft.token(place + 1).text == "on" and draft.token(place + 2).kind is Kind.JOINT
    is_both |= is_stranded and not draft.things_in(draft.clause(place))
    is_plural = draft.token(place - 1).text == "all" and draft.token(place - 2).kind is Kind.JOINT
    is_plural |= any(draft.tokens[k].text in ("are", "were", "have", "each") for k in draft.lead_up(place)[-2:])
    is_shared = (is_both or is_plural) and not subsets.is_a_part(about)
    company = draft.with_company(about, place) if is_shared else [about]
    if company[1:] or about.count > 1 or not is_both:
        return company
    return [thing for thing in draft.reading.things if thing.is_a("character") and thing.count]
