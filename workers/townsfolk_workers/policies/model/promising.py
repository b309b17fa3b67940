"""The model decides on an invitation, once code has looked it up in the calendar."""

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.models.answers import prose
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Reply
from townsfolk_workers.policies.rules import invitations
from townsfolk_workers.policies.rules.language.invitations import particulars
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source


class Answer(BaseModel):
    reason: str
    answer: Reply


async def consider(
    thinking: Thinking, gathering: Gathering, inviter: str, *, final: bool
) -> tuple[Reply, str, Source]:
    leaning = await invitations.weigh(thinking, gathering, inviter, final=final)
    if leaning.forced:
        return await invitations.consider(thinking, gathering, inviter, final=final)

    async def use(answer: Answer) -> tuple[Reply, str, Source]:
        return "no" if final and answer.answer == "maybe" else answer.answer, prose(answer.reason), "model"

    options = ["yes", "no"] if final else ["yes", "no", "maybe"]
    choice = await thinking.model.ask(
        "consider",
        Answer,
        use,
        max_tokens=80,
        limits=Limits(options={"answer": options}),
        options=options,
        what=f"{gathering.what} {particulars(gathering, thinking.world, thinking.now)}",
        inviter=inviter,
        calendar=leaning.calendar,
        memories=await thinking.memory.recall(f"{gathering.what}, {inviter} {gathering.host}", 4),
    )
    return choice or (leaning.reply, leaning.reason, "estimate")
