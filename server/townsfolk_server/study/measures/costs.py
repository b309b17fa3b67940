"""What a run's thinking cost, and how much of it the model did."""

import json
from collections import Counter, defaultdict

from pydantic import BaseModel

from townsfolk_server.runs.costs import costs_in
from townsfolk_server.runs.records import Records
from townsfolk_server.shapes import Cost
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE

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
    day_dollars: float | None
    """A game day at this run's rate so far."""
    by_purpose: list[Cost]
    decided: Sources
    """All decisions made in minds."""
    decisions: list[Sources]
    actions: Sources
    """What had decided the actions of those awake, sampled through the run."""


def spending(records: Records, at: float) -> Spending:
    decisions = _decisions(records, at)
    fallbacks = {sources.purpose: sources.fallbacks for sources in decisions}
    costs = [c.model_copy(update={"fallbacks": fallbacks.get(c.purpose, 0)}) for c in costs_in(records, at)]
    total, day_dollars = total_of(records, at, costs)
    sql = "SELECT model FROM calls WHERE time <= ? GROUP BY model ORDER BY min(id)"
    return Spending(
        models=[model for (model,) in records.query(sql, [at])],
        total=total,
        day_dollars=day_dollars,
        by_purpose=costs,
        decided=Sources.model_validate(_summed(Sources, decisions)),
        decisions=decisions,
        actions=_actions(records, at),
    )


def total_of(records: Records, at: float, costs: list[Cost] | None = None) -> tuple[Cost, float | None]:
    """With what a game day costs at that rate."""
    total, span = Cost.model_validate(_summed(Cost, costs or costs_in(records, at))), at - records.info.began
    return total, total.dollars * DAY / span if span else None


def _summed(kind: type[BaseModel], rows: list[Cost] | list[Sources]) -> dict[str, object]:
    return {
        name: "all" if name == "purpose" else round(sum(getattr(row, name) for row in rows), 6)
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
