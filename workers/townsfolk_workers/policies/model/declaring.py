"""The model puts a declaration in words."""

from pydantic import BaseModel

from townsfolk_workers.contract.jobs import Say, Speak
from townsfolk_workers.models import answers
from townsfolk_workers.policies.choices import Declaration
from townsfolk_workers.policies.rules.talk.declaring import WORDING, check_declaration
from townsfolk_workers.thinking import Thinking


class Words(BaseModel):
    say: str


async def word_declaration(thinking: Thinking, declaration: Declaration, talk: Speak) -> Say | None:
    async def use(answer: Words) -> Say:
        line = answers.speech(answer.say, thinking.name)
        await check_declaration(thinking, declaration, talk, line)
        return Say(text=line)

    return await thinking.model.ask(
        "declare",
        Words,
        use,
        max_tokens=130,
        task=WORDING[declaration.kind]["task"],
        lines=talk.lines[-4:],
        listener=talk.others[0],
        others=talk.others,
        point=declaration.point,
    )
