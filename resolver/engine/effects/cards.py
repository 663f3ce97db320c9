"""Effects that look at cards, move them between zones, and play them."""

from __future__ import annotations

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import picking, piles, replacements, selecting, zones
from resolver.engine.actions import play, ways
from resolver.engine.cards import Card
from resolver.engine.decisions import Refusal
from resolver.engine.dispatch import perform
from resolver.engine.game import GROUP, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.targets import affected, current, in_full, in_play, misfit, targets
from resolver.engine.trace import Did, Option, Step, Why


@perform.on(n.Discard)
def _discard(effect: n.Discard, scope: Scope) -> bool:
    game, player = scope.game, scope.actor
    game.reads.add((player, "hand"))
    if player.hand and not scope.paying and replacements.replaced(game, player, Verb.DISCARD):
        return False
    if effect.your_choice and player.hand:
        with scope.but(actor=scope.controller):
            cards = picking.pick(effect.cards, scope, player.hand)
    else:
        cards = targets(effect, scope)
    if cards:
        scope.note(Did.DISCARDS, Rule.DISCARD, cards=cards)
        zones.move(game, cards, n.Place("discard"), scope, [Happening(Verb.DISCARD, player, card) for card in cards])
    scope.that_many = len(cards)
    return in_full(effect.cards, cards)


@perform.on(n.Put)
def _put(effect: n.Put, scope: Scope) -> bool:
    if effect.places[0].host:
        return _put_under(effect, effect.places[0], scope)
    cards = affected(effect.cards, scope) if _all_in_play(effect.cards) else targets(effect, scope)
    cards = [card for card in cards if not card.face.marketing]
    places = {card: _place(card, effect.places, scope) for card in cards}
    for place in effect.places:
        if going := [card for card in cards if places[card] is place]:
            zones.put(scope, going, place, Rule.EFFECT)
    scope.that_many = len(cards)
    return in_full(effect.cards, cards)


def _all_in_play(selector: n.Selector) -> bool:
    return (
        isinstance(selector, n.Cards) and selector.pick == "all" and not any(t.card for t in n.find(selector, n.OfType))
    )


def _place(card: Card, places: tuple[n.Place, ...], scope: Scope) -> n.Place:
    def describe(mode: int) -> Step:
        zone = places[mode - 1].zone
        return scope.step(Option.PLACE, cards=[card], word=zone, so=zone in ("top", "bottom"))

    return places[scope.decide("mode", range(1, len(places) + 1), describe) - 1] if places[1:] else places[0]


def _put_under(effect: n.Put, place: n.Place, scope: Scope) -> bool:
    assert place.host is not None

    def not_itself(card: Card) -> Refusal | None:
        itself = card is scope.source and isinstance(effect.cards, n.This)
        return misfit(Why.UNDER_ITSELF, Rule.UNDER, cards=[card]) if itself else None

    results = []
    for host in in_play(place.host, scope, not_itself):
        if cards := targets(effect, scope):
            zones.put(scope, cards, place, Rule.EFFECT, host=host)
        results.append(bool(cards))
    return bool(results) and all(results)


@perform.on(n.Divert)
def _divert(effect: n.Divert, scope: Scope) -> bool:
    waiting = [card for card in targets(effect, scope) if card in scope.game.pending]
    for card in waiting:
        card.diverted_to = effect.place
        scope.note(Did.DIVERTED, Rule.REPLACED, cards=[card])
    return bool(waiting)


@perform.on(n.Look)
def _look(effect: n.Look, scope: Scope) -> bool:
    cards = scope.bind(GROUP, targets(effect, scope))
    scope.note(Did.LOOKS, Rule.LOOK, None if in_full(effect.cards, cards) else Rule.DO_AS_MUCH, cards=cards)
    return bool(cards)


@perform.on(n.Reveal)
def _reveal(effect: n.Reveal, scope: Scope) -> bool:
    cards = targets(effect, scope)
    as_a_group = isinstance(effect.cards, n.Top) or (isinstance(effect.cards, n.Cards) and effect.cards.pick == "all")
    if as_a_group:
        scope.bind(GROUP, cards)
    if cards:
        scope.note(Did.REVEALS, Rule.REVEAL, cards=cards, so=True)
    elif as_a_group:
        scope.note(Did.NOTHING_TO_REVEAL, Rule.DO_AS_MUCH, telling=True)
    return bool(cards) and (not scope.price or in_full(effect.cards, cards))


@perform.on(n.RevealUntil)
def _reveal_until(effect: n.RevealUntil, scope: Scope) -> bool:
    assert isinstance(effect.cards, n.Cards)
    scope.game.read(scope.actor, "deck")
    revealed: list[Card] = []
    found: list[Card] = []
    while not found and len(revealed) < len(scope.actor.deck):
        revealed.append(piles.turn_up(scope.game, scope.actor, len(revealed), scope))
        found = selecting.fitting(revealed[-1:], effect.cards.filters, scope)
    scope.bind(GROUP, revealed)
    scope.bind(effect.cards.label, found)
    scope.note(Did.REVEALS, Rule.REVEAL, cards=revealed)
    return bool(found)


@perform.on(n.Search)
def _search(effect: n.Search, scope: Scope) -> bool:
    scope.game.read(scope.actor, "deck")
    cards = current(picking.pick(effect.cards, scope, piles.cards_of(scope.game, scope.actor), optional=True), scope)
    scope.note(Did.SEARCHES, Rule.FAIL_TO_FIND, cards=cards)
    # A search for nothing in particular is still a search.
    return True


@perform.on(n.Shuffle)
def _shuffle(effect: n.Shuffle, scope: Scope) -> bool:
    piles.shuffle(scope.game, scope.actor)
    scope.note(Did.SHUFFLES, Rule.DECK)
    return True


@perform.on(n.Play)
def _play(effect: n.Play, scope: Scope) -> bool:
    playable = None
    if not n.find(effect.cards, n.In) and n.find(effect.cards, n.Cards):
        scope.game.read(scope.actor, "hand")
        # Once an effect has revealed cards, it plays from among them (CR 6.1.14.3).
        revealed = [card for card in scope.recall(GROUP) if card.zone == "deck" and not card.gone]
        playable = revealed or ways.playable(scope.game, scope.actor)
    cards = targets(effect, scope, playable, lambda card: play.obstacle(effect, card, scope))
    results = [play.by_effect(effect, card, scope) for card in cards if not card.in_play]
    return bool(results) and all(results)
