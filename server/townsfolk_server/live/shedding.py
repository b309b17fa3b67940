"""What a live town does without when its minds fall behind."""

from townsfolk_server.core import results
from townsfolk_server.run import Run
from townsfolk_workers.contract.jobs import Awaken, Decompose, Greet, Job, Plan, Speak
from townsfolk_worlds.calendar import MINUTE

STEPS_LATE = 15 * MINUTE
"""Steps this late are left out; the routine's stand instead."""
TALK_LATE = 4 * MINUTE
THOUGHT_LATE = 20 * MINUTE
"""With a line or any other thought this late, no more conversations start than are going on."""
LINE_LATE = 4.0
"""Beats: a line that waits this long for a slot also shows that there is too much talk."""


def _holds_the_clock(job: Job) -> bool:
    """Not the opening thoughts, nor a plan for a day that was under way when it was asked for."""
    question = job.question
    if isinstance(question, Plan) and not question.cause:
        return question.routine[0].start > job.due
    return not isinstance(question, Awaken)


def shed(run: Run) -> float:
    """Leave out what is too late to matter. Returns the game seconds by which thought is behind."""
    town, queue = run.town, run.scheduler.queue
    if not run.scheduler.crew.ready():
        return 0
    now, lateness, talk_lateness = run.now(), 0.0, 0.0
    for job in list(town.state.jobs.values()):
        late, waiting = now - job.due, job.id in queue
        if waiting and (
            isinstance(job.question, Greet) or (isinstance(job.question, Decompose) and late > STEPS_LATE)
        ):
            results.leave_out(town, job)
        if job.id in town.state.jobs and _holds_the_clock(job):
            lateness = max(lateness, late)
            if waiting and isinstance(job.question, Greet | Speak):
                talk_lateness = max(talk_lateness, late)
    crowded = talk_lateness > min(TALK_LATE, LINE_LATE * town.state.speed) or lateness > THOUGHT_LATE
    town.talk_limit = max(len(town.state.talks) - 1, 1) if crowded else None
    return lateness
