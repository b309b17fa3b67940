"""Reflect: ask three questions of recent experience, and draw insights that cite their evidence."""

from townsfolk_workers.contract.entries import Memory, Reflected
from townsfolk_workers.contract.jobs import Reflect
from townsfolk_workers.memory.mind import is_experience
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source

RECENT = 100


def is_due(thinking: Thinking) -> bool:
    return (
        thinking.enabled.reflection
        and thinking.mind.unreflected >= thinking.sheet.parameters.reflection_threshold
    )


async def reflect(thinking: Thinking, _: Reflect) -> None:
    if not is_due(thinking):
        return
    recent = [memory for memory in thinking.memory.stream(last=RECENT) if is_experience(memory)]
    recent.sort(key=lambda memory: -thinking.mind.importance(memory))
    questions = await thinking.policy.raise_questions(thinking, recent) if recent else []
    async for insight in thinking.policy.draw_insights(thinking, questions):
        await _keep(thinking, *insight)
    thinking.record(Reflected(questions=tuple(question.text for question in questions)))


async def _keep(thinking: Thinking, text: str, evidence: list[Memory], source: Source) -> None:
    if all(memory.text != text for memory in thinking.memory.stream()):
        importance = min(9, max(5, *map(thinking.mind.importance, evidence)))
        await thinking.memory.infer(
            text, (thinking.name, "realises", text), evidence, importance=importance, source=source
        )
