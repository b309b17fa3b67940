"""The model fills the day's hours, says what the day is for, and may break the routine for a reason."""

from contextlib import suppress

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Plan
from townsfolk_workers.faculties import self_concept
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import DayPlan
from townsfolk_workers.policies.rules.language import activities
from townsfolk_workers.policies.rules.language.invitations import particulars
from townsfolk_workers.stages import execute
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address
from townsfolk_worlds.agenda import Block, overlay
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, clock_time
from townsfolk_worlds.times import parse_time_of_day

LONGEST_CHANGE = 6 * HOUR
FREE = "(choose)"


class Hour(BaseModel):
    activity: str
    place: str = ""


class Change(BaseModel):
    reason: str
    start: str
    end: str
    activity: str
    place: str


class Day(BaseModel):
    currently: str = ""
    hours: dict[str, Hour]
    aims: list[str] = []
    changes: list[Change] = []


SCHEMA_WORDS = {*Day.model_fields, *Change.model_fields}
"""A model that loses its place in the JSON writes the next keys as aims."""


async def plan_day(thinking: Thinking, question: Plan, memories: list[Memory]) -> DayPlan:
    date = thinking.world.calendar.day_name(question.day * DAY)
    places = execute.destinations(thinking)
    slots = {
        clock_time(b.start): b for b in question.routine if b.kind not in ("sleep", "promise", "reaction")
    }
    if not slots:
        return DayPlan()
    first, last = min(b.start for b in slots.values()), max(b.end for b in slots.values())
    habits = [block for block in slots.values() if block.kind != "open"]

    async def use(day: Day) -> DayPlan:
        filled = [
            await _fill(thinking, slots[at], hour, places) for at, hour in day.hours.items() if at in slots
        ]
        blocks = sorted(
            (b for b in filled if b and not (b.kind == "open" and activities.repeats(b.activity, habits))),
            key=lambda block: block.start,
        )
        if len(blocks) * 2 < len(slots):
            raise UnusableError("too little of the day")
        for change in day.changes[:2]:
            # A weak model fills the list with lines of the routine, at other hours.
            block = await _change(thinking, change, first, last, places)
            if block and all(block.activity != habit.activity for habit in habits):
                blocks = overlay(blocks, block)
        revises = question.day > 0 and not question.cause and day.currently.strip()
        recalled = {memory.text for memory in memories}
        aims = _aims([aim for aim in day.aims if aim.strip() not in recalled])
        aims = aims or _aims([block.activity for block in blocks if block.end - block.start >= HOUR])
        return DayPlan(aims, blocks, answers.prose(day.currently) if revises else "")

    hours = [clock_time(at) for at in range(-(-int(first) // 1800) * 1800, int(last) + 1, 1800)]
    promises = [
        c for c in thinking.job.commitments if c.state == "accepted" and first < c.end and c.start < last
    ]
    return (
        await thinking.model.ask(
            "plan",
            Day,
            use,
            max_tokens=350 + 45 * len(slots),
            limits=Limits(
                keys={"hours": list(slots)},
                options={"place": list(places), "start": hours, "end": hours},
                counts={"aims": (2, 4) if question.cause else (4, 6), "changes": (0, 2)},
            ),
            date=date,
            cause=question.cause,
            goals=[goal.text for goal in self_concept.held(thinking)],
            memories=memories,
            promises=[f"{c.what} {particulars(c, thinking.world, first)}" for c in promises],
            places=[_with_hours(thinking, label, address) for label, address in places.items()],
            slots=[_slot(thinking, at, block) for at, block in slots.items()],
        )
        or DayPlan()
    )


def _aims(given: list[str]) -> list[str]:
    """One spoilt aim is no reason to lose the day."""
    aims = []
    for aim in dict.fromkeys(given):
        if aim not in SCHEMA_WORDS and any(map(str.isalpha, aim)):
            with suppress(UnusableError):
                aims.append(answers.prose(aim, 100))
    return aims[:6]


def _with_hours(thinking: Thinking, label: str, address: Address) -> str:
    hours = thinking.world.place[address].hours
    return f"{label} {clock_time(hours[0])}-{clock_time(hours[1])}" if hours else label


def _slot(thinking: Thinking, at: str, block: Block) -> str:
    """The activity stands apart from the place, or a model copies both as the activity.

    A length stands for the end, which a model takes for the line's key, and so shifts the day by a slot.
    """
    length = f"{(block.end - block.start) / MINUTE:.0f} min"
    if block.kind == "open":
        return f'"{at}", {length}: {FREE}'
    return f'"{at}" at {execute.label_of(thinking, block.address)}, {length}: {block.activity}'


async def _fill(thinking: Thinking, slot: Block, hour: Hour, places: dict[str, Address]) -> Block | None:
    """The slot as the model filled it, or None where the routine had better stand."""
    try:
        activity = activities.read(thinking, hour.activity.replace(FREE, ""), slot)
    except UnusableError:
        return None
    usual = execute.label_of(thinking, slot.address)
    label = next((label for label in places if label.casefold() == hour.place.strip().casefold()), None)
    moves = slot.kind in ("open", "meal") and label != usual
    # An activity meant for somewhere else is no use to a habit that stays where it is.
    if (moves and label is None) or (not moves and label not in (None, usual)):
        return None
    place = places[label] if moves and label else slot.address
    if not thinking.world.admits(thinking.name, place, slot.start, slot.end) and moves:
        return None
    if moves or slot.kind == "open":
        place = await execute.locate(thinking, activity, place)
    emoji = await execute.emoji_for(thinking, activity)
    # The routine's steps still suit a fixed habit in its usual place, should finer ones not come in time.
    steps = () if moves or slot.kind == "open" else slot.steps
    update = {"activity": activity, "address": place, "emoji": emoji, "steps": steps}
    return slot.model_copy(update=update | {"source": "model", "why": thinking.job.id})


async def _change(
    thinking: Thinking, change: Change, first: float, last: float, places: dict[str, Address]
) -> Block | None:
    try:
        start = first + (parse_time_of_day(change.start) - first) % DAY
        end = first + (parse_time_of_day(change.end) - first) % DAY
        answers.prose(change.reason)
    except (ValueError, UnusableError):
        return None
    if not start < end <= min(last, start + LONGEST_CHANGE):
        return None
    free = Block(start=start, end=end, activity="", address=thinking.sheet.home, emoji="")
    return await _fill(thinking, free, Hour(activity=change.activity, place=change.place), places)
