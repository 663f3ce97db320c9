"""The end of a rehearsal as numbers, so that two runs of a scene can be compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterator

from grammar.cards import nodes as n
from resolver.engine import values
from resolver.engine.cards import Card, Player
from resolver.engine.durations import is_live
from resolver.engine.game import Game
from resolver.scenes.scene import Piece
from resolver.situations import acting

PieceOf = Callable[[Card | Player | None], Piece | None]


def end_marks(game: Game, piece_of: PieceOf) -> Counter[Hashable]:
    """The end state as numbers that can be subtracted from another run's."""
    marks: Counter[Hashable] = Counter()
    marks["winner", game.winner and game.winner.name] = 1
    for player in game.players:
        marks.update({(player.name, zone): len(cards) for zone, cards in player.zones.items()})
        marks.update({(player.name, "lore"): player.lore, (player.name, "ink"): len(player.ready_ink)})
        marks[player.name, "ink drops"] = player.ink_drops
        for end, cards in (("on top", player.deck[:1]), ("on the bottom", player.deck[-1:])):
            marks.update((piece, end) for piece in map(piece_of, cards) if piece)
    for card in acting.everything(game):
        if piece := piece_of(card):
            marks.update({(piece, *mark): size for mark, size in _card_marks(game, piece_of, card)})
    for lasting in filter(is_live, game.lasting):
        marks[
            "lasting",
            piece_of(lasting.scope.source),
            getattr(lasting.effect, "traits", ()),
            piece_of(lasting.target),
        ] += 1
    return marks


def _card_marks(game: Game, piece_of: PieceOf, card: Card) -> Iterator[tuple[tuple[Hashable, ...], int]]:
    yield ("zone", card.zone), 1
    if not card.in_play:
        return
    current, printed = values.values(game, card), card.printed
    yield from ((("damage",), card.damage), (("exerted",), card.exerted), (("under",), len(card.under)))
    yield ("at", piece_of(card.at)), 1
    yield from ((("stat", name), value - (getattr(printed, name) or 0)) for name, value in current.stats.items())
    # Only what it gained or lost, so that taking a keyword off a card isn't itself a difference.
    own = {each.tree.name: each.tree.value or 1 for each in printed.abilities if isinstance(each.tree, n.Keyword)}
    for name in {*own, *current.keywords}:
        now = (current.keywords[name] or 1) if name in current.keywords else 0
        yield ("keyword", name), now - own.get(name, 0)
    for name in set(current.classifications) - {*printed.classifications, *printed.inks}:
        yield ("classification", name), 1
