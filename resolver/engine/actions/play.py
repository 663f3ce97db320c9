"""Play a card (CR 4.3), as a turn action or by an effect."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import bag, resources, selecting, statics, triggers, values, zones
from resolver.engine.actions import entering, shifting, singing, ways
from resolver.engine.actions.limits import Bill, pay_in_full
from resolver.engine.actions.ways import Way
from resolver.engine.cards import Card, Played
from resolver.engine.decisions import Refusal, Weight
from resolver.engine.dispatch import perform
from resolver.engine.game import Game, Modifier, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.stops import Illegal, refused
from resolver.engine.trace import Did, Option, Step, Why, step


def play(game: Game, card: Card, ways_open: list[Way]) -> None:
    """In one of the ways that `announced` gave."""
    way = ways_open[0]
    played = _play(game, card, _decided(card, ways_open, Scope(game, card)) if way.undecided else way, None)
    if played.is_a("action"):
        bag.resolve_action(game, played)
    bag.settle(game, *[Rule.TRIGGERS_WAIT] * played.is_a("action"))


def announced(game: Game, card: Card, hosts: Sequence[Card], singers: Sequence[Card], via: str | None) -> list[Way]:
    """The way that the player announced, if it is legal. A free Shift onto no named card leaves several."""
    if card.owner is not game.active:
        raise Illegal(Why.NOT_ACTIVE_PLAYERS, Rule.PLAY_FROM_HAND, cards=[card])
    way = Way(hosts=tuple(hosts), singers=tuple(singers)).under(*_permissions(game, card, via))
    free_shift = any(term.play.way == "shift" for term, _ in way.terms)
    if way.free and (singers or (hosts and not free_shift)):
        raise Illegal(Why.FREE_AND_MORE, Rule.FOR_FREE, Rule.PLAY_WAY, cards=[card], so=bool(singers))
    if hosts and singers:
        raise Illegal(Why.TWO_ALTERNATE_COSTS, Rule.PLAY_WAY, cards=[card])
    if hosts or free_shift:
        return _shift_ways(game, card, way)
    try:
        ways.check(game, card, way)
    except Illegal:
        # A player who can't pay the ink means the free play that is on offer.
        terms = [] if via or singers else Way(permissions=tuple(ways.permissions(game, card))).terms
        for offer in (way.under(offer) for term, offer in terms if not term.price):
            if ways.is_open(game, card, offer):
                return [offer]
        raise
    return [way]


def _permissions(game: Game, card: Card, via: str | None) -> list[Modifier]:
    access = ways.access(game, card)
    if card.zone != "hand" and not access:
        raise Illegal(Why.PLAYED_FROM_ELSEWHERE, Rule.PLAY_FROM_HAND, cards=[card])
    if not via:
        return access
    if not (named := [m for m in ways.permissions(game, card) if same_name(via, m.name, m.scope.source.name)]):
        raise Illegal(Why.NO_PERMISSION, Rule.PLAY_WAY, Rule.IF, cards=[card], word=via)
    return access + named[:1]


def same_name(typed: str, *names: str | None) -> bool:
    """Story names are compared by their letters and digits alone."""
    if typed in names:
        return True
    letters = ["".join(filter(str.isalnum, name.casefold())) for name in (typed, *filter(None, names))]
    return letters[0] in letters[1:]


def _shift_ways(game: Game, card: Card, way: Way) -> list[Way]:
    if way.hosts:
        options = [replace(way, shift=shift) for shift in ways.shifts(game, card)]
    else:
        options = [replace(way, shift=w.shift, hosts=w.hosts, undecided=True) for w in ways.shift_ways(game, card)]
    if not options:
        raise Illegal(Why.NO_SHIFT, Rule.SHIFT, cards=[card])
    if not (legal := [option for option in options if ways.is_open(game, card, option)]):
        ways.check(game, card, options[0])
    return legal


def _effect_ways(effect: n.Play, card: Card, game: Game) -> list[Way]:
    """For free, a card can't be shifted or sung unless the effect says so (CR 6.1.7)."""
    options = [] if effect.way == "shift" else [Way(free=effect.free)]
    if effect.way != "play" or not effect.free:
        options += ways.shift_ways(game, card, effect.free)
    return options if effect.free else [*options, *ways.sing_ways(game, card)]


def obstacle(effect: n.Play, card: Card, scope: Scope) -> Refusal | None:
    """Why an effect can't play this card, if it can't."""
    if not card.name:
        return None
    refusal = Refusal(Weight.MISFIT, step(Why.NO_SHIFT, Rule.SHIFT, cards=[card]))
    for way in reversed(_effect_ways(effect, card, scope.game)):
        if not (reason := refused(ways.check, scope.game, card, way)):
            return None
        refusal = Refusal(Weight.FORBIDDEN, reason)
    return refusal


def by_effect(effect: n.Play, card: Card, scope: Scope) -> bool:
    game = scope.game
    if refusal := card.printed and obstacle(effect, card, scope):
        game.steps.append(refusal.reason._replace(telling=True))
        return False
    legal = [way for way in _effect_ways(effect, card, game) if ways.is_open(game, card, way)]
    way = _decided(card, legal, scope)
    if isinstance(effect.cards, n.Cards) and not n.find(effect.cards, n.In):
        way = way.under(*ways.access(game, card))
    played = _play(game, card, replace(way, exerted=way.exerted or effect.exerted), scope)
    if played.is_a("action"):
        game.pending += (played,)
        scope.note(Did.ACTION_WAITS, Rule.ACTION_WAITS, cards=[played])
    return True


def _decided(card: Card, options: list[Way], scope: Scope) -> Way:
    if len(options) == 1 and not options[0].hosts:
        return options[0]
    by_cards = {way.hosts or way.singers: way for way in reversed(options)}

    def describe(cards: tuple[Card, ...]) -> Step:
        kind = Option.SHIFT_ONTO if by_cards[cards].hosts else Option.SING_WITH if cards else Option.PLAY_AS_USUAL
        return scope.step(kind, player=card.owner, cards=[card], others=cards)

    return by_cards[scope.decide("pick", list(by_cards)[::-1], describe)]


def _play(game: Game, card: Card, way: Way, scope: Scope | None) -> Card:
    player, together = card.owner, bool(way.singers) and singing.is_together(game, card, way.singers)
    drops, paid = _pay(game, card, way, scope)
    # Paying can move the very card; it is then played from where it went (CR 4.3.2).
    card = card.became or card
    _apply_riders(game, card, way)
    zones.uncover(game, [card])
    played = zones.lift(game, card, "play")
    played.drying, played.played = True, Played(bool(way.shift), drops, way.singers)
    if any(each.target is card for each in game.lasting):
        game.lasting = tuple(replace(each, target=played) if each.target is card else each for each in game.lasting)
        game.changed()
    if scope:
        scope.followed |= {card}
    reward = entering.enter(game, played, way)
    manners, sung = ("Shift",) * bool(way.shift) + ("ink",) * (paid is not None), ("Sing Together",) * together
    happenings = [
        Happening(Verb.PUT, player, card, origin=card.zone, destination="play"),
        *[Happening(Verb.SING, player, singer, played, manners=sung) for singer in way.singers],
        Happening(Verb.PLAY, player, played, next(iter(way.hosts), None), paid or 0, manners),
        Happening(Verb.ENTER_PLAY, player, played, manners=("exerted",) * played.exerted),
    ]
    triggers.announce(game, happenings, scope, way.hosts)
    zones.refill(game, player)
    if reward:
        perform(*reward)
    return played


def _pay(game: Game, card: Card, way: Way, scope: Scope | None) -> tuple[int, int | None]:
    """Pays the total cost, and gives the ink drops removed and the ink paid, if the cost was in ink."""
    player, bill = card.owner, ways.bill(game, card, way)
    drops_before = player.ink_drops
    payment = bill.pay(game, player)
    rules: list[Rule | None] = [*(shifting.rules(way.shift) if way.shift else ()), *bill.rules, payment.rule]
    rules.append(Rule.PLAYED_BY_EFFECT if scope else None)
    rules.append(Rule.CARD_BEATS_RULE if card.zone != "hand" or player.opposes(game.active) else None)
    rules += [rule for permission in way.permissions for rule in statics.rules(permission)]
    told = singing.as_step(game, card, way.singers) if way.singers else _as_step(card, way, bill, payment)
    game.steps.append(told.citing(*rules))
    if way.singers:
        resources.exert(game, way.singers, player)
    if bill.base is None and any(modifier.lasting for modifier in bill.modifiers):
        game.note(Did.DISCOUNT_WASTED, Rule.NEXT_CARD, because=[bill.modifiers[0].origin], telling=True)
    resources.announce_drops(game, player, payment.drops)
    for price, paying in ways.prices(game, card, way):
        pay_in_full(price, paying)
    return drops_before - player.ink_drops, None if bill.base is None else bill.total


def _as_step(card: Card, way: Way, bill: Bill, payment: resources.Payment) -> Step:
    kind = Did.PLAYS_FOR_FREE if way.free else Did.PLAYS_FOR_PRICE if bill.base is None else Did.PLAYS
    rules = (Rule.FREE_PLAY, Rule.FOR_FREE, Rule.PLAY_WAY) if way.free else (Rule.PAY_TO_PLAY,)
    return step(
        kind, *rules, Rule.TOTAL_COST if bill.working else None,
        player=card.owner, cards=[card], amount=payment.cost, total=payment.drops, value=bill.working,
        because=[permission.origin for permission in way.permissions], so=bool(way.shift),
        word=card.zone if card.zone in ("discard", "inkwell") else "",
    )  # fmt: skip


def _apply_riders(game: Game, card: Card, way: Way) -> None:
    """Effects that attach to a card as it is played: "if you do, they ...", "the next character you play ..."."""
    riders = [(term.rider, term.play.cards, permission) for term, permission in way.terms if term.rider]
    for trait, modifier in values.modifiers(game, card.owner, n.NextPlayed):
        if modifier.lasting and selecting.means(trait.cards, card, modifier.scope):
            game.end(modifier.lasting)
            riders.append((trait.effect, trait.cards, modifier))
    for effect, cards, modifier in riders:
        scope = modifier.scope.kept()
        scope.entering, scope.log = card, (Happening(Verb.PLAY, card.owner, card),)
        scope.bind(getattr(cards, "label", 0), [card])
        perform(effect, scope)
