"""Reads a situation and checks it. Every fault gets one message, with its place."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import count, islice
from typing import Any

from grammar.cards import nodes as n
from resolver.engine.cards import Player, Printed
from resolver.engine.trace import Assumed, step
from resolver.engine.variants import Variant
from resolver.situations import own_cards, question, variants
from resolver.situations.acting import spare_id
from resolver.situations.card_texts import CardTexts
from resolver.situations.fields import Field, keyed, suggestion
from resolver.situations.labels import give_labels
from resolver.situations.model import ACTION_VERBS, UNKNOWN, ZONES, Action, Entry, Seat, Settled, Situation, unknown_ids
from rules_db.errors import AmbiguousCard, JudgeError, UnknownCard, quoted
from rules_db.library import Library
from rules_db.names import key

MAX_PLAYERS = 8
MAX_CARDS_IN_ZONE = 300
MAX_ACTIONS = 1000
MAX_OWN_CARDS = 30
_DEFAULT_DECK = 40
_EXERTED_INK = Entry(None, exerted=True)
_KEYS = ("format", "difficulty", "active", "turn", "seed", "cards", "players", "actions", "question")
_NUMBERS = ("lore", "ink", "exerted_ink", "ink_drops")
_STATE_KEYS = {"play": ("damage", "exerted", "drying", "at", "under"), "under": ("facedown",)}
_EXTRAS = {
    "play": ("shift_onto", "sung_by", "via"),
    "quest": (),
    "challenge": ("target",),
    "activate": ("ability",),
    "boost": (),
    "move": ("to",),
    "ink": (),
    "end_turn": (),
}
_ANY_ACTION = ("choose", "decisions", "drops", "by")
_ACTION_KEYS = dict.fromkeys((*_EXTRAS, *(key for extras in _EXTRAS.values() for key in extras), *_ANY_ACTION))
_DECISIONS = ("may", "pick", "mode", "amount", "name", "resolve")
_key = lru_cache(4000)(key)


def read(data: Any, library: Library, texts: CardTexts) -> Situation:
    return _Reader(library, texts).situation(Field(data))


class _Reader:
    def __init__(self, library: Library, texts: CardTexts) -> None:
        self.library, self.texts = library, texts
        self.own: dict[str, Printed] = {}
        self.seats: list[Seat] = []
        self.unlisted: dict[tuple[str, str], Printed] = {}
        self.known: dict[str, Printed] = {}
        # The location of each character, as it was typed.
        self.at: dict[Entry, str] = {}
        # Ids and players' names, in lower case.
        self.handles: dict[str, str] = {}
        # The ids and names of each player's cards.
        self.held: dict[Seat, set[str | None]] = {}
        self.numbers = count(1)

    def situation(self, field: Field) -> Situation:
        given = field.mapping(_KEYS)
        cards = {}
        for item in given["cards"].items(MAX_OWN_CARDS) if "cards" in given else ():
            record = own_cards.read(item, self.library)
            printed = self.own[key(record.full_name)] = self.texts.printed(record)
            cards[printed] = frozenset(keyed(name) for name, _ in item.pairs())
        players = given["players"].pairs() if "players" in given else []
        if not 2 <= len(players) <= MAX_PLAYERS:
            given.get("players", field).fail(f"it needs `players`: from 2 to {MAX_PLAYERS} of them, in turn order.")
        self.seats = [self._seat(name, player) for name, player in players]
        for seat in self.seats:
            self._give_ids(seat, seat.known)
        active = self._player(given["active"]) if "active" in given else self.seats[0]
        variant, assumed = variants.read(given, [seat.name for seat in self.seats])
        actions = self._actions(given["actions"], active, variant) if "actions" in given else []
        opener = actions[0].card if actions and not variant.quest else None
        if opener and "active" not in given and opener not in self.held[active]:
            assumed.append(step(Assumed.ACTIVE, player=Player(active.name)))
        give_labels(self.seats, actions)
        turn = given["turn"].number(10_000, least=1) if "turn" in given else None
        seed = given["seed"].number(10**18) if "seed" in given else None
        format = given["format"].text() if "format" in given else None
        difficulty = given["difficulty"].text() if "difficulty" in given else None
        asked = self._question(given["question"], len(actions)) if "question" in given else None
        return Situation(
            self.seats, active.name, actions, variant, turn, seed, assumed, self.unlisted,
            format, difficulty, cards, frozenset(given), asked,
        )  # fmt: skip

    def _question(self, field: Field, actions: int) -> question.Question:
        return question.read(field, self._present, lambda name: self._player(name).name, actions)

    # Cards and players

    def _seat(self, name: str, field: Field) -> Seat:
        given = field.mapping(_NUMBERS + ZONES)
        name = field.holding(name.lower() if name.lower() in ("me", "opp") else name).text(40)
        self._claim(name, field)
        numbers = {k: given[k].number(MAX_CARDS_IN_ZONE) if k in given else 0 for k in _NUMBERS}
        zones = {zone: self._zone(given[zone], zone) if zone in given else [] for zone in ZONES}
        zones["deck"] += [UNKNOWN] * (0 if "deck" in given else _DEFAULT_DECK)
        zones["inkwell"] = [UNKNOWN] * numbers["ink"] + [_EXERTED_INK] * numbers["exerted_ink"]
        for entry in zones["play"]:
            entry.location = self._location(self.at[entry], zones["play"], given["play"]) if entry in self.at else None
        return Seat(name, frozenset(given), numbers["lore"], numbers["ink_drops"], zones)

    def _claim(self, handle: str, field: Field) -> None:
        if handle.lower() in self.handles:
            field.fail(f"{quoted(handle)} already names another card or player.")
        self.handles[handle.lower()] = handle

    def _zone(self, field: Field, zone: str) -> list[Entry]:
        entries: list[Entry] = []
        for item in field.items(MAX_CARDS_IN_ZONE):
            if item.is_number or (item.value is None and zone != "play"):
                unknown = 1 if item.value is None else item.number(MAX_CARDS_IN_ZONE)
                if unknown and zone == "play":
                    item.fail("a card in play must be named.")
                entries += [Entry(None, facedown=True) if zone == "under" else UNKNOWN] * unknown
            else:
                entries.append(self._entry(item, zone))
        if len(entries) > MAX_CARDS_IN_ZONE:
            field.fail(f"too many cards: the limit is {MAX_CARDS_IN_ZONE}.")
        return entries

    def _entry(self, field: Field, zone: str) -> Entry:
        is_plain = not isinstance(field.value, dict)
        given = {"card": field} if is_plain else field.mapping(("card", "id", *_STATE_KEYS.get(zone, ())))
        if "card" not in given:
            field.fail("which card? It needs `card`.")
        entry = Entry(self._printed(given["card"]), stated=frozenset(given))
        if "id" in given:
            entry.id, entry.singled_out = given["id"].text(40), True
            self._claim(entry.id, given["id"])
        if len(given) == 1 and entry.printed and entry.printed.type != "action":
            return entry
        entry.exerted, entry.drying, entry.facedown = (
            k in given and given[k].flag() for k in ("exerted", "drying", "facedown")
        )
        entry.damage = given["damage"].number(999) if "damage" in given else 0
        if "at" in given:
            self.at[entry] = given["at"].text()
        entry.under = self._zone(given["under"], "under") if "under" in given else []
        if zone == "play":
            _check_state(entry, field)
        return entry

    def _printed(self, field: Field) -> Printed:
        name = field.text()
        printed = self.known.get(name) or (self.own and self.own.get(key(name)))
        if not printed:
            printed = self.known[name] = self._from_the_library(name, field)
        return printed

    def _from_the_library(self, name: str, field: Field) -> Printed:
        try:
            erratum = self.own and self.own.get(key(self.library.card(name, exact=True).full_name))
            return erratum or self.texts.named(name)
        except (UnknownCard, AmbiguousCard) as error:
            error.message = f"{field.place}: {error.message}"
            raise

    def _location(self, name: str, in_play: list[Entry], field: Field) -> Entry:
        typed = key(name)
        fits = [e for e in in_play if e.printed and e.printed.type == "location"]
        fits = [e for e in fits if e.printed and typed in map(key, (e.id, e.printed.full_name, *e.printed.names))]
        if not fits or len({e.printed for e in fits}) > 1:
            field.fail(f"{quoted(name)} isn't the name or id of one location in this player's play.")
        return fits[0]

    def _give_ids(self, seat: Seat, entries: list[Entry]) -> None:
        held = self.held.setdefault(seat, set())
        for entry in entries:
            while not entry.id:
                id = f"c{next(self.numbers)}"
                if id not in self.handles:
                    entry.id = self.handles[id] = id
            held |= {entry.id, entry.printed.full_name if entry.printed else None}

    def _player(self, field: Field) -> Seat:
        typed = field.text().lower()
        seats = {seat.name.lower(): seat for seat in self.seats}
        if typed not in seats:
            field.fail(f"no player is called {quoted(typed)}. {suggestion(typed, [seat.name for seat in self.seats])}")
        return seats[typed]

    def _reference(self, field: Field) -> str:
        """A card or a player, as its id, its full name or the player's name."""
        typed = field.text()
        if handle := self.handles.get(typed.lower()):
            return handle
        if known := self.known.get(typed):
            return known.full_name
        if typed.lower() in self._unknown_ids(typed):
            return self.handles.setdefault(typed.lower(), typed.lower())
        here, folded = {*self.known.values(), *self.own.values()}, _key(typed)
        for names in (lambda card: [card.full_name], lambda card: card.names):
            if len(fits := {card.full_name for card in here if folded in map(_key, names(card))}) == 1:
                return fits.pop()
        return self._printed(field).full_name

    def _unknown_ids(self, typed: str) -> Iterable[str]:
        unknown = sum(not e.printed for seat in self.seats for e in seat.entries) if typed[1:].isdigit() else 0
        return islice(unknown_ids(self.seats), unknown)

    # Actions

    def _actions(self, field: Field, active: Seat, variant: Variant) -> list[Action]:
        sides = [[seat] for seat in self.seats]
        if variant.quest:
            villain = [seat for seat in self.seats if seat.name == variant.quest.villain]
            sides = [villain, [seat for seat in self.seats if seat not in villain]]
        actions: list[Action] = []
        turn = [active in side for side in sides].index(True)
        for item in field.items(MAX_ACTIONS):
            if item.value is not None:
                spare = spare_id(len(actions))
                self.handles.setdefault(spare, spare)
                actions.append(self._action(item, sides[turn]))
                turn = (turn + (actions[-1].verb is n.Verb.END_TURN)) % len(sides)
        return actions

    def _action(self, field: Field, side: list[Seat]) -> Action:
        if isinstance(field.value, str):
            field = field.holding({field.value: True})
        given = field.mapping(_ACTION_KEYS)
        if len(verbs := [verb for verb in _EXTRAS if verb in given]) != 1:
            field.fail(f"an action needs exactly one of: {', '.join(_EXTRAS)}.")
        verb, action = verbs[0], Action(ACTION_VERBS[verbs[0]])
        for extra in given:
            if extra != verb and extra not in _EXTRAS[verb] and extra not in _ANY_ACTION:
                field.fail(f"`{extra}` doesn't go with `{verb}`.")
        if "by" in given:
            if (seat := self._player(given["by"])) not in side:
                given["by"].fail(f"it isn't {seat.name}'s turn.")
            side, action.by = [seat], seat.name
        if verb != "end_turn":
            action.card = self._actor(given[verb], side, from_hand=verb in ("play", "ink"))
        elif given["end_turn"].value is not None and not given["end_turn"].flag():
            field.fail("`end_turn` can only be true.")
        if verb in ("challenge", "move"):
            [needed] = _EXTRAS[verb]
            if needed not in given:
                field.fail(f"`{verb}` needs `{needed}`.")
            action.other = self._present(given[needed])
        action.shift_onto = self._all_present(given["shift_onto"]) if "shift_onto" in given else ()
        action.sung_by = self._all_present(given["sung_by"]) if "sung_by" in given else ()
        action.choose = self._all_present(given["choose"]) if "choose" in given else ()
        action.via = given["via"].text() if "via" in given else None
        action.ability = given["ability"].text() if "ability" in given else None
        action.drops = given["drops"].number(MAX_CARDS_IN_ZONE) if "drops" in given else 0
        action.decisions = tuple(map(self._settled, given["decisions"].items(1000))) if "decisions" in given else ()
        return action

    def _actor(self, field: Field, side: list[Seat], from_hand: bool) -> str:
        name = self._reference(field)
        if from_hand and not self._is_listed(name, side):
            if side[1:]:
                field.fail(f"whose card is {name}? List it in a hand, or say `by`.")
            seat = side[0]
            printed = self.unlisted[seat.name, name] = self._printed(field.holding(name))
            seat.zones["hand"].append(Entry(printed))
            self._give_ids(seat, seat.zones["hand"][-1:])
        return self._present(field)

    def _present(self, field: Field) -> str:
        name = self._reference(field)
        if not self._is_listed(name, self.seats):
            field.fail(f"{name} isn't in any zone of the situation.")
        return name

    def _all_present(self, field: Field) -> tuple[str, ...]:
        return tuple(map(self._present, field.items(MAX_CARDS_IN_ZONE)))

    def _is_listed(self, name: str, seats: list[Seat]) -> bool:
        return name.lower() in self.handles or any(name in self.held[seat] for seat in seats)

    def _settled(self, field: Field) -> Settled:
        given = field.mapping(("for", *_DECISIONS, "ability", "chance", "order", "copy", "nth"))
        if "for" not in given or len(kinds := [kind for kind in _DECISIONS if kind in given]) != 1:
            field.fail(f"a decision needs `for` and exactly one of: {', '.join(_DECISIONS)}.")
        nature = next((k for k in ("chance", "order", "copy") if k in given and given[k].flag()), None)
        ability = given["ability"].text() if "ability" in given else None
        nth = given["nth"].number(1000, least=1) if "nth" in given else 1
        return Settled(
            self._present(given["for"]), kinds[0], self._answer(kinds[0], given[kinds[0]]), ability, nature, nth
        )

    def _answer(self, kind: str, field: Field) -> Any:
        match kind:
            case "may":
                return field.flag()
            case "pick":
                return tuple(item.value and self._present(item) for item in field.items(MAX_CARDS_IN_ZONE))
            case "mode" | "amount":
                return field.number(999)
            case "resolve" if keyed(field.text()) != "next":
                field.fail("expected `next`.")
            case "name":
                with suppress(JudgeError):
                    return self.library.card(field.text(), exact=True).name
        return field.text()


def _check_state(entry: Entry, field: Field) -> None:
    assert entry.printed is not None
    name, kind = entry.printed.full_name, entry.printed.type
    if kind == "action":
        field.fail(f"{name} is an action, and actions don't stay in play.")
    if kind == "item" and entry.damage:
        field.fail(f"{name} is an item, and items can't have damage.")
    if kind == "location" and entry.exerted:
        field.fail(f"{name} is a location, and locations are never exerted.")
    if kind != "character" and "at" in entry.stated:
        field.fail(f"{name} isn't a character, so it can't be at a location.")
