"""The story names of abilities in a text. They name no card of their own, but they tell whose ability it is."""

from collections.abc import Sequence

from rules_db.naming.fits import Fit
from rules_db.naming.index import Index, Part
from rules_db.naming.runs import Run, runs_from
from rules_db.naming.slots import Slots
from rules_db.naming.usage import Usage
from rules_db.naming.words import Likeness, Word

_USING = frozenset({"use", "uses", "used", "using", "activate", "activates", "activated"})
_ITS = frozenset({"his", "her", "its"})


class Stories:
    def __init__(self, words: Sequence[Word], index: Index) -> None:
        self.words, self.index, self.slots = words, index, Slots(words, index)
        self._runs: dict[str, list[Run]] = {}

    def is_an_ability(self, fit: Fit, named: dict[int, Fit], is_whole: bool) -> bool:
        """Whether the words are in a story name of a named card. `is_whole` if they are all of a card's name too."""
        for place, owner in named.items():
            for run in (run for title in self.index.profiles[place].abilities for run in self._said(title)):
                if run.first <= fit.first and fit.stop <= run.stop:
                    is_longer = run.stop - run.first > fit.stop - fit.first
                    if is_longer or self._is_used(fit, owner) or (not is_whole and len(run.title) > 1):
                        return place != fit.place or not is_whole
        return False

    def _is_used(self, fit: Fit, owner: Fit) -> bool:
        """An ability that shares its name with a card is meant when it is its owner's, or its owner uses it."""
        before = self.slots.before(fit.first)
        if owner.stop > fit.first:
            return False
        if before in _USING:
            return owner.stop == fit.first - 1 or self.slots.before(fit.first - 1) in ("he", "she", "it")
        return before in _ITS or (owner.stop == fit.first and self.words[fit.first - 1].is_possessive)

    def owners(self, fits: list[Fit]) -> list[Fit]:
        """The versions with an ability that is called theirs right after the name: "Pip's Second Wind"."""
        stop = fits[0].stop
        fits = [fit for fit in fits if fit.part is Part.NAME and fit.run.likeness >= Likeness.INFLECTED]
        is_owned = self.words[stop - 1].text.endswith("s")
        if self.slots.after(stop) in _USING:
            stop += 1 + (self.slots.after(stop + 1) in _ITS)
        elif not is_owned:
            return []
        return [fit for fit in fits if self.slots.after(stop) and self._has_one_at(fit.place, stop)]

    def _has_one_at(self, place: int, first: int) -> bool:
        runs = (run for title in self.index.profiles[place].abilities for run in runs_from(first, self.words, title))
        return any(run.whole and run.likeness is Likeness.SAME and self._is_no_table_talk(run) for run in runs)

    def _is_no_table_talk(self, run: Run) -> bool:
        """ "Pip's freeze" may be any version's."""
        typed = self.words[run.first : run.stop]
        is_plain = len(typed) == 1 or " ".join(run.said) in self.index.plain_phrases
        return not is_plain or typed[0].capital or any(word.usage > Usage.EVERYDAY for word in typed)

    def _said(self, title: str) -> list[Run]:
        if title not in self._runs:
            starts = (at for at, word in enumerate(self.words) if word.text[:3] in title)
            self._runs[title] = [run for at in starts for run in runs_from(at, self.words, title) if run.whole]
        return self._runs[title]
