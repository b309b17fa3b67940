"""Thirty days of the Ville on the scripted model: memory should level off, and the file grow evenly."""

import contextlib
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.processes import Redis, ScriptedModel, Townsfolk, eventually
from townsfolk_server.runs.records import Records
from townsfolk_worlds.calendar import DAY

DAYS, EVERY = 30, 5


def main():
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis, model = stack.enter_context(Redis()), stack.enter_context(ScriptedModel())
        townsfolk = stack.enter_context(contextlib.closing(Townsfolk(folder, model.env)))
        worker = townsfolk.spawn("worker", "--redis", redis.url)
        # A day more than is measured, so that the server is still there to be measured at the end.
        options = ("--run", "month", "--days", DAYS + 1, "--redis", redis.url, "--workers", 0)
        server, path = townsfolk.spawn("simulate", *options), townsfolk.path_of("month")
        eventually(path.exists, "the run file")
        records = stack.enter_context(Records(path))
        print("| Day | Server, MB | Worker, MB | Run file, MB |\n|---|---|---|---|")
        for day in (1, *range(EVERY, DAYS + 1, EVERY)):
            while records.last_time() < day * DAY:
                assert server.poll() is None, "The run ended early."
                time.sleep(0.5)
            sizes = [psutil.Process(process.pid).memory_info().rss for process in (server, worker)]
            row = [day, *(size / 2**20 for size in (*sizes, path.stat().st_size))]
            print("| " + " | ".join(f"{value:,.0f}" for value in row) + " |", flush=True)
