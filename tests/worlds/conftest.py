"""Small worlds in temporary folders, and the paper's own folder where it is at hand."""

import os
from pathlib import Path

import pytest

from townsfolk_worlds.load import check_world, load_world
from townsfolk_worlds.making.saving import save
from townsfolk_worlds.making.starter import starter_files


class Town:
    """A world's folder, to edit as a person would."""

    def __init__(self, root):
        self.root = root

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def read(self, name):
        return (self.root / name).read_text(encoding="utf-8")

    def add(self, name, text):
        self.write(name, self.read(name) + text)

    def change(self, name, old, new):
        """Returns the line of the change."""
        text = self.read(name)
        self.write(name, text.replace(old, new, 1))
        return text[: text.index(old)].count("\n") + 1

    def load(self):
        return load_world(self.root)

    def sheet(self, name):
        return next(sheet for sheet in self.load().residents if sheet.name == name)

    def problems(self):
        return [str(problem) for problem in check_world(self.root).problems]

    def warnings(self):
        return [str(warning) for warning in check_world(self.root).warnings]

    def problem(self):
        (only,) = self.problems()
        return only


@pytest.fixture
def town(tmp_path):
    """The starter world."""
    save(starter_files("my-town"), tmp_path / "my-town")
    return Town(tmp_path / "my-town")


@pytest.fixture
def blank(tmp_path):
    return Town(tmp_path / "blank")


@pytest.fixture(scope="session")
def smallville():
    """The paper's data, which is not ours to ship: a folder with `the_ville/` and `visuals/`."""
    beside = Path(__file__).parents[3] / "shared" / "smallville"
    folder = Path(os.environ.get("TOWNSFOLK_SMALLVILLE", beside))
    if not (folder / "the_ville").is_dir():
        pytest.skip("Set TOWNSFOLK_SMALLVILLE to a folder with the paper's the_ville/ and visuals/.")
    return folder


@pytest.fixture(scope="session")
def paper_ville(smallville):
    return load_world(smallville / "the_ville")
