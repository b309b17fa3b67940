"""Doing each kind of step in a task. A step that cannot be done raises `StuckError`."""

from townsfolk_server.core import meetings, mind_jobs, talks, walking
from townsfolk_server.core.deeds import attempts, things, ways
from townsfolk_server.core.deeds.ways import StuckError
from townsfolk_server.core.state import Body, Player, Progress, Resident
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_workers.contract.deeds import TaskStep
from townsfolk_workers.contract.jobs import Greet
from townsfolk_worlds.address import arena_of, distance, sector_of
from townsfolk_worlds.calendar import HOUR, MINUTE
from townsfolk_worlds.goods import one

FOLLOWS = HOUR
WAITS = 30 * MINUTE
LAGGING, CAUGHT_UP = 9, 5
"""Tiles between a guide and the one they lead."""
WAITS_FOR_A_LAGGARD = 25
BUTTS_IN = 10
"""Both in beats."""
TRIES = 4
"""At finding the words, and the moment to say them."""


def take_step(town: Town, resident: Resident, progress: Progress, step: TaskStep) -> bool:
    """Get on with it. True once it is done."""
    if progress.talk:
        return _is_answered(town, resident, progress, step)
    if resident.talk:
        progress.goal, other = None, town.named(step.person)
        if not (other and other.talk == resident.talk and step.do in ("find", "give", "say", "report")):
            return False
        return _with_person(town, resident, progress, step, other)
    if step.place and step.place not in town.world.place:
        raise StuckError("I did not know the way.")
    match step.do:
        case "go":
            return ways.go(town, resident, progress, step.place)
        case "lead":
            return _lead(town, resident, progress, step)
        case "follow":
            return _follow(town, resident, progress, step)
        case "wait":
            return town.state.time >= progress.step_began + WAITS
        case "take":
            return ways.go(town, resident, progress, step.place) and _take(town, resident, progress, step)
        case "attempt":
            return _attempt(town, resident, progress, step)
    other = ways.reach(town, resident, progress, step.person, step.place)
    return other is not None and _with_person(town, resident, progress, step, other)


def why_stuck(step: TaskStep) -> str:
    """For a step that has got no further for a long time."""
    if step.do == "lead":
        return f"{step.person} did not come along."
    return f"I never got a word with {step.person}." if step.person else "I could not manage it."


def _follow(town: Town, resident: Resident, progress: Progress, step: TaskStep) -> bool:
    other = town.named(step.person)
    if other is None or other is resident:
        raise StuckError(f"I lost sight of {step.person}.")
    # One who has asked the way follows until they are there.
    if progress.task.asker == resident.name and isinstance(other, Resident) and not other.task:
        return True
    if step.person == progress.task.asker or progress.found == step.person:
        ways.keep_up(town, resident, progress, other)
    else:
        ways.reach(town, resident, progress, step.person)
    return town.state.time >= progress.step_began + FOLLOWS


def _lead(town: Town, resident: Resident, progress: Progress, step: TaskStep) -> bool:
    """A guide stops for someone who has fallen behind, for a while. A closed door ends the way."""
    other, goal = town.named(step.person), town.world.tile_of(step.place)
    if other is None:
        raise StuckError(f"I lost sight of {step.person}.")
    gap, behind = (
        distance(other.tile, resident.tile),
        distance(other.tile, goal) > distance(resident.tile, goal),
    )
    if gap <= CAUGHT_UP or not behind:
        progress.stage = ""
    elif gap >= LAGGING and not progress.stage and resident.path:
        progress.stage, progress.goal = "waiting", None
        walking.halt(town, resident)
        walking.turn_to(town, resident, other)
    elif progress.stage == "waiting" and town.state.beat > progress.stirred + WAITS_FOR_A_LAGGARD:
        progress.stage = "going on"
    if progress.stage == "waiting" or not ways.walk_to(town, resident, progress, step.place):
        return False
    if resident.arena != arena_of(step.place) and not town.world.admits("", step.place, town.state.time):
        return gap <= CAUGHT_UP
    return ways.go(town, resident, progress, step.place) and sector_of(other.arena) == sector_of(step.place)


def _take(town: Town, resident: Resident, progress: Progress, step: TaskStep) -> bool:
    try:
        progress.paid = things.take(town, resident, step.thing, honest=True, why=progress.task.why)
    except RefusedError as refusal:
        reasons = {"money": "I had too little money.", "bag_full": "My hands were full."}
        nothing = f"I could not get {one(step.thing)} at {town.world.label(resident.arena)}."
        raise StuckError(reasons.get(refusal.code, nothing)) from refusal
    return True


def _attempt(town: Town, resident: Resident, progress: Progress, step: TaskStep) -> bool:
    """`attempts.rule` sets the stage, and leaves the outcome as the task's answer."""
    if attempts.is_pending(town, resident):
        progress.stirred = town.state.beat
    elif not progress.stage and town.thinking:
        try:
            attempts.begin(town, resident, step.text)
        except RefusedError as refusal:
            raise StuckError("It was not a thing that I could do.") from refusal
    if progress.stage == "failed":
        raise StuckError(progress.task.answer)
    return progress.stage == "worked"


def _with_person(town: Town, resident: Resident, progress: Progress, step: TaskStep, other: Body) -> bool:
    if step.do == "give":
        _hand_over(town, resident, progress, step.thing, other)
    if step.do in ("find", "give"):
        return True
    if resident.speech or not town.thinking or not _has_their_ear(town, resident, progress, other):
        return False
    progress.tries += 1
    if progress.tries > TRIES:
        raise StuckError(why_stuck(step))
    words = Greet(other=other.name, doing=other.action, player=isinstance(other, Player), task=progress.task)
    resident.speech = mind_jobs.issue(town, resident, words, town.state.time).id
    return False


def _hand_over(town: Town, resident: Resident, progress: Progress, thing: str, other: Body) -> None:
    """An asker who can pays back what it cost."""
    task = progress.task
    try:
        things.give(town, resident, other, thing, donor=task.asker, why=task.why)
    except RefusedError as refusal:
        lost = refusal.code == "not_carried"
        reason = f"I no longer had the {thing}." if lost else f"{other.name} had no room for the {thing}."
        raise StuckError(reason) from refusal
    if other.name == task.asker and other.money >= progress.paid:
        other.money, resident.money = other.money - progress.paid, resident.money + progress.paid


def _has_their_ear(town: Town, resident: Resident, progress: Progress, other: Body) -> bool:
    """A player can be spoken to at any pause. Two residents' talk is broken into after a while."""
    talk = town.state.talks.get(other.talk)
    if isinstance(other, Player):
        return talk is None or not (talk.thinker or talk.held or talk.owed or talk.parting)
    assert isinstance(other, Resident)
    if talk and town.state.beat > progress.stirred + BUTTS_IN and not talks.has_player(town, talk):
        talks.leave(town, other)
    return not other.talk and meetings.is_available(town, other)


def _is_answered(town: Town, resident: Resident, progress: Progress, step: TaskStep) -> bool:
    """The first thing that the other says after the message is its answer."""
    talk = town.state.talks.get(progress.talk)
    if talk is None or resident.talk != talk.id:
        return True
    heard = talk.lines[talk.joined_at[resident.id] :]
    own = next((n for n, line in enumerate(heard) if line.speaker == resident.name), len(heard))
    answer = next((line.text for line in heard[own:] if line.speaker == step.person), "")
    progress.task = progress.task.model_copy(update={"answer": answer}) if answer else progress.task
    return bool(answer)
