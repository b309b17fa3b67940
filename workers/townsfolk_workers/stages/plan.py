"""Plan: outline the day, fill its hours, and break them into steps of 5 to 15 minutes as they come near.

The routine supplies the times, so the blocks always cover 24 hours and never overlap. The policy says what
is done in each and where, and may break the routine for a reason.
"""

from townsfolk_workers.contract.entries import Currently, Outline
from townsfolk_workers.contract.jobs import Decompose, Plan, Refine, Schedule
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY


async def plan(thinking: Thinking, question: Plan) -> None:
    if not thinking.enabled.planning:
        return
    date = thinking.world.calendar.day_name(question.day * DAY)
    memories = await thinking.memory.recall(
        question.cause or f"What matters to me now, and what I mean to do on {date}. {thinking.currently}",
        thinking.policy.memories_for_a_plan,
        keep=lambda memory: memory.predicate != "plans the day",
    )
    day = await thinking.policy.plan_day(thinking, question, memories)
    if day.currently:
        thinking.record(Currently(text=day.currently))
    if day.blocks:
        thinking.intents.append(Schedule(blocks=tuple(day.blocks)))
    if day.aims:
        thinking.record(Outline(day=question.day, aims=tuple(day.aims), source=day.source))
        await thinking.memory.infer(
            f"My plan for {date}: {'; '.join(aim.rstrip('.') for aim in day.aims)}.",
            (thinking.name, "plans the day", date),
            memories,
            importance=5,
            source=day.source,
            expires=(question.day + 1) * DAY + thinking.sheet.wakes,
        )


async def decompose(thinking: Thinking, question: Decompose) -> None:
    if not thinking.enabled.planning:
        return
    if refined := await thinking.policy.break_into_steps(thinking, question.blocks):
        thinking.intents.append(Refine(blocks=tuple(refined)))
