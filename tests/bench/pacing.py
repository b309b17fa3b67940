"""The Ville live on a model paced like one GPU: one slot, 1,500 tokens a second in and 60 out.

Half a minute in real time gives the model's idle gap between calls. A whole day would take most of an
hour, so it is run in simulated real time: the real tick, queue and worker, with each result held back
for as long as that model and that gap would have taken.
"""

import asyncio
import contextlib
import tempfile
import time
from collections import Counter
from itertools import pairwise
from pathlib import Path
from unittest import mock

from tests.bench.figures import print_table
from tests.bench.replies import GPU
from tests.support.processes import ScriptedModel, Townsfolk, eventually
from tests.support.rehearsal import rehearse
from townsfolk_server.core import results
from townsfolk_server.live.loop import TICK, LiveTown
from townsfolk_workers.contract.messages import Finished, Unfinished
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.load import load_world

SECONDS = 30


def gap_between_calls(folder, model):
    """Mean seconds from the end of one call to the start of the next, over Redis, with jobs waiting."""
    with contextlib.closing(Townsfolk(folder, model.env)) as townsfolk:
        town = townsfolk.serve("--start", "11:45", "--redis", "")
        eventually(lambda: (health := town.admin("health"))["costs"] and not health["queued"])
        model.reset()
        model.behave(**GPU)
        town.admin("announce", text="The mill is on fire.")
        time.sleep(SECONDS)
        assert town.admin("health")["queued"], "The town ran out of things to think."
        spans = model.seen()["spans"][1:]
    model.reset()
    return sum(later[0] - earlier[1] for earlier, later in pairwise(spans)) / (len(spans) - 1)


class Day:
    """Stands between the worker and the scheduler, and keeps the simulated time."""

    def __init__(self, run, gap):
        self.run, self.gap, self.seconds = run, gap, Counter()
        self._receive, self._ends, self._arrived = run.scheduler.receive, {}, asyncio.Event()
        run.scheduler.receive = self._hold

    def _hold(self, report):
        if isinstance(report, Finished | Unfinished) and report.ticket in self.run.scheduler.running:
            self._ends[report.ticket] = report
            self._arrived.set()
        else:
            self._receive(report)

    async def _next_job(self):
        """Its report, and the seconds of the model in it."""
        while self.run.scheduler.running and not self._ends:
            self._arrived.clear()
            await self._arrived.wait()
        if not self._ends:
            return None, 0, 0
        report = self._ends.popitem()[1]
        calls = report.result.calls if isinstance(report, Finished) else report.calls
        busy = sum(call.tokens_in / GPU["reading"] + call.tokens_out / GPU["writing"] for call in calls)
        # The gap that was measured includes the jobs between two calls that needed no model.
        return report, busy, self.gap * len(calls)

    async def live_through(self, until):
        live, owed = LiveTown(self.run), 0
        while self.run.now() < until:
            report, busy, idle = await self._next_job()
            span = busy + idle if report else TICK
            owed += span
            while owed >= TICK:
                owed -= TICK
                live.tick(TICK)
                self.seconds["all"] += TICK
                if live.pace.reason == "thinking":
                    self.seconds.update(held=TICK, busy=TICK * busy / (span or 1))
            if report:
                self._receive(report)
            await asyncio.sleep(0)


async def simulate(folder, model, gap):
    left_out, leave_out = Counter(), results.leave_out

    def counting(town, job):
        leave_out(town, job)
        left_out[job.question.t] += job.id not in town.state.jobs

    # The estimates that spare calls depend on the embeddings, so these are the real ones.
    env = model.env | {"EMBEDDING_BASE_URL": "", "EMBEDDING_MODEL": ""}
    async with rehearse(folder, load_world("the_ville"), env, start=4 * HOUR) as town:
        while not town.run.scheduler.roster.ready():
            await asyncio.sleep(0.1)
        day = Day(town.run, gap)
        with mock.patch.object(results, "leave_out", counting):
            await day.live_through(4 * HOUR + DAY)
        stepped = town.run.records.query("SELECT count(*) FROM jobs WHERE kind = 'decompose'")[0][0]
        held = day.seconds["held"] or TICK
        return [
            ("Idle gap between calls, in real time", f"{gap * 1000:.0f} ms", ""),
            ("The day's mean speed", f"{DAY / day.seconds['all']:.1f}×", "30×"),
            ("The clock is held back", f"{day.seconds['held'] / day.seconds['all']:.0%} of the time", ""),
            ("The model is busy, of that time", f"{day.seconds['busy'] / held:.1%}", "95%"),
            ("Calls and conversations", f"{town.run.ledger.calls:,} and {town.town.state.last_talk}", ""),
            ("Sets of steps left out", f"{left_out['decompose']} of {stepped + left_out['decompose']}", "0"),
            ("Greetings whose moment passed", left_out["greet"], ""),
        ]


def main():
    with tempfile.TemporaryDirectory() as folder, ScriptedModel() as model:
        gap = gap_between_calls(Path(folder), model)
        print_table(asyncio.run(simulate(Path(folder), model, gap)))
