"""What changed between two versions of the Comprehensive Rules, word by word."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import count
from typing import Literal, NamedTuple

from rapidfuzz import fuzz

from rules_db.errors import JudgeError, NotFound
from rules_db.library import Library
from rules_db.passages import Passage

Kind = Literal["same", "reworded", "added", "removed", "renumbered"]

# Rules are often renumbered, so an old and a new one are paired by their wording. Scores are out of 100.
_ALIKE = 62
_SAME_NUMBER_BONUS = 20
# A line may wrap after a hyphen or a slash, so words end there too.
_WORD = re.compile(r"[^\s/-]*[/-]\s*|[^\s/-]+\s*")
_NOT_WORDING = re.compile(r"[\s\"'“”‘’]")


class Words(NamedTuple):
    change: Literal["same", "added", "removed"]
    text: str


class Change(NamedTuple):
    change: Kind
    old: str | None  # the rule's number in each version
    new: str | None
    title: str
    words: list[Words]


class RuleChanges(NamedTuple):
    answer: str
    old: str
    new: str
    changes: list[Change]


class _Wording(NamedTuple):
    rule: Passage
    words: list[str]
    keys: list[str]


def rule_changes(library: Library, old: str, new: str) -> RuleChanges:
    before, after = _wordings(library, old), _wordings(library, new)
    was = _paired(before, after)
    changes = [_change(before.get(was.get(ref, "")), wording) for ref, wording in after.items()]
    changes += [_change(wording, None) for ref, wording in before.items() if ref not in was.values()]
    changes = [each for each in changes if each.change != "same"]
    changes.sort(key=lambda each: [int(part) for part in (each.new or each.old or "").split(".")])
    kinds = [each.change for each in changes]
    counts = ", ".join(f"{kinds.count(kind)} {kind}" for kind in ("reworded", "added", "removed", "renumbered"))
    return RuleChanges(f"From CR {old} to {new}: {counts}.", old, new, changes)


def _wordings(library: Library, version: str) -> dict[str, _Wording]:
    if not library.rule("1", version=version).official:
        raise JudgeError(
            f"The library has only a digest of CR {version}. Add its PDF with `lorcana-judge sync --from`."
        )
    return {rule.ref: _wording(rule) for rule in _rules(library, version)}


def _rules(library: Library, version: str) -> Iterator[Passage]:
    for number in count(1):
        try:
            section = library.rule(str(number), version=version)
        except NotFound:
            return
        yield from (section, *library.subrules(section))


def _wording(rule: Passage) -> _Wording:
    text = " ".join([rule.text or rule.title, *rule.examples])
    words = [word for word in _WORD.findall(" ".join(text.split()) + " ") if _NOT_WORDING.sub("", word)]
    return _Wording(rule, words, [_NOT_WORDING.sub("", word) for word in words])


def _paired(before: dict[str, _Wording], after: dict[str, _Wording]) -> dict[str, str]:
    """For each new number, the old number of the same rule. The likest pairs are made first."""
    was = {ref: ref for ref in after if ref in before and before[ref].keys == after[ref].keys}
    olds, news = ([each for ref, each in rules.items() if ref not in was] for rules in (before, after))
    scored = [(_likeness(old, new), old.rule.ref, new.rule.ref) for old in olds for new in news]
    taken = set(was)
    for score, old, new in sorted(scored, key=lambda pair: -pair[0]):
        if score >= _ALIKE and new not in was and old not in taken:
            was[new] = old
            taken.add(old)
    return was


def _likeness(old: _Wording, new: _Wording) -> float:
    if old.keys == new.keys:
        return 100 + _SAME_NUMBER_BONUS
    return fuzz.ratio(old.keys, new.keys) + _SAME_NUMBER_BONUS * (old.rule.ref == new.rule.ref)


def _change(old: _Wording | None, new: _Wording | None) -> Change:
    if old and new:
        same_words, same_number = old.keys == new.keys, old.rule.ref == new.rule.ref
        kind: Kind = "reworded" if not same_words else "same" if same_number else "renumbered"
        return Change(kind, old.rule.ref, new.rule.ref, new.rule.title, list(_differences(old, new)))
    if new:
        return Change("added", None, new.rule.ref, new.rule.title, [Words("added", "".join(new.words))])
    assert old is not None
    return Change("removed", old.rule.ref, None, old.rule.title, [Words("removed", "".join(old.words))])


def _differences(old: _Wording, new: _Wording) -> Iterator[Words]:
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old.keys, new.keys, autojunk=False).get_opcodes():
        if tag in ("replace", "delete"):
            yield Words("removed", "".join(old.words[start:end]))
        if tag != "delete":
            yield Words("same" if tag == "equal" else "added", "".join(new.words[new_start:new_end]))
