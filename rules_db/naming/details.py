"""The words beside a name that tell its versions apart: "blue 7 cost", "snowfield", "the toymaker"."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules_db.naming.index import Index, Part, Profile
from rules_db.naming.runs import Run, runs_from
from rules_db.naming.usage import Usage
from rules_db.naming.words import Gap, Likeness, Word

_LONGEST = 7  # words in one detail
_MOST_DETAILS = 4  # on one side
_POINTING = frozenset({"the", "a", "an", "that", "this"})
_HAVING = frozenset({"has", "gains", "gain", "gained", "gets", "give", "gives", "gave", "no", "without", "loses"})
_STAND_INS = frozenset({"one", "version", "card"})
_KINDS = frozenset({"song", "item", "location", "action", "character"})


class Detail(NamedTuple):
    first: int
    stop: int
    trait: str = ""
    version: Run | None = None


class Details:
    """In a text that is a name `alone`, every word is there to name the card. In a sentence, most are not."""

    def __init__(self, words: Sequence[Word], index: Index, alone: bool) -> None:
        self.words, self.index, self.alone = words, index, alone
        self._runs: dict[tuple[int, str], list[Run]] = {}
        self._traits = [list(self._traits_from(at)) for at in range(len(words))]
        self._trait_ends = {detail.stop - 1 for details in self._traits for detail in details}

    def before(self, first: int, card: Profile, room: int = _MOST_DETAILS) -> Iterator[tuple[Detail, ...]]:
        """Each row of details, the empty one too, that fits the card and ends where its name starts."""
        yield ()
        if not room or not first or (self.words[first].gap and not self.alone):
            return
        if not self._may_end_a_detail(first - 1, card):
            return
        for start in range(max(first - _LONGEST, 0), first):
            for detail in self._from(start, card):
                if detail.stop == first and self._holds_before(detail):
                    yield from ((*row, detail) for row in self.before(start, card, room - 1))

    def after(self, stop: int, card: Profile, room: int = _MOST_DETAILS) -> Iterator[tuple[Detail, ...]]:
        yield ()
        if not room or stop == len(self.words):
            return
        # What follows an action's name with no comma is what it is aimed at: "Zap the old one".
        is_an_object = card.type == "action" and not self.words[stop].gap
        if self.words[stop].text == "the" and self.words[stop].gap is not Gap.STOP and not (self.alone or is_an_object):
            yield from self._aside(stop + 1, card, is_set_off=bool(self.words[stop].gap))
        linked = self.words[stop].text in ("the", "from", *(("with", "in", "of", "that") if self.alone else ()))
        for start in range(stop, min(stop + 1 + linked, len(self.words))):
            for detail in self._from(start, card):
                if self._holds_after(detail, stop, opening=room == _MOST_DETAILS):
                    yield from ((detail, *row) for row in self.after(detail.stop, card, room - 1))
        if self.words[stop].text == "card" and not self.words[stop].gap and room < _MOST_DETAILS:
            yield (Detail(stop, stop + 1),)

    def _aside(
        self, first: int, card: Profile, is_set_off: bool, row: tuple[Detail, ...] = ()
    ) -> Iterator[tuple[Detail, ...]]:
        """Words that only say which version: "Pip, the blue one, quests"."""
        if self._is_closed(first):
            if row and is_set_off and not any(self._is_a_name(each.version) for each in row if each.version):
                yield row
        elif row and self.words[first].text in _STAND_INS:
            has_a_version = any(each.version for each in row)
            if self._is_closed(first + 1) or (has_a_version and self.words[first + 1].usage is Usage.SMALL):
                yield (*row, Detail(first, first + 1))
        elif len(row) < _MOST_DETAILS:
            for detail in self._from(first, card):
                if not detail.version or detail.version.likeness is Likeness.SAME:
                    yield from self._aside(detail.stop, card, is_set_off, (*row, detail))

    def _is_closed(self, stop: int) -> bool:
        return stop == len(self.words) or bool(self.words[stop].gap)

    def _is_a_name(self, run: Run) -> bool:
        """In "Pip, Pop, and Pup", Pop is a card, even if there is a "Pip - Friend of Pop"."""
        said = " ".join(run.said)
        titles = (title for title in self.index.titles.get(run.said[-1], ()) if title.part is Part.NAME)
        is_proper = self.index.usage(said) is Usage.UNHEARD
        return any(
            title.text.removeprefix("the ") == said or (is_proper and said in title.text.split()) for title in titles
        )

    def _may_end_a_detail(self, at: int, card: Profile) -> bool:
        """A quick test, which spares most of the work: few of the words before a name are about it."""
        word, titles = self.words[at], " ".join([card.version, *card.abilities])
        if at in self._trait_ends or word.usage is Usage.UNHEARD or word.shouted:
            return True
        if word.usage is Usage.SMALL:
            return any(title.endswith(f" {word.text}") for title in (card.version, *card.abilities))
        return any(reading in titles for reading in word.readings)

    def _from(self, first: int, card: Profile) -> Iterator[Detail]:
        yield from (detail for detail in self._traits[first] if card.has(detail.trait))
        if card.version and self._may_start(first, card.version):
            yield from (Detail(first, run.stop, version=run) for run in self._said(first, card.version))
        opening = self.words[first].text[:3]
        for ability in (each for each in card.abilities if opening in each or self.alone):
            runs = (run for run in self._said(first, ability) if self._names_an_ability(run))
            yield from (Detail(first, run.stop, "ability") for run in runs)

    def _may_start(self, first: int, title: str) -> bool:
        """Another quick test. Only another word for one of the title's has another first letter."""
        word = self.words[first]
        return f" {word.text[0]}" in f" {title}" or word.text in self.index.same_words

    def _said(self, first: int, title: str) -> list[Run]:
        if (first, title) not in self._runs:
            self._runs[first, title] = list(runs_from(first, self.words, title))
        return self._runs[first, title]

    def _traits_from(self, first: int) -> Iterator[Detail]:
        for stop in range(first + 1, min(first + 4, len(self.words)) + 1):
            if stop > first + 1 and self.words[stop - 1].gap:
                break
            if trait := self.index.traits.get(" ".join(word.text for word in self.words[first:stop])):
                yield Detail(first, stop, trait)

    def _names_an_ability(self, run: Run) -> bool:
        return (run.whole or self.alone) and run.likeness is Likeness.SAME and self._is_telling(run)

    def _holds_before(self, detail: Detail) -> bool:
        if self.alone:
            return True
        if detail.version:
            return self._is_telling(detail.version) or (detail.version.whole and len(detail.version.said) > 1)
        opens = not detail.first or self.words[detail.first].gap
        previous = "" if opens else self.words[detail.first - 1].text
        if detail.trait in self.index.doubtful:
            pointed_at = previous in _POINTING or previous in self.index.owners
            return pointed_at and detail.trait not in ("new", "old")  # "a new Pip" may be a second copy
        is_a_keyword = self.words[detail.first].usage is Usage.CONSTANT and detail.stop == detail.first + 1
        return detail.trait not in _KINDS and not (is_a_keyword and previous in _HAVING)

    def _holds_after(self, detail: Detail, name_stop: int, opening: bool) -> bool:
        """A trait after a name is mostly what is asked about it: "is Pip evasive"."""
        if self.alone:
            return True
        gap = max(word.gap for word in self.words[name_stop : detail.first + 1])
        link = self.words[name_stop].text if detail.first > name_stop else ""
        if run := detail.version:
            if not opening or link == "from" or gap is Gap.STOP:
                return opening and run.whole and len(run.said) > 1 and self._is_abbreviated(name_stop)
            if run.whole and not run.by_initials and (len(run.said) > 1 or not (gap or link)):
                return True
            is_a_trait = len(run.said) == 1 and run.likeness is Likeness.SAME and self._is_a_role(run.said[0])
            is_joined = not gap or run.whole or (not link and self._goes_on_after_a_comma(run))
            return (self._is_telling(run) or is_a_trait) and is_joined and not self._is_owned(name_stop)
        following = self.words[detail.stop].text if detail.stop < len(self.words) else ""
        if detail.trait.startswith("set "):
            return link == "from" and not gap
        return not (gap or link) and detail.trait in self.index.classifications and following == "card"

    def _goes_on_after_a_comma(self, run: Run) -> bool:
        """The start of a version, where it can't be the start of a clause or the next of a list."""
        if run.steps[0].begin or run.likeness is not Likeness.SAME or self._is_a_name(run):
            return False
        return len(run.said) > 1 or self._is_closed(run.stop) or self.words[run.first].capital

    def _is_a_role(self, word: str) -> bool:
        """A word that is both a trait and part of a version is said for the version: "Pip hero"."""
        return self.index.traits.get(word) == word and word not in self.index.doubtful and word not in _KINDS

    def _is_abbreviated(self, name_stop: int) -> bool:
        """The full stop of "Jr." ends no sentence."""
        return len(self.words[name_stop - 1].text) < 3

    def _is_owned(self, at: int) -> bool:
        """In "Pip's shield", the shield is no part of Pip's name."""
        return self.words[at - 1].is_possessive

    def _is_telling(self, run: Run) -> bool:
        """Whether the words would hardly be there but to name a version."""
        typed = self.words[run.first : run.stop]
        if run.by_initials:
            return len(typed[0].text) > 2 or typed[0].shouted
        if len(typed) == 1 and run.likeness is not Likeness.SAME:
            return typed[0].usage is Usage.UNHEARD and len(typed[0].text) > 3
        unusual = " ".join(run.said) not in self.index.plain_phrases and sum(w.usage > Usage.SMALL for w in typed) > 1
        return unusual or any(word.usage > Usage.CONSTANT for word in typed)
