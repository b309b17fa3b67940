"""Retrieve: rank memories by recency, relevance and importance, each min-max normalised."""

import math
from typing import NamedTuple

import numpy as np

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.mind import ACCESSED, EXPIRES, IMPORTANCE, SECRET, Mind, Vector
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
    recency = figures[ACCESSED].max() - figures[ACCESSED]
    recency *= math.log(parameters.recency_decay)
    parts = np.empty((3, len(recency)), np.float32)
    np.exp(recency, out=parts[0])
    parts[1] = relevance
    parts[2] = figures[IMPORTANCE]

    low = parts.min(axis=1)
    span = parts.max(axis=1) - low
    flat = span == 0
    scale = np.where(flat, 0, 1 / np.where(flat, 1, span))
    offset = np.where(flat, 0.5, -low * scale)
    own = (parameters.recency_weight, parameters.relevance_weight, parameters.importance_weight)
    weights = np.multiply(parameters.retrieval_weights, own)
    scores = (weights * scale).astype(np.float32) @ parts

    scores[figures[EXPIRES] <= now / HOUR] = -np.inf
    if not secrets:
        scores[figures[SECRET] > 0] = -np.inf
    first = max(len(scores) - count, 0)
    best = np.argpartition(scores, first)[first:]
    best = best[np.lexsort((-best, -scores[best]))]
    best = best[scores[best] > -np.inf]
    normalised = parts[:, best].T * scale + offset
    return [
        Hit(mind.memories[row], score, *three)
        for row, score, three in zip(
            best.tolist(), (normalised @ weights).tolist(), normalised.tolist(), strict=True
        )
    ]
