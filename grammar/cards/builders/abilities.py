"""Statements, and how a text's sentences make up its abilities."""

from typing import Any

from grammar.cards import nodes as n
from grammar.cards.builders.conditions import and_, subject_is
from grammar.cards.builders.sense import require
from grammar.cards.builders.sentences import Otherwise, Unreduced, joined

Statement = n.Effect | n.Ability
_WITH_VALUE = {"Boost", "Challenger", "Resist", "Sing Together"}


def keyword(name: str, value: int | None) -> n.Ability:
    require(name == "Singer" or (value is not None) == (name in _WITH_VALUE))
    return n.Keyword(name, value)


def shift(temporary: str | None, variant: str | tuple[str, str] | None, cost: n.Effect) -> n.Ability:
    name, onto = variant if isinstance(variant, tuple) else (variant, None)
    return n.Shift(cost, name, onto, bool(temporary))


def shift_onto_classification(name: str) -> tuple[str, str]:
    return "classification", name


def shift_onto_item(name: str) -> tuple[str, str]:
    return "item", name


def one_ability(ability: n.Ability) -> tuple[n.Ability, ...]:
    return (ability,)


def activated(costs: tuple[n.Effect, ...], sentences: tuple[Statement, ...]) -> tuple[n.Ability, ...]:
    return (n.Activated(costs, joined(sentences)),)


def abilities(sentences: tuple[Statement, ...]) -> tuple[n.Ability, ...]:
    """Most texts are one ability; an action's can have a static or a triggered one beside its effect."""
    groups: list[list[Statement]] = []
    for sentence in sentences:
        if not groups or _stands_alone(sentence) or _about_playing_this(groups[-1][-1]):
            groups.append([])
        groups[-1].append(sentence)
    return tuple(_ability(first, rest) for first, *rest in groups)


def _stands_alone(sentence: Statement) -> bool:
    if isinstance(sentence, n.Triggered):
        return sentence.triggers[0].event.verb is not n.Verb.END_TURN
    return _about_playing_this(sentence)


def _about_playing_this(sentence: Statement) -> bool:
    traits = [trait for trait in n.walk(sentence) if isinstance(trait, n.Pays | n.Cant)]
    return isinstance(sentence, n.Effect) and any(n.This("action") in n.walk(trait) for trait in traits)


def _ability(first: Statement, rest: list[Statement]) -> n.Ability:
    if isinstance(first, n.Triggered | n.AtWill):
        return n.changed(first, effect=joined((first.effect, *rest)))
    if isinstance(first, n.Static):
        require(not rest)
        return first
    effect = joined((first, *rest))
    if _is_static(static := _as_permission(effect)):
        return n.Static(static)
    if isinstance(effect, n.While) and isinstance(effect.effect, n.By) and isinstance(effect.effect.effect, n.May):
        return n.AtWill(effect.condition, effect.effect)
    return n.Action(effect)


def _as_permission(effect: n.Effect) -> n.Effect:
    """With nothing to set it off, "you may play this character for free" is a standing permission."""
    match effect:
        case n.If(_, inner, None) | n.While(_, inner):
            return n.changed(effect, effect=_as_permission(inner))
        case n.By(n.You(), n.May(n.Play(n.This(), free=True) as play)):
            return n.Continuous(n.You(), (n.MayPlay(None, play),))
        case n.By(n.You(), n.May(n.To(price, n.Play(n.This(), free=True) as play))):
            return n.Continuous(n.You(), (n.MayPlay(price, play),))
    return effect


def _is_static(effect: n.Effect) -> bool:
    match effect:
        case n.Continuous(subject, _, _, duration):
            picks = {cards.pick for cards in n.find(subject, n.Cards)}
            return "chosen" not in picks and (duration is None or isinstance(subject, n.This))
        case n.If(_, inner, None) | n.While(_, inner) | n.ForEach(inner) | n.Unless(inner):
            return _is_static(inner)
        case n.Sequence(parts) | n.Sentences(parts):
            return all(map(_is_static, parts))
    return False


def mode(*parts: Any) -> n.Effect:
    return joined(parts[-1])


def case(nouns: tuple[str, ...], sentences: tuple[Statement, ...]) -> n.Node:
    return n.Case(n.OfType(nouns), joined(sentences))


def _effect(statement: Statement) -> n.Effect:
    require(isinstance(statement, n.Effect))
    return statement  # type: ignore[return-value]


def if_(condition: n.Condition, statement: Statement) -> n.Effect:
    return n.If(condition, _effect(statement))


def otherwise(statement: Statement) -> n.Effect:
    return Otherwise(_effect(statement))


def unreduced(keyword: str) -> n.Effect:
    require(keyword == "Resist")
    return Unreduced()


def while_(condition: n.Condition, statement: Statement) -> Statement:
    if isinstance(statement, n.Triggered | n.AtWill):
        return n.changed(statement, provided=and_(condition, statement.provided))
    if isinstance(statement, n.Static):
        return n.changed(statement, effect=while_(condition, statement.effect))
    if isinstance(statement, n.While):
        return n.While(and_(condition, statement.condition), statement.effect)
    return n.While(condition, _effect(statement))


def while_subject(activity: n.Filter, statement: Statement) -> n.Effect:
    require(isinstance(statement, n.Continuous))
    return n.changed(_effect(statement), provided=and_(subject_is(activity), vars(statement)["provided"]))


def limited(times: int, turn: n.Condition, statement: Statement) -> Statement:
    return while_(turn, limited_per_turn(times, statement))


def limited_per_turn(times: int, statement: Statement) -> Statement:
    if isinstance(statement, n.Triggered):
        return n.changed(statement, limit=times)
    effect = _effect(statement)
    if isinstance(effect, n.Continuous):
        require(isinstance(effect.traits[0], n.Pays))
        return n.Static(effect, times)
    require(n.find(effect, n.May))
    return n.AtWill(None, effect, times)


def lasting(duration: n.Duration, statement: Statement) -> Statement:
    if isinstance(statement, n.Triggered):
        return triggered(statement.triggers, duration, statement.effect)
    require(isinstance(statement, n.Continuous | n.Sequence))
    parts = statement.parts if isinstance(statement, n.Sequence) else (statement,)
    require(all(isinstance(part, n.Continuous) and not part.duration for part in parts))
    timed = tuple(n.changed(_effect(part), duration=duration) for part in parts)
    return n.Sequence(timed) if timed[1:] else timed[0]


def fronted_for_each(count: n.Amount, statement: Statement) -> n.Effect:
    return n.ForEach(_effect(statement), count)


def for_players(who: n.Player, statement: Statement) -> n.Effect:
    return n.ForPlayers(who, _effect(statement))


def triggered(triggers: tuple[n.Trigger, ...], duration: n.Duration | None, statement: Statement) -> Statement:
    if duration:
        require(len(triggers) == 1)
        return n.Later(triggers[0], _effect(statement), duration, once=False)
    return n.Triggered(None, triggers, _effect(statement))


def next_time(event: n.Event, duration: n.Duration, statement: Statement) -> n.Effect:
    return n.Later(n.Trigger(event), _effect(statement), duration, once=True)
