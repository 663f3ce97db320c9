"""The cards that a verb acts on, and whether it could be carried out in full."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.engine import keywords, picking, piles, resources, values
from resolver.engine.candidates import Demand
from resolver.engine.cards import Card, Player
from resolver.engine.decisions import Refusal, Weight
from resolver.engine.dispatch import matching, measure, players
from resolver.engine.game import GROUP, Scope
from resolver.engine.rules import Rule
from resolver.engine.trace import Did, Why, step

_ZONES: dict[type, str] = {n.Discard: "hand", n.Play: "hand", n.Search: "deck"}


def targets(
    effect: n.Effect, scope: Scope, among: Sequence[Card] | None = None, demand: Demand | None = None
) -> list[Card]:
    """The cards of an effect, where they are now."""
    selector = vars(effect)["cards"]
    among = _among(effect, scope) if among is None else among
    found = picking.pick(selector, scope, among, demand or demand_of(effect, scope))
    if isinstance(selector, n.Found) and not found and matching(selector.cards, scope):
        scope.note(Did.NOT_IN_ZONE, Rule.THAT_CARD, word=selector.zone.zone, telling=True)
    return current(found, scope)


def in_full(selector: n.Selector | None, cards: Sequence[Card]) -> bool:
    """Whether there were as many cards as asked for. A whole hand, or "any number", can be no cards."""
    count = getattr(selector, "count", 1)
    if isinstance(selector, n.Cards) and (selector.pick == "all" or isinstance(count, n.UpTo)):
        return True
    return len(cards) >= (count if isinstance(count, int) else 1)


def current(cards: Sequence[Card], scope: Scope) -> list[Card]:
    now = {card: scope.follow(card) for card in cards}
    if lost := [card for card, found in now.items() if not found]:
        vanish = Rule.VANISH_TOO_LATE if keywords.rule_of(scope.ability) is Rule.VANISH else None
        scope.note(Did.GONE, vanish, Rule.NEW_CARD, Rule.THAT_CARD, Rule.DO_AS_MUCH, cards=lost, telling=True)
    return list(dict.fromkeys(filter(None, now.values())))


def in_play(selector: n.Selector, scope: Scope, demand: Demand | None = None) -> list[Card]:
    cards = current(picking.pick(selector, scope, demand=demand), scope)
    _note_last_known(selector, scope)
    if away := [card for card in cards if not card.in_play and card is not scope.entering]:
        scope.note(Did.NOT_IN_PLAY, Rule.DO_AS_MUCH, cards=away, telling=True)
    return [card for card in cards if card not in away]


def affected(selector: n.Selector | None, scope: Scope, demand: Demand | None = None) -> list[Card]:
    """The cards in play that an effect reaches; it says so when Ward is no help."""
    assert selector is not None
    cards = in_play(selector, scope, demand)
    if isinstance(selector, n.Cards) and selector.pick == "all" and not cards:
        scope.note(Did.NONE_IN_PLAY_FITS, Rule.DO_AS_MUCH, phrase=selector, telling=True)
    for card in cards:
        if card.printed.names[1:] and any(isinstance(f, n.Named | n.SameName) for f in n.walk(selector)):
            scope.note(Did.SEVERAL_NAMES, Rule.SEVERAL_NAMES, cards=[card])
        if card not in scope.picked and card.owner.opposes(scope.controller) and values.has(scope.game, card, "Ward"):
            scope.note(Did.WARD_NO_HELP, Rule.WARD_UNCHOSEN, cards=[card], telling=True)
    return cards


def scaled(amount: n.Amount, scope: Scope) -> int:
    """An effect's number, with any "for each" applied. One read from a card that has left play says so."""
    number = measure(amount, scope) * scope.times
    if not isinstance(amount, int):
        _note_last_known(amount, scope)
    if isinstance(amount, n.Value | n.Count | n.Tally):
        scope.note(Did.COMES_TO, Rule.EFFECT, phrase=amount, amount=number)
    return number


def _note_last_known(phrase: n.Node, scope: Scope) -> None:
    for value in n.find(phrase, n.Value):
        if gone := [card for card in matching(value.cards, scope) if card.last_known]:
            scope.note(Did.LAST_KNOWN, Rule.LAST_KNOWN, cards=gone, word=value.stat)


def _among(effect: n.Effect, scope: Scope) -> Sequence[Card] | None:
    """Where a verb looks for cards whose zone isn't said."""
    selector = vars(effect)["cards"]
    if zone := _ZONES.get(type(effect)):
        if isinstance(selector, n.Cards | n.Either) and not n.find(selector, n.In):
            scope.game.read(scope.actor, zone)
        return piles.cards_of(scope.game, scope.actor) if zone == "deck" else scope.actor.zones[zone]
    of_cards = any(of_type.card for of_type in n.find(selector, n.OfType))
    if isinstance(effect, n.Reveal) or (of_cards and GROUP in scope.bound):
        return [card for card in scope.recall(GROUP) if not card.gone]
    return None


def misfit(kind: Why, *rules: Rule, cards: Sequence[Card], amount: int = 0) -> Refusal:
    return Refusal(Weight.MISFIT, step(kind, *rules, cards=cards, amount=amount))


def demand_of(effect: n.Effect, scope: Scope) -> Demand | None:
    if isinstance(effect, n.Exert) and (effect.dry or scope.price):
        return lambda card: cant_exert(card, effect.dry)
    if isinstance(effect, n.RemoveDamage) and isinstance(least := effect.amount, int) and scope.price:
        too_little = Why.TOO_LITTLE_DAMAGE, Rule.PAY_IN_FULL
        return lambda card: misfit(*too_little, cards=[card], amount=least) if card.damage < least else None
    if isinstance(effect, n.Banish | n.Deal):
        return lambda card: None if card.in_play else misfit(Why.ELSEWHERE, Rule.DO_AS_MUCH, cards=[card])
    return None


def cant_exert(card: Card, dry: bool) -> Refusal | None:
    if card.exerted:
        return misfit(Why.ALREADY_EXERTED, Rule.EXERTED, Rule.PAY_IN_FULL, cards=[card])
    if dry and card.drying and card.is_a("character"):
        rules = Rule.DRYING, Rule.EXERT_DRY, Rule.EXERT_OTHER_DRY, Rule.EXERT_COST_DRY
        return misfit(Why.DRYING_CANT_PAY, *rules, cards=[card])
    return None


def possible(effect: n.Effect, scope: Scope) -> bool:
    """Whether a price could be paid in full (CR 1.5.3, 6.1.5.1)."""
    game, actor = scope.game, scope.actor
    with scope.but(price=True):
        match effect:
            case n.Sequence(parts):
                # A later part may be about what an earlier one picks.
                return all(possible(part, scope) for part in parts if part is parts[0] or not n.find(part, n.Ref))
            case n.By(who, inner):
                return all(_possible_for(player, inner, scope) for player in players(who, scope))
            case n.To(price):
                return possible(price, scope)
            case n.Pay(ink):
                return not resources.shortfall(game, actor, ink)
            case n.PayLore(lore):
                game.reads.update([(player, "lore") for player in game.side(actor)])
                return sum(player.lore for player in game.side(actor)) >= lore
            case n.LoseLore(int(lore)):
                game.read(actor, "lore")
                return actor.lore >= lore
            case n.Draw(int(cards)) if not game.variant.reshuffles_discard:
                game.reads.add((actor, "deck"))
                return len(actor.deck) >= cards
            case n.RemoveInkDrops(count):
                game.read(actor, "ink drop")
                return actor.ink_drops >= count
            case n.Choose(n.Selector() as what):
                return picking.can_pick(what, scope, None, None)
        selector = getattr(effect, "cards", None)
        return not selector or picking.can_pick(selector, scope, _among(effect, scope), demand_of(effect, scope))


def _possible_for(player: Player, effect: n.Effect, scope: Scope) -> bool:
    with scope.but(actor=player):
        return possible(effect, scope)
