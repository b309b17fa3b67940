"""Driving a run without a clock on the wall. Each result applies exactly at its due time."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from townsfolk_server.core import results, tick
from townsfolk_server.core.mind_jobs import TICK
from townsfolk_server.run import Run
from townsfolk_server.runs.format import RunError
from townsfolk_server.study.experiments import visitors
from townsfolk_server.study.experiments.interventions import Intervention, recorded
from townsfolk_workers.contract.jobs import Job, Result

T = TypeVar("T")
BREATH = 0.02
"""Real seconds of ticking before workers are listened to."""


class ModelDownError(Exception):
    """The run is saved. The text is a sentence for the user."""


def wake(run: Run) -> None:
    """Have a town ask its minds. One that has ticked is left to ask when it would have without the stop."""
    if run.town.state.tick == 0:
        results.set_thinking(run.town, True)
    run.town.thinking = True
    run.flush()


def intervene(run: Run, intervention: Intervention) -> None:
    """Raises `RefusedError`."""
    intervention.carry_out(run.town)
    run.recorder.order(run.now(), intervention.kind, intervention.order)
    run.flush()


def first_due(run: Run) -> Job | None:
    """The job that the clock waits for. Its result may yet withdraw others that are due."""
    now = run.now()
    due = [job for job in run.town.state.jobs.values() if job.due <= now]
    return min(due, key=lambda job: (job.due, job.resident, job.id)) if due else None


class Headless:
    """`patience` is how many real seconds the model may be down. `watch` is called a few times a second."""

    def __init__(self, run: Run, patience: float = 900, watch: Callable[[], None] = lambda: None) -> None:
        self._run, self._patience, self._watch = run, patience, watch
        self._ready: dict[int, Result] = {}
        self._arrived = asyncio.Event()
        self._fine_at = self._watched = time.monotonic()
        self.wary = False
        """Do not wait for a model that is down before it has answered a real prompt."""
        run.take_result = self._take

    def _take(self, result: Result) -> None:
        self._ready[result.job] = result
        self._arrived.set()

    async def follow(self, interventions: Sequence[Intervention], until: float) -> None:
        """Advance by way of interventions, in order of time. Those that the file has had are passed over."""
        for intervention in interventions[len(recorded(self._run.records)) :]:
            if intervention.time <= until:
                await self.advance_to(intervention.time)
                intervene(self._run, intervention)
        await self.advance_to(until)

    async def advance_to(self, until: float) -> None:
        """Raises `ModelDownError`, or `RunError` if the run cannot be saved. Cancelling is safe."""
        run, breathed = self._run, time.monotonic()
        wake(run)
        while True:
            while job := first_due(run):
                await self._wait_for(job)
                self._check_faults()
                run.apply(self._ready.pop(job.id))
            if run.save_is_due():
                self.save()
            if run.now() >= until:
                return
            # Back on the grid of due times, if an earlier stop was off it.
            step = min(TICK - run.now() % TICK, until - run.now())
            tick.advance(run.town, step, step / tick.USUAL_SPEED)
            visitors.end_silent_talks(run.town)
            run.frame(tick.USUAL_SPEED)
            if time.monotonic() - breathed > BREATH:
                await asyncio.sleep(0)
                self.tend()
                breathed = time.monotonic()

    async def result_of(self, task: asyncio.Task[T]) -> T:
        """Wait for something that needs the workers, while the clock stands still."""
        while not task.done():
            await asyncio.wait([task], timeout=0.25)
            self.tend()
        return task.result()

    async def _wait_for(self, job: Job) -> None:
        while job.id not in self._ready:
            self._arrived.clear()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(0.25):
                    await self._arrived.wait()
            self.tend()

    def _never_worked(self) -> bool:
        roster = self._run.scheduler.roster
        return self.wary and bool(roster.workers) and not roster.ready() and not self._run.ledger.has_answer

    def _check_faults(self) -> None:
        if self._run.fault:
            raise RunError(f"{self._run.fault} The run is saved; mend the code, and resume it.")

    def save(self) -> None:
        self._run.frame(tick.USUAL_SPEED, always=True)
        self._run.save()

    def tend(self) -> None:
        """Call often while waiting."""
        run, now = self._run, time.monotonic()
        if now - self._watched < 0.2:
            return
        self._watched = now
        run.scheduler.sweep()
        self._ready = {
            number: result for number, result in self._ready.items() if number in run.town.state.jobs
        }
        self._watch()
        self._check_faults()
        if run.writer.trouble:
            raise RunError(run.writer.trouble)
        status = run.scheduler.status()
        if status["state"] != "down":
            self._fine_at = now
        elif (
            now - self._fine_at >= self._patience
            or run.scheduler.spent
            or run.scheduler.roster.hopeless
            or self._never_worked()
        ):
            self.save()
            raise ModelDownError(f"{status['detail']} The run is saved, and the same command continues it.")
