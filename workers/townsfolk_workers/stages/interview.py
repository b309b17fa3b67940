"""Interview: answer a question from outside the town, from memory."""

from pydantic import BaseModel

from townsfolk_workers.contract.jobs import Interview, Say
from townsfolk_workers.hearing.invitations import particulars
from townsfolk_workers.models import answers
from townsfolk_workers.thinking import Thinking


class Answer(BaseModel):
    say: str


async def interview(thinking: Thinking, question: Interview) -> None:
    async def phrased(text: str, cut: bool) -> str:
        return answers.speech(text, thinking.name, 500, cut=cut)

    async def answered(answer: Answer) -> str:
        return await phrased(answer.say, False)

    memories = await thinking.recall(question.text, 12 if thinking.capable else 4, secrets=True)
    if thinking.capable:
        promises = [
            f"{c.what} {particulars(c, thinking.world, thinking.now)}: {c.state}. {c.reason}"
            for c in thinking.job.commitments
        ]
        text = await thinking.ask(
            "interview",
            Answer,
            answered,
            max_tokens=220,
            question=question.text,
            memories=memories,
            promises=promises,
        )
    else:
        text = await thinking.phrase(
            "interview_small",
            "",
            phrased,
            max_tokens=70,
            inventive=True,
            question=question.text,
            memories=memories,
        )
    if text:
        thinking.intents.append(Say(text=text))
