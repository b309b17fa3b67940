"""An open run with its workers, and all that can be done to it between two ticks."""

import asyncio
import contextlib
import logging
import math
from collections.abc import AsyncIterator, Callable, Mapping, Sequence

from townsfolk_server.core.mind_jobs import TICK
from townsfolk_server.core.orders import resident_named
from townsfolk_server.dispatch.links import Link, WorkerPool
from townsfolk_server.headless import Headless, ModelDownError, intervene
from townsfolk_server.protocol import Event
from townsfolk_server.run import Run
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.shapes import Order
from townsfolk_server.simulation.design import own_code
from townsfolk_server.simulation.local_worker import local_link
from townsfolk_server.study.experiments import interviews, visitors
from townsfolk_server.study.experiments.interventions import Intervention
from townsfolk_server.study.reading.past import town_at
from townsfolk_server.study_shapes import InterviewAnswer
from townsfolk_workers.contract.jobs import Job, Percept, Result
from townsfolk_workers.contract.messages import Aside
from townsfolk_workers.memory.mind import Mind, read_entry
from townsfolk_workers.models.engine import ModelError
from townsfolk_worlds.calendar import MINUTE, clock_time, day_of

log = logging.getLogger(__name__)
PATIENCE = 15 * MINUTE
"""Real seconds that the model may be down."""


class Driver:
    """Any method can be cancelled, and one that waits raises `ModelDownError` or `RunError`."""

    def __init__(self, run: Run, patience: float = PATIENCE) -> None:
        self.run, self.town = run, run.town
        self.watchers: list[Callable[[], None]] = []
        """Each is called a few times a second while a method waits."""
        self._headless = Headless(run, patience, self._watch)

    def expect_an_answer(self) -> None:
        """Have patience only with a model that has answered a real prompt."""
        self._headless.wary = True

    def _watch(self) -> None:
        for watch in self.watchers:
            watch()

    @property
    def progress(self) -> str:
        return f"Day {day_of(self.run.now()) + 1} {clock_time(self.run.now())}, {self.run.ledger}"

    async def wait_for_model(self, *, patient: bool = False) -> None:
        """Until it has loaded. Unless `patient`, one that is down raises `ModelError` at once."""
        while (status := self.run.scheduler.status())["state"] != "ready":
            if status["state"] == "down" and not patient:
                raise ModelError(status["detail"])
            await asyncio.sleep(0.02)
            self._headless.tend()

    async def until(self, moment: float) -> None:
        await self._headless.advance_to(moment)

    async def follow(self, interventions: Sequence[Intervention], until: float) -> None:
        """Advance by way of interventions, passing over those that the run has had."""
        iso = self.town.world.calendar.iso
        log.info("Running from %s to %s.", iso(self.run.now()), iso(until))
        try:
            await self._headless.follow(interventions, until)
        except ModelDownError as error:
            log.error("%s", error)
            raise
        finally:
            log.info("Stopped at %s, after %s.", iso(self.run.now()), self.run.ledger)

    async def records(self) -> Records:
        """The run file, brought up to now."""
        self._headless.save()
        while self.run.writer.backlog:
            if self.run.writer.trouble:
                raise RunError(self.run.writer.trouble)
            await asyncio.sleep(0.002)
        return self.run.records

    def mind(self, name: str) -> Mind:
        resident = resident_named(self.town, name)
        self.run.flush()
        return Mind(map(read_entry, self.run.log(resident.name, 0, resident.log_length)))

    async def intervene(self, kind: str, order: Order) -> None:
        """Raises `RefusedError`."""
        # As in a repeat, whatever is due comes first.
        await self.until(self.run.now())
        intervene(self.run, Intervention(self.run.now(), kind, order))

    async def say(self, line: visitors.VisitorLine) -> Event | None:
        """Let time pass until the resident answers. None if they do not. Raises `RefusedError`."""
        name = resident_named(self.town, line.resident).name
        await self.intervene("say", line.model_copy(update={"resident": name}))
        talk = self.town.state.talks[self.town.state.players[line.visitor].talk]
        heard = len(talk.lines)
        while all(said.speaker != name for said in talk.lines[heard:]):
            if talk.id not in self.town.state.talks or not visitors.is_awaited(talk):
                return None
            await self.until(on_tick(self.run.now() + 1))
        sql = "kind = 'line' AND talk = ? AND json_extract(who, '$[0]') = ? ORDER BY id DESC LIMIT 1"
        return (await self.records()).events(sql, [talk.id, name])[0]

    async def attempt(self, order: visitors.VisitorAttempt) -> Event:
        """Let time pass until the referee has ruled. Raises `RefusedError`."""
        await self.intervene("attempt", order)
        number = self.town.state.last_job
        await self.until(self.town.state.jobs[number].due)
        return (await self.records()).events("kind = 'attempt' AND why = ?", [number])[0]

    async def interview(
        self, questions: Sequence[interviews.Question], at: float | None = None
    ) -> list[InterviewAnswer]:
        """Ask minds as they are, or as they were, and keep the answers. Raises `RefusedError`."""
        records = await self.records()
        town = self.town if at is None else town_at(records, at)[0]
        jobs = [interviews.job_for(town, *question) for question in questions]

        async def do(job: Job, aside: Aside) -> Result:
            return await self.run.ask_job(job, aside)

        async def ask(job: Job) -> InterviewAnswer:
            async with turns:
                return await interviews.ask(do, records, job, self._unread(job) if at is None else ())

        # Each job in waiting holds a whole mind log.
        turns = asyncio.Semaphore(32)
        tasks = [asyncio.create_task(ask(job)) for job in jobs]
        try:
            return [await self._headless.result_of(task) for task in tasks]
        finally:
            for task in tasks:
                task.cancel()

    def _unread(self, job: Job) -> tuple[Percept, ...]:
        """Whispers and announcements that the resident has been given, and has yet to store."""
        resident = self.town.state.residents[job.resident]
        carried = [p for j in self.town.state.jobs.values() if j.resident == job.resident for p in j.percepts]
        return tuple(p for p in (*carried, *resident.percepts) if p.kind in ("whisper", "announcement"))


def on_tick(moment: float) -> float:
    """The first tick from a moment on. A run that stops only at ticks is the same as one that never stops."""
    return math.ceil(round(moment, 3) / TICK) * TICK


@contextlib.asynccontextmanager
async def drive(
    run: Run, pool: WorkerPool, patience: float = PATIENCE, code: Mapping[str, object] | None = None
) -> AsyncIterator[Driver]:
    """Give a run its workers. With `code`, even if that is empty, the one worker is in this process."""
    linked: contextlib.AbstractAsyncContextManager[Link]
    if code is None:
        linked = run.with_workers(pool)
    else:
        linked = run.linked(local_link(run.worker_settings(pool.settings), run.scheduler.receive, code=code))
    run.code, run.strict = own_code.digests(code or {}), bool(code)
    async with linked:
        yield Driver(run, patience)
