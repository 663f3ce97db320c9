"""The moves that put a trait or a keyword to the test."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammar.cards import nodes as n
from resolver.engine.cards import CardAbility
from resolver.engine.keywords import keyword_abilities
from resolver.scenes import abilities, casting, challenges, effects, events, fitting
from resolver.scenes.bystanders import bystander, reprint, teach
from resolver.scenes.scene import Move, Piece, Unstageable, facing

if TYPE_CHECKING:
    from resolver.scenes.casting import Cue

_DEFENDER = n.Cards("some", 1, (n.OfType(("character", "location")),))


def try_card(cue: Cue, piece: Piece, trait: n.Trait) -> None:
    cue.incidental = piece.invented
    match trait:
        case n.Gains(n.Keyword() as keyword):
            if cue.scene.either((False, True)):
                try_keyword(cue, piece, keyword)
        case n.Gains(ability):
            _try_gained(cue, piece, ability)
        case n.Cant(verb, other):
            _attempt(cue, piece, verb, other)
        case n.Can(verb, other):
            _take_leave(cue, piece, verb, other)
        case n.Must():
            cue.act(Move(piece.side, "end_turn"))
        case n.Replaces(verb, effect):
            cue.cards[-1] = [piece]
            events.cause(cue, n.Event(verb, cards=n.Ref("it", to=-1)))
            effects.supply(cue, effect)
        case n.TakesNoDamage() | n.DealsDamageWith() if not cue.attacker:
            challenges.fight(cue, piece, challenges.foe(cue, piece))
        case n.EntersExerted() | n.EntersDamaged() if piece.zone == "hand" or piece is cue.source:
            effects.supply(cue, getattr(trait, "reward", None))
            if not any(move.card is piece for move in cue.scene.moves):
                events.play(cue, piece)
        case n.SingsAs(more):
            _sing_above_cost(cue, piece, fitting.voice(piece.printed) + more)
        case n.PrintedFloor():
            events.use(cue, "weaken", piece)
        case n.Inkable():
            if piece.invented:
                reprint(piece, inkable=False)
            cue.act(Move(piece.side, "ink", piece))
        case n.ShiftName(name):
            _be_shifted_onto(cue, piece, name)
        case n.Loses(name) if piece.invented:
            fitting.fit(cue, piece, n.WithKeyword(name))
        case n.CantGain(name) if piece.invented or piece is cue.source:
            giver = bystander(cue.scene, piece.side)
            yours = n.Cards("all", None, (n.OfType(("character",)), n.Whose(n.You())), label=1)
            teach(giver, n.Static(n.Continuous(yours, (n.Gains(n.Keyword(name)),))))


def _try_gained(cue: Cue, piece: Piece, ability: n.Ability) -> None:
    if isinstance(ability, n.Shift):
        piece.put("hand")
        cue.act(Move(piece.side, "play", piece, shift_onto=tuple(events.hosts_for(cue, piece, ability))))
    else:
        abilities.stage(cue.scene, piece, CardAbility(cue.ability_name or cue.source.printed.full_name, ability))


def _attempt(cue: Cue, piece: Piece, verb: str, other: n.Selector | None) -> None:
    match verb:
        case "quest":
            cue.act(Move(piece.side, "quest", piece))
        case "challenge":
            challenges.challenge(cue, piece, challenges.foe(cue, piece, other, "agent" if other else "target"))
        case "be challenged":
            challenges.challenge(cue, challenges.foe(cue, piece, other), piece)
        case "sing" | "sing alone":
            events.sing(cue, piece, cue.one(casting.SONG, "agent", piece.side, "hand"))
        case "move":
            cue.act(Move(piece.side, "move", piece, cue.one(casting.LOCATION, "agent", piece.side)))
        case "be dealt damage" if not cue.attacker:
            challenges.fight(cue, piece, challenges.foe(cue, piece))
        case "ready" | "ready at the start of the turn":
            busy = piece in cue.kept_ready or any(piece in move.pieces for move in cue.scene.moves)
            piece.exerted = piece.exerted or not busy
            if cue.scene.moves[-1:] != [passing := Move(facing(piece.side), "end_turn")]:
                cue.act(passing)


def _take_leave(cue: Cue, piece: Piece, verb: str, other: n.Selector | None) -> None:
    match verb:
        case "challenge":
            challenges.challenge(cue, piece, challenges.foe(cue, piece, other), ready=True)
        case "quest while drying":
            piece.drying = True
            events.quest(cue, piece)
        case "move for free":
            cue.act(Move(piece.side, "move", piece, cue.one(other or casting.LOCATION, "agent", piece.side)))
        case "be shifted onto":
            _be_shifted_onto(cue, piece, None)


def _be_shifted_onto(cue: Cue, host: Piece, name: str | None) -> None:
    named = casting.narrowed(casting.CHARACTER, *([n.Named((name,))] if name else []))
    piece = cue.one(named, "agent", host.side, "hand")
    if piece.invented:
        teach(piece, n.Shift(n.Pay(2)))
    if not (tree := events.shift_of(piece)):
        raise Unstageable
    effects.supply(casting.Cue.of(cue.scene, piece), tree.cost)
    partners = [cue.one(each, "witness", host.side) for each in events.host_phrases(piece, tree)[1:]]
    cue.act(Move(host.side, "play", piece, shift_onto=(host, *partners)))


def _sing_above_cost(cue: Cue, singer: Piece, cost: int) -> None:
    song = cue.one(casting.SONG, "agent", singer.side, "hand")
    if song.invented:
        reprint(song, cost=cost)
    cue.act(Move(singer.side, "play", song, sung_by=(singer,)))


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
            cue.act(Move(side, "ink", cue.one(cards, "target", side, "hand")))
        case n.Cant(n.Verb.CHOOSE, n.Selector() as cards):
            events.use(cue, "damage", cue.one(cards, "subject", facing(side)), side)
        case n.Must(n.Verb.CHOOSE):
            events.use(cue, "damage", bystander(scene, facing(side)), side)
        case n.Cant(n.Verb.GAIN_LORE):
            if cue.turn not in (None, side):
                raise Unstageable
            events.quest(cue, cue.one(casting.CHARACTER, "agent", side))
        case n.Cant(n.Verb.LOSE_LORE):
            scene.purses[side].lore += 1
            events.use(cue, "drain", side=facing(side))
        case n.Cant(verb) | n.Replaces(verb):
            events.cause(cue, n.Event(verb, n.You() if side == cue.own else n.Players("some", "opponent")))
        case _:
            _try_turn_rule(cue, side, trait)


def _try_turn_rule(cue: Cue, side: str, trait: n.Trait) -> None:
    scene = cue.scene
    match trait:
        case n.InksMore() | n.InkEntersExerted():
            for _ in range(1 + isinstance(trait, n.InksMore)):
                cue.act(Move(side, "ink", bystander(scene, side, "hand")))
        case n.ReadiesAtMost(most):
            for _ in range(most + 1):
                cue.one(casting.CHARACTER, "subject", side).exerted = True
            cue.act(Move(facing(side), "end_turn"))
        case n.SkipsDraw():
            cue.act(Move(facing(side), "end_turn"))
        case n.NeedsLore():
            events.quest(cue, cue.one(casting.CHARACTER, "target", side))
        case n.UsesForFree(name):
            for ability in cue.source.printed.abilities:
                if (ability.name or "").casefold() == name.casefold():
                    abilities.stage(scene, cue.source, ability)


def _play_with_leave(cue: Cue, side: str, price: n.Effect | None, play: n.Play) -> None:
    effects.supply(cue, price)
    piece = cue.one(play.cards, "agent", side, None if n.find(play.cards, n.In) else "hand")
    via = cue.ability_name or cue.source.printed.full_name
    if play.way == "shift":
        events.shift(cue, piece, via=via)
    else:
        cue.act(Move(side, "play", piece, via=via))


def try_keyword(cue: Cue, piece: Piece, keyword: n.Keyword) -> None:
    scene, own = cue.scene, piece.side
    match keyword.name:
        case "Rush" | "Reckless" | "Adventurous" if _is_waiting(cue, "song") and scene.either((False, True)):
            piece.drying = keyword.name == "Rush"
            events.sing(cue, piece, cue.one(casting.SONG, "agent", own, "hand"))
        case "Evasive" if piece.printed.type != "character" or not scene.either((False, True)):
            cue.bare = True
            challenges.challenge(cue, defender=piece)
        case "Alert" | "Evasive":
            evasive = casting.narrowed(casting.CHARACTER, n.WithKeyword("Evasive"))
            cue.bare = True
            challenges.challenge(cue, piece, challenges.foe(cue, piece, evasive))
        case "Bodyguard":
            piece.exerted = True
            challenges.challenge(cue, challenges.foe(cue, piece), cue.one(_DEFENDER, "agent", own))
        case "Challenger" if _is_waiting(cue, "location"):
            challenges.challenge(cue, piece, challenges.foe(cue, piece, casting.LOCATION))
        case "Challenger" | "Resist":
            challenges.fight(cue, piece, challenges.foe(cue, piece))
        case "Rush":
            piece.drying = True
            challenges.challenge(cue, piece, challenges.foe(cue, piece, part="target"))
        case "Reckless" | "Adventurous":
            _try_compulsion(cue, piece, keyword.name)
        case "Ward" | "Vanish":
            events.use(cue, "banish" if piece.printed.type == "item" else "damage", piece, facing(own))
        case "Singer" if n.Cant(n.Verb.SING_ALONE) in [
            c for a in piece.printed.abilities for c in n.find(a.tree, n.Cant)
        ]:
            song = cue.one(casting.narrowed(casting.SONG, n.WithKeyword("Sing Together")), "agent", own, "hand")
            together = fitting.keyword(song.printed, "Sing Together")
            _sing_together(cue, song, (together and together.value) or 0, piece)
        case "Singer":
            _sing_above_cost(cue, piece, keyword.value or 0)
        case "Sing Together":
            _sing_together(cue, piece, keyword.value or 0)
        case name:
            for ability in keyword_abilities({name: keyword.value or 0}):
                cue.touched += abilities.stage(scene, piece, ability).touched


def _is_waiting(cue: Cue, type: str) -> bool:
    """Whether a real card of this type is there to take a role."""
    return any(piece.printed.is_a(type) for piece in cue.scene.understudies if not piece.invented)


def _try_compulsion(cue: Cue, piece: Piece, keyword: str) -> None:
    """Each of these two keywords forbids one thing and demands the other."""
    if cue.scene.either((False, True)):
        foe = challenges.foe(cue, piece, _DEFENDER, "agent" if keyword == "Reckless" else "target")
        foe.exerted = True
        cue.act(Move(piece.side, "end_turn"))
    else:
        _attempt(cue, piece, "quest" if keyword == "Reckless" else "challenge", None)


def _sing_together(cue: Cue, song: Piece, total: int, first: Piece | None = None) -> None:
    """Two singers who make up the total exactly."""
    first, second = first or cue.one(casting.CHARACTER, "agent", song.side), bystander(cue.scene, song.side)
    reprint(second, cost=max(total - fitting.voice(first.printed), 1))
    song.put("hand")
    cue.act(Move(song.side, "play", song, sung_by=(first, second)))
