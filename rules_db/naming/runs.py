"""Stretches of a text that say a title, or some of its words in their order."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from rules_db.naming.index import initials
from rules_db.naming.usage import SMALL_WORDS, Usage
from rules_db.naming.words import Gap, Likeness, Word

_ARTICLES = ("the", "a", "an")
_MOST_JOINED = 5  # "s.h.u.s.h."


class Step(NamedTuple):
    """Typed words up to `stop` say the title's words from `begin` to `end`."""

    stop: int
    begin: int
    end: int
    likeness: Likeness


class Run:
    def __init__(self, first: int, steps: tuple[Step, ...], title: tuple[str, ...], by_initials: bool = False) -> None:
        self.first, self.stop = first, steps[-1].stop
        self.steps, self.title, self.by_initials = steps, title, by_initials
        self.likeness = min(step.likeness for step in steps)
        self.said = [word for step in steps for word in title[step.begin : step.end]]
        self.ends = steps[-1].end == len(title)
        self.whole = _without_articles(self.said) == _without_articles(title)


def _without_articles(words: Sequence[str]) -> list[str]:
    return [word for word in words if word not in _ARTICLES]


def runs_from(first: int, words: Sequence[Word], title: str) -> Iterator[Run]:
    """Each run that starts at a word. Only a whole title may start or end with a small word."""
    parts, word = _words_of(title), words[first]
    if len(parts) > 1 and word.text[0] in (parts[0][0], parts[1][0]) and _may_be_initials(word, parts):
        yield Run(first, (Step(first + 1, 0, len(parts), Likeness.CLIPPED),), parts, by_initials=True)
    for begin in range(len(parts)):
        if parts[begin][0] != word.text[0] and parts[begin] not in word.readings:
            continue
        steps: tuple[Step, ...] = ()
        step = _step(first, words, parts, begin)
        while step:
            steps += (step,)
            run = Run(first, steps, parts)
            if run.whole or SMALL_WORDS.isdisjoint((run.said[0], run.said[-1])):
                yield run
            step = _next_step(step, words, parts)


@cache
def _words_of(title: str) -> tuple[str, ...]:
    return tuple(title.split())


def _may_be_initials(word: Word, title: tuple[str, ...]) -> bool:
    return (word.usage is Usage.UNHEARD or (word.shouted and word.usage > Usage.CONSTANT)) and (
        len(word.text) > 1 and word.text in initials(title)
    )


def _next_step(last: Step, words: Sequence[Word], title: tuple[str, ...]) -> Step | None:
    """Words of the title may be skipped, but not across punctuation."""
    if last.stop == len(words):
        return None
    furthest = len(title) if words[last.stop].gap is Gap.NONE else min(last.end + 1, len(title))
    return next(filter(None, (_step(last.stop, words, title, begin) for begin in range(last.end, furthest))), None)


def _step(at: int, words: Sequence[Word], title: tuple[str, ...], begin: int) -> Step | None:
    """People split and join words freely: "hei hei", "tinkerbell"."""
    word, wanted = words[at], title[begin]
    if word.text[0] != wanted[0] and wanted not in word.readings:
        return None
    joined = word.text
    for stop in range(at + 2, min(at + _MOST_JOINED, len(words)) + 1):
        joined += words[stop - 1].text
        if joined in (wanted, f"{wanted}s") and words[stop - 1].text != "s":
            return Step(stop, begin, begin + 1, Likeness.SAME if joined == wanted else Likeness.INFLECTED)
        if not wanted.startswith(joined):
            break
    options = []
    for end in range(begin + 1, len(title) + 1):
        likeness = word.readings.get("".join(title[begin:end]))
        if likeness is not None and (end == begin + 1 or _says_several(word, likeness, title[begin:end])):
            options.append(Step(at + 1, begin, end, likeness))
    return max(options, key=lambda step: step.likeness, default=None)


def _says_several(word: Word, likeness: Likeness, parts: tuple[str, ...]) -> bool:
    """ "Beprep" does, but "amaze" is no slip for "a maze"."""
    reaches_the_last = len(word.text) > len("".join(parts[:-1])) + 2
    return likeness is Likeness.SAME or (reaches_the_last and word.usage is Usage.UNHEARD and len(word.text) > 5)
