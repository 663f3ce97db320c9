import pytest

from rules_db.library import Library
from tests.rules_db import invented


@pytest.fixture
def add(tmp_path):
    """Import one file's content into a library."""

    def add(library, content):
        file = tmp_path / "download"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return library.sync(file)

    return add


@pytest.fixture
def small(tmp_path, add):
    """A library of three invented cards and no documents."""
    library = Library(tmp_path / "my library #1")
    add(library, invented.card_file("Pip - Night Owl", "Pip - Night Owl Supreme", "Lullaby"))
    return library
