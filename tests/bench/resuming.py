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
from statistics import fmean

import townsfolk_server.cli  # noqa: F401
from townsfolk_server.core import mind_jobs
from townsfolk_server.run import Run
from townsfolk_workers.contract.jobs import Rate
from townsfolk_workers.contract.messages import ORDERS, Delivery, pack, unpack
from townsfolk_workers.memory.log_cache import LogCache
from townsfolk_workers.memory.ranking import retrieve


def retrieval_time(mind, now, parameters):
    """The best of many, in microseconds of CPU."""
    query, times = mind.vectors[0], []
    for _ in range(10):
        began = time.thread_time()
        for _ in range(10):
            retrieve(mind, query, now, parameters, parameters.retrieval_count)
        times.append(time.thread_time() - began)
    return min(times) * 1e5


def measure(path, started):
    began, cache, sizes, minds = time.thread_time(), LogCache(), [], []
    with Run(path) as run:
        run.town.maze.prepare()
        opened = time.thread_time()
        for resident in run.town.state.residents.values():
            job = mind_jobs.snapshot_for(run.town, resident, Rate(), 1)
            start, entries = run.log_for_worker(resident.name, 0, job.log_length)
            usual = {"epoch": "", "ticket": "", "setup": None if sizes else run.setup, "log": job.resident}
            sent = pack(Delivery(job=job, log_from=start, entries=entries, **usual))
            minds.append(cache.catch_up(unpack(ORDERS, sent))[1])
            sizes.append(len(sent))
        ready = time.thread_time()
        run.records.look_for_damage()
        searched, now, parameters = time.thread_time(), run.now(), run.town.world.parameters
        ((memories,),) = run.records.query("SELECT count(*) FROM entries WHERE kind = 'memory'")
        return {
            "Resume CPU (ms)": (started + ready - began) * 1000,
            "Of that, opening the run (ms)": (opened - began) * 1000,
            "Of that, sending and folding every mind (ms)": (ready - opened) * 1000,
            "Beside it, the search for damage (ms)": (searched - ready) * 1000,
            "First job of a resident, mean (KB)": sum(sizes[1:]) / len(sizes[1:]) / 1000,
            "Memories of a resident": memories / len(minds),
            "Of those, within reach": fmean(len(mind.memories) for mind in minds),
            "Retrieval (µs)": fmean(retrieval_time(mind, now, parameters) for mind in minds),
        }


if __name__ == "__main__":
    started = time.thread_time()
    with tempfile.TemporaryDirectory() as folder:
        print(json.dumps(measure(Path(shutil.copy(sys.argv[1], folder)), started)))
