"""The built-in digest of the rules, in our own words, which stands in when the official text is absent."""

import json
from collections.abc import Iterable
from pathlib import Path

from rules_db.passages import Document, Passage, under_headings

VERSION = "2.3.0"
DATE = "2026-10-16"

_DATA = Path(__file__).parent / "data"


def read_digest() -> Document:
    import yaml

    # The base loader keeps every scalar a string, so that 1.10 is not 1.1.
    digest = yaml.load((_DATA / "digest.yaml").read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    titles = digest["headings"]
    rules = (
        Passage("cr", number, titles.get(number, ""), line, (), VERSION, official=False, heading=number in titles)
        for number, line in digest["rules"].items()
    )
    terms = (
        Passage("glossary", term, term, line, (), VERSION, official=False) for term, line in digest["glossary"].items()
    )
    return Document("cr", VERSION, DATE, (*under_headings(rules), *terms), official=False)


def reworded(rules: Iterable[Passage]) -> list[str]:
    """The numbers of the digest's version that another version's rules drop or word differently."""
    known: dict[str, str] = json.loads((_DATA / "fingerprints.json").read_bytes())
    found = {rule.ref: rule.fingerprint for rule in rules}
    return [number for number, fingerprint in known.items() if found.get(number) != fingerprint]
