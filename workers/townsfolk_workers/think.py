"""The job function: perceive, then answer the question with the stage it belongs to."""

from collections.abc import Awaitable, Callable
from typing import Any

from townsfolk_workers.contract import jobs
from townsfolk_workers.stages import (
    attempt,
    childhood,
    commit,
    converse,
    declare,
    decompose,
    dream,
    forget,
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
    jobs.Dream: dream.dream,
    jobs.Divulge: declare.divulge,
}


async def think(thinking: Thinking) -> jobs.Result:
    question = thinking.job.question
    if isinstance(question, jobs.Embed):
        vector = await thinking.vector(question.text)
        return jobs.Result(job=thinking.job.id, vector=vector.astype("float16").tobytes())
    answerable = await childhood.shelter(thinking)
    await perceive.perceive(thinking)
    # An ability turned on someone takes the place of a greeting.
    if answerable and not (await attempt.attempt(thinking) and isinstance(question, jobs.Greet)):
        await STAGES[type(question)](thinking, thinking.job.question)
    if isinstance(question, jobs.Interview):
        return thinking.result(lasting=False)
    forget.slide(thinking)
    if reflect.is_due(thinking):
        thinking.intents.append(jobs.Ponder())
    return thinking.result()
