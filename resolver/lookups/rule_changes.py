"""What changed between two versions of the Comprehensive Rules, word by word."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import count
from typing import NamedTuple

from rapidfuzz import fuzz

from resolver.lookups.library import Answer
from rules_db.errors import JudgeError, NotFound
from rules_db.library import Library
from rules_db.passages import Passage

# Rules are often renumbered, so an old and a new one are paired by their wording. Scores are out of 100.
_ALIKE = 62
_SAME_NUMBER_BONUS = 20
# A line may wrap after a hyphen or a slash, so words end there too.
_WORD = re.compile(r"[^\s/-]*[/-]\s*|[^\s/-]+\s*")
_NOT_WORDING = re.compile(r"[\s\"'“”‘’]")


class Wording(NamedTuple):
    rule: Passage
    words: list[str]
    keys: list[str]


def rule_changes(library: Library, old: str, new: str) -> Answer:
    before, after = _wordings(library, old), _wordings(library, new)
    was = _paired(before, after)
    changes = [_change(before.get(was.get(ref, "")), wording) for ref, wording in after.items()]
    changes += [_change(wording, None) for ref, wording in before.items() if ref not in was.values()]
    changes = [each for each in changes if each["change"] != "same"]
    changes.sort(key=lambda each: [int(part) for part in (each["new"] or each["old"]).split(".")])
    kinds = [each["change"] for each in changes]
    counts = ", ".join(f"{kinds.count(kind)} {kind}" for kind in ("reworded", "added", "removed", "renumbered"))
    answer = f"From CR {old} to {new}: {counts}."
    return {"kind": "changes", "status": "resolved", "answer": answer, "old": old, "new": new, "changes": changes}


def _wordings(library: Library, version: str) -> dict[str, Wording]:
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


def _wording(rule: Passage) -> Wording:
    text = " ".join([rule.text or rule.title, *rule.examples])
    words = [word for word in _WORD.findall(" ".join(text.split()) + " ") if _NOT_WORDING.sub("", word)]
    return Wording(rule, words, [_NOT_WORDING.sub("", word) for word in words])


def _paired(before: dict[str, Wording], after: dict[str, Wording]) -> dict[str, str]:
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


def _likeness(old: Wording, new: Wording) -> float:
    if old.keys == new.keys:
        return 100 + _SAME_NUMBER_BONUS
    return fuzz.ratio(old.keys, new.keys) + _SAME_NUMBER_BONUS * (old.rule.ref == new.rule.ref)


def _change(old: Wording | None, new: Wording | None) -> Answer:
    either = new or old
    assert either is not None
    if not (old and new):
        kind = "added" if new else "removed"
        words = [{"change": kind, "text": "".join(either.words)}]
    else:
        words = list(_differences(old, new))
        kind = "reworded" if old.keys != new.keys else "same" if old.rule.ref == new.rule.ref else "renumbered"
    numbers = {"old": old and old.rule.ref, "new": new and new.rule.ref}
    return {"change": kind, **numbers, "title": either.rule.title, "words": words}


def _differences(old: Wording, new: Wording) -> Iterator[Answer]:
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old.keys, new.keys, autojunk=False).get_opcodes():
        if tag in ("replace", "delete"):
            yield {"change": "removed", "text": "".join(old.words[start:end])}
        if tag != "delete":
            yield {"change": "same" if tag == "equal" else "added", "text": "".join(new.words[new_start:new_end])}
