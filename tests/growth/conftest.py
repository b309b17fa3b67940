from functools import partial

import pytest

from townsfolk_worlds.load import load_world


@pytest.fixture(scope="session")
def uva():
    return load_world("uva")


@pytest.fixture(params=["model", "estimate"], ids=["capable", "small"])
def judgement(request):
    return request.param


@pytest.fixture
def sit(uva, wake, judgement):
    """`wake`, in Uva unless told otherwise. A test that takes this runs on both kinds of model."""
    return partial(wake, world=uva, judgement=judgement)
