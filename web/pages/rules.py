"""Reading the documents: the reader, the glossary, search, and what changed between two versions of the CR."""

import re
from collections.abc import Iterator
from itertools import groupby

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from rules_db.passages import DOCUMENT_NAMES, Passage
from rules_db.search import queries
from web import markup
from web.context import judge, until_sync

blueprint = Blueprint("rules", __name__)

_MOST_HITS = 30
# One-word terms are mostly everyday words. These mean something else in the game.
_JARGON = frozenset(["bag", "classification", "drying", "exerted", "inkwell", "limiter", "Strength", "Willpower"])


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
    return render_template("document.html", doc=doc, title=DOCUMENT_NAMES[doc], passages=passages, linked=linked)


def _with_links(passages: list[Passage]) -> Iterator[tuple[Passage, list[Markup]]]:
    """Each passage with its paragraphs. A term is linked once under each heading."""
    terms = {e.ref.lower(): e.ref for e in judge().library.passages("glossary") if " " in e.ref or e.ref in _JARGON}
    pattern = re.compile(rf"\b({'|'.join(map(re.escape, sorted(terms, key=len, reverse=True)))})\b", re.IGNORECASE)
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
    entries = sorted(judge().glossary()["terms"], key=lambda entry: entry["term"].lower())
    letters = [(letter, list(same)) for letter, same in groupby(entries, lambda entry: entry["term"][0].upper())]
    return render_template("glossary.html", letters=letters, anchor=markup.anchor)


@blueprint.get("/search")
def search() -> str:
    words, doc = request.args.get("q", "").strip(), request.args.get("doc", "")
    hits = judge().library.search(words, [doc] if doc in DOCUMENT_NAMES else DOCUMENT_NAMES, _MOST_HITS)
    found = [(hit.passage, highlighted(hit.snippet, words)) for hit in hits]
    return render_template("search.html", words=words, doc=doc, found=found, documents=DOCUMENT_NAMES)


def highlighted(snippet: str, words: str) -> Markup:
    """Marks the words that start as a searched word does, since the search itself ignores endings."""
    loosest = [*queries(words)][-1]
    stems = [re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word) for word in re.findall(r'"([^"]+)"', loosest)]
    pieces = re.split(rf"(?i)\b((?:{'|'.join(map(re.escape, stems))})\w*)", snippet)
    marked = (Markup("<mark>{}</mark>").format(p) if n % 2 else markup.symbols(p) for n, p in enumerate(pieces))
    return Markup("").join(marked)


@blueprint.get("/rules/changes")
def changes() -> str:
    versions = judge().library.rules_versions
    if len(versions) < 2:
        return render_template("changes.html", versions=versions)
    old, new = request.args.get("old", versions[-2]), request.args.get("new", versions[-1])
    for version in (old, new):
        judge().library.rule("1", version=version)  # Only versions that exist may reach the cache.
    return _changes(old, new)


@until_sync
def _changes(old: str, new: str) -> str:
    versions = judge().library.rules_versions
    return render_template("changes.html", versions=versions, answer=judge().rule_changes(old, new))
