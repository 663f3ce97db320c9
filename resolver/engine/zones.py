"""Cards change zones (CR 7)."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from resolver.engine import decks, triggers, values
from resolver.engine.cards import Card
from resolver.engine.game import Game, Happening, Player
from resolver.engine.narration import names
from resolver.engine.rules import Rule
from resolver.engine.scope import Scope

_ZONES = {"top": "deck", "bottom": "deck"}
_WHERE = {
    "hand": "into {} hand",
    "discard": "to {} discard",
    "inkwell": "into {} inkwell, facedown",
    "top": "on the top of {} deck",
    "bottom": "on the bottom of {} deck",
    "deck": "into {} deck, which is shuffled",
}


def lift(card: Card, zone: str) -> Card:
    """Takes a card from where it is and gives the new card that it becomes. The caller places it."""
    if card.zone != "under":
        card.owner.zones[card.zone].remove(card)
    card.became = Card(card.face, zone, involved=True)
    return card.became


def put(scope: Scope, cards: Sequence[Card], place: n.Place, *rules: Rule, host: Card | None = None) -> list[Card]:
    """An effect or a rule puts cards somewhere, and says so."""
    for owner in dict.fromkeys(card.owner for card in cards):
        own = [card for card in cards if card.owner is owner]
        where = f"under {host}, {place.manner or 'facedown'}" if host else _WHERE[place.zone].format(owner.possessive)
        exerted = " and exerted" if place.manner == "exerted" else ""
        origin = " from the discard" if all(card.zone == "discard" for card in own) else ""
        scope.note(
            f"{names(own)} {'goes' if len(own) == 1 else 'go'}{origin} {where}{exerted}.", *rules, *_rules(own, place)
        )
    return move(scope.game, cards, place, scope, host=host)


def _rules(cards: Sequence[Card], place: n.Place) -> list[Rule]:
    rules = {"inkwell": [Rule.INK_UNSEEN, Rule.INK_BY_EFFECT], "under": [Rule.UNDER]}.get(place.zone, [])
    if place.zone == "hand" and any(card.zone == "deck" for card in cards):
        rules.append(Rule.PUT_IS_NOT_DRAW)
    return rules + [Rule.NEW_CARD] * any(card.zone == "play" and not card.is_a("action") for card in cards)


def move(
    game: Game,
    cards: Sequence[Card],
    place: n.Place,
    scope: Scope | None,
    also: Sequence[Happening] = (),
    host: Card | None = None,
) -> list[Card]:
    """Moves cards at one time, each with its stack. `also` is what else the move is, such as a banishing."""
    zone = _ZONES.get(place.zone, place.zone)
    moving = [card for top in cards for card in (top, *top.under)]
    who = scope.actor if scope else None
    happenings = [*also, *(Happening("put", who or c.owner, c, host, origin=c.zone, destination=zone) for c in moving)]
    leaving = [card for card in cards if card.zone == "play" and not card.is_a("action")]
    _note_stacks(game, leaving)
    if leaving:
        game.bag += triggers.foresee(game, happenings)
        _leave_play(game, leaving)
    for top_card in game.in_play if any(card.zone == "under" for card in cards) else ():
        top_card.under = [card for card in top_card.under if card not in cards]
    arrived = [lift(card, zone) for card in moving]
    game.changed()
    _place(game, arrived, place, scope, host)
    if scope:
        scope.followed.update(moving)
    triggers.announce(game, [h for h in happenings if h.verb != "put" or h.origin != h.destination], scope)
    for owner in dict.fromkeys(card.owner for card in cards if card.zone == "deck"):
        decks.refill(game, owner)
    return arrived


def _note_stacks(game: Game, leaving: Sequence[Card]) -> None:
    for card in leaving:
        if card.under:
            shifted = Rule.SHIFT_STACK if any(not under.facedown for under in card.under) else None
            game.note(
                f"{names(card.under)}, under {card}, {'goes' if len(card.under) == 1 else 'go'} with it.",
                Rule.STACK,
                shifted,
            )


def _leave_play(game: Game, leaving: Sequence[Card]) -> None:
    last = [values.values(game, card) for card in leaving]
    for card, known in zip(leaving, last, strict=True):
        card.last_known, card.last_here = known, tuple(here for here in card.owner.in_play if here.at is card)
    for card in game.in_play:
        if card.at in leaving and card not in leaving:
            game.note(f"{card} stays in play, at no location.", Rule.LOCATION_LEAVES)
            card.at = None


def _place(game: Game, cards: list[Card], place: n.Place, scope: Scope | None, host: Card | None) -> None:
    if host:
        for card in cards:
            card.facedown = place.manner != "faceup"
        host.under = [*host.under, *cards]
        return
    for owner in dict.fromkeys(card.owner for card in cards):
        own = [card for card in cards if card.owner is owner]
        if place.zone in ("top", "bottom"):
            assert scope is not None
            outermost_first = decks.ordered(scope, own, place)
            owner.deck[:] = outermost_first + owner.deck if place.zone == "top" else owner.deck + outermost_first[::-1]
        else:
            owner.zones[place.zone].extend(own)
        if place.zone == "deck":
            decks.shuffle(game, owner)
        elif place.zone == "inkwell":
            _enter_inkwell(game, owner, own, place)


def _enter_inkwell(game: Game, owner: Player, cards: list[Card], place: n.Place) -> None:
    forced = values.modifiers(game, owner, n.InkEntersExerted)
    if forced and place.manner != "exerted":
        game.note(f"The ink enters exerted because of {forced[0][1]}.", Rule.STATIC, telling=True)
    for card in cards:
        card.exerted = bool(forced) or place.manner == "exerted"
    game.changed()
