"""Cards change zones (CR 7)."""

from __future__ import annotations

from collections.abc import Sequence

from grammar.cards import nodes as n
from grammar.cards.nodes import Verb
from resolver.engine import piles, triggers, values
from resolver.engine.cards import Card, Player
from resolver.engine.game import Game, Scope
from resolver.engine.happenings import Happening
from resolver.engine.rules import Rule
from resolver.engine.trace import Did

_ZONES = {"top": "deck", "bottom": "deck"}
# Where a card has a state of its own.
_LIVELY = ("play", "inkwell")
_ARRIVAL_RULES = {"inkwell": (Rule.INK_UNSEEN, Rule.INK_BY_EFFECT), "under": (Rule.UNDER,)}


def lift(game: Game, card: Card, zone: str) -> Card:
    """Takes a card from where it is and gives the new card that it becomes. The caller places it."""
    if card.zone != "under":
        cards = card.owner.zones[card.zone]
        place = cards.index(card)
        card.owner.zones[card.zone] = cards[:place] + cards[place + 1 :]
    card.became = Card(card.face, zone)
    card.became.involved = True
    game.stirred += (card,) * (card.zone not in _LIVELY) + (card.became,) * (zone in _LIVELY)
    _after_moving(game, card.owner, card.zone, [card])
    return card.became


def add(game: Game, player: Player, zone: str, cards: Sequence[Card]) -> None:
    player.zones[zone] += tuple(cards)
    _after_moving(game, player, zone, cards)


def _after_moving(game: Game, player: Player, zone: str, cards: Sequence[Card]) -> None:
    if zone == "under" or (zone == "play" and any(card.face.type != "action" for card in cards)):
        game.changed()
    else:
        game.touched((player, zone), *[card.face for card in cards])


def put(scope: Scope, cards: Sequence[Card], place: n.Place, *rules: Rule, host: Card | None = None) -> list[Card]:
    """An effect or a rule puts cards somewhere, and says so."""
    for owner in dict.fromkeys(card.owner for card in cards):
        own = [card for card in cards if card.owner is owner]
        rules_here = (*rules, *_rules(own, place))
        from_discard, hosts = all(card.zone == "discard" for card in own), [host] if host else []
        scope.note(Did.GOES, *rules_here, player=owner, cards=own, others=hosts, phrase=place, so=from_discard)
    return move(scope.game, cards, place, scope, host=host)


def _rules(cards: Sequence[Card], place: n.Place) -> list[Rule]:
    rules = list(_ARRIVAL_RULES.get(place.zone, ()))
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
    puts = [Happening(Verb.PUT, who or c.owner, c, host, origin=c.zone, destination=zone) for c in moving]
    if leaving := [card for card in cards if card.zone == "play" and not card.is_a("action")]:
        _note_stacks(game, leaving)
        triggers.foresee(game, [*also, *puts])
        _leave_play(game, leaving)
    uncover(game, cards)
    arrived = [lift(game, card, zone) for card in moving]
    _place(game, arrived, place, scope, host)
    if scope:
        scope.followed |= set(moving)
    triggers.announce(game, [*also, *[put for put in puts if put.origin != zone]], scope)
    for owner in dict.fromkeys(card.owner for card in cards if card.zone == "deck"):
        refill(game, owner)
    return arrived


def uncover(game: Game, cards: Sequence[Card]) -> None:
    """Takes any that are under a card out of its stack."""
    for top in game.in_play if any(card.zone == "under" for card in cards) else ():
        top.under = tuple(card for card in top.under if card not in cards)


def refill(game: Game, player: Player) -> None:
    """In Pack Rush, a player who runs out of cards shuffles their discard into a new deck."""
    if not game.variant.reshuffles_discard:
        return
    game.reads.update([(player, "deck"), (player, "discard")])
    if not player.deck and (discard := player.zones["discard"]):
        game.note(Did.DECK_REFILLED, Rule.PACK_RUSH_DECK, player=player, amount=len(discard))
        move(game, discard, n.Place("deck"), None)


def _note_stacks(game: Game, leaving: Sequence[Card]) -> None:
    for card in leaving:
        if card.under:
            shifted = Rule.SHIFT_STACK if any(not under.facedown for under in card.under) else None
            game.note(Did.STACK_FOLLOWS, Rule.STACK, shifted, cards=card.under, others=[card], so=not card.under[1:])


def _leave_play(game: Game, leaving: Sequence[Card]) -> None:
    last = [values.values(game, card) for card in leaving]
    for card, known in zip(leaving, last, strict=True):
        card.last_known = known
        if card.is_a("location"):
            card.last_here = tuple(here for here in card.owner.in_play if here.at is card)
            for here in (here for here in card.last_here if here not in leaving):
                game.note(Did.LOCATION_LEFT, Rule.LOCATION_LEAVES, cards=[here])
                here.at = None


def _place(game: Game, cards: list[Card], place: n.Place, scope: Scope | None, host: Card | None) -> None:
    if host:
        for card in cards:
            card.facedown = place.manner != "faceup"
        host.under += tuple(cards)
        game.changed()
        return
    for owner in dict.fromkeys(card.owner for card in cards):
        own = [card for card in cards if card.owner is owner]
        if place.zone in _ZONES:
            assert scope is not None
            outermost_first = tuple(piles.ordered(scope, own, place))
            deck = outermost_first + owner.deck if place.zone == "top" else owner.deck + outermost_first[::-1]
            owner.zones["deck"] = deck
            game.touched((owner, "deck"))
        else:
            add(game, owner, place.zone, own)
        if place.zone == "deck":
            piles.shuffle(game, owner)
        elif place.zone == "inkwell":
            _enter_inkwell(game, owner, own, place)


def _enter_inkwell(game: Game, owner: Player, cards: list[Card], place: n.Place) -> None:
    forced = values.modifiers(game, owner, n.InkEntersExerted)
    if forced and place.manner != "exerted":
        game.note(Did.INK_ENTERS_EXERTED, Rule.STATIC, because=[forced[0][1].origin], telling=True)
    for card in cards:
        card.exerted = bool(forced) or place.manner == "exerted"
    game.touched((owner, "inkwell"))
