"""Answer a question about the rules or tournament policy with the passages that settle it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, zip_longest

from resolver.lookups import library as lookups
from resolver.lookups.library import Answer
from resolver.questions.beliefs import Belief, beliefs
from resolver.questions.entries import POLICY
from resolver.questions.index import Index, Match, index_of
from resolver.questions.words import stem, vocabulary, words_of
from rules_db.library import Library
from rules_db.passages import Passage

_UNKNOWN = (
    "I don't know. I answer questions in English about Disney Lorcana's rules, cards and tournament policy. "
    "If this is one, try other words, a card's name or a rule's number."
)
_MOST_SHOWN, _MOST_RELATED = 5, 6
_COMMONPLACE = 1.9  # the weight of terms like "player", which nobody needs pointing to
_SHORT_TEXT = 900  # characters that can be read out whole
# Being on topic: a passage's share of the question, plus points for familiar words and less for foreign ones.
_ENOUGH, _PER_POINT, _PER_CUE_TERM = 0.72, 0.12, 0.18
_MOST_POINTS, _STRANGE, _ELSEWHERE = 6, 1.5, 5
_NEARLY_ALL, _MOST_OF_IT = 0.9, 0.7  # shares of a question
_CLOSE, _FAR_BETTER = 0.4, 1.3  # one score against another


def find(library: Library, question: str) -> list[Match]:
    """The passages that answer a question, best first; none when it is about something else."""
    index = index_of(library)
    terms = index.terms(question)
    matches = index.rank(terms)
    return _worth_showing(matches) if matches and _is_on_topic(terms, matches, index) else []


def answer(library: Library, question: str) -> Answer:
    matches = find(library, question)
    return explain(library, question, matches) if matches else unknown(library)


def explain(library: Library, question: str, matches: Sequence[Match]) -> Answer:
    """A mistaken belief put right, then the best match read out."""
    best, passages = matches[0], [match.entry.passage for match in matches]
    held = _held_beliefs(library, question, matches)
    text = " ".join([*(_correction(belief, best) for belief in held), _read_out(library, best)])
    return lookups.answer(library, "policy" if passages[0].doc in POLICY else "rules", text, passages) | {
        "passages": [lookups.passage(match.entry.passage) | {"snippet": _excerpt(match)} for match in matches],
        "section": section_around(library, passages[0]),
        "related": related_terms(library, f"{question} {best.part}"),
        "corrections": [{"belief": each.belief, "rule": each.truth, "rules": each.rules} for each in held],
    }


def is_settled_by_a_rule(matches: Sequence[Match]) -> bool:
    """Whether the best match is a numbered rule that answers the very question, and isn't merely on its subject."""
    return any(match.cued > 1 and match.entry.passage.doc == "cr" for match in matches[:1])


def merged(first: Answer, second: Answer) -> Answer:
    """An answer with another's passages after its own, and the sources of the two in turn."""
    in_turn = filter(None, chain.from_iterable(zip_longest(first["sources"], second["sources"])))
    return first | {"sources": _distinct(in_turn), "passages": _distinct(first["passages"] + second["passages"])}


def unknown(library: Library) -> Answer:
    return lookups.answer(library, "unknown", _UNKNOWN, []) | {"status": "incomplete"}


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


def _read_out(library: Library, match: Match) -> str:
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
    """The nearest heading above a rule, or the rule if it is one. A policy section is its own."""
    around = [*library.parents(passage), passage] if passage.doc == "cr" else [passage] * passage.official
    headings = [each for each in around if each.heading]
    return lookups.passage(replace(headings[-1], title=passage.title)) if headings else None


def related_terms(library: Library, text: str) -> list[str]:
    """The keywords and glossary terms that a text uses, the least common first."""
    index = index_of(library)
    used = f" {' '.join(map(stem, words_of(text)))} "
    found = [term for stems, term in index.headwords.items() if f" {stems} " in used]
    weights = {term: index.weight(vocabulary().terms(term)) for term in found}
    return sorted((term for term in found if weights[term] > _COMMONPLACE), key=lambda term: -weights[term])[
        :_MOST_RELATED
    ]


def _is_on_topic(terms: frozenset[str], matches: list[Match], index: Index) -> bool:
    """The less a question sounds like this game, the more of it one passage has to account for."""
    words, best = vocabulary(), matches[:3]
    share, cued = max(match.share for match in best), max(match.cued for match in best)
    familiar = 3 * len(terms & words.game) + 2 * len(terms & words.table) + len(terms & words.common)
    foreign = _STRANGE * sum(not index.knows(term) and not term.isdigit() for term in terms)
    known = terms & (words.game | words.table | words.common)
    if known & words.game - words.everyday:
        foreign = min(foreign, _STRANGE)
    # One word that the game shares with everyday talk, among others that no passage accounts for, is a coincidence.
    coincidence = len(known) == 1 and known <= words.everyday and cued < 2 and share < (0.5 if cued else 0.6)
    foreign += _ELSEWHERE * (len(terms & words.elsewhere) + coincidence)
    if not cued and familiar < 2:
        return share > _NEARLY_ALL and not foreign and not all(map(str.isdigit, terms))
    return share + _PER_POINT * (min(familiar, _MOST_POINTS) - foreign) + _PER_CUE_TERM * min(cued, 2) >= _ENOUGH


def _worth_showing(matches: list[Match]) -> list[Match]:
    """Rules come before rulings, unless a ruling matches far better."""
    close = [match for match in matches if match.score >= matches[0].score * _CLOSE]
    rules = [match for match in close if match.entry.passage.doc != "ruling"]
    rulings = [match for match in close if match.entry.passage.doc == "ruling" and match.share >= _MOST_OF_IT][:1]
    if rulings and (not rules or rulings[0].score > rules[0].score * _FAR_BETTER):
        return [*rulings, *rules[: _MOST_SHOWN - 1]]
    return [*rules[: _MOST_SHOWN - len(rulings)], *rulings]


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
