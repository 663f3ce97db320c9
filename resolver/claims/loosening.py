"""Frees a wording's terms of the word order and the choice of words that don't carry its meaning."""

import re
from functools import cache
from itertools import pairwise

from resolver.claims.concepts import load
from resolver.claims.patterns import family, term

_STEP = re.compile(r"([-+~]?)([^-+~]+)")
_CONCEPT = re.compile(r"(?<![\w:])[a-z_]+(?![\w:])")
_ANCHORS = (".", "$", "END")


def loosened(terms: list[str], *, are_asked: bool) -> list[str]:
    """The end of the first term stays first, since that is what must be in the main clause."""
    return [_with_kin(part) for text in terms for part in reversed(_parts(text, are_asked))]


@cache
def widened(text: str) -> str:
    """What rules a claim out does so with words in between too."""
    return text if "<" in text else "~".join(_phrases(_STEP.findall(text)))


def _parts(text: str, is_asked: bool) -> list[str]:
    steps = _STEP.findall(text)
    free = [(joint, step) for joint, step in steps if step not in _ANCHORS]
    if "<" in text or _has("RELATION", *(step for _, step in steps)):
        return [text]
    # Elsewhere than around the question, an anchor tells which sentence a thing is said in.
    if free != steps and (not is_asked or "~" in text or len(_phrases(free)) < 2):
        return [text]
    if steps[-1][1] in _ANCHORS and _has("ORDERED", free[-1][1]):  # "does it heal?" isn't "does it heal a character?"
        free.append(steps[-1])
    # "Does moving exert it?" isn't "can an exerted one move?", and who does it to whom shows only in the order.
    return ["~".join(_phrases(free))] if _has("ORDERED", *(step for _, step in free)) else _phrases(free)


def _phrases(steps: list[tuple[str, str]]) -> list[str]:
    """The steps, still joined where one qualifies the next."""
    phrases = [step for _, step in steps[:1]]
    for (_, left), (joint, right) in pairwise(steps):
        is_one_name = re.search(r"[\d.$]|END", left + right) or (_has("NOUN", left) and _has("NOUN", right))
        if _has("QUALIFIER", left) or (joint != "~" and is_one_name):
            phrases[-1] += joint + right
        else:
            phrases.append(right)
    return phrases


def _has(name: str, *steps: str) -> bool:
    return any(family(name) & term(step)[0].concepts for step in steps)


def _with_kin(text: str) -> str:
    return _CONCEPT.sub(lambda found: "|".join(_kin().get(found[0], [found[0]])), text)


@cache
def _kin() -> dict[str, list[str]]:
    kin: dict[str, list[str]] = {}
    for group in map(str.split, load("claims.yaml")["kin"].split(",")):
        for concept in group:
            kin[concept] = sorted({*kin.get(concept, ()), *group})
    return kin
