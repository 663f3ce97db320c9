"""The `decisions` of a situation: which options an entry allows, and the entry that says an option."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from resolver.engine.actions.play import same_name
from resolver.engine.cards import Card
from resolver.engine.decisions import Decision
from resolver.engine.effects.players import ANOTHER_NAME
from resolver.engine.game import Game, Player, Waiting
from resolver.situations.acting import everything, is_called
from resolver.situations.model import Settled


def nature(decision: Decision) -> str | None:
    return "chance" if decision.chance else "order" if decision.ordering else None


def is_for(entry: Settled, decision: Decision) -> bool:
    if entry.kind != decision.kind:
        return False
    if decision.kind == "resolve":
        return bool(allowed(entry, decision))
    if entry.nature != nature(decision) and (entry.nature or decision.kind != "pick" or not allowed(entry, decision)):
        return False
    return is_called(decision.asker, entry.asker) and (not entry.ability or same_name(entry.ability, decision.ability))


def allowed(entry: Settled, decision: Decision) -> list[int]:
    options = list(enumerate(decision.options))
    match decision.kind:
        case "pick":
            return [index for index, option in options if are_called(option, entry.value)]
        case "resolve":
            return [index for index, waiting in options if _is_named(waiting, entry.asker, entry.ability)][
                entry.nth - 1 : entry.nth
            ]
        case "name":
            named = [index for index, name in options if same_name(entry.value, name)]
            return named or [decision.options.index(ANOTHER_NAME)]
    return [index for index, option in options if option == entry.value]


def are_called(things: Sequence[Card | Player], names: Sequence[str | None]) -> bool:
    """Whether each name fits a different one of the things, with none left over."""
    left = list(things)
    # An id fits only one card, so it takes its card before a name can.
    for name in sorted(names, key=lambda name: any(thing.name == name for thing in things)):
        if not (found := next((thing for thing in left if is_called(thing, name)), None)):
            return False
        left.remove(found)
    return not left


def _is_named(waiting: Waiting, card: str, ability: str | None) -> bool:
    scope = waiting.scope
    return is_called(scope.source, card) and (not ability or same_name(ability, scope.ability and scope.ability.name))


def entry_for(game: Game, decision: Decision, index: int) -> dict[str, Any]:
    """The entry that allows this option and no other."""
    option = decision.options[index]
    if decision.kind == "resolve":
        source, ability = _handle(game, option.scope.source), option.scope.ability and option.scope.ability.name
        nth = [waiting for waiting in decision.options if _is_named(waiting, source, ability)].index(option) + 1
        return (
            {"for": source, "resolve": "next"}
            | ({"ability": ability} if ability else {})
            | ({"nth": nth} if nth > 1 else {})
        )
    if decision.kind == "pick":
        names = [thing.name for thing in option]
        unique = sum(are_called(other, names) for other in decision.options) == 1
        option = names if unique else [thing.face.id for thing in option]
    entry = {"for": _handle(game, decision.asker), decision.kind: option}
    if decision.ability and isinstance(decision.asker, Card) and len(decision.asker.printed.abilities) > 1:
        entry["ability"] = decision.ability
    return entry | ({kind: True} if (kind := nature(decision)) else {})


def _handle(game: Game, thing: Card | Player) -> str:
    if isinstance(thing, Player):
        return thing.name
    alone = thing.name and sum(card.name == thing.name for card in everything(game)) == 1
    return thing.printed.full_name if alone else thing.face.id
