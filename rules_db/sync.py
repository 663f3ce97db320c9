"""Gather sources, add them to those that the library has, and build it anew."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from rules_db import downloads, store
from rules_db.build import build
from rules_db.errors import JudgeError
from rules_db.importers import MAX_BYTES, Source, Unrecognised, read_file, read_text
from rules_db.passages import Document
from rules_db.progress import Progress


class Sync(Progress):
    """One sync. It passes on what it has to say, and keeps the notices for its report."""

    def __init__(self, home: Path, progress: Progress) -> None:
        self.home = home
        self.progress = progress
        self.notices: list[str] = []
        self.imported: list[str] = []
        self._sources: dict[str, Source] = {}

    def notice(self, text: str) -> None:
        self.notices.append(text)
        self.progress.notice(text)

    def transfer(self, name: str, done: int, total: int | None) -> None:
        self.progress.transfer(name, done, total)

    def run(self, origin: Path | None = None) -> None:
        """Refresh from the live sources, or from a file or folder."""
        given = list(self._read_path(origin)) if origin else []
        with self._locked():
            self._keep_current()
            for source in given:
                self._add(source)
            if not origin:
                self._fetch_all()
                if not self.imported and not self._is_mending():
                    raise JudgeError(f"Nothing could be downloaded, and the library is unchanged. {_by_hand()}")
            self._finish()

    def make_ready(self) -> None:
        """Build the library if there is none, or rebuild it, offline, if another release wrote it."""
        with self._locked():
            file = store.current_file(self.home)
            if file and not store.is_stale(file):  # another process has just done it
                return
            self._keep_current()
            if not self._sources:
                self.notice(f"Building the library in {self.home}. This happens once.")
                self._fetch_all()
            self._finish()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            with store.sync_lock(self.home):
                yield
        except (OSError, sqlite3.Error) as error:
            raise JudgeError(
                f"The library can't be written in {self.home} ({error}). Any library there is unchanged. "
                "Free some space, or set LORCANA_JUDGE_HOME to a folder that you can write to."
            ) from error

    def _finish(self) -> None:
        if "cards" not in self._sources:
            self._fetch_cards()
        with store.next_file(self.home) as draft:
            build(draft, list(self._sources.values()))

    def _keep_current(self) -> None:
        if file := store.current_file(self.home):
            try:
                self._sources = {each.slot: each for each in map(read_text, store.Store(file).source_texts())}
            except JudgeError:
                self.notice("The old library is damaged, so nothing is kept from it. Import your own files again.")

    def _is_mending(self) -> bool:
        """A damaged file whose sources are whole is worth building again even with nothing new."""
        file = store.current_file(self.home)
        return file is not None and not store.is_whole(file)

    def _add(self, source: Source) -> None:
        held = self._sources.get(source.slot)
        if held and held.content.date > source.content.date:
            self.notice(f"Skipped the {source.content.title}: the library has the newer {held.content.title}.")
        elif held and _is_part_of(source, held):
            self.notice(f"Skipped the {source.content.title}: it may be cut off, since the library's copy has more.")
        else:
            self._sources[source.slot] = source
            self.imported.append(source.content.title)

    def _read_path(self, origin: Path) -> Iterator[Source]:
        found = False
        for file in sorted(filter(Path.is_file, origin.glob("*"))) if origin.is_dir() else [origin]:
            try:
                yield _read(file)
                found = True
            except (JudgeError, OSError) as error:
                reason = error.strerror if isinstance(error, OSError) else error
                if file == origin or not isinstance(error, Unrecognised):
                    raise JudgeError(f"Can't import {file}: {reason}. {_UNCHANGED}") from error
                self.notice(f"Skipped {file.name}: {reason}.")
        if not found:
            raise JudgeError(f"{origin} holds no card data and no rules document. {_UNCHANGED}")

    def _fetch_all(self) -> None:
        self._fetch_cards()
        self._fetch_documents()

    def _fetch_cards(self) -> None:
        try:
            self._add(_cards(downloads.download_cards(self)))
        except JudgeError as error:
            failure = f"The card data at {downloads.cards_url()} can't be used ({error})"
            if "cards" in self._sources:
                self.notice(f"{failure}. Keeping the {self._sources['cards'].content.title}.")
            else:
                self._fetch_snapshot(failure)

    def _fetch_snapshot(self, failure: str) -> None:
        try:
            snapshot = _cards(downloads.download_snapshot())
        except JudgeError as error:
            raise JudgeError(f"{failure}, nor can the pinned snapshot ({error}). {_by_hand()}") from error
        self._add(snapshot)
        self.notice(f"{failure}. Using the pinned snapshot instead: the {snapshot.content.title}.")

    def _fetch_documents(self) -> None:
        failures: dict[str, list[str]] = {}
        silent_hosts: dict[str, JudgeError] = {}
        for url in downloads.document_urls():
            host = urlsplit(url).netloc
            try:
                if host in silent_hosts:
                    raise silent_hosts[host]
                self._add(read_file(downloads.download(url, self)))
            except JudgeError as error:
                failures.setdefault(error.message, []).append(downloads.file_name(url))
                if isinstance(error, downloads.Unreachable):
                    silent_hosts[host] = error
        for reason, names in failures.items():
            which = ", ".join(names) if len(names) <= 3 else f"{len(names)} official documents"
            self.notice(f"Couldn't get {which} ({reason}).")
        if failures:
            self.notice(f"To add a document, download it from {downloads.RESOURCES_PAGE} and run `{_IMPORT}`.")


_IMPORT = "lorcana-judge sync --from FILE"
_UNCHANGED = "The library is unchanged. Check the path, or download the file again."


def _by_hand() -> str:
    return (
        f"On a machine that is online, download {downloads.CARDS_URL}, and if you can the Comprehensive Rules from "
        f"{downloads.RESOURCES_PAGE}. Put them in one folder and run `lorcana-judge sync --from FOLDER`."
    )


def _is_part_of(new: Source, held: Source) -> bool:
    """A text file has no end mark, so only a fuller copy of the same edition shows that it was cut off."""
    if not (isinstance(new.content, Document) and isinstance(held.content, Document)):
        return False
    return new.content.date == held.content.date and len(new.content.passages) < len(held.content.passages)


def _read(file: Path) -> Source:
    if file.stat().st_size > MAX_BYTES:
        raise Unrecognised(f"it is larger than {MAX_BYTES // 1_000_000} MB")
    return read_file(file.read_bytes())


def _cards(content: bytes) -> Source:
    source = read_file(content)
    if source.slot != "cards":
        raise JudgeError("it is not card data")
    return source
