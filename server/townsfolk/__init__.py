"""Townsfolk from Python: run a town of generative agents, talk to it, and read what happened.

    with townsfolk.Simulation("the_ville", run="study", start="09:00") as town:
        town.run(hours=2)
        print(town.say("Klaus Mueller", "What are you working on?").text)

    lines = townsfolk.Recording("study").table("lines")

The names in `__all__` are kept from one version to the next. The `townsfolk_*` packages are internal.
"""

import pkgutil
from typing import TYPE_CHECKING

from townsfolk.errors import InputError, ModelError, RefusedError, RunError, TownsfolkError
from townsfolk.recording import Recording
from townsfolk.simulation import Simulation
from townsfolk_server.simulation.design.architecture import Architecture

__all__ = [
    "Architecture",
    "Faculty",
    "InputError",
    "ModelError",
    "ModelPolicy",
    "Query",
    "Recording",
    "RefusedError",
    "Retriever",
    "RulesPolicy",
    "RunError",
    "Simulation",
    "Thinking",
    "TownsfolkError",
]

if TYPE_CHECKING:
    from townsfolk_workers.faculties.base import Faculty
    from townsfolk_workers.policies.model import ModelPolicy
    from townsfolk_workers.policies.rules import RulesPolicy
    from townsfolk_workers.stages.retrieve import Query, Retriever
    from townsfolk_workers.thinking import Thinking
else:
    # These bring in the model's SDK, which reading a recording does not need.
    _MODULES = {
        "Faculty": "faculties.base",
        "ModelPolicy": "policies.model",
        "Query": "stages.retrieve",
        "Retriever": "stages.retrieve",
        "RulesPolicy": "policies.rules",
        "Thinking": "thinking",
    }

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'townsfolk' has no attribute {name!r}")
        return pkgutil.resolve_name(f"townsfolk_workers.{_MODULES[name]}:{name}")

    def __dir__() -> list[str]:
        return __all__
