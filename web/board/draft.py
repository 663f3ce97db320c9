"""A situation that is being edited. Whether an edit leaves it possible is for the resolver to say."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from resolver import Field, Judge, JudgeError

Json = dict[str, Any]
Form = Mapping[str, str]

ZONES = ("play", "hand", "discard", "deck")
COUNTERS = ("lore", "ink", "exerted_ink", "ink_drops")
# The ids that the resolver gives, by counting, to cards that have none.
_COUNTED_ID = re.compile(r"[cu]\d+")


class Placed(NamedTuple):
    """A known card where it starts. `entry` is its part of the situation."""

    id: str
    name: str
    player: str
    zone: str
    entry: Json

    @property
    def facedown(self) -> int:
        under = _listed(self.entry.get("under"))
        return sum(1 if each is None else int(each) for each in under if _is_unknown(each))


class Draft:
    """Holds the situation as `Judge.respell` gives it."""

    def __init__(self, judge: Judge, situation: Json) -> None:
        self._judge, self._data = judge, judge.respell(situation)
        self._data.pop("question", None)  # After an edit it could ask something else, or about a card that is gone.
        self.actions: list[Json] = self._data["actions"]
        self.start = judge.board(self._data | {"actions": []})
        if self.start["status"] != "resolved":
            raise JudgeError(self.start["answer"])
        self.seats: dict[str, Json] = dict(zip(self.start["players"], self._data["players"].values(), strict=True))
        self.cards = {card.id: card for player in self.seats for zone in ZONES for card in self._placed(player, zone)}

    @property
    def situation(self) -> Json:
        players = {
            name: {key: list(map(_short, value)) if key in ZONES else value for key, value in seat.items()}
            for name, seat in self.seats.items()
        }
        return self._data | {"players": players, "actions": self.actions}

    @property
    def format(self) -> Json:
        return dict(self._judge.desk.format(self._data.get("format", "constructed"))["format"])

    def zone(self, player: str, zone: str) -> list[Placed]:
        return [card for card in self.cards.values() if (card.player, card.zone) == (player, zone)]

    def unknown(self, player: str, zone: str) -> int:
        return int(self.start["players"][player][zone].count(None))

    # Playing

    def decide(self, decision: Any) -> None:
        if not self.actions:
            raise JudgeError("There is no decision to make.")
        self.actions[-1]["decisions"] = [*_listed(self.actions[-1].get("decisions")), decision]

    def undo(self) -> None:
        if self.actions and (decisions := _listed(self.actions[-1].get("decisions"))):
            _update(self.actions[-1], decisions=decisions[:-1] or None)
        else:
            del self.actions[-1:]

    # Setting up

    def add(self, player: str, zone: str, name: str) -> None:
        seat, entry = self._seat(player), {"card": self._full_name(name)}
        self._pin_ids()
        if zone == "deck":
            seat[zone] = [entry, *seat.get(zone, [self.unknown(player, zone)])]
        elif zone in ZONES:
            seat[zone] = [*seat.get(zone, ()), entry]

    def remove(self, id: str) -> None:
        card = self._card(id)
        self._pin_ids()
        self._drop_actions_from({card.id, card.name, card.entry["card"]})
        seat = self.seats[card.player]
        seat[card.zone] = [entry for entry in seat[card.zone] if entry is not card.entry]
        for visitor in self.zone(card.player, "play"):
            if self.location_of(visitor) is card:
                del visitor.entry["at"]

    def change_card(self, id: str, form: Form) -> None:
        entry = self._card(id).entry
        states = {state: state in form or None for state in ("exerted", "drying")}
        _update(entry, damage=_number(form, "damage") or None, at=self._handle(form.get("at", "")), **states)
        under = [each for each in _listed(entry.get("under")) if not _is_unknown(each)]
        if beneath := form.get("beneath", "").strip():
            under.append(self._full_name(beneath))
        under += filter(None, [_number(form, "facedown")])
        if under != _listed(entry.get("under")):
            self._pin_ids()
            _update(entry, under=under or None)

    def change_player(self, player: str, form: Form) -> None:
        seat = self._seat(player)
        _update(seat, **{key: _number(form, key) for key in COUNTERS})
        for zone in ("hand", "deck"):
            if (count := _number(form, zone) or 0) != self.unknown(player, zone):
                self._pin_ids()
                seat[zone] = [*(card.entry for card in self.zone(player, zone)), count]

    def change_game(self, form: Form) -> None:
        if form.get("active") != self.start["active"]:
            self.actions.clear()
        _update(self._data, format=form.get("format") or None, active=form.get("active"), turn=_number(form, "turn"))
        _update(self._data, difficulty=(self.format["teams"] and form.get("difficulty")) or None)
        if newcomer := form.get("newcomer", "").strip():
            self.seats.setdefault(newcomer, {})

    def location_of(self, card: Placed) -> Placed | None:
        at = next((each["at"] for each in self.start["players"][card.player]["play"] if each["id"] == card.id), None)
        copies = [each for each in self.zone(card.player, "play") if each.name == at]
        return next((each for each in copies if each.id == card.entry.get("at")), copies[0]) if copies else None

    def _placed(self, player: str, zone: str) -> Iterator[Placed]:
        cards = [each for each in self.start["cards"].items() if (each[1]["owner"], each[1]["zone"]) == (player, zone)]
        entries = [entry for entry in self.seats[player].get(zone, ()) if isinstance(entry, dict)]
        for (id, card), entry in zip(cards, entries, strict=False):
            yield Placed(id, card["card"], player, zone, entry)

    def _full_name(self, typed: str) -> str:
        """Words cut short will do when they leave one card, as they do in the list under the field."""
        try:
            return self._judge.library.card(typed).full_name
        except JudgeError:
            fitting = self._judge.library.cut_short(typed)
            if len(fitting) != 1:
                raise
            return fitting[0]

    def _seat(self, player: str) -> Json:
        if player not in self.seats:
            raise JudgeError("That player isn't at this table.")
        return self.seats[player]

    def _card(self, id: str) -> Placed:
        if id not in self.cards:
            raise JudgeError("That card isn't on this table.")
        return self.cards[id]

    def _handle(self, id: str) -> str | None:
        """A card's name, or where it has a twin, an id that will last."""
        if not id:
            return None
        card = self._card(id)
        if [each.name for each in self.zone(card.player, card.zone)].count(card.name) == 1:
            return card.name
        card.entry["id"] = id
        return id

    def _pin_ids(self) -> None:
        """Counted ids shift when cards come and go. Fix those that the actions use, or else drop the actions."""
        used = set(_words(self.actions))
        for id in used & self.cards.keys():
            self.cards[id].entry["id"] = id
        self._drop_actions_from({word for word in used - self.cards.keys() if _COUNTED_ID.fullmatch(word)})

    def _drop_actions_from(self, handles: Collection[str]) -> None:
        using = (place for place, action in enumerate(self.actions) if not set(_words(action)).isdisjoint(handles))
        del self.actions[next(using, len(self.actions)) :]


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _short(entry: Any) -> Any:
    return entry["card"] if isinstance(entry, dict) and len(entry) == 1 else entry


def _is_unknown(entry: Any) -> bool:
    return entry is None or Field(entry).is_number


def _update(mapping: Json, **values: Any) -> None:
    """None leaves a key out."""
    mapping.update(values)
    for key in (key for key, value in values.items() if value is None):
        del mapping[key]


def _number(form: Form, key: str) -> int | None:
    typed = form.get(key, "").strip()
    return Field(typed, key.replace("_", " ").capitalize()).number(10_000) if typed else None


def _words(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words(each)
