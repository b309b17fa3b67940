"""The Python API in this process, on the scripted model and with a home of its own."""

import os

import pytest

import townsfolk as library
from tests.study.village import write_village
from tests.support.processes import OUR_SETTINGS


@pytest.fixture(scope="session")
def village(tmp_path_factory):
    return write_village(tmp_path_factory.mktemp("world") / "village")


@pytest.fixture
def simulate(townsfolk, model, village, monkeypatch):
    """Opens the village at 09:00 as the run `study`, unless told otherwise. All is closed afterwards."""
    for name in [name for name in os.environ if name.startswith(OUR_SETTINGS)]:
        monkeypatch.delenv(name)
    for name, value in townsfolk.env.items():
        if name.startswith(OUR_SETTINGS):
            monkeypatch.setenv(name, value)
    monkeypatch.chdir(townsfolk.home)
    model.behave(talk_share=1)
    opened = []

    def simulate(world=village, **options):
        opened.append(library.Simulation(world, **{"run": "study", "start": "09:00"} | options))
        return opened[-1]

    yield simulate
    for town in opened:
        town.close()
