"""What a run's thinking cost, and how much of it the model did."""

import json
from collections import Counter, defaultdict

from pydantic import BaseModel

from townsfolk_server.runs.records import Records
from townsfolk_server.shapes import Cost
from townsfolk_worlds.calendar import HOUR, MINUTE

SAMPLES = 100


class Sources(BaseModel):
    """How many decisions of one kind came from where."""

    purpose: str
    model: int = 0
    estimate: int = 0
    routine: int = 0
    fallbacks: int = 0
    """Those of `estimate` for which the model was asked in vain."""

    def share(self, source: str) -> float:
        return int(getattr(self, source)) / max(self.model + self.estimate + self.routine, 1)


class Spending(BaseModel):
    models: list[str]
    total: Cost
    by_purpose: list[Cost]
    decided: Sources
    """All decisions made in minds."""
    decisions: list[Sources]
    actions: Sources
    """What had decided the actions of those awake, sampled through the run."""


def spending(records: Records, at: float) -> Spending:
    decisions = _decisions(records, at)
    fallbacks = {sources.purpose: sources.fallbacks for sources in decisions}
    sums = "purpose, count(*), sum(tokens_in), sum(tokens_out), round(sum(seconds), 1)"
    sql = (
        f"SELECT {sums} FROM calls WHERE time <= ? GROUP BY purpose ORDER BY sum(tokens_in + tokens_out) DESC"
    )
    costs = [
        Cost(**dict(zip(Cost.model_fields, (*row, fallbacks.get(row[0], 0)), strict=True)))
        for row in records.query(sql, [at])
    ]
    sql = "SELECT model FROM calls WHERE time <= ? GROUP BY model ORDER BY min(id)"
    return Spending(
        models=[model for (model,) in records.query(sql, [at])],
        total=Cost.model_validate(_summed(Cost, costs)),
        by_purpose=costs,
        decided=Sources.model_validate(_summed(Sources, decisions)),
        decisions=decisions,
        actions=_actions(records, at),
    )


def _summed(kind: type[BaseModel], rows: list[Cost] | list[Sources]) -> dict[str, object]:
    return {
        name: "all" if name == "purpose" else round(sum(getattr(row, name) for row in rows), 1)
        for name in kind.model_fields
    }


def _decisions(records: Records, at: float) -> list[Sources]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for (decisions,) in records.query("SELECT decisions FROM jobs WHERE time <= ?", [at]):
        for decision in json.loads(decisions):
            counts[decision["purpose"]].update(
                {decision["source"]: 1, "fallbacks": int(decision["fallback"])}
            )
    by_number = sorted(counts.items(), key=lambda item: (-item[1].total(), item[0]))
    return [Sources(purpose=purpose, **count) for purpose, count in by_number]


def _actions(records: Records, at: float) -> Sources:
    began = records.info.began
    every = int(max(HOUR / 2, (at - began) / SAMPLES // (10 * MINUTE) * 10 * MINUTE))
    counts = Counter[str](
        resident.step.source
        for time in range(int(began), int(at) + 1, every)
        for resident in records.state(time).residents.values()
        if resident.step and not resident.asleep
    )
    return Sources(purpose="actions", **counts)
