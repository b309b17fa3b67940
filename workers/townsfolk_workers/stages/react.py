"""React: go on, wait, or drop the task over something out of the ordinary.

Talking is the fourth reaction, and is in `converse`. The core itself makes a resident wait for a
one-person room.
"""

from townsfolk_workers.contract.jobs import Act, Percept, React, Replan
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Block
from townsfolk_worlds.calendar import MINUTE


async def react(thinking: Thinking, _: React) -> None:
    for percept in (*thinking.job.glimpsed, *thinking.job.percepts):
        if percept.kind == "announcement":
            # One that names a gathering has been decided on as it was heard.
            if not any(m.gathering and percept.text in m.text for m in thinking.memory.stream(last=60)):
                await _respond(thinking, percept, f'It was announced: "{percept.text}"')
        elif percept.kind == "whisper" and thinking.policy.replans_after_a_whisper:
            thinking.intents.append(Replan(cause=percept.text))
        elif percept.feat and thinking.name not in (percept.subject, percept.feat.target):
            await _respond(thinking, percept, f"{percept.subject} is {percept.text}.")
        elif percept.deed and percept.deed.kind in ("theft", "attempt"):
            await _respond(thinking, percept, percept.text)
        elif percept.kind == "state" and percept.player:
            await _respond(thinking, percept, f"The {percept.subject} is {percept.text}.")


async def _respond(thinking: Thinking, percept: Percept, event: str) -> None:
    reaction, source = await thinking.policy.react(thinking, percept, event)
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
            else await thinking.policy.emoji_for(thinking, reaction.doing),
            kind="reaction",
            source=source,
            why=thinking.job.id,
        )
        thinking.intents.append(Act(block=block, mends=acts and reaction.mends))
    if reaction.replan:
        thinking.intents.append(Replan(cause=event))
