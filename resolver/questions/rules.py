"""Answer a question about the rules or tournament policy with the passages that settle it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from resolver.lookups.citations import RULING_CAUTION, citation
from resolver.lookups.index.beliefs import Belief, beliefs
from resolver.lookups.index.entries import POLICY
from resolver.lookups.index.ranking import Index, Match, index_of
from resolver.lookups.index.relevance import find
from resolver.lookups.index.sentences import answering
from resolver.lookups.index.vocabulary import stem, vocabulary, words_of
from resolver.questions.facade import Answer, Facade
from rules_db.library import Library
from rules_db.passages import Passage

_UNKNOWN = (
    "I don't know. I answer questions in English about Disney Lorcana's rules, cards and tournament policy. "
    "If this is one, try other words, a card's name or a rule's number."
)
_MOST_RELATED = 6
_COMMONPLACE = 1.9  # the weight of terms like "player", which nobody needs pointing to
_SHORT_TEXT = 900  # characters that can be read out whole


def answer(facade: Facade, question: str) -> Answer:
    matches = find(facade.library, question)
    return explain(facade, question, matches) if matches else unknown(facade)


def explain(facade: Facade, question: str, matches: Sequence[Match]) -> Answer:
    """A mistaken belief put right, then the best match read out."""
    best, passages = matches[0], [match.entry.passage for match in matches]
    held = _held_beliefs(facade.library, question, matches)
    text = " ".join([*(_correction(belief, best) for belief in held), _read_out(facade.library, question, best)])
    return facade.answer("policy" if passages[0].doc in POLICY else "rules", text, passages) | {
        "passages": [facade.passage(match.entry.passage) | {"snippet": _excerpt(match)} for match in matches],
        "section": section_around(facade, passages[0]),
        "related": related_terms(facade.library, f"{question} {best.part}"),
        "corrections": [{"belief": each.belief, "rule": each.truth, "rules": each.rules} for each in held],
    }


def is_settled_by_a_rule(matches: Sequence[Match]) -> bool:
    """Whether the best match is a numbered rule that answers the very question, and isn't merely on its subject."""
    return any(match.cued > 1 and match.entry.passage.doc == "cr" for match in matches[:1])


def merged(first: Answer, second: Answer) -> Answer:
    """An answer with another's passages after its own, and the sources of the two in turn."""
    in_turn = filter(None, chain.from_iterable(zip_longest(first["sources"], second["sources"])))
    return first | {"sources": _distinct(in_turn), "passages": _distinct(first["passages"] + second["passages"])}


def unknown(facade: Facade) -> Answer:
    return facade.answer("unknown", _UNKNOWN, []) | {"status": "incomplete"}


def _held_beliefs(library: Library, question: str, matches: Sequence[Match]) -> list[Belief]:
    """A belief is corrected only when its rule is among the best answers, and still reads as it did."""
    index = index_of(library)
    terms = index.terms(question)
    cited = {match.entry.passage.ref for match in matches[:3] if match.entry.passage.doc == "cr"}
    held = [
        each for each in beliefs() if cited.intersection(each.rules) and _is_the_point(index, terms, each, matches[0])
    ]
    return [belief for belief in held if not library.reworded(belief.rules)][:1]


def _is_the_point(index: Index, terms: frozenset[str], belief: Belief, best: Match) -> bool:
    """Its rule is the best match, or else it covers half of the question and fits as closely as that match."""
    fitting = [cue for cue in belief.cues if cue <= terms]
    if not fitting or best.entry.passage.ref in belief.rules:
        return bool(fitting)
    return max(map(len, fitting)) >= best.cued and 2 * index.weight(frozenset().union(*fitting)) >= index.weight(terms)


def _correction(held: Belief, best: Match) -> str:
    if best.entry.passage.ref in held.rules:
        return held.truth
    return f"{held.truth.removesuffix('.')} (CR {', '.join(held.rules)})."


def _read_out(library: Library, question: str, match: Match) -> str:
    passage = match.entry.passage
    if passage.doc in POLICY:
        is_prose = passage.doc == "tournament" and passage.official
        shown = (is_prose and answering(index_of(library), question, passage.text, _excerpt(match))) or _excerpt(match)
        summary = f" In short: {match.entry.gloss}" if match.entry.gloss and _excerpt(match) != passage.text else ""
        whose = "" if passage.official else ", in our own words"
        return f"{citation(passage)} ({passage.title}{whose}): {_one_line(shown)}{summary}"
    below = [rule.text for rule in library.subrules(passage)] if passage.doc == "cr" else []
    whole = " ".join([passage.text, *below])
    text = whole if len(whole) <= _SHORT_TEXT or not passage.text else passage.text
    return quoted_whole(replace(passage, text=text))


def quoted_whole(passage: Passage) -> str:
    caution = f" ({RULING_CAUTION})" if passage.doc == "ruling" else ""
    return f"{citation(passage)}: {_one_line(passage.text)}{caution}"


def section_around(facade: Facade, passage: Passage) -> Answer | None:
    """The nearest heading above a rule, or the rule if it is one. A policy section is its own."""
    around = [*facade.library.parents(passage), passage] if passage.doc == "cr" else [passage] * passage.official
    headings = [each for each in around if each.heading]
    return facade.passage(replace(headings[-1], title=passage.title)) if headings else None


def related_terms(library: Library, text: str) -> list[str]:
    """The keywords and glossary terms that a text uses, the least common first."""
    index = index_of(library)
    used = f" {' '.join(map(stem, words_of(text)))} "
    found = [term for stems, term in index.headwords.items() if f" {stems} " in used]
    weights = {term: index.weight(vocabulary().terms(term)) for term in found}
    return sorted((term for term in found if weights[term] > _COMMONPLACE), key=lambda term: -weights[term])[
        :_MOST_RELATED
    ]


def _distinct(cited: Iterable[Answer]) -> list[Answer]:
    first: dict[tuple[str, str], Answer] = {}
    for each in cited:
        first.setdefault((each["doc"], each["ref"]), each)
    return list(first.values())


def _excerpt(match: Match) -> str:
    text = match.entry.passage.text
    return text if len(text) <= _SHORT_TEXT else match.part


def _one_line(text: str) -> str:
    return " ".join(text.split())
