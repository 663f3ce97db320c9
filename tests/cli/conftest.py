import pytest
from click.testing import CliRunner

from cli import main


@pytest.fixture
def run(home):
    """Run the command on the real library, or on the one in `home`."""

    def run(*args, home=home, input=None):
        environment = {"LORCANA_JUDGE_HOME": str(home)}
        return CliRunner().invoke(main, list(map(str, args)), input, environment, catch_exceptions=False)

    return run
