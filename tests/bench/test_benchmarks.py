"""The benchmarks are too long to run here, but they reach into the server and must keep up with it."""

import asyncio
from importlib import import_module

import pytest

from tests.bench.__main__ import benchmarks
from tests.bench.pacing import Day
from tests.support.rehearsal import cast, rehearse
from townsfolk_worlds.calendar import HOUR


@pytest.mark.parametrize("name", benchmarks())
def test_a_benchmark_finds_all_that_it_imports(name):
    assert callable(import_module(f"tests.bench.{name}").main)


async def test_a_paced_day_holds_back_the_workers_results_and_then_applies_them(tmp_path, ville, model):
    async with rehearse(tmp_path, cast(ville, "Klaus"), model.env) as town, asyncio.timeout(60):
        while not town.run.scheduler.roster.ready():
            await asyncio.sleep(0.05)
        await Day(town.run, gap=0).live_through(8.5 * HOUR)
        assert town.run.ledger.calls
