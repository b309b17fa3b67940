"""Summing a run's calls."""

import math
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pydantic import BaseModel

from townsfolk_server.runs.records import Records
from townsfolk_server.shapes import Cost

META = "totals"
SUMS = {
    "purpose": "purpose",
    "calls": "count(*)",
    **{name: f"total({name})" for name in ("tokens_in", "tokens_out", "tokens_cached", "tokens_reasoning")},
    "seconds": "round(total(seconds), 1)",
    "dollars": "total(dollars)",
    "unpriced": "total(dollars IS NULL)",
}
BY_PURPOSE = f"""SELECT {", ".join(SUMS.values())} FROM calls WHERE {{}}
    GROUP BY purpose ORDER BY sum(tokens_in + tokens_out) DESC"""
Query = Callable[[str, Sequence[Any]], Iterable[Any]]


class Totals(BaseModel):
    """The sums of a whole run. They are stored now and then, so they are quick to get and outlast pruning."""

    last_call: int = 0
    last_job: int = 0
    """The ids of the last rows counted."""
    costs: dict[str, Cost] = {}
    unanswered: int = 0
    decisions: dict[str, int] = {}
    """How often each was made, by its JSON."""
    lowest_job: int = 0


def costs_in(records: Records, at: float = math.inf) -> list[Cost]:
    """By purpose, the most tokens first, and without their `fallbacks`."""
    return list(map(_cost, records.query(BY_PURPOSE.format("time <= ?"), [at])))


def totals_of(query: Query) -> Totals:
    """Only for a file that nobody else is writing."""
    stored = [value for (value,) in query("SELECT value FROM meta WHERE name = ?", [META])]
    totals = Totals.model_validate_json(stored[0]) if stored else Totals()
    for new in map(_cost, query(BY_PURPOSE.format("id > ?"), [totals.last_call])):
        old = totals.costs.get(new.purpose, Cost(purpose=new.purpose))
        sums = {name: getattr(old, name) + getattr(new, name) for name in SUMS if name != "purpose"}
        totals.costs[new.purpose] = Cost(purpose=new.purpose, **sums)
    sql = "SELECT value, count(*) FROM jobs, json_each(decisions) WHERE jobs.id > ? GROUP BY 1"
    for decision, count in query(sql, [totals.last_job]):
        totals.decisions[decision] = totals.decisions.get(decision, 0) + count
    sql = "SELECT max(id), total(answer = ''), min(job), (SELECT max(id) FROM jobs) FROM calls WHERE id > ?"
    ((last_call, unanswered, lowest, last_job),) = query(sql, [totals.last_call])
    totals.last_call, totals.last_job = last_call or totals.last_call, last_job or 0
    totals.unanswered += int(unanswered)
    totals.lowest_job = min(totals.lowest_job, lowest or 0)
    return totals


def store_totals(db: sqlite3.Connection) -> None:
    db.execute(
        "REPLACE INTO main.meta VALUES (?, ?)", [META, totals_of(db.execute).model_dump_json().encode()]
    )


def _cost(row: Sequence[Any]) -> Cost:
    return Cost(**dict(zip(SUMS, row, strict=True)))
