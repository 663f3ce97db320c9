"""A game that has just been dealt."""

from resolver.payloads import Json
from resolver.payloads.values import resolved
from resolver.situations.new_game import Cards, NewGame, Seat


def new_game(game: NewGame) -> Json:
    # A situation starts in the Main Phase, so the starting player has skipped their draw (CR 3.2.3.1). Ursula goes
    # first and does draw. A situation can't start with her turn, so the team passes an empty one.
    situation = {
        "format": game.format.id,
        "turn": 1,
        "seed": game.seed,
        "players": {name: _seat(seat) for name, seat in game.seats.items()},
        "actions": ["end_turn"] if game.format.teams else [],
    }
    hands = {"opening_hands": game.opening_hands, "alters_hands": game.format.alters_hands}
    return resolved("game", hands | {"situation": situation})


def _seat(seat: Seat) -> Json:
    play = {"play": list(seat.play)} if seat.play else {}
    return {"ink": seat.ink, **play, "hand": _zone(seat.hand), "deck": _zone(seat.deck)}


def _zone(cards: Cards) -> Cards | int:
    return cards if any(cards) else len(cards)
