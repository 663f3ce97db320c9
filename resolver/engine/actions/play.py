"""Play a card (CR 4.3), as a turn action or by an effect."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from grammar.cards import nodes as n
from grammar.cards.wording.words import listed
from resolver.engine import bag, decks, resources, selecting, triggers, values, zones
from resolver.engine.actions import entering, shifting, singing, ways
from resolver.engine.actions.limits import pay_in_full
from resolver.engine.actions.ways import Way
from resolver.engine.cards import Card, Played
from resolver.engine.decisions import Refusal
from resolver.engine.dispatch import perform
from resolver.engine.game import Game, Happening
from resolver.engine.narration import names
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope
from resolver.engine.statics import Modifier
from resolver.engine.stops import Illegal, refused


def play(
    game: Game, card: Card, hosts: Sequence[Card] = (), singers: Sequence[Card] = (), via: str | None = None
) -> None:
    play_by(game, card, chosen_way(game, card, hosts, singers, via))


def play_by(game: Game, card: Card, way: Way) -> None:
    played = _play(game, card, way, None)
    if played.is_a("action"):
        bag.resolve_action(game, played)
    bag.settle(game, "action" if played.is_a("action") else "play")


def chosen_way(game: Game, card: Card, hosts: Sequence[Card], singers: Sequence[Card], via: str | None) -> Way:
    """The way that the player announced, if it is legal."""
    if card.owner is not game.active:
        raise Illegal(f"{card} isn't the active player's card, and only they can play a card.", Rule.PLAY_FROM_HAND)
    way = Way(hosts=tuple(hosts), singers=tuple(singers)).under(*_permissions(game, card, via))
    free_shift = any(term.play.way == "shift" for term, _ in way.terms)
    if way.free and (singers or (hosts and not free_shift)):
        raise Illegal(
            f"A card played for free can't also be {'sung' if singers else 'shifted'}.", Rule.FOR_FREE, Rule.PLAY_WAY
        )
    if hosts and singers:
        raise Illegal("Only one alternate cost can be used to play a card.", Rule.PLAY_WAY)
    if hosts or free_shift:
        return _shift_way(game, card, way)
    if not (via or singers or ways.is_open(game, card, way)):
        # A player who can't pay the ink means the free play that is on offer.
        terms = Way(permissions=tuple(ways.permissions(game, card))).terms
        offers = (way.under(offer) for term, offer in terms if not term.price)
        way = next((offer for offer in offers if ways.is_open(game, card, offer)), way)
    ways.check(game, card, way)
    return way


def _permissions(game: Game, card: Card, via: str | None) -> list[Modifier]:
    access = ways.access(game, card)
    if card.zone != "hand" and not access:
        where = "under another card" if card.zone == "under" else f"in {'play' if card.in_play else f'the {card.zone}'}"
        raise Illegal(f"{card} is {where}, and cards are played from the hand.", Rule.PLAY_FROM_HAND)
    named = [m for m in ways.permissions(game, card) if via and same_name(via, m.name, m.scope.source.name)]
    if via and not named:
        raise Illegal(f"{via} doesn't let {card} be played now.", Rule.PLAY_WAY, Rule.IF)
    return access + named[:1]


def same_name(typed: str, *names: str | None) -> bool:
    """Story names are compared by their letters and digits alone."""
    letters = ["".join(filter(str.isalnum, name.casefold())) for name in (typed, *filter(None, names))]
    return letters[0] in letters[1:]


def _shift_way(game: Game, card: Card, way: Way) -> Way:
    if way.hosts:
        options = [replace(way, shift=shift) for shift in ways.shifts(game, card)]
    else:
        options = [replace(way, shift=each.shift, hosts=each.hosts) for each in ways.shift_ways(game, card)]
    if not options:
        raise Illegal(f"{card} has no Shift, or nothing to shift onto.", Rule.SHIFT)
    if not (legal := [option for option in options if ways.is_open(game, card, option)]):
        ways.check(game, card, options[0])
    return legal[0] if way.hosts else _decided(card, legal, Scope.of(game, card))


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
    refusal = Refusal(2, f"{card} has no Shift, or nothing to shift onto.", (Rule.SHIFT,))
    for way in reversed(_effect_ways(effect, card, scope.game)):
        if not (illegal := refused(ways.check, scope.game, card, way)):
            return None
        refusal = Refusal(3, illegal.reason, illegal.rules)
    return refusal


def by_effect(effect: n.Play, card: Card, scope: Scope) -> bool:
    game = scope.game
    if refusal := card.printed and obstacle(effect, card, scope):
        scope.note(refusal.reason, *refusal.rules, telling=True)
        return False
    legal = [way for way in _effect_ways(effect, card, game) if ways.is_open(game, card, way)]
    way = _decided(card, legal, scope)
    if isinstance(effect.cards, n.Cards) and not n.find(effect.cards, n.In):
        way = way.under(*ways.access(game, card))
    played = _play(game, card, replace(way, exerted=way.exerted or effect.exerted), scope)
    if played.is_a("action"):
        game.pending.append(played)
        scope.note(f"{played} resolves once {scope.title} has finished.", Rule.ACTION_WAITS)
    return True


def _decided(card: Card, options: list[Way], scope: Scope) -> Way:
    if len(options) == 1 and not options[0].hosts:
        return options[0]
    by_cards = {way.hosts or way.singers: way for way in reversed(options)}

    def describe(cards: tuple[Card, ...]) -> str:
        how = f"shift {card} onto" if by_cards[cards].hosts else f"sing {card} with"
        return card.owner.does(f"{how} {names(cards)}" if cards else f"play {card} in the usual way")

    return by_cards[scope.decide("pick", list(by_cards)[::-1], describe)]


def _play(game: Game, card: Card, way: Way, scope: Scope | None) -> Card:
    player, together = card.owner, bool(way.singers) and singing.is_together(game, card, way.singers)
    drops, paid = _pay(game, card, way, scope)
    # Paying can move the very card; it is then played from where it went (CR 4.3.2).
    card = card.became or card
    _apply_riders(game, card, way)
    if card.zone == "under":
        for host in game.in_play:
            host.under = [under for under in host.under if under is not card]
    played = zones.lift(card, "play")
    played.drying, played.played = True, Played(bool(way.shift), drops, way.singers)
    for lasting in game.lasting:
        if lasting.target is card:
            lasting.target = played
    if scope:
        scope.followed.add(card)
    reward = entering.enter(game, played, way)
    manners = ("Shift",) * bool(way.shift) + ("ink",) * (paid is not None)
    happenings = [
        Happening("put", player, card, origin=card.zone, destination="play"),
        *(Happening("sing", player, singer, played, manners=("Sing Together",) * together) for singer in way.singers),
        Happening("play", player, played, next(iter(way.hosts), None), paid or 0, manners),
        Happening("enter play", player, played, manners=("exerted",) * played.exerted),
    ]
    triggers.announce(game, happenings, scope, way.hosts)
    decks.refill(game, player)
    if reward:
        perform(*reward)
    return played


def _pay(game: Game, card: Card, way: Way, scope: Scope | None) -> tuple[int, int | None]:
    """Pays the total cost, and gives the ink drops removed and the ink paid, if the cost was in ink."""
    player, bill = card.owner, ways.bill(game, card, way)
    drops_before = player.ink_drops
    payment = bill.pay(game, player)
    verb = f"{player.does('shift' if way.shift else 'play')} {card}" + (
        f" from the {card.zone}" if card.zone in ("discard", "inkwell") else ""
    )
    rules: list[Rule | None] = [*(shifting.rules(way.shift) if way.shift else ()), *bill.rules, payment.rule]
    rules += [
        Rule.PLAYED_BY_EFFECT if scope else None,
        Rule.CARD_BEATS_RULE if card.zone != "hand" or player.opposes(game.active) else None,
    ]
    rules += [rule for permission in way.permissions for rule in permission.rules]
    because = f", using {listed(map(str, way.permissions))}" if way.permissions else ""
    if way.singers:
        text = f"{names(way.singers)} exert{'s' * (len(way.singers) == 1)} to sing {card}"
        game.note(
            f"{text}: {singing.working(game, card, way.singers)}.", *singing.rules(game, card, way.singers), *rules
        )
        resources.exert(game, way.singers, player)
    elif way.free:
        game.note(f"{verb} for free{because}.", Rule.FREE_PLAY, Rule.FOR_FREE, Rule.PLAY_WAY, *rules)
    elif bill.base is None:
        game.note(f"{verb}, paying its Shift cost{because}.", Rule.PAY_TO_PLAY, *rules)
    else:
        game.note(
            f"{verb} for {payment}{bill.working}{because}.",
            Rule.PAY_TO_PLAY,
            Rule.TOTAL_COST if bill.working else None,
            *rules,
        )
    if bill.base is None and any(modifier.lasting for modifier in bill.modifiers):
        game.note(
            f"That uses up the discount from {bill.modifiers[0]}, though no ink was paid.", Rule.NEXT_CARD, telling=True
        )
    resources.announce_drops(game, player, payment.drops)
    for price, paying in ways.prices(game, card, way):
        pay_in_full(price, paying)
    return drops_before - player.ink_drops, None if bill.base is None else bill.total


def _apply_riders(game: Game, card: Card, way: Way) -> None:
    """Effects that attach to a card as it is played: "if you do, they ...", "the next character you play ..."."""
    riders = [(term.rider, term.play.cards, permission) for term, permission in way.terms if term.rider]
    for trait, modifier in values.modifiers(game, card.owner, n.NextPlayed):
        if modifier.lasting and selecting.means(trait.cards, card, modifier.scope):
            game.lasting.remove(modifier.lasting)
            riders.append((trait.effect, trait.cards, modifier))
    for effect, cards, modifier in riders:
        scope = modifier.scope.kept()
        scope.entering, scope.log = card, [Happening("play", card.owner, card)]
        scope.bind(getattr(cards, "label", 0), [card])
        perform(effect, scope)
