"""The cards that a verb acts on, and whether it could be carried out in full."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.engine import picking, resources, selecting
from resolver.engine.cards import Card
from resolver.engine.decisions import Refusal
from resolver.engine.narration import are, names
from resolver.engine.rules import Rule
from resolver.engine.scope import GROUP, Scope


def targets(
    effect: n.Effect, scope: Scope, among: Sequence[Card] | None = None, demand: picking.Demand | None = None
) -> list[Card]:
    """The cards of an effect, where they are now."""
    selector = vars(effect)["cards"]
    found = picking.pick(
        selector, scope, _among(effect, scope) if among is None else among, demand or demand_of(effect, scope)
    )
    if isinstance(selector, n.Found) and not found and selecting.matching(selector.cards, scope):
        scope.note(
            f"That card is no longer in the {selector.zone.zone}, so nothing happens to it.",
            Rule.THAT_CARD,
            telling=True,
        )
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
        text = f"{names(lost)} {are(lost)} no longer there, so that part does nothing."
        scope.note(text, Rule.NEW_CARD, Rule.THAT_CARD, Rule.DO_AS_MUCH, telling=True)
    return list(dict.fromkeys(filter(None, now.values())))


def in_play(selector: n.Selector, scope: Scope, demand: picking.Demand | None = None) -> list[Card]:
    cards = current(picking.pick(selector, scope, demand=demand), scope)
    note_last_known(selector, scope)
    if away := [card for card in cards if not card.in_play and card is not scope.entering]:
        scope.note(
            f"{names(away)} {are(away)} no longer in play, so that part does nothing.", Rule.DO_AS_MUCH, telling=True
        )
    return [card for card in cards if card not in away]


def note_last_known(phrase: n.Node | int, scope: Scope) -> None:
    for value in n.find(phrase, n.Value) if isinstance(phrase, n.Node) else ():
        if gone := [card for card in selecting.matching(value.cards, scope) if card.last_known]:
            text = f"{names(gone)} has left play, so its last known {value.stat.capitalize()} is used."
            scope.note(text, Rule.LAST_KNOWN)


def _among(effect: n.Effect, scope: Scope) -> Sequence[Card] | None:
    """Where a verb looks for cards whose zone isn't said."""
    selector = vars(effect)["cards"]
    place = {n.Discard: "hand", n.Play: "hand", n.Search: "deck"}.get(type(effect))
    if place:
        if isinstance(selector, n.Cards | n.Either) and not n.find(selector, n.In):
            scope.game.read(scope.actor, place)
        return scope.actor.zones[place]
    of_cards = any(of_type.card for of_type in n.find(selector, n.OfType))
    if isinstance(effect, n.Reveal) or (of_cards and GROUP in scope.bound):
        return [card for card in scope.recall(GROUP) if not card.gone]
    return None


def demand_of(effect: n.Effect, scope: Scope) -> picking.Demand | None:
    if isinstance(effect, n.Exert) and (effect.dry or scope.price):
        return lambda card: cant_exert(card, effect.dry)
    if isinstance(effect, n.RemoveDamage) and isinstance(least := effect.amount, int) and scope.price:
        rules = (Rule.PAY_IN_FULL,)
        return lambda card: Refusal(2, f"{card} has less than {least} damage.", rules) if card.damage < least else None
    if isinstance(effect, n.Banish | n.Deal):
        return lambda card: None if card.in_play else Refusal(2, f"{card} isn't in play.", (Rule.DO_AS_MUCH,))
    return None


def cant_exert(card: Card, dry: bool) -> Refusal | None:
    if card.exerted:
        return Refusal(2, f"{card} is already exerted.", (Rule.EXERTED, Rule.PAY_IN_FULL))
    if dry and card.drying and card.is_a("character"):
        rules = Rule.DRYING, Rule.EXERT_DRY, Rule.EXERT_OTHER_DRY, Rule.EXERT_COST_DRY
        return Refusal(2, f"{card} is still drying, so it can't be exerted to pay a cost.", rules)
    return None


def possible(effect: n.Effect, scope: Scope) -> bool:
    """Whether a price could be paid in full (CR 1.5.3, 6.1.5.1)."""
    with scope.but(price=True):
        match effect:
            case n.Sequence(parts):
                # A later part may be about what an earlier one picks.
                return all(possible(part, scope) for part in parts if part is parts[0] or not n.find(part, n.Ref))
            case n.By(who, inner):
                return all(_possible_for(player, inner, scope) for player in selecting.players(who, scope))
            case n.To(price):
                return possible(price, scope)
            case n.Pay(ink):
                return not resources.shortfall(scope.game, scope.actor, ink)
            case n.PayLore(lore):
                return sum(player.lore for player in scope.game.side(scope.actor)) >= lore
            case n.LoseLore(int(lore)):
                return scope.actor.lore >= lore
            case n.Draw(int(cards)) if not scope.game.variant.reshuffles_discard:
                return len(scope.actor.deck) >= cards
            case n.RemoveInkDrops(count):
                return scope.actor.ink_drops >= count
            case n.Choose(n.Selector() as what):
                return picking.can_pick(what, scope, None, None)
        selector = getattr(effect, "cards", None)
        return not selector or picking.can_pick(selector, scope, _among(effect, scope), demand_of(effect, scope))


def _possible_for(player: object, effect: n.Effect, scope: Scope) -> bool:
    with scope.but(actor=player):
        return possible(effect, scope)
