"""A mind's result is an ordinary input: entries are numbered, and intents checked against the present."""

from contextlib import suppress

from townsfolk_server.core import abilities, agendas, meetings, mind_jobs, promises, talks
from townsfolk_server.core.deeds import attempts, tasks, things, votes
from townsfolk_server.core.state import Resident, Utterance
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_workers.contract import jobs
from townsfolk_workers.contract.entries import Dreamt, Memory, Outline
from townsfolk_workers.contract.jobs import Decompose, Greet, Job, Result, Say, Speak
from townsfolk_worlds.calendar import MINUTE

CALLING_DISTANCE = 10


def apply(town: Town, result: Result) -> int | None:
    """Returns how far its entries' numbers were shifted, or None if its job is no longer wanted."""
    job = town.state.jobs.get(result.job)
    if job is None:
        return None
    said = next((intent for intent in result.intents if isinstance(intent, Say)), None)
    # Unsaid words must leave no trace: the mind would believe that it had told its news.
    if said and isinstance(job.question, Greet) and not _can_greet(town, job, job.question):
        mind_jobs.withdraw(town, job)
        return None
    resident = mind_jobs.close(town, job)
    if isinstance(job.question, jobs.Referee):
        ruling = next((intent for intent in result.intents if isinstance(intent, jobs.Ruling)), None)
        attempts.rule(town, job.question, ruling, job.id)
        return 0
    shift = resident.log_length - job.log_length
    for entry in result.entries:
        town.append(resident, entry.shifted(job.log_length, shift) if shift else entry)
        if isinstance(entry, Memory) and entry.predicate == "realises":
            town.note("insight", resident, entry.text, source=entry.source, why=job.id)
        elif isinstance(entry, Dreamt) and entry.text:
            town.note("dream", resident, entry.text, source=entry.source, why=job.id)
        elif isinstance(entry, Outline):
            town.note(
                "plan",
                resident,
                "; ".join(aim.rstrip(".") for aim in entry.aims),
                source=entry.source,
                why=job.id,
            )
    for intent in result.intents:
        _follow(town, resident, job, intent)

    if said or isinstance(job.question, jobs.Remember):
        promises.tell_players(town, resident, job)

    utterance = Utterance(resident.id, said.text, said.end, said.source, job.id) if said else None
    if isinstance(job.question, Speak):
        if utterance:
            utterance.end |= _sets_off(town, resident, job, job.question)
        talks.offer(town, town.state.talks[job.question.talk], utterance)
    elif isinstance(job.question, Greet) and utterance and (other := town.named(job.question.other)):
        talk = talks.bring_together(town, resident, other)
        talk.messenger = resident.id if job.question.task and isinstance(other, Resident) else 0
        talks.say(town, utterance)
        if job.question.task:
            tasks.spoke(town, resident, job.question.task, utterance.text)
    elif isinstance(job.question, Greet) and promises.is_hosting(town, resident):
        # A host goes on round the room.
        meetings.look_around(town, resident)
    mind_jobs.send_next(town, resident)
    return shift


def _sets_off(town: Town, resident: Resident, job: Job, talk: Speak) -> bool:
    """Whoever has said yes to something sets about it, also after a player's afterthought."""
    task = resident.task.task if resident.task else None
    if task is None or task.steps[0].do == "wait":
        return False
    held_back = not task.done and task.asker in talk.others and task.asker in town.state.players
    return task.why == job.id or (held_back and task.kind not in ("follow", "lead"))


def _can_greet(town: Town, job: Job, greeting: Greet) -> bool:
    resident, other = town.state.residents[job.resident], town.named(greeting.other)
    if other is None or not any(other is near for near in town.around(resident, CALLING_DISTANCE)):
        return False
    if isinstance(other, Resident):
        free = not other.talk and meetings.is_available(town, other)
    else:
        free = not talks.is_full(town, other.talk) and (greeting.has_purpose or not town.skipping)
    return free and (greeting.has_purpose or (meetings.is_available(town, resident) and not resident.task))


def _follow(town: Town, resident: Resident, job: Job, intent: jobs.Intent) -> None:
    match intent:
        case jobs.Schedule():
            agendas.schedule(town, resident, intent.blocks)
        case jobs.Refine():
            agendas.refine(town, resident, intent.blocks)
        case jobs.Commit():
            promises.commit(town, resident, intent.commitment)
        case jobs.Act():
            agendas.interrupt(town, resident, intent.block, mends=intent.mends)
        case jobs.Replan() if town.faculties_of(resident).planning:
            mind_jobs.want(
                town, resident, jobs.Plan(day=resident.last_day, routine=(), cause=intent.cause), 10 * MINUTE
            )
        case jobs.Attempt():
            abilities.attempt(town, resident, intent, job.id)
        case jobs.Say() if isinstance(job.question, jobs.Divulge):
            abilities.blurt(town, resident, job.question.to, intent, job.id)
        case jobs.Undertake():
            tasks.undertake(town, resident, intent.task)
        case jobs.Desist():
            tasks.call_off(town, resident, intent.by)
        case jobs.Receive() if (
            (giver := town.named(intent.giver)) and giver.talk == resident.talk != 0 and giver is not resident
        ):
            # They may have put it down while the resident was thinking.
            with suppress(RefusedError):
                things.give(town, giver, resident, intent.thing, donor=giver.name * intent.keep, why=job.id)
        case jobs.Cast() if isinstance(job.question, jobs.Choose):
            votes.take_ballot(town, resident, job.question, intent, job.id)
        case jobs.Ponder():
            running = town.state.jobs.get(resident.background)
            if not (running and isinstance(running.question, jobs.Reflect)):
                mind_jobs.want(town, resident, jobs.Reflect(), 30 * MINUTE)


def leave_out(town: Town, job: Job) -> None:
    """Do without a job's fine steps, or without a greeting whose moment has passed."""
    question = job.question
    if isinstance(question, Decompose) or (
        isinstance(question, Greet) and not _can_greet(town, job, question)
    ):
        mind_jobs.withdraw(town, job)


def set_thinking(town: Town, thinking: bool) -> None:
    """Say whether there are minds to ask. When they go, talk stops and background thoughts are put off."""
    town.thinking = thinking
    if thinking:
        for resident in town.state.residents.values():
            mind_jobs.send_next(town, resident)
        return
    for talk in list(town.state.talks.values()):
        if talk.thinker:
            talks.end(town, talk)
    for job in list(town.state.jobs.values()):
        mind_jobs.withdraw(town, job, again=not isinstance(job.question, Greet | Speak))
