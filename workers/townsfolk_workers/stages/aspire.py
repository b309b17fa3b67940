"""Aspire: goals steer the day's free hours, and are advanced, reached or given up."""

from typing import Literal

from townsfolk_workers import estimates
from townsfolk_workers.contract.entries import Goal, Memory
from townsfolk_workers.contract.jobs import Plan, Schedule
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Block, Source
from townsfolk_worlds.calendar import DAY, HOUR

Verdict = Literal["no change", "advanced", "reached", "given up"]
MOST = 3
BEARS_ON = 0.35
"""How like a goal a pastime or a memory must be to serve it."""
REACHED_AFTER = 12
"""By estimate: the days on which a goal must have advanced."""
GIVEN_UP_AFTER = 10 * DAY
"""By estimate: how long it may stand still."""


def held(thinking: Thinking) -> list[Goal]:
    return thinking.mind.growth.open_goals(thinking.sheet) if thinking.has_concept else []


def adopt(thinking: Thinking, text: str, evidence: list[Memory]) -> None:
    known = [goal.text.casefold() for goal in thinking.mind.growth.all_goals(thinking.sheet)]
    if text.casefold() not in known and len(held(thinking)) < MOST:
        cited = tuple(memory.id for memory in evidence)
        thinking.record(Goal(text=text, time=thinking.now, evidence=cited, source="model"))


async def bearing_on(thinking: Thinking, goal: Goal, day: list[Memory]) -> list[Memory]:
    """What the resident did or went through that has to do with the goal. Plans and wishes do not count."""
    vector = await thinking.vector(goal.text)
    lived = [m for m in day if m.origin != "inferred" and (m.teller or m.subject == thinking.name)]
    scored = sorted(((float(thinking.mind.vector(m) @ vector), m.id) for m in lived), reverse=True)
    return [thinking.mind.memory(number) for likeness, number in scored[:2] if likeness >= BEARS_ON]


def estimate(thinking: Thinking, goal: Goal, evidence: list[Memory]) -> Verdict:
    if evidence:
        return "reached" if goal.progress + 1 >= REACHED_AFTER else "advanced"
    dreams = thinking.mind.growth.dreams
    since = goal.time or (dreams[0].time if dreams else thinking.now)
    return "given up" if thinking.now - since >= GIVEN_UP_AFTER else "no change"


def settle(thinking: Thinking, goal: Goal, verdict: Verdict, evidence: list[Memory], source: Source) -> None:
    if verdict != "no change":
        thinking.record(
            Goal(
                text=goal.text,
                state="open" if verdict == "advanced" else verdict,
                progress=goal.progress + (verdict != "given up"),
                time=thinking.now,
                evidence=tuple(memory.id for memory in evidence),
                source=source,
            )
        )


async def pursue(thinking: Thinking, question: Plan) -> None:
    """By estimate, give a free spell to the pastime that best serves a goal. The goals take turns by day."""
    goals, sheet = held(thinking), thinking.sheet
    pastimes = [p for p in sheet.pastimes if not (p.weekdays or p.dates or p.months)]
    if not goals or not pastimes or question.cause:
        return
    goal = goals[question.day % len(goals)]
    index, likeness = await estimates.nearest(thinking.embedder, goal.text, [p.activity for p in pastimes])
    pastime = pastimes[index]
    if likeness < BEARS_ON or any(block.activity == pastime.activity for block in question.routine):
        return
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
            thinking.intents.append(Schedule(blocks=(block,)))
            return
