"""Retrieval of the best 30, against a bare numpy product and partition in the same run."""

import time

import numpy as np
from threadpoolctl import threadpool_limits

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.memory.mind import Mind
from townsfolk_workers.memory.ranking import retrieve
from townsfolk_worlds.sheet import Parameters

COUNT, ROUNDS = 30, 60


def mind_of(size, random):
    vectors = random.standard_normal((size, 384), np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    same = {
        "kind": "event",
        "text": "",
        "subject": "",
        "predicate": "",
        "object": "",
        "origin": "seen",
    }
    return Mind(
        Memory(id=n, vector=vector.tobytes(), importance=n % 10 + 1, created=n * 60, **same)
        for n, vector in enumerate(vectors.astype(np.float16))
    )


def compare(size):
    random, parameters = np.random.default_rng(0), Parameters()
    mind = mind_of(size, random)
    vectors, query = mind.vectors, mind.vectors[7].copy()
    ways = (
        lambda: retrieve(mind, query, size * 60, parameters, COUNT),
        lambda: np.argpartition(vectors @ query, -COUNT)[-COUNT:],
    )
    seconds = np.empty((ROUNDS, 2))
    for turn in range(ROUNDS):
        for index, way in enumerate(ways):
            began = time.perf_counter()
            way()
            seconds[turn, index] = time.perf_counter() - began
    return np.median(seconds, axis=0) * 1000


def main():
    # As on a worker.
    threadpool_limits(1, "blas")
    for size in (10_000, 100_000):
        ours, bare = compare(size)
        print(f"{size:>7,} memories: {ours:.2f} ms, bare {bare:.2f} ms: {ours / bare:.2f}x (at most 1.5x)")


if __name__ == "__main__":
    main()
