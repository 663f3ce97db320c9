"""Find every way in which a text could name a card, and keep the best that don't overlap."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import product
from typing import NamedTuple

from rules_db.naming.details import Detail, Details
from rules_db.naming.evidence import ENOUGH, Evidence
from rules_db.naming.index import Index, Part, Title
from rules_db.naming.runs import Run, runs_from
from rules_db.naming.usage import Usage
from rules_db.naming.words import Likeness, read_words

_OPENING_WORDS = 4  # the most small words that a title is taken to open with


class Mention(NamedTuple):
    """`text[start:end]` names one of `cards`, which are full names, the likeliest first."""

    start: int
    end: int
    cards: tuple[str, ...]


class Closeness(IntEnum):
    """Of the cards that the same words fit, only the closest are meant."""

    FULL_NAME = 0
    NICKNAME = 1
    WHOLE_NAME = 2
    PART_OF_A_CHARACTER = 3
    PART_OF_A_TITLE = 4
    PART_OF_A_VERSION = 5


class Fit(NamedTuple):
    first: int
    stop: int
    place: int  # of the card, in the index
    part: Part
    run: Run
    details: tuple[Detail, ...]
    points: float


class Finder:
    def __init__(self, text: str, index: Index, alone: bool = False) -> None:
        self.text, self.index, self.alone = text, index, alone
        self.words = read_words(text, index)
        self.details = Details(self.words, index, alone)
        self.evidence = Evidence(self.words, index)

    def mentions(self) -> list[Mention]:
        spans = self._spans()
        sure = self._best(span for span in spans.values() if max(fit.points for fit in span) >= ENOUGH)
        named: dict[int, Fit] = {}  # the first fit of each card that is named more or less for certain
        for span in sorted(sure, key=lambda span: -span[0].first):
            closest = self._closest(span)
            if len({fit.place for fit in closest}) < 3:
                named |= {fit.place: fit for fit in closest}
        echoes = {bounds: echo for bounds, span in spans.items() if (echo := self._echo(span, named))}
        abilities = self._abilities(set(named))
        found = []
        for span in sorted(self._best([*sure, *map(spans.__getitem__, echoes)]), key=lambda span: span[0].first):
            first, stop = span[0].first, span[0].stop
            closest, echo = self._closest(span), echoes.get((first, stop), [])
            if self.words[first].text == "the":  # which a name may take in, and a part of one may not
                echo = echo or echoes.get((first + 1, stop), [])
            is_whole = any(fit.run.whole and fit.part is not Part.VERSION for fit in closest)
            if not is_whole and abilities.issuperset(range(first, stop)):
                continue
            # What is said of a character by name may be said of another version, so those stay.
            is_a_name = is_whole or (self.words[first].usage is Usage.UNHEARD and _share_a_card(closest, echo))
            cards = dict.fromkeys([*self._ranked(echo), *(self._ranked(span) if is_a_name or not echo else ())])
            found.append(Mention(self.words[first].start, self._end(closest[0]), tuple(cards)))
        return found

    def cards(self) -> list[str]:
        """The cards that all of the text names."""
        spans = self._spans()
        article = bool(self.words) and self.words[0].text in ("the", "a", "an")
        fits = [fit for first in (0, 1)[: 1 + article] for fit in spans.get((first, len(self.words)), [])]
        return self._ranked(
            [fit for fit in fits if fit.run.whole or fit.points > 1 or fit.run.likeness > Likeness.CLIPPED]
        )

    def _spans(self) -> dict[tuple[int, int], list[Fit]]:
        spans = defaultdict(list)
        for title, run in self._runs():
            for fit in self._fits(title, run):
                spans[fit.first, fit.stop].append(fit)
        return spans

    def _runs(self) -> Iterator[tuple[Title, Run]]:
        starts: dict[tuple[Title, int], None] = {}
        for at, word in enumerate(self.words):
            joined = ("".join(each.text for each in self.words[at : at + count]) for count in (2, 3))
            titles = [title for each in (*word.readings, *joined) for title in self.index.titles.get(each, ())]
            earliest = at
            while earliest > max(at - _OPENING_WORDS, 0) and self.words[earliest - 1].usage is Usage.SMALL:
                earliest -= 1
            starts |= dict.fromkeys(product(titles, range(earliest, at + 1)))
            starts |= dict.fromkeys((title, at) for title in self.index.by_initials.get(word.text, ()))
        return ((title, run) for title, first in starts for run in runs_from(first, self.words, title.text))

    def _fits(self, title: Title, run: Run) -> Iterator[Fit]:
        if title.part is Part.NICKNAME and not (run.whole and run.likeness is not Likeness.CLIPPED):
            return
        worth = self.evidence.of_words(run, title.part, self.index.profiles[self.index.cards[title][0]])
        if worth < -0.5 and not self.alone:
            return
        for place in self.index.cards[title]:
            card = self.index.profiles[place]
            rows = product(self.details.before(run.first, card), self.details.after(run.stop, card))
            for before, after in rows:
                details = (*before, *after)
                versions = [detail.version for detail in details if detail.version]
                said = [word for version in versions for word in version.said]
                if (versions and title.part is Part.VERSION) or (len(versions) > 1 and len(set(said)) < len(said)):
                    continue
                if card.joint and not details and self._names_two_cards(run):
                    continue
                first, stop = before[0].first if before else run.first, after[-1].stop if after else run.stop
                points = worth + self.evidence.of_setting(first, stop, run, title.part, card)
                points += sum(self.evidence.of_words(each, Part.VERSION, card) + 1.8 for each in versions)
                if worth > 1.5:  # "a red card" has a trait, but no name for it to be a trait of
                    points += (1.3 if run.whole else 0.8) * (len(details) - len(versions))
                yield Fit(first, stop, place, title.part, run, details, points)

    def _names_two_cards(self, run: Run) -> bool:
        """Characters joined by "and" rather than "&" are two, if the first has a card of their own."""
        typed = [self.text[word.start : word.end].lower() for word in self.words[run.first : run.stop]]
        if self.alone or "and" not in typed or "and" not in run.title:
            return False
        return Title(Part.NAME, " ".join(run.title[: run.title.index("and")])) in self.index.cards

    def _best(self, spans: Iterable[list[Fit]]) -> list[list[Fit]]:
        """A span wins over those inside it. Of two that only overlap, the better attested wins."""
        kept = []
        used: set[int] = set()
        for fits in sorted(spans, key=self._strength, reverse=True):
            if used.isdisjoint(covered := range(fits[0].first, fits[0].stop)):
                kept.append(fits)
                used.update(covered)
        return kept

    def _strength(self, fits: list[Fit]) -> tuple[float, float]:
        typed = self.words[fits[0].first : fits[0].stop]
        in_full = any(self._closeness(fit) is Closeness.FULL_NAME for fit in fits)
        guessed = all(self._likeness(fit) < Likeness.INFLECTED for fit in fits)
        length = sum(1.0 if word.usage else 0.3 for word in typed)
        return length + 0.2 * in_full - 0.25 * guessed, max(fit.points for fit in fits)

    def _echo(self, span: list[Fit], named: dict[int, Fit]) -> list[Fit]:
        """An ordinary word is enough for a card that is named elsewhere in the text: "the badge"."""
        first, stop = span[0].first, span[0].stop
        before = self.words[first - 1].text if first else ""
        is_pointed_at = before == "the" or before in self.index.owners or self.words[first].capital
        is_telling = max(word.usage for word in self.words[first:stop]) > Usage.CONSTANT
        if not (is_pointed_at and is_telling) and max(fit.points for fit in span) < ENOUGH:
            return []
        fitting = [
            fit
            for fit in span
            if (other := named.get(fit.place)) and (other.stop <= first or other.first >= stop)
            if fit.run.likeness >= Likeness.INFLECTED and fit.points > 0.5
        ]
        if not fitting:
            return []
        closest = self._closest(span)
        if not _share_a_card(fitting, closest) and any(self._is_unmistakable(fit) for fit in closest):
            return []
        return fitting

    def _is_unmistakable(self, fit: Fit) -> bool:
        """ "Pip" is Pip, even beside "Pop - Pip's Friend"."""
        is_a_name = self._closeness(fit) <= Closeness.PART_OF_A_CHARACTER and fit.part is not Part.VERSION
        has_a_proper_word = any(word.usage is Usage.UNHEARD for word in self.words[fit.first : fit.stop])
        in_full = self._closeness(fit) is Closeness.FULL_NAME
        return fit.points >= ENOUGH and (in_full or (is_a_name and has_a_proper_word and fit.run.whole))

    def _abilities(self, places: set[int]) -> set[int]:
        """The words that say the story name of an ability of these cards."""
        titles = {title for place in places for title in self.index.profiles[place].abilities if " " in title}
        runs = (run for title in titles for at in range(len(self.words)) for run in runs_from(at, self.words, title))
        return {at for run in runs if run.whole for at in range(run.first, run.stop)}

    def _closest(self, fits: list[Fit]) -> list[Fit]:
        """A word that is a name as it stands is no slip for another, and quest cards count only if no others fit."""

        def distance(fit: Fit) -> tuple[int, bool, Closeness, bool, bool]:
            card, likeness = self.index.profiles[fit.place], self._likeness(fit)
            in_part = card.joint and "and" not in fit.run.said
            closeness = max(self._closeness(fit), Closeness.PART_OF_A_CHARACTER if in_part else Closeness.FULL_NAME)
            is_exact = likeness is Likeness.SAME or closeness > Closeness.WHOLE_NAME
            guess = 0 if fit.run.by_initials and fit.points >= ENOUGH else max(Likeness.INFLECTED - likeness, 0)
            return guess, card.quest and closeness > Closeness.FULL_NAME, closeness, in_part, not is_exact

        convincing = [fit for fit in fits if fit.points >= ENOUGH or self.alone] or fits
        least = min(map(distance, convincing), default=None)
        closest = [fit for fit in convincing if distance(fit) == least]
        if least and least[2] > Closeness.NICKNAME:  # "the rabbit" may be a version, whoever else is called that
            closest += [
                fit
                for fit in fits
                if fit.part is Part.VERSION and fit.run.whole and fit.run.likeness is Likeness.SAME
                if not self.index.profiles[fit.place].quest
            ]
        return closest

    def _closeness(self, fit: Fit) -> Closeness:
        card = self.index.profiles[fit.place]
        if fit.part is Part.NICKNAME:
            return Closeness.NICKNAME
        if fit.part is Part.VERSION:
            whole = fit.run.whole and not fit.run.by_initials
            return Closeness.PART_OF_A_CHARACTER if whole else Closeness.PART_OF_A_VERSION
        has_version = any(each.version and each.version.whole for each in fit.details)
        if (has_version and not self._is_also_a_trait(fit)) or (fit.run.whole and not (card.version or fit.details)):
            return Closeness.WHOLE_NAME if fit.run.by_initials else Closeness.FULL_NAME
        if fit.run.whole:
            return Closeness.WHOLE_NAME
        # An ordinary word is as likely to come from a title as from a character's name.
        is_proper = any(self.index.usage(word) >= Usage.RARE for word in fit.run.said)
        return Closeness.PART_OF_A_CHARACTER if card.type == "character" and is_proper else Closeness.PART_OF_A_TITLE

    def _is_also_a_trait(self, fit: Fit) -> bool:
        """ "Pirate Pip" fits each Pip who is a Pirate, though "Pip - Pirate" is one card."""
        before = (each.version for each in fit.details if each.version and each.stop <= fit.run.first)
        return any(" ".join(version.said) in self.index.traits for version in before)

    def _likeness(self, fit: Fit) -> Likeness:
        return min(run.likeness for run in (fit.run, *(each.version for each in fit.details if each.version)))

    def _ranked(self, fits: list[Fit]) -> list[str]:
        def rank(fit: Fit) -> tuple[int, float, int]:
            card = self.index.profiles[fit.place]
            traits = {detail.trait for detail in fit.details}
            size = -card.cost if "big" in traits else card.cost if "small" in traits else 0
            listed = self.index.cards[Title(fit.part, " ".join(fit.run.title))]
            doubt = listed.index(fit.place) if fit.part is Part.NICKNAME else -card.fame
            doubt += fit.run.likeness is not Likeness.SAME
            doubt -= 2 * len(traits.intersection(card.version.split()))  # a trait that the version spells out
            return -sum(bool(detail.version) for detail in fit.details), doubt + 0.5 * size, fit.place

        closest = sorted(self._closest(fits), key=rank)
        return list(dict.fromkeys(self.index.profiles[fit.place].full_name for fit in closest))

    def _end(self, fit: Fit) -> int:
        """A possessive's ending is outside the name, unless the card prints it."""
        last = self.words[fit.stop - 1]
        card = self.index.profiles[fit.place]
        return last.end if last.text in f"{card.name} {card.version}".split() else last.bare_end


def _share_a_card(some: list[Fit], others: list[Fit]) -> bool:
    return not {fit.place for fit in some}.isdisjoint(fit.place for fit in others)
