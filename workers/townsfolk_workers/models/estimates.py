"""How fast a model is, and so what a game day will take and cost."""

import time
from typing import NamedTuple
from uuid import uuid4

from townsfolk_workers.models.asking import Judgement
from townsfolk_workers.models.engine import LEAST_TOKENS, Engine, Request

DAY_OF_25 = {"model": (1640, 680_000, 94_000), "estimate": (1200, 160_000, 15_000)}
"""Calls, tokens read and tokens written in a day of the Ville. docs/minds.md has the method."""


class Speed(NamedTuple):
    """Tokens a second."""

    reading: float
    writing: float


class Day(NamedTuple):
    calls: int
    tokens: int
    seconds: float
    dollars: float | None


async def measure(engine: Engine) -> Speed:
    """From one long prompt and one long answer. Each opens differently, so that no cache helps."""

    async def timed(prompt: str, max_tokens: int) -> tuple[float, int, int]:
        began = time.perf_counter()
        answer = await engine.complete(Request((("user", f"{uuid4().hex[:4]}. {prompt}"),), max_tokens))
        return time.perf_counter() - began, answer.tokens_in, answer.tokens_out

    long, many, few = await timed("The baker lights her oven. " * 80 + "Answer only: OK.", LEAST_TOKENS)
    seconds, read, written = await timed("Tell a long story about a market day.", 48)
    writing = max(written, 1) / max(seconds - read * long / many, seconds / 2)
    return Speed(many / max(long - few / writing, long / 4), writing)


def day_dollars(engine: Engine, judgement: Judgement, residents: int) -> float | None:
    """With nothing cached, and no thinking."""
    calls, read, written = DAY_OF_25[judgement]
    # One call of the usual size, since a very long prompt has a higher rate.
    cost = engine.cost(read // calls, written // calls)
    return None if cost is None else cost * calls * residents / 25


def day_for(engine: Engine, judgement: Judgement, residents: int, speed: Speed) -> Day:
    calls, read, written = (figure * residents // 25 for figure in DAY_OF_25[judgement])
    seconds = read / speed.reading + written / speed.writing
    return Day(calls, read + written, seconds, day_dollars(engine, judgement, residents))


def dearest_token(engine: Engine) -> float | None:
    read, written = engine.cost(1000, 0), engine.cost(0, 1000)
    return None if read is None or written is None else max(read, written) / 1000
