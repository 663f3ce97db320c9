"""Finds what each noun and pronoun of a call refers to: a new thing, one that it has spoken of, or a player."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token, stem
from resolver.calls import facts
from resolver.calls.draft import Draft
from resolver.calls.forks import Unfit
from resolver.calls.reading import Happening, Party, Thing
from resolver.scenes import eligibility
from resolver.scenes.scene import ME, OPP
from resolver.situations.question import What

_TYPES = ("character", "item", "location", "action", "song")
_MOST_COPIES = 12


def find(draft: Draft) -> None:
    for place, token in enumerate(draft.tokens):
        party: Party | None = None
        if token.kind is Kind.PLAYER:
            party = ME if token.value == "both" else token.value
        elif token.kind is Kind.THING and place not in draft.used:
            party = _thing(draft, place, token)
        elif token.kind is Kind.PRONOUN:
            party = _pronoun(draft, place, token)
        elif token.is_a(Kind.OWNER, "his"):
            party = _possessor(draft, place)
        elif token.kind is Kind.ABILITY and token.value != "ability":
            party = _bearer(draft, token)
        if party:
            draft.parties[place] = party
            draft.used.add(place)


def _bearer(draft: Draft, story_name: Token) -> Thing:
    for thing in draft.reading.things:
        for ability in thing.card.abilities if thing.card else ():
            if ability.name == story_name.value:
                thing.ability = ability
                return thing
    raise Unfit


def _thing(draft: Draft, place: int, token: Token) -> Thing:
    head, words = token.parts[-1], {part.value for part in token.parts if part.kind is Kind.DETERMINER}
    owner = next((part.value for part in token.parts if part.kind is Kind.OWNER), "")
    card = draft.cards[head.value] if head.kind is Kind.CARD else None
    noun = head.value if head.kind is Kind.NOUN else "" if head.kind is Kind.STATE else "character"
    new = Thing(
        place, card, card.type if card else noun if noun in _TYPES else "" if noun in ("card", "") else "character"
    )
    is_reflexive = "own" in words and token.text.startswith(("their", "his", "her", "its"))
    new.side = "" if is_reflexive else _owner(draft, place, owner)
    if head.is_a(Kind.KEYWORD, "Sing Together"):
        new.type = "song"
    if noun == "wipe":
        new.type, new.does = "action", Happening(What.BANISHED, word="all")
    if noun == "one":
        new.type = next((each.type for each in reversed(draft.reading.things)), "character")
    count = next((part.numbers[0] for part in token.parts if part.is_a(Kind.UNIT, "number")), 0 if "no" in words else 1)
    if count > _MOST_COPIES:
        raise Unfit
    new.count = count
    thing = _same_as(draft, place, token, new, words) or draft.add(new)
    thing.side, thing.is_own = thing.side or new.side, thing.is_own or "own" in words
    if noun == "under" and thing is new:
        hosts = [each for each in draft.reading.things if each is not new and each.is_a("character")]
        new.beneath, new.zone = hosts[-1] if hosts else draft.add(Thing(place)), "under"
    if noun in ("attacker", "defender"):
        thing.facts["attacking" if noun == "attacker" else "defending"] = 1
    for before, part in zip((head, *token.parts), token.parts, strict=False):
        if part.kind in (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION, Kind.UNIT) and part.value != "number":
            facts.describe(draft, thing, part, denied=before.kind is Kind.NOT)
    if "all" in words and not thing.card:
        thing.facts["all"] = 1
    if "only" in words or not count:
        thing.facts["only"] = 1
    return thing


def _owner(draft: Draft, place: int, owner: str) -> str:
    if owner != "his":
        return owner
    has_opponent = OPP in draft.parties.values() or not any(thing.card for thing in draft.reading.things)
    return draft.forks.pick("his", [(OPP, OPP, 0 if has_opponent else 1), ("unsaid", "", 0.7)])


def _same_as(draft: Draft, place: int, token: Token, new: Thing, words: set[str]) -> Thing | None:
    """An earlier thing that this is another word for."""
    left = draft.before(place - 1, Kind.ZONE, Kind.OWNER)
    is_contracted = draft.token(place - 1).text in ("hes", "shes")
    left = place - 1 if is_contracted else left
    is_said_to_be = (
        (is_contracted or draft.token(place - 1).is_a(Kind.HELPER, "be"))
        and left in draft.clause(place)
        and isinstance(draft.parties.get(left), Thing)
    )
    options: list[tuple[str, Thing | None, float]] = []
    for earlier in reversed(draft.reading.things):
        if not earlier.count or not new.count or (new.side and earlier.side not in ("", new.side)):
            continue
        if is_said_to_be and earlier is draft.parties[left] and not (new.card and earlier.card):
            earlier.card, earlier.type = new.card or earlier.card, new.card.type if new.card else earlier.type
            earlier.count, earlier.side = max(earlier.count, new.count), new.side or earlier.side
            earlier.place = min(earlier.place, place)
            return earlier
        if new.card and earlier.card is new.card:
            if not words & {"other", "a"} and new.count == 1 and draft.parse.prepositions[place] != "on":
                return earlier
            options.append(("card", earlier, 1.5))
        elif not new.card and (not new.type or earlier.is_a(new.type)) and _could_be(earlier, token, new):
            is_definite = "the" in words or bool(new.side and (earlier.side == new.side or not earlier.card))
            is_definite |= not words and not new.side and not earlier.card and new.count == 1
            cost = (-0.5 if is_definite else 2.5) + 4 * ("other" in words and "the" not in words) + 0.4 * len(options)
            options.append(
                (
                    "named" if earlier.card else "stand-in",
                    earlier,
                    cost + 1.2 * bool(earlier.card and new.type == "character"),
                )
            )
    if not options:
        return None
    context = "+".join(sorted(words)) or "owned" * bool(new.side), token.parts[-1].text
    is_known = "the" in words and any(label == "stand-in" for label, _, _ in options)
    return draft.forks.pick("same", [*[("new", None, 0.0)] * (not is_known), *options], *context)


def _could_be(earlier: Thing, token: Token, new: Thing) -> bool:
    head = token.parts[-1].value
    if head == "under" or earlier.facts.get({"attacker": "defending", "defender": "attacking"}.get(head, "")):
        return False
    for part in token.parts:
        known = {stem(each.casefold()) for each in (*earlier.keywords, *earlier.classifications)}
        is_printed = earlier.card and (
            part.value in earlier.card.classifications or eligibility.keyword(earlier.card, part.value)
        )
        if part.kind in (Kind.KEYWORD, Kind.CLASSIFICATION) and earlier.card and not is_printed:
            return False
        if (
            part.kind in (Kind.KEYWORD, Kind.CLASSIFICATION)
            and not earlier.card
            and stem(part.value.casefold()) not in known
        ):
            return False
        if part.kind is Kind.UNIT and part.value != "number":
            stat = "strength" if part.value == "stats" else part.value
            if earlier.facts.get(stat, getattr(earlier.card, stat, None)) != part.number:
                return False
    return new.count in (1, earlier.count)


def _pronoun(draft: Draft, place: int, token: Token) -> Party | None:
    things = [party for _, party in sorted(draft.parties.items(), reverse=True) if isinstance(party, Thing)]
    things = [thing for thing in dict.fromkeys(things) if thing.count]
    own = [p for k, p in draft.parties.items() if k in draft.clause(place) and not draft.parse.prepositions[k]]
    subject = draft.subject(place)
    if token.value == "self":
        draft.used.add(place)
        return next((party for party in [*reversed(own), subject] if isinstance(party, Thing)), None)
    if token.value in ("me", OPP):
        theirs = [thing for thing in things if thing.side == token.value]
        theirs = theirs or [thing for thing in things if not thing.side][:1]
        if theirs and not draft.token(place - 1).is_a(Kind.HELPER, "be"):
            theirs[0].side = token.value
            return theirs[0]
        return draft.add(Thing(place, side=token.value))
    options: list[tuple[str, Party | None, float]] = []
    for rank, thing in enumerate(things[:4]):
        is_person = thing.is_a("character")
        is_many = thing.count > 1 or draft.token(thing.place).text.endswith("s")
        if (token.value != "he" or is_person) and (
            token.value != "they" or is_person or is_many or token.text == "both"
        ):
            label = "beside" if thing in own else "subject" if thing is subject else f"back {rank}"
            guess = (
                3.0
                if thing in own and draft.token(place - 1).kind in (Kind.VERB, Kind.PREPOSITION) and own[-1] is thing
                else 0.1
                if thing is subject
                else 0.4 * rank + 0.3
            )
            guess += 1.0 * (draft.parse.prepositions[min(thing.place, len(draft.tokens) - 1)] == "with") - 0.3 * bool(
                thing.card
            )
            guess += 1.0 * _is_only_there(draft, thing)
            options.append((label, thing, guess + 1.5 * (token.value == "they") * (-0.5 if is_many else 1)))
    if token.value == "it":
        options.append(("nothing", None, 1.5))
    else:
        is_met = OPP in draft.parties.values() or any(thing.side == OPP for thing in things)
        options.append((OPP, OPP, 0 if token.text in ("they", "theyre") else 0.6 if is_met else 2))
    draft.used.add(place)
    return draft.forks.pick(
        "pronoun", options, token.text, draft.token(place + 1).value, f"<{draft.token(place - 1).value}"
    )


def _is_only_there(draft: Draft, thing: Thing) -> bool:
    """A card that is merely said to be in play is seldom what "he" or "she" goes on about."""
    kinds = {draft.tokens[place].kind for place in draft.clause(thing.place)}
    return Kind.VERB not in kinds and bool(kinds & {Kind.ZONE, Kind.OWNER})


def _possessor(draft: Draft, place: int) -> Party | None:
    """ "His ability", "her draw"."""
    draft.used.add(place)
    if draft.token(place + 1).kind is Kind.PLAYER:
        return None
    things = [thing for thing in reversed(draft.reading.things) if thing.card] or draft.reading.things[::-1]
    subject = draft.subject(place)
    things.sort(key=lambda thing: thing is not subject)
    options: list[tuple[str, Party, float]] = [
        (f"back {rank}", thing, 0.7 * rank) for rank, thing in enumerate(things[:3])
    ]
    return draft.forks.pick("possessor", [*options, (OPP, OPP, 1.5)], draft.token(place + 1).value)
