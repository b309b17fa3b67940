"""Asking minds. A resident has one background lane and one for speech, with at most one job in each."""

import math

from townsfolk_server.core.state import Errand, Resident
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.deeds import Situation
from townsfolk_workers.contract.jobs import (
    Awaken,
    Decompose,
    Dream,
    Greet,
    Job,
    Plan,
    Question,
    Rate,
    React,
    Referee,
    Reflect,
    Speak,
)
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE

TICK = 3
"""Game seconds in a headless tick. Due times are multiples of it, so that they are met exactly."""
SOONEST = MINUTE
STEPS_AHEAD = 45 * MINUTE
STEPS_SPAN = 3 * HOUR
RATE_EVERY = 4 * HOUR
ERRANDS_KEPT = 12
UNHURRIED = Plan | Decompose | Reflect | Rate | Dream


def _urgency(errand: Errand) -> tuple[bool, float]:
    return not isinstance(errand.question, Awaken), errand.due


def want(town: Town, resident: Resident, question: Question, within: float) -> None:
    """Have a question answered within so many game seconds. It takes the place of one that it repeats."""
    due = town.state.time + within
    for errand in resident.errands:
        if errand.question == question or (isinstance(question, Plan) and isinstance(errand.question, Plan)):
            errand.due, errand.question = min(due, errand.due), question
            break
    else:
        resident.errands.append(Errand(due, question))
    resident.errands.sort(key=_urgency)
    del resident.errands[ERRANDS_KEPT:]
    running = town.state.jobs.get(resident.background)
    if isinstance(question, React) and running and isinstance(running.question, UNHURRIED):
        withdraw(town, running, again=True)
    send_next(town, resident)


def is_awakening(town: Town, resident: Resident) -> bool:
    """Whether the mind is still to be filled from its sheet."""
    first = town.state.jobs.get(resident.background) or next(iter(resident.errands), None)
    return first is not None and isinstance(first.question, Awaken)


def send_next(town: Town, resident: Resident) -> None:
    """Fill the background lane if it is free."""
    while town.thinking and not resident.background:
        errand = resident.errands.pop(0) if resident.errands else _steps_errand(town, resident)
        errand = errand or _rating_errand(town, resident)
        if errand is None:
            return
        question = errand.question
        if isinstance(question, Plan):
            # The agenda as it is now, not as it was when the plan was first wanted.
            wakes = question.day * DAY + town.sheets[resident.name].wakes
            start, end = max(wakes, town.state.time // (5 * MINUTE) * 5 * MINUTE), wakes + DAY
            routine = [
                b.cut(start, end) for b in resident.agenda if b.end > start + 10 * MINUTE and b.start < end
            ]
            if all(block.kind == "sleep" for block in routine):
                continue
            question = question.model_copy(update={"routine": tuple(routine)})
        resident.background = issue(town, resident, question, errand.due).id


def _rating_errand(town: Town, resident: Resident) -> Errand | None:
    if resident.asleep or town.state.time < resident.rated_at + RATE_EVERY:
        return None
    resident.rated_at = town.state.time
    return Errand(town.state.time + 5 * MINUTE, Rate())


def _steps_errand(town: Town, resident: Resident) -> Errand | None:
    """Steps for the next few waking hours, once they are near."""
    now = town.state.time
    if resident.stepped_until > now + STEPS_AHEAD or not town.faculties_of(resident).planning:
        return None
    start = max(resident.stepped_until, math.ceil(now / (5 * MINUTE)) * 5 * MINUTE)
    waking = [
        b for b in resident.agenda if b.end >= start + 5 * MINUTE and b.kind not in ("sleep", "reaction")
    ]
    if not waking or waking[0].start > now + STEPS_AHEAD:
        return None
    start = max(start, waking[0].start)
    blocks = [
        block.cut(start, start + STEPS_SPAN + HOUR) for block in waking if block.start < start + STEPS_SPAN
    ]
    # The tail of a day is not worth a call of its own.
    rest = [b for b in waking if b.start >= start + STEPS_SPAN and b.start < start + 12 * HOUR]
    if rest and rest[0].start == blocks[-1].end and rest[-1].end - rest[0].start <= 1.5 * HOUR:
        blocks += rest
    resident.stepped_until = blocks[-1].end
    bare = tuple(block.model_copy(update={"steps": ()}) for block in blocks)
    return Errand(min(start, now + 20 * MINUTE), Decompose(blocks=bare))


def issue(town: Town, resident: Resident, question: Question, due: float) -> Job:
    """Freeze a job's inputs. The pending percepts ride on it."""
    state = town.state
    state.last_job += 1
    # A mind that is still empty has nothing to hold its percepts against.
    percepts = () if isinstance(question, Awaken | Referee) else tuple(resident.percepts)
    del resident.percepts[: len(percepts)]
    job = snapshot_for(town, resident, question, state.last_job).model_copy(
        update={"due": math.ceil(max(due, state.time + SOONEST) / TICK) * TICK, "percepts": percepts}
    )
    state.jobs[job.id] = job
    town.out.issued.append(job)
    town.touch(resident)
    return job


def snapshot_for(town: Town, resident: Resident, question: Question, number: int) -> Job:
    """A job that takes nothing from the town, as an interview's must."""
    other = town.state.jobs.get(resident.background or resident.speech)
    return Job(
        id=number,
        resident=resident.name,
        question=question,
        log_length=resident.log_length,
        time=town.state.time,
        due=town.state.time,
        address=resident.arena,
        activity=resident.step.activity if resident.step else resident.action,
        commitments=tuple(resident.commitments),
        glimpsed=tuple(p for p in other.percepts if p.player) if other else (),
        situation=_situation(town, resident),
    )


def _situation(town: Town, resident: Resident) -> Situation:
    state, talk = town.state, town.state.talks.get(resident.talk)
    company = [town.bodies[number] for number in talk.members if number != resident.id] if talk else []
    return Situation(
        carrying=resident.items,
        money=resident.money,
        lying=state.lying.get(resident.arena, ()),
        held={body.name: tuple(item.name for item in body.items) for body in company if body.items},
        task=resident.task.task if resident.task else None,
        in_force=(*town.world.rules, *state.in_force.values()),
    )


def close(town: Town, job: Job) -> Resident:
    """Free a job's lane. The referee takes up none."""
    del town.state.jobs[job.id]
    resident = town.state.residents[job.resident]
    if isinstance(job.question, Greet | Speak):
        resident.speech = 0
    elif not isinstance(job.question, Referee):
        resident.background = 0
    town.touch(resident)
    return resident


def withdraw(town: Town, job: Job, *, again: bool = False) -> None:
    """Give up on a job, or, with `again`, put it off. Its percepts are pending once more."""
    resident = close(town, job)
    resident.percepts[:0] = job.percepts
    town.out.withdrawn.append(job.id)
    if again and isinstance(job.question, Decompose):
        resident.stepped_until = min(resident.stepped_until, job.question.blocks[0].start)
    elif again and not isinstance(job.question, Referee):
        resident.errands.append(Errand(job.due, job.question))
        resident.errands.sort(key=_urgency)
