"""A worker in this very process. It is the only kind that can hold a researcher's own objects."""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from threadpoolctl import threadpool_limits

from townsfolk_server.dispatch.local_workers import Receive
from townsfolk_workers.contract.jobs import Job, Result
from townsfolk_workers.contract.messages import (
    ORDERS,
    REPORTS,
    Announcement,
    Aside,
    Cancel,
    Delivery,
    Finished,
    Report,
    Unfinished,
    pack,
    unpack,
)
from townsfolk_workers.models.engine import ModelError, OnText
from townsfolk_workers.settings import ModelSettings


class LocalLink:
    """Messages are packed as for a pipe, so the town and the worker share no objects."""

    description = "this process"
    trouble = strangers = ""

    def __init__(self, settings: ModelSettings, receive: Receive, **parts: Any) -> None:
        # The model's SDK takes a second to import, which commands without a model should not pay.
        from townsfolk_workers.worker import Worker

        self._receive, self._loop, self.closed = receive, asyncio.get_running_loop(), False
        self.worker = Worker(settings, self._report, **parts)

    def send(self, worker: str, order: Delivery | Cancel) -> None:
        order = unpack(ORDERS, pack(order))
        if isinstance(order, Cancel):
            self.worker.cancel(order.ticket)
        else:
            self.worker.accept(order)

    def _report(self, report: Report) -> None:
        self._loop.call_soon(self._pass_on, unpack(REPORTS, pack(report)))

    def _pass_on(self, report: Report) -> None:
        if not self.closed:
            self._receive(report)


@contextlib.asynccontextmanager
async def local_link(settings: ModelSettings, receive: Receive, **parts: Any) -> AsyncIterator[LocalLink]:
    """`parts` go to the `Worker`."""
    link = LocalLink(settings, receive, **parts)
    # A worker holds BLAS to one thread. This gives the user's process its own number back.
    with threadpool_limits(None):
        running = asyncio.create_task(link.worker.run())
        try:
            yield link
        finally:
            link.closed = True
            running.cancel()
            await asyncio.wait([running])


@contextlib.asynccontextmanager
async def one_job_at_a_time(
    settings: ModelSettings, tell: OnText, **parts: Any
) -> AsyncIterator[Callable[[Job, Aside], Awaitable[Result]]]:
    """For a run that is only read. Gives a function that does a job; both raise `ModelError`."""
    reports: asyncio.Queue[Report] = asyncio.Queue()

    async def do(job: Job, aside: Aside) -> Result:
        link.send("", Delivery(epoch="", ticket="", job=job, log="", log_from=0, entries=(), aside=aside))
        while not isinstance(report := await reports.get(), Finished | Unfinished):
            continue
        if isinstance(report, Unfinished):
            raise ModelError(report.detail)
        return report.result

    async with local_link(settings, reports.put_nowait, **parts) as link:
        while not (isinstance(said := await reports.get(), Announcement) and said.state == "ready"):
            if isinstance(said, Announcement):
                if said.state == "down":
                    raise ModelError(said.detail)
                tell(said.detail)
        yield do
