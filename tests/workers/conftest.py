import pytest

from tests.support.rehearsal import rehearse


@pytest.fixture
def play(tmp_path, model):
    """`async with play(world, start=…) as town`, on the scripted model."""
    return lambda world, **options: rehearse(tmp_path, world, model.env, **options)


@pytest.fixture
async def klaus(ville, wake):
    """His mind alone, on the capable path."""
    return await wake("Klaus", world=ville, judgement="model")
