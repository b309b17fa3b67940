"""Thoughts a second with 1, 2 and 4 workers on Redis, each with its own model that takes 1 s a call."""

import contextlib
import tempfile
import time
from pathlib import Path

from tests.bench.figures import print_table
from tests.bench.towns import generate
from tests.support.processes import Redis, ScriptedModel, Townsfolk, eventually
from townsfolk_server.runs.records import Records

RESIDENTS, LATENCY, SECONDS = 100, 1, 12


def rate(town):
    """Model calls a second, from the end of one to the end of another."""

    def next_call():
        before = sum(cost["calls"] for cost in town.admin("health")["costs"])
        while (calls := sum(cost["calls"] for cost in town.admin("health")["costs"])) == before:
            time.sleep(0.05)
        return calls, time.monotonic()

    first, began = next_call()
    time.sleep(SECONDS)
    last, ended = next_call()
    assert town.admin("health")["queued"], "The town ran out of things to think."
    return (last - first) / (ended - began)


def main():
    rates = {}
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis, models = stack.enter_context(Redis()), [stack.enter_context(ScriptedModel()) for _ in range(4)]
        townsfolk = stack.enter_context(contextlib.closing(Townsfolk(folder, models[0].env)))
        workers = []
        for model in models:
            model.behave(latency=LATENCY)
            workers.append(townsfolk.spawn("worker", "--redis", redis.url, **model.env))
        options = ("--world", generate(folder, RESIDENTS), "--run", "workers", "--start", "09:00")
        town = townsfolk.serve(*options, "--redis", redis.url, "--workers", 0, ready=False)
        # With the clock stopped, the opening plans and steps wait in the queue and none is left out.
        town.admin("clock", paused=True)
        records = stack.enter_context(Records(townsfolk.path_of("workers")))

        def is_at_work(count):
            ready = [w for w in town.get("/api/status")["workers"] if w["model"]["state"] == "ready"]
            awake = records.query("SELECT count(*) FROM jobs WHERE kind = 'awaken'")[0][0]
            return (len(ready), awake) == (count, RESIDENTS)

        for count in (4, 2, 1):
            for worker in workers[count:]:
                worker.kill()
            eventually(lambda: is_at_work(count), "the workers", 600)  # noqa: B023
            rates[count] = rate(town)
    print_table(
        (f"Calls a second, {count} at work", f"{value:.2f} ({value / rates[1]:.2f}×)", "3.5×" * (count == 4))
        for count, value in sorted(rates.items())
    )
