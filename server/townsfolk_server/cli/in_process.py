"""A worker inside a command's own process: for interviews, and for repeating a run from its answers."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable

from townsfolk_server.run import Run
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings
from townsfolk_workers.contract.jobs import Job, Result
from townsfolk_workers.contract.messages import (
    Announcement,
    Aside,
    Cancel,
    Delivery,
    Finished,
    Report,
    Unfinished,
)
from townsfolk_workers.models.asking import Model, OverBudgetError
from townsfolk_workers.models.engine import Completion, ModelError, OnText, Request
from townsfolk_workers.settings import ModelSettings
from townsfolk_workers.worker import Worker


@contextlib.asynccontextmanager
async def consultant(
    settings: ModelSettings, tell: OnText
) -> AsyncIterator[Callable[[Job, Aside], Awaitable[Result]]]:
    """Gives a function that has one job done at a time. Both raise `ModelError`."""
    reports: asyncio.Queue[Report] = asyncio.Queue()
    worker = Worker(settings, reports.put_nowait)

    async def ask(job: Job, aside: Aside) -> Result:
        worker.accept(Delivery(epoch="", ticket="", job=job, log="", log_from=0, entries=(), aside=aside))
        while not isinstance(report := await reports.get(), Finished | Unfinished):
            continue
        if isinstance(report, Unfinished):
            raise ModelError(report.detail)
        return report.result

    running = asyncio.create_task(worker.run())
    try:
        while not (isinstance(said := await reports.get(), Announcement) and said.state == "ready"):
            if isinstance(said, Announcement):
                if said.state == "down":
                    raise ModelError(said.detail)
                tell(said.detail)
        yield ask
    finally:
        running.cancel()


class UnrecordedError(OverBudgetError):
    """Like a spent budget, it ends a job with neither a fallback nor a fault."""


class Recital:
    """An engine that answers as a run's model did, and fails where that failed."""

    endpoint, slots = "recorded", 16

    def __init__(self, records: Records) -> None:
        self._records = records
        # A question that was put again after a stop counts as it was answered last.
        sql = "SELECT key, id FROM calls WHERE job > 0 AND error != 'Cancelled.' ORDER BY id"
        self._rows: dict[str, int] = dict(records.query(sql))
        self.name = "".join(
            f"{model} (recorded)" for (model,) in records.query("SELECT model FROM calls LIMIT 1")
        )

    def model(self, context: int) -> Model:
        """What the workers had found out about the model shows in how they asked it."""
        sql = "SELECT EXISTS (SELECT 1 FROM calls WHERE job > 0 AND {})"
        continues = self._records.query(sql.format("json_extract(messages, '$[#-1][0]') = 'assistant'"))[0][0]
        quotes = self._records.query(sql.format("messages LIKE '%last quotation in full.\"]]'"))[0][0]
        return Model(self, "estimate" if continues or quotes else "model", context, not quotes)

    async def load(self, progress: OnText) -> None:
        return

    async def close(self) -> None:
        return

    async def complete(self, request: Request, on_text: OnText | None = None) -> Completion:
        if request.key not in self._rows:
            raise UnrecordedError
        (call,) = self._records.calls("id = ?", [self._rows[request.key]])
        if call.error and not call.error.startswith("Unusable"):
            raise ModelError(call.error, retry_after=0.001)
        return Completion(call.answer, call.tokens_in, call.tokens_out, call.cut)


class _Loopback:
    description = "this process"

    def __init__(self, run: Run, recital: Recital, settings: ModelSettings) -> None:
        self.unanswered: set[int] = set()
        self.worker = Worker(
            settings, self._report, engine=recital, model=recital.model(settings.llm_context)
        )
        self._scheduler, self._loop = run.scheduler, asyncio.get_running_loop()

    def send(self, worker: str, order: Delivery | Cancel) -> None:
        if isinstance(order, Cancel):
            self.worker.cancel(order.ticket)
        else:
            self.worker.accept(order)

    def _report(self, report: Report) -> None:
        self._loop.call_soon(self._pass_on, report)

    def _pass_on(self, report: Report) -> None:
        scheduler = self._scheduler
        if isinstance(report, Unfinished) and report.cause == "budget":
            if attempt := scheduler.running.pop(report.ticket, None):
                self.unanswered.add(attempt.request.job.id)
            scheduler.release()
        elif scheduler.link:
            scheduler.receive(report)


@contextlib.asynccontextmanager
async def understudy(run: Run, recital: Recital, settings: Settings) -> AsyncIterator[set[int]]:
    """Staff a run with recorded answers. Gives the jobs that have asked for one that is not on record."""
    own = settings.for_workers().model_copy(
        update={"embedding_model": run.info.embedding_model, "llm_models": ""}
    )
    link = run.scheduler.link = _Loopback(run, recital, own)
    running = asyncio.create_task(link.worker.run())
    try:
        yield link.unanswered
    finally:
        running.cancel()
        run.scheduler.link = None
