"""Whether words that could name a card do: "I Smash it" and "play bounce", but not "bounce it"."""

from collections.abc import Sequence
from itertools import pairwise

from rules_db.naming.index import Index, Part, Profile
from rules_db.naming.runs import Run
from rules_db.naming.usage import Usage, stems
from rules_db.naming.words import Gap, Likeness, Word

ENOUGH = 3.0
_WORTH = {Usage.SMALL: 0.2, Usage.CONSTANT: 0.5, Usage.EVERYDAY: 1.2, Usage.RARE: 1.7, Usage.UNHEARD: 2.0}


class Evidence:
    """Points for the words themselves, and for where they stand. A name needs `ENOUGH`."""

    def __init__(self, words: Sequence[Word], index: Index) -> None:
        self.words, self.index = words, index

    def of_words(self, run: Run, part: Part, card: Profile) -> float:
        typed = self.words[run.first : run.stop]
        if run.by_initials:
            letters = typed[0].text
            unpronounceable = set(letters).isdisjoint("aeiouy")
            return min(len(letters), 5) - 1.5 + (typed[0].shouted or unpronounceable) * 1.5 - (part is Part.VERSION)
        if part is Part.NICKNAME:
            return self._worth(run) + 1.8
        points = self._worth(run)
        if points <= 0:
            return -ENOUGH
        if len(typed) > 1 and " ".join(run.said) in self.index.plain_phrases:
            is_threadbare = not run.whole or max(word.usage for word in typed) <= Usage.CONSTANT
            points = min(points, 0.3) if is_threadbare else points - 0.5
        if part is Part.VERSION:
            return points - (0.0 if run.whole else 1.5)
        if run.whole:
            return points + 1.3 + 0.5 * (card.type == "character" and points > 1) + 0.3 * (len(typed) - 1)
        opens = len(typed) > 1 and not run.steps[0].begin and max(word.usage for word in typed) > Usage.CONSTANT
        return points + (1.0 if card.type == "character" else 0.6 if opens else -0.3)

    def of_setting(self, first: int, stop: int, run: Run, part: Part, card: Profile) -> float:
        """`first` and `stop` take in the details beside the run."""
        typed = [word for word in self.words[run.first : run.stop] if word.usage > Usage.SMALL or run.whole]
        before = self.words[first - 1].text if first and not self.words[first].gap else ""
        after = self.words[stop].text if stop < len(self.words) and not self.words[stop].gap else ""
        is_action, whole_name = card.type == "action", run.whole and part is not Part.VERSION
        meaningful = [word for word in typed if word.usage > Usage.SMALL]
        is_proper = whole_name and typed[-1].usage is Usage.UNHEARD and before not in ("a", "an")
        if len(meaningful) == 1 and len(typed) < 3 and self._is_a_kind(meaningful[0]) and not is_proper:
            # "A Hero" and "my Prince" are kinds of card, whatever they may be names of too.
            return 1.0 if whole_name and len(typed) > 1 else -1.0
        points = 0.0
        telling = [word for word in meaningful if word.gap < Gap.STOP] or typed[1:]
        if telling and all(word.capital for word in telling) and not run.by_initials:
            points += 2.0 if whole_name else 0.8
        is_aimed = is_action and (after == "on" or before in ("does", "with", "by"))
        is_on_the_table = before in ("has", "have") and after in ("out", "in")
        if before in self.index.playing:
            points += 2.0 if whole_name else 1.3
        elif before in self.index.owners:
            points += 1.0
        elif before == "the" and not is_action:
            points += 1.0 if whole_name else 1.3
        elif whole_name and before != "the" and (is_aimed or is_on_the_table):
            points += 1.2
        if is_action and len(typed) == 1 and after == "into":
            points -= 2.0  # "smash into" is a challenge
        return points

    def _is_a_kind(self, word: Word) -> bool:
        return not self.index.classifications.isdisjoint(stems(word.text))

    def _worth(self, run: Run) -> float:
        points, at = 0.0, run.first
        for step in run.steps:
            word = self.words[at]
            meant = "".join(run.title[step.begin : step.end])
            if step.stop > at + 1:  # typed apart, where "may be" is no one's name
                worth = min(sum(_WORTH[each.usage] for each in self.words[at : step.stop]), 2.0) - 0.5 * (
                    min(each.usage for each in self.words[at : step.stop]) <= Usage.CONSTANT
                )
            elif step.likeness >= Likeness.INFLECTED:
                is_a_verb = word.text.endswith(("ed", "ing")) and step.likeness is Likeness.INFLECTED
                worth = _WORTH[min(word.usage, self.index.usage(meant))] - (is_a_verb or meant == f"{word.text}s") * 0.6
                worth -= 1.5 * (len(word.text) < 3 and not run.whole)
            else:
                worth = self._worth_of_a_guess(word, meant, step.likeness) + 0.6 * (len(run.steps) > 1)
            points, at = points + worth, step.stop
        for left, right in pairwise(run.steps):
            pair = run.title[left.end - 1 : right.begin + 1]
            is_strong = all(self.index.usage(word) > Usage.SMALL for word in pair)
            if len(pair) == 2 and is_strong and " ".join(pair) not in self.index.plain_phrases:
                points += 0.8
        return points

    def _worth_of_a_guess(self, word: Word, meant: str, likeness: Likeness) -> float:
        """A word that means something as it stands is seldom a slip for another."""
        if word.usage < Usage.UNHEARD or word.text in self.index.titles:
            return 0.0
        too_short = len(word.text) < (4 if likeness is Likeness.CLIPPED else 6)
        return _WORTH[self.index.usage(meant)] - 1.5 * too_short
