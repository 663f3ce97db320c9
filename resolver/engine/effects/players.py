"""Effects on a player: lore, ink, drawing, choosing and naming."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.wording.phrases import amount as amount_phrase
from grammar.cards.wording.words import capitalized
from resolver.engine import decks, picking, replacements, resources, selecting, triggers
from resolver.engine.dispatch import measure, perform
from resolver.engine.effects.targets import note_last_known
from resolver.engine.game import Happening, Player
from resolver.engine.narration import counted, names
from resolver.engine.rules import Rule
from resolver.engine.scope import GROUP, Scope

ANOTHER_NAME = "another name"


def scaled(amount: n.Amount, scope: Scope) -> int:
    """An effect's number, with any "for each" applied. One read from a card that has left play says so."""
    number = measure(amount, scope) * scope.times
    note_last_known(amount, scope)
    if isinstance(amount, n.Value | n.Count | n.Tally):
        scope.note(f"“{capitalized(amount_phrase(amount))}” comes to {number}.", Rule.EFFECT)
    return number


@perform.on(n.Draw)
def _draw(effect: n.Draw, scope: Scope) -> bool:
    actor, rule = scope.actor, Rule.DRAW
    if isinstance(effect.count, n.Until):
        scope.game.read(actor, "hand")
        wanted, rule = max(measure(effect.count.size, scope) - len(actor.hand), 0), Rule.UNTIL_COUNT
    else:
        wanted = scaled(effect.count, scope)
    if not wanted:
        scope.note(f"{actor.does('draw')} no cards.", rule, telling=True)
    scope.that_many = decks.draw(scope.game, actor, wanted, scope, rule, effect.from_bottom)
    return scope.that_many == wanted


@perform.on(n.GainLore)
def _gain_lore(effect: n.GainLore, scope: Scope) -> bool:
    return resources.gain_lore(scope.game, scope.actor, scaled(effect.amount, scope), "", Rule.LORE_TOTAL)


@perform.on(n.LoseLore)
def _lose_lore(effect: n.LoseLore, scope: Scope) -> bool:
    # The card's player picks what the amount is read from, whoever loses the lore.
    with scope.but(actor=scope.controller, focus=None):
        amount = scaled(effect.amount, scope)
    return resources.lose_lore(scope, scope.actor, amount)


@perform.on(n.GetInkDrops)
def _get_ink_drops(effect: n.GetInkDrops, scope: Scope) -> bool:
    game, actor, wanted = scope.game, scope.actor, effect.count * scope.times
    if wanted and replacements.prevented(game, actor, "get ink drop", "get ink drops"):
        return False
    got = sum(not replacements.replaced(game, actor, "get ink drop") for _ in range(wanted))
    if got:
        actor.ink_drops += got
        scope.note(f"{actor.does('get')} {counted(got, 'ink drop')}, for a total of {actor.ink_drops}.", Rule.INK_DROPS)
        triggers.announce(game, [Happening("get ink drop", actor) for _ in range(got)], scope)
    return got == wanted


@perform.on(n.RemoveInkDrops)
def _remove_ink_drops(effect: n.RemoveInkDrops, scope: Scope) -> bool:
    removed = min(effect.count, scope.actor.ink_drops)
    scope.actor.ink_drops -= removed
    scope.note(f"{scope.actor.does('remove')} {counted(removed, 'ink drop')}.", Rule.INK_DROPS)
    resources.announce_drops(scope.game, scope.actor, removed)
    return removed == effect.count


@perform.on(n.Pay)
def _pay(effect: n.Pay, scope: Scope) -> bool:
    game, actor = scope.game, scope.actor
    if short := resources.shortfall(game, actor, effect.ink):
        scope.note(f"{short}, and can't pay {effect.ink} ⬡.", Rule.PAY_IN_FULL, telling=True)
        return False
    payment = resources.pay(game, actor, effect.ink)
    scope.note(
        f"{actor.does('pay')} {payment}.", Rule.PAY_TO_ACTIVATE if scope.paying else Rule.SEQUENTIAL, payment.rule
    )
    resources.announce_drops(game, actor, payment.drops)
    return True


@perform.on(n.PayLore)
def _pay_lore(effect: n.PayLore, scope: Scope) -> bool:
    team, owed = scope.game.side(scope.actor), effect.lore
    if sum(player.lore for player in team) < owed:
        scope.note(f"There isn't {owed} lore to pay.", Rule.PAY_IN_FULL, telling=True)
        return False
    for place, player in enumerate(team, 1):
        least = max(owed - sum(other.lore for other in team[place:]), 0)
        owed -= _share(player, range(min(owed, player.lore), least - 1, -1), scope)
    return True


def _share(player: Player, options: range, scope: Scope) -> int:
    paid: int = scope.decide("amount", options, lambda lore: player.does(f"pay {lore} lore"))
    player.lore -= paid
    scope.game.changed()
    if paid:
        scope.note(f"{player.does('pay')} {paid} lore, leaving {player.lore}.", Rule.SEQUENTIAL)
    return paid


@perform.on(n.Choose)
def _choose(effect: n.Choose, scope: Scope) -> bool:
    if isinstance(effect.what, n.Player):
        return bool(selecting.players(effect.what, scope))
    cards = scope.bind(GROUP, picking.pick(effect.what, scope))
    if cards and not cards[0].in_play:
        scope.note(f"{scope.actor.does('choose')} {names(cards)}.", Rule.CHOICE)
    return bool(cards)


@perform.on(n.NameCard)
def _name_card(effect: n.NameCard, scope: Scope) -> bool:
    """Only a name that some card here has can matter; all others are one option."""
    own = scope.whole and (n.find(scope.whole, n.Top) or n.In("discard", n.You()) in n.walk(scope.whole))
    anywhere = [zone for player in scope.game.players for zone in player.zones.values()]
    zones = [scope.actor.deck, scope.actor.zones["discard"]] if own else anywhere
    known = (name for zone in zones for card in zone if card.name for name in card.printed.names)
    options = [*dict.fromkeys(known), ANOTHER_NAME]

    def describe(name: str) -> str:
        other = "some other card" if options[1:] else "a card"
        return f"{scope.actor.does('name')} {other if name == ANOTHER_NAME else name}"

    name = scope.decide("name", options, describe)
    scope.note(f"{describe(name)}.", Rule.NAME)
    # What an unknown card turned out not to be named says nothing about the next name.
    scope.names = (f"{name} {len(scope.game.past) + len(scope.game.history)}" if name == ANOTHER_NAME else name,)
    return True


@perform.on(n.Note)
def _note(effect: n.Note, scope: Scope) -> bool:
    scope.that_many = measure(effect.amount, scope)
    scope.note(f"The count is {scope.that_many}.", Rule.EFFECT)
    return True
