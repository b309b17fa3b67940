"""What a live town does without when its minds fall behind."""

import math

from townsfolk_server.core import results
from townsfolk_server.run import Run
from townsfolk_workers.contract.jobs import Job
from townsfolk_worlds.calendar import MINUTE

STEPS_LATE = 25 * MINUTE
"""Steps this late are left out; the routine's stand instead."""
STEPS_AT_ONCE = 25
"""Sets of them left out in one pass. In a large town hundreds fall due together, and each begins a job."""
TALK_LATE = 4 * MINUTE
THOUGHT_LATE = 30 * MINUTE
"""With a line or any other thought this late, a conversation starts only if there is no other."""
LINE_LATE = 4.0
"""Beats: a line that waits this long for a slot also shows that there is too much talk."""


def _holds_the_clock(job: Job) -> bool:
    """Not the opening thoughts, nor a plan for a day that was under way when it was asked for."""
    question = job.question
    if question.t == "plan" and not question.cause:
        return question.routine[0].start > job.due
    return question.t != "awaken"


def shed(run: Run) -> float:
    """Leave out what is too late to matter. Returns the game seconds by which thought is behind."""
    town, queue = run.town, run.scheduler.queue
    if not run.scheduler.roster.ready():
        return 0
    now, lateness, talk_lateness, talking = run.now(), 0.0, 0.0, bool(town.state.talks)
    overdue = []
    for job in list(town.state.jobs.values()):
        # By the tag: `isinstance` is slow for models, and a large town has a thousand jobs.
        kind, late, waiting = job.question.t, now - job.due, job.id in queue
        if waiting and kind == "decompose" and late > STEPS_LATE:
            overdue.append(job)
            continue
        if waiting and kind == "greet":
            results.leave_out(town, job)
        if job.id in town.state.jobs and _holds_the_clock(job):
            lateness, talking = max(lateness, late), talking or kind == "greet"
            if waiting and kind in ("greet", "speak"):
                talk_lateness = max(talk_lateness, late)
    for job in overdue[:STEPS_AT_ONCE]:
        results.leave_out(town, job)
    crowded = talk_lateness > min(TALK_LATE, LINE_LATE * town.state.speed) or lateness > THOUGHT_LATE
    town.greetings_left = int(not talking) if crowded else math.inf
    return lateness
