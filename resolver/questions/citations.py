"""Questions that name what they want: a rule by its number, or a term to define."""

import re
from contextlib import suppress

from resolver.lookups.index.ranking import Match, index_of
from resolver.lookups.index.relevance import find
from resolver.lookups.index.vocabulary import vocabulary
from resolver.questions import rules
from resolver.questions.facade import Answer, Facade
from rules_db.errors import NotFound
from rules_db.names import fold

_NUMBER = re.compile(
    r"(?<![\d.$])\d{1,2}(?:\.\d{1,2}){1,4}(?!\d)"
    r"|(?:(?<=section)|(?<=rule)|(?<=cr)|(?<=tr)|(?<=pcg)|(?<=§)) ?\d{1,2}\b(?!\.\d)"
)
_DOCUMENTS = {
    "tr": r"\b(?:tr(?![a-z])|tournament(?: rules?| policy)?)",
    "pcg": r"\b(?:pcg|(?:play )?corrections?(?: guide(?:line)?s?)?)",
    "cr": r"\b(?:cr(?![a-z])|comp(?:rehensive)? rules?|rule ?book)",
}
_CITING = re.compile(
    r"\b(?:(?:sub)?section|paragraph|read|show|quote|give|pull|bring|look|lookup|open|find|text|wording|full|number"
    r"|exact|print|see|check|state|cover|under|according|remind|recite|need|whole|entire|verbatim|again)s?\b"
)
_COMPARISON = re.compile(r"(?:.* )?differences? between (.+) and (.+)")
_BEFORE_A_TERM = re.compile(
    r"^(?:(?:hey|hi|so|ok|please|pls|can|could|you|u|quick|question|remind|me|tell|give|about|define|def|definition|of|for"
    r"|meaning|meant|by|explain|glossary|entry|look|up|whats|what|who|is|are|does|do|exactly|how|it|mean|to|be|being|when"
    r"|counts|as|the|a|an|term|word|keyword|official|card|says|wtf|wat|wut) )*"
)
_AFTER_A_TERM = re.compile(
    r"(?: (?:mean|means|meaning|definition|def|defined|do|does|work|works|is|are|again|exactly|please|pls|keyword"
    r"|mechanic|explained|rules?|in lorcana|lorcana|in this game|on a card|refer to|stand for|thanks|actually|even))*$"
)


def cited_rule(facade: Facade, question: str) -> Answer | None:
    """The rule whose number a question gives. With other words of substance, it has to be called a rule."""
    text = question.casefold()
    number = _NUMBER.search(text)
    if not number:
        return None
    rest = f"{text[: number.start()]} {text[number.end() :]}"
    named = [doc for doc, pattern in _DOCUMENTS.items() if re.search(pattern, rest)]
    others = vocabulary().terms(_CITING.sub(" ", re.sub("|".join(_DOCUMENTS.values()), " ", rest)))
    plainly = "." in number[0] and (named or number[0].count(".") > 1 or re.search(r"rule|section|§", rest))
    if others and not plainly:
        return None
    return _rule(facade, named[0] if named else "cr", number[0].strip())


def defined_term(facade: Facade, question: str) -> Answer | None:
    """The definition of a term that is asked for or stands alone, then the rules that say more."""
    for term in _terms_meant(fold(question)):
        with suppress(NotFound):
            return _with_rules(facade, facade.define(term), term)
    return None


def compared_terms(facade: Facade, question: str) -> Answer | None:
    """The definitions of two terms whose difference is asked for."""
    pair = _COMPARISON.fullmatch(fold(question))
    definitions = [defined_term(facade, term) for term in pair.groups()] if pair else [None]
    first, second = definitions[0], definitions[-1]
    if not first or not second or first["sources"][0] == second["sources"][0]:
        return None
    both = rules.merged(first, second) | {"answer": f"{first['answer']} {second['answer']}"}
    contrast = [match for match in find(facade.library, question)[:1] if match.cued > 1]
    return rules.merged(both, rules.explain(facade, question, contrast)) if contrast else both


def _rule(facade: Facade, document: str, number: str) -> Answer:
    try:
        found = facade.rule(f"{document} {number}")
    except NotFound as error:
        return _missing_rule(facade, document, number, error)
    rule = facade.library.rule(number, found["sources"][0]["doc"])
    return found | {
        "section": rules.section_around(facade, rule),
        "related": rules.related_terms(facade.library, rule.text),
    }


def _missing_rule(facade: Facade, document: str, number: str, error: NotFound) -> Answer:
    """Our digest answers for a policy document that the library lacks."""
    doc = {"tr": "tournament", "pcg": "corrections"}.get(document)
    for entry in index_of(facade.library).entries if doc else ():
        if (entry.passage.doc, entry.passage.ref) == (doc, number):
            return rules.explain(facade, "", [Match(entry, 0, entry.passage.text, 1, 0)])
    return facade.answer("policy" if doc else "rule", error.message, []) | {"status": "incomplete"}


def _with_rules(facade: Facade, definition: Answer, term: str) -> Answer:
    entry = definition["passages"][0]
    matches = [match for match in find(facade.library, term) if match.cued and match.entry.passage.doc == "cr"][:2]
    more = rules.explain(facade, term, matches) if matches else {"sources": [], "passages": [], "section": None}
    return rules.merged(definition, more) | {
        "answer": f"{entry['citation']}: {definition['answer']}",
        "section": more["section"],
        "related": [
            each for each in rules.related_terms(facade.library, definition["answer"]) if each != entry["title"]
        ],
    }


def _terms_meant(words: str) -> list[str]:
    """A term may itself open with one of the asking words, as "for free" does, so one is given back."""
    asking = _BEFORE_A_TERM.findall(words)[0]
    term = _AFTER_A_TERM.sub("", words.removeprefix(asking))
    if not vocabulary().terms(term) or len(term.split()) > 4 or term.startswith(("i ", "we ")):
        return []
    return [*(f"{last} {term}" for last in asking.split()[-1:] if last in ("for", "card")), term]
