"""A served town with a moderator, a site that may use it, and another run beside it."""

import contextlib
import sqlite3

import pytest

from tests.support.hamlet import MODERATOR, SITE, served_hamlet


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    settings = {"TOWNSFOLK_MODERATOR_TOKEN": f"ann:{MODERATOR}", "TOWNSFOLK_ORIGINS": f"{SITE}/play/"}
    with served_hamlet(tmp_path_factory.mktemp("hosting"), **settings) as hamlet:
        with contextlib.closing(sqlite3.connect(hamlet.path)) as db:
            db.execute("VACUUM INTO ?", [str(hamlet.path.with_stem("study"))])
        yield hamlet


@pytest.fixture
def hamlet(served):
    yield served
    served.tidy()
