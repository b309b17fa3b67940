import numpy as np
import pytest

from townsfolk_workers.contract.entries import Memory, Rated, Recalled, Reflected
from townsfolk_workers.memory.mind import Mind
from townsfolk_workers.memory.ranking import retrieve
from townsfolk_worlds.calendar import HOUR
from townsfolk_worlds.sheet import Parameters

QUERY = np.array([1, 0], np.float32)
NOW = 100 * HOUR


def memory(number, hour, importance, relevance, **more):
    vector = np.array([relevance, (1 - relevance**2) ** 0.5], np.float16).tobytes()
    words = {"text": "", "subject": "", "predicate": "", "object": ""}
    fields = {"kind": "event", "origin": "seen", "created": hour * HOUR, "importance": importance} | more
    return Memory(id=number, vector=vector, **words, **fields)


def three(**more):
    return Mind([memory(0, 0, 9, 0.25, **more), memory(1, 50, 1, 0.75), memory(2, 100, 5, 0.5)])


def ranked(mind, parameters=None, **options):
    hits = retrieve(mind, QUERY, NOW, parameters or Parameters(), 30, **options)
    return {hit.memory.id: hit for hit in hits}


def test_scores_are_those_worked_out_by_hand():
    # Recency is 0.995 ** (100, 50, 0) = 0.60577, 0.77831, 1, which normalises to 0, 0.43767, 1.
    hits = ranked(three())
    assert list(hits) == [1, 2, 0]
    assert hits[0][1:] == pytest.approx((2, 0, 0, 1), abs=1e-4)
    assert hits[1][1:] == pytest.approx((0.5 * 0.43767 + 3, 0.43767, 1, 0), abs=1e-4)
    assert hits[2][1:] == pytest.approx((0.5 + 1.5 + 1, 1, 0.5, 0.5), abs=1e-4)


def test_the_papers_equal_weights_rank_them_otherwise():
    hits = ranked(three(), Parameters(retrieval_weights=(1, 1, 1)))
    assert [(n, round(hit.score, 3)) for n, hit in hits.items()] == [(2, 2), (1, 1.438), (0, 1)]


def test_a_residents_own_weights_multiply_the_worlds():
    hits = ranked(three(), Parameters(importance_weight=3))
    assert [(n, round(hit.score, 3)) for n, hit in hits.items()] == [(0, 6), (2, 5), (1, 3.219)]


def test_of_two_like_memories_the_newer_wins():
    assert list(ranked(Mind([memory(0, 1, 5, 0.5), memory(1, 2, 5, 0.5)]))) == [1, 0]


def test_recency_counts_from_the_last_access():
    mind = three()
    mind.apply(Recalled(memories=(0,), time=NOW))
    assert {n: round(hit.recency, 3) for n, hit in ranked(mind).items()} == {0: 1, 1: 0, 2: 1}


def test_recency_still_tells_memories_apart_after_years():
    mind = Mind([memory(0, 1, 5, 0.5), memory(1, 2, 5, 0.5)])
    assert [hit.recency for hit in retrieve(mind, QUERY, 90_000 * HOUR, Parameters(), 2)] == pytest.approx(
        [1, 0], abs=1e-3
    )


def test_expired_memories_and_unwanted_secrets_are_left_out():
    assert list(ranked(three(expires=NOW - HOUR))) == [1, 2]
    assert list(ranked(three(secret=True), secrets=False)) == [1, 2]
    assert list(ranked(three(secret=True))) == [1, 2, 0]


def test_an_empty_mind_recalls_nothing():
    assert ranked(Mind()) == {}


def test_importance_gathers_until_a_reflection_and_follows_the_models_rating():
    mind = three()
    mind.apply(memory(3, 100, 8, 0.5, origin="inferred"))
    assert mind.unreflected == 15
    mind.apply(Rated(memories=(0,), importance=(2,)))
    assert (mind.unreflected, ranked(mind)[0].importance) == (8, pytest.approx(1 / 7))
    mind.apply(Reflected(questions=()))
    assert mind.unreflected == 0


def test_shifting_an_entry_renumbers_only_what_its_own_job_made():
    shifted = memory(5, 0, 1, 0.5, evidence=(2, 4)).shifted(first=4, by=3)
    assert (shifted.id, shifted.evidence) == (8, (2, 7))
