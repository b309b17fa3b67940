"""Generated towns of 100 to 2,000 residents at 60× with 100 viewers: what a tick and a resident cost.

`python -m tests.bench.residents 1000 1500` measures other sizes.
"""

import asyncio
import contextlib
import io
import math
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import psutil

from tests.bench.figures import percentile, print_table
from tests.bench.load import Crowd, Spectators
from tests.bench.towns import generate
from tests.support.processes import ScriptedModel
from townsfolk_server.cli.serve import host_town
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.dispatch.links import WorkerPool
from townsfolk_server.live.loop import TICK, LiveTown
from townsfolk_server.net.server import listen
from townsfolk_server.run import SAVE_EVERY, Run
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.opening import RunOptions, prepare_run

SIZES = (100, 1000, 2000)
VIEWERS, WARMING, SECONDS = 100, 15, 30
START = "11:30"
"""So that the measurement takes in the rush to lunch."""


class TimedRun(Run):
    """It saves by the count of ticks, so that a busy machine saves as often a tick as an idle one."""

    saves = saved_tick = 0

    def save_is_due(self, within=0):
        unsaved = (self.town.state.tick - self.saved_tick) * TICK + within
        return (unsaved >= SAVE_EVERY and not self.writer.backlog) or super().save_is_due(within)

    def save(self):
        super().save()
        self.saves, self.saved_tick, self._saved = self.saves + 1, self.town.state.tick, math.inf


class TimedTown(LiveTown):
    """Each tick is one of 60×, however late it comes and however late the one worker's thoughts are."""

    def __init__(self, run):
        super().__init__(run)
        self.ticks = []

    def tick(self, real):
        cpu, wall = time.thread_time(), time.perf_counter()
        super().tick(TICK)
        self.ticks.append((time.thread_time() - cpu, time.perf_counter() - wall))
        self.lateness = 0

    async def go_on(self, seconds):
        """For as many ticks as an idle machine has in that time, counting from the last call."""
        while len(self.ticks) < seconds / TICK:
            await asyncio.sleep(0.1)
        ticks, self.ticks = self.ticks, []
        return ticks


async def watch(live, url):
    chance, maze = Random(0), live.town.maze
    screen = {"width": 60, "height": 34}
    views = [
        screen | {"x": chance.randrange(maze.width - 60), "y": chance.randrange(maze.height - 34)}
        for _ in range(VIEWERS)
    ]
    while not live.town.thinking:
        await asyncio.sleep(0.1)
    live.pace.pause(False)
    live.ticks = []
    await live.go_on(WARMING)
    live.pace.pause(True)
    with (
        await asyncio.to_thread(Crowd, Spectators, url, VIEWERS, views) as near,
        await asyncio.to_thread(Crowd, Spectators, url, 1) as whole,
    ):
        await asyncio.sleep(1)
        live.pace.pause(False)
        cpu, game, calls, live.ticks = time.process_time(), live.run.now(), live.run.ledger.calls, []
        loop_cpu, live.run.saves = time.thread_time(), 0
        near.begin(SECONDS)
        whole.begin(SECONDS)
        await asyncio.sleep(SECONDS)
        slowness = SECONDS / TICK / len(live.ticks)
        work, waits = zip(*await live.go_on(SECONDS), strict=True)
        minutes = (live.run.now() - game) / 60
        return {
            "Tick CPU, median (ms)": percentile(work, 50) * 1000,
            "Tick CPU, p99 (ms)": percentile(work, 99) * 1000,
            "Tick on the wall clock, p99 (ms)": percentile(waits, 99) * 1000,
            "Ticks a second": 1 / TICK / slowness,
            "Saves a second of ticks": live.run.saves / (len(work) * TICK),
            "Share of a core that 20 Hz takes: the loop (%)": (time.thread_time() - loop_cpu)
            / len(work)
            / TICK
            * 100,
            "The same, with the writer (%)": (time.process_time() - cpu) / len(work) / TICK * 100,
            "Server CPU a resident and game minute (ms)": (time.process_time() - cpu)
            * 1000
            / minutes
            / len(live.town.state.residents),
            "Model calls a game minute": (live.run.ledger.calls - calls) / minutes,
            "Jobs still queued": len(live.run.scheduler.queue),
            "Server memory (MB)": psutil.Process().memory_info().rss / 2**20,
            "To a viewer of one screen (KB/s)": await asyncio.to_thread(near.result) * slowness / 1000,
            "To a viewer of the whole map (KB/s)": await asyncio.to_thread(whole.result) * slowness / 1000,
        }


async def measure(folder, model, residents, figures):
    named = {name.lower(): value for name, value in model.env.items()}
    settings, path = (
        Settings(_env_file=None, townsfolk_home=folder, **named),
        folder / f"{residents}.townsfolk",
    )
    prepare_run(path, RunOptions("live", str(generate(folder, residents)), START), settings)
    with TimedRun(path) as run, listen("127.0.0.1", 0) as listener:
        async with run.with_workers(WorkerPool(settings.for_workers(), 1, "none")):
            live = TimedTown(run)
            live.pace.pause(True)
            hosting = asyncio.create_task(host_town(live, settings, "127.0.0.1", listener, browser=False))
            try:
                figures.append(await watch(live, f"ws://127.0.0.1:{listener.getsockname()[1]}/ws"))
            finally:
                hosting.cancel()
                await asyncio.wait([hosting])


def main(sizes=SIZES):
    figures = []
    with tempfile.TemporaryDirectory() as folder, ScriptedModel() as model:
        for residents in sizes:
            with contextlib.redirect_stdout(io.StringIO()):
                run_until_stopped(measure(Path(folder), model, residents, figures))
    cost = "Server CPU a resident and game minute (ms)"
    targets = {
        "Tick CPU, p99 (ms)": "25, at 1,000",
        cost: f"within 1.5×; it is {figures[-1][cost] / figures[0][cost]:.2f}×",
        "The same, with the writer (%)": "100",
    }

    def shown(value):
        return f"{value:.3g}" if value < 100 else f"{value:,.0f}"

    print(f"For {', '.join(map(str, sizes))} residents:\n")
    print_table(
        (name, " → ".join(shown(f[name]) for f in figures), targets.get(name, "")) for name in figures[0]
    )


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or SIZES)
