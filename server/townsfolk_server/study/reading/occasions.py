"""Gatherings, and what each guest has said about coming."""

from dataclasses import dataclass, field

from townsfolk_server.core.promises import KEPT
from townsfolk_server.runs.records import Records
from townsfolk_server.study_shapes import Guest, Occasion, Occasions
from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.contract.jobs import Commitment


@dataclass
class Engagement:
    """One gathering, as it was first spoken of. Those who only heard of it may have it a little wrong."""

    gathering: Gathering
    answers: dict[str, list[Commitment]] = field(default_factory=dict)
    """By resident, in order of time."""


def engagement_for(known: list[Engagement], gathering: Gathering) -> Engagement:
    """The one of `known` that is meant, which is added if it is new."""
    found = next((e for e in known if e.gathering.same_as(gathering)), None)
    if found is None:
        found = Engagement(Gathering(**gathering.model_dump(include=set(Gathering.model_fields))))
        known.append(found)
    return found


def _changes(records: Records, at: float) -> list[tuple[str, Commitment]]:
    sql = "SELECT resident, commitment FROM commitments WHERE time <= ? ORDER BY id"
    return [(name, Commitment.model_validate_json(text)) for name, text in records.query(sql, [at])]


def engagements(records: Records, at: float) -> list[Engagement]:
    found: list[Engagement] = []
    for resident, commitment in _changes(records, at):
        engagement_for(found, commitment).answers.setdefault(resident, []).append(commitment)
    return found


def commitments_of(records: Records, at: float) -> dict[str, list[Commitment]]:
    """By resident, as they stood at a moment."""
    standing: dict[str, list[Commitment]] = {}
    for name, commitment in _changes(records, at):
        others = (c for c in standing.get(name, ()) if not c.same_as(commitment) and at <= c.end + KEPT)
        standing[name] = [*others, commitment]
    return standing


def occasions(records: Records, at: float) -> Occasions:
    found = [
        Occasion(
            **engagement.gathering.model_dump(),
            guests=[
                Guest(name=name, inviter=last.inviter, state=last.state, reason=last.reason, why=last.why)
                for name, (*_, last) in engagement.answers.items()
            ],
        )
        for engagement in engagements(records, at)
    ]
    found.sort(key=lambda occasion: occasion.start)
    return Occasions(coming=[o for o in found if o.end > at], past=[o for o in found[::-1] if o.end <= at])
