"""Answer a question about the rules or tournament policy with the passages that settle it."""

from collections.abc import Sequence
from dataclasses import replace

from resolver import lookups
from resolver.lookups import Answer
from resolver.questions.beliefs import Belief, beliefs
from resolver.questions.entries import POLICY
from resolver.questions.index import Index, Match, index_of
from resolver.questions.words import vocabulary
from rules_db.library import Library
from rules_db.passages import Passage

_UNKNOWN = (
    "I don't know. I answer questions in English about Disney Lorcana's rules, cards and tournament policy. "
    "If this is one, try other words, a card's name or a rule's number."
)
_MOST_SHOWN, _MOST_RELATED = 5, 6
_SHORT_TEXT = 900  # characters that can be read out whole


def find(library: Library, question: str) -> list[Match]:
    """The passages that answer a question, best first; none when it is about something else."""
    index = index_of(library)
    terms = index.terms(question)
    matches = index.rank(terms)
    return _worth_showing(matches) if matches and _is_on_topic(terms, matches, index) else []


def answer(library: Library, question: str) -> Answer:
    matches = find(library, question)
    if not matches:
        return unknown(library)
    best, passages = matches[0], [match.entry.passage for match in matches]
    held = held_beliefs(library, question, passages)
    text = " ".join([read_out(library, best), *map(correction, held)])
    return lookups.answer(library, "policy" if passages[0].doc in POLICY else "rules", text, passages) | {
        "passages": [lookups.passage(match.entry.passage) | {"snippet": _excerpt(match)} for match in matches],
        "section": section_around(library, passages[0]),
        "related": related_terms(library, f"{question} {passages[0].title} {best.part}"),
        "corrections": [{"belief": each.belief, "rule": each.truth, "rules": each.rules} for each in held],
    }


def has_one_rule(library: Library, question: str) -> bool:
    """Whether a numbered rule answers this very question, and isn't merely on its subject."""
    return any(match.cued > 1 and match.entry.passage.doc == "cr" for match in find(library, question)[:1])


def unknown(library: Library) -> Answer:
    return lookups.answer(library, "unknown", _UNKNOWN, []) | {"status": "incomplete"}


def held_beliefs(library: Library, question: str, passages: Sequence[Passage]) -> list[Belief]:
    """A belief is corrected only when its rule is among the best answers, and still reads as it did."""
    terms = index_of(library).terms(question)
    cited = {passage.ref for passage in passages[:3] if passage.doc == "cr"}
    held = [belief for belief in beliefs() if belief.is_held_by(terms) and cited.intersection(belief.rules)]
    return [belief for belief in held if not library.reworded(belief.rules)][:2]


def correction(held: Belief) -> str:
    return f"A common mistake is to think: “{held.belief}” {held.truth} (CR {', '.join(held.rules)})"


def read_out(library: Library, match: Match) -> str:
    passage = match.entry.passage
    if passage.doc in POLICY:
        summary = f" In short: {match.entry.gloss}" if match.entry.gloss and _excerpt(match) != passage.text else ""
        whose = "" if passage.official else ", in our own words"
        return f"{lookups.citation(passage)} ({passage.title}{whose}): {_one_line(_excerpt(match))}{summary}"
    below = [rule.text for rule in library.subrules(passage)] if passage.doc == "cr" else []
    whole = " ".join([passage.text, *below])
    text = whole if len(whole) <= _SHORT_TEXT or not passage.text else passage.text
    return quoted_whole(replace(passage, text=text))


def quoted_whole(passage: Passage) -> str:
    caution = f" ({lookups.RULING_CAUTION})" if passage.doc == "ruling" else ""
    return f"{lookups.citation(passage)}: {_one_line(passage.text)}{caution}"


def section_around(library: Library, passage: Passage) -> Answer | None:
    """The nearest heading above a rule. A policy section is its own."""
    if passage.doc in POLICY:
        return lookups.passage(passage) if passage.official else None
    headings = [each for each in library.parents(passage) if each.heading] if passage.doc == "cr" else []
    return lookups.passage(headings[-1]) if headings else None


def related_terms(library: Library, text: str) -> list[str]:
    """The glossary terms and keywords that a text uses, the least common first."""
    index = index_of(library)
    terms = index.terms(text)
    used = [(-index.weight(needed), name) for needed, name in index.headwords.items() if needed <= terms]
    return [name for _, name in sorted(used)[:_MOST_RELATED]]


def _is_on_topic(terms: frozenset[str], matches: list[Match], index: Index) -> bool:
    """The less a question sounds like this game, the more of it one passage has to account for."""
    words, best = vocabulary(), matches[:3]
    share, cued = max(match.share for match in best), max(match.cued for match in best)
    strange = sum(not index.knows(term) and not term.isdigit() for term in terms)
    familiar = 3 * len(terms & words.game) + 2 * len(terms & words.table) + len(terms & words.common)
    foreign = 1.5 * strange + 5 * len(terms & words.elsewhere)
    if not cued and familiar < 2:
        return share > 0.9 and not foreign and not all(map(str.isdigit, terms))
    return share + 0.12 * (min(familiar, 6) - foreign) + 0.18 * min(cued, 2) >= 0.72


def _worth_showing(matches: list[Match]) -> list[Match]:
    """Rules come before rulings, unless a ruling matches far better."""
    close = [match for match in matches if match.score >= matches[0].score * 0.4]
    rules = [match for match in close if match.entry.passage.doc != "ruling"]
    rulings = [match for match in close if match.entry.passage.doc == "ruling" and match.share >= 0.7][:1]
    if rulings and (not rules or rulings[0].score > rules[0].score * 1.3):
        return [*rulings, *rules[: _MOST_SHOWN - 1]]
    return [*rules[: _MOST_SHOWN - len(rulings)], *rulings]


def _excerpt(match: Match) -> str:
    text = match.entry.passage.text
    return text if len(text) <= _SHORT_TEXT else match.part


def _one_line(text: str) -> str:
    return " ".join(text.split())
