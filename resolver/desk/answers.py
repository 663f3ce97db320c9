"""What the desk's answers share: their shape, their citations and some small wording."""

from collections.abc import Iterable, Sequence
from datetime import date

from resolver.lookups import library as lookups
from resolver.lookups.library import Answer
from rules_db.errors import JudgeError, NotFound, quoted
from rules_db.library import Library

_DOCUMENTS = {"": "cr", "TR": "tournament", "PCG": "corrections"}


def answer(library: Library, kind: str, text: str, rules: Iterable[str], cards: Iterable[str] = ()) -> Answer:
    """`rules` are as the `rule` command takes them: "1.10.1.1", "TR 1.6" or "PCG 2.1"."""
    cited = list(dict.fromkeys(rules))
    return {
        "kind": kind,
        "status": "resolved",
        "answer": text,
        "cards": list(cards),
        "rules": cited,
        "sources": list(map(source, cited)),
        "passages": [passage for rule in cited for passage in passages(library, rule)],
        "rules_version": library.rules_version,
    }


def source(rule: str) -> dict[str, str]:
    document, _, ref = rule.rpartition(" ")
    return {"doc": _DOCUMENTS[document], "ref": ref}


def passages(library: Library, rule: str) -> list[Answer]:
    """The cited text, if the library holds its document."""
    cited = source(rule)
    try:
        found = library.rule(cited["ref"], cited["doc"])
    except NotFound:
        return []
    return [lookups.passage(each) for each in ([found] if found.text else library.subrules(found))]


def day(on: date | str | None) -> str:
    """An ISO date; today if none is given. Other spellings are refused, as 01/02 has two readings."""
    try:
        return date.fromisoformat(str(on or date.today()).strip()).isoformat()
    except ValueError:
        raise JudgeError(f"{quoted(str(on))} is not a date in the form YYYY-MM-DD, such as 2026-07-17.") from None


def listed(items: Sequence[object], last: str = "and") -> str:
    words = list(map(str, items))
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(number: float, noun: str) -> str:
    return f"{number:g} {noun}{'' if number == 1 else 's'}"
