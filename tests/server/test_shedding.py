"""How much talk a live town begins, when its one worker has stopped answering."""

import types

import pytest

from townsfolk_server.core import meetings, results
from townsfolk_server.live import shedding
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.live.shedding import STEPS_LATE, THOUGHT_LATE, shed
from townsfolk_server.run import Run, found_run
from townsfolk_server.runs.format import RunInfo
from townsfolk_workers.contract.jobs import React, Result
from townsfolk_workers.contract.messages import Announcement
from townsfolk_worlds.calendar import HOUR


@pytest.fixture
def live(ville, tmp_path):
    info = RunInfo(world="", world_digest="", mode="live", seed=0, embedding_model="words", began=12 * HOUR)
    found_run(tmp_path / "run.townsfolk", ville, info)
    with Run(tmp_path / "run.townsfolk") as run:
        run.scheduler.link = types.SimpleNamespace(
            send=lambda *_: None, description="nowhere", trouble="", strangers=""
        )
        said = {"epoch": "", "state": "ready", "detail": "", "model": "m", "judgement": None, "tickets": ()}
        run.scheduler.receive(Announcement(worker="one", endpoint="gpu", slots=1, **said))
        results.set_thinking(run.town, True)
        for job in list(run.town.state.jobs.values()):
            results.apply(run.town, Result(job=job.id))
        yield LiveTown(run)


def jobs_of(town, kind):
    return [job for job in town.state.jobs.values() if job.question.t == kind]


def greetings_begun(live):
    """How many residents take a chance to talk, when all look around at once."""
    shed(live.run)
    for resident in live.town.state.residents.values():
        meetings.look_around(live.town, resident)
    return len(jobs_of(live.town, "greet"))


def test_talks_begin_freely_while_minds_keep_up(live):
    assert greetings_begun(live) > 1


def test_only_one_talk_begins_while_minds_are_far_behind(live):
    jobs, late = live.town.state.jobs, live.run.now() - 2 * THOUGHT_LATE
    job = next(iter(jobs.values()))
    jobs[job.id] = job.model_copy(update={"question": React(), "due": late})
    assert greetings_begun(live) == 1
    assert greetings_begun(live) == 1


def test_late_steps_are_left_out_a_few_at_a_time_and_never_hold_the_clock(live, monkeypatch):
    monkeypatch.setattr(shedding, "STEPS_AT_ONCE", 2)
    town, run = live.town, live.run
    for job in [job for job in town.state.jobs.values() if job.question.t != "decompose"]:
        results.apply(town, Result(job=job.id))
    run.flush()
    late = [job for job in jobs_of(town, "decompose") if job.id in run.scheduler.queue][:5]
    for job in late:
        town.state.jobs[job.id] = job.model_copy(update={"due": run.now() - 2 * STEPS_LATE})

    for left in (3, 1, 0):
        assert shed(run) == 0
        assert sum(job.id in town.state.jobs for job in late) == left
