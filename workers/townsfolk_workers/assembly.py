"""Putting a mind together for a job. This is the one place that asks what kind of model a resident has."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from townsfolk_workers.contract.messages import Faculties, Setup
from townsfolk_workers.faculties.abilities import Abilities
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.faculties.commitments import Commitments
from townsfolk_workers.faculties.deeds.aims import Aims
from townsfolk_workers.faculties.deeds.tasks import Tasks
from townsfolk_workers.faculties.deeds.things import Things
from townsfolk_workers.faculties.deeds.ties import Ties
from townsfolk_workers.faculties.deeds.votes import Votes
from townsfolk_workers.faculties.dissent import Dissent
from townsfolk_workers.faculties.dreams import Dreams
from townsfolk_workers.faculties.knowledge import Knowledge
from townsfolk_workers.faculties.secrets import Secrets
from townsfolk_workers.faculties.self_concept import SelfConcept
from townsfolk_workers.models.asking import Judgement
from townsfolk_workers.policies.interface import Policy
from townsfolk_workers.policies.model import ModelPolicy, ThoroughModelPolicy
from townsfolk_workers.policies.rules import RulesPolicy
from townsfolk_workers.stages.retrieve import EmptyRetriever, LatestRetriever, Retriever


class MissingCodeError(Exception):
    """The run names a part of a mind that this worker was not given. The text is a sentence for the user."""


class Assembly(NamedTuple):
    retriever: Retriever
    policy: Policy
    faculties: Sequence[Faculty]


def assemble(setup: Setup, resident: str, judgement: Judgement, code: Mapping[str, Any]) -> Assembly:
    """`code` holds the objects that `setup.parts` name. A part for some residents outranks one for all."""
    enabled = setup.faculties.of(next(sheet for sheet in setup.world.residents if sheet.name == resident))
    by_model = ModelPolicy() if enabled.estimates else ThoroughModelPolicy()
    available = {"model": by_model, "rules": RulesPolicy(), **code}
    chosen: dict[str, list[Any]] = {
        "retriever": [Retriever() if enabled.retrieval else LatestRetriever()],
        "policy": [available["model" if judgement == "model" or not enabled.estimates else "rules"]],
        "faculty": _usual_faculties(enabled),
    }
    for part in sorted(setup.parts, key=lambda part: bool(part.residents)):
        if part.name not in available:
            raise MissingCodeError(f"This run thinks with {part.name}, which this worker does not have.")
        if resident in (part.residents or (resident,)):
            chosen[part.role].append(available[part.name])
    retriever = chosen["retriever"][-1] if enabled.memory else EmptyRetriever()
    return Assembly(retriever, chosen["policy"][-1], chosen["faculty"])


def _usual_faculties(enabled: Faculties) -> list[Faculty]:
    """Those that are turned on, in the order in which they get their say."""
    everything = (
        (enabled.concept, SelfConcept),
        (True, Tasks),
        (enabled.things, Things),
        (enabled.votes, Votes),
        (enabled.aims, Aims),
        (enabled.ties, Ties),
        (enabled.abilities, Abilities),
        (enabled.secrets, Secrets),
        (enabled.knowledge, Knowledge),
        (enabled.dissent, Dissent),
        (enabled.dreams, Dreams),
        (enabled.commitments, Commitments),
    )
    return [faculty() for is_on, faculty in everything if is_on]
