"""The model says what a resident has come to say, in their own voice."""

from pydantic import BaseModel

from townsfolk_workers.contract.jobs import Say
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.rules.talk.news import carries
from townsfolk_workers.thinking import Thinking


class Words(BaseModel):
    say: str


async def word_errand(thinking: Thinking, listener: str, point: str) -> Say:
    """Words that have lost the point give way to the point itself."""

    async def use(answer: Words) -> Say:
        line = answers.speech(answer.say, thinking.name, 400)
        if thinking.world.in_english and not await carries(thinking, point, line):
            raise UnusableError("the point is missing")
        return Say(text=line)

    said = await thinking.model.ask(
        "errand", Words, use, max_tokens=160, temperature=0.4, listener=listener, point=point
    )
    return said or Say(text=point, source="estimate")
