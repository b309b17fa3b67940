"""Summing a run's calls."""

import math

from townsfolk_server.runs.records import Records
from townsfolk_server.shapes import Cost

SUMS = {
    "purpose": "purpose",
    "calls": "count(*)",
    **{name: f"total({name})" for name in ("tokens_in", "tokens_out", "tokens_cached", "tokens_reasoning")},
    "seconds": "round(total(seconds), 1)",
    "dollars": "total(dollars)",
    "unpriced": "total(dollars IS NULL)",
}


def costs_in(records: Records, at: float = math.inf) -> list[Cost]:
    """By purpose, the most tokens first, and without their `fallbacks`."""
    sql = f"""SELECT {", ".join(SUMS.values())} FROM calls WHERE time <= ?
        GROUP BY purpose ORDER BY sum(tokens_in + tokens_out) DESC"""
    return [Cost(**dict(zip(SUMS, row, strict=True))) for row in records.query(sql, [at])]
