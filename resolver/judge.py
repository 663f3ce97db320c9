"""The facade that the commands, the web app and other programs call."""

from pathlib import Path

from resolver import lookups
from resolver.lookups import Answer
from rules_db.library import Library
from rules_db.progress import Progress


class Judge:
    """Each method returns what its command prints with `--json`, or raises `JudgeError` for input it can't read.

    `home` is the library's folder. The library is built on first use, and `progress` hears about it.
    """

    def __init__(self, home: Path | str | None = None, progress: Progress | None = None) -> None:
        self.library = Library(home, progress)

    def sync(self, origin: Path | str | None = None) -> Answer:
        """Refresh the library from the live sources, or add what a file or folder holds."""
        return lookups.sync(self.library, Path(origin) if origin else None)

    def card(self, name: str) -> Answer:
        """A card's governing text, errata, rulings, legality and printings."""
        return lookups.card(self.library, name)

    def rule(self, number: str, version: str | None = None) -> Answer:
        """A rule with its examples and subrules: "8.8.3", or a policy section such as "TR 3.7" or "PCG 2.1"."""
        return lookups.rule(self.library, number, version)

    def define(self, term: str) -> Answer:
        """A glossary term or a keyword."""
        return lookups.define(self.library, term)

    def search(self, words: str, limit: int = 10) -> Answer:
        """The rules, terms, policy sections, rulings and cards that best match some words."""
        return lookups.search(self.library, words, limit)
