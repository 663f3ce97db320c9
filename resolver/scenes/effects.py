"""Gives an effect something to act on, and a cost the means to be paid."""

from __future__ import annotations

from functools import partial

from grammar.cards import nodes as n
from resolver.engine.variants import Variant
from resolver.scenes import conditions, events, moves, traits
from resolver.scenes.bystanders import bystander, reprint
from resolver.scenes.casting import cast, fit
from resolver.scenes.cue import Cue
from resolver.scenes.dispatch import supply
from resolver.scenes.scene import Part, Piece, facing

_SOME_LORE = 5
_SOME_DAMAGE = 3


@supply.on(n.Sentences, n.Sequence, n.May, n.To)
def _in_order(cue: Cue, effect: n.Effect) -> None:
    for part in n.children(effect):
        if isinstance(part, n.Effect):
            supply(cue, part)


@supply.on(n.Unless)
def _unless(cue: Cue, effect: n.Unless) -> None:
    _in_order(cue, effect)
    cue.source.declined = cue.scene.either((False, True))


@supply.on(n.Or, n.Modes)
def _one_of(cue: Cue, effect: n.Or | n.Modes) -> None:
    parts = effect.parts if isinstance(effect, n.Or) else effect.modes
    cue.source.mode = cue.scene.either(range(len(parts))) + 1
    supply(cue, parts[cue.source.mode - 1])


@supply.on(n.ForEach)
def _for_each(cue: Cue, effect: n.ForEach) -> None:
    # What is counted may be about the cards that the effect picks.
    supply(cue, effect.effect)
    conditions.raise_amount(cue, effect.count)


@supply.on(n.By, n.ForPlayers)
def _for_player(cue: Cue, effect: n.By | n.ForPlayers) -> None:
    who = effect.who
    side = cue.side(who) or cue.scene.either((facing(cue.own), cue.own))
    cue.players[getattr(who, "label", 0)] = side
    if isinstance(who, n.Players) and who.holding:
        conditions.hold(cue, side, who.holding)
    if isinstance(who, n.Players) and who.pick == "chosen":
        cue.source.wished_player = side
    if isinstance(who, n.Owner):
        _aim(cue, who.cards, side)
    actor, cue.actor = cue.actor, side if isinstance(effect, n.By) else cue.actor
    supply(cue, effect.effect)
    cue.actor = actor
    if cue.side(who) is None and n.find(effect.effect, n.Top):
        bystander(cue.scene, facing(side), "deck")


@supply.on(n.If, n.While)
def _if(cue: Cue, effect: n.If | n.While) -> None:
    if isinstance(effect, n.If) and effect.otherwise and cue.scene.either((False, True)):
        conditions.thwart(cue, effect.condition)
        supply(cue, effect.otherwise)
        return
    conditions.set_turn(cue, effect.condition)
    conditions.meet(cue, effect.condition)
    supply(cue, effect.effect)


@supply.on(n.Instead)
def _instead(cue: Cue, effect: n.Instead) -> None:
    supply(cue, effect.usual)
    if cue.scene.either((False, True)):
        conditions.meet(cue, effect.condition)
        supply(cue, effect.replacement)


@supply.on(n.Depending)
def _depending(cue: Cue, effect: n.Depending) -> None:
    case = cue.scene.either(effect.cases)
    for piece in cast(cue, effect.cards, "target"):
        fit(cue, piece, case.filter)
    supply(cue, case.effect)


@supply.on(n.Later)
def _later(cue: Cue, effect: n.Later) -> None:
    def sequel() -> None:
        cue.turn = None
        events.cause(cue, effect.trigger.event, effect.trigger.nth or 1)
        conditions.meet(cue, effect.trigger.provided)
        supply(cue, effect.effect)

    cue.sequels.append(sequel)


@supply.on(n.Effect)
def _verb(cue: Cue, effect: n.Effect) -> None:
    for amount in (child for child in n.children(effect) if isinstance(child, n.Quantity)):
        conditions.raise_amount(cue, amount)
    _on_cards(cue, effect)


def _aim(cue: Cue, cards: n.Selector | None, side: str, zone: str | None = None, part: Part = "target") -> list[Piece]:
    """Casts the cards of a verb, and has the ability pick them."""
    if cards is None:
        return []
    if isinstance(cards, n.Cards) and any(place.zone == "inkwell" for place in n.find(cards, n.In)):
        cue.scene.set_ink(cue.owner(cards.filters) or side, exerted=2)
        return []
    if isinstance(cards, n.Cards) and cards.pick == "all" and n.find(cards, n.Among) and cue.seen is not None:
        return []
    if isinstance(cards, n.Cards) and cards.pick == "chosen" and cue.seen is None:
        zone = zone or "play"
    if not isinstance(cards, n.Cards | n.Both | n.Either):
        cue.touched += (found := cast(cue, cards, part))
        return found
    found = cast(cue, cards, part, side if cue.actor == cue.own else cue.actor, zone)
    if any(each.pick != "all" for each in n.find(cards, n.Cards)[: 2 if isinstance(cards, n.Both) else 1]):
        cue.source.wishes += [piece for piece in found if piece is not cue.source]
    cue.touched += found
    return found


def _on_cards(cue: Cue, effect: n.Effect) -> None:
    own, other = cue.actor, facing(cue.actor)
    match effect:
        case n.Deal(int(amount), cards) | n.PutDamage(int(amount), cards) if cue.scene.lethal:
            for piece in _aim(cue, cards, other):
                _bring_within(piece, amount)
        case n.Deal(_, cards) | n.PutDamage(_, cards) | n.Banish(cards):
            _aim(cue, cards, other)
        case n.Exert(cards):
            cue.kept_ready += _aim(cue, cards, other)
        case n.Choose(n.Selector() as cards):
            _aim(cue, cards, other)
        case n.RemoveDamage(_, cards):
            for piece in _aim(cue, cards, own):
                piece.wound(_SOME_DAMAGE)
        case n.MoveDamage(_, cards, to):
            for piece in _aim(cue, cards, own):
                piece.wound(_SOME_DAMAGE)
            _aim(cue, to, other)
        case n.Ready(cards):
            busy = {piece for move in cue.scene.moves for piece in move.pieces}
            for piece in set(_aim(cue, cards, own)) - busy - {*cue.singers}:
                piece.exerted = piece.printed.type != "location"
        case n.Move(cards, to):
            _aim(cue, cards, own)
            _aim(cue, to, own)
        case n.Discard(cards):
            _aim(cue, cards, own, "hand")
        case n.Put(cards, places):
            _aim(cue, cards, own if cue.seen is not None or n.find(cards, n.In) else other)
            cue.source.mode = len(places) if places[1:] else cue.source.mode
            for place in places:
                _aim(cue, place.host, own)
        case _:
            _on_hidden_cards(cue, effect)


def _bring_within(piece: Piece, damage: int) -> None:
    """Sees to it that so much damage banishes it."""
    if piece.invented:
        reprint(piece, willpower=piece.damage + damage)
    else:
        piece.wound((piece.printed.willpower or 0) - damage)


def _on_hidden_cards(cue: Cue, effect: n.Effect) -> None:
    match effect:
        case n.Look(n.Top() as top) | n.Reveal(n.Top() as top):
            conditions.raise_amount(cue, top.count)
            cue.seen = list(cast(cue, top, "target"))
        case n.Look(cards) | n.Reveal(cards):
            _aim(cue, cards, cue.actor)
        case n.Search(cards) | n.RevealUntil(cards):
            bystander(cue.scene, cue.actor, "deck")
            _aim(cue, cards, cue.actor, "deck")
        case n.Play(cards, way=way):
            zone = "hand" if cue.seen is None else "deck"
            for piece in _aim(cue, cards, cue.actor, zone, "agent"):
                if way == "shift":
                    moves.shift_hosts(cue, piece)
        case _:
            _on_players(cue, effect)


def _on_players(cue: Cue, effect: n.Effect) -> None:
    seat = cue.scene.seats[cue.actor]
    match effect:
        case n.LoseLore():
            seat.lore = seat.lore or _SOME_LORE
        case n.RemoveInkDrops(count):
            seat.ink_drops += count
        case n.Choose(n.Player() as who):
            cue.players[getattr(who, "label", 0)] = cue.source.wished_player = facing(cue.own)
        case n.Divert():
            pass  # Its card is already on its way.
        case _:
            _on_whatever_it_names(cue, effect)


def _on_whatever_it_names(cue: Cue, effect: n.Effect) -> None:
    """Any other verb is aimed at the other player's cards, unless it says whose."""
    for cards in (child for child in n.children(effect) if isinstance(child, n.Selector)):
        _aim(cue, cards, facing(cue.actor))
    _in_order(cue, effect)


@supply.on(n.Continuous)
def _continuous(cue: Cue, effect: n.Continuous) -> None:
    subject, holders = effect.subject, []
    if isinstance(subject, n.Selector):
        side = facing(cue.own) if _is_harmful(effect) else cue.own
        enters = any(isinstance(trait, n.EntersExerted | n.EntersDamaged) for trait in effect.traits)
        side = cue.own if n.find(effect, n.Here) else side
        part: Part = "target" if effect.duration and not isinstance(subject, n.Ref) else "subject"
        holders = _aim(cue, subject, side, "hand" if enters else None, part)
        cue.subject = next(iter(holders), cue.subject)
    if holders and effect.provided and n.find(effect.provided, n.Subject):
        cue.turn = cue.turn or holders[0].side
    conditions.set_turn(cue, effect.provided)
    conditions.meet(cue, effect.provided)
    for trait in effect.traits:
        if isinstance(trait, n.Gets | n.Pays):
            conditions.raise_amount(cue, trait.amount)
        elif isinstance(trait, n.NeedsLore):
            cue.scene.seats[facing(cue.own)].lore = Variant().lore_to_win - 1
    trait = cue.scene.either(effect.traits)
    # Trying what is forbidden ends a scene, and so hides whatever else became of an understudy.
    if cue.scene.role and effect.duration and isinstance(trait, n.Cant) and cue.scene.either((True, False)):
        return
    if isinstance(subject, n.Player):
        cue.sequels.append(partial(traits.try_player, cue, cue.side(subject) or facing(cue.own), trait))
    elif holders:
        cue.sequels.append(partial(traits.try_card, cue, holders[0], trait))


def _is_harmful(effect: n.Continuous) -> bool:
    match effect.traits[0]:
        case n.Gets(sign=sign):
            return sign < 0
        case n.Cant(verb):
            return not verb.startswith("be ")
        case n.Gains(n.Keyword(name)):
            return name in ("Reckless", "Adventurous")
    return isinstance(effect.traits[0], n.Loses | n.Must | n.CantGain | n.EntersExerted | n.EntersDamaged)
