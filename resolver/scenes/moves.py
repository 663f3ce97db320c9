"""The moves of a scene, each with what it takes to be legal. Challenges have their own file."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.scenes import casting, eligibility
from resolver.scenes.bystanders import prop, reprint, teach
from resolver.scenes.casting import cast_one
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import supply
from resolver.scenes.scene import Move, Piece, Unstageable


def use(cue: Cue, deed: str, target: Piece | None = None, side: str | None = None) -> None:
    side = side or cue.turn or cue.own
    cue.act(Move(side, n.Verb.PLAY, prop(cue.scene, side, deed, target)))


def use_first(cue: Cue, deed: str, target: Piece) -> None:
    use(cue, deed, target)
    cue.scene.moves.insert(cue.opening, cue.scene.moves.pop())


def quest(cue: Cue, piece: Piece) -> None:
    piece.exerted = False
    cue.act(Move(piece.side, n.Verb.QUEST, piece))


def play(cue: Cue, piece: Piece, **way: str | int | None) -> None:
    piece.put("hand")
    move = Move(piece.side, n.Verb.PLAY, piece, sung_by=tuple(cue.singers) if piece is cue.source else ())
    cue.act(move._replace(**way))  # type: ignore[arg-type]


def shift(cue: Cue, piece: Piece, hosts: list[Piece] | None = None, via: str | None = None) -> None:
    piece.put("hand")
    cue.act(Move(piece.side, n.Verb.PLAY, piece, shift_onto=tuple(shift_hosts(cue, piece, hosts)), via=via))


def shift_hosts(cue: Cue, piece: Piece, hosts: list[Piece] | None = None) -> list[Piece]:
    """Makes the piece able to shift, and gives what it can shift onto."""
    if piece.invented:
        teach(piece, n.Shift(n.Pay(2)))
        reprint(piece, names=(hosts[0].printed.names if hosts else piece.printed.names)[:1] or ("Namesake",))
    if not (tree := eligibility.shift_of(piece.printed)):
        raise Unstageable
    supply(Cue.of(cue.scene, piece), tree.cost)
    return hosts or hosts_for(cue, piece, tree)


def hosts_for(cue: Cue, piece: Piece, tree: n.Shift) -> list[Piece]:
    if piece.invented and not piece.printed.names:
        reprint(piece, names=("Namesake",))
    return [cast_one(cue, host, "agent", piece.side) for host in host_phrases(piece, tree)]


def host_phrases(piece: Piece, tree: n.Shift) -> list[n.Cards]:
    names = piece.printed.names
    if tree.variant == "item":
        return [n.Cards("some", 1, (n.OfType(("item",)), n.Named((tree.onto or "",))))]
    if tree.variant in ("classification", "universal"):
        return [casting.narrowed(casting.CHARACTER, *([n.Classified((tree.onto,))] if tree.onto else []))]
    each = [(name,) for name in names[1:]] if tree.variant == "duo" else [names[1:] + names[:1]]
    return [casting.narrowed(casting.CHARACTER, n.Named(name)) for name in each]


def sing(cue: Cue, singer: Piece, song: Piece) -> None:
    if singer.invented:
        reprint(singer, cost=song.printed.cost)
    elif song.invented:
        reprint(song, cost=min(song.printed.cost, singer.printed.cost))
    song.put("hand")
    cue.act(Move(singer.side, n.Verb.PLAY, song, sung_by=(singer,)))


def sing_above_cost(cue: Cue, singer: Piece, cost: int) -> None:
    song = cast_one(cue, casting.SONG, "agent", singer.side, "hand")
    if song.invented:
        reprint(song, cost=cost)
    cue.act(Move(singer.side, n.Verb.PLAY, song, sung_by=(singer,)))
