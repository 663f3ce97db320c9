"""Which sentence of a policy section answers a question."""

import re

from resolver.lookups.index.ranking import Index
from resolver.lookups.index.vocabulary import vocabulary

_SENTENCE_END = re.compile(r"(?<=[.”]) (?=[A-Z])")
_ASKS_LEAVE = re.compile(r"(?i)\b(?:can|may|could|allowed|legal|permitted|ok|okay|must|have to)\b")
_GIVES_LEAVE = re.compile(r"\b(?:may|can|must|should|shouldn|permitted|allowed|prohibited)\b")
_ASKS_A_NUMBER = re.compile(r"(?i)\b(?:how (?:many|much|long)|limit|minimum|maximum)\b")
_GIVES_A_NUMBER = re.compile(r"\b(?:\d+|once|one|two|three|four|five|six|eight)\b")
_LEANS_BACK = re.compile(r"(?:• )?(?:It (?:must|may)|This|That|These|They|Such|In this|After that)\b")
_ASIDE = re.compile(r"(?:• )?(?:For example|Exception|Note)\b")
_OF_ITS_KIND, _LONG, _ABOUT_AS_WELL = 0.4, 40, 0.85


def answering(index: Index, question: str, section: str, excerpt: str) -> str | None:
    """That sentence to the end of its paragraph, then the rest of the excerpt. None where no sentence stands out."""
    paragraphs = [_SENTENCE_END.split(line) for line in section.splitlines()]
    places = [(row, at) for row in paragraphs for at in range(len(row)) if row[at].endswith((".", "”"))]
    held = [set(vocabulary().terms(row[at])) for row, at in places]
    asked = index.terms(question)
    asked = asked.union(*(vocabulary().akin.get(term, ()) for term in asked))
    # A word says the less, the more of the section's sentences have it.
    counts = {term: sum(term in terms for terms in held) for term in asked}
    weights = {term: index.weight([term]) / count**0.5 for term, count in counts.items() if 0 < count < len(held)}
    scores = [
        sum(weights.get(term, 0) for term in sorted(terms)) * _fit(question, row[at])
        for (row, at), terms in zip(places, held, strict=True)
    ]
    if not any(scores):
        return None
    # Of sentences that fit about as well, the earliest states the general case.
    row, at = next(place for place, score in zip(places, scores, strict=True) if score >= _ABOUT_AS_WELL * max(scores))
    lead = " ".join(row[at - bool(at and _LEANS_BACK.match(row[at])) :]).removeprefix("• ")
    rest = " ".join(each for line in excerpt.splitlines() for each in _SENTENCE_END.split(line) if each[2:] not in lead)
    return f"{lead} Also: {rest}" if rest else lead


def _fit(question: str, sentence: str) -> float:
    """Leave is answered by a sentence that gives or refuses it, and "how many" by a number. Shorter is plainer."""
    kinds = ((_ASKS_LEAVE, _GIVES_LEAVE), (_ASKS_A_NUMBER, _GIVES_A_NUMBER))
    fits = sum(bool(asks.search(question) and gives.search(sentence)) for asks, gives in kinds)
    return (1 + _OF_ITS_KIND * fits) / (1 + len(sentence.split()) / _LONG) / (1 + bool(_ASIDE.match(sentence)))
