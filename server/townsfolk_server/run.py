"""An open run: a town, the file that it is written to, and the workers that think for it.

The live server and the headless loop both drive one of these.
"""

import asyncio
import contextlib
import itertools
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from pathlib import Path
from typing import Literal, Self, TypeVar

from townsfolk_server.core import mind_jobs, results, tick
from townsfolk_server.core.frames import Framer, Region, clock_of
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_server.dispatch.budget import Budget
from townsfolk_server.dispatch.ledger import Ledger
from townsfolk_server.dispatch.links import Link, PoolLink, WorkerPool, open_link
from townsfolk_server.dispatch.queue import Rank
from townsfolk_server.dispatch.scheduler import Scheduler
from townsfolk_server.protocol import Frame, Part
from townsfolk_server.runs import manifest, upgrade, writer
from townsfolk_server.runs.format import SNAPSHOT_EVERY, VERSION, RunInfo, setup_of, store_world
from townsfolk_server.runs.log_files import log_of
from townsfolk_server.runs.recorder import Recorder
from townsfolk_server.runs.storage.abridged import MARGIN
from townsfolk_workers.contract.jobs import (
    Awaken,
    Call,
    Decision,
    Greet,
    Job,
    Question,
    Referee,
    Result,
    Speak,
)
from townsfolk_workers.contract.messages import Announcement, Aside
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.world import World

SAVE_EVERY = 0.8
"""Real seconds."""
KEY_EVERY = 500
"""The most frames that a seek has to go through."""
COST_BUDGET = "cost_budget"
"""Where a cap that the admin has set is kept."""
CHECKED_AT_ONCE = 16 << 20
"""Bytes. A larger file is searched for damage while the town starts, and before anything is written to it."""
L = TypeVar("L", bound=Link)


def server_error_in(result: Result, purpose: str) -> str:
    """What went wrong, if the last call for this purpose got no answer at all."""
    calls = [call for call in result.calls if call.purpose == purpose]
    return calls[-1].error if calls and upgrade.outcome_of(calls[-1]) == "failed" else ""


def found_run(path: Path, world: World, info: RunInfo) -> None:
    """Write the file of a new run."""
    with writer.claim(path):
        town = tick.found(world, info.seed, info.began, info.faculties)
        recorder = Recorder()
        recorder.meta("info", info.model_dump_json().encode())
        recorder.meta("world", store_world(world))
        recorder.meta(manifest.META, b"[]")
        recorder.outputs(info.began, town.take_outputs())
        recorder.frame(Frame(t="key", clock=clock_of(town, 0), parts=list(Framer(town).key().values())))
        writer.create(path, recorder.seal(town.state, snapshot=True))


class Run:
    """Opening one raises `RunError`. Whoever changes `town` calls `flush` afterwards."""

    def __init__(
        self,
        path: Path,
        token_budget: int | None = None,
        cost_budget: float | None = None,
        keep_days: float | None = None,
    ) -> None:
        with contextlib.ExitStack() as undo:
            self.records, self._lock = writer.open_to_write(path, undo)
            at_once = self.records.version < VERSION or path.stat().st_size <= CHECKED_AT_ONCE
            if at_once:
                self.records.look_for_damage()
            self.name, self.path, self.info = path.stem, path, self.records.info
            self.town = Town(self.records.world, self.records.state(), self.info.faculties)
            with self.records.suspecting_damage():
                self.ledger = Ledger(self.records)
                self.stretches = manifest.stretches_of(self.records)
                if cost_budget is None:
                    cost_budget = json.loads(self.records.meta(COST_BUDGET) or "null")
            self.records.upgrade()
            check = (lambda: None) if at_once else self.records.look_for_damage
            self.writer = writer.Writer(path, keep_days, check)
            undo.pop_all()
        self.recorder, self.framer = Recorder(), Framer(self.town)
        self.setup = setup_of(self.info, self.town.world)
        self.scheduler = Scheduler(self, self._note_worker)
        self.code: dict[str, str] = {}
        """For the manifest: digests of the researcher's own parts."""
        self.strict, self.fault = False, ""
        """If strict, a job that keeps failing is a `fault` that stops the run, and gets no fallback."""
        self.take_result: Callable[[Result], None] = self.apply
        self.take_words: Callable[[Job, str], None] = lambda *_: None
        self.budget = Budget(self.ledger, token_budget, cost_budget)
        self._asked: dict[int, asyncio.Future[Result]] = {}
        self._outside_numbers = itertools.count(self.ledger.lowest_job - 1, -1)
        self._saved, self._since_key = time.monotonic(), KEY_EVERY
        self._snapshot_at = self._next_snapshot()
        for job in self.town.state.jobs.values():
            self.scheduler.add(job, self._rank(job))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        try:
            # After a fault in mid-tick, the last save is sound and the present may not be.
            if kind is None or not issubclass(kind, Exception):
                self.frame(0, always=True)
                self.save()
        finally:
            self.records.close()
            try:
                self.writer.close()
            finally:
                self._lock.release()

    def worker_settings(self, settings: ModelSettings) -> ModelSettings:
        return settings.model_copy(update={"embedding_model": self.info.embedding_model})

    def with_workers(self, pool: WorkerPool) -> AbstractAsyncContextManager[PoolLink]:
        """Start the workers. Entering raises `RedisUnreachableError`."""
        pool, scheduler = replace(pool, settings=self.worker_settings(pool.settings)), self.scheduler
        return self.linked(open_link(pool, scheduler.epoch, log_of(self.path), scheduler.receive))

    @contextlib.asynccontextmanager
    async def linked(self, opening: AbstractAsyncContextManager[L]) -> AsyncIterator[L]:
        scheduler = self.scheduler
        async with opening as link:
            scheduler.link = link
            try:
                yield link
            finally:
                # Workers of a shared Redis outlive the town, and should not go on thinking for it.
                for attempt in list(scheduler.running.values()):
                    scheduler.drop(attempt.request.job.id)
                scheduler.link = None

    def stretch_for(self, worker: Announcement) -> manifest.Stretch:
        return manifest.Stretch(since=self.now(), models=worker.models, code=self.code)

    def _note_worker(self, worker: Announcement) -> None:
        stretch = self.stretch_for(worker)
        if not any(map(stretch.is_like, self.stretches)):
            self.stretches.append(stretch)
            self.recorder.meta(manifest.META, manifest.STRETCHES.dump_json(self.stretches))

    def cap_cost(self, dollars: float | None) -> None:
        self.budget.dollars = dollars
        self.recorder.meta(COST_BUDGET, json.dumps(dollars).encode())
        self.scheduler.renew()

    def recast(self) -> None:
        """Call when the town has a new resident."""
        self.recorder.meta("world", store_world(self.town.world))
        self.records.world, self.setup = self.town.world, setup_of(self.info, self.town.world)
        for worker in self.scheduler.roster.workers.values():
            worker.has_setup = False

    # The town's outputs

    def flush(self) -> None:
        if not self.town.out:
            return
        out = self.town.take_outputs()
        self.recorder.outputs(self.now(), out)
        self.framer.collect(out)
        for job in out.issued:
            self.scheduler.add(job, self._rank(job))
        for number in out.withdrawn:
            self.scheduler.drop(number)
        if out.issued or out.withdrawn:
            self.scheduler.release()

    def _rank(self, job: Job) -> Rank:
        question = job.question
        if isinstance(question, Speak) and any(name in self.town.state.players for name in question.others):
            return Rank.PLAYER
        if isinstance(question, Referee) and question.actor in self.town.state.players:
            return Rank.PLAYER
        if isinstance(question, Greet) and question.player and question.has_purpose:
            return Rank.PLAYER
        if isinstance(question, Awaken) and (sleeper := self.town.named(job.resident)) and sleeper.talk:
            return Rank.PLAYER
        return Rank.TALK if isinstance(question, Speak | Greet | Awaken) else Rank.BACKGROUND

    def apply(self, result: Result) -> None:
        job = self.town.state.jobs.get(result.job)
        if job and (shift := results.apply(self.town, result)) is not None:
            self.recorder.job(self.now(), job, result, shift)
            for decision in result.decisions:
                self.ledger.decided(decision)
        self.flush()

    def frame(self, speed: float, *, always: bool = False) -> dict[Region, Part]:
        """Record and return what has changed since the last frame."""
        self.flush()
        parts = self.framer.delta()
        if parts or always:
            self._record("delta", parts, speed)
            self._since_key += 1
        if self._since_key >= KEY_EVERY:
            self._record("key", self.framer.key(), speed)
            self._since_key = 0
        return parts

    def _record(self, kind: Literal["key", "delta"], parts: dict[Region, Part], speed: float) -> None:
        self.recorder.frame(Frame(t=kind, clock=clock_of(self.town, speed), parts=list(parts.values())))

    def _next_snapshot(self) -> float:
        return (self.now() // SNAPSHOT_EVERY + 1) * SNAPSHOT_EVERY

    def save_is_due(self, within: float = 0) -> bool:
        """`within` so many real seconds."""
        overdue = time.monotonic() + within - self._saved >= SAVE_EVERY and not self.writer.backlog
        return overdue or self.now() >= self._snapshot_at

    def save(self) -> None:
        """Hand the writer all that has happened. Call it just after `frame`."""
        snapshot = self.now() >= self._snapshot_at
        self.writer.submit(self.recorder.seal(self.town.state, snapshot=snapshot))
        self._saved, self._snapshot_at = time.monotonic(), self._next_snapshot()

    # Having the file rewritten

    def suspend(self) -> None:
        """Take back every job, so that nothing changes until `resume`. Questions from outside are refused."""
        self.scheduler.held = True
        self.flush()
        self.scheduler.forget_minds()
        for answer in self._asked.values():
            if not answer.done():
                answer.set_exception(RefusedError("erasing", "Something is being erased; ask again."))

    def reload(self) -> None:
        """Go on from the state in the file, which has all that has happened."""
        self.records.forget_minds()
        self.town.restore(self.records.state())
        self.framer, self._since_key = Framer(self.town), KEY_EVERY
        self.frame(0)
        self.save()

    def resume(self) -> None:
        self.flush()
        for job in self.town.state.jobs.values():
            self.scheduler.add(job, self._rank(job))
        self.scheduler.held = False
        self.scheduler.release()

    # Questions from outside

    async def ask(self, resident: str, question: Question, **as_of: object) -> Result:
        """Put a question that leaves the town as it is. `as_of` overrides fields of the job."""
        self.flush()
        job = mind_jobs.snapshot_for(self.town, self.town.state.residents[resident], question, 0)
        return await self.ask_job(job.model_copy(update=as_of))

    async def ask_job(self, job: Job, aside: Aside | None = None, rank: Rank = Rank.PLAYER) -> Result:
        """It gets a number below zero. Without a worker this waits until it is cancelled."""
        job = job.model_copy(update={"id": next(self._outside_numbers)})
        answer: asyncio.Future[Result] = asyncio.Future()
        self._asked[job.id] = answer
        self.scheduler.add(job, rank, aside)
        self.scheduler.release()
        try:
            return await answer
        finally:
            del self._asked[job.id]
            self.scheduler.drop(job.id)

    # What the scheduler needs

    def now(self) -> float:
        return self.town.state.time

    def log(self, resident: str, start: int, end: int, *, abridged: bool = False) -> list[bytes]:
        recent = self.recorder.recent_entries(resident) if start < end else {}
        written, older = min(min(recent, default=end), end), []
        if start < written:
            records = self.records
            older = (
                records.abridged_log(resident, written) if abridged else records.log(resident, start, written)
            )
        return older + [recent[number] for number in range(max(start, written), end)]

    def log_for_worker(self, resident: str, known: int, end: int) -> tuple[int, list[bytes]]:
        """Where to send from, to a worker that has `known` entries, and what. One far behind starts anew."""
        near = end - known <= MARGIN or known >= self.records.abridged_length(resident)
        # What has been pruned since may be just what would have followed on from the worker's part.
        if known and near and all(entries := self.log(resident, known, end)):
            return known, entries
        return 0, self.log(resident, 0, end, abridged=True)

    def tokens_left(self) -> int | None:
        return self.budget.left([worker.said for worker in self.scheduler.roster.ready()])[0]

    def why_spent(self) -> str:
        return self.budget.left([worker.said for worker in self.scheduler.roster.ready()])[1]

    def on_calls(self, job: int, calls: tuple[Call, ...]) -> None:
        for call in calls:
            self.recorder.call(self.now(), job, call)
            self.ledger.called(call)

    def on_words(self, job: Job, text: str) -> None:
        self.take_words(job, text)

    def on_result(self, job: Job, result: Result) -> None:
        for decision in result.decisions:
            if decision.fallback:
                text = f"The model gave {job.resident} nothing usable for '{decision.purpose}'."
                self.on_trouble(f"{text} {server_error_in(result, decision.purpose)}".strip())
        if job.id > 0:
            self.take_result(result)
        elif (answer := self._asked.get(job.id)) and not answer.done():
            answer.set_result(result)

    def on_failure(self, job: Job, text: str) -> None:
        if self.strict:
            self.fault = f"{text} (The traceback is in {log_of(self.path)}.)"
        else:
            fallback = Decision(purpose=job.question.t, source="routine", fallback=True)
            self.on_result(job, Result(job=job.id, decisions=(fallback,)))

    def on_trouble(self, text: str) -> None:
        self.ledger.trouble(self.now(), text)
