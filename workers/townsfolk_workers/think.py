"""The job function: perceive, then answer the question with the stage it belongs to."""

from collections.abc import Awaitable, Callable
from typing import Any

from townsfolk_workers.contract import jobs
from townsfolk_workers.stages import (
    commit,
    converse,
    decompose,
    interview,
    perceive,
    plan,
    react,
    reflect,
    remember,
)
from townsfolk_workers.thinking import Thinking

STAGES: dict[type, Callable[[Thinking, Any], Awaitable[None]]] = {
    jobs.Awaken: perceive.awaken,
    jobs.React: react.react,
    jobs.Plan: plan.plan,
    jobs.Decompose: decompose.decompose,
    jobs.Greet: converse.greet,
    jobs.Speak: converse.speak,
    jobs.Remember: remember.remember,
    jobs.Reflect: reflect.reflect,
    jobs.Reconsider: commit.reconsider,
    jobs.Interview: interview.interview,
}


async def think(thinking: Thinking) -> jobs.Result:
    question = thinking.job.question
    await perceive.perceive(thinking)
    await STAGES[type(question)](thinking, question)
    if isinstance(question, jobs.Interview):
        return thinking.result(lasting=False)
    if reflect.is_due(thinking):
        thinking.intents.append(jobs.Ponder())
    return thinking.result()
