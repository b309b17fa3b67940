"""Interview: answer a question from outside the town, from memory."""

from townsfolk_workers.contract.jobs import Interview
from townsfolk_workers.thinking import Thinking


async def interview(thinking: Thinking, question: Interview) -> None:
    answer = thinking.policy.answer_with_choice if question.choices else thinking.policy.answer_interview
    if said := await answer(thinking, question):
        thinking.intents.append(said)
