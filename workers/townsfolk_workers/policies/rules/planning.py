"""A small model cannot keep a timetable. The routine stands, and the model says what the day is for."""

import re
from collections.abc import Sequence

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Percept, Plan
from townsfolk_workers.faculties import self_concept
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.choices import DayPlan, Reaction
from townsfolk_workers.policies.rules.dreaming import SERVES_A_GOAL
from townsfolk_workers.policies.rules.phrasing import author_of, phrase
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Block, Source
from townsfolk_worlds.calendar import DAY, HOUR

ON_TOPIC = 0.25

ALARMING = 7
"""The estimated importance at which an object's state is dealt with."""


async def plan_day(thinking: Thinking, question: Plan, memories: list[Memory]) -> DayPlan:
    thinking.decided("hours", "routine")
    if question.cause:
        return DayPlan()
    about = [*answers.sentences(thinking.currently), thinking.sheet.occupation, *(m.text for m in memories)]

    async def use(text: str, cut: bool) -> str:
        sentence = answers.sentences(answers.prose(text, cut=cut))[0]
        if (await thinking.embedder.nearest(sentence, list(filter(None, about)) or [sentence]))[1] < ON_TOPIC:
            raise UnusableError("beside the point")
        if re.search(r"\byour?\b", sentence):
            raise UnusableError("said to a reader")
        return sentence

    day, english = DayPlan(), thinking.world.in_english
    if question.day > 0 and english:
        opening = f"These days {thinking.sheet.first_name} is"
        revised = await phrase(
            thinking, "currently_small", opening, use, one_sentence=True, memories=memories
        )
        day.currently = (revised or "").removeprefix("These days ")
    opening, currently = "Today I want to" if english else "", day.currently or thinking.currently
    if aim := await phrase(
        thinking, "plan_small", opening, use, one_sentence=True, memories=memories, currently=currently
    ):
        aim = aim.removeprefix("Today I want to ")
        day.aims, day.source = [aim[0].upper() + aim[1:]], author_of(opening)
    day.blocks = await _time_for_a_goal(thinking, question)
    return day


async def _time_for_a_goal(thinking: Thinking, question: Plan) -> list[Block]:
    """Give a free spell to the pastime that best serves a goal. The goals take turns by day."""
    goals, sheet = self_concept.held(thinking), thinking.sheet
    pastimes = [p for p in sheet.pastimes if not (p.weekdays or p.dates or p.months)]
    if not goals or not pastimes:
        return []
    goal = goals[question.day % len(goals)]
    index, likeness = await thinking.embedder.nearest(goal.text, [p.activity for p in pastimes])
    pastime = pastimes[index]
    if likeness < SERVES_A_GOAL or any(block.activity == pastime.activity for block in question.routine):
        return []
    for free in question.routine:
        suits = (free.start - pastime.start) % DAY < pastime.end - pastime.start
        if (
            free.kind == "open"
            and free.end - free.start >= 0.75 * HOUR
            and suits
            and thinking.world.admits(sheet.name, pastime.address, free.start, free.end)
        ):
            block = Block(
                start=free.start,
                end=free.end,
                **pastime.model_dump(include={"activity", "address", "emoji"}),
                source="estimate",
                why=thinking.job.id,
            )
            thinking.decided("goal", "estimate")
            return [block]
    return []


async def break_into_steps(thinking: Thinking, coming: Sequence[Block]) -> list[Block]:
    thinking.decided("steps", "routine")
    return []


async def react(thinking: Thinking, percept: Percept, event: str) -> tuple[Reaction, Source]:
    thinking.decided("react", "estimate")
    return await usual_reaction(thinking, percept), "estimate"


async def usual_reaction(thinking: Thinking, percept: Percept) -> Reaction:
    if percept.feat or percept.deed:
        return Reaction(reaction="act", doing=f"staring at {percept.subject}", minutes=5)
    if percept.kind != "state":
        return Reaction(reaction="ignore")
    if await thinking.policy.importance(thinking, f"it is {percept.text}") >= ALARMING:
        activity = f"dealing with the {percept.subject}, which is {percept.text}"
        return Reaction(reaction="act", doing=activity, minutes=10, mends=True, replan=True)
    return Reaction(reaction="act", doing=f"having a look at the {percept.subject}", minutes=5)
