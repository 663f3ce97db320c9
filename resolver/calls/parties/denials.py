"""What a call denies of things: "nobody is hurt", "it isn't a Hero"."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls.parties import facts, subsets
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.forks import Unfit
from resolver.calls.readings.reading import Thing
from resolver.calls.readings.verbs import Sense
from resolver.scenes.scene import ME, OPP, SIDES

_BETWEEN = (Kind.HELPER, Kind.ZONE, Kind.OWNER, Kind.PREPOSITION)
_NONE = ("nobody", "no one", "nothing", "neither", "none")


def of_a_kind(draft: Draft, place: int, kind: Token) -> Thing | None:
    """In "a character that isn't a Hero", the second thing is only what the first is not. Returns the first."""
    said = [part for part in kind.parts if part.kind is not Kind.DETERMINER and part.value not in ("character", "card")]
    is_a_kind = bool(said) and all(part.kind in (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION) for part in said)
    if is_a_kind and (group := _none_of(draft, place)):
        for part in said:
            facts.describe(draft, group, part, denied=True)
        draft.used.add(place)
        return group
    denial = draft.token(place - 1)
    is_a_copula = denial.text in ("isnt", "arent", "wasnt") or draft.token(place - 2).value in ("be", "that", "comma")
    if not denial.is_a(Kind.NOT, "not") or not is_a_copula or denial.text.endswith((" of", "without")):
        return None
    subject = draft.thing_at(draft.before(place - 1, Kind.HELPER, Kind.JOINT))
    if subject and not subject.card and _is_a_shifters_name(draft, kind):
        subject.facts["namesake"] = 0
        draft.used.update((place - 1, place))
        return subject
    if subject and subject.type and not said and kind.value == "character" and not subject.is_a("character"):
        draft.used.update((place - 1, place))
        return subject
    if not subject or not said or not all(part.kind is Kind.CLASSIFICATION or part.value == "song" for part in said):
        return None
    for part in said:
        facts.describe(draft, subject, part._replace(kind=Kind.CLASSIFICATION, value=part.value.title()), denied=True)
    draft.used.update((place - 1, place))
    return subject


def _is_a_shifters_name(draft: Draft, kind: Token) -> bool:
    """As in "shift him onto one that isn't a Stitch"."""
    is_named = any(card.full_name == kind.value for card in draft.reading.cards)
    return is_named and draft.has(Kind.VERB, Sense.SHIFT)


def goes_on(draft: Draft, place: int) -> bool:
    """Whether a "nobody" has a state or a keyword after it, and so doesn't say that the table is empty."""
    after = next((token for token in draft.tokens[place + 1 :] if token.kind not in _BETWEEN), None)
    return draft.tokens[place].text.startswith(_NONE) and bool(after and after.kind in (Kind.STATE, Kind.KEYWORD))


def of_all(draft: Draft, place: int, word: Token) -> bool:
    """Reads a state or a keyword that nobody has. Someone is still there to lack it."""
    start = draft.before(place, *_BETWEEN)
    subject, none = draft.token(start), draft.thing_at(start)
    is_empty = subject.kind is not Kind.THING and subject.text.startswith(_NONE)
    # "I have no Evasives."
    is_had = draft.token(start - 1).is_a(Kind.HELPER, "have") and isinstance(draft.parties.get(start - 2), str)
    is_empty |= is_had and subject.is_a(Kind.DETERMINER, "no") and word.kind is Kind.KEYWORD
    if word.kind not in (Kind.STATE, Kind.KEYWORD) or not (is_empty or (none and not none.count)):
        return False
    if none and not none.is_a("character", "location"):
        raise Unfit
    owners = [draft.tokens[k].value for k in draft.places(draft.clause(place), Kind.OWNER)]
    side = none.side if none else next((each for each in owners if each in SIDES), draft.speaker(start))
    things = [t for t in draft.reading.things if t.count and t.is_a("character") and (not side or t.side in ("", side))]
    things = [thing for thing in things if not side or thing.side]
    if none:
        none.count = 1
        things.append(none)
    elif not subject.text.startswith("neither"):
        draft.reading.closed.update((each, "character") for each in ((side,) if side else SIDES))
        things += [] if things else [draft.add(Thing(start, side=side or (OPP if word.value == "exerted" else ME)))]
    for thing in things:
        facts.describe(draft, thing, word, denied=True)
    draft.used.add(start)
    return True


def of_what_was_said(draft: Draft) -> None:
    """In "one with Ward and one without" and "mine is exerted and theirs isn't", the last fact is meant again."""
    for place, _ in draft.free(draft.everywhere, Kind.NOT):
        thing = draft.thing_at(draft.before(place, Kind.HELPER))
        said = [word for token in draft.tokens[:place] for word in token.parts or (token,) if word.kind in facts.KINDS]
        verbs = [token for token in draft.tokens[:place] if token.kind is Kind.VERB]
        if not thing or not said or draft.token(place + 1).kind not in (Kind.JOINT, Kind.TAG):
            continue
        is_of_a_verb = draft.tokens[place].text != "without" and bool(verbs) and verbs[-1].start > said[-1].start
        if said[-1].kind is not Kind.UNIT and not is_of_a_verb:
            facts.describe(draft, thing, said[-1], denied=True)
            draft.used.add(place)


def is_of_none(draft: Draft, place: int) -> bool:
    return bool(_none_of(draft, place))


def _none_of(draft: Draft, place: int) -> Thing | None:
    """The group of "none of them is" or "neither is", which has no more members. Uses up the denial."""
    subject = draft.before(place, Kind.HELPER)
    none = draft.before(subject, Kind.PREPOSITION) if subject in draft.parties else subject
    group = draft.thing_at(subject) or subsets.group(draft, subject)
    if not group or subject == place - 1 or not draft.token(none).text.startswith(("none", "neither")):
        return None
    group.facts["only"] = 1
    draft.used.add(none)
    return group


def of_being_there(draft: Draft) -> None:
    """In "he isn't at a location, but she is", and the other way round, the place is meant again."""
    for place, thing in draft.things_in(draft.everywhere):
        end = next((k for k in range(place + 1, len(draft.tokens)) if draft.tokens[k].kind is Kind.JOINT), place)
        said = " ".join(token.text for token in draft.tokens[place + 1 : end])
        others = [each for each in draft.reading.things if each.place < place and each is not thing]
        if said == "is" and any(each.facts.get("away") for each in others) and not thing.facts.get("away"):
            thing.at = draft.add(Thing(end, type="location"))
            draft.cast.add(thing.at)
        elif said in ("isnt", "is not", "not") and end - 1 not in draft.used and any(each.at for each in others):
            thing.facts["away"] = 1
            draft.used.add(end - 1)
