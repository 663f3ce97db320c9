"""Reading the documents: the reader, the glossary, search, and what changed between two versions of the CR."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from resolver import Judge, NotFound, Passage
from web import markup
from web.context import judge, until_sync

blueprint = Blueprint("rules", __name__)

_DOCUMENTS = Judge.choices()["documents"]
_MOST_HITS = 30
_KEYWORD_RULES_SHOWN = 3
# One-word terms are mostly everyday words. These mean something else in the game.
_JARGON = frozenset(["bag", "classification", "drying", "exerted", "inkwell", "limiter", "Strength", "Willpower"])


class Term(NamedTuple):
    name: str
    meanings: list[str]
    rules: list[str]
    is_keyword: bool = False


@blueprint.get("/rules")
def start() -> ResponseReturnValue:
    return redirect(url_for(".document", doc="cr"))


@blueprint.get("/rules/<any(cr, tournament, corrections):doc>")
def document(doc: str) -> str:
    return _document(doc)


@until_sync
def _document(doc: str) -> str:
    passages = judge().library.passages(doc)
    linked = list(_with_links(passages))
    return render_template("document.html", doc=doc, title=_DOCUMENTS[doc], passages=passages, linked=linked)


def _with_links(passages: list[Passage]) -> Iterator[tuple[Passage, list[Markup]]]:
    """Each passage with its paragraphs. A term is linked once under each heading."""
    terms = {e.ref.lower(): e.ref for e in judge().library.passages("glossary") if " " in e.ref or e.ref in _JARGON}
    pattern = re.compile(rf"(?i)\b({'|'.join(map(re.escape, sorted(terms, key=len, reverse=True)))})\b")
    seen: set[str] = set()

    def new_terms(text: str) -> Iterator[markup.Span]:
        for found in pattern.finditer(text):
            if (term := terms.get(found[0].lower())) and term not in seen:
                seen.add(term)
                places = markup.address("glossary", term), markup.preview_address("glossary", term)
                yield markup.Span(*found.span(), *places, "term")

    for passage in passages:
        if passage.heading:
            seen.clear()
        lines = passage.text.splitlines()
        yield (
            passage,
            [markup.rich(t, doc=passage.doc, more=new_terms(t) if passage.doc == "cr" else ()) for t in lines],
        )


@blueprint.get("/glossary")
def glossary() -> str:
    return _glossary()


@until_sync
def _glossary() -> str:
    terms = sorted([*_terms(), *_keywords()], key=lambda term: term.name.lower())
    letters = [(letter, list(same)) for letter, same in groupby(terms, lambda term: term.name[0].upper())]
    return render_template("glossary.html", letters=letters)


def _terms() -> Iterator[Term]:
    library = judge().library
    headings = {rule.title.lower().removesuffix("s"): rule.ref for rule in library.passages("cr") if rule.heading}
    for name, entries in groupby(library.passages("glossary"), lambda entry: entry.ref):
        found = [hit.passage.ref for hit in library.search(name, ["cr"], 3)]
        rules = dict.fromkeys(filter(None, [headings.get(name.lower()), *found]))
        yield Term(name, [entry.text for entry in entries], list(rules)[:3])


def _keywords() -> Iterator[Term]:
    library = judge().library
    rules = library.passages("cr")
    for section in (rule for rule in rules if rule.title == "Keywords" and "." not in rule.ref):
        for keyword in (rule for rule in library.subrules(section) if rule.heading and rule.title != "General"):
            texts = [rule.text for rule in library.subrules(keyword)[:_KEYWORD_RULES_SHOWN]]
            yield Term(keyword.title, texts, [keyword.ref], is_keyword=True)


@blueprint.get("/search")
def search() -> str:
    words, doc = request.args.get("q", "").strip(), request.args.get("doc", "")
    hits = judge().library.search(words, [doc] if doc in _DOCUMENTS else _DOCUMENTS, _MOST_HITS)
    found = [(hit.passage, highlighted(hit.snippet, words)) for hit in hits]
    return render_template("search.html", words=words, doc=doc, found=found, documents=_DOCUMENTS)


def highlighted(snippet: str, words: str) -> Markup:
    """Marks the words that start as a searched word does, since the search itself ignores endings."""
    stems = [re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word) for word in judge().library.searched_words(words)]
    pieces = re.split(rf"(?i)\b((?:{'|'.join(map(re.escape, stems))})\w*)", snippet)
    marked = (Markup("<mark>{}</mark>").format(p) if n % 2 else markup.symbols(p) for n, p in enumerate(pieces))
    return Markup("").join(marked)


@blueprint.get("/rules/changes")
def changes() -> str:
    versions = _official_versions()
    if len(versions) < 2:
        return render_template("changes.html", versions=versions)
    old, new = request.args.get("old", versions[-2]), request.args.get("new", versions[-1])
    if not {old, new} <= set(versions):
        raise NotFound(f"The library can compare only CR {', '.join(versions)}.")
    return _changes(old, new)


@until_sync
def _changes(old: str, new: str) -> str:
    return render_template("changes.html", versions=_official_versions(), answer=judge().rule_changes(old, new))


def _official_versions() -> list[str]:
    library = judge().library
    return [version for version in library.rules_versions if library.rule("1", version=version).official]
