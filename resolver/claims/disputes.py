"""Sets aside what a player holds the rule to be. That is what the judge is asked about, and no fact of the table."""

import re

from resolver.claims.concepts import concepts_in
from resolver.claims.patterns import family

_REPORT = re.compile(
    r"(?i)(?:^|(?<=[.?!,;] )|(?= and ))(?:but )?(?P<who>(?:[\w']+ ){1,3}?| and )"
    r"(?:says?|said|claims?|insists?|thinks?|thought|reckons?|argues?|swears?|disagree \w+ whether)\b"
    r"(?P<claim>(?:(?!, (?:so |but )?(?:can|do|does|is|who)\b)[^.?!;])*)(?:[.!;,]|$)"
)
_PEOPLE = {"i", "opp", "he", "they", "player", "active", "nonactive"}


def without_disputes(text: str) -> str:
    """A claim stays if it may be the only word on a fact, as "he says it's still drying" is."""
    rest = _REPORT.sub(lambda report: "." if _is_a_persons(report) else report[0], text)
    known = set(concepts_in(_plain(rest)))
    for report in filter(_is_a_persons, _REPORT.finditer(text)):
        claim = concepts_in(_plain(report["claim"]))
        # What follows "must" is the rule that is claimed: "he says it must be dry".
        news = set(claim[: claim.index("must")] if "must" in claim else claim) - known
        names = set(re.findall(r"\b[A-Z]\w+", report["claim"])) - set(re.findall(r"\w+", rest))
        if names or news & family("FACT") or any(each.isdigit() for each in news):
            return text
    return rest


def _is_a_persons(report: re.Match[str]) -> bool:
    """Not "my card says", nor a "he says" that may be of a character."""
    who = concepts_in(_plain(report["who"]))
    before = concepts_in(_plain(re.split(r"[.?!]", report.string[: report.start()])[-1]))
    subject = who or (before[:1] if report["who"] == " and " else [])
    if subject == ["he"] and not family("SOMEONE").isdisjoint(before):
        return False
    return len(subject) == 1 and subject[0] in _PEOPLE


def _plain(text: str) -> str:
    return re.sub(r"['’]", "", text).lower()
