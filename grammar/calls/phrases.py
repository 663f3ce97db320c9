"""Gathers a call's tokens into things: "their exerted 3/5", "a non-song action", "two others"."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.calls.tokens import Kind, Token

_OF_A_CARD = ("stats", "cost", "strength", "willpower", "lore", "number")
HEADS = (Kind.CARD, Kind.NOUN)
FACTS = (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION, Kind.UNIT)
_SIDES = ("me", "opp")
_CLASSES = ("card", "cards", "character", "guy", "dude", "one")
_TYPES = ("item", "location", "song", "action")
# These determiners can follow another word of the phrase.
_INNER = ("participle", "several", "other", "own", "only", "same")
# These say something of a card's text, and never stand in front of its noun.
_PREDICATES = ("away", "exerts", "ink_only", "namesake", "stranger")
# A card can be described by one of these: "a healing card", "my banish song".
EFFECTS = ("healed", "banished", "takes_damage", "to_hand", "exerted", "readied", "draws", "discards")
_DOERS = ("card", "action", "song", "item")
_NAMING = ("named", "called")


def thing_of(parts: Sequence[Token]) -> Token:
    text = " ".join(part.text for part in parts)
    start, end = min(part.start for part in parts), max(part.end for part in parts)
    return Token(Kind.THING, parts[-1].value, text, start, end, parts=tuple(parts))


def with_things(tokens: list[Token]) -> list[Token]:
    found: list[Token] = []
    place = 0
    while place < len(tokens):
        end, limit = place, _limit(tokens, place)
        while end < limit and _modifies(tokens[end], tokens[place:end], tokens[end + 1 : end + 2]):
            end += 1
        has_head = end < limit and tokens[end].kind in HEADS
        parts = tokens[place : end + has_head]
        while parts and not has_head and parts[-1].kind in (Kind.STATE, Kind.NOT) and not _is_nominal(parts[-1]):
            parts.pop()
        if not has_head and not _stands_alone(parts, found[-1:], tokens[place + len(parts) :][:4]):
            is_my_own = [part.value for part in parts] == ["me", "own"]
            found.append(tokens[place]._replace(kind=Kind.PRONOUN, text="mine") if is_my_own else tokens[place])
            place += 1 + is_my_own
            continue
        place += len(parts)
        if has_head and (card := _name_given(parts[-1], tokens[place : place + 2])):
            parts[-1], place = card, place + 2
        elif has_head and _is_named_in_an_aside(parts, tokens[place : place + 4]):
            parts[-1], place = tokens[place + 1], place + 3
        while has_head and (length := _apposed(parts, tokens[place:limit]) or _in_an_aside(parts[-1], tokens[place:])):
            aside = tokens[place : place + length]
            parts[-1:-1] = [t for t in aside if t.kind in FACTS or (t.value in _TYPES and parts[-1].kind is Kind.CARD)]
            parts[:0] = [token._replace(kind=Kind.OWNER) for token in aside if token.value in _SIDES]
            place += length
        found.append(thing_of(parts))
    return found


def _limit(tokens: list[Token], place: int) -> int:
    """A thing inside a verb ends where the verb goes on: "tap my 3 drop to sing a song"."""
    verb = tokens[place - 1]
    if not place or verb.kind is not Kind.VERB or verb.end <= tokens[place].end:
        return len(tokens)
    return next((k for k in range(place, len(tokens)) if tokens[k].start >= verb.end), len(tokens))


def _modifies(token: Token, before: list[Token], after: list[Token]) -> bool:
    """Whether it can stand in front of a noun, after those."""
    before = [] if before and before[-1].kind is Kind.PREPOSITION else before
    described = any(each.kind not in (Kind.DETERMINER, Kind.OWNER) for each in before)
    match token.kind:
        case Kind.DETERMINER:
            is_inner = token.value in _INNER and (not described or before[-1].value == "number")
            return not before or is_inner or before[-1].value == "all"
        case Kind.OWNER:
            return not token.is_trailing and not (described and _is_a_possessive(token))
        case Kind.NOT:
            return token.text == "non"
        case Kind.NOUN:
            is_denied = bool(before) and before[-1].kind is Kind.NOT
            return is_denied and token.value == "song" and bool(after) and after[0].kind is Kind.NOUN
        case Kind.VERB:
            is_a_deed = token.ending in ("ed", "s") or not before or token.to_subject
            return token.value in EFFECTS and not is_a_deed and bool(after) and after[0].is_a(Kind.NOUN, *_DOERS)
        case Kind.UNIT if token.value == "damage":
            is_a_kind = bool(before and after) and after[0].is_a(Kind.NOUN, *_DOERS)
            return is_a_kind and not (token.numbers and after[0].value == "card")
        case Kind.UNIT:
            is_count = token.value == "number" and (described or not after or _is_a_possessive(after[0]))
            is_a_verb = token.text.startswith(("costs", "costing"))
            return token.value in _OF_A_CARD and bool(token.numbers) and not is_count and not is_a_verb
        case Kind.PREPOSITION:
            return token.value == "of" and [each.value for each in before[-1:]] == ["number"]
    is_a_predicate = token.value in _PREDICATES or " is " in token.text
    return token.kind in (Kind.STATE, Kind.KEYWORD, Kind.CLASSIFICATION) and not is_a_predicate


def _is_a_possessive(token: Token) -> bool:
    return token.kind is Kind.OWNER and token.text not in ("opposing", "enemy", "friendly", "allied")


def _name_given(head: Token, after: list[Token]) -> Token | None:
    """In "two characters named so", the name is the head."""
    is_named = head.kind is Kind.NOUN and after[1:] and after[0].text in _NAMING and after[1].kind is Kind.CARD
    return after[1] if is_named else None


def _is_named_in_an_aside(parts: list[Token], after: list[Token]) -> bool:
    """In "my only item, Pawpsicle, is banished", there is one thing."""
    is_definite = parts[0].kind is Kind.OWNER or parts[0].value == "the"
    is_one = parts[-1].is_a(Kind.NOUN, "character", *_TYPES) and not parts[-1].text.endswith("s")
    if not (is_definite and is_one and after[1:] and after[1].kind is Kind.CARD):
        return False
    marks = [token.text for token in after[:3:2]]
    goes_on = any(token.kind in (Kind.VERB, Kind.HELPER) and token.text not in ("do", "does") for token in after[3:])
    return marks == ["(", ")"] or (marks == [",", ","] and goes_on)


def _apposed(parts: list[Token], after: list[Token]) -> int:
    """How many tokens only say the head again, as in "a song card", and in a name with ", the tall one," after it."""
    head = parts[-1]
    # "I Smash one" has an object, and "the Smash one" has not.
    if not after or (after[0].text == "one" and len(parts) == 1 and head.kind is Kind.CARD):
        return 0
    if after[0].value == "stats":
        return int(head.kind is Kind.NOUN and head.value in ("character", "attacker", "defender"))
    if after[0].kind is Kind.NOUN:
        is_a_type = after[0].value in _TYPES and (head.kind is Kind.CARD or head.value == after[0].value)
        # An action's name can be a verb, with "someone" for its object.
        is_a_class = after[0].text in _CLASSES if head.kind is Kind.CARD else after[0].value in ("card", "character")
        return int(is_a_type or is_a_class)
    if head.kind is not Kind.CARD or after[0].text != ",":
        return 0
    for length, token in enumerate(after[1:], 2):
        if token.text == "," and any(each.kind is Kind.CARD for each in after[:length]):
            return length
        if token.value not in ("the", "one", head.value):
            break
    return 0


def _in_an_aside(head: Token, after: list[Token]) -> int:
    """How many tokens describe a named card, between brackets or commas: "(3/5)", ", a 2/3 with Ward,"."""
    if head.kind is not Kind.CARD or not after or after[0].text not in ("(", ","):
        return 0
    close = ")" if after[0].text == "(" else ","
    length = next((k for k, token in enumerate(after) if k and token.text == close), 0)
    goes_on = close == ")" or (
        after[1:]
        and after[1].text in ("a", "an")
        and any(t.kind in (Kind.VERB, Kind.HELPER) for t in after[length + 1 :][:1])
        and not any(t.kind in (Kind.PLAYER, Kind.PRONOUN, Kind.OWNER, Kind.CARD) for t in after[length + 2 :][:1])
    )
    is_of_facts = all(
        (token.kind in FACTS and (token.kind is not Kind.UNIT or token.value in (*_OF_A_CARD[:-1], "damage")))
        or token.value in ("a", "the", "one", "character", "with", "and", "comma", *_SIDES)
        for token in after[1:length]
    )
    return length + 1 if length > 1 and goes_on and is_of_facts else 0


def _is_nominal(token: Token) -> bool:
    return token.value in ("inkable", "uninkable") and " " not in token.text.removeprefix("non ")


def _stands_alone(parts: list[Token], before: list[Token], after: list[Token]) -> bool:
    """Phrases such as "a 3/5" and "their bodyguard" are characters, with no noun to say so."""
    kinds = [part.value if part.kind is Kind.UNIT else part.kind for part in parts]
    if "stats" in kinds or Kind.CLASSIFICATION in kinds or (parts and _is_nominal(parts[-1])):
        return True
    if kinds[-1:] == [Kind.KEYWORD] and (
        Kind.STATE in kinds or (kinds[0] == "number" and parts[-1].text.endswith("s"))
    ):
        return True
    if kinds[-1:] == [Kind.KEYWORD] and parts[-1].numbers and parts[0].text == "another":
        return False
    if kinds == [Kind.KEYWORD] and parts[0].numbers and [token.text for token in before] in (["into"], ["vs"]):
        return True
    is_had = any(token.value in ("with", "have", "and") for token in before)
    if kinds[:1] == ["strength"] and not before and after and after[0].text in (",", "into", "vs", "against"):
        return True
    if kinds == [Kind.DETERMINER, "willpower"] and parts[0].value == "a" and not is_had:
        return True
    if [part.value for part in parts] in (["strength"], ["Singer"]) and not is_had and _goes_on_to_act(after):
        return True
    if [part.text for part in parts] == ["the", "other"] and not (
        after and after[0].kind in (Kind.UNIT, Kind.ABILITY, Kind.UNKNOWN, Kind.BEYOND)
    ):
        return True
    if parts and parts[-1].text in ("another", "a second", "a third", "a fourth"):
        return not after or after[0].kind in (Kind.JOINT, Kind.TIME, Kind.PREPOSITION, Kind.ZONE)
    if parts and " of " in parts[-1].text:
        return False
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
    rest = rest[1:] if rest and rest[0].is_a(Kind.HELPER, "be") else rest
    return bool(rest) and (rest[0].is_a(Kind.VERB, "challenge", "quest", "sing") or rest[0].text == "into")
