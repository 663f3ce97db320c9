"""The moves that put a trait to the test. One that has none here shows only in the end state."""

from __future__ import annotations

from grammar.cards import nodes as n
from resolver.engine.cards import CardAbility
from resolver.scenes import casting, challenges, eligibility, events, keywords, moves, staging
from resolver.scenes.bystanders import bystander, reprint, teach
from resolver.scenes.casting import cast_one, fit
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import supply
from resolver.scenes.scene import Move, Piece, Unstageable, facing


def try_card(cue: Cue, piece: Piece, trait: n.Trait) -> None:
    cue.incidental = piece.invented
    match trait:
        case n.Gains(n.Keyword() as keyword):
            if cue.scene.either((False, True)):
                keywords.try_keyword(cue, piece, keyword)
        case n.Gains(ability):
            _try_gained(cue, piece, ability)
        case n.Cant(verb, other):
            _attempt(cue, piece, verb, other)
        case n.Can(verb, other):
            _take_leave(cue, piece, verb, other)
        case n.Must():
            cue.act(Move(piece.side, n.Verb.END_TURN))
        case n.Replaces(verb, effect):
            cue.cards[-1] = [piece]
            events.cause(cue, n.Event(verb, cards=n.Ref("it", to=-1)))
            supply(cue, effect)
        case n.TakesNoDamage() | n.DealsDamageWith() if not cue.attacker:
            challenges.fight(cue, piece, challenges.foe(cue, piece))
        case n.EntersExerted() | n.EntersDamaged() if piece.zone == "hand" or piece is cue.source:
            supply(cue, getattr(trait, "reward", None))
            if not any(move.card is piece for move in cue.scene.moves):
                moves.play(cue, piece)
        case n.SingsAs(more):
            moves.sing_above_cost(cue, piece, eligibility.voice(piece.printed) + more)
        case n.PrintedFloor():
            moves.use(cue, "weaken", piece)
        case n.Inkable():
            if piece.invented:
                reprint(piece, inkable=False)
            cue.act(Move(piece.side, n.Verb.INK, piece))
        case n.ShiftName(name):
            _be_shifted_onto(cue, piece, name)
        case n.Loses(name) if piece.invented:
            fit(cue, piece, n.WithKeyword(name))
        case n.CantGain(name) if piece.invented or piece is cue.source:
            giver = bystander(cue.scene, piece.side)
            yours = n.Cards("all", None, (n.OfType(("character",)), n.Whose(n.You())), label=1)
            teach(giver, n.Static(n.Continuous(yours, (n.Gains(n.Keyword(name)),))))


def _try_gained(cue: Cue, piece: Piece, ability: n.Ability) -> None:
    if isinstance(ability, n.Shift):
        piece.put("hand")
        cue.act(Move(piece.side, n.Verb.PLAY, piece, shift_onto=tuple(moves.hosts_for(cue, piece, ability))))
    else:
        staging.stage(cue.scene, piece, CardAbility(cue.ability_name or cue.source.printed.full_name, ability))


def _attempt(cue: Cue, piece: Piece, verb: n.Verb, other: n.Selector | None) -> None:
    match verb:
        case n.Verb.QUEST:
            cue.act(Move(piece.side, n.Verb.QUEST, piece))
        case n.Verb.CHALLENGE:
            challenges.challenge(cue, piece, challenges.foe(cue, piece, other, "agent" if other else "target"))
        case n.Verb.BE_CHALLENGED:
            challenges.challenge(cue, challenges.foe(cue, piece, other), piece)
        case n.Verb.SING | n.Verb.SING_ALONE:
            moves.sing(cue, piece, cast_one(cue, casting.SONG, "agent", piece.side, "hand"))
        case n.Verb.MOVE:
            cue.act(Move(piece.side, n.Verb.MOVE, piece, cast_one(cue, casting.LOCATION, "agent", piece.side)))
        case n.Verb.BE_DEALT_DAMAGE if not cue.attacker:
            challenges.fight(cue, piece, challenges.foe(cue, piece))
        case n.Verb.READY | n.Verb.READY_AT_START:
            busy = piece in cue.kept_ready or any(piece in move.pieces for move in cue.scene.moves)
            piece.exerted = piece.exerted or not busy
            if cue.scene.moves[-1:] != [passing := Move(facing(piece.side), n.Verb.END_TURN)]:
                cue.act(passing)


def _take_leave(cue: Cue, piece: Piece, verb: n.Verb, other: n.Selector | None) -> None:
    match verb:
        case n.Verb.CHALLENGE:
            challenges.challenge(cue, piece, challenges.foe(cue, piece, other), ready=True)
        case n.Verb.QUEST_WHILE_DRYING:
            piece.drying = True
            moves.quest(cue, piece)
        case n.Verb.MOVE_FOR_FREE:
            cue.act(Move(piece.side, n.Verb.MOVE, piece, cast_one(cue, other or casting.LOCATION, "agent", piece.side)))
        case n.Verb.BE_SHIFTED_ONTO:
            _be_shifted_onto(cue, piece, None)


def _be_shifted_onto(cue: Cue, host: Piece, name: str | None) -> None:
    named = casting.narrowed(casting.CHARACTER, *([n.Named((name,))] if name else []))
    piece = cast_one(cue, named, "agent", host.side, "hand")
    if piece.invented:
        teach(piece, n.Shift(n.Pay(2)))
    if not (tree := eligibility.shift_of(piece.printed)):
        raise Unstageable
    supply(Cue.of(cue.scene, piece), tree.cost)
    partners = [cast_one(cue, each, "witness", host.side) for each in moves.host_phrases(piece, tree)[1:]]
    cue.act(Move(host.side, n.Verb.PLAY, piece, shift_onto=(host, *partners)))


def try_player(cue: Cue, side: str, trait: n.Trait) -> None:
    scene = cue.scene
    match trait:
        case n.Pays(event=event):
            cue.turn = side
            events.cause(cue, event)
        case n.Cant(n.Verb.PLAY, n.Selector() as cards) | n.NextPlayed(cards):
            cue.turn = side
            events.cause(cue, n.Event(n.Verb.PLAY, cards=cards))
        case n.MayPlay(price, play):
            _play_with_leave(cue, side, price, play)
        case n.Can(n.Verb.INK, n.Selector() as cards):
            cue.act(Move(side, n.Verb.INK, cast_one(cue, cards, "target", side, "hand")))
        case n.Cant(n.Verb.CHOOSE, n.Selector() as cards):
            moves.use(cue, "damage", cast_one(cue, cards, "subject", facing(side)), side)
        case n.Must(n.Verb.CHOOSE):
            moves.use(cue, "damage", bystander(scene, facing(side)), side)
        case n.Cant(n.Verb.GAIN_LORE):
            if cue.turn not in (None, side):
                raise Unstageable
            moves.quest(cue, cast_one(cue, casting.CHARACTER, "agent", side))
        case n.Cant(n.Verb.LOSE_LORE):
            scene.seats[side].lore += 1
            moves.use(cue, "drain", side=facing(side))
        case n.Cant(verb) | n.Replaces(verb):
            events.cause(cue, n.Event(verb, n.You() if side == cue.own else n.Players("some", "opponent")))
        case _:
            _try_turn_rule(cue, side, trait)


def _try_turn_rule(cue: Cue, side: str, trait: n.Trait) -> None:
    scene = cue.scene
    match trait:
        case n.InksMore() | n.InkEntersExerted():
            for _ in range(1 + isinstance(trait, n.InksMore)):
                cue.act(Move(side, n.Verb.INK, bystander(scene, side, "hand")))
        case n.ReadiesAtMost(most):
            for _ in range(most + 1):
                cast_one(cue, casting.CHARACTER, "subject", side).exerted = True
            cue.act(Move(facing(side), n.Verb.END_TURN))
        case n.SkipsDraw():
            cue.act(Move(facing(side), n.Verb.END_TURN))
        case n.NeedsLore():
            moves.quest(cue, cast_one(cue, casting.CHARACTER, "target", side))
        case n.UsesForFree(name):
            for ability in cue.source.printed.abilities:
                if (ability.name or "").casefold() == name.casefold():
                    staging.stage(scene, cue.source, ability)


def _play_with_leave(cue: Cue, side: str, price: n.Effect | None, play: n.Play) -> None:
    supply(cue, price)
    piece = cast_one(cue, play.cards, "agent", side, None if n.find(play.cards, n.In) else "hand")
    via = cue.ability_name or cue.source.printed.full_name
    if play.way == "shift":
        moves.shift(cue, piece, via=via)
    else:
        cue.act(Move(side, n.Verb.PLAY, piece, via=via))
