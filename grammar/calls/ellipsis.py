"""Says in full what a call leaves to be understood: "I have 2 items, they have 3", "and so is theirs"."""

from __future__ import annotations

from itertools import takewhile

from grammar.calls.phrases import thing_of
from grammar.calls.tokens import Kind, Token

_OF_A_PLAYER = ("lore", "ink", "spare", "drops", "hand", "deck", "discard", "cards")
_OF_A_CARD = ("strength", "willpower", "damage", "cost", "under")
_DENYING = ("doesnt", "dont", "isnt", "arent", "not", "hasnt")
_EDGE = Token(Kind.JOINT, "edge", "", 0, 0)


def filled_in(tokens: list[Token]) -> list[Token]:
    found: list[Token] = []
    rest = list(tokens)
    while rest:
        token = rest.pop(0)
        if token.text == "so" and found[1:] and (alike := _likewise(found, rest)):
            rest[:2] = alike
            continue
        if (
            token.text in _DENYING
            and (not rest or rest[0].kind is Kind.JOINT)
            and (said := _predicate(found[:-2], found[-2:]))
        ):
            rest[:0] = said[1:]
        if token.is_a(Kind.PRONOUN, "me", "opp") and _is_a_turn(found, token):
            token = found.pop()._replace(kind=Kind.TIME, value="turn", owner=token.value)
        if token.is_a(Kind.UNIT, "number") or _is_just_one(token, found):
            token = (
                _counted(
                    token._replace(kind=Kind.UNIT, value="number", numbers=token.numbers or (1,), parts=()), found, rest
                )
                or token
            )
        found.append(token)
    return found


def _likewise(before: list[Token], after: list[Token]) -> list[Token]:
    """In "mine is exerted and so is theirs", the last clause with its predicate said again."""
    helper, subject = [*after, _EDGE, _EDGE][:2]
    said = _predicate(before[:-1], [before[-1], subject]) if helper.kind is Kind.HELPER else []
    return [subject, *said] if said else []


def _predicate(before: list[Token], opening: list[Token]) -> list[Token]:
    """The helper and the facts with which a clause ends, if the next opens with only a joint and a subject."""
    kinds = [token.kind for token in opening]
    if kinds[:1] != [Kind.JOINT] or kinds[-1] not in (Kind.THING, Kind.PRONOUN, Kind.PLAYER):
        return []
    start = max((k for k, token in enumerate(before) if token.kind is Kind.HELPER), default=len(before))
    if before and before[-1].is_a(Kind.UNIT, "cost"):
        return before[-1:]
    facts = before[start + 1 :]
    are_facts = all(t.kind in (Kind.STATE, Kind.KEYWORD, Kind.UNIT) or t.value in ("stats", "cost") for t in facts)
    return before[start:] if facts and are_facts else []


def _is_a_turn(before: list[Token], pronoun: Token) -> bool:
    """After "on their turn", with no card that is said to be anyone's, "on mine" is my turn."""
    has_a_turn = any(token.is_a(Kind.TIME, "turn") and token.owner != pronoun.value for token in before)
    has_an_owner = any(part.kind is Kind.OWNER for token in before for part in token.parts)
    return has_a_turn and not has_an_owner and before[-1].text in ("on", "during")


def _is_just_one(token: Token, before: list[Token]) -> bool:
    return token.kind is Kind.THING and token.text == "one" and bool(before) and before[-1].is_a(Kind.HELPER, "have")


def _counted(number: Token, before: list[Token], after: list[Token]) -> Token | None:
    """Takes from `before` and `after` the words that become part of it."""
    near = [token for token in before if token.value != "only"]
    subject, last = [_EDGE, _EDGE, *near][-2:]
    following, second = [*after, _EDGE, _EDGE][:2]
    if following.text == "others":
        return _things(number, before, after.pop(0)._replace(kind=Kind.DETERMINER, value="other"))
    if following.is_trailing and following.text.startswith("of ") and last.kind is not Kind.VERB:
        return _things(number, before)
    is_a_subject = last.kind is Kind.JOINT and following.is_a(Kind.HELPER, "be", "have")
    sentence = list(takewhile(lambda token: not token.is_a(Kind.JOINT, "stop"), reversed(before)))
    has_a_group = any((part.number or 0) > 1 for token in sentence for part in token.parts if part.value == "number")
    is_a_subject |= last.kind is Kind.JOINT and following.kind is Kind.STATE and has_a_group and _is_of_a_list(sentence)
    if (is_a_subject or " of th" in number.text) and any(map(_is_counted, before)):
        return thing_of([number, _one(number)])
    if last.text == "other" and subject.kind is Kind.OWNER and following.kind is not Kind.UNIT:
        other, owner = before.pop(), before.pop()
        return _things(number, before, owner, other)
    if last.text == "a" and following.kind is Kind.JOINT and _is_questing_with(before):
        return thing_of([before.pop(), number._replace(value="lore"), _head(number, number)])
    if last.text == "a" and following.kind in (Kind.JOINT, Kind.TAG) and _speaks_of_costs([*before, *after]):
        cost = number._replace(value="cost")
        is_a_predicate = subject.kind in (Kind.PRONOUN, Kind.HELPER)
        return (before.pop() and cost) if is_a_predicate else thing_of([before.pop(), cost])
    model = next((token for token in reversed(near[-3:]) if token.kind is Kind.THING), None)
    if last.is_a(Kind.JOINT, "and") and following.kind is Kind.STATE and model:
        return thing_of([number, after.pop(0), _head(model, number)])
    if following.kind is Kind.STATE and second.is_a(Kind.JOINT, "and") and after[2:] and after[2].kind is Kind.THING:
        head = _head(after[2], number)
        return thing_of([number, after.pop(0), head])
    if last.kind is Kind.PLAYER:
        return _of_a_player(number, before) or number._replace(value="lore")
    is_a_player = subject.kind is Kind.PLAYER or subject.text == "they"
    is_a_person = subject.value == "he" and not any(token.kind is Kind.THING for token in before)
    if last.is_a(Kind.HELPER, "have") and (is_a_player or is_a_person):
        is_a_race = any(token.is_a(Kind.VERB, "wins") for token in after)
        return _of_a_player(number, before) or (number._replace(value="lore") if is_a_race else None)
    if last.value in ("have", "with") and subject.kind in (Kind.THING, Kind.PRONOUN):
        if following.text == "on it" or (following.text == "on" and second.kind is Kind.PRONOUN):
            return number._replace(value="damage")
        units = [part for token in before for part in token.parts or (token,) if part.is_a(Kind.UNIT, *_OF_A_CARD)]
        return number._replace(value=units[-1].value) if units and following.kind is Kind.JOINT else None
    return None


def _is_of_a_list(backwards: list[Token]) -> bool:
    """Members follow a comma. In "two are exerted and one ready", the one is another."""
    return any(token.is_a(Kind.JOINT, "comma") for token in backwards[:4])


def _is_questing_with(before: list[Token]) -> bool:
    """As in "quest with a 2 and a 1"."""
    rest = [token for token in before if token.kind is not Kind.THING and token.text not in ("a", "and")]
    return [token.value for token in rest[-2:]] == ["quest", "with"]


def _speaks_of_costs(tokens: list[Token]) -> bool:
    return any(token.is_a(Kind.VERB, "sing") or token.value == "Sing Together" for token in tokens)


def _of_a_player(number: Token, before: list[Token]) -> Token | None:
    for place, token in reversed(list(enumerate(before))):
        if _is_counted(token):
            return _things(number, before[: place + 1])
        if token.is_a(Kind.UNIT, *_OF_A_PLAYER) and token.numbers:
            return number._replace(value=token.value)
        if token.is_a(Kind.UNIT, "number") and place and before[place - 1].is_a(Kind.PREPOSITION, "on", "at"):
            return number._replace(value="lore")
    return None


def _is_counted(token: Token) -> bool:
    return any(part.value in ("number", "no") for part in token.parts)


def _things(number: Token, before: list[Token], *openers: Token) -> Token:
    """So many of what was last counted. "Others" are like it only in their type."""
    counted = next((token for token in reversed(before) if _is_counted(token)), None)
    if not counted or openers:
        return thing_of([*openers, number, _one(number)])
    said = takewhile(lambda token: token.kind in (Kind.STATE, Kind.OWNER), before[before.index(counted) + 1 :])
    states = [token for token in said if token.kind is Kind.STATE]
    described = [
        part for part in (*states, *counted.parts) if part.kind not in (Kind.DETERMINER, Kind.OWNER, Kind.PREPOSITION)
    ]
    like = [part._replace(start=number.start, end=number.end) for part in described if part.value != "number"]
    return thing_of([number._replace(kind=Kind.DETERMINER, value="other", text="", numbers=()), number, *like])


def _one(at: Token) -> Token:
    return at._replace(kind=Kind.NOUN, value="one", text="ones", numbers=())


def _head(thing: Token, at: Token) -> Token:
    head = (thing.parts or (thing,))[-1]
    return at._replace(kind=Kind.NOUN, value=head.value if head.kind is Kind.NOUN else "character", numbers=())
