"""How fast a model is, and so what a game day will take."""

import time
from typing import NamedTuple
from uuid import uuid4

from townsfolk_workers.models.asking import Judgement
from townsfolk_workers.models.engine import Engine, Request

DAY_OF_25 = {"model": (1650, 590_000, 105_000), "estimate": (1200, 160_000, 15_000)}
"""Calls, tokens read and tokens written in a day of the Ville, from docs/minds.md and docs/laboratory.md."""


class Speed(NamedTuple):
    """Tokens a second."""

    reading: float
    writing: float


class Day(NamedTuple):
    calls: int
    tokens: int
    seconds: float


async def measure(engine: Engine) -> Speed:
    """From one long prompt and one long answer. Each opens differently, so that no cache helps."""

    async def timed(prompt: str, max_tokens: int) -> tuple[float, int, int]:
        began = time.perf_counter()
        answer = await engine.complete(Request((("user", f"{uuid4().hex[:4]}. {prompt}"),), max_tokens))
        return time.perf_counter() - began, answer.tokens_in, answer.tokens_out

    seconds, read, _ = await timed("The baker opens her shop and lights the oven. " * 40, 1)
    reading = read / seconds
    seconds, read, written = await timed("Tell a long story about a market day.", 48)
    return Speed(reading, max(written, 1) / max(seconds - read / reading, seconds / 2))


def day_for(judgement: Judgement, residents: int, speed: Speed) -> Day:
    calls, read, written = (figure * residents // 25 for figure in DAY_OF_25[judgement])
    return Day(calls, read + written, read / speed.reading + written / speed.writing)
