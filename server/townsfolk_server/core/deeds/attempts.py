"""Attempts: anything that no step covers. A referee rules on it, and the core applies what it can check.

A ruling can change the state of one object in the room, and take, put down, use or make one thing by the
usual rules. It has no way to move a body, to reach another room or to read a mind.
"""

from collections.abc import Callable

from townsfolk_server.core import children, meetings, mind_jobs, senses
from townsfolk_server.core.deeds import things
from townsfolk_server.core.state import Body, Resident
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_server.protocol import MAX_STATE
from townsfolk_workers.contract.deeds import Deed
from townsfolk_workers.contract.jobs import Job, Referee, Ruling
from townsfolk_worlds.address import distance, name_of
from townsfolk_worlds.agenda import Block, Source, overlay
from townsfolk_worlds.calendar import MINUTE
from townsfolk_worlds.emoji import emoji_for

AROUND = 8
MOST_OBJECTS = 12
LASTS = 5 * MINUTE
CHANGES: dict[str, Callable[..., object]] = {
    "take": things.take,
    "drop": things.drop,
    "use": things.use,
    "make": things.make,
}


def is_pending(town: Town, actor: Body) -> bool:
    return any(
        job.question.t == "referee" and job.question.actor == actor.name for job in town.state.jobs.values()
    )


def begin(town: Town, actor: Body, text: str) -> Job:
    """Put an attempt to the referee. Raises `RefusedError`."""
    state, near = town.state, town.around(actor, AROUND)
    if not (town.faculties_of(actor) if isinstance(actor, Resident) else town.faculties).attempts:
        raise RefusedError("no_attempts", "Attempts are turned off in this town.")
    if not (town.thinking and state.residents):
        raise RefusedError("no_model", "There is no referee until the model is ready.")
    if is_pending(town, actor):
        raise RefusedError("rate", "The referee has yet to rule on your last attempt.")
    children.check(town, text, actor, *near)
    objects = sorted(
        (thing.address for thing in town.world.things_in.get(actor.arena, ())),
        key=lambda address: distance(town.world.tile_of(address), actor.tile),
    )
    question = Referee(
        actor=actor.name,
        text=text,
        address=actor.arena,
        objects={name_of(address): state.marked.get(address, "") for address in objects[:MOST_OBJECTS]},
        carrying=tuple(item.name for item in actor.items),
        lying=tuple(dict.fromkeys(item.name for item in state.lying.get(actor.arena, ()))),
        present=tuple(body.name for body in near[:6]),
    )
    lender = min(
        state.residents.values(), key=lambda resident: (distance(resident.tile, actor.tile), resident.id)
    )
    return mind_jobs.issue(town, actor if isinstance(actor, Resident) else lender, question, state.time)


def rule(town: Town, question: Referee, ruling: Ruling | None, why: int) -> None:
    """With no ruling, the attempt is seen and changes nothing."""
    actor = town.named(question.actor)
    if actor is None:
        return
    source: Source = "model" if ruling else "estimate"
    tried = f'trying something: "{question.text}"'
    ruling = ruling or Ruling(works=True, doing=tried)
    failure = _apply(town, actor, question, ruling, why)
    doing = tried if failure else ruling.doing or tried
    outcome = f"is {doing}, and nothing comes of it. {failure}" if failure else f"is {doing}"
    town.note("attempt", actor, outcome, source=source, why=why)
    seen = f"{actor.name} was {doing} at {town.world.label(actor.arena)}{', in vain' * bool(failure)}."
    senses.witness(town, actor, seen, Deed(kind="attempt"))
    if isinstance(actor, Resident):
        _occupy(town, actor, doing, failure, source, why)
    elif not failure:
        actor.action, actor.emoji = doing, emoji_for(doing)
        town.touch(actor)
        for onlooker in senses.residents_in(town, actor.arena):
            onlooker.noticed[actor.name] = doing, town.state.time
    meetings.stir(town, actor)


def _apply(town: Town, actor: Body, question: Referee, ruling: Ruling, why: int) -> str:
    """Why it fails, if it does. Then nothing has changed."""
    words = f"{ruling.doing} {ruling.state} {ruling.reason}"
    if children.forbids(town, words, actor, *town.around(actor, AROUND)):
        return "Not here."
    if not ruling.works:
        return ruling.reason or "It cannot be done."
    if actor.arena != question.address:
        return f"{actor.name} has gone elsewhere."
    try:
        if ruling.change:
            CHANGES[ruling.change](town, actor, ruling.thing, why=why)
    except RefusedError as refusal:
        return str(refusal)
    if ruling.object in question.objects:
        senses.mark(town, f"{actor.arena}:{ruling.object}", ruling.state[:MAX_STATE])
    return ""


def _occupy(town: Town, actor: Resident, doing: str, failure: str, source: Source, why: int) -> None:
    """A resident is at it for a few minutes, and their task learns how it went."""
    now, progress = town.state.time, actor.task
    if not (progress and progress.task.steps[progress.task.done].do == "attempt"):
        return
    progress.stage = "failed" if failure else "worked"
    progress.task = progress.task.model_copy(update={"answer": failure or f"I was {doing}."})
    if not failure:
        block = Block(
            start=now,
            end=now + LASTS,
            activity=doing,
            address=actor.arena,
            emoji=emoji_for(doing),
            kind="reaction",
            source=source,
            why=why,
        )
        actor.agenda = overlay(actor.agenda, block)
