"""Which of the ranked passages answer a question, if it is about this game at all."""

from resolver.lookups.index.ranking import Index, Match, index_of
from resolver.lookups.index.vocabulary import vocabulary
from rules_db.library import Library

_MOST_SHOWN = 5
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
