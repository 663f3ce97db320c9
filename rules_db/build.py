"""Write a library file from its sources."""

import json
import re
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import astuple
from pathlib import Path

from rules_db import digest
from rules_db.cards import CardRecord
from rules_db.importers import CardPool, Source
from rules_db.names import Name, fold, key
from rules_db.naming.survey import survey
from rules_db.passages import Document, Passage

_SYMBOL_WORDS = {"⟳": "exert", "⬡": "ink", "◊": "lore", "¤": "strength", "⛉": "willpower", "◉": "inkwell"}
# A rule that defines a term opens with it: "Flavor Text – ...", "Duo Shift means ...".
_DEFINING = re.compile(r"\[?([A-Z][\w\] ]{1,30}?)(?: [¤⛉])? [–-] |\[?(\w+\]? Shift)\b")
# A capitalised word in mid-sentence: what comes next is the rest of some longer name.
_MID_TITLE = re.compile(r"[a-z] [A-Z][a-z]+ $")


def build(file: Path, sources: Sequence[Source]) -> None:
    [pool] = (source.content for source in sources if isinstance(source.content, CardPool))
    documents = [source.content for source in sources if isinstance(source.content, Document)]
    ours = digest.read_digest()
    documents, rules = _with_digest(documents, ours)
    # The digest has the players' words, such as "mulligan", so it helps to find the official text too.
    glosses = {(each.doc, each.ref, each.edition): each.text for each in ours.passages if rules is not ours}
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("PRAGMA journal_mode = OFF")  # a file that isn't finished is never used
        db.executescript((Path(__file__).parent / "data" / "schema.sql").read_text("utf-8"))
        db.executemany("INSERT INTO source VALUES (?)", ([zlib.compress(each.text.encode(), 1)] for each in sources))
        _add_cards(db, pool.cards)
        for document in documents:
            for passage in document.passages:
                gloss = glosses.get((passage.doc, passage.ref, passage.edition), "")
                _add_passage(db, passage, gloss, current=document.kind != "cr" or document is rules)
        _add_terms(db)
        _add_mentions(db, pool.cards)
        _add_naming(db, pool, ours)
        facts = _facts(pool, documents, rules)
        db.executemany("INSERT INTO fact VALUES (?, ?)", ((name, json.dumps(value)) for name, value in facts.items()))


def _with_digest(documents: list[Document], ours: Document) -> tuple[list[Document], Document]:
    """All documents, and the CR in force: the newest. An older official text never displaces the digest."""
    if not any(document.kind == "cr" and document.edition == digest.VERSION for document in documents):
        documents = [*documents, ours]
    versions = (document for document in documents if document.kind == "cr")
    return documents, max(versions, key=lambda document: (document.date, document.edition))


def _facts(pool: CardPool, documents: list[Document], rules: Document) -> dict[str, object]:
    newer = rules.edition != digest.VERSION
    return {
        "cards_date": pool.date,
        "rules_version": rules.edition,
        "official": rules.official,
        "rules_versions": [each.edition for each in sorted(documents, key=lambda each: each.date) if each.kind == "cr"],
        "documents": sorted(document.title for document in documents if document.official),
        "reworded": digest.reworded(rules.passages) if newer else [],
        "names": sorted({name for card in pool.cards for name in card.names}),
        "classifications": sorted({name for card in pool.cards for name in card.classifications}),
    }


def _add_cards(db: sqlite3.Connection, cards: Sequence[CardRecord]) -> None:
    for card in cards:
        db.execute("INSERT INTO card VALUES (?, ?, ?)", (card.full_name, card.quest, json.dumps(card, default=vars)))
        for printed in (card.full_name, *card.aliases):
            bare = printed.removesuffix(f" - {card.version}")
            name = Name(key(printed), fold(printed), key(bare), card.full_name, card.quest)
            db.execute("INSERT INTO card_name VALUES (?, ?, ?, ?, ?)", name)
        _add_passage(db, Passage("card", card.full_name, card.full_name, card.text))
        for count, text in enumerate(card.clarifications, 1):
            _add_passage(db, Passage("ruling", f"{card.full_name}, clarification {count}", card.full_name, text))


def _add_passage(db: sqlite3.Connection, passage: Passage, gloss: str = "", current: bool = True) -> None:
    row = [json.dumps(value) if isinstance(value, tuple) else value for value in astuple(passage)]
    added = db.execute("INSERT INTO passage VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (*row, current))
    if current:
        extra = [gloss, *passage.examples, *(word for symbol, word in _SYMBOL_WORDS.items() if symbol in passage.text)]
        db.execute(
            "INSERT INTO passage_index (rowid, title, text, extra) VALUES (?, ?, ?, ?)",
            (added.lastrowid, passage.title, passage.text, " ".join(extra)),
        )


def _add_terms(db: sqlite3.Connection) -> None:
    """The glossary's headwords; then, for terms that it lacks, such as keywords, the CR's headings and definitions."""
    query = "SELECT id, ref, title, text, heading FROM passage WHERE current AND doc = ? ORDER BY id"
    terms = [(words, id) for id, ref, *_ in db.execute(query, ["glossary"]) for words in _spellings(ref)]
    taken = {words for words, _ in terms} | {"general"}
    for id, _, title, text, heading in db.execute(query, ["cr"]).fetchall():
        defining = _DEFINING.match(text)
        words = fold(title if heading else (defining[1] or defining[2]) if defining else "")
        if words and words not in taken and not words.startswith(("the ", "a ")):
            taken.add(words)
            terms.append((words, id))
    db.executemany("INSERT INTO term VALUES (?, ?)", terms)


def _spellings(headword: str) -> set[str]:
    """ "action, turn" is also "turn action", and "take/took damage" is "take damage" and "took damage"."""
    pair = re.fullmatch(r"(\w+)/(\w+)(.*)", headword)
    halves = [pair[1] + pair[3], pair[2] + pair[3]] if pair else []
    short = headword.removesuffix(" card").removesuffix(" ability").removesuffix(" a starting hand")
    return {fold(words) for words in (headword, short, " ".join(reversed(headword.split(", "))), *halves)}


def _add_naming(db: sqlite3.Connection, pool: CardPool, ours: Document) -> None:
    passages = db.execute("SELECT text, examples FROM passage WHERE current AND doc != 'card'")
    texts = [each for text, examples in passages for each in (text, *json.loads(examples))]
    surveyed = survey(pool.cards, [*texts, *(each.text for each in ours.passages), *pool.flavour])
    db.execute("INSERT INTO naming VALUES (?)", [json.dumps(surveyed, separators=(",", ":"))])


def _add_mentions(db: sqlite3.Connection, cards: Sequence[CardRecord]) -> None:
    # Without a version a name may be an everyday word, so there its capitals have to match too.
    spellings = {card.full_name.lower() if card.version else card.full_name: card for card in cards if not card.quest}
    longest_first = sorted(spellings, key=len, reverse=True)
    for id, title, text in db.execute("SELECT id, title, text FROM passage WHERE doc = 'ruling'").fetchall():
        named = _named(f"{title}\n{text}".translate(str.maketrans("–’“”", '-\'""')), longest_first)
        db.executemany("INSERT INTO mention VALUES (?, ?)", ((spellings[each].full_name, id) for each in named))


def _named(text: str, longest_first: list[str]) -> Iterator[str]:
    lower = text.lower()
    for name in [name for name in longest_first if name in lower or name in text]:
        whole = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)", re.I if name.islower() else 0)
        if any(name.islower() or not _MID_TITLE.search(text, 0, match.start()) for match in whole.finditer(text)):
            yield name
        text = whole.sub("", text)  # so that a shorter name isn't found inside it
