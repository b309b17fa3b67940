"""`python -m tests.bench.resuming RUN_FILE` prints, as JSON, what it costs to take a run up again.

That is all the work until every resident can think: starting Python, importing the command, opening a copy of
the file, and sending a new worker each mind, which it folds. The worker's own start is left out.
"""

import json
import shutil
import sys
import tempfile
import time
from pathlib import Path

import townsfolk_server.cli  # noqa: F401
from townsfolk_server.core import mind_jobs
from townsfolk_server.run import Run
from townsfolk_workers.contract.jobs import Rate
from townsfolk_workers.contract.messages import ORDERS, Delivery, pack, unpack
from townsfolk_workers.memory.log_cache import LogCache


def measure(path, started):
    began, cache, sizes = time.thread_time(), LogCache(), []
    with Run(path) as run:
        run.town.maze.prepare()
        opened = time.thread_time()
        for resident in run.town.state.residents.values():
            job = mind_jobs.snapshot_for(run.town, resident, Rate(), 1)
            start, entries = run.log_for_worker(resident.name, 0, job.log_length)
            usual = {"epoch": "", "ticket": "", "setup": None if sizes else run.setup, "log": job.resident}
            sent = pack(Delivery(job=job, log_from=start, entries=entries, **usual))
            cache.catch_up(unpack(ORDERS, sent))
            sizes.append(len(sent))
        ready = time.thread_time()
        run.records.look_for_damage()
        return {
            "Resume CPU (ms)": (started + ready - began) * 1000,
            "Of that, opening the run (ms)": (opened - began) * 1000,
            "Of that, sending and folding every mind (ms)": (ready - opened) * 1000,
            "Beside it, the search for damage (ms)": (time.thread_time() - ready) * 1000,
            "First job of a resident, mean (KB)": sum(sizes[1:]) / len(sizes[1:]) / 1000,
        }


if __name__ == "__main__":
    started = time.thread_time()
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(measure(Path(shutil.copy(sys.argv[1], folder)), started)))
