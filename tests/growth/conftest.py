import pytest

from tests.support.sitting import Sitting
from townsfolk_workers.contract.jobs import Awaken
from townsfolk_workers.models.asking import Model
from townsfolk_workers.models.choice import engine_for
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.load import load_world


@pytest.fixture(scope="session")
def uva():
    return load_world("uva")


@pytest.fixture(scope="session")
def settings(shared_model):
    return ModelSettings(_env_file=None, **{name.lower(): value for name, value in shared_model.env.items()})


@pytest.fixture(scope="session")
def embedder(settings):
    return Embedder("words", settings)


@pytest.fixture(params=["model", "estimate"], ids=["capable", "small"])
def judgement(request):
    return request.param


@pytest.fixture
async def sit(uva, model, settings, embedder, judgement):
    """Wakes a resident's mind, by first name. A test that takes this runs on both kinds of model."""
    engine = engine_for(settings)

    async def wake(first_name, *, world=uva, without=()):
        sitting = Sitting(world, first_name, Model(engine, judgement), embedder, without)
        await sitting.think(Awaken())
        return sitting

    yield wake
    await engine.close()
