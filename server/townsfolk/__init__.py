"""Townsfolk from Python: run a town of generative agents, talk to it, and read what happened.

    with townsfolk.Simulation("the_ville", run="study", start="09:00") as town:
        town.run(hours=2)
        print(town.say("Klaus Mueller", "What are you working on?").text)

    lines = townsfolk.Recording("study").table("lines")

The names in `__all__` are kept from one version to the next. The `townsfolk_*` packages are internal.
"""

from townsfolk.errors import InputError, ModelError, RefusedError, RunError, TownsfolkError
from townsfolk.recording import Recording
from townsfolk.simulation import Simulation

__all__ = [
    "InputError",
    "ModelError",
    "Recording",
    "RefusedError",
    "RunError",
    "Simulation",
    "TownsfolkError",
]
