import pytest

from resolver.judge import Events


@pytest.fixture
def desk(judge):
    return judge.desk


@pytest.fixture
def events(judge, tmp_path):
    """An empty log of the test's own, beside the shared library."""
    return Events(judge, tmp_path)
