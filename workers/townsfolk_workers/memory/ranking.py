"""Retrieve: rank memories by recency, relevance and importance, each min-max normalised."""

import math
import operator
from typing import NamedTuple

import numpy as np

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.memory.mind import ACCESSED, EXPIRES, IMPORTANCE, SECRET, Mind, Vector
from townsfolk_worlds.calendar import HOUR
from townsfolk_worlds.sheet import Parameters


class Hit(NamedTuple):
    """A memory with its score, and the three parts of that (each from 0 to 1) before weighting."""

    memory: Memory
    score: float
    recency: float
    relevance: float
    importance: float


def retrieve(
    mind: Mind, query: Vector, now: float, parameters: Parameters, count: int, *, secrets: bool = True
) -> list[Hit]:
    """The best `count` memories for a query, best first."""
    if not mind.memories:
        return []
    return rank(mind, mind.vectors @ query, now, parameters, count, secrets=secrets)


def rank(
    mind: Mind, relevance: Vector, now: float, parameters: Parameters, count: int, *, secrets: bool = True
) -> list[Hit]:
    """The best `count` memories, given how relevant each one is.

    Expired memories are left out, and so are secrets if unwanted; both still count towards the ranges
    that scores are normalised over.
    """
    if not mind.memories or count < 1:
        return []
    figures = mind.figures
    # Normalising cancels the factor decay ** now, so hours can be counted from the latest access
    # instead. That keeps the power from underflowing in a long run.
    parts = np.empty((3, len(relevance)), np.float32)
    recency = np.subtract(figures[ACCESSED].max(), figures[ACCESSED], out=parts[0])
    recency *= math.log(parameters.recency_decay)
    np.exp(recency, out=recency)
    parts[1] = relevance
    parts[2] = figures[IMPORTANCE]

    # Figures that come in threes are plain floats: a call to numpy costs more than their arithmetic.
    (a, a0), (b, b0), (c, c0) = map(_line, parts.min(axis=1).tolist(), parts.max(axis=1).tolist())
    own = (parameters.recency_weight, parameters.relevance_weight, parameters.importance_weight)
    wa, wb, wc = map(operator.mul, parameters.retrieval_weights, own)
    scores = np.array((wa * a, wb * b, wc * c), np.float32) @ parts

    scores[figures[EXPIRES] <= now / HOUR] = -np.inf
    if not secrets:
        scores[figures[SECRET] > 0] = -np.inf
    first = max(len(scores) - count, 0)
    best = scores.argpartition(first)[first:]
    found = zip(scores.take(best).tolist(), best.tolist(), *parts.take(best, axis=1).tolist(), strict=True)
    hits = []
    for score, row, x, y, z in sorted(found, reverse=True):
        if score > -math.inf:
            x, y, z = a * x + a0, b * y + b0, c * z + c0
            hits.append(Hit(mind.memories[row], wa * x + wb * y + wc * z, x, y, z))
    return hits


def _line(low: float, high: float) -> tuple[float, float]:
    """The slope and offset that take `low` to 0 and `high` to 1, or both to 0.5 if they are equal."""
    return (1 / (high - low), -low / (high - low)) if high > low else (0, 0.5)
