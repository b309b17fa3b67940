import pytest

from tests.support.misreading import talker
from tests.support.rehearsal import cast, rehearse
from townsfolk_worlds.calendar import HOUR


@pytest.fixture
def play(tmp_path, model):
    """`async with play(world, start=…) as town`, on the scripted model."""
    return lambda world, **options: rehearse(tmp_path, world, model.env, **options)


@pytest.fixture
async def klaus(ville, wake):
    """His mind alone, on the capable path."""
    return await wake("Klaus", world=ville, judgement="model")


@pytest.fixture
async def talk(play, ville, model):
    """A `talker` in a town of two."""
    async with play(cast(ville, "Klaus", "John"), start=13.5 * HOUR) as town:
        await town.wait(5)
        yield talker(town, model)
