"""The rules that a verdict turns on, but that no step has cause to cite."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum

from grammar.cards import nodes as n
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Kind, Step, Why
from resolver.rulings.sightings import Reason, sources


class Background(StrEnum):
    """Rules that the engine follows without a step."""

    ACTIVE_PLAYER_ACTS = "4.1.2"
    FACEDOWN = "5.1.1.10"
    INK_TYPES = "5.2.5.1"
    CLASSIFICATIONS = "5.2.7"
    SONG = "5.4.4.1"
    ONLY_IN_PLAY = "7.1.5"
    NO_HAND_LIMIT = "7.3.3"
    ALERT_IS_NOT_EVASIVE = "8.2.2"


_BY_KIND: dict[Kind, Background] = {
    Reason.FACEDOWN: Background.FACEDOWN,
    Reason.NO_HAND_LIMIT: Background.NO_HAND_LIMIT,
    Reason.ALERT_ONLY: Background.ALERT_IS_NOT_EVASIVE,
    Why.NOT_OWN_TURN: Background.ACTIVE_PLAYER_ACTS,
    Why.NOT_ACTIVE_PLAYERS: Background.ACTIVE_PLAYER_ACTS,
}


def behind(reason: Step) -> list[Background]:
    return [_BY_KIND[reason.kind]] if reason.kind in _BY_KIND else []


def bearing_on(reasons: Sequence[Step], steps: Sequence[Step]) -> Iterator[Rule | Background]:
    """The rules for the terms that the deciding text uses, and for how its ability came to act."""
    for reason in reasons[:2]:
        abilities = {source.gist for source in sources(reason)}
        for step in (step for step in steps if step.source and step.source.gist in abilities):
            yield from (rule for rule in step.rules if rule in _HOW_IT_ACTS)
        is_of_a_pick = isinstance(reason.kind, Why) and reason.phrase
        trees = [reason.phrase] if is_of_a_pick else [each.ability.tree for each in sources(reason) if each.ability]
        for node in (node for tree in trees if tree for node in n.walk(tree)):
            yield from _of_term(node, reason)


_HOW_IT_ACTS = (
    Rule.SUPPORT,
    Rule.VANISH,
    Rule.LEAVE_TOGETHER,
    Rule.DO_AS_MUCH,
    Rule.LAST_KNOWN,
    Rule.UNTIL_COUNT,
    Rule.SELF_REPLACEMENT,
)


def _of_term(node: n.Node, reason: Step) -> Iterator[Rule | Background]:
    match node:
        case n.Named() | n.SameName():
            yield Rule.NAME
        case n.Classified():
            yield Background.CLASSIFICATIONS
        case n.OfType(types) if "song" in types:
            yield from (Background.SONG, Rule.SING)
        case n.InkTypes():
            yield Background.INK_TYPES
        case n.Valued(stat="cost"):
            yield Rule.PAYMENT_MODIFIER
        case n.Valued() if reason.kind is Why.WRONG_VALUE and reason.cards[0].zone != "play":
            yield Background.ONLY_IN_PLAY
        case n.Static(limit=limit) | n.Triggered(limit=limit) if limit:
            yield Rule.ONCE
        case n.Turn() if reason.kind is Reason.UNMOVED or Rule.STATIC in reason.rules:
            yield Rule.DURING
        case n.Unless() | n.Continuous(provided=n.Not()):
            yield Rule.UNLESS
        case n.ForEach():
            yield Rule.FOR_EACH
        case n.Tally(verb=n.Verb.LOSE_LORE):
            yield Rule.LORE_TOTAL
        case n.PlayedWith() if reason.kind is Did.CONDITION_UNMET:
            yield Rule.PLAY_WAY
        case n.Replaces(verb=n.Verb.TAKE_DAMAGE):
            yield Rule.TAKE_DAMAGE
