"""Recognise a file by its content, and read it."""

import gzip
import io
import json
import re
import zipfile
import zlib
from dataclasses import dataclass

from rules_db.cards import CardRecord, read_cards
from rules_db.errors import JudgeError
from rules_db.importers import layout, release_notes
from rules_db.importers.comprehensive import read_comprehensive_rules
from rules_db.importers.policy import read_policy
from rules_db.passages import Document

MAX_BYTES = 100_000_000

_TITLES = {"comprehensive rules": "cr", "tournament rules": "tournament", "play correction guidelines": "corrections"}


class Unrecognised(JudgeError):
    """Not one of the library's sources at all, as opposed to a damaged one."""


@dataclass(frozen=True)
class CardPool:
    date: str
    cards: tuple[CardRecord, ...]
    flavour: tuple[str, ...]

    @property
    def title(self) -> str:
        return f"card data of {self.date}"


@dataclass(frozen=True)
class Source:
    """A file's text, which the library keeps so that it can be rebuilt offline, and what was read from it."""

    text: str
    content: CardPool | Document

    @property
    def slot(self) -> str:
        """CR versions and sets' notes stand side by side. Of the rest, the library holds one edition each."""
        if isinstance(self.content, CardPool):
            return "cards"
        return self.content.title if self.content.kind in ("cr", "notes") else self.content.kind


def read_file(content: bytes) -> Source:
    if content.startswith(b"%PDF"):
        from rules_db.importers.pdf import pdf_text

        return read_text(pdf_text(content))
    try:
        return read_text(_unpacked(content).decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Unrecognised("it is neither a PDF nor UTF-8 text") from error


def read_text(text: str) -> Source:
    try:
        return Source(text, _card_pool(text) if text.lstrip().startswith("{") else _document(text))
    except json.JSONDecodeError as error:
        raise JudgeError("the card data is damaged or cut off") from error
    except KeyError as error:
        raise JudgeError(f"the card data lacks the field {error}") from error
    except (ValueError, TypeError, AttributeError, IndexError) as error:
        raise JudgeError(f"it is damaged, cut off or in an unknown layout ({error})") from error


def _unpacked(content: bytes) -> bytes:
    """LorcanaJSON is also published zipped, and the pinned snapshot is gzipped."""
    try:
        if content.startswith(b"\x1f\x8b"):
            return gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES)
        if content.startswith(b"PK\x03\x04"):
            archive = zipfile.ZipFile(io.BytesIO(content))
            return archive.open(archive.namelist()[0]).read(MAX_BYTES)
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise JudgeError("the archive is damaged or cut off") from error
    return content


def _card_pool(text: str) -> CardPool:
    if '"formatVersion"' not in text or '"cards"' not in text:
        raise Unrecognised("it is JSON, but not LorcanaJSON's allCards.json")
    data = json.loads(text)
    if data["metadata"]["language"] != "en":
        raise JudgeError("the card data is not in English, and only the English text is official (CR 1.1.4)")
    if not data["cards"]:
        raise JudgeError("the card data has no cards")
    flavour = tuple(" ".join(each["flavorText"].split()) for each in data["cards"] if each.get("flavorText"))
    return CardPool(data["metadata"]["generatedOn"][:10], tuple(read_cards(data)), flavour)


def _document(text: str) -> Document:
    if re.match(r"\s*<", text):
        raise Unrecognised("it is a web page, not card data or a rules document")
    opening = layout.body_lines(text[:3000])[:5]
    kind = next((_TITLES[line.casefold()] for line in opening if line.casefold() in _TITLES), None)
    if kind:
        return read_comprehensive_rules(text) if kind == "cr" else read_policy(kind, text)
    if release_notes.TITLE.search("\n".join(opening)):
        return release_notes.read_release_notes(text)
    raise Unrecognised("it is not card data, a rules or policy document, or a set's release notes")
