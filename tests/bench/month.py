"""Thirty days of one household on the scripted model: prompts and retrieval should not grow dearer."""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import fmean

from tests.support.processes import ScriptedModel
from tests.support.rehearsal import cast, rehearse
from townsfolk_workers.memory.ranking import retrieve
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.load import load_world

HOUSEHOLD = ("John", "Mei", "Eddy")
DAYS, EVERY = 30, 5
COLUMNS = (
    "Day",
    "Memories",
    "In reach",
    "Calls a day",
    "Prompt tokens",
    "Longest",
    "Retrieval µs",
    "Of all, µs",
)


def retrieval_time(mind, now, parameters):
    """The best of many, in microseconds of CPU."""
    query, times = mind.vectors[0], []
    for _ in range(30):
        began = time.thread_time()
        for _ in range(10):
            retrieve(mind, query, now, parameters, parameters.retrieval_count)
        times.append(time.thread_time() - began)
    return min(times) * 1e5


async def measure(folder, model):
    world, start = cast(load_world("the_ville"), *HOUSEHOLD), 20 * HOUR
    async with rehearse(folder, world, model.env, start=start) as town:
        for day in range(EVERY, DAYS + 1, EVERY):
            # In the evening, when short-term memory is at its fullest.
            await town.until(now := start + day * DAY)
            calls = (await town.records()).calls("time > ?", [now - EVERY * DAY])
            whole = [town.mind(name) for name in HOUSEHOLD]
            held = [mind.fork().shed() for mind in whole]
            row = (
                day,
                fmean(len(mind.memories) for mind in whole),
                fmean(len(mind.memories) for mind in held),
                len(calls) / EVERY,
                fmean(call.tokens_in for call in calls),
                max(call.tokens_in for call in calls),
                fmean(retrieval_time(mind, now, world.parameters) for mind in held),
                fmean(retrieval_time(mind, now, world.parameters) for mind in whole),
            )
            print("".join(f"{value:>15,.0f}" for value in row), flush=True)


def main():
    print("".join(f"{name:>15}" for name in COLUMNS))
    with tempfile.TemporaryDirectory() as folder, ScriptedModel() as model:
        model.behave(talk_share=1)
        asyncio.run(measure(Path(folder), model))


if __name__ == "__main__":
    main()
