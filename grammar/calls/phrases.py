"""Gathers a call's tokens into things: "their exerted 3/5", "a non-song action", "two others"."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.calls.tokens import Kind, Token

_OF_A_CARD = ("stats", "cost", "strength", "willpower", "lore", "number")
_HEADS = (Kind.CARD, Kind.NOUN)
_TYPES = ("item", "location", "song", "action")
# These determiners can follow another word of the phrase.
_INNER = ("other", "own", "only", "same")
# These say something of a card's text, and never stand in front of its noun.
_PREDICATES = ("exerts", "ink_only", "namesake", "stranger")
_NAMING = ("named", "called")


def thing_of(parts: Sequence[Token]) -> Token:
    text = " ".join(part.text for part in parts)
    start, end = min(part.start for part in parts), max(part.end for part in parts)
    return Token(Kind.THING, parts[-1].value, text, start, end, parts=tuple(parts))


def with_things(tokens: list[Token]) -> list[Token]:
    tokens = [token for place, token in enumerate(tokens) if not _parts_adjectives(tokens, place)]
    found: list[Token] = []
    place = 0
    while place < len(tokens):
        end = place
        while end < len(tokens) and _modifies(tokens[end], tokens[place:end], tokens[end + 1 : end + 2]):
            end += 1
        has_head = end < len(tokens) and tokens[end].kind in _HEADS
        parts = tokens[place : end + has_head]
        while parts and not has_head and parts[-1].kind in (Kind.STATE, Kind.NOT) and not _is_nominal(parts[-1]):
            parts.pop()
        if not has_head and not _stands_alone(parts, tokens[place + len(parts) :][:3]):
            found.append(tokens[place])
            place += 1
            continue
        place += len(parts)
        if has_head and (card := _name_given(parts[-1], tokens[place : place + 2])):
            parts[-1], place = card, place + 2
        found.append(thing_of(parts))
        while has_head and (length := _apposed(parts[-1], tokens[place:])):
            place += length
    return found


def _parts_adjectives(tokens: list[Token], place: int) -> bool:
    """The comma of "a dry, ready character"."""
    if not (place and tokens[place].text in (",", "and") and tokens[place - 1].kind is Kind.STATE):
        return False
    opener = tokens[place - 2].kind if place > 1 else Kind.JOINT
    rest = [token.kind for token in tokens[place + 1 :]]
    head = next((kind for kind in rest if kind not in (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION)), None)
    return opener in (Kind.JOINT, Kind.DETERMINER, Kind.OWNER) and rest[:1] == [Kind.STATE] and head in _HEADS


def _modifies(token: Token, before: list[Token], after: list[Token]) -> bool:
    """Whether it can stand in front of a noun, after those."""
    before = [] if before and before[-1].kind is Kind.PREPOSITION else before
    described = any(each.kind not in (Kind.DETERMINER, Kind.OWNER) for each in before)
    match token.kind:
        case Kind.DETERMINER:
            is_inner = token.value in _INNER and (not described or before[-1].value == "number")
            return not before or is_inner or before[-1].value == "all"
        case Kind.OWNER:
            is_an_adjective = token.text in ("opposing", "enemy", "friendly", "allied")
            return not token.is_trailing and (is_an_adjective or not described)
        case Kind.NOT:
            return token.text == "non"
        case Kind.NOUN:
            is_denied = bool(before) and before[-1].kind is Kind.NOT
            return is_denied and token.value == "song" and bool(after) and after[0].kind is Kind.NOUN
        case Kind.UNIT:
            is_count = token.value == "number" and (described or not after or after[0].kind is Kind.OWNER)
            is_a_verb = token.text.startswith(("costs", "costing"))
            return token.value in _OF_A_CARD and bool(token.numbers) and not is_count and not is_a_verb
        case Kind.PREPOSITION:
            return token.value == "of" and [each.value for each in before[-1:]] == ["number"]
    return token.kind in (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION) and token.value not in _PREDICATES


def _name_given(head: Token, after: list[Token]) -> Token | None:
    """In "two characters named so", the name is the head."""
    is_named = head.kind is Kind.NOUN and after[1:] and after[0].text in _NAMING and after[1].kind is Kind.CARD
    return after[1] if is_named else None


def _apposed(head: Token, after: list[Token]) -> int:
    """How many tokens only say the head again, as in "a song card", and in a name with ", the tall one," after it."""
    if not after:
        return 0
    if after[0].kind is Kind.NOUN:
        is_a_type = after[0].value in _TYPES and (head.kind is Kind.CARD or head.value == after[0].value)
        return int(is_a_type or after[0].value in ("card", "character") or (after[0].text == "one" and not head.text))
    if head.kind is not Kind.CARD or after[0].text != ",":
        return 0
    for length, token in enumerate(after[1:], 2):
        if token.text == "," and any(each.kind is Kind.CARD for each in after[:length]):
            return length
        if token.value not in ("the", "one", head.value):
            break
    return 0


def _is_nominal(token: Token) -> bool:
    return token.value in ("inkable", "uninkable") and " " not in token.text.removeprefix("non ")


def _stands_alone(parts: list[Token], after: list[Token]) -> bool:
    """Phrases such as "a 3/5" and "their bodyguard" are characters, with no noun to say so."""
    kinds = [part.value if part.kind is Kind.UNIT else part.kind for part in parts]
    if "stats" in kinds or Kind.CLASSIFICATION in kinds or (parts and _is_nominal(parts[-1])):
        return True
    if kinds == ["strength"] and _goes_on_to_act(after):
        return True
    if parts and parts[-1].text in ("another", "a second", "a third", "a fourth"):
        return not after or after[0].kind in (Kind.JOINT, Kind.TIME, Kind.PREPOSITION, Kind.ZONE)
    opener = parts[0] if parts[1:] and parts[0].value != "only" else None
    if "cost" in kinds:
        return bool(opener) or "drop" in parts[-1].text
    if not opener or opener.kind not in (Kind.DETERMINER, Kind.OWNER) or opener.value in ("the", "his", "no"):
        is_an_owners = bool(opener and opener.value in ("the", "his") and opener.text != "its")
        return is_an_owners and parts[-1].value == "Bodyguard"
    is_indefinite = opener.value in ("a", "other")
    return parts[-1].kind is Kind.KEYWORD or (is_indefinite and parts[-1].value in ("strength", "other"))


def _goes_on_to_act(after: list[Token]) -> bool:
    rest = after[2:] if [token.kind for token in after[:2]] == [Kind.PREPOSITION, Kind.KEYWORD] else after
    return bool(rest) and rest[0].is_a(Kind.VERB, "challenge", "quest")
