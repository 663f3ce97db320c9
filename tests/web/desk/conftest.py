import shutil

import pytest

from resolver import Judge
from web import create_app


@pytest.fixture(scope="module")
def own_home(home, tmp_path_factory):
    """A copy of the library, so that the events opened here stay here."""
    folder = tmp_path_factory.mktemp("desk")
    for file in home.glob("library-*.sqlite"):
        shutil.copy(file, folder)
    return folder


@pytest.fixture(scope="module")
def app(own_home):
    app = create_app(Judge(own_home))
    app.testing = True
    return app
