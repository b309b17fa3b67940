"""The model breaks the next few hours' blocks into steps of 5 to 15 minutes, in one call."""

import math
from collections.abc import Sequence

from pydantic import BaseModel

from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.rules.language import activities
from townsfolk_workers.stages import execute
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Block, Step
from townsfolk_worlds.calendar import MINUTE, clock_time
from townsfolk_worlds.emoji import EMOJI

SHORTEST, LONGEST = 5, 15


class Draft(BaseModel):
    do: str
    min: int = 10
    at: str = ""
    emoji: str = ""


class Steps(BaseModel):
    steps: dict[str, list[Draft]]


async def break_into_steps(thinking: Thinking, coming: Sequence[Block]) -> list[Block]:
    blocks = {clock_time(block.start): block for block in coming}
    things = {
        execute.label_of(thinking, b.address): execute.things_at(thinking, b.address) for b in blocks.values()
    }
    counts = {at: step_counts(block) for at, block in blocks.items()}

    async def use(answer: Steps) -> list[Block]:
        done = [
            await _refine(thinking, blocks[at], drafts) for at, drafts in answer.steps.items() if at in blocks
        ]
        if not any(done):
            raise UnusableError("no steps")
        return list(filter(None, done))

    refined = await thinking.model.ask(
        "steps",
        Steps,
        use,
        max_tokens=60 + 42 * sum(most for _, most in counts.values()),
        limits=Limits(
            keys={"steps": list(blocks)},
            counts=counts,
            options={
                "min": (5, 10, 15),
                "at": list(dict.fromkeys(name for found in things.values() for name in found)),
                "emoji": list(EMOJI),
            },
        ),
        memories=await thinking.memory.recall("; ".join(block.activity for block in blocks.values()), 2),
        things=[f"{label}: {', '.join(found)}" for label, found in things.items() if found],
        blocks=[
            f'"{at}" at {execute.label_of(thinking, block.address)}, '
            f"{(block.end - block.start) / MINUTE:.0f} min, {counts[at][0]} steps: {block.activity}"
            for at, block in blocks.items()
        ],
    )
    return refined or []


def step_counts(block: Block) -> tuple[int, int]:
    """The fewest steps that can fill the block, and the most worth paying for."""
    minutes = (block.end - block.start) / MINUTE
    fewest = math.ceil(minutes / LONGEST)
    return fewest, max(fewest, min(fewest + 2, int(minutes // SHORTEST)))


def share_out(wanted: list[int], total: float) -> list[float]:
    """Lengths as near the wanted ones as can be, that add up to `total` and keep within bounds."""
    lengths = [float(min(max(length, SHORTEST), LONGEST)) for length in wanted]
    spare = total - sum(lengths)
    while abs(spare) > 1e-6:
        room = [
            i for i, length in enumerate(lengths) if (length < LONGEST if spare > 0 else length > SHORTEST)
        ]
        for index in room or [len(lengths) - 1]:
            change = max(-1, min(1, spare))
            lengths[index] += change
            spare -= change
    return lengths


async def _refine(thinking: Thinking, block: Block, drafts: list[Draft]) -> Block | None:
    usable = []
    for draft in drafts:
        try:
            usable.append(draft.model_copy(update={"do": activities.read(thinking, draft.do, block)}))
        except UnusableError:
            continue
    if not usable:
        return None
    fewest, most = step_counts(block)
    count = min(max(len(usable), fewest), most)
    # Too few steps are each done for longer.
    usable = (
        [usable[index * len(usable) // count] for index in range(count)]
        if count > len(usable)
        else usable[:count]
    )
    steps, start = [], block.start
    for draft, minutes in zip(
        usable, share_out([d.min for d in usable], (block.end - start) / MINUTE), strict=True
    ):
        steps.append(
            Step(
                start=start,
                end=min(round(start + minutes * MINUTE), block.end),
                activity=draft.do,
                address=await execute.locate(thinking, draft.do, block.address, draft.at),
                emoji=await execute.emoji_for(thinking, draft.do, draft.emoji),
                source="model",
                why=thinking.job.id,
            )
        )
        start = steps[-1].end
    return block.model_copy(update={"steps": tuple(steps)})
