"""The desk's part of the facade."""

from __future__ import annotations

import re
from functools import cached_property
from typing import TYPE_CHECKING

from resolver.desk import calls, format_questions, formats, infractions, rounds
from resolver.desk.answers import day
from rules_db.errors import NotFound, quoted
from rules_db.formats import format_named
from rules_db.names import fold

if TYPE_CHECKING:
    from datetime import date

    from resolver.desk.events import Events
    from resolver.judge import Judge
    from resolver.lookups.library import Answer


class Desk:
    """Reached as `judge.desk`. Each method returns what its command prints with `--json`, or raises `JudgeError`.

    `on` is a date or YYYY-MM-DD, and today by default.
    """

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._library = judge.library

    def formats(self) -> Answer:
        """Every format in outline."""
        return formats.all_formats()

    def format(self, name: str, on: date | str | None = None) -> Answer:
        """One format's rules, with their sources."""
        return formats.format_page(self._library, format_named(name), day(on))

    def legality(self, on: date | str | None = None) -> Answer:
        """Banned cards and rotation."""
        return formats.legality_page(self._library, day(on))

    def read_deck(self, text: str | bytes) -> Answer:
        """A deck list's cards with their counts, and the lines that weren't read, with suggestions."""
        from resolver.desk.deck_list import read_deck

        deck = read_deck(text, self._library)
        return {
            "status": "incomplete" if deck.unread else "resolved",
            "size": deck.size,
            "cards": [{"card": card.full_name, "count": count} for card, count in deck.cards.items()],
            "unread": [line._asdict() for line in deck.unread],
            "skipped": deck.skipped,
            "notes": deck.notes,
        }

    def check_deck(self, text: str | bytes, format: str, on: date | str | None = None) -> Answer:
        """Whether a deck list is legal in a format, and the list sorted by type and cost."""
        from resolver.desk.deck_check import check_deck
        from resolver.desk.deck_list import read_deck

        rules, when = format_named(format), day(on)
        return check_deck(read_deck(text, self._library), rules, when, self._judge.abilities)

    def infractions(self) -> Answer:
        """All the infractions of the Play Correction Guidelines."""
        outlines = [each.outline() for each in infractions.infractions().values()]
        return {"kind": "infractions", "status": "resolved", "infractions": outlines}

    def correction(self, what: str, minutes_late: float | None = None) -> Answer:
        """The corrective action and remedy, from an infraction's name or section or from what happened."""
        named = infractions.infraction_named(what)
        sections = [named.section] if named else self._infractions_in(what, known_error=True)
        if not sections:
            raise NotFound(
                f"No infraction was recognised in {quoted(what)}. Say what the player did, or pick one by name."
            )
        return self._correction(sections, what, minutes_late)

    def missed_trigger(
        self, card: str, ability: str | None = None, turns_ago: int | None = None, own_turn: bool = True
    ) -> Answer:
        """The remedy for each of a card's triggers. `own_turn`: whether it was missed in its own player's turn."""
        from resolver.desk.missed_trigger import walk_through
        from resolver.situations.card_texts import NotUnderstood

        record = self._library.card(card)
        found = infractions.correction(self._library, infractions.infractions()["2.1"]) | {"cards": [record.full_name]}
        try:
            triggers = walk_through(record, self._judge.abilities(record), ability, turns_ago, own_turn)
        except NotUnderstood as error:
            return found | {"status": "incomplete", "answer": f"{error.message} {found['answer']}", "triggers": []}
        if not triggers:
            text = f"{record.full_name} has no triggered ability. Missing its mandatory text is a General Rule Error."
            general = self.correction("2.4")
            return general | {"answer": text, "points": [text], "cards": [record.full_name], "triggers": []}
        said = [
            f"{each['ability'] or each['text']}: {each['remedy']} Corrective action: {each['action']}"
            for each in triggers
        ]
        return found | {
            "answer": " ".join([f"Missed Trigger (PCG 2.1), {record.full_name}.", *said]),
            "points": said,
            "triggers": triggers,
        }

    def rounds(self, players: int) -> Answer:
        """The Swiss rounds and top cut for a number of players."""
        return rounds.rounds(self._library, players)

    def time_extension(self, minutes: float, reason: str = "pause") -> Answer:
        """The extra time for minutes lost to a `pause`, a `deck-check` or `tardiness`."""
        return rounds.time_extension(self._library, minutes, reason)

    @cached_property
    def events(self) -> Events:
        """The event logs, kept in a file of their own beside the library."""
        from resolver.desk.events import Events

        return Events(self._judge, self._library.home)

    def format_answer(self, question: str) -> Answer | None:
        """Private to the product: the answer for `ask`, if the question is about a format, a ban or rotation."""
        found = format_questions.format_answer(self._library, question)
        return None if found and self._infractions_in(question, known_error=False) else found

    def correction_answer(self, question: str) -> Answer | None:
        """Private to the product: the answer for `ask`, if it is about an infraction, rounds or extra time."""
        words, minutes = fold(question[:2000]), calls.minutes_in(question[:2000])
        players = re.search(r"\b([1-9][0-9]{0,4}) ?(players?|people|person|entrants)\b", words)
        if players and re.search(r"\b(swiss|top cut|cut to|(many|of) rounds)\b", words):
            return self.rounds(int(players[1]))
        sections = self._infractions_in(question, known_error=False)
        if minutes is not None and not sections and re.search(r"\b(extension|extend|(extra|more|much) time)\b", words):
            reason = "deck-check" if "deck check" in words else "tardiness" if "late" in words.split() else "pause"
            return self.time_extension(minutes, reason)
        if calls.asks_about_repeats(question):
            repeats = infractions.repeated_warnings(self._library)
            if not sections:
                return repeats
            found = self._correction(sections, question)
            points = [*found["points"], repeats["answer"]]
            return found | {"answer": f"{found['answer']} {repeats['answer']}", "points": points}
        return self._correction(sections, question) if sections else None

    def _infractions_in(self, text: str, known_error: bool) -> list[str]:
        """The words of a card's name say nothing of a player's conduct, so a match is tried again without them."""
        if not calls.infractions_in(text, known_error=known_error):
            return []
        from resolver.english import find_mentions

        for mention in reversed(find_mentions(text, self._library)):
            if len(mention.cards) == 1 and (mention.whole or mention.text[0].isupper()):
                text = f"{text[: mention.start]}it{text[mention.end :]}"
        return calls.infractions_in(text, known_error=known_error)

    def _correction(self, sections: list[str], description: str, minutes_late: float | None = None) -> Answer:
        best, *others = (infractions.infractions()[section] for section in sections)
        late = calls.minutes_in(description[:2000]) if minutes_late is None else minutes_late
        found = infractions.correction(self._library, best, late)
        if best.section == "2.1":
            from resolver.english import find_mentions

            named = [each.cards[0] for each in find_mentions(description, self._library) if not each.cards[1:]]
            walked = self.missed_trigger(named[0].full_name) if len(set(named)) == 1 else {}
            found = walked if walked.get("triggers") else found
        return found | {"others": [each.outline() for each in others[:2]]}
