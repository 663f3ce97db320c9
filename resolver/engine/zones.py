"""Cards change zones (CR 7)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from grammar import nodes as n
from resolver.engine import replacements, triggers, values
from resolver.engine.cards import Card
from resolver.engine.decisions import Decision
from resolver.engine.game import Game, Happening, Player
from resolver.engine.narration import are, counted, names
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
# With more different cards than this, only the outermost one's place in the deck is explored.
_FULLY_ORDERED = 3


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
        scope.note(f"{names(own)} {'goes' if len(own) == 1 else 'go'} {where}{exerted}.", *rules, *_rules(own, place))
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
        refill(game, owner)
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
            outermost_first = _ordered(scope, own, place)
            owner.deck[:] = outermost_first + owner.deck if place.zone == "top" else owner.deck + outermost_first[::-1]
        else:
            owner.zones[place.zone].extend(own)
        if place.zone == "deck":
            shuffle(game, owner)
        elif place.zone == "inkwell":
            _enter_inkwell(game, owner, own, place)


def _enter_inkwell(game: Game, owner: Player, cards: list[Card], place: n.Place) -> None:
    forced = values.modifiers(game, owner, n.InkEntersExerted)
    if forced and place.manner != "exerted":
        game.note(f"The ink enters exerted because of {forced[0][1]}.", Rule.STATIC, telling=True)
    for card in cards:
        card.exerted = bool(forced) or place.manner == "exerted"
    game.changed()


def _ordered(scope: Scope, cards: list[Card], place: n.Place) -> list[Card]:
    """The order in which cards go on a deck. Where too many orders are possible, they share a pile instead."""
    chosen: list[Card] = []
    rest = list(cards)
    picks = len(cards) if len(_distinct(cards)) <= _FULLY_ORDERED else int(place.zone == "top" or len(cards) == 4)
    while len(_distinct(rest)) > 1 and len(chosen) < picks and place.manner != "random order":
        where = f"on the very {place.zone}" if not chosen else "next"
        options = [(card,) for card in _distinct(rest)]
        [card] = scope.decide("pick", options, partial(_placing, scope, where), ordering=True)
        chosen.append(card)
        rest.remove(card)
    if len(_distinct(rest)) > 1:
        _pile(scope.game, rest)
        scope.note(f"{names(rest)} {are(rest)} in no set order there.", Rule.DECK_ORDER)
    return chosen + rest


def _placing(scope: Scope, where: str, option: tuple[Card]) -> str:
    return scope.actor.does(f"put {option[0]} {where}")


def _distinct(cards: Sequence[Card]) -> list[Card]:
    return list({card.name or card.likeness: card for card in reversed(cards)}.values())[::-1]


def _pile(game: Game, cards: Sequence[Card]) -> None:
    game.piles += 1
    for card in cards:
        card.pile = game.piles


def shuffle(game: Game, player: Player) -> None:
    if game.luck:
        game.luck.shuffle(player.deck)
    else:
        _pile(game, player.deck)


def top(scope: Scope, player: Player, count: int) -> list[Card]:
    refill(scope.game, player)
    return [turn_up(scope.game, player, position, scope) for position in range(min(count, len(player.deck)))]


def refill(game: Game, player: Player) -> None:
    """In Pack Rush, a player who runs out of cards shuffles their discard into a new deck."""
    discard = player.zones["discard"]
    if game.variant.reshuffles_discard and not player.deck and discard:
        text = f"{player.possessive} deck has run out, so the discard is shuffled into a new deck of {len(discard)}."
        game.note(text, Rule.PACK_RUSH_DECK)
        move(game, list(discard), n.Place("deck"), None)


def draw(game: Game, player: Player, count: int, scope: Scope | None, rule: Rule, from_bottom: bool = False) -> int:
    """Draws one card at a time (CR 1.12.2), and gives the number drawn."""
    first_step, drawn, manners = len(game.steps), [], () if scope else ("for the turn",)
    for _ in range(count):
        refill(game, player)
        if not player.deck:
            break
        card = turn_up(game, player, len(player.deck) - 1 if from_bottom else 0, scope)
        drawn.append(card)
        move(game, [card], n.Place("hand"), scope, [Happening("draw", player, card, manners=manners)])
    if drawn:
        what = names(drawn) if any(card.name for card in drawn) else counted(len(drawn), "card")
        game.note(
            f"{player.does('draw')} {what}{' from the bottom of the deck' * from_bottom}.",
            rule,
            Rule.DRAW_SINGLY if count > 1 else None,
        )
        game.steps.insert(first_step, game.steps.pop())
    if len(drawn) < count:
        text = f"{player.possessive} deck is empty, so there is nothing{' more' * bool(drawn)} to draw."
        game.note(f"{text} That alone doesn't lose the game.", Rule.DO_AS_MUCH, rule, telling=True)
    return len(drawn)


def turn_up(game: Game, player: Player, position: int, scope: Scope | None) -> Card:
    """The card at a place in the deck. In a shuffled pile, each card that it could be is a line of play."""
    game.read(player, "deck")
    deck = player.deck
    if pile := deck[position].pile:
        options = [(card,) for card in _distinct([card for card in deck if card.pile == pile])]
        asker, ability = (scope.source, scope.ability and scope.ability.name) if scope else (player, None)
        decision = Decision(
            "pick",
            asker,
            ability,
            options,
            lambda o: f"the next card of {player.possessive} deck is {o[0]}",
            chance=True,
        )
        [card] = game.decide(decision) if len(options) > 1 else options[0]
        found = deck.index(card)
        deck[position], deck[found], card.pile = card, deck[position], 0
    return deck[position]


def banish(game: Game, cards: Sequence[Card], scope: Scope | None) -> list[Card]:
    """Banishes cards together, by an effect or, with no scope, for their damage. Gives those that were banished."""
    doomed = [card for card in cards if not (_returns(game, card) or replacements.replaced(game, card, "be banished"))]
    happenings = []
    for card in doomed:
        manners = _challenge_manners(game, card)
        by = scope.source if scope else card.damaged_by
        happenings.append(Happening("be banished", None, card, manners=manners))
        if by and by.is_a("character") and by is not card:
            both_fight = manners if _challenge_manners(game, by) else ()
            happenings.append(Happening("banish", None, by, card, manners=both_fight))
    if doomed:
        move(game, doomed, n.Place("discard"), scope, happenings)
    return doomed


def _returns(game: Game, card: Card) -> bool:
    quest = game.variant.quest
    if not (quest and quest.returns_banished and game.is_villain(card.owner) and card.is_a("character")):
        return False
    game.note(f"On Extreme, {card} returns to {card.owner.possessive} hand instead.", Rule.VARIANT, telling=True)
    move(game, [card], n.Place("hand"), None)
    return True


def _challenge_manners(game: Game, card: Card) -> tuple[str, ...]:
    challenge = game.challenge
    if not challenge or card not in (challenge.attacker, challenge.defender):
        return ()
    return "in a challenge", "challenging" if card is challenge.attacker else "being challenged"
