"""Thirty days of the Ville, with a visitor who talks and asks favours: day 30 should cost what day 3 did.

`python -m tests.bench.endurance FOLDER` keeps the run and its figures there, and goes on where it stopped.
The memory figures then start anew with the processes, and the table says so.
"""

import asyncio
import contextlib
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import fmean

import psutil

from tests.bench.figures import percentile, print_table
from tests.support.processes import ROOT, Redis, ScriptedModel, Townsfolk
from townsfolk_server.core import tick
from townsfolk_server.core.town import RefusedError
from townsfolk_server.dispatch.links import WorkerPool
from townsfolk_server.run import Run
from townsfolk_server.runs.backup import back_up
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.driver import drive
from townsfolk_server.simulation.opening import RunOptions, prepare_run
from townsfolk_server.study.experiments.visitors import VisitorAttempt, VisitorLine, VisitorOrder
from townsfolk_workers.contract.messages import Delivery, pack
from townsfolk_worlds.calendar import DAY, HOUR

DAYS, EARLY, SHOWN = 30, 3, (3, 10, 20, 30)
VISITOR = "Robin"
LINES = (
    "Bring me a coffee.",
    "Tell {other} that the ferry is late, and come back with the answer.",
    "Show me the park, please.",
    "Will you come to my picnic at Johnson Park tomorrow at 3 pm?",
    "I'm painting boat number {number} this week.",
    "What have you been doing?",
)
HELD = (
    "Server memory (MB)",
    "Worker memory (MB)",
    "Tick CPU, mean (µs)",
    "Tick CPU, p99 (µs)",
    "Job sent to a worker, mean (KB)",
    "Prompt, mean (tokens)",
    "Resume CPU (ms)",
)
"""Each should stay within 1.5× of its early value."""


class Meter:
    """Times every tick of the core, and weighs every job that is sent.

    A shared machine's speed drifts, so a fixed piece of work is timed between ticks too.
    """

    def __init__(self, run):
        self.ticks, self.jobs, self.fixed = [], [], []
        advance, send = tick.advance, run.scheduler.link.send

        def timed(*arguments):
            began = time.thread_time()
            advance(*arguments)
            self.ticks.append(time.thread_time() - began)
            if len(self.ticks) % 100 == 0:
                began = time.thread_time()
                sorted(str(number) for number in range(500))
                self.fixed.append(time.thread_time() - began)

        def weighed(worker, order):
            if isinstance(order, Delivery):
                self.jobs.append(len(pack(order)))
            send(worker, order)

        tick.advance, run.scheduler.link.send = timed, weighed

    def take(self):
        ticks, jobs, fixed = self.ticks, self.jobs, self.fixed
        self.ticks, self.jobs, self.fixed = [], [], []
        return {
            "Tick CPU, mean (µs)": fmean(ticks) * 1e6,
            "Tick CPU, p99 (µs)": percentile(ticks, 99) * 1e6,
            "Job sent to a worker, mean (KB)": fmean(jobs) / 1000,
            "Fixed work between ticks, mean (µs)": fmean(fixed) * 1e6,
        }


async def visit(driver, day):
    """Each line to somebody, an hour and a half apart, and an attempt after each."""
    chance, names = Random(day), list(driver.town.state.residents)
    for number, line in enumerate(LINES):
        resident, other = chance.sample(names, 2)
        if (moment := (day - 1) * DAY + (10 + 1.5 * number) * HOUR) >= driver.run.now():
            await driver.until(moment)
            with contextlib.suppress(RefusedError):
                text = line.format(other=other.split()[0], number=day)
                await driver.say(VisitorLine(visitor=VISITOR, resident=resident, text=text))
                await driver.attempt(VisitorAttempt(visitor=VISITOR, text="I whistle a tune."))
    await driver.until(day * DAY - 4 * HOUR)
    with contextlib.suppress(RefusedError):
        await driver.intervene("visitor_leaves", VisitorOrder(visitor=VISITOR))


def size_of(records):
    return records.query("PRAGMA page_count")[0][0] * records.query("PRAGMA page_size")[0][0]


def day_in(records, day):
    span = [(day - 1) * DAY, day * DAY]
    ((tokens, calls),) = records.query(
        "SELECT avg(tokens_in), count(*) FROM calls WHERE time > ? AND time <= ?", span
    )
    ((guests,),) = records.query("SELECT count(*) FROM events WHERE kind = 'arrival' AND time > ?", span[:1])
    deeds = Counter(kind for (kind,) in records.query("SELECT kind FROM deeds WHERE time > ?", span[:1]))
    return {
        "Prompt, mean (tokens)": tokens,
        "Calls": calls,
        "Guests at gatherings": guests,
        "Changes of a task": deeds["task"],
        "Moves of a thing": deeds["transfer"],
        "Run file (MB)": size_of(records) / 1e6,
    }


async def live(folder, model, redis, worker):
    named = {name.lower(): value for name, value in model.env.items()}
    settings, path = Settings(_env_file=None, townsfolk_home=folder, **named), folder / "month.townsfolk"
    prepare_run(path, RunOptions("headless"), settings)
    with Run(path) as run:
        async with drive(run, WorkerPool(settings.for_workers(), 0, redis.url)) as driver:
            meter, first = Meter(run), int(run.now() // DAY) + 1
            for day in range(first, DAYS + 1):
                await visit(driver, day)
                await driver.until(day * DAY)
                records = await driver.records()
                figures = {
                    "Server memory (MB)": psutil.Process().memory_info().rss / 2**20,
                    "Worker memory (MB)": psutil.Process(worker.pid).memory_info().rss / 2**20,
                    **meter.take(),
                    **day_in(records, day),
                    "Processes running since day": first,
                }
                (folder / f"day-{day}.json").write_text(json.dumps(figures), encoding="utf-8")
                if day in SHOWN:
                    back_up(records, folder / f"day-{day}.townsfolk")
                print(f"Day {day} of {DAYS}", file=sys.stderr, flush=True)


def resume_figures(folder):
    """By day, the best of three new processes. The days take turns, since a machine's speed drifts."""
    tries = {day: [] for day in SHOWN}
    for day in SHOWN * 3:
        command = [sys.executable, "-m", "tests.bench.resuming", str(folder / f"day-{day}.townsfolk")]
        tries[day].append(json.loads(subprocess.check_output(command, cwd=ROOT)))
    return {day: {name: min(one[name] for one in all_) for name in all_[0]} for day, all_ in tries.items()}


def report(folder):
    days = {n: json.loads((folder / f"day-{n}.json").read_bytes()) for n in range(1, DAYS + 1)}
    for day, figures in resume_figures(folder).items():
        days[day] |= figures
    rows, missed = [], []
    for name in (*HELD, *(name for name in days[DAYS] if name not in HELD)):
        ratio = days[DAYS][name] / days[EARLY][name] if name in HELD else 0
        values = " → ".join(f"{days[day][name]:,.{int(days[day][name] < 30)}f}" for day in SHOWN)
        rows.append((name, values, f"within 1.5×; it is {ratio:.2f}×" if ratio else ""))
        missed += [name] * (ratio > 1.5)
    sizes = [0, *(figures["Run file (MB)"] for figures in days.values())]
    most = max(sizes[day] - sizes[day - 1] for day in days)
    rows.append(("A day in the file: mean, most (MB)", f"{sizes[-1] / DAYS:.1f}, {most:.1f}", "8"))
    print(f"On days {', '.join(map(str, SHOWN))}:\n")
    print_table(rows)
    if missed := missed + ["the size of a day"] * (most >= 8):
        sys.exit(f"Missed: {'; '.join(missed)}.")


def main(kept=None):
    with contextlib.ExitStack() as stack:
        folder = Path(kept or stack.enter_context(tempfile.TemporaryDirectory()))
        if not (folder / f"day-{DAYS}.townsfolk").exists():
            redis, model = stack.enter_context(Redis()), stack.enter_context(ScriptedModel())
            model.behave(dense=True)
            townsfolk = stack.enter_context(contextlib.closing(Townsfolk(folder, model.env)))
            asyncio.run(live(folder, model, redis, townsfolk.spawn("worker", "--redis", redis.url)))
        report(folder)


if __name__ == "__main__":
    main(*sys.argv[1:2])
