"""Sets off each kind of ability, or gets it ready for another card to run into."""

from __future__ import annotations

from functools import partial

from grammar.cards import nodes as n
from resolver.engine.cards import CardAbility
from resolver.scenes import conditions, events, keywords, moves, staging
from resolver.scenes.casting import cast
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import set_off, supply
from resolver.scenes.scene import Move, Piece, Scene, Unstageable


@set_off.on(n.Keyword)
def _keyword(cue: Cue, tree: n.Keyword) -> None:
    if tree.name == "Singer":
        _lift_own_bans(cue)
    keywords.try_keyword(cue, cue.source, tree)


@set_off.on(n.Static)
def _static(cue: Cue, tree: n.Static) -> None:
    supply(cue, tree.effect)


@set_off.on(n.Action)
def _action(cue: Cue, tree: n.Action) -> None:
    _lift_own_bans(cue)
    cue.turn = cue.own
    supply(cue, tree.effect)
    moves.play(cue, cue.source)


@set_off.on(n.Activated, n.AtWill)
def _activated(cue: Cue, tree: n.Activated | n.AtWill) -> None:
    piece, costs = cue.source, getattr(tree, "costs", ())
    cue.turn = cue.own
    conditions.meet(cue, getattr(tree, "provided", None))
    for effect in (*costs, tree.effect):
        supply(cue, effect)
    piece.exerted = piece.exerted and not any(n.find(cost, n.Exert) for cost in costs)
    verb = n.Verb.BOOST if cue.ability_name == "Boost" else n.Verb.ACTIVATE
    cue.act(Move(cue.own, verb, piece, ability=cue.ability_name))


@set_off.on(n.Shift)
def _shift(cue: Cue, tree: n.Shift) -> None:
    moves.shift(cue, cue.source)
    if tree.temporary:
        cue.sequels.append(partial(_see_it_return, cue, cue.source))


def _see_it_return(cue: Cue, piece: Piece) -> None:
    """The end of a Temporary Shift, with damage to remove."""
    if cue.scene.either((False, True)):
        cue.scene.moves[-1].shift_onto[0].wound(1)
        cue.act(Move(piece.side, n.Verb.END_TURN))


def _lift_own_bans(cue: Cue) -> None:
    """Meets the "unless" of a card that otherwise can't be played, or can't sing."""
    for ability in cue.source.printed.abilities:
        for effect in n.find(ability.tree, n.Continuous) if isinstance(ability.tree, n.Static) else ():
            if isinstance(effect.provided, n.Not) and n.find(effect, n.Cant):
                conditions.meet(cue, effect.provided.condition)


@set_off.on(n.Triggered)
def _trigger(cue: Cue, tree: n.Triggered) -> None:
    trigger = cue.scene.either(tree.triggers)
    for condition in (tree.provided, trigger.provided):
        conditions.set_turn(cue, condition)
    events.cause(cue, trigger.event, trigger.nth or 1)
    for condition in (tree.provided, trigger.provided):
        conditions.meet(cue, condition)
    supply(cue, tree.effect)


def lie_in_wait(scene: Scene, piece: Piece, ability: CardAbility) -> list[Piece]:
    """Gets an ability ready for another card to run into. Gives the pieces that it watches over or has changed."""
    tree = ability.tree
    if isinstance(tree, n.Keyword | n.Shift):
        return []
    if isinstance(tree, n.Triggered) and not scene.either([False] + [True] * leaves_a_mark(tree)):
        return _watch(Cue.of(scene, piece), tree)
    cue = staging.begin(scene, piece, ability)
    if not cue.sequels and not isinstance(tree, n.Static):
        raise Unstageable
    if any(isinstance(each.subject, n.This) and n.find(each, n.EntersDamaged) for each in n.find(tree, n.Continuous)):
        moves.play(cue, piece)
    piece.arrives = piece.printed.type != "action" and any(
        m.verb == n.Verb.PLAY and m.card is piece for m in scene.moves
    )
    return cue.touched


def stack_up(scene: Scene, piece: Piece, ability: CardAbility) -> None:
    """Uses Shift or Boost, so that the piece has a card under it."""
    staging.begin(scene, piece, ability)
    piece.arrives = isinstance(ability.tree, n.Shift)


def leaves_a_mark(tree: n.Ability) -> bool:
    """Whether something of it lasts after it has resolved."""
    return bool(n.find(tree, n.Continuous) or n.find(tree, n.Later))


def _watch(cue: Cue, tree: n.Triggered) -> list[Piece]:
    trigger = cue.scene.either(tree.triggers)
    event, watched = trigger.event, []
    cards = event.other if event.verb == n.Verb.DEAL_DAMAGE and not event.manner else event.cards
    in_play = event.verb not in (
        n.Verb.PLAY,
        n.Verb.ENTER_PLAY,
        n.Verb.PUT,
        n.Verb.DRAW,
        n.Verb.DISCARD,
    ) or event.origin == n.In("play")
    if isinstance(cards, n.Cards) and in_play:
        watched = cast(cue, cards, "agent", zone="play", count=1)
    cue.subject = next(iter(watched), cue.source)
    for condition in (tree.provided, trigger.provided):
        conditions.meet(cue, condition)
    supply(cue, tree.effect)
    return watched
