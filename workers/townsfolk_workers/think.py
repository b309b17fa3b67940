"""The job function: perceive, then answer the question with the stage or the faculty that it belongs to."""

from collections.abc import Awaitable, Callable
from typing import Any

from townsfolk_workers import child_safety
from townsfolk_workers.contract import jobs
from townsfolk_workers.stages import converse, interview, perceive, plan, react, reflect
from townsfolk_workers.thinking import Thinking

STAGES: dict[type, Callable[[Thinking, Any], Awaitable[None]]] = {
    jobs.Awaken: perceive.awaken,
    jobs.Rate: perceive.rate,
    jobs.React: react.react,
    jobs.Plan: plan.plan,
    jobs.Decompose: plan.decompose,
    jobs.Greet: converse.greet,
    jobs.Speak: converse.speak,
    jobs.Remember: converse.remember,
    jobs.Reflect: reflect.reflect,
    jobs.Interview: interview.interview,
}


async def think(thinking: Thinking) -> jobs.Result:
    if isinstance(thinking.job.question, jobs.Embed):
        vector = await thinking.embedder.vector(thinking.job.question.text)
        return jobs.Result(job=thinking.job.id, vector=vector.astype("float16").tobytes())
    if isinstance(thinking.job.question, jobs.Referee):
        ruling = await thinking.policy.referee(thinking, thinking.job.question)
        thinking.intents += [ruling] if ruling else []
        return thinking.result(lasting=False)
    answerable = await child_safety.shelter(thinking)
    await perceive.perceive(thinking)
    if answerable:
        await _answer(thinking, thinking.job.question)
    if isinstance(thinking.job.question, jobs.Interview):
        return thinking.result(lasting=False)
    for faculty in thinking.faculties:
        await faculty.after(thinking)
    if reflect.is_due(thinking):
        thinking.intents.append(jobs.Ponder())
    return thinking.result()


async def _answer(thinking: Thinking, question: jobs.Question) -> None:
    for faculty in thinking.faculties:
        if await faculty.answer(thinking, question):
            return
    # A question for a faculty that has been turned off since it was asked goes unanswered.
    if stage := STAGES.get(type(question)):
        await stage(thinking, question)
