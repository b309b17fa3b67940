"""Dreams: fold the day into long-term memory, rewrite the past, weigh the goals, and perhaps revise the ego.

Secrets are kept but never dreamt on, since what comes of a dream stands in every prompt.
"""

from townsfolk_workers.contract.entries import Dreamt, Ego, Memory
from townsfolk_workers.contract.jobs import Dream, Question
from townsfolk_workers.faculties import dissent, forgetting, self_concept
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.policies.choices import Night
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY

SHOWN = 8
EGO_RESTS = 3 * DAY
"""The least time between two changes of the ego."""
STIRRING = 6
"""The importance of a memory that could change the ego or give rise to a belief."""


class Dreams(Faculty):
    async def answer(self, thinking: Thinking, question: Question) -> bool:
        if isinstance(question, Dream):
            await _dream(thinking, question)
        return isinstance(question, Dream)

    async def after(self, thinking: Thinking) -> None:
        forgetting.slide(thinking)


async def _dream(thinking: Thinking, question: Dream) -> None:
    day = forgetting.short_term(thinking)
    if not forgetting.forgets(thinking) or not day:
        return
    kept = forgetting.sift(thinking, day)
    shown = [m for m in thinking.memory.allowed(kept) if not m.secret and m.predicate != "plans the day"]
    shown = sorted(shown, key=lambda memory: -thinking.mind.importance(memory))[:SHOWN]
    lived = thinking.memory.allowed(day)
    night = await thinking.policy.dream(thinking, shown, lived) if shown else Night()
    if summary := night.day or night.past:
        text = f"Looking back on {thinking.world.calendar.day_name(question.day * DAY)}: {summary}"
        triple = (thinking.name, "looks back on", summary)
        await thinking.memory.infer(text, triple, shown, importance=6, expires=None, source=night.source)
    for goal in self_concept.held(thinking):
        estimated, evidence = await thinking.policy.weigh_goal(
            thinking, goal, [m for m in lived if not m.secret]
        )
        verdict = night.verdicts.get(goal.text)
        self_concept.settle(
            thinking, goal, verdict or estimated, evidence, "model" if verdict else "estimate"
        )
    if night.new_goal and self_concept.has_one(thinking):
        self_concept.adopt(thinking, night.new_goal, shown[:2], night.source)
    if night.ego and night.ego != thinking.mind.growth.ego(thinking.sheet):
        thinking.record(Ego(text=night.ego, time=thinking.now, evidence=tuple(m.id for m in night.causes)))
    if night.belief:
        await dissent.conceive(thinking, night.belief, night.causes or shown[:2], night.source)
    forgetting.consolidate(thinking, day, kept)
    numbers = tuple(memory.id for memory in kept)
    thinking.record(
        Dreamt(text=night.dream, past=night.past, time=thinking.now, memories=numbers, source=night.source)
    )


def stirring(thinking: Thinking, shown: list[Memory]) -> list[Memory]:
    return [memory for memory in shown if thinking.mind.importance(memory) >= STIRRING]


def ego_may_change(thinking: Thinking, shown: list[Memory]) -> bool:
    """One day does not make a new person, so the first night never does."""
    growth = thinking.mind.growth
    rested = not growth.egos or thinking.now - growth.egos[-1].time >= EGO_RESTS
    return (
        self_concept.has_one(thinking) and bool(growth.dreams) and rested and bool(stirring(thinking, shown))
    )


def wonders(thinking: Thinking, shown: list[Memory]) -> bool:
    return bool(stirring(thinking, shown)) and dissent.is_open_to_one(thinking)
