"""The facade that the commands, the web app and other programs call."""

from __future__ import annotations

from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from resolver.payloads import Json, event_log, lookups, tables
from resolver.payloads.values import as_json, resolved
from rules_db.library import Library
from rules_db.progress import Progress

if TYPE_CHECKING:
    from datetime import date

    from grammar.cards.nodes import Ability
    from resolver.desk.advice import Advice
    from resolver.situations.card_texts import CardTexts
    from rules_db.cards import CardRecord

_SHORTEST_CALL = 3  # words

# Each method imports what it needs, so that a quick look-up doesn't wait for the engine to load.


class Judge:
    """Each method returns what its command prints with `--json`, or raises `JudgeError` for input it can't read.

    `home` is the library's folder. The library is built on first use, and `progress` hears about it.
    """

    def __init__(self, home: Path | str | None = None, progress: Progress | None = None) -> None:
        self.library = Library(home, progress)
        self._progress = progress or Progress()
        self._card_texts: CardTexts | None = None

    def resolve(self, situation: dict[str, Any] | str) -> Json:
        """The ruling on a situation, given as data or as YAML or JSON text."""
        from resolver.payloads.ruling import ruling_on

        return ruling_on(self.load(situation) if isinstance(situation, str) else situation, self.library, self._texts)

    def ask(self, question: str) -> Json:
        """The answer to anything typed in plain English."""
        from resolver.questions import require_a_question

        require_a_question(question)
        text = question.strip().encode(errors="replace").decode()
        look_up = cache(self._look_up)
        # A name, a number or a whole table needn't wait for the reader of calls to load.
        if len(text.split()) < _SHORTEST_CALL or (tables.may_be_whole(text) and tables.is_settled(text, look_up(text))):
            return look_up(text)
        from resolver.calls.hearing import hear
        from resolver.payloads import ask

        return ask.answer(self.library, text, hear(text, self.library, self._texts), look_up, self.resolve)

    def _look_up(self, question: str) -> Json:
        from resolver.questions.facade import Facade
        from resolver.questions.router import route

        facade = Facade(
            library=self.library,
            answer=partial(lookups.answer, self.library),
            passage=lookups.passage,
            card=self.card,
            rule=self.rule,
            define=self.define,
            describe=self.describe,
            interact=self.interact,
            desk=self.desk.answer,
        )
        return lookups.NO_VERDICT | route(facade, question)

    def describe(self, text: str) -> Json:
        """The ruling on a situation described in plain English."""
        from resolver.english import rule_on

        return rule_on(text, self.library, self.resolve)

    def interact(self, first: str, second: str) -> Json:
        """How two cards interact."""
        from resolver.interactions import interact
        from resolver.payloads.interaction import interaction

        return interaction(interact(first, second, self.library, self._texts))

    def board(self, situation: dict[str, Any]) -> Json:
        """One line of play: its state, and the decision that is open or else the actions that can come next.

        A `question` is ignored: it is about the actions as they stood when it was asked.
        """
        from resolver.engine.stops import Incomplete
        from resolver.payloads import board, ruling
        from resolver.rulings.board import play_out
        from resolver.situations import reading
        from resolver.situations.card_texts import NotUnderstood
        from resolver.situations.fields import keyed

        if isinstance(situation, dict):
            situation = {key: value for key, value in situation.items() if keyed(key) != "question"}
        try:
            return board.board(play_out(reading.read(situation, self.library, self._texts)))
        except (NotUnderstood, Incomplete) as gap:
            return ruling.incomplete(gap)

    def new_game(
        self,
        decks: dict[str, str | None],
        format: str = "constructed",
        seed: int = 0,
        altered: dict[str, list[int]] | None = None,
    ) -> Json:
        """The opening hands and first situation of a game, from each player's deck list, in turn order.

        A deck of None is of unknown cards. `altered` has the places, from 0, of the cards that a player puts back.
        """
        from resolver.desk.decks.deck_list import read_deck
        from resolver.payloads import new_game as payload
        from resolver.situations.new_game import new_game

        lists = {name: None if text is None else read_deck(text, self.library).copies() for name, text in decks.items()}
        return payload.new_game(new_game(lists, format, seed, altered or {}))

    def parse(self, text: str) -> Json:
        """The structure of one ability's text."""
        from resolver.lookups.card_language import parse
        from resolver.payloads import card_language

        return card_language.parsed(parse(self._texts, text))

    def reading(self, name: str) -> Json:
        """How each ability of a card was read."""
        from resolver.lookups.card_language import reading
        from resolver.payloads import card_language

        return card_language.reading(reading(self._texts, self.library.card(name)))

    def coverage(self, set_code: str | None = None) -> Json:
        """How much of the card pool, or of one set, is understood. The first call parses all of it."""
        from resolver.lookups.card_language import cards_of_set, coverage

        cards = cards_of_set(self.library, set_code)
        return {"status": "resolved"} | as_json(coverage(self._texts, cards, self._progress))

    @cached_property
    def desk(self) -> Desk:
        """Formats, deck checks, corrective actions and event logs."""
        return Desk(self)

    def sync(self, origin: Path | str | None = None) -> Json:
        """Refresh the library from the live sources, or add what a file or folder holds."""
        from resolver.lookups.sync import sync

        return lookups.sync(self.library, sync(self.library, Path(origin) if origin else None))

    def card(self, name: str) -> Json:
        """A card's governing text, errata, rulings, legality and printings."""
        from resolver.lookups.cards import card

        return lookups.card(self.library, card(self.library, name))

    def rule(self, number: str, version: str | None = None) -> Json:
        """A rule with its examples and subrules: "8.8.3", or a policy section such as "TR 3.7" or "PCG 2.1"."""
        from resolver.lookups.rules import rule

        return lookups.rule(self.library, rule(self.library, number, version))

    def rule_changes(self, old: str, new: str) -> Json:
        """The rules that were reworded, added, removed or renumbered between two versions of the CR."""
        from resolver.lookups.rule_changes import rule_changes

        return resolved("changes", as_json(rule_changes(self.library, old, new)))

    def define(self, term: str) -> Json:
        """A glossary term or a keyword."""
        from resolver.lookups.terms import define

        return lookups.definition(self.library, define(self.library, term))

    def search(self, words: str, limit: int = 10) -> Json:
        """The rules, terms, policy sections, rulings and cards that best match some words."""
        from resolver.lookups.search import search

        return lookups.search(self.library, search(self.library, words, limit))

    @staticmethod
    def load(text: str) -> Any:
        """YAML or JSON text as data, read as `resolve` reads it and within the same limits."""
        from resolver.situations.fields import load

        return load(text)

    @staticmethod
    def respell(situation: dict[str, Any]) -> Json:
        """The situation in one spelling, to edit: plain keys, each zone a list, each action and card a mapping."""
        from resolver.situations.respelling import respelt

        return respelt(situation)

    @staticmethod
    def limits() -> dict[str, int]:
        """The most characters that a question can have (`ask`), and each text field of an event's log."""
        from resolver.desk.log.entries import LONGEST
        from resolver.questions import LONGEST_QUESTION

        return {"ask": LONGEST_QUESTION} | LONGEST

    @staticmethod
    def choices() -> Json:
        """What a form can offer: the documents by id, difficulties, corrective actions and an entry's details."""
        from resolver.desk.corrections.infractions import ACTIONS
        from resolver.desk.log.entries import DETAILS
        from rules_db.formats import DIFFICULTIES
        from rules_db.passages import DOCUMENT_NAMES

        return {
            "documents": dict(DOCUMENT_NAMES),
            "difficulties": list(DIFFICULTIES),
            "corrective_actions": list(ACTIONS),
            "details": list(DETAILS),
        }

    def abilities(self, card: CardRecord) -> list[tuple[str | None, Ability]]:
        """Private to the product: each ability's story name and tree."""
        return [(ability.name, ability.tree) for ability in self._texts.printed(card).abilities]

    @property
    def _texts(self) -> CardTexts:
        if not self._card_texts or self._card_texts.edition is not self.library.file:
            from resolver.situations.card_texts import CardTexts

            self._card_texts = CardTexts(self.library)
        return self._card_texts


class Desk:
    """Reached as `judge.desk`. Each method returns what its command prints with `--json`, or raises `JudgeError`.

    `on` is a date or YYYY-MM-DD, and today by default.
    """

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._library = judge.library

    def formats(self) -> Json:
        """Every format in outline."""
        from resolver.desk.formats import outlines
        from resolver.payloads import desk

        return desk.formats(outlines())

    def format(self, name: str, on: date | str | None = None) -> Json:
        """One format's rules, with their sources."""
        from resolver.desk.formats import day, format_page
        from rules_db.formats import format_named

        return self._shown(format_page(self._library, format_named(name), day(on)))

    def legality(self, on: date | str | None = None) -> Json:
        """Banned cards and rotation."""
        from resolver.desk.formats import day, legality_page

        return self._shown(legality_page(self._library, day(on)))

    def read_deck(self, text: str | bytes) -> Json:
        """A deck list's cards with their counts, and the lines that weren't read, with suggestions."""
        from resolver.desk.decks.deck_list import read_deck
        from resolver.payloads import desk

        return desk.deck_list(read_deck(text, self._library))

    def check_deck(self, text: str | bytes, format: str, on: date | str | None = None) -> Json:
        """Whether a deck list is legal in a format, and the list sorted by type and cost."""
        from resolver.desk.decks.check import check_deck
        from resolver.desk.decks.deck_list import read_deck
        from resolver.desk.formats import day
        from rules_db.formats import format_named

        rules, when = format_named(format), day(on)
        checked = check_deck(read_deck(text, self._library), rules, when, self._judge.abilities)
        return {"kind": "deck"} | as_json(checked)

    def infractions(self) -> Json:
        """All the infractions of the Play Correction Guidelines."""
        from resolver.desk.corrections.infractions import infractions

        return resolved("infractions", {"infractions": [as_json(each.outline()) for each in infractions().values()]})

    def correction(self, what: str, minutes_late: float | None = None) -> Json:
        """The corrective action and remedy, from an infraction's name or section or from what happened."""
        from resolver.desk.corrections.calls import correction_for

        return self._shown(correction_for(self._library, self._judge.abilities, what, minutes_late))

    def missed_trigger(
        self, card: str, ability: str | None = None, turns_ago: int | None = None, own_turn: bool = True
    ) -> Json:
        """The remedy for each of a card's triggers. `own_turn`: whether it was missed in its own player's turn."""
        from resolver.desk.corrections.missed_trigger import missed_trigger

        record = self._library.card(card)
        return self._shown(missed_trigger(record, self._judge.abilities, ability, turns_ago, own_turn))

    def rounds(self, players: int) -> Json:
        """The Swiss rounds and top cut for a number of players."""
        from resolver.desk.rounds import rounds

        return self._shown(rounds(players))

    def swiss(self) -> Json:
        """The table behind `rounds`: each row holds from its number of players up."""
        from resolver.desk.rounds import SWISS

        return resolved("swiss", {"rows": list(map(as_json, SWISS))})

    def time_extension(self, minutes: float, reason: str = "pause") -> Json:
        """The extra time for minutes lost to a `pause`, a `deck-check` or `tardiness`."""
        from resolver.desk.rounds import time_extension

        return self._shown(time_extension(minutes, reason))

    @cached_property
    def events(self) -> Events:
        """The event logs, kept in a file of their own beside the library."""
        return Events(self._judge, self._library.home)

    def answer(self, question: str) -> Json | None:
        """Private to the product: the answer for `ask`, if the question is one for the desk."""
        from resolver.desk.questions import advice_on

        advice = advice_on(self._library, self._judge.abilities, question)
        return self._shown(advice) if advice else None

    def _shown(self, advice: Advice) -> Json:
        from resolver.payloads import desk

        return desk.advice(self._library, advice)


class Events:
    """Reached as `judge.desk.events`. Safe across threads and processes; what a method returns is on the disk.

    `details` are round, table, player, judge and note. `once` is any text: a call repeated with the same `once` and
    the same contents returns the first call's result and adds nothing.
    """

    def __init__(self, judge: Judge, folder: Path) -> None:
        from resolver.desk.log.events import EventLogs

        self._logs = EventLogs(folder, judge.library, lambda question: event_log.ruling_text(judge.ask(question)))

    def open(self, name: str, level: str = "competitive", once: str | None = None) -> Json:
        """A new event, with its key. Whoever repeats `once` gets the key too, so here it must be unguessable."""
        return resolved("event", as_json(self._logs.open(name, level, once)))

    def all(self) -> Json:
        """Every event with its key, for whoever has the file. The web app never offers this."""
        return resolved("events", {"events": list(map(as_json, self._logs.all()))})

    def event(self, key: str) -> Json:
        """An event's name and level, without its entries."""
        return resolved("event", as_json(self._logs.event(key)))

    def log(self, key: str, search: str = "") -> Json:
        """The entries that match, oldest first, and who is one Warning from a Game Loss. The key is left out."""
        return event_log.log(self._logs.log(key, search))

    def entry(self, key: str, number: int) -> Json:
        """One entry, with its history."""
        return event_log.saved(self._logs.entry(key, number))

    def save_ruling(
        self,
        key: str,
        question: str,
        ruling: str | None = None,
        rules_version: str | None = None,
        once: str | None = None,
        **details: object,
    ) -> Json:
        """Keeps a ruling's text and CR version for good. With no `ruling`, the question is asked now."""
        return event_log.saved(self._logs.save_ruling(key, question, ruling, rules_version, once, details))

    def save_correction(
        self,
        key: str,
        infraction: str,
        action: str | None = None,
        minutes_late: float | None = None,
        once: str | None = None,
        **details: object,
    ) -> Json:
        """`action` defaults to the guidelines' for the event's level. A Warning too many is saved as a Game Loss."""
        return event_log.saved(self._logs.save_correction(key, infraction, action, minutes_late, once, details))

    def amend(
        self,
        key: str,
        number: int,
        infraction: str | None = None,
        action: str | None = None,
        withdrawn: bool | None = None,
        revision: int | None = None,
        **details: object,
    ) -> Json:
        """Changes what is given and keeps what it was. With `revision`, refuses if someone has amended it since."""
        return event_log.saved(self._logs.amend(key, number, infraction, action, withdrawn, revision, details))

    def csv(self, key: str) -> str:
        """The log, one row an entry."""
        return self._logs.csv(key)

    def delete(self, key: str) -> Json:
        """Removes an event and its entries, and overwrites them in the file."""
        return resolved("deleted", {"name": self._logs.delete(key).name})
