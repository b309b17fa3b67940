import pytest

from tests.support.rehearsal import rehearse
from tests.support.sitting import Sitting
from townsfolk_workers.contract import jobs
from townsfolk_workers.models.asking import Model
from townsfolk_workers.models.choice import engine_for
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.settings import ModelSettings


@pytest.fixture
def play(tmp_path, model):
    """`async with play(world, start=…) as town`, on the scripted model."""
    return lambda world, **options: rehearse(tmp_path, world, model.env, **options)


@pytest.fixture
async def klaus(ville, model):
    """His mind alone, on the capable path."""
    settings = ModelSettings(_env_file=None, **{name.lower(): value for name, value in model.env.items()})
    engine = engine_for(settings)
    sitting = Sitting(ville, "Klaus", Model(engine, "model"), Embedder("words", settings))
    await sitting.think(jobs.Awaken())
    yield sitting
    await engine.close()
