"""The model answers an interview."""

from typing import Any

from pydantic import BaseModel

from townsfolk_workers.contract.jobs import Interview, Say
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.rules.language.invitations import particulars
from townsfolk_workers.thinking import Thinking


class Answer(BaseModel):
    say: str


class Choice(BaseModel):
    reason: str = ""
    choice: str


async def answer_interview(thinking: Thinking, question: Interview) -> Say | None:
    async def use(answer: Answer) -> Say:
        return Say(text=answers.speech(answer.say, thinking.name, 500))

    return await thinking.model.ask(
        "interview", Answer, use, max_tokens=220, **await _values(thinking, question)
    )


async def answer_with_choice(thinking: Thinking, question: Interview) -> Say | None:
    # Models lean towards a list's first item, so each resident sees it in an order of their own.
    choices = thinking.chance("choices").sample(question.choices, len(question.choices))

    async def use(answer: Choice) -> Say:
        for choice in choices:
            if choice.casefold().strip() == answer.choice.casefold().strip():
                return Say(text=choice)
        raise UnusableError("not one of the choices")

    limits, values = Limits(options={"choice": choices}), await _values(thinking, question)
    return await thinking.model.ask(
        "survey", Choice, use, max_tokens=220, limits=limits, choices=choices, **values
    )


async def _values(thinking: Thinking, question: Interview) -> dict[str, Any]:
    return {
        "question": question.text,
        "memories": await thinking.memory.recall(
            " ".join((question.text, *question.choices)), 12, secrets=True
        ),
        "promises": [
            f"{c.what} {particulars(c, thinking.world, thinking.now)}: {c.state}. {c.reason}"
            for c in thinking.job.commitments
        ],
    }
