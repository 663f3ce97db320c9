"""Effects on a player: lore, ink, drawing, choosing and naming."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import decks, picking, replacements, resources, triggers
from resolver.engine.cards import ZONES, Player
from resolver.engine.dispatch import measure, perform, players
from resolver.engine.game import GROUP, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.targets import scaled
from resolver.engine.trace import Did, Option, Step

ANOTHER_NAME = "another name"


@perform.on(n.Draw)
def _draw(effect: n.Draw, scope: Scope) -> bool:
    actor, rule = scope.actor, Rule.DRAW
    if isinstance(effect.count, n.Until):
        scope.game.read(actor, "hand")
        wanted, rule = max(measure(effect.count.size, scope) - len(actor.hand), 0), Rule.UNTIL_COUNT
    else:
        wanted = scaled(effect.count, scope)
    if not wanted:
        scope.note(Did.DRAWS_NONE, rule, telling=True)
    scope.that_many = decks.draw(scope.game, actor, wanted, scope, rule, effect.from_bottom)
    return scope.that_many == wanted


@perform.on(n.GainLore)
def _gain_lore(effect: n.GainLore, scope: Scope) -> bool:
    amount = scaled(effect.amount, scope)
    return resources.gain_lore(scope.game, scope.actor, amount, scope.step(Did.GAINS_LORE, Rule.LORE_TOTAL))


@perform.on(n.LoseLore)
def _lose_lore(effect: n.LoseLore, scope: Scope) -> bool:
    # The card's player picks what the amount is read from, whoever loses the lore.
    with scope.but(actor=scope.controller, focus=None):
        amount = scaled(effect.amount, scope)
    return resources.lose_lore(scope, scope.actor, amount)


@perform.on(n.GetInkDrops)
def _get_ink_drops(effect: n.GetInkDrops, scope: Scope) -> bool:
    game, actor, wanted = scope.game, scope.actor, effect.count * scope.times
    if wanted and replacements.prevented(game, actor, Verb.GET_INK_DROP):
        return False
    got = sum(not replacements.replaced(game, actor, Verb.GET_INK_DROP) for _ in range(wanted))
    if got:
        actor.ink_drops += got
        game.changed()
        scope.note(Did.GETS_DROPS, Rule.INK_DROPS, amount=got, total=actor.ink_drops)
        triggers.announce(game, [Happening(Verb.GET_INK_DROP, actor) for _ in range(got)], scope)
    return got == wanted


@perform.on(n.RemoveInkDrops)
def _remove_ink_drops(effect: n.RemoveInkDrops, scope: Scope) -> bool:
    scope.game.read(scope.actor, "ink drop")
    removed = min(effect.count, scope.actor.ink_drops)
    scope.actor.ink_drops -= removed
    scope.game.changed()
    scope.note(Did.REMOVES_DROPS, Rule.INK_DROPS, amount=removed)
    resources.announce_drops(scope.game, scope.actor, removed)
    return removed == effect.count


@perform.on(n.Pay)
def _pay(effect: n.Pay, scope: Scope) -> bool:
    game, actor = scope.game, scope.actor
    if short := resources.shortfall(game, actor, effect.ink):
        scope.note(Did.CANT_PAY, Rule.PAY_IN_FULL, parts=[short], amount=effect.ink, telling=True)
        return False
    payment = resources.pay(game, actor, effect.ink)
    rule = Rule.PAY_TO_ACTIVATE if scope.paying else Rule.SEQUENTIAL
    scope.note(Did.PAYS, rule, payment.rule, amount=payment.cost, total=payment.drops)
    resources.announce_drops(game, actor, payment.drops)
    return True


@perform.on(n.PayLore)
def _pay_lore(effect: n.PayLore, scope: Scope) -> bool:
    team, owed = scope.game.side(scope.actor), effect.lore
    scope.game.reads.update([(player, "lore") for player in team])
    if sum(player.lore for player in team) < owed:
        scope.note(Did.SHORT_OF_LORE, Rule.PAY_IN_FULL, amount=owed, telling=True)
        return False
    for place, player in enumerate(team, 1):
        least = max(owed - sum(other.lore for other in team[place:]), 0)
        owed -= _share(player, range(min(owed, player.lore), least - 1, -1), scope)
    return True


def _share(player: Player, options: range, scope: Scope) -> int:
    paid: int = scope.decide("amount", options, lambda lore: scope.step(Option.PAY_LORE, player=player, amount=lore))
    player.lore -= paid
    scope.game.changed()
    if paid:
        scope.note(Did.PAYS_LORE, Rule.SEQUENTIAL, player=player, amount=paid, total=player.lore)
    return paid


@perform.on(n.Choose)
def _choose(effect: n.Choose, scope: Scope) -> bool:
    if isinstance(effect.what, n.Player):
        return bool(players(effect.what, scope))
    cards = scope.bind(GROUP, picking.pick(effect.what, scope))
    if cards and not cards[0].in_play:
        scope.note(Did.CHOOSES, Rule.CHOICE, cards=cards)
    return bool(cards)


@perform.on(n.NameCard)
def _name_card(effect: n.NameCard, scope: Scope) -> bool:
    """Only a name that some card here has can matter; all others are one option."""
    game = scope.game
    own = scope.whole and (n.find(scope.whole, n.Top) or n.In("discard", n.You()) in n.walk(scope.whole))
    places = [
        (p, zone) for p in ([scope.actor] if own else game.players) for zone in (("deck", "discard") if own else ZONES)
    ]
    game.reads.update(places)
    known = (name for player, zone in places for card in player.zones[zone] if card.name for name in card.printed.names)
    options = [*dict.fromkeys(known), ANOTHER_NAME]

    def describe(name: str) -> Step:
        return scope.step(Option.NAME, word="" if name == ANOTHER_NAME else name, so=len(options) > 1)

    name = scope.decide("name", options, describe)
    scope.note(Did.DECIDES, Rule.NAME, parts=[describe(name)])
    # What an unknown card turned out not to be named says nothing about the next name.
    scope.names = (f"{name} {len(game.record)}" if name == ANOTHER_NAME else name,)
    return True


@perform.on(n.Note)
def _note(effect: n.Note, scope: Scope) -> bool:
    scope.that_many = measure(effect.amount, scope)
    scope.note(Did.COUNTS, Rule.EFFECT, amount=scope.that_many)
    return True
