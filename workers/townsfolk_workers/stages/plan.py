"""Plan: outline the day and fill its hours.

The routine supplies the times, so the blocks always cover 24 hours and never overlap. The model says
what is done in each and where, and may break the routine for a reason.
"""

import re
from contextlib import suppress

from pydantic import BaseModel

from townsfolk_workers import estimates
from townsfolk_workers.contract.entries import Currently, Memory, Outline
from townsfolk_workers.contract.jobs import Plan, Schedule
from townsfolk_workers.hearing.invitations import particulars
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.stages import aspire, doings, execute
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address
from townsfolk_worlds.agenda import Block, overlay
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, clock_time
from townsfolk_worlds.times import parse_time_of_day

LONGEST_CHANGE = 6 * HOUR
ON_TOPIC = 0.25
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


async def plan(thinking: Thinking, question: Plan) -> None:
    if not thinking.faculties.planning:
        return
    date = thinking.world.calendar.day_name(question.day * DAY)
    memories = await thinking.recall(
        question.cause or f"What matters to me now, and what I mean to do on {date}. {thinking.currently}",
        8 if thinking.capable else 3,
        keep=lambda memory: memory.predicate != "plans the day",
    )
    if thinking.capable:
        aims = await _plan_by_model(thinking, question, memories, date)
    else:
        aims = await _aim_in_words(thinking, question, memories)
        await aspire.pursue(thinking, question)
    if aims:
        thinking.record(Outline(day=question.day, aims=tuple(aims)))
        await thinking.infer(
            f"My plan for {date}: {'; '.join(aim.rstrip('.') for aim in aims)}.",
            (thinking.name, "plans the day", date),
            memories,
            importance=5,
            source="model",
            expires=(question.day + 1) * DAY + thinking.sheet.wakes,
        )


async def _plan_by_model(
    thinking: Thinking, question: Plan, memories: list[Memory], date: str
) -> list[str] | None:
    places = execute.destinations(thinking)
    slots = {
        clock_time(b.start): b for b in question.routine if b.kind not in ("sleep", "promise", "reaction")
    }
    if not slots:
        return None
    first, last = min(b.start for b in slots.values()), max(b.end for b in slots.values())
    habits = [block for block in slots.values() if block.kind != "open"]

    async def use(day: Day) -> list[str]:
        filled = [
            await _fill(thinking, slots[at], hour, places) for at, hour in day.hours.items() if at in slots
        ]
        blocks = sorted(
            (b for b in filled if b and not (b.kind == "open" and doings.repeats(b.activity, habits))),
            key=lambda block: block.start,
        )
        if len(blocks) * 2 < len(slots):
            raise UnusableError("too little of the day")
        for change in day.changes[:2]:
            # A weak model fills the list with lines of the routine, at other hours.
            block = await _change(thinking, change, first, last, places)
            if block and all(block.activity != habit.activity for habit in habits):
                blocks = overlay(blocks, block)
        if question.day > 0 and not question.cause and day.currently.strip():
            thinking.record(Currently(text=answers.prose(day.currently)))
        thinking.intents.append(Schedule(blocks=tuple(blocks)))
        recalled = {memory.text for memory in memories}
        aims = _aims([aim for aim in day.aims if aim.strip() not in recalled])
        return aims or _aims([block.activity for block in blocks if block.end - block.start >= HOUR])

    hours = [clock_time(at) for at in range(-(-int(first) // 1800) * 1800, int(last) + 1, 1800)]
    promises = [
        c for c in thinking.job.commitments if c.state == "accepted" and first < c.end and c.start < last
    ]
    return await thinking.ask(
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
        goals=[goal.text for goal in aspire.held(thinking)],
        memories=memories,
        promises=[f"{c.what} {particulars(c, thinking.world, first)}" for c in promises],
        places=[_with_hours(thinking, label, address) for label, address in places.items()],
        slots=[_slot(thinking, at, block) for at, block in slots.items()],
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
        activity = doings.read(thinking, hour.activity.replace(FREE, ""), slot)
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


async def _aim_in_words(thinking: Thinking, question: Plan, memories: list[Memory]) -> list[str] | None:
    """A small model cannot keep a timetable. The routine stands, and the model says what the day is for."""
    thinking.decided("hours", "routine")
    about = [*answers.sentences(thinking.currently), thinking.sheet.occupation, *(m.text for m in memories)]

    async def use(text: str, cut: bool) -> str:
        sentence = answers.sentences(answers.prose(text, cut=cut))[0]
        if (await estimates.nearest(thinking.embedder, sentence, list(filter(None, about)) or [sentence]))[
            1
        ] < ON_TOPIC:
            raise UnusableError("beside the point")
        if re.search(r"\byour?\b", sentence):
            raise UnusableError("said to a reader")
        return sentence

    if question.cause:
        return None
    if question.day > 0 and thinking.english:
        opening = f"These days {thinking.sheet.first_name} is"
        if revised := await thinking.phrase(
            "currently_small", opening, use, one_sentence=True, memories=memories
        ):
            thinking.record(Currently(text=revised.removeprefix("These days ")))
    aim = await thinking.phrase(
        "plan_small", "Today I want to" if thinking.english else "", use, one_sentence=True, memories=memories
    )
    if not aim:
        return None
    aim = aim.removeprefix("Today I want to ")
    return [aim[0].upper() + aim[1:]]
