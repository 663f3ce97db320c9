"""Ink that a situation leaves out. It pays any cost, and each answer to a question about it is a line of play."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import groupby

from resolver.engine import zones
from resolver.engine.cards import Card, Face, Player, UnlistedInk
from resolver.engine.game import Game, Scope
from resolver.engine.rules import Rule
from resolver.engine.stops import Contradiction
from resolver.engine.trace import Assumed, Did, Option, Step, step

# Where the very number matters, each is explored up to this one.
_MOST = 10
_LEADS = range(-99, 100)


def spend(game: Game, player: Player, cost: int) -> None:
    """Having paid, the player must have had that much."""
    assert player.unlisted_ink is not None
    counts, spent, _ = player.unlisted_ink
    fewest = max(counts.start, spent + cost - len(player.ready_ink))
    if fewest >= counts.stop and counts.stop != UnlistedInk().counts.stop:
        raise Contradiction
    player.unlisted_ink = UnlistedInk(range(fewest, max(counts.stop, fewest + 1)), spent + cost)


def set_state(game: Game, player: Player, exerted: bool) -> None:
    if player.unlisted_ink:
        player.unlisted_ink = UnlistedInk(player.unlisted_ink.counts, 0, exerted)
        game.touched((player, "inkwell"))


def is_all_exerted(scope: Scope, player: Player) -> bool:
    scope.game.read(player, "inkwell")
    ink, ready = player.unlisted_ink, len(player.ready_ink)
    if not ink or ink.all_exerted:
        return not ready

    def describe(counts: range) -> Step:
        return step(Option.INK_READY, player=player, so=counts.start + ready == ink.spent)

    return _settle(scope, player, lambda count: count + ready == ink.spent, describe)


def has_size(scope: Scope, player: Player, test: Callable[[int], bool]) -> bool:
    """Whether the number of cards in the inkwell passes a test."""
    listed = len(player.zones["inkwell"])
    return _settle(scope, player, lambda count: test(listed + count), partial(_holding, player, listed))


def compared(scope: Scope, player: Player, other: Player, test: Callable[[int, int], bool]) -> bool:
    """The sizes of two inkwells, neither of them given."""
    game = scope.game
    listed = len(player.zones["inkwell"]) - len(other.zones["inkwell"])
    leads = game.ink_leads.get((player, other), _LEADS)

    def describe(span: range) -> Step:
        least, most = span[0] + listed, span[-1] + listed
        words = "more cards than" if least > 0 else "fewer cards than" if most < 0 else "no more cards than"
        words = "as many cards as" if least == most == 0 else "no fewer cards than" if least == 0 else words
        return step(Option.INK_COMPARED, player=player, whom=[other], word=words)

    span = _decide(scope, _spans(leads, lambda lead: test(lead + listed, 0)), describe)
    game.ink_leads = {**game.ink_leads, (player, other): span, (other, player): range(-span[-1], -span[0] + 1)}
    return test(span[0] + listed, 0)


def lay_out(scope: Scope, player: Player) -> None:
    """An effect needs the cards themselves, so from here on the line has a number of them."""
    if not (ink := player.unlisted_ink):
        return
    game, listed = scope.game, len(player.zones["inkwell"])
    counts = ink.counts[: max(_MOST - listed - ink.counts.start, 0) + 1]
    if counts != ink.counts:
        game.assume(Assumed.INK_AT_MOST, player=player, amount=listed + counts[-1])
    spans = [range(count, count + 1) for count in counts]
    [count] = _decide(scope, spans, partial(_holding, player, listed))
    cards = tuple(Card(Face(player, f"{player.name} ink {k}"), "inkwell") for k in range(count))
    for card in cards if ink.all_exerted else [*cards, *player.ready_ink][: ink.spent]:
        card.exerted = True
    game.stirred += cards
    player.unlisted_ink = None
    zones.add(game, player, "inkwell", cards)


def _settle(scope: Scope, player: Player, test: Callable[[int], bool], describe: Callable[[range], Step]) -> bool:
    assert player.unlisted_ink is not None
    counts = _decide(scope, _spans(player.unlisted_ink.counts, test), describe)
    player.unlisted_ink = player.unlisted_ink._replace(counts=counts)
    return test(counts.start)


def _spans(numbers: range, test: Callable[[int], bool]) -> list[range]:
    """The runs of numbers that give the same answer."""
    runs = [list(run) for _, run in groupby(numbers, test)]
    return [range(run[0], run[-1] + 1) for run in runs]


def _decide(scope: Scope, spans: list[range], describe: Callable[[range], Step]) -> range:
    scope.game.budget.spend(20)
    if not spans[1:]:
        return spans[0]
    number = scope.decide("mode", range(1, len(spans) + 1), lambda k: describe(spans[k - 1]), nature="chance")
    span: range = spans[number - 1]
    supposition = describe(span)
    scope.note(Did.SUPPOSES_INK, Rule.INKWELL, player=supposition.player, parts=[supposition])
    return span


def _holding(player: Player, listed: int, counts: range) -> Step:
    endless = counts.stop == UnlistedInk().counts.stop
    return step(Option.INK_CARDS, player=player, amount=listed + counts[0], total=listed + counts[-1], so=endless)
