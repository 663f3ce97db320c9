"""Saying back how a description was read, from the table that it set."""

from collections.abc import Iterator

from resolver.english.table import PLAYERS, Action, Piece, Table

_NAMES = {"me": "you", "opp": "your opponent"}
_WHOSE = {"me": "your", "opp": "their"}
_COUNTS = {"lore": "lore", "ink": "ready ink", "exerted_ink": "exerted ink", "ink_drops": "ink drop(s)"}
_ZONES = {"hand": "hand", "deck": "deck, from the top", "discard": "discard"}
_VERBS = {
    "quest": "quest with",
    "challenge": "challenge with",
    "activate": "use the ability of",
    "end_turn": "end the turn",
}
_PARTS = {
    "target": "against",
    "to": "to",
    "shift_onto": "shifted onto",
    "sung_by": "sung by",
    "ability": "called",
    "via": "by way of",
    "drops": "with ink drops:",
    "choose": "choosing",
    "decisions": "deciding",
}


def say_back(table: Table) -> list[str]:
    setting = [f"The format is {table.format}."] * bool(table.format) + [f"It is turn {table.turn}."] * bool(table.turn)
    whose = f"It is {'your opponent’s' if table.first_player == 'opp' else 'your'} turn."
    standing = [sentence for player in PLAYERS for sentence in _standing(table, player)]
    return [*setting, whose, *standing, *(_action(action, table) for action in table.actions)]


def _standing(table: Table, player: str) -> Iterator[str]:
    has = "You have" if player == "me" else "Your opponent has"
    if counts := [
        f"{table.numbers[player, key]} {said}" for key, said in _COUNTS.items() if (player, key) in table.numbers
    ]:
        yield f"{has} {_list(counts)}."
    if in_play := table.cards(player, "play"):
        yield f"{has} in play: {'; '.join(_in_play(piece, table) for piece in in_play)}."
    for zone, said in _ZONES.items():
        cards = [f"{each} unknown" if isinstance(each, int) else each.name for each in table.contents(player, zone)]
        if cards or table.unknown_cards(player, zone) == 0:
            yield f"{_WHOSE[player].title()} {said}: {'; '.join(cards) or 'empty'}."


def _name(piece: Piece, table: Table) -> str:
    """Copies on one side are numbered, as they are in the steps."""
    handle = table.handle(piece)
    return f"{piece.name} #{handle.split()[-1]}" if table.has_twin(piece) and handle != piece.name else piece.name


def _in_play(piece: Piece, table: Table) -> str:
    below = [f"{each} facedown" if isinstance(each, int) else each.name for each in piece.under]
    facts = ["exerted"] * bool(piece.exerted) + ["drying"] * bool(piece.drying)
    facts += [f"{piece.damage} damage"] * bool(piece.damage) + ([f"at {_name(piece.at, table)}"] if piece.at else [])
    facts += [f"on top of {_list(below)}"] if below else []
    return _name(piece, table) + f" ({', '.join(facts)})" * bool(facts)


def _action(action: Action, table: Table) -> str:
    verb, _, rest = _VERBS.get(action.verb, action.verb).partition(" ")
    subject = f"You {verb}" if action.player == "me" else f"Your opponent {verb}s"
    main = " ".join(filter(None, (subject, rest, _name(action.piece, table) if action.piece else "")))
    parts = (f"{said} {_part(action.parts[key], table)}" for key, said in _PARTS.items() if key in action.parts)
    return f"{', '.join([main, *parts])}."


def _part(value: object, table: Table) -> str:
    match value:
        case list():
            return _list([_part(each, table) for each in value])
        case Piece():
            return f"{_WHOSE[value.owner]} {_name(value, table)}"
        case {"may": may, "for": piece}:
            return f"{'yes' if may else 'no'} for {_part(piece, table)}"
        case {"mode": mode}:
            return f"on option {mode}"
        case {"name": name}:
            return f"to name {name}"
    return _NAMES.get(str(value), str(value))


def _list(items: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), items[-1])))
