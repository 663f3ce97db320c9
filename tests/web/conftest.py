import pytest

from resolver import Judge
from tests.rules_db import invented
from web import create_app


@pytest.fixture(scope="session")
def app(judge):
    app = create_app(judge)
    app.testing = True
    return app


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def import_into(tmp_path):
    def import_into(judge, content):
        file = tmp_path / "download"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        judge.sync(file)

    return import_into


@pytest.fixture
def small_judge(tmp_path, import_into):
    """A judge with two invented cards and only the digest of the rules."""
    judge = Judge(tmp_path / "small")
    import_into(judge, invented.card_file("Pip - Night Owl", "Lullaby"))
    return judge
