"""The model fills the day's free hours, says what the day is for, and may break the routine for a reason.

It is asked only for what the routine leaves open, and offered only places that are open then.
"""

from collections.abc import Sequence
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
from townsfolk_worlds.address import Address, sector_of
from townsfolk_worlds.agenda import Block, overlay
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, clock_time
from townsfolk_worlds.times import parse_time_of_day

LONGEST_CHANGE = 6 * HOUR
FREE = "(choose)"
STIRRING = 7
"""The importance of a recent memory for which the routine may be broken."""


class Hour(BaseModel):
    activity: str = ""
    """Comes first, or the model gardens at the cafe."""
    place: str = ""


class Change(BaseModel):
    reason: str
    start: str
    end: str
    place: str
    activity: str


class Day(BaseModel):
    currently: str = ""
    aims: list[str] = []
    hours: dict[str, Hour] = {}
    meals: dict[str, str] = {}
    """Apart from the hours, since a model that sees meals among those adds more of them."""
    changes: list[Change] = []


SCHEMA_WORDS = {*Day.model_fields, *Change.model_fields}
"""A model that loses its place in the JSON writes the next keys as aims."""


async def plan_day(thinking: Thinking, question: Plan, memories: list[Memory]) -> DayPlan:
    waking = [block for block in question.routine if block.kind not in ("sleep", "promise", "reaction")]
    if not waking:
        return DayPlan()
    slots = {clock_time(block.start): block for block in waking if _is_to_fill(thinking, block)}
    day = await _ask(thinking, question, memories, waking, slots, whole=True)
    if day is None:
        return DayPlan()
    # What is good is kept, and the rest is asked for once more.
    empty = {
        at: slot
        for at, slot in slots.items()
        if slot.kind == "open" and not any(b.start < slot.end and slot.start < b.end for b in day.blocks)
    }
    if empty and (rest := await _ask(thinking, question, memories, waking, empty, whole=False)):
        day.blocks = sorted([*day.blocks, *rest.blocks], key=lambda block: block.start)
    return day


def _is_to_fill(thinking: Thinking, block: Block) -> bool:
    """Free time, and a meal that is neither the day's first nor taken at work."""
    sheet = thinking.sheet
    eats_out = (block.start - sheet.wakes) % DAY >= 2 * HOUR and sector_of(block.address) != sheet.workplace
    return block.kind == "open" or (block.kind == "meal" and eats_out)


async def _ask(
    thinking: Thinking,
    question: Plan,
    memories: list[Memory],
    waking: list[Block],
    slots: dict[str, Block],
    *,
    whole: bool,
) -> DayPlan | None:
    world, places = thinking.world, execute.destinations(thinking)
    first, last = waking[0].start, waking[-1].end
    habits = [block for block in waking if block.kind != "open"]
    revises = whole and question.day > 0 and not question.cause
    # Offered with no cause, a change is taken every day, and the shop stays shut.
    may_change = whole and (
        bool(question.cause) or any(_is_stirring(thinking, memory) for memory in memories)
    )

    async def use(day: Day) -> DayPlan:
        day.hours |= {at: Hour(place=place) for at, place in day.meals.items()}
        filled = [
            await _fill(thinking, slots[at], day.hours[at], places, habits) for at in slots if at in day.hours
        ]
        blocks = [block for block in filled if block]
        if (slots and not blocks) or not (slots or day.aims):
            raise UnusableError("none of the day")
        for change in day.changes[:2] if may_change else ():
            # A weak model fills the list with lines of the routine, at other hours.
            block = await _change(thinking, change, first, last, places)
            if block and all(block.activity != habit.activity for habit in habits):
                blocks = overlay(blocks, block)
        recalled = {memory.text for memory in memories}
        aims = _aims([aim for aim in day.aims if aim.strip() not in recalled])
        aims = aims or _aims([block.activity for block in blocks if block.kind == "open"])
        currently = answers.prose(day.currently) if revises and any(map(str.isalpha, day.currently)) else ""
        return DayPlan(aims, blocks, currently)

    hours = [clock_time(at) for at in range(-(-int(first) // 1800) * 1800, int(last) + 1, 1800)]
    options = {"place": list(places), "start": hours, "end": hours}
    for at, slot in slots.items():
        suiting = [label for label in places if _suits(thinking, places[label], slot)]
        options[f"{at}.place" if slot.kind == "open" else f"meals.{at}"] = suiting
    free, meals = ([at for at in slots if slots[at].kind == kind] for kind in ("open", "meal"))
    promises = [
        c for c in thinking.job.commitments if c.state == "accepted" and first < c.end and c.start < last
    ]
    unasked = {"currently": not revises, "aims": not whole, "meals": not meals, "changes": not may_change}
    return await thinking.model.ask(
        "plan",
        Day,
        use,
        max_tokens=300 + 45 * len(slots),
        limits=Limits(
            keys={"hours": free, "meals": meals},
            options=options,
            patterns={"activity": activities.pattern_for(world, meals=False)},
            counts={"aims": (2, 3), "changes": (0, 2)},
            left_out=[name for name, out in unasked.items() if out],
        ),
        date=world.calendar.day_name(question.day * DAY),
        cause=question.cause,
        revises=revises,
        outlines=whole,
        may_change=may_change,
        goals=[goal.text for goal in self_concept.held(thinking)],
        memories=memories,
        promises=[f"{c.what} {particulars(c, world, first)}" for c in promises],
        places=list(places),
        pastimes=[pastime.activity for pastime in thinking.sheet.pastimes[:5]]
        if thinking.enabled.routine
        else [],
        duties=[f"{clock_time(b.start)} {b.activity}" for b in waking if b.kind in ("work", "meal")],
        free=free,
        meals=meals,
        slots=[_slot(thinking, block) for block in waking],
    )


def _is_stirring(thinking: Thinking, memory: Memory) -> bool:
    recent = memory.origin != "known" and thinking.now - memory.created < DAY
    return recent and thinking.mind.importance(memory) >= STIRRING


def _suits(thinking: Thinking, address: Address, slot: Block) -> bool:
    """Whether it is open throughout, and for a meal, whether one can be had there."""
    world, label = thinking.world, execute.label_of(thinking, address)
    usual = label in ("home", execute.label_of(thinking, slot.address))
    has_food = slot.kind != "meal" or usual or world.place[address].kind in ("cafe", "pub")
    return has_food and world.admits(thinking.name, address, slot.start, slot.end)


def _aims(given: list[str]) -> list[str]:
    """One spoilt aim is no reason to lose the day."""
    aims = []
    for aim in dict.fromkeys(given):
        if aim not in SCHEMA_WORDS and any(map(str.isalpha, aim)):
            with suppress(UnusableError):
                aims.append(answers.prose(aim, 100))
    return aims[:6]


def _slot(thinking: Thinking, block: Block) -> str:
    """A line of the whole day's timetable, which a world's own prompt may show."""
    at, length = clock_time(block.start), f"{(block.end - block.start) / MINUTE:.0f} min"
    if block.kind == "open":
        return f'"{at}", {length}: {FREE}'
    return f'"{at}" at {execute.label_of(thinking, block.address)}, {length}: {block.activity}'


async def _fill(
    thinking: Thinking, slot: Block, hour: Hour, places: dict[str, Address], habits: Sequence[Block] = ()
) -> Block | None:
    """The slot as the model filled it, or None where the routine had better stand."""
    try:
        activity = (
            slot.activity
            if slot.kind == "meal"
            else activities.read(thinking, hour.activity.replace(FREE, ""), slot)
        )
    except UnusableError:
        return None
    label = next((label for label in places if label.casefold() == hour.place.strip().casefold()), None)
    if label is None or not _suits(thinking, places[label], slot):
        return None
    # Where the place in its words is shut or was not offered, the model picks any other.
    named = activities.place_in(activity, thinking.world) if slot.kind == "open" else None
    if named and sector_of(named) != sector_of(places[label]):
        return None
    if slot.kind == "open" and activities.repeats(activity, habits):
        return None
    decided = {"source": "model", "why": thinking.job.id}
    if activity == slot.activity and label == execute.label_of(thinking, slot.address):
        return slot.model_copy(update=decided)
    place, emoji = (
        await execute.locate(thinking, activity, places[label]),
        await thinking.policy.emoji_for(thinking, activity),
    )
    return slot.model_copy(
        update={"activity": activity, "address": place, "emoji": emoji, "steps": (), **decided}
    )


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
