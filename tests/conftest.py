"""Fixtures for every test: the real library, built once a run, and no way to reach the real sources."""

import gc
import os
import shutil
from pathlib import Path

import pytest

from resolver import Judge
from rules_db import store
from rules_db.library import Library
from tests.rules_db.mirror import Mirror

SHARED = Path(__file__).parents[2] / "shared"


@pytest.fixture(scope="session", autouse=True)
def _sealed_off(tmp_path_factory):
    """The live sources refuse, and the user's own library is out of reach."""
    with Mirror(missing=403) as refusing, pytest.MonkeyPatch.context() as patch:
        refusing.stand_in(patch)
        patch.setenv("LORCANA_JUDGE_HOME", str(tmp_path_factory.mktemp("default-home")))
        yield


@pytest.fixture(scope="session")
def home(_sealed_off, tmp_path_factory):
    """The folder of a library with the real card pool. All tests share it, so don't sync into it."""
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent
    home = run / "library"
    with store.sync_lock(run / "library-lock"):
        if not store.current_file(home):
            Library(home).sync(SHARED / "data" if (SHARED / "data").is_dir() else None)
    return home


@pytest.fixture(scope="session")
def judge(home):
    return Judge(home)


@pytest.fixture(scope="session")
def library(judge):
    return judge.library


@pytest.fixture(scope="session")
def shared():
    """The folder that holds the official documents, in data/ and samples/."""
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the official documents, in ../shared/data beside the checkout")
    return SHARED


@pytest.fixture(scope="session")
def official(shared, library):
    """The library, for a test that needs the official documents in it."""
    return library


@pytest.fixture(scope="session")
def browser():
    """A Playwright browser on the system's Chromium."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("needs a browser: no chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=chromium) as browser:
        yield browser


def pytest_collection_finish():
    """The cases are kept for the whole run, so searching them for garbage is time lost."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips_in_ci((yield))


def _no_skips_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[-1]}"
    return report
