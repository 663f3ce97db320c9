"""Stages one ability: the board that it needs, the moves that set it off, and those that show what it did."""

from __future__ import annotations

from functools import partial

from grammar.cards import nodes as n
from resolver.engine.cards import CardAbility, Printed
from resolver.scenes import casting, conditions, effects, events, fitting, probes
from resolver.scenes.scene import Move, Piece, Scene, Unstageable


def enter(scene: Scene, printed: Printed, side: str) -> Piece:
    """Adds a real card. It is in play, or an action in hand, until a role needs it elsewhere."""
    return scene.add(Piece(printed, side, "hand" if printed.type == "action" else "play"))


def stage(scene: Scene, piece: Piece, ability: CardAbility) -> casting.Cue:
    cue = set_off(scene, piece, ability)
    for sequel in cue.sequels:
        sequel()
    return cue


def set_off(scene: Scene, piece: Piece, ability: CardAbility) -> casting.Cue:
    """As far as the ability's resolving, or for a static one, its being in force."""
    cue = casting.Cue.of(scene, piece)
    cue.ability_name = ability.name
    if isinstance(ability.tree, n.Action) or ability.tree == fitting.keyword(piece.printed, "Singer"):
        _lift_own_bans(cue)
    match tree := ability.tree:
        case n.Keyword():
            probes.try_keyword(cue, piece, tree)
        case n.Shift():
            events.shift(cue, piece)
            if tree.temporary:
                cue.sequels.append(partial(_see_it_return, cue, piece))
        case n.Static(effect):
            effects.supply(cue, effect)
        case n.Triggered():
            _trigger(cue, tree)
        case n.Action(effect):
            cue.turn = piece.side
            effects.supply(cue, effect)
            events.play(cue, piece)
        case n.Activated() | n.AtWill():
            cue.turn = piece.side
            conditions.meet(cue, getattr(tree, "provided", None))
            for effect in (*getattr(tree, "costs", ()), tree.effect):
                effects.supply(cue, effect)
            piece.exerted = piece.exerted and not any(n.find(cost, n.Exert) for cost in getattr(tree, "costs", ()))
            cue.act(Move(piece.side, "boost" if ability.name == "Boost" else "activate", piece, ability=ability.name))
    return cue


def _see_it_return(cue: casting.Cue, piece: Piece) -> None:
    """The end of a Temporary Shift, with damage to remove."""
    if cue.scene.either((False, True)):
        fitting.wound(cue.scene.moves[-1].shift_onto[0], 1)
        cue.act(Move(piece.side, "end_turn"))


def _lift_own_bans(cue: casting.Cue) -> None:
    """Meets the "unless" of a card that otherwise can't be played, or can't sing."""
    for ability in cue.source.printed.abilities:
        for effect in n.find(ability.tree, n.Continuous) if isinstance(ability.tree, n.Static) else ():
            if isinstance(effect.provided, n.Not) and n.find(effect, n.Cant):
                conditions.meet(cue, effect.provided.condition)


def _trigger(cue: casting.Cue, tree: n.Triggered) -> None:
    trigger = cue.scene.either(tree.triggers)
    for condition in (tree.provided, trigger.provided):
        conditions.set_turn(cue, condition)
    events.cause(cue, trigger.event, trigger.nth or 1)
    for condition in (tree.provided, trigger.provided):
        conditions.meet(cue, condition)
    effects.supply(cue, tree.effect)


def lie_in_wait(scene: Scene, piece: Piece, ability: CardAbility) -> list[Piece]:
    """Gets an ability ready for another card to run into. Gives the pieces that it watches over or has changed."""
    tree = ability.tree
    if isinstance(tree, n.Keyword | n.Shift):
        return []
    if isinstance(tree, n.Triggered) and not scene.either([False] + [True] * leaves_a_mark(tree)):
        return _watch(casting.Cue.of(scene, piece), tree)
    cue = set_off(scene, piece, ability)
    if not cue.sequels and not isinstance(tree, n.Static):
        raise Unstageable
    if any(isinstance(each.subject, n.This) and n.find(each, n.EntersDamaged) for each in n.find(tree, n.Continuous)):
        events.play(cue, piece)
    piece.arrives = piece.printed.type != "action" and any(m.verb == "play" and m.card is piece for m in scene.moves)
    return cue.touched


def stack_up(scene: Scene, piece: Piece, ability: CardAbility) -> None:
    """Uses Shift or Boost, so that the piece has a card under it."""
    set_off(scene, piece, ability)
    piece.arrives = isinstance(ability.tree, n.Shift)


def leaves_a_mark(tree: n.Ability) -> bool:
    """Whether something of it lasts after it has resolved."""
    return bool(n.find(tree, n.Continuous) or n.find(tree, n.Later))


def _watch(cue: casting.Cue, tree: n.Triggered) -> list[Piece]:
    trigger = cue.scene.either(tree.triggers)
    event, watched = trigger.event, []
    cards = event.other if event.verb == "deal damage" and not event.manner else event.cards
    in_play = event.verb not in ("play", "enter play", "put", "draw", "discard") or event.origin == n.In("play")
    if isinstance(cards, n.Cards) and in_play:
        watched = cue.cast(cards, "agent", zone="play", count=1)
    cue.subject = next(iter(watched), cue.source)
    for condition in (tree.provided, trigger.provided):
        conditions.meet(cue, condition)
    effects.supply(cue, tree.effect)
    return watched
