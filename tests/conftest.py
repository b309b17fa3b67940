"""Fixtures for every test. None of them reaches a model or a Redis that it did not start."""

import pytest

from tests.support.processes import Redis, ScriptedModel, Townsfolk
from tests.support.sitting import Sitting
from townsfolk_workers.contract.jobs import Awaken
from townsfolk_workers.models.asking import Model
from townsfolk_workers.models.choice import engine_for
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.settings import ModelSettings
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


@pytest.fixture(scope="session")
def settings(shared_model):
    return ModelSettings(_env_file=None, **{name.lower(): value for name, value in shared_model.env.items()})


@pytest.fixture(scope="session")
def embedder(settings):
    return Embedder("words", settings)


@pytest.fixture
async def wake(model, settings, embedder):
    """Wakes a resident's mind alone, by first name, on the scripted model."""
    engine = engine_for(settings)

    async def wake(first_name, *, world, judgement, without=()):
        sitting = Sitting(world, first_name, Model(engine, judgement), embedder, without)
        await sitting.think(Awaken())
        return sitting

    yield wake
    await engine.close()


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
