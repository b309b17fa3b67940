"""Aims: now and then, a resident takes a step towards one of their goals. The night's dream weighs it."""

from townsfolk_workers.contract.jobs import Pursue, Question
from townsfolk_workers.faculties import commitments, self_concept
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.faculties.deeds import requests, tasks
from townsfolk_workers.policies.choices import Arrangement, Impression, Initiative
from townsfolk_workers.thinking import Thinking


class Aims(Faculty):
    async def answer(self, thinking: Thinking, question: Question) -> bool:
        if not isinstance(question, Pursue):
            return False
        goals = self_concept.held(thinking)
        if goals and not thinking.job.situation.task:
            goal = thinking.chance("goal").choice(goals)
            if (step := await thinking.policy.pursue(thinking, goal)) and _is_possible(thinking, step):
                await _take(thinking, step, goal.text)
        return True


def _is_possible(thinking: Thinking, step: Initiative) -> bool:
    if step.gathering:
        return commitments.calendar_for(thinking, step.gathering, thinking.name).is_free
    return step.request is not None and requests.availability(thinking, step.request).is_free


async def _take(thinking: Thinking, step: Initiative, goal: str) -> None:
    await thinking.memory.infer(
        f"I want to {goal}. {step.intention}",
        (thinking.name, "pursues", goal),
        importance=7 if step.gathering else 5,
        gathering=step.gathering,
        news=step.news,
        source="model",
    )
    if step.request:
        tasks.decide(thinking, step.request, "model")
    for faculty in thinking.faculties if step.gathering else ():
        own = Arrangement("accept", thinking.name, step.gathering)
        await faculty.arrange(thinking, Impression(arrangement=own, source="model"))
