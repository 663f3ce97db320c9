"""Which triggers in a crowded bag can affect each other, so that only their orders are tried."""

from __future__ import annotations

from collections.abc import Iterator

from grammar.cards import nodes as n
from resolver.engine import state_check, values
from resolver.engine.game import Game, Waiting

# With this few, every order is tried.
_FEW = 4
# A resource, whose it is, and how it is used. Two uses commute if they are the same way and that isn't None.
Use = tuple[str, str, str | None]
_ANYTHING: Use = ("", "", None)
_WATCHED = {"draw", "discard", "put", "lose lore", "get ink drop", "remove ink drop"}


def entangled(options: list[Waiting]) -> list[int] | None:
    """The smallest set of triggers that none of the others can affect; None when all must be tried."""
    game = options[0].scope.game
    if len(options) <= _FEW or _is_watched(game):
        return None
    uses = [set(_uses(waiting.effect, "you", bool(game.in_play))) for waiting in options]
    return min((_linked(start, uses) for start in range(len(options))), key=len)


def _linked(start: int, uses: list[set[Use]]) -> list[int]:
    group = [start]
    for member in group:
        group += [i for i, other in enumerate(uses) if i not in group and _clash(uses[member], other)]
    return sorted(group)


def _clash(first: set[Use], second: set[Use]) -> bool:
    if _ANYTHING in first | second:
        return True
    return any(
        a[0] == b[0] and (a[1] == b[1] or "any" in (a[1], b[1])) and (a[2] != b[2] or not a[2])
        for a in first
        for b in second
    )


def _is_watched(game: Game) -> bool:
    """Whether resolving one trigger could set off another, switch a static ability or end the game."""
    trees = [ability.tree for card in game.in_play for ability in values.values(game, card).abilities]
    discarded = [card.printed for player in game.players for card in player.zones["discard"] if card.name]
    watchers = [*trees, *(e.effect for e in game.lasting), *(a.tree for card in discarded for a in card.from_discard)]
    if any(trigger.event.verb in _WATCHED for tree in watchers for trigger in n.find(tree, n.Trigger)):
        return True
    if any(isinstance(tree, n.Static) and n.find(tree, n.Condition) + n.find(tree, n.Quantity) for tree in trees):
        return True
    gains = [gain.amount for waiting in game.bag for gain in n.find(waiting.effect, n.GainLore)]
    most = sum(amount if isinstance(amount, int) else 0 for amount in gains)
    return any(player.lore + most >= state_check.lore_needed(game, player) for player in game.in_order())


def _uses(node: n.Node, side: str, in_play: bool) -> Iterator[Use]:
    if not in_play and _is_about_play(node):
        return
    match node:
        case n.By(who, effect):
            yield from _uses(effect, _side(who), in_play)
            return
        case n.GainLore(int()) | n.LoseLore(int()):
            yield "lore", side, type(node).__name__
        case n.GetInkDrops():
            yield "ink", side, "add"
        case n.Pay():
            yield "ink", side, None
        case n.Draw(int(), False):
            yield from (("deck", side, "draw"), ("hand", side, "add"))
        case n.Discard(n.Cards(count=int(), filters=(n.OfType(()),))):
            yield from (("hand", side, "discard"), ("discard", side, "add"))
            return
        case n.Put(n.This() | n.Found(n.This()), places) if all(place.zone != "under" for place in places):
            yield "discard", "you", "leave"
            yield from (_arrival(place, "you") for place in places)
            return
        case n.Put(_, places):
            yield from (_arrival(place, "any" if in_play else side) for place in places)
        case n.In(zone, whose):
            yield "ink" if zone == "inkwell" else zone, _side(whose), None
        case n.Top(_, whose):
            yield "deck", _side(whose), None
        case n.Cards(filters=filters) if not any(isinstance(f, n.In | n.Among) for f in filters):
            yield from [_ANYTHING] if in_play else []
        case n.Effect() if not isinstance(node, _KNOWN):
            yield _ANYTHING
        case n.Ref() | n.Combatant() | n.This() if in_play:
            yield _ANYTHING
        case n.Happened() | n.Did() | n.Nth() | n.Holding(what=str()):
            yield _ANYTHING
    for child in n.children(node):
        yield from _uses(child, side, in_play)


def _is_about_play(node: n.Node) -> bool:
    """With nothing in play, it does nothing, and nothing can change what it asks."""
    if isinstance(node, n.Happened):
        return node.event.verb in ("take damage", "be banished", "quest", "challenge")
    return isinstance(node, n.Put) and any(map(_is_in_play, (node.cards, node.places[0].host)))


def _is_in_play(cards: n.Selector | None) -> bool:
    elsewhere = n.In | n.Among | n.Under
    return isinstance(cards, n.Cards) and not any(
        isinstance(f, elsewhere) or (isinstance(f, n.OfType) and f.card) for f in cards.filters
    )


# Effects that touch nothing but what their selectors name.
_KNOWN = (
    n.Sentences | n.Sequence | n.May | n.If | n.To | n.Or | n.Modes | n.Look | n.Reveal | n.Banish | n.Deal
    | n.PutDamage | n.RemoveDamage | n.MoveDamage | n.Exert | n.Ready | n.Continuous | n.ForEach
)  # fmt: skip


def _arrival(place: n.Place, side: str) -> Use:
    if place.zone in ("hand", "discard", "inkwell"):
        return "ink" if place.zone == "inkwell" else place.zone, side, "add"
    return "deck", side, None


def _side(who: n.Player | None) -> str:
    if isinstance(who, n.Players) and who.group == "opponent":
        return "opponent"
    return "you" if isinstance(who, n.You) else "any"
