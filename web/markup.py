"""Plain text to HTML, for the templates: game symbols drawn, and rules, cards and terms linked. All else is escaped."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from flask import Flask, url_for
from markupsafe import Markup, escape

from resolver import CardRecord
from web.context import judge, until_sync

SYMBOLS = {"⟳": "exert", "⬡": "ink", "◊": "lore", "¤": "strength", "⛉": "willpower", "◉": "inkwell"}
DOCUMENTS = {"cr": "CR", "tournament": "TR", "corrections": "PCG"}

_NUMBER = re.compile(r"(?<![\w.])(?:\d+(?:\.\d+)+|(?<=[Ss]ection )\d+)(?!\w|\.\d)")
_WORD = re.compile(r"\w+")
# What an option adds to a call to pick one reading of it.
_PICKED_READING = re.compile(r"\[reading \d\]\s*$")
_CASE = re.compile(r"If ")
# The documents print names with these, and the card data without. Each is one character for one.
_PLAIN = str.maketrans("–’“”", '-\'""')


class Span(NamedTuple):
    start: int
    end: int
    address: str
    preview: str
    kind: str


def install(app: Flask) -> None:
    app.jinja_env.filters.update(rich=rich, symbols=symbols, player=player, briefly=briefly, cases=cases)
    app.jinja_env.filters.update(as_typed=as_typed, marked=marked)
    app.jinja_env.tests.update(case=_CASE.match)
    for function in (icon, cite, card_link, address, preview_address, anchor, record):
        app.add_template_global(function)


def icon(name: str, label: str = "") -> Markup:
    """A drawing from parts/sprite.html. Without a label it is decoration."""
    role = Markup('role="img" aria-label="{}"').format(label) if label else Markup('aria-hidden="true"')
    return Markup('<svg class="icon" {}><use href="#i-{}"/></svg>').format(role, name)


_DRAWN = {ord(symbol): str(icon(name, name)) for symbol, name in SYMBOLS.items()}


def symbols(text: str) -> Markup:
    # A line may break at a drawing even after a no-break space.
    glued = re.sub(r"[-+]?\d+ [⬡◊¤⛉][.,]?", r'<span class="amount">\g<0></span>', str(escape(text)))
    return Markup(glued.translate(_DRAWN))


def rich(text: str, cards: Collection[str] | None = None, doc: str = "cr", more: Iterable[Span] = ()) -> Markup:
    """`cards` are the names to link, where they are known. Rule numbers are taken to be those of `doc`."""
    pieces, done = [], 0
    spans = sorted([*_card_spans(text, cards), *_rule_spans(text, doc), *more], key=lambda s: (s.start, -s.end))
    for span in spans:
        if span.start >= done:
            pieces += [symbols(text[done : span.start]), _link(text[span.start : span.end], *span[2:])]
            done = span.end
    return Markup("").join([*pieces, symbols(text[done:])])


def cite(ref: str, doc: str = "cr") -> Markup:
    """A citation that opens its rule in place. "TR 3.7" and "PCG 2.1" name their own document."""
    prefix, _, number = ref.partition(" ")
    if named := next((each for each, short in DOCUMENTS.items() if short == prefix), None):
        doc, ref = named, number
    label = f"{DOCUMENTS[doc]} {ref}" if doc in ("tournament", "corrections") else ref
    if ref not in _numbers(doc):
        return Markup('<span class="cite">{}</span>').format(label)
    return _link(label, address(doc, ref), preview_address(doc, ref), "cite")


def card_link(name: str) -> Markup:
    return _link(name, address("card", name), preview_address("card", name), "name") if record(name) else escape(name)


def briefly(choice: str, among: Iterable[str]) -> str:
    """A choice without the "for such a card" that all of them end in."""
    ending = choice[choice.rfind(" for ") :]
    return choice.removesuffix(ending) if " for " in choice and all(each.endswith(ending) for each in among) else choice


def cases(answer: str) -> list[str]:
    """An answer's paragraphs: each case starts one, unless it is in a card's quoted text."""
    return re.split(rf"(?:(?<=\.)|(?<=\.”)) (?={_CASE.pattern})(?![^“]*”)|\n+", answer)


def as_typed(question: str) -> str:
    return _PICKED_READING.sub("", question).rstrip()


def marked(text: str, words: Collection[str]) -> Markup:
    if not words:
        return escape(text)
    any_word = "|".join(map(re.escape, sorted(words, key=len, reverse=True)))
    pieces = re.split(rf"(?<!\w)({any_word})(?!\w)", text)
    return Markup("").join(Markup("<mark>{}</mark>").format(each) if at % 2 else each for at, each in enumerate(pieces))


def player(name: str) -> str:
    return {"me": "You", "opp": "Opponent"}.get(name, name)


def address(doc: str, ref: str) -> str:
    """Where a passage is shown in its context."""
    if doc == "card":
        return url_for("cards.card", name=ref)
    if doc in DOCUMENTS:
        return url_for("rules.document", doc=doc, _anchor=ref)
    if doc == "glossary":
        return url_for("rules.glossary", _anchor=anchor(ref))
    return url_for("rules.search", q=ref)


def preview_address(doc: str, ref: str) -> str:
    return url_for("previews.preview", doc=doc, ref=ref)


def anchor(term: str) -> str:
    return "-".join(_WORD.findall(term.lower()))


def record(name: str) -> CardRecord | None:
    """None for a card that a situation made up."""
    return _record(name) if name in _names() else None


@until_sync
def _record(name: str) -> CardRecord:
    return judge().library.card(name, exact=True)


@until_sync
def _names() -> frozenset[str]:
    return frozenset(judge().library.card_names(quest=True))


@until_sync
def _names_by_first_word() -> dict[str, list[str]]:
    """One-word names are left out: in running text they are too often just words."""
    index = defaultdict(list)
    for name in _names():
        if " " in name and (word := _WORD.match(name)):
            index[word[0]].append(name)
    return dict(index)


@until_sync
def _numbers(doc: str) -> frozenset[str]:
    return frozenset(passage.ref for passage in judge().library.passages(doc))


def _card_spans(text: str, cards: Collection[str] | None) -> Iterator[Span]:
    plain, index = text.translate(_PLAIN), _names_by_first_word()
    if cards is None:
        meant = {name: name for word in set(_WORD.findall(plain)) for name in index.get(word, ())}
    else:
        meant = _ways_to_call(frozenset(cards))
    for called, name in meant.items():
        if called in plain and name in _names():
            kind = "name sole" if meant.get(called.partition(" - ")[0]) == name else "name"
            for found in re.finditer(rf"(?<!\w){re.escape(called)}(?!\w| - )", plain):
                yield Span(*found.span(), address("card", name), preview_address("card", name), kind)


@lru_cache(maxsize=32)
def _ways_to_call(cards: frozenset[str]) -> dict[str, str]:
    """Full names, and a name without its version where only one of the cards has it."""
    short = [(name.partition(" - ")[0], name) for name in cards]
    counts = Counter(called for called, _ in short)
    ways = [(called, name) for called, name in short if counts[called] == 1] + [(name, name) for name in cards]
    return {called.translate(_PLAIN): name for called, name in ways}


def _rule_spans(text: str, doc: str) -> Iterator[Span]:
    for found in _NUMBER.finditer(text):
        if doc in DOCUMENTS and found[0] in _numbers(doc) and not _of_another_document(text, found):
            yield Span(*found.span(), address(doc, found[0]), preview_address(doc, found[0]), "ref")


def _of_another_document(text: str, number: re.Match[str]) -> bool:
    around = text[max(0, number.start() - 40) : number.end() + 60]
    return bool(re.search(r"Tournament Rules|Correction Guidelines|Comprehensive Rules|\b(TR|PCG) \d", around))


def _link(text: str, to: str, preview: str, kind: str) -> Markup:
    name, dash, version = text.partition(" - ")
    shown = Markup("{}<span>{}</span>").format(name, dash + version) if version else text
    return Markup('<a class="{}" href="{}" data-preview="{}">{}</a>').format(kind, to, preview, shown)
