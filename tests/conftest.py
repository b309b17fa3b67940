"""Fixtures for every test. None of them reaches a model or a Redis that it did not start."""

import pytest

from tests.support.processes import Redis, ScriptedModel, Townsfolk
from townsfolk_worlds.load import load_world


@pytest.fixture(scope="session")
def ville():
    return load_world("the_ville")


@pytest.fixture(scope="session")
def shared_model():
    """For fixtures wider than a test. Others take `model`."""
    with ScriptedModel() as model:
        yield model


@pytest.fixture
def model(shared_model):
    """The scripted model, on its usual behaviour and with an empty tally."""
    shared_model.reset()
    yield shared_model
    shared_model.behave(hang=False, status=200, mischief=[], replies={}, latency=0, reading=0, writing=0)


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def townsfolk(tmp_path, model):
    """The command on the scripted model: `.run("simulate", …)`, or `.serve(…)` for a live town."""
    command = Townsfolk(tmp_path / "home", model.env)
    yield command
    command.close()
