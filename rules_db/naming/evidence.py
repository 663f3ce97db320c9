"""Whether words that could name a card do: "I Smash it" and "play bounce", but not "bounce it"."""

from collections.abc import Sequence
from itertools import pairwise

from rules_db.naming.index import Index, Part, Profile
from rules_db.naming.runs import Run
from rules_db.naming.slots import SINGING, Slots
from rules_db.naming.usage import Usage, stems
from rules_db.naming.words import Gap, Likeness, Word

ENOUGH = 3.0
_WORTH = {Usage.SMALL: 0.2, Usage.CONSTANT: 0.5, Usage.EVERYDAY: 1.2, Usage.RARE: 1.7, Usage.UNHEARD: 2.0}


class Evidence:
    """Points for the words themselves, and for where they stand. A name needs `ENOUGH`."""

    def __init__(self, words: Sequence[Word], index: Index) -> None:
        self.words, self.index = words, index
        self.slots = Slots(words, index)

    def of_words(self, run: Run, part: Part, card: Profile) -> float:
        typed = self.words[run.first : run.stop]
        if run.by_initials:
            letters = typed[0].text
            unpronounceable = set(letters).isdisjoint("aeiouy")
            return min(len(letters), 5) - 1.5 + (typed[0].shouted or unpronounceable) * 1.5 - (part is Part.VERSION)
        if part is Part.NICKNAME:
            return self._worth(run) + 1.8
        points = self._worth(run)
        if points <= 0 or (len(typed) == 1 and not run.whole and typed[0].text in self.index.same_words):
            return -ENOUGH
        if len(typed) > 1 and " ".join(run.said) in self.index.plain_phrases:
            is_threadbare = not run.whole or max(word.usage for word in typed) <= Usage.CONSTANT
            points = min(points, 0.3) if is_threadbare else points - 0.5
        if part is Part.VERSION:
            return points - (0.0 if run.whole else 1.5)
        if run.whole:
            return points + 1.3 + 0.5 * (card.type == "character" and points > 1) + 0.3 * (len(typed) - 1)
        opens = len(typed) > 1 and not run.steps[0].begin and max(word.usage for word in typed) > Usage.CONSTANT
        if card.type != "character" and len(typed) > 2 and _is_much_of(run):
            return points + 0.6
        return points + (1.0 if card.type == "character" else 0.6 if opens else -0.3)

    def of_setting(self, first: int, stop: int, run: Run, part: Part, card: Profile) -> float:
        """`first` and `stop` take in the details beside the run."""
        typed = [word for word in self.words[run.first : run.stop] if word.usage > Usage.SMALL or run.whole]
        before, after = self.slots.before(first), self.slots.after(stop)
        is_action, whole_name = card.type == "action", run.whole and part is not Part.VERSION
        meaningful = [word for word in typed if word.usage > Usage.SMALL]
        is_proper = whole_name and typed[-1].usage is Usage.UNHEARD and before not in ("a", "an")
        if len(meaningful) == 1 and len(typed) < 3 and self._is_a_kind(meaningful[0]) and not is_proper:
            # "A Hero" and "my Prince" are kinds of card, whatever they may be names of too.
            return 1.0 if whole_name and len(typed) > 1 else -1.0
        if all(word.idiom for word in self.words[first:stop]):
            return -ENOUGH
        points = 2.0 * (self.words[stop - 1].exclaims and card.full_name.endswith("!"))
        telling = [word for word in meaningful if word.gap < Gap.STOP] or typed[1:]
        if telling and all(word.capital for word in telling) and not run.by_initials:
            points += 2.0 if whole_name else 0.8
        is_aimed = is_action and (after == "on" or (before in ("does", "with", "by") and not self._is_a_deed(run)))
        is_on_the_table = before in ("has", "have") and after in ("out", "in")
        cue = 0.0
        if before in self.index.playing:
            cue = 2.0 if whole_name else 1.3
        elif before in self.index.owners:
            cue = 1.2 if whole_name and card.type == "item" and len(typed) > 1 else 1.0
        elif before == "the" and not is_action:
            cue = 1.2 if whole_name and card.type == "item" and len(typed) > 1 else 1.0 if whole_name else 1.3
        elif whole_name and before != "the" and (is_aimed or is_on_the_table):
            cue = 1.2
        if part is Part.NAME:
            cue = max(cue, self._of_slot(first, stop, run, card), self._of_a_kind(first, stop, run, card))
        elif part is Part.VERSION and run.whole and run.likeness is Likeness.SAME:
            cue = max(cue, 1.7 * (typed[0].usage >= Usage.RARE and self.slots.is_bare(first, stop)))
        is_a_challenge = after == "into" and (first or run.likeness < Likeness.SAME or self.slots.has_means(stop))
        return points + cue - 2.0 * bool(is_action and whole_name and len(typed) == 1 and is_a_challenge)

    def _of_a_kind(self, first: int, stop: int, run: Run, card: Profile) -> float:
        """One word of a song's title is enough, if it is called a song or is sung."""
        word = self.words[run.first]
        if not card.has("song") or run.likeness is not Likeness.SAME:
            return 0.0
        if self.slots.after(stop) == "song":
            return 1.7 * (word.usage is Usage.UNHEARD)
        is_a_noun = word.usage > Usage.CONSTANT or (word.usage is Usage.CONSTANT and word.text.endswith("s"))
        return 3.0 * (self.slots.before(first) in SINGING and not run.steps[0].begin and is_a_noun)

    def _of_slot(self, first: int, stop: int, run: Run, card: Profile) -> float:
        """A title of ordinary words, or a part of one, where only a card would stand."""
        slots, typed = self.slots, self.words[run.first : run.stop]
        if run.by_initials or run.likeness < Likeness.INFLECTED:
            return 0.0
        is_determined = slots.is_determined(first)
        if card.type == "character":  # an ordinary word for a name needs more than its place
            return 1.7 * (typed[0].usage >= Usage.RARE and slots.is_a_subject(first, stop) and not is_determined)
        is_a_verb = slots.is_a_verb(first, stop) and card.has("aimed")
        if (typed[-1].verbed or typed[-1].is_possessive) and is_a_verb:
            return 2.0
        if run.whole and typed[-1].text.endswith("ed") and card.has("aimed"):
            is_telling = len(typed) > 1 or typed[0].usage > Usage.CONSTANT
            return 2.0 * (is_telling and (is_a_verb or slots.is_a_passive(first, stop)))
        if run.likeness < Likeness.SAME:
            return 0.0
        is_a_subject = slots.is_a_subject(first, stop)
        if run.whole and self._is_a_deed(run):
            return 1.2 * (is_a_subject and not slots.before(first) and typed[0].upper)
        is_handled = card.type == "item" and slots.before(first) in self.index.handling
        is_a_noun = is_a_subject or is_handled or slots.is_a_heading(first, stop) or slots.is_a_source(first, stop)
        if run.whole:
            return 1.6 * is_a_noun
        if len(typed) > 1:
            return 1.7 * (is_a_noun or slots.is_a_verb(first, stop))
        # One word has to be the last, which a title is known by.
        usage = typed[0].usage
        if run.ends and usage >= Usage.RARE and card.has("aimed") and slots.is_a_noun_made_a_verb(first):
            return 2.0
        is_odd = usage is Usage.UNHEARD or (usage is Usage.RARE and typed[0].text.endswith("s") and is_a_subject)
        if not run.ends or (card.type == "action" and (is_determined or not is_odd)):
            return 0.0
        if is_a_subject and slots.before(first) in self.index.owners:
            return 2.2
        return 1.7 * ((is_a_noun and usage >= Usage.RARE) or (slots.is_a_verb(first, stop) and usage is Usage.UNHEARD))

    def _is_a_deed(self, run: Run) -> bool:
        """ "Does bounce trigger it" asks about any bounce."""
        return " ".join(run.said) in self.index.deeds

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
                worth -= 1.5 * (len(word.text) < 3 and not run.whole and not _is_much_of(run))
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


def _is_much_of(run: Run) -> bool:
    """Whether it says most of the title, and skips nothing."""
    skips = len(run.said) < run.steps[-1].end - run.steps[0].begin
    return len(run.steps) > 1 and 2 * len(run.said) > len(run.title) and not skips
