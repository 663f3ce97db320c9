"""Makes an event happen. One whose verb has no cause here can't be staged."""

from __future__ import annotations

from collections.abc import Callable

from grammar.cards import nodes as n
from resolver.engine.patterns import least
from resolver.scenes import casting, challenges, eligibility, moves
from resolver.scenes.bystanders import bystander, reprint, teach
from resolver.scenes.casting import cast_one, fit
from resolver.scenes.cue import Cue
from resolver.scenes.scene import Move, Part, Piece, Unstageable, facing


def cause(cue: Cue, event: n.Event, times: int = 1) -> None:
    if event.verb not in _CAUSES:
        raise Unstageable
    before = len(cue.scene.moves)
    for _ in range(max(times, least(event.cards))):
        _CAUSES[event.verb](cue, event)
    if event.who and (side := cue.side(event.who) or cue.scene.moves[-1].side):
        cue.players[getattr(event.who, "label", 0)] = side
    if cue.scene.moves[before:] and event.verb not in (n.Verb.START_TURN, n.Verb.END_TURN):
        cue.turn = cue.turn or cue.scene.moves[-1].side


def earlier(cue: Cue, event: n.Event, times: int = 1) -> None:
    """Makes it happen in the same turn as the ability's own moves, and before them."""
    made, kept = cue.scene.moves, (cue.subject, cue.attacker, cue.defender)
    after, made[cue.opening :] = made[cue.opening :], []
    cue.turn = cue.turn or cue.own
    cause(cue, event, times)
    made += after
    cue.subject, cue.attacker, cue.defender = kept


def _subject(cue: Cue, event: n.Event, zone: str | None = None, side: str | None = None, part: Part = "agent") -> Piece:
    default = casting.CHARACTER if zone is None else casting.CARD
    cue.subject = cast_one(cue, event.cards or default, part, side or cue.side(event.who) or cue.turn, zone)
    return cue.subject


def _patient(cue: Cue, event: n.Event, zone: str | None = None) -> Piece:
    """The card that an invented action does something to, which is no more than a target."""
    return _subject(cue, event, zone, cue.side(event.who) or cue.own, "target")


# Playing


def _play(cue: Cue, event: n.Event) -> None:
    piece = _subject(cue, event, "hand")
    if piece.invented and event.paying is not None:
        reprint(piece, cost=event.paying)
    if piece.invented and event.manner == "exerted":
        teach(piece, n.Keyword("Bodyguard"))
    if event.manner == "Shift":
        moves.shift(cue, piece, [cast_one(cue, event.other, "agent", piece.side)] if event.other else None)
    elif piece is cue.source or piece.invented:
        moves.play(cue, piece)
    elif eligibility.shift_of(piece.printed) and cue.scene.either((False, True)):
        moves.shift(cue, piece)
    elif piece.printed.is_a("song") and cue.scene.either((False, True)):
        moves.sing(cue, bystander(cue.scene, piece.side), piece)
    else:
        moves.play(cue, piece)


def _sing(cue: Cue, event: n.Event) -> None:
    singer = _subject(cue, event)
    song = cast_one(cue, event.other or casting.SONG, "agent", singer.side, "hand")
    if event.manner != "Sing Together":
        moves.sing(cue, singer, song)
        return
    fit(cue, song, n.WithKeyword("Sing Together"))
    partner = bystander(cue.scene, singer.side)
    reprint(partner, cost=10)
    cue.act(Move(singer.side, n.Verb.PLAY, song, sung_by=(singer, partner)))


# Challenges


def _challenge(cue: Cue, event: n.Event) -> None:
    attacker = _subject(cue, event)
    challenges.challenge(cue, attacker, challenges.foe(cue, attacker, event.other))


def _be_challenged(cue: Cue, event: n.Event) -> None:
    challenges.challenge(cue, defender=_subject(cue, event, side=facing(cue.turn) if cue.turn else cue.own))


def _be_banished(cue: Cue, event: n.Event) -> None:
    if not event.manner and (event.cards != n.This("character") or not cue.scene.either((False, True))):
        moves.use(cue, "banish", _patient(cue, event))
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
        moves.use(cue, "damage", cast_one(cue, event.other or casting.CHARACTER, "target", facing(cue.own)))
        return
    victor = _subject(cue, event)
    victim = challenges.foe(cue, victor, event.other)
    if event.verb == n.Verb.BANISH:
        challenges.doom(victim, victor)
    challenges.fight(cue, victor, victim)


# Everything else


def _exert(cue: Cue, event: n.Event) -> None:
    piece = _subject(cue, event, part="target")
    if piece.printed.type == "character" and cue.turn in (None, piece.side):
        moves.quest(cue, piece)
    else:
        moves.use(cue, "exert", piece)


def _ready(cue: Cue, event: n.Event) -> None:
    piece = _patient(cue, event)
    piece.exerted = True
    moves.use(cue, "ready", piece, piece.side)


def _move(cue: Cue, event: n.Event) -> None:
    piece = _subject(cue, event, side=cue.own)
    if event.manner:
        piece.location = bystander(cue.scene, piece.side, type="location")
    cue.act(Move(piece.side, n.Verb.MOVE, piece, cast_one(cue, event.other or casting.LOCATION, "agent", piece.side)))


def _boost(cue: Cue, event: n.Event) -> None:
    piece = _subject(cue, event)
    fit(cue, piece, n.WithKeyword("Boost"))
    cue.act(Move(piece.side, n.Verb.BOOST, piece))


def _choose(cue: Cue, event: n.Event) -> None:
    piece = cue.subject = cast_one(cue, event.cards or casting.CHARACTER, "target", cue.own)
    if event.manner != "Support":
        moves.use(cue, "weaken" if piece.printed.type == "character" else "damage", piece, cue.side(event.who))
        return
    supporter = cast_one(cue, casting.narrowed(casting.CHARACTER, n.WithKeyword("Support")), "agent", piece.side)
    supporter.wishes.append(piece)
    moves.quest(cue, supporter)


def _heal(cue: Cue, event: n.Event) -> None:
    piece = _patient(cue, event)
    piece.wound(2)
    moves.use(cue, "heal", piece, cue.side(event.who))


def _discard(cue: Cue, event: n.Event) -> None:
    piece = _patient(cue, event, "hand")
    moves.use(cue, "discard" if piece.side == (cue.turn or cue.own) else "make discard", piece)


def _draw(cue: Cue, event: n.Event) -> None:
    side = cue.side(event.who) or cue.own
    moves.use(cue, "draw" if cue.turn in (None, side) else "make draw", side=cue.turn or side)


def _put(cue: Cue, event: n.Event) -> None:
    origin, destination = (place and place.zone for place in (event.origin, event.destination))
    side = cue.side(event.who or (event.destination.whose if event.destination else None)) or cue.own
    if destination == "under":
        bystander(cue.scene, side, "deck")
        moves.use(cue, "tuck", cast_one(cue, event.other or casting.CHARACTER, "target", side), side)
    elif destination == "inkwell" and cue.has_inked:
        moves.use(cue, "ink", side=side)
    elif destination == "inkwell":
        cue.has_inked = True
        cue.act(Move(side, n.Verb.INK, _patient(cue, event, "hand")))
    elif origin == "discard":
        moves.use(cue, "recover", _patient(cue, event, "discard"), side)
    elif origin == "play":
        moves.use(cue, cue.scene.either(["return"] + ["banish"] * (not destination)), _patient(cue, event))
    else:
        _patient(cue, event, "deck")
        moves.use(cue, "mill", side=side)


def _spend_a_drop(cue: Cue, event: n.Event) -> None:
    cue.scene.seats[cue.own].ink_drops += 1
    moves.play(cue, bystander(cue.scene, cue.own, "hand"), drops=1)


def _pass_the_turn(cue: Cue, event: n.Event) -> None:
    side = cue.side(event.who) or cue.turn or cue.own
    cue.act(Move(side if event.verb == n.Verb.END_TURN else facing(side), n.Verb.END_TURN))


_CAUSES: dict[n.Verb, Callable[[Cue, n.Event], None]] = {
    n.Verb.PLAY: _play,
    n.Verb.ENTER_PLAY: _play,
    n.Verb.SING: _sing,
    n.Verb.QUEST: lambda cue, event: moves.quest(cue, _subject(cue, event)),
    n.Verb.CHALLENGE: _challenge,
    n.Verb.END_CHALLENGE: _challenge,
    n.Verb.BE_CHALLENGED: _be_challenged,
    n.Verb.BE_BANISHED: _be_banished,
    n.Verb.BANISH: _hit,
    n.Verb.DEAL_DAMAGE: _hit,
    n.Verb.TAKE_DAMAGE: lambda cue, event: moves.use(cue, "damage", _patient(cue, event)),
    n.Verb.BE_DEALT_DAMAGE: lambda cue, event: moves.use(cue, "damage", _patient(cue, event)),
    n.Verb.REMOVE_DAMAGE: _heal,
    n.Verb.EXERT: _exert,
    n.Verb.READY: _ready,
    n.Verb.MOVE: _move,
    n.Verb.BOOST: _boost,
    n.Verb.CHOOSE: _choose,
    n.Verb.DISCARD: _discard,
    n.Verb.DRAW: _draw,
    n.Verb.PUT: _put,
    n.Verb.GET_INK_DROP: lambda cue, event: moves.use(cue, "ink drop", side=cue.side(event.who)),
    n.Verb.REMOVE_INK_DROP: _spend_a_drop,
    n.Verb.START_TURN: _pass_the_turn,
    n.Verb.END_TURN: _pass_the_turn,
}
