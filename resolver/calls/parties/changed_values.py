"""A value that a card has now, beside the one that is printed on it: "it has 4 Strength, but is at 2 now"."""

from __future__ import annotations

from grammar.calls.tokens import Kind, Token
from resolver.calls.readings import card_sense
from resolver.calls.readings.draft import Draft
from resolver.calls.readings.reading import Party, Thing

_STATS = ("strength", "willpower", "lore")


def read(draft: Draft, place: int, token: Token) -> bool:
    """Whether the number is one. If so, it is recorded."""
    thing = _holder(draft, place)
    if not token.is_a(Kind.UNIT, "number", *_STATS) or not token.numbers or not isinstance(thing, Thing):
        return False
    if draft.places(draft.lead_up(place), Kind.VERB) or not thing.is_a("character"):
        return False
    if token.value == "number":
        is_alone = all(k == place or draft.tokens[k].kind in (Kind.JOINT, Kind.TIME) for k in draft.clause(place))
        stat = _last_stat(draft, place) if is_alone or is_of_a_card(draft, place) else ""
    else:
        stat = token.value if draft.clause_has(place, Kind.TIME, "now") or draft.joint(place) == "then" else ""
    printed = getattr(thing.card, stat, None) if thing.card else thing.facts.get(stat)
    if printed in (None, token.numbers[0]) or (thing.card and card_sense.changes_its_own(thing.card, stat)):
        return False
    thing.facts[f"{stat}_now"] = token.numbers[0]
    draft.forks.note("value now", 0.5)
    return True


def is_of_a_card(draft: Draft, place: int) -> bool:
    """In "it is at 2", the number is no player's lore."""
    before = draft.token(draft.before(place, Kind.PREPOSITION, Kind.TIME))
    is_said = before.says_is or before.is_a(Kind.JOINT, "that") or before.kind is Kind.THING
    return is_said and isinstance(_holder(draft, place), Thing)


def _holder(draft: Draft, place: int) -> Party | None:
    """In "a character that is at 2", and in "a character at 2", it is the one just in front."""
    before = draft.before(place, Kind.PREPOSITION, Kind.TIME, Kind.HELPER)
    before = draft.before(before, Kind.JOINT) if draft.token(before).is_a(Kind.JOINT, "that") else before
    return draft.thing_at(before) or draft.subject(place)


def _last_stat(draft: Draft, place: int) -> str:
    """The one that the sentence has last spoken of."""
    sentence = draft.parse.clause_at(place).sentence
    said = (draft.tokens[k] for k in range(place) if draft.parse.clause_at(k).sentence == sentence)
    units = [word.value for token in said for word in token.parts or (token,) if word.kind is Kind.UNIT]
    return units[-1] if units and units[-1] in _STATS else ""
