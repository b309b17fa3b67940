"""What thinks next, and where. The test plays the workers, by their reports."""

import itertools

import pytest

from townsfolk_server.dispatch.queue import PLAYER_TURNS, TALK_TURNS, Rank
from townsfolk_server.dispatch.roster import SILENCE
from townsfolk_server.dispatch.scheduler import FAULTS_ALLOWED, Scheduler
from townsfolk_workers.contract.entries import Currently
from townsfolk_workers.contract.jobs import Job, React, Result
from townsfolk_workers.contract.messages import Announcement, Cancel, Finished, Setup, Unfinished, pack
from townsfolk_workers.memory.log_cache import LackingError, LogCache


class Office:
    """Both the run that a scheduler works for and its link."""

    trouble = strangers = ""

    def __init__(self, world):
        self.setup = Setup(world=world, seed=0, embedding_model="words")
        self.sent, self.cancelled, self.results, self._numbers = [], [], [], itertools.count(1)
        self.failures = []
        self.scheduler = Scheduler(self)
        self.scheduler.link = self

    def now(self):
        return 1000

    def log_for_worker(self, resident, start, end):
        return start, [pack(Currently(text=f"{resident} {number}")) for number in range(start, end)]

    def on_result(self, job, result):
        self.results.append(result)

    def on_failure(self, job, text):
        self.failures.append(text)

    def tokens_left(self):
        return None

    def on_calls(self, job, calls):
        pass

    def on_trouble(self, text):
        pass

    def send(self, worker, order):
        (self.cancelled if isinstance(order, Cancel) else self.sent).append(order)

    def hire(self, worker="one", endpoint="gpu", slots=1):
        said = {"epoch": "", "state": "ready", "detail": "", "model": "m", "judgement": None, "tickets": ()}
        self.scheduler.receive(Announcement(worker=worker, endpoint=endpoint, slots=slots, **said))

    def ask(self, resident, rank=Rank.BACKGROUND, due=0, log_length=0):
        known = {"question": React(), "time": 0, "address": "", "activity": "", "log_length": log_length}
        self.scheduler.add(Job(id=next(self._numbers), resident=resident, due=due, **known), rank)
        self.scheduler.release()

    def finish(self, delivery=None):
        """Whose job it was."""
        delivery = delivery or self.sent[-1]
        self.scheduler.receive(Finished(ticket=delivery.ticket, result=Result(job=delivery.job.id)))
        return delivery.job.resident

    def fail(self, cause):
        self.scheduler.receive(Unfinished(ticket=self.sent[-1].ticket, cause=cause))


@pytest.fixture
def office(ville):
    return Office(ville)


def test_replies_to_players_go_first_then_conversations_then_the_earliest_due(office):
    office.ask("late", due=3000)
    office.ask("soon", due=2000)
    office.ask("talk", Rank.TALK, due=4000)
    office.ask("reply", Rank.PLAYER, due=5000)
    office.hire()
    assert [office.finish() for _ in range(4)] == ["reply", "talk", "soon", "late"]


def test_slots_are_counted_by_endpoint(office):
    for number in range(9):
        office.ask(f"resident {number}")
    office.hire("one", "gpu", slots=2)
    office.hire("two", "gpu", slots=2)
    assert len(office.sent) == 2
    office.hire("three", "other gpu")
    assert len(office.sent) == 3


def test_a_reply_takes_the_slot_of_a_thought_whose_result_then_counts_only_once(office):
    office.hire()
    office.ask("plan")
    office.ask("reply", Rank.PLAYER)
    first = office.sent[0]
    assert office.cancelled == [Cancel(ticket=first.ticket)]
    office.finish(first)
    assert [office.finish(), office.finish(), office.finish()] == ["reply", "plan", "plan"]
    assert [result.job for result in office.results] == [2, 1]


@pytest.mark.parametrize(("rank", "turns"), [(Rank.PLAYER, PLAYER_TURNS), (Rank.TALK, TALK_TURNS)])
def test_endless_talk_cannot_starve_an_overdue_thought(office, rank, turns):
    office.ask("plan")
    for _ in range(4):
        office.ask("talk", rank)
    office.hire()
    done = []
    for _ in range(turns + 1):
        office.ask("talk", rank)
        done.append(office.finish())
    assert done == ["talk"] * turns + ["plan"]


def test_a_worker_back_from_silence_is_sent_the_town_again_only_if_it_asks(office):
    office.hire()
    office.ask("plan")
    office.scheduler.roster.workers["one"].heard -= 100 * SILENCE
    office.scheduler.sweep()
    assert not office.scheduler.running
    office.hire()
    office.fail("behind")
    assert [bool(delivery.setup) for delivery in office.sent] == [True, False, True]


def test_a_job_that_keeps_failing_is_given_up(office):
    office.hire()
    office.ask("plan")
    for _ in range(FAULTS_ALLOWED + 1):
        office.fail("fault")
    assert len(office.failures) == 1 and not office.results
    assert not office.scheduler.running


def think(office, cache, resident, log_length):
    """How many entries each delivery carried."""
    before = len(office.sent)
    office.ask(resident, log_length=log_length)
    while office.scheduler.running:
        try:
            _, mind = cache.catch_up(office.sent[-1])
            assert (mind.length, mind.currently) == (log_length, f"{office.finish()} {log_length - 1}")
        except LackingError as lack:
            office.fail(lack.cause)
    return [len(delivery.entries) for delivery in office.sent[before:]]


def test_a_worker_is_sent_only_what_is_new_and_a_log_again_once_it_has_made_way(office):
    cache = LogCache(room=15)
    office.hire()
    jobs = [("Ada", 8), ("Ada", 10), ("Ben", 8), ("Ada", 11)]
    assert [think(office, cache, *job) for job in jobs] == [[8], [2], [8], [1, 11]]
    assert [bool(delivery.setup) for delivery in office.sent] == [True, False, False, False, False]


def test_a_worker_keeps_only_the_end_of_a_long_log_and_asks_again_for_a_job_from_before_that(office):
    cache = LogCache(room=15, tail=3)
    office.hire()
    think(office, cache, "Ben", 4)
    for length in range(5, 105, 5):
        assert think(office, cache, "Ada", length) == [5]
    assert think(office, cache, "Ada", 97) == [0]
    assert think(office, cache, "Ada", 40) == [0, 40]
    assert think(office, cache, "Ben", 5) == [1]
