"""React: go on, wait, or drop the task over something out of the ordinary.

Talking is the fourth reaction, and is in `converse`. The core itself makes a resident wait for a
one-person room.
"""

from typing import Literal

from pydantic import BaseModel

from townsfolk_workers import estimates
from townsfolk_workers.contract.jobs import Act, Percept, React, Replan
from townsfolk_workers.hearing.invitations import gathering_in
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.stages import commit, doings, execute
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Block, Source
from townsfolk_worlds.calendar import MINUTE

ALARMING = 7
"""The estimated importance at which an object's state is dealt with."""


class Reaction(BaseModel):
    thought: str = ""
    """Comes first, so that the model has weighed the event before it chooses."""
    reaction: Literal["ignore", "wait", "act"]
    doing: str = ""
    minutes: int = 10
    mends: bool = False
    replan: bool = False


async def react(thinking: Thinking, _: React) -> None:
    for percept in (*thinking.job.glimpsed, *thinking.job.percepts):
        if percept.kind == "announcement":
            gathering = gathering_in(percept.text, thinking.world, percept.time, "")
            if gathering and not commit.standing(thinking, gathering):
                await commit.consider(thinking, gathering, percept.subject)
            elif not gathering:
                await _respond(thinking, percept, f'It was announced: "{percept.text}"')
        elif percept.kind == "whisper" and thinking.capable:
            thinking.intents.append(Replan(cause=percept.text))
        elif percept.feat and thinking.name not in (percept.subject, percept.feat.target):
            await _respond(thinking, percept, f"{percept.subject} is {percept.text}.")
        elif percept.kind == "state" and percept.player:
            await _respond(thinking, percept, f"The {percept.subject} is {percept.text}.")


async def _respond(thinking: Thinking, percept: Percept, event: str) -> None:
    async def use(answer: Reaction) -> Reaction:
        if answer.reaction == "ignore":
            return answer
        try:
            doing = doings.doing(thinking, answer.doing)
        except UnusableError:
            # The choice stands, in plainer words.
            if percept.kind != "state":
                raise
            doing = "waiting" if answer.reaction == "wait" else f"seeing to the {percept.subject}"
        return answer.model_copy(update={"doing": doing})

    reaction = None
    if thinking.capable:
        limits = Limits(options={"minutes": (5, 10, 15, 30, 60)})
        memories = await thinking.recall(event, 3, keep=lambda memory: memory.created < percept.time)
        reaction = await thinking.ask(
            "react", Reaction, use, max_tokens=160, limits=limits, event=event, memories=memories
        )
    else:
        thinking.decided("react", "estimate")
    source: Source = "model" if reaction else "estimate"
    reaction = reaction or await _estimate(thinking, percept)
    acts = reaction.reaction == "act" and percept.kind == "state"
    if reaction.reaction != "ignore":
        block = Block(
            start=thinking.now,
            end=thinking.now + min(max(reaction.minutes, 5), 60) * MINUTE,
            activity=reaction.doing,
            address=percept.address if acts else thinking.job.address,
            emoji="❗"
            if acts
            else "⏳"
            if reaction.reaction == "wait"
            else await execute.emoji_for(thinking, reaction.doing),
            kind="reaction",
            source=source,
            why=thinking.job.id,
        )
        thinking.intents.append(Act(block=block, mends=acts and reaction.mends))
    if reaction.replan:
        thinking.intents.append(Replan(cause=event))


async def _estimate(thinking: Thinking, percept: Percept) -> Reaction:
    if percept.feat:
        return Reaction(reaction="act", doing=f"staring at {percept.subject}", minutes=5)
    if percept.kind != "state":
        return Reaction(reaction="ignore")
    if await estimates.importance(thinking.embedder, f"it is {percept.text}") >= ALARMING:
        activity = f"dealing with the {percept.subject}, which is {percept.text}"
        return Reaction(reaction="act", doing=activity, minutes=10, mends=True, replan=True)
    return Reaction(reaction="act", doing=f"having a look at the {percept.subject}", minutes=5)
