"""The things that people often get wrong, and which of them a question holds."""

from functools import cache
from typing import NamedTuple

from resolver.lookups.index.vocabulary import read_data, vocabulary


class Belief(NamedTuple):
    belief: str
    truth: str
    rules: list[str]
    cues: list[frozenset[str]]


@cache
def beliefs() -> list[Belief]:
    return [Belief(**entry | {"cues": vocabulary().cues(entry["cues"])}) for entry in read_data("beliefs")]
