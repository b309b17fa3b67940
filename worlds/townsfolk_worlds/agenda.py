"""An agenda is a list of blocks in order of time, each with optional finer steps."""

from typing import Literal

from townsfolk_worlds.address import Address
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.sheet import BlockKind

Source = Literal["model", "estimate", "routine"]


class Step(Frozen):
    """What someone does between two moments, and what decided it."""

    start: float
    end: float
    activity: str
    address: Address
    emoji: str
    source: Source = "routine"
    why: int | None = None
    """The job that decided it."""


class Block(Step):
    kind: BlockKind = "open"
    steps: tuple[Step, ...] = ()

    def step_at(self, now: float) -> Step:
        """The step under way, or else the block itself for as long as no step begins."""
        for step in self.steps:
            if now < step.end:
                return step if step.start <= now else self.cut(now, step.start)
        return self

    def cut(self, start: float, end: float) -> "Block":
        """The part of this block between two moments."""
        start, end = max(start, self.start), min(end, self.end)
        steps = tuple(
            step
            if start <= step.start and step.end <= end
            else step.model_copy(update={"start": max(start, step.start), "end": min(end, step.end)})
            for step in self.steps
            if step.start < end and step.end > start
        )
        return self.model_copy(update={"start": start, "end": end, "steps": steps})


def block_at(agenda: list[Block], now: float) -> Block | None:
    return next((block for block in agenda if block.start <= now < block.end), None)


def overlay(agenda: list[Block], new: Block) -> list[Block]:
    """The agenda with `new` laid over whatever stood in its time."""
    before = [b if b.end <= new.start else b.cut(b.start, new.start) for b in agenda if b.start < new.start]
    after = [b if b.start >= new.end else b.cut(new.end, b.end) for b in agenda if b.end > new.end]
    return [*before, new, *after]
