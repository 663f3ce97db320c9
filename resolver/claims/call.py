"""Splits a call into what it asks and what it only tells."""

import re
from typing import NamedTuple

from resolver.claims.concepts import UNKNOWN, concepts_in, vocabulary

_VERB = r"(?:can|could|may|must|should|do|does|did|is|are|am|will|would|has|have(?= i| we))"
_WH = r"(?:what|whats|why|when|where|which|who|whos|whose|how)"
_SUBJECT = r"(?:i|we|you|u|he|she|they|it|that|this|there|my|mine|our|their|his|her)"
# A question opens a clause with its verb or its question word; in a run-on line the verb stands before its subject.
_OPENING = re.compile(
    rf"(?:^|, )(?:(?:so|and|but|then) )?(?P<clause>{_VERB}|(?!when ){_WH}|when {_VERB})\b"
    rf"|\b(?P<run_on>(?:{_WH} )?{_VERB} {_SUBJECT}|does the|how (?:many|much)|who|whose)\b"
)
_TAG = re.compile(r"\b(?:right|correct|legal|allowed|ok|okay|yeah|true)$")
_FOLLOW_UP = re.compile(r"(?:and )?(?:what|how) (?:about|if)\b|and (?!" + _VERB + r"\b)")


class Call(NamedTuple):
    """Concepts, the told ones first. The question is `concepts[asked_from:]`."""

    concepts: list[str]
    asked_from: int
    yes_or_no: bool | None = None  # what the question opens with: a verb, a question word, or neither


def read_call(text: str) -> Call | None:
    """None if the text asks nothing, or has a word that is neither a concept nor chatter."""
    plain = re.sub(r"['’\"“”]", "", " ".join(text.lower().split()))
    sentences = [found.strip() for found in re.findall(r"[^.?!;:]+[.?!;:]*", plain) if re.search(r"\w", found)]
    questions = [at for at, sentence in enumerate(sentences) if _asks(sentence)]
    if not questions:
        return None
    told = [c for at, sentence in enumerate(sentences) if at not in questions for c in (*concepts_in(sentence), ".")]
    call = Call(told, len(told))
    for at in questions:
        follow_up = _FOLLOW_UP.match(sentences[at])
        if follow_up and at != questions[0]:
            call = _varied(call, concepts_in(sentences[at][follow_up.end() :]))
        else:
            call = _asked(call.concepts, sentences[at])
    return None if UNKNOWN in call.concepts else call


def _asks(sentence: str) -> bool:
    return bool("?" in sentence or _OPENING.search(sentence) or _TAG.search(sentence) or _FOLLOW_UP.match(sentence))


def _asked(told: list[str], sentence: str) -> Call:
    """The call that ends in this sentence. A bare "is that legal?" asks about all that was told."""
    opening = _OPENING.search(sentence)
    start = opening.start(opening.lastgroup or 0) if opening else 0
    before, question = [*told, *concepts_in(sentence[:start]), "."], concepts_in(sentence[start:])
    if question[:1] == ["wh"]:  # what, when, where, why and how ask for no verdict
        question[0] = UNKNOWN
    bare = set(question) <= vocabulary().families["BARE"]
    yes_or_no = not re.match(_WH + r"\b", sentence[start:]) if opening else None
    return Call([*before, *question], 0 if bare else len(before), yes_or_no)


def _varied(call: Call, changes: list[str]) -> Call:
    """The call again, with each concept of "and in draft?" in the place of the one it contrasts with."""
    families = vocabulary().families
    concepts = list(call.concepts)
    for change in changes:
        rivals = {c for name, family in families.items() if name.endswith("?") and change in family for c in family}
        places = [at for at, c in enumerate(call.concepts) if c in rivals or (c.isdigit() and change.isdigit())]
        if len(places) == 1:
            concepts[places[0]] = change
        elif change not in concepts and change not in families["BARE"]:
            concepts.append(UNKNOWN)
    return call._replace(concepts=concepts if concepts != call.concepts else [UNKNOWN])
