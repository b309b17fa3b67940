"""Interviews on a small model."""

import re

from townsfolk_workers.contract.jobs import Interview, Say
from townsfolk_workers.models import answers
from townsfolk_workers.policies.rules.phrasing import phrase
from townsfolk_workers.thinking import Thinking


async def answer_interview(thinking: Thinking, question: Interview) -> Say | None:
    async def use(text: str, cut: bool) -> Say:
        return Say(text=answers.speech(text, thinking.name, 500, cut=cut))

    memories = await thinking.memory.recall(question.text, 4, secrets=True)
    return await phrase(
        thinking,
        "interview_small",
        "",
        use,
        max_tokens=70,
        inventive=True,
        question=question.text,
        memories=memories,
    )


async def answer_with_choice(thinking: Thinking, question: Interview) -> Say | None:
    """The choice that is nearest to a free answer. Shown a list, a small model takes its first item."""
    offered = question.model_copy(update={"text": f"{question.text} ({' / '.join(question.choices)})"})
    free = await answer_interview(thinking, offered)
    if free is None:
        return None
    thinking.decided("choice", "estimate")
    said = free.text.casefold()
    named = [c for c in question.choices if re.search(rf"(?<!\w){re.escape(c.casefold())}(?!\w)", said)]
    index, _ = await thinking.embedder.nearest(free.text, options := named or question.choices)
    return Say(text=options[index], source="estimate")
