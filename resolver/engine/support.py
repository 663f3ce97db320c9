"""Whether the engine can execute a tree where it stands. A card is understood only if it can."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.cards import nodes as n
from resolver.engine.dispatch import count, fits, holds, perform
from resolver.engine.selecting import OF_THE_GROUP

# Nodes that their parent's handler reads, rather than a handler of their own.
_COUNTS = n.UpTo | n.OrMore | n.Until | n.Everything
_STATIC = n.Sequence | n.Sentences | n.If | n.While | n.ForEach
_CAN_BE_PAID_FOR = n.Verb.QUEST, n.Verb.CHALLENGE


def obstacle(ability: n.Ability, card_type: str | None) -> str | None:
    """Why an ability on a card of this type can't be executed, if it can't."""
    return next(_obstacles(ability, card_type), None)


def _obstacles(ability: n.Ability, card_type: str | None) -> Iterator[str]:
    if isinstance(ability, n.Action) and card_type not in ("action", None):
        yield "nothing says when its effect happens"
    if card_type == "action" and not _works_outside_play(ability):
        yield "an action doesn't stay in play for it to apply"
    if not _has_a_count(ability):
        yield "it isn't clear what “that many” counts"
    if isinstance(ability, n.Static) and _is_in_the_discard(ability) and not n.find(ability, n.Play):
        yield "a static ability can't work from the discard"
    costs = ability.costs if isinstance(ability, n.Activated) else ()
    if any(isinstance(found.cards, n.This) for cost in costs for found in n.find(cost, n.Found)):
        yield "an activated ability can't be used from outside play"
    if isinstance(ability, n.Static):
        yield from _static_obstacles(ability.effect)
    for parent in n.walk(ability):
        for node in n.children(parent):
            yield from _obstacles(node, None) if isinstance(node, n.Ability) else _node_obstacles(node, parent)
    replaced = [part for instead in n.find(ability, n.Instead) for part in n.walk(instead.replacement)]
    if any(isinstance(e, n.Deal | n.RemoveDamage) and not e.cards and e not in replaced for e in n.walk(ability)):
        yield "it doesn't say which card the damage is about"


def _has_a_count(ability: n.Ability) -> bool:
    """Whether each "that many" comes after something that counts."""
    counted = False
    for node in n.walk(ability):
        if isinstance(node, n.Effect) and not counted and any(isinstance(c, n.ThatMany) for c in n.children(node)):
            return False
        if node.leaves_number is not None:
            counted = node.leaves_number
    return True


def _is_in_the_discard(ability: n.Ability) -> bool:
    return any(isinstance(c.cards, n.This) and isinstance(c.filter, n.In) for c in n.find(ability, n.Is))


def _works_outside_play(ability: n.Ability) -> bool:
    if isinstance(ability, n.Triggered):
        return all(isinstance(trigger.event.cards, n.This) for trigger in ability.triggers)
    about_itself = any(n.find(trait, n.This) for trait in n.find(ability, n.Trait))
    return isinstance(ability, n.Action | n.Keyword) or (isinstance(ability, n.Static) and about_itself)


def _static_obstacles(effect: n.Effect) -> Iterator[str]:
    match effect:
        case n.Unless(n.Continuous(_, traits)):
            if not all(isinstance(trait, n.Cant) and trait.verb in _CAN_BE_PAID_FOR for trait in traits):
                yield "only questing and challenging can be paid for that way"
        case n.Continuous():
            if any(cards.pick in ("chosen", "tied") for cards in n.find(effect.subject, n.Cards)):
                yield "a static ability can't choose"
        case _ if isinstance(effect, _STATIC):
            for part in n.children(effect):
                yield from _static_obstacles(part) if isinstance(part, n.Effect) else ()
        case _:
            yield "a static ability can't do that"


def _node_obstacles(node: n.Node, parent: n.Node) -> Iterator[str]:
    for kind, handlers in ((n.Effect, perform), (n.Condition, holds), (n.Filter, fits), (n.Quantity, count)):
        if isinstance(node, kind) and type(node) not in handlers.by_type and not _is_read_by(parent, node):
            yield f"nothing executes {type(node).__name__} there"
    match node:
        case n.Modes(_, ()) | n.Depending(_, ()):
            yield "its options are missing"
        case n.SameName(None) if not isinstance(parent, n.Cards):
            yield "it doesn't say whose name is the same"
        case n.Cant(n.Verb.USE_BATTLEGROUND):
            yield "battleground cards aren't in the card data"
        case n.Happened(event, "this turn") | n.Did(event, "this turn") if _asks_how_it_was(event):
            yield "the state that a card was in earlier this turn isn't kept"
        case n.By(n.Players("some")):
            yield "it doesn't say which player"
        case n.Continuous(subject, traits):
            if any(trait.of_players != isinstance(subject, n.Player) for trait in traits):
                yield "what it says can't be true of its subject"


def _asks_how_it_was(event: n.Event) -> bool:
    """A card that left play keeps its last state, but one that stayed may have changed."""
    left = event.verb in (n.Verb.BE_BANISHED, n.Verb.DISCARD, n.Verb.PUT)
    return not left and not all(filter.steady for filter in n.find(event, n.Filter))


def _is_read_by(parent: n.Node, node: n.Node) -> bool:
    if isinstance(node, OF_THE_GROUP):
        return isinstance(parent, n.Cards)
    match node, parent:
        case (n.UpTo() | n.Everything(), n.RemoveDamage() | n.MoveDamage()) | (n.Until(), n.Draw()):
            return True
    return isinstance(node, _COUNTS) and isinstance(parent, n.Cards | n.Players)
