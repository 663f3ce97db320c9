"""The moves that make an event happen."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from grammar.cards import nodes as n
from resolver.engine.patterns import least
from resolver.scenes import casting, challenges, effects, fitting
from resolver.scenes.bystanders import bystander, prop, reprint, teach
from resolver.scenes.scene import Move, Part, Piece, Unstageable, facing

if TYPE_CHECKING:
    from resolver.scenes.casting import Cue


def cause(cue: Cue, event: n.Event, times: int = 1) -> None:
    if event.verb not in _CAUSES:
        raise Unstageable
    before = len(cue.scene.moves)
    for _ in range(max(times, least(event.cards))):
        _CAUSES[event.verb](cue, event)
    if event.who and (side := cue.side(event.who) or cue.scene.moves[-1].side):
        cue.players[getattr(event.who, "label", 0)] = side
    if cue.scene.moves[before:] and event.verb not in ("start turn", "end turn"):
        cue.turn = cue.turn or cue.scene.moves[-1].side


def earlier(cue: Cue, event: n.Event, times: int = 1) -> None:
    """Makes it happen in the same turn as the ability's own moves, and before them."""
    moves, kept = cue.scene.moves, (cue.subject, cue.attacker, cue.defender)
    after, moves[cue.opening :] = moves[cue.opening :], []
    cue.turn = cue.turn or cue.own
    cause(cue, event, times)
    moves += after
    cue.subject, cue.attacker, cue.defender = kept


def use(cue: Cue, deed: str, target: Piece | None = None, side: str | None = None) -> None:
    side = side or cue.turn or cue.own
    cue.act(Move(side, "play", prop(cue.scene, side, deed, target)))


def use_first(cue: Cue, deed: str, target: Piece) -> None:
    use(cue, deed, target)
    cue.scene.moves.insert(cue.opening, cue.scene.moves.pop())


def _subject(cue: Cue, event: n.Event, zone: str | None = None, side: str | None = None, part: Part = "agent") -> Piece:
    default = casting.CHARACTER if zone is None else casting.CARD
    cue.subject = cue.one(event.cards or default, part, side or cue.side(event.who) or cue.turn, zone)
    return cue.subject


def _patient(cue: Cue, event: n.Event, zone: str | None = None) -> Piece:
    """The card that an invented action does something to, which is no more than a target."""
    return _subject(cue, event, zone, cue.side(event.who) or cue.own, "target")


# Playing


def play(cue: Cue, piece: Piece, **way: str | int | None) -> None:
    piece.put("hand")
    move = Move(piece.side, "play", piece, sung_by=tuple(cue.singers) if piece is cue.source else ())
    cue.act(move._replace(**way))  # type: ignore[arg-type]


def shift(cue: Cue, piece: Piece, hosts: list[Piece] | None = None, via: str | None = None) -> None:
    piece.put("hand")
    cue.act(Move(piece.side, "play", piece, shift_onto=tuple(shift_hosts(cue, piece, hosts)), via=via))


def shift_hosts(cue: Cue, piece: Piece, hosts: list[Piece] | None = None) -> list[Piece]:
    """Makes the piece able to shift, and gives what it can shift onto."""
    if piece.invented:
        teach(piece, n.Shift(n.Pay(2)))
        reprint(piece, names=(hosts[0].printed.names if hosts else piece.printed.names)[:1] or ("Namesake",))
    if not (tree := shift_of(piece)):
        raise Unstageable
    effects.supply(casting.Cue.of(cue.scene, piece), tree.cost)
    return hosts or hosts_for(cue, piece, tree)


def hosts_for(cue: Cue, piece: Piece, tree: n.Shift) -> list[Piece]:
    if piece.invented and not piece.printed.names:
        reprint(piece, names=("Namesake",))
    return [cue.one(host, "agent", piece.side) for host in host_phrases(piece, tree)]


def shift_of(piece: Piece) -> n.Shift | None:
    return next((each.tree for each in piece.printed.abilities if isinstance(each.tree, n.Shift)), None)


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
    cue.act(Move(singer.side, "play", song, sung_by=(singer,)))


def _play(cue: Cue, event: n.Event) -> None:
    piece = _subject(cue, event, "hand")
    if piece.invented and event.paying is not None:
        reprint(piece, cost=event.paying)
    if piece.invented and event.manner == "exerted":
        teach(piece, n.Keyword("Bodyguard"))
    if event.manner == "Shift":
        shift(cue, piece, [cue.one(event.other, "agent", piece.side)] if event.other else None)
    elif piece is cue.source or piece.invented:
        play(cue, piece)
    elif shift_of(piece) and cue.scene.either((False, True)):
        shift(cue, piece)
    elif piece.printed.is_a("song") and cue.scene.either((False, True)):
        sing(cue, bystander(cue.scene, piece.side), piece)
    else:
        play(cue, piece)


def _sing(cue: Cue, event: n.Event) -> None:
    singer = _subject(cue, event)
    song = cue.one(event.other or casting.SONG, "agent", singer.side, "hand")
    if event.manner != "Sing Together":
        sing(cue, singer, song)
        return
    fitting.fit(cue, song, n.WithKeyword("Sing Together"))
    partner = bystander(cue.scene, singer.side)
    reprint(partner, cost=10)
    cue.act(Move(singer.side, "play", song, sung_by=(singer, partner)))


# Challenges


def _challenge(cue: Cue, event: n.Event) -> None:
    attacker = _subject(cue, event)
    challenges.challenge(cue, attacker, challenges.foe(cue, attacker, event.other))


def _be_challenged(cue: Cue, event: n.Event) -> None:
    challenges.challenge(cue, defender=_subject(cue, event, side=facing(cue.turn) if cue.turn else cue.own))


def _be_banished(cue: Cue, event: n.Event) -> None:
    if not event.manner and (event.cards != n.This("character") or not cue.scene.either((False, True))):
        use(cue, "banish", _patient(cue, event))
        return
    victim = _subject(cue, event)
    victor = challenges.foe(cue, victim)
    challenges.doom(victim, victor)
    if event.manner in ("challenging", "being challenged"):
        challenges.challenge(cue, *((victim, victor) if event.manner == "challenging" else (victor, victim)))
    else:
        challenges.fight(cue, victor, victim)


def _hit(cue: Cue, event: n.Event) -> None:
    if not event.manner:
        use(cue, "damage", cue.one(event.other or casting.CHARACTER, "target", facing(cue.own)))
        return
    victor = _subject(cue, event)
    victim = challenges.foe(cue, victor, event.other)
    if event.verb == "banish":
        challenges.doom(victim, victor)
    challenges.fight(cue, victor, victim)


# Everything else


def quest(cue: Cue, piece: Piece) -> None:
    piece.exerted = False
    cue.act(Move(piece.side, "quest", piece))


def _exert(cue: Cue, event: n.Event) -> None:
    piece = _subject(cue, event, part="target")
    if piece.printed.type == "character" and cue.turn in (None, piece.side):
        quest(cue, piece)
    else:
        use(cue, "exert", piece)


def _ready(cue: Cue, event: n.Event) -> None:
    piece = _patient(cue, event)
    piece.exerted = True
    use(cue, "ready", piece, piece.side)


def _move(cue: Cue, event: n.Event) -> None:
    piece = _subject(cue, event, side=cue.own)
    if event.manner:
        piece.at = bystander(cue.scene, piece.side, type="location")
    cue.act(Move(piece.side, "move", piece, cue.one(event.other or casting.LOCATION, "agent", piece.side)))


def _boost(cue: Cue, event: n.Event) -> None:
    piece = _subject(cue, event)
    fitting.fit(cue, piece, n.WithKeyword("Boost"))
    cue.act(Move(piece.side, "boost", piece))


def _choose(cue: Cue, event: n.Event) -> None:
    piece = cue.subject = cue.one(event.cards or casting.CHARACTER, "target", cue.own)
    if event.manner != "Support":
        use(cue, "weaken" if piece.printed.type == "character" else "damage", piece, cue.side(event.who))
        return
    supporter = cue.one(casting.narrowed(casting.CHARACTER, n.WithKeyword("Support")), "agent", piece.side)
    supporter.wishes.append(piece)
    quest(cue, supporter)


def _heal(cue: Cue, event: n.Event) -> None:
    piece = _patient(cue, event)
    fitting.wound(piece, 2)
    use(cue, "heal", piece, cue.side(event.who))


def _discard(cue: Cue, event: n.Event) -> None:
    piece = _patient(cue, event, "hand")
    use(cue, "discard" if piece.side == (cue.turn or cue.own) else "make discard", piece)


def _draw(cue: Cue, event: n.Event) -> None:
    side = cue.side(event.who) or cue.own
    use(cue, "draw" if cue.turn in (None, side) else "make draw", side=cue.turn or side)


def _put(cue: Cue, event: n.Event) -> None:
    origin, destination = (place and place.zone for place in (event.origin, event.destination))
    side = cue.side(event.who or (event.destination.whose if event.destination else None)) or cue.own
    if destination == "under":
        bystander(cue.scene, side, "deck")
        use(cue, "tuck", cue.one(event.other or casting.CHARACTER, "target", side), side)
    elif destination == "inkwell" and cue.has_inked:
        use(cue, "ink", side=side)
    elif destination == "inkwell":
        cue.has_inked = True
        cue.act(Move(side, "ink", _patient(cue, event, "hand")))
    elif origin == "discard":
        use(cue, "recover", _patient(cue, event, "discard"), side)
    elif origin == "play":
        use(cue, cue.scene.either(["return"] + ["banish"] * (not destination)), _patient(cue, event))
    else:
        _patient(cue, event, "deck")
        use(cue, "mill", side=side)


def _spend_a_drop(cue: Cue, event: n.Event) -> None:
    cue.scene.purses[cue.own].ink_drops += 1
    play(cue, bystander(cue.scene, cue.own, "hand"), drops=1)


def _pass_the_turn(cue: Cue, event: n.Event) -> None:
    side = cue.side(event.who) or cue.turn or cue.own
    cue.act(Move(side if event.verb == "end turn" else facing(side), "end_turn"))


_CAUSES: dict[str, Callable[[Cue, n.Event], None]] = {
    "play": _play,
    "enter play": _play,
    "sing": _sing,
    "quest": lambda cue, event: quest(cue, _subject(cue, event)),
    "challenge": _challenge,
    "end challenge": _challenge,
    "be challenged": _be_challenged,
    "be banished": _be_banished,
    "banish": _hit,
    "deal damage": _hit,
    "take damage": lambda cue, event: use(cue, "damage", _patient(cue, event)),
    "be dealt damage": lambda cue, event: use(cue, "damage", _patient(cue, event)),
    "remove damage": _heal,
    "exert": _exert,
    "ready": _ready,
    "move": _move,
    "boost": _boost,
    "choose": _choose,
    "discard": _discard,
    "draw": _draw,
    "put": _put,
    "get ink drop": lambda cue, event: use(cue, "ink drop", side=cue.side(event.who)),
    "remove ink drop": _spend_a_drop,
    "start turn": _pass_the_turn,
    "end turn": _pass_the_turn,
}
