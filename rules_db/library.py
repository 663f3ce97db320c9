"""The library: every card, rule, term and ruling, to look up."""

import json
import re
import threading
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from rules_db import names, search, store
from rules_db.cards import CardRecord
from rules_db.errors import JudgeError, NotFound, quoted
from rules_db.passages import DOCUMENT_NAMES, Passage, ancestors
from rules_db.progress import Progress

if TYPE_CHECKING:
    from rules_db.naming.index import Index

_COLUMNS = "doc, ref, passage.title, passage.text, examples, edition, official, heading"


class Vocabulary(NamedTuple):
    names: frozenset[str]  # without versions
    classifications: frozenset[str]


class Hit(NamedTuple):
    passage: Passage
    snippet: str
    score: float  # BM25: higher is better


class SyncReport(NamedTuple):
    imported: list[str]
    notices: list[str]


class Library:
    """Safe to share between threads. It builds itself on first use, and moves on to a newer file after a sync."""

    def __init__(self, home: Path | str | None = None, progress: Progress | None = None) -> None:
        self.home = Path(home) if home else store.default_home()
        self._progress = progress or Progress()
        self._opening = threading.Lock()
        self._open: store.Store | None = None
        self._naming: tuple[object, Index] | None = None  # with what it was made from

    @classmethod
    def open(cls, home: Path | str | None = None, progress: Progress | None = None) -> "Library":
        """A library that is ready now, rather than at its first look-up."""
        library = cls(home, progress)
        library._store()
        return library

    def sync(self, origin: Path | None = None) -> SyncReport:
        """Refresh from the live sources, or add what a file or folder holds."""
        from rules_db.sync import Sync

        sync = Sync(self.home, self._progress)
        sync.run(origin)
        return SyncReport(sync.imported, sync.notices)

    # What it holds

    @property
    def file(self) -> Path:
        """The file in use. It changes with each sync, so it tells when something worked out from it is stale."""
        return self._store().file

    @property
    def newest_file(self) -> Path | None:
        """The file that the next look-up will use. Asking neither builds nor opens it."""
        return store.current_file(self.home)

    @property
    def rules_version(self) -> str:
        return str(self._store().facts["rules_version"])

    @property
    def rules_versions(self) -> list[str]:
        return list(self._store().facts["rules_versions"])

    @property
    def official(self) -> bool:
        """Whether the rules and glossary are the official text, rather than the digest."""
        return bool(self._store().facts["official"])

    @property
    def cards_date(self) -> str:
        return str(self._store().facts["cards_date"])

    @property
    def documents(self) -> list[str]:
        return list(self._store().facts["documents"])

    # Cards

    def card(self, name: str, *, exact: bool = False) -> CardRecord:
        """Case, accents and punctuation never matter. Unless `exact`, a typo or part of one card's name will do."""
        held = self._store()
        found = held.rows("SELECT full_name FROM card_name WHERE key = ? ORDER BY quest", names.key(name[:500]))
        return held.card(found[0][0] if found else names.identify(name, held.names, exact))

    def cards(self, quest: bool = False) -> list[CardRecord]:
        """The card pool; with `quest`, the Illumineer's Quest cards too."""
        return list(map(self._store().card, self.card_names(quest)))

    def card_names(self, quest: bool = False) -> list[str]:
        return [name for [name] in self._store().rows("SELECT full_name FROM card WHERE quest <= ?", quest)]

    def vocabulary(self) -> Vocabulary:
        facts = self._store().facts
        return Vocabulary(frozenset(facts["names"]), frozenset(facts["classifications"]))

    def naming(self) -> "Index":
        """All that cards can be loosely called by. It follows a sync, and a change to the user's nicknames."""
        from rules_db.naming import index, nicknames

        held, file = self._store(), self.home / "nicknames.yaml"
        edited = nicknames.last_edit(file)
        if not self._naming or self._naming[0] != (held.file, edited):
            if own := nicknames.read_nicknames(file) if edited else {}:
                nicknames.check(own, file, held.names)
            self._naming = (held.file, edited), index.Index(held.survey(), own)
        return self._naming[1]

    def cards_called(self, name: str) -> list[str]:
        """Every card that a loose name fits, the likeliest first. `card` is for where a guess won't do."""
        from rules_db.naming.finder import Finder

        if len(name) > names.LONGEST_NAME:
            return []
        found = Finder(name, self.naming(), alone=True).cards()
        return found or self.likeliest_first(names.fitting(name, self._store().names))

    def complete(self, prefix: str, limit: int = 10) -> list[str]:
        """The cards that the words name as they stand, and those whose names they begin, each the likeliest first."""
        called = self.cards_called(prefix)
        starting, holding = map(self.likeliest_first, names.completions(prefix, self._store().names))
        # A few letters are more often the start of a name than its initials.
        found = [*called, *starting, *holding] if len(prefix.strip()) > 3 else [*starting, *called, *holding]
        return list(dict.fromkeys(found))[:limit]

    def likeliest_first(self, full_names: Iterable[str]) -> list[str]:
        return sorted(full_names, key=self.naming().places.__getitem__)

    def cut_short(self, typed: str) -> list[str]:
        """The full names in which each typed word starts a word."""
        words = names.fold(typed).split()
        return [name for name in self.card_names(quest=True) if all(f" {w}" in f" {names.fold(name)}" for w in words)]

    def rulings(self, full_name: str) -> list[Passage]:
        """The clarifications and release notes that are about a card, then those that name it. Repeats are left out."""
        found = self._passages("id IN (SELECT passage FROM mention WHERE full_name = ?)", full_name)
        distinct: dict[str, Passage] = {}
        for ruling in sorted(found, key=lambda ruling: names.key(full_name) not in names.key(ruling.title)):
            distinct.setdefault(names.key(ruling.text), ruling)
        return list(distinct.values())

    # Rules and terms

    def rule(self, number: str, doc: str = "cr", version: str | None = None) -> Passage:
        """A rule of the CR in force or of another `version`, or a section of `tournament` or `corrections`."""
        if version and version not in self.rules_versions:
            raise NotFound(f"The library has no CR {quoted(version)}. It has {', '.join(self.rules_versions)}.")
        typed = re.fullmatch(r"[§#\s]*(\d+(?:[.,]\d+)*)[.\s]*", number[:100])
        if not typed:
            raise NotFound(f"{quoted(number)} is not a rule number, such as 8.8.3. To look for words, use search.")
        ref = typed[1].replace(",", ".")
        if found := self._numbered(doc, [ref], version):
            return found[0]
        if not self._numbered(doc, ["1"], version):
            raise NotFound(
                f"The library lacks the {DOCUMENT_NAMES[doc]}. Add the PDF with `lorcana-judge sync --from`."
            )
        where = f"CR {version or self.rules_version}" if doc == "cr" else f"the {DOCUMENT_NAMES[doc]}"
        above = self._numbered(doc, ancestors(ref), version)
        raise NotFound(f"There is no {ref} in {where}.", [rule.ref for rule in above[-1:]])

    def parents(self, rule: Passage) -> list[Passage]:
        """The rules and headings above a rule, outermost first."""
        return self._numbered(rule.doc, ancestors(rule.ref), rule.edition)

    def subrules(self, rule: Passage) -> list[Passage]:
        """Everything numbered below a rule, at any depth."""
        return self._passages("doc = ? AND edition = ? AND ref GLOB ?", rule.doc, rule.edition, f"{rule.ref}.*")

    def passages(self, doc: str) -> list[Passage]:
        """All of one document in force, in order."""
        return self._passages("current AND doc = ?", doc)

    def glosses(self) -> dict[tuple[str, str], str]:
        """The digest's line for each official rule and term that it covers, by document and reference."""
        rows = self._store().rows(
            """SELECT doc, ref, examples, extra FROM passage JOIN passage_index ON passage_index.rowid = id
               WHERE doc IN ('cr', 'glossary')"""
        )
        return {(doc, ref): extra.replace(" ".join(json.loads(examples)), "") for doc, ref, examples, extra in rows}

    def reworded(self, numbers: Iterable[str] | None = None) -> list[str]:
        """The CR 2.3.0 rules, of those given or of all, that a newer CR in the library drops or words differently."""
        changed: list[str] = self._store().facts["reworded"]
        return [number for number in (changed if numbers is None else numbers) if number in changed]

    def define(self, term: str, *, exact: bool = False) -> list[Passage]:
        """A term's glossary entries, or the rule that defines it. Forgives endings and, unless `exact`, typos."""
        words = re.sub(r"( (\d+|n))+$", "", names.fold(term[: names.LONGEST_NAME]))  # "Resist +2"
        known = self._store().rows("SELECT words, passage FROM term")
        spellings = list(dict.fromkeys(spelling for spelling, _ in known))
        meant = self._spellings_meant(words, spellings, exact)
        if not meant:
            similar = [spellings[index] for index in names.resembling(words, spellings)]
            raise NotFound(f"{quoted(term)} is not a glossary term or a keyword.", similar)
        ids = [id for spelling, id in known if spelling in meant]
        return self._passages("id IN (SELECT value FROM json_each(?))", json.dumps(ids))

    def search(self, words: str, docs: Collection[str] = tuple(DOCUMENT_NAMES), limit: int = 10) -> list[Hit]:
        """Passages with the phrase, then those with all of the words, then those with any."""
        hits: dict[Passage, Hit] = {}
        for query in search.queries(words):
            if len(hits) < limit:
                for hit in self.matches(query, docs, limit):
                    hits.setdefault(hit.passage, hit)
        return list(hits.values())[:limit]

    def searched_words(self, words: str) -> list[str]:
        """The words that `search` looks for, to mark in what it finds."""
        return search.telling_words(words)

    def matches(self, query: str, docs: Collection[str], limit: int) -> list[Hit]:
        """The best passages for an FTS5 query. Build it from `search.phrase`, never from raw input."""
        rows = self._store().rows(
            # Thousands of cards repeat the rules' words, so a card has to match twice as well to come first.
            f"""SELECT {_COLUMNS}, snippet(passage_index, 1, '', '', '…', 40),
                       -bm25(passage_index, 4, 1, 0.3) * iif(doc = 'card', 0.5, 1) AS score
                FROM passage_index JOIN passage ON passage.id = passage_index.rowid
                WHERE passage_index MATCH ? AND doc IN (SELECT value FROM json_each(?))
                ORDER BY score DESC, id LIMIT ?""",
            query,
            json.dumps(list(docs)),
            limit,
        )
        return [Hit(_passage(*columns), snippet, score) for *columns, snippet, score in rows]

    def _spellings_meant(self, words: str, spellings: list[str], exact: bool) -> list[str]:
        closed = {spelling.replace(" ", ""): spelling for spelling in spellings}
        if same := closed.get(words.replace(" ", "")):
            return [same]
        stemmed = self._store().rows("SELECT words FROM term WHERE term MATCH ?", search.phrase(words))
        if inflected := [spelling for [spelling] in stemmed if spelling.count(" ") == words.count(" ")]:
            return inflected
        near = names.nearest(words, spellings)
        return near if len(near) == 1 and not exact else []

    def _numbered(self, doc: str, refs: list[str], edition: str | None) -> list[Passage]:
        where = "doc = ?1 AND ref IN (SELECT value FROM json_each(?2)) AND iif(?3 IS NULL, current, edition = ?3)"
        return self._passages(where, doc, json.dumps(refs), edition)

    def _passages(self, where: str, *values: object) -> list[Passage]:
        rows = self._store().rows(f"SELECT {_COLUMNS} FROM passage WHERE {where} ORDER BY id", *values)
        return [_passage(*row) for row in rows]

    def _store(self) -> store.Store:
        with self._opening:
            file = store.current_file(self.home)
            if self._open and file is self._open.file:
                return self._open
            usable = file and not store.is_stale(file)
            if self._open is None:
                self._open = store.Store(file if file and usable else self._built()).checked()
            elif file and usable and file != self._open.file:
                self._open = store.Store(file).checked()
            return self._open

    def _built(self) -> Path:
        from rules_db.sync import Sync

        Sync(self.home, self._progress).make_ready()
        if file := store.current_file(self.home):
            return file
        raise JudgeError(f"The library folder {self.home} can't be read.")


def _passage(*row: Any) -> Passage:
    doc, ref, title, text, examples, edition, official, heading = row
    return Passage(doc, ref, title, text, tuple(json.loads(examples)), edition, bool(official), bool(heading))
