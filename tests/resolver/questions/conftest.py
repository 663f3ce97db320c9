import pytest

from resolver import Judge
from tests.rules_db import invented


@pytest.fixture(scope="package")
def digest_judge(tmp_path_factory):
    """A judge with two invented cards and no official document."""
    folder = tmp_path_factory.mktemp("digest")
    (folder / "cards.json").write_bytes(invented.card_file("Pip - Night Owl", "Lullaby"))
    judge = Judge(folder / "home")
    judge.sync(folder / "cards.json")
    return judge
