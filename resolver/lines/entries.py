"""The `decisions` of a situation: which options an entry allows, and the entry that says an option."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from resolver.engine.actions.play import same_name
from resolver.engine.cards import Card, Player
from resolver.engine.decisions import Decision
from resolver.engine.effects.players import ANOTHER_NAME
from resolver.engine.game import Waiting
from resolver.situations.acting import is_called
from resolver.situations.model import Settled


def is_for(entry: Settled, decision: Decision) -> bool:
    if entry.kind != decision.kind:
        return False
    if decision.kind == "resolve":
        return bool(allowed(entry, decision))
    if entry.nature != decision.nature and (entry.nature or decision.kind != "pick" or not allowed(entry, decision)):
        return False
    return is_called(decision.asker, entry.asker) and (not entry.ability or same_name(entry.ability, decision.ability))


def allowed(entry: Settled, decision: Decision) -> list[int]:
    options = list(enumerate(decision.options))
    match decision.kind:
        case "pick":
            return [index for index, option in options if _are_called(option, entry.value)]
        case "resolve":
            named = [index for index, waiting in options if _is_named(waiting, entry.asker, entry.ability)]
            return named[entry.nth - 1 : entry.nth]
        case "name":
            named = [index for index, name in options if same_name(entry.value, name)]
            return named or [decision.options.index(ANOTHER_NAME)]
    return [index for index, option in options if option == entry.value]


def entry_for(decision: Decision, index: int, alone: Collection[str]) -> Settled:
    """The entry that allows this option and no other. `alone` are the names that only one card has."""
    option = decision.options[index]
    if decision.kind == "resolve":
        source, ability = _handle(option.scope.source, alone), option.scope.ability and option.scope.ability.name
        nth = [waiting for waiting in decision.options if _is_named(waiting, source, ability)].index(option) + 1
        return Settled(source, "resolve", "next", ability, nth=nth)
    if decision.kind == "pick":
        names = tuple(thing.name for thing in option)
        unique = sum(_are_called(other, names) for other in decision.options if len(other) == len(names)) == 1
        option = names if unique else tuple(thing.face.id for thing in option)
    asker = decision.asker
    has_several = isinstance(asker, Card) and len(asker.printed.abilities) > 1
    return Settled(
        _handle(asker, alone), decision.kind, option, decision.ability if has_several else None, decision.nature
    )


def _are_called(things: Sequence[Card | Player], names: Sequence[str | None]) -> bool:
    """Whether each name fits a different one of the things, with none left over."""
    if len(things) == len(names) == 1:
        return is_called(things[0], names[0])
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


def _handle(thing: Card | Player, alone: Collection[str]) -> str:
    if isinstance(thing, Player):
        return thing.name
    return thing.printed.full_name if thing.name in alone else thing.face.id
