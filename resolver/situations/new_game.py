"""Setting a game up (CR 2.2): from deck lists to the situation at the start of the first Main Phase."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

from resolver.situations.reading import MAX_CARDS_IN_ZONE, MAX_PLAYERS
from rules_db.errors import JudgeError, quoted
from rules_db.formats import URSULA_STARTS_WITH, Format, format_named

MAX_SEED = 10**18

Cards = list[str | None]  # full names; None is an unknown card


class Seat(NamedTuple):
    ink: int
    hand: Cards
    deck: Cards
    play: tuple[str, ...] = ()


class NewGame(NamedTuple):
    format: Format
    seed: int
    seats: dict[str, Seat]  # in turn order
    opening_hands: dict[str, Cards]  # before they were altered


def new_game(
    decks: Mapping[str, Sequence[str] | None], format_name: str, seed: int, altered: Mapping[str, Collection[int]]
) -> NewGame:
    """`decks` are in turn order, with a full name for each copy. None is a deck of unknown cards.

    Against Ursula, the last deck is hers.

    `altered` gives, by player, the places in the opening hand, from 0, of the cards to put back.
    """
    rules = format_named(format_name)
    _check(decks, rules, seed, altered)
    opening, seats = {}, {}
    villain = [*decks][-1] if rules.teams else None
    for seat, (name, deck_list) in enumerate(decks.items()):
        luck = Random(f"{seed} {seat}")
        if name == villain:
            seats[name] = _ursula(name, deck_list, rules, luck)
            continue
        deck = _shuffled(_cards(name, deck_list, rules), luck)
        opening[name] = hand = deck[: rules.hand_size]
        hand, deck = _alter(hand, deck[rules.hand_size :], set(altered.get(name, ())), luck)
        seats[name] = Seat(rules.marketing_ink, hand, deck)
    return NewGame(rules, seed, seats, opening)


def _check(decks: Collection[str], rules: Format, seed: int, altered: Mapping[str, Collection[int]]) -> None:
    if not 2 <= len(decks) <= MAX_PLAYERS:
        raise JudgeError(f"A game needs from 2 to {MAX_PLAYERS} players.")
    if not 0 <= seed <= MAX_SEED:
        raise JudgeError(f"The seed must be a whole number from 0 to {MAX_SEED:,}.")
    for name, places in altered.items():
        if name not in decks:
            raise JudgeError(f"No player is called {quoted(name)}.")
        if places and not rules.alters_hands:
            raise JudgeError(f"Opening hands can't be altered in {rules.title}.")
        if not set(places) <= set(range(rules.hand_size)):
            raise JudgeError(f"The cards of an opening hand are numbered from 0 to {rules.hand_size - 1}.")


def _cards(player: str, deck_list: Sequence[str] | None, rules: Format) -> Cards:
    if deck_list is None:
        return [None] * (rules.deck.fewest or rules.deck.sizes[0])
    if not rules.hand_size <= len(deck_list) <= MAX_CARDS_IN_ZONE:
        needed = f"from {rules.hand_size} to {MAX_CARDS_IN_ZONE}"
        raise JudgeError(f"The deck of {quoted(player)} has {len(deck_list):,} cards. A game needs {needed}.")
    # Sorted, so that the order of a list's lines doesn't change the shuffle.
    return [*sorted(deck_list)]


def _ursula(player: str, deck_list: Sequence[str] | None, rules: Format, luck: Random) -> Seat:
    if deck_list is None:
        raise JudgeError("Give Ursula's deck as the last list: the card data doesn't say how many copies it holds.")
    deck = [card for card in _cards(player, deck_list, rules) if card != URSULA_STARTS_WITH]
    return Seat(0, [], _shuffled(deck, luck), (URSULA_STARTS_WITH,))


def _alter(hand: Cards, deck: Cards, places: set[int], luck: Random) -> tuple[Cards, Cards]:
    """The cards go to the bottom, as many are drawn, and only then is the deck shuffled (CR 2.2.2)."""
    if not places:
        return hand, deck
    kept = [card for place, card in enumerate(hand) if place not in places]
    deck = deck + [hand[place] for place in sorted(places)]
    return kept + deck[: len(places)], _shuffled(deck[len(places) :], luck)


def _shuffled(cards: Cards, luck: Random) -> Cards:
    # Python promises the same numbers in every version only from `random()`.
    return sorted(cards, key=lambda _: luck.random())
