"""The end of a rehearsal as numbers, so that two runs of a scene can be compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import TYPE_CHECKING

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.cards import Card
from resolver.engine.effects.lasting import is_live
from resolver.situations import acting

if TYPE_CHECKING:
    from resolver.scenes.rehearsal import Rehearsal


def end_marks(run: Rehearsal) -> Counter[Hashable]:
    """The end state as numbers that can be subtracted from another run's."""
    marks: Counter[Hashable] = Counter({("stop", run.moves[-1]): 1} if run.stop else {})
    marks["winner", run.game.winner and run.game.winner.name] = 1
    for player in run.game.players:
        marks.update({(player.name, zone): len(cards) for zone, cards in player.zones.items()})
        marks.update({(player.name, "lore"): player.lore, (player.name, "ink"): len(player.ready_ink)})
        marks[player.name, "ink drops"] = player.ink_drops
        for end, cards in (("on top", player.deck[:1]), ("on the bottom", player.deck[-1:])):
            marks.update((piece, end) for piece in map(run.piece, cards) if piece)
    for card in acting.everything(run.game):
        if piece := run.piece(card):
            marks.update({(piece, *mark): size for mark, size in _card_marks(run, card)})
    for lasting in filter(is_live, run.game.lasting):
        marks[
            "lasting",
            run.piece(lasting.scope.source),
            getattr(lasting.effect, "traits", ()),
            run.piece(lasting.target),
        ] += 1
    return marks


def _card_marks(run: Rehearsal, card: Card) -> Iterator[tuple[tuple[Hashable, ...], int]]:
    yield ("zone", card.zone), 1
    if not card.in_play:
        return
    current, printed = values.values(run.game, card), card.printed
    yield from ((("damage",), card.damage), (("exerted",), card.exerted), (("under",), len(card.under)))
    yield ("at", run.piece(card.at)), 1
    yield from ((("stat", name), value - (getattr(printed, name) or 0)) for name, value in current.stats.items())
    # Only what it gained or lost, so that taking a keyword off a card isn't itself a difference.
    own = {each.tree.name: each.tree.value or 1 for each in printed.abilities if isinstance(each.tree, n.Keyword)}
    for name in {*own, *current.keywords}:
        now = (current.keywords[name] or 1) if name in current.keywords else 0
        yield ("keyword", name), now - own.get(name, 0)
    for name in set(current.classifications) - {*printed.classifications, *printed.inks}:
        yield ("classification", name), 1
