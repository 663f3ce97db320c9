"""Setting a game up (CR 2.2): from deck lists to the situation at the start of the first Main Phase."""

from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from resolver.lookups.library import Answer
from resolver.situations.reading import MAX_CARDS_IN_ZONE, MAX_PLAYERS
from rules_db.errors import JudgeError, quoted
from rules_db.formats import URSULA_STARTS_WITH, Format, format_named

MAX_SEED = 10**18


def new_game(
    decks: Mapping[str, Answer | None], format_name: str, seed: int, altered: Mapping[str, Collection[int]]
) -> Answer:
    """`decks` are read deck lists in turn order; None is a deck of unknown cards.

    Against Ursula, the last deck is hers.

    `altered` gives, by player, the places in the opening hand, from 0, of the cards to put back.
    """
    rules = format_named(format_name)
    _check(decks, rules, seed, altered)
    opening, players = {}, {}
    villain = [*decks][-1] if rules.teams else None
    for seat, (name, deck_list) in enumerate(decks.items()):
        luck = Random(f"{seed} {seat}")
        if name == villain:
            players[name] = _ursula(name, deck_list, rules, luck)
            continue
        deck = _shuffled(_cards(name, deck_list, rules), luck)
        opening[name] = hand = deck[: rules.hand_size]
        hand, deck = _alter(hand, deck[rules.hand_size :], set(altered.get(name, ())), luck)
        players[name] = {"ink": rules.marketing_ink, "hand": _zone(hand), "deck": _zone(deck)}
    # Ursula goes first and does draw. A situation can't start with her turn, so the team passes an empty one.
    actions = ["end_turn"] if rules.teams else []
    return {
        "kind": "game",
        "status": "resolved",
        "opening_hands": opening,
        "alters_hands": rules.alters_hands,
        # A situation starts in the Main Phase, so the starting player has skipped their draw (CR 3.2.3.1).
        "situation": {"format": rules.id, "turn": 1, "seed": seed, "players": players, "actions": actions},
    }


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


def _cards(player: str, deck_list: Answer | None, rules: Format) -> list[str | None]:
    if deck_list is None:
        return [None] * (rules.deck.fewest or rules.deck.sizes[0])
    if unread := deck_list["unread"]:
        raise JudgeError(" ".join(f"Line {line['line']}: {line['reason']}" for line in unread[:5]))
    if not rules.hand_size <= deck_list["size"] <= MAX_CARDS_IN_ZONE:
        needed = f"from {rules.hand_size} to {MAX_CARDS_IN_ZONE}"
        raise JudgeError(f"The deck of {quoted(player)} has {deck_list['size']:,} cards. A game needs {needed}.")
    # Sorted, so that the order of a list's lines doesn't change the shuffle.
    return [*sorted(entry["card"] for entry in deck_list["cards"] for _ in range(entry["count"]))]


def _ursula(player: str, deck_list: Answer | None, rules: Format, luck: Random) -> Answer:
    if deck_list is None:
        raise JudgeError("Give Ursula's deck as the last list: the card data doesn't say how many copies it holds.")
    deck = [card for card in _cards(player, deck_list, rules) if card != URSULA_STARTS_WITH]
    return {"ink": 0, "play": [URSULA_STARTS_WITH], "hand": 0, "deck": _shuffled(deck, luck)}


def _alter(
    hand: list[str | None], deck: list[str | None], places: set[int], luck: Random
) -> tuple[list[str | None], list[str | None]]:
    """The cards go to the bottom, as many are drawn, and only then is the deck shuffled (CR 2.2.2)."""
    if not places:
        return hand, deck
    kept = [card for place, card in enumerate(hand) if place not in places]
    deck = deck + [hand[place] for place in sorted(places)]
    return kept + deck[: len(places)], _shuffled(deck[len(places) :], luck)


def _shuffled(cards: list[str | None], luck: Random) -> list[str | None]:
    # Python promises the same numbers in every version only from `random()`.
    return sorted(cards, key=lambda _: luck.random())


def _zone(cards: list[str | None]) -> Any:
    return cards if any(cards) else len(cards)
