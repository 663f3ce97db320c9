"""Find every way in which a text could name a card, and keep the best that don't overlap."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import NamedTuple

from rules_db.naming.details import Details
from rules_db.naming.evidence import ENOUGH, Evidence
from rules_db.naming.fits import Closeness, Fit, Sieve
from rules_db.naming.hunches import Hunches
from rules_db.naming.index import Index, Part, Title
from rules_db.naming.runs import Run, runs_from
from rules_db.naming.slots import Slots
from rules_db.naming.stories import Stories
from rules_db.naming.usage import SMALL_WORDS, Usage
from rules_db.naming.words import Likeness, read_words

_OPENING_WORDS = 4  # the most small words that a title is taken to open with
_MOST_GUESSED = 4  # the most names that a hunch may be of


class Mention(NamedTuple):
    """`text[start:end]` names one of `cards`, which are full names, the likeliest first."""

    start: int
    end: int
    cards: tuple[str, ...]


class Finder:
    def __init__(self, text: str, index: Index, alone: bool = False) -> None:
        self.text, self.index, self.alone = text, index, alone
        self.words = read_words(text, index)
        self.details = Details(self.words, index, alone)
        self.evidence = Evidence(self.words, index)
        self.slots, self.stories = Slots(self.words, index), Stories(self.words, index)
        self.sieve = Sieve(self.words, index, alone)

    def mentions(self, is_unknown: Callable[[Mention], bool] | None = None) -> list[Mention]:
        """`is_unknown` says whether some words mean nothing else. It takes less to make those a name."""
        spans = {bounds: self.stories.owners(span) or span for bounds, span in self._spans().items()}
        sure = self._best(span for span in spans.values() if max(fit.points for fit in span) >= ENOUGH)
        named: dict[int, Fit] = {}  # the first fit of each card that is named more or less for certain
        for span in sorted(sure, key=lambda span: -span[0].first):
            closest = self.sieve.closest(span)
            if len({fit.place for fit in closest}) < 3:
                named |= {fit.place: fit for fit in closest}
        echoes = {bounds: echo for bounds, span in spans.items() if (echo := self._echo(span, named))}
        found = []
        for span in sorted(self._best([*sure, *map(spans.__getitem__, echoes)]), key=lambda span: span[0].first):
            first, stop = span[0].first, span[0].stop
            closest, echo = self.sieve.closest(span), echoes.get((first, stop), [])
            if self.words[first].text == "the":  # which a name may take in, and a part of one may not
                echo = echo or echoes.get((first + 1, stop), [])
            is_whole = any(fit.run.whole and fit.part is not Part.VERSION for fit in closest)
            if self.stories.is_an_ability(closest[0], named, is_whole):
                continue
            # What is said of a character by name may be said of another version, so those stay.
            is_a_name = is_whole or (self.words[first].usage is Usage.UNHEARD and _share_a_card(closest, echo))
            cards = dict.fromkeys(
                [*self.sieve.ranked(echo), *(self.sieve.ranked(span) if is_a_name or not echo else ())]
            )
            mention = Mention(self.words[first].start, self._end(closest[0]), tuple(cards))
            if not is_unknown or echo or not all(map(self._is_a_stretch, closest)) or is_unknown(mention):
                found.append(mention)
        if is_unknown:
            found += filter(is_unknown, self._hunches(spans.values(), found, named))
        return sorted(found)

    def _is_a_stretch(self, fit: Fit) -> bool:
        """As "bash" is for Bashful, or two of the commonest words for a long title that has them apart."""
        run, typed = fit.run, self.words[fit.first : fit.stop]
        skips = len(run.said) < run.steps[-1].end - run.steps[0].begin and not run.whole
        is_slight = len(typed) == 1 and run.likeness < Likeness.INFLECTED
        is_threadbare = skips and all(word.usage <= Usage.CONSTANT and not word.capital for word in typed)
        return not fit.details and (is_slight or is_threadbare)

    def _hunches(self, spans: Iterable[list[Fit]], found: list[Mention], named: dict[int, Fit]) -> list[Mention]:
        hunches, guessed = Hunches(self.words, self.index), []
        for span in self._best(filter(None, ([fit for fit in span if hunches.holds(fit)] for span in spans))):
            start, end = self.words[span[0].first].start, self._end(span[0])
            is_taken = any(each.start < end and start < each.end for each in found)
            is_vague = len({self.index.profiles[fit.place].name for fit in span}) > _MOST_GUESSED
            if not (is_taken or is_vague or self.stories.is_an_ability(span[0], named, False)):
                guessed.append(Mention(start, end, tuple(self.sieve.ranked(span))))
        return guessed

    def cards(self) -> list[str]:
        """The cards that all of the text names."""
        spans = self._spans()
        article = bool(self.words) and self.words[0].text in ("the", "a", "an")
        fits = [fit for first in (0, 1)[: 1 + article] for fit in spans.get((first, len(self.words)), [])]
        return self.sieve.ranked(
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
            for title in titles:
                opens_small = title.text.partition(" ")[0] in SMALL_WORDS
                starts |= {(title, first): None for first in range(earliest if opens_small else at, at + 1)}
            starts |= dict.fromkeys((title, at) for title in self.index.by_initials.get(word.text, ()))
        return ((title, run) for title, first in starts for run in runs_from(first, self.words, title.text))

    def _fits(self, title: Title, run: Run) -> Iterator[Fit]:
        if title.part is Part.NICKNAME and not (run.whole and run.likeness is not Likeness.CLIPPED):
            return
        worth = self.evidence.of_words(run, title.part, self.index.profiles[self.index.cards[title][0]])
        if worth < -0.5 and not self.alone:
            return
        settings: dict[tuple[int, int, str], float] = {}  # most are the same for every version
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
                if (where := (first, stop, card.type)) not in settings:
                    settings[where] = self.evidence.of_setting(first, stop, run, title.part, card)
                points = worth + settings[where]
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
        in_full = any(self.sieve.closeness(fit) is Closeness.FULL_NAME for fit in fits)
        guessed = all(self.sieve.likeness(fit) < Likeness.INFLECTED for fit in fits)
        length = sum(1.0 if word.usage else 0.3 for word in typed)
        return length + 0.2 * in_full - 0.25 * guessed, max(fit.points for fit in fits)

    def _echo(self, span: list[Fit], named: dict[int, Fit]) -> list[Fit]:
        """An ordinary word is enough for a card that is named elsewhere in the text: "the badge"."""
        first, stop = span[0].first, span[0].stop
        fitting = [
            fit
            for fit in span
            if (other := named.get(fit.place)) and (other.stop <= first or other.first >= stop)
            if fit.run.likeness >= Likeness.INFLECTED and fit.points > 0.5
        ]
        if not fitting:
            return []
        closest = self.sieve.closest(span)
        if not _share_a_card(fitting, closest) and any(self._is_unmistakable(fit) for fit in closest):
            return []
        before = self.words[first - 1].text if first else ""
        is_pointed_at = before == "the" or before in self.index.owners or self.words[first].capital
        is_a_subject = self.slots.is_a_subject(first, stop)
        is_telling = max(word.usage for word in self.words[first:stop]) > Usage.CONSTANT
        is_telling |= is_a_subject and self.words[first].capital
        stands_out = is_pointed_at or is_a_subject or self.slots.is_a_heading(first, stop)
        return fitting if (stands_out and is_telling) or max(fit.points for fit in span) >= ENOUGH else []

    def _is_unmistakable(self, fit: Fit) -> bool:
        """ "Pip" is Pip, even beside "Pop - Pip's Friend"."""
        is_a_name = self.sieve.closeness(fit) <= Closeness.PART_OF_A_CHARACTER and fit.part is not Part.VERSION
        has_a_proper_word = any(word.usage is Usage.UNHEARD for word in self.words[fit.first : fit.stop])
        in_full = self.sieve.closeness(fit) is Closeness.FULL_NAME
        return fit.points >= ENOUGH and (in_full or (is_a_name and has_a_proper_word and fit.run.whole))

    def _end(self, fit: Fit) -> int:
        """A possessive's ending is outside the name, unless the card prints it. A mark that ends no clause is in."""
        last = self.words[fit.stop - 1]
        card = self.index.profiles[fit.place]
        if self.text.startswith(",", last.end) and self.slots.is_parted_from_its_verb(fit.first, fit.stop):
            return last.end + 1
        if last.exclaims and card.full_name.endswith("!"):
            return last.end + 1
        is_a_verb = card.type == "action" and self.slots.is_a_verb(fit.first, fit.stop)
        return last.end if is_a_verb or last.text in f"{card.name} {card.version}".split() else last.bare_end


def _share_a_card(some: list[Fit], others: list[Fit]) -> bool:
    return not {fit.place for fit in some}.isdisjoint(fit.place for fit in others)
