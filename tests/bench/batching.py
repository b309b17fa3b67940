"""Tokens a second that the embedded engine writes for eight calls at once, against one."""

import asyncio
import os
import time
from statistics import median

from tests.bench.figures import print_table
from townsfolk_workers.models.embedded import EmbeddedEngine
from townsfolk_workers.models.engine import Request

TOPICS = ("a baker", "a storm", "an old map", "a lost dog", "a wedding", "a ferry", "a library", "a feud")


async def pace(engine, count, seed):
    prompts = [f"Tell a long story about {topic}." for topic in TOPICS[:count]]
    began = time.perf_counter()
    answers = await asyncio.gather(
        *(engine.complete(Request((("user", p),), 48, seed=seed)) for p in prompts)
    )
    return sum(answer.tokens_out for answer in answers) / (time.perf_counter() - began)


async def measure():
    engine = EmbeddedEngine(os.environ.get("LLM_MODEL", "auto").removeprefix("hf:"), 0)
    await engine.load(lambda _: None)
    await pace(engine, 1, 0)
    rounds = [(await pace(engine, 1, seed), await pace(engine, 8, seed)) for seed in range(3)]
    await engine.close()
    return [
        ("Model", f"{engine.name} ({engine.device})", ""),
        ("One call", f"{median(one for one, _ in rounds):.1f} tokens/s", ""),
        ("Eight at once", f"{median(eight for _, eight in rounds):.1f} tokens/s", ""),
        (
            "Ratio",
            f"{median(eight / one for one, eight in rounds):.1f}",
            "2" if engine.device == "cpu" else "4",
        ),
    ]


def main():
    print_table(asyncio.run(measure()))
