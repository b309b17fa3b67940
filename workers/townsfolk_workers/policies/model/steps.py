"""The model breaks the next few hours' blocks into steps of 5 to 15 minutes, in one call.

It writes only the words. Their object and emoji are found from those, within the block's place: asked to
choose objects too, a model writes three times as much and has photos edited at the toilet.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.rules.language import activities
from townsfolk_workers.stages import execute
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import arena_of
from townsfolk_worlds.agenda import Block, Step
from townsfolk_worlds.calendar import MINUTE, clock_time
from townsfolk_worlds.places import Thing

LONGEST = 15 * MINUTE


def _words(step: object) -> object:
    """A world's own prompt may ask for each step as an object."""
    return step.get("do") if isinstance(step, dict) else step


class Steps(BaseModel):
    steps: dict[str, list[Annotated[str, BeforeValidator(_words)]]]


async def break_into_steps(thinking: Thinking, coming: Sequence[Block]) -> list[Block]:
    blocks = {clock_time(block.start): block for block in coming}
    things: dict[str, dict[str, Thing]] = {}
    for block in coming:
        things.setdefault(execute.label_of(thinking, block.address), {}).update(_things_for(thinking, block))

    async def use(answer: Steps) -> list[Block]:
        done = [
            await _refine(thinking, blocks[at], words) for at, words in answer.steps.items() if at in blocks
        ]
        if not any(done):
            raise UnusableError("no steps")
        return list(filter(None, done))

    refined = await thinking.model.ask(
        "steps",
        Steps,
        use,
        max_tokens=60 + 24 * sum(map(_count, coming)),
        limits=Limits(
            keys={"steps": list(blocks)},
            counts={at: (_count(block), _count(block)) for at, block in blocks.items()},
            patterns=dict.fromkeys(blocks, activities.pattern_for(thinking.world)),
        ),
        memories=await thinking.memory.recall(
            "; ".join(block.activity for block in coming),
            1,
            keep=lambda memory: memory.predicate != "plans the day",
        ),
        things=[f"{label}: {', '.join(found)}" for label, found in things.items() if found],
        blocks=[
            f'"{at}" at {execute.label_of(thinking, block.address)}, '
            f"{(block.end - block.start) / MINUTE:.0f} min, {_count(block)} steps: {block.activity}"
            for at, block in blocks.items()
        ],
    )
    return refined or []


def _count(block: Block) -> int:
    return math.ceil((block.end - block.start) / LONGEST)


def _things_for(thinking: Thinking, block: Block) -> dict[str, Thing]:
    """Getting up and a meal at home range over the house. Anything else stays in its room."""
    things = execute.things_at(thinking, block.address, washing=block.kind == "care")
    roams = block.kind in ("care", "meal")
    return {name: t for name, t in things.items() if roams or arena_of(t.address) == arena_of(block.address)}


async def _refine(thinking: Thinking, block: Block, given: list[str]) -> Block | None:
    usable = []
    for words in given:
        with suppress(UnusableError):
            usable.append(activities.read(thinking, words, block))
    if not usable:
        return None
    count, things, steps = _count(block), _things_for(thinking, block), []
    edges = [block.start + round((block.end - block.start) * n / count) for n in range(count)]
    for n, (start, end) in enumerate(pairwise([*edges, block.end])):
        # Too few steps are each done for longer.
        activity = usable[n * min(len(usable), count) // count]
        thing = (
            await thinking.policy.object_for(thinking, activity, things, usual=block.address)
            if things
            else None
        )
        address, emoji = (
            thing.address if thing else block.address,
            await thinking.policy.emoji_for(thinking, activity),
        )
        steps.append(
            Step(
                start=start,
                end=end,
                activity=activity,
                address=address,
                emoji=emoji,
                source="model",
                why=thinking.job.id,
            )
        )
    return block.model_copy(update={"steps": tuple(steps)})
