"""An earlier question, or a rule that the speaker grants, is no fact of the table."""

import re

from resolver.claims.concepts import UNKNOWN, concepts_in
from resolver.claims.patterns import family

_HELPER = r"(?:can|could|may|must|do|does|is|are|will)"
_LEAD_IN = r"\W*(?:(?:and|but|so|ok|okay|also),? )*"
_PREAMBLES = (
    rf"(?P<before>(?:{_HELPER}|how) [^.?]+)\?",
    r"(?:(?:i|we) (?:know|understand|get|realise|realize)(?: that)?|obviously) (?P<before>[^.?,]+)(?:\.|,(?= but))",
    r"(?P<before>[^.?,]+), (?:fine|sure|ok|i get that|i know|got it|obviously)\.",
)
_LAST = rf"{_LEAD_IN}(?:(?:what|how) about (?P<topic>[^.?,]+), )?(?P<last>(?:{_HELPER}|how) [^.?]+)\??"
_SUBJECT = re.compile(
    rf"(?i)(?:{_HELPER} )?(?!{_HELPER}\b|(?:i|we|you|how|it|he|she|they)\b)(?P<subject>(?:[\w+]+ ){{1,4}}?)"
    r"(?:cant|can|is|are|be|have|has"
    r"|(?:stop|let|make|work|count|stay|quest|sing|challenge|attack|move|trigger|reduce|protect|give)s?)\b"
)
_PRONOUN = re.compile(rf"(?i)({_HELPER}) (?:it|he|she|they) ")
_LEANS_BACK = re.compile(r"(?i)\b(?:it|he|she|they|him|them|that|this|those|one|then|there|same|still|again|instead)\b")


def last_question(text: str) -> str | None:
    """The question by itself, with what its pronoun stands for. None if what went before may bear on it."""
    found = next(filter(None, (re.fullmatch(f"(?i){preamble}{_LAST}", text) for preamble in _PREAMBLES)), None)
    if not found:
        return None
    before, last = found["before"], found["last"]
    if found["topic"]:
        last, count = re.subn(r"\b(?:that|it|them|those)$", found["topic"].replace("\\", ""), last)
        if not count:
            return None
    elif (pronoun := _PRONOUN.match(last)) and (subject := _SUBJECT.match(before)):
        last = f"{pronoun[1]} {subject['subject']}{last[pronoun.end() :]}"
    elif _LEANS_BACK.search(last):
        return None
    return None if _bears_on(set(concepts_in(before.lower())), set(concepts_in(last.lower()))) else f"{last}?"


def _bears_on(before: set[str], last: set[str]) -> bool:
    is_of_the_table = before & {"i", "my", "opp", "their", "his", "her"} and not before & {"can", "cant", "must"}
    is_done_as_well = before & family("DEED") and last & {"then", "after", "this_turn"}
    carries = any(each == UNKNOWN or each.isdigit() or each in family("CARRIED") for each in before - last)
    return bool(is_of_the_table or is_done_as_well or carries)
