"""The two ways to workers: Redis with arq, or a pipe to each child process."""

import asyncio
import contextlib
import itertools
import logging
import secrets
import shutil
import socket
import time
from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Protocol

from arq.connections import ArqRedis
from redis.exceptions import AuthenticationError, ResponseError

from townsfolk_server.dispatch.local_workers import LocalWorkers, Receive
from townsfolk_server.dispatch.processes import Child
from townsfolk_workers.contract import messages
from townsfolk_workers.contract.messages import REPORTS, Announcement, Cancel, Delivery, pack, unpack
from townsfolk_workers.contract.redis_access import (
    REDIS_TROUBLE,
    RedisUnreachableError,
    connect,
    database_of,
    shown,
    through_outages,
)
from townsfolk_workers.settings import ModelSettings

log = logging.getLogger(__name__)
KEEPER = "townsfolk_server.dispatch.private_redis"
JOBS_LAST = 60
LONG_AGO = datetime(1970, 1, 2, tzinfo=UTC)
PROBE_PATIENCE = 3.0
"""Seconds for which Redis may fail, as at a restart, before that is reported."""
STRANGERS_LINGER = 10.0


class Link(Protocol):
    description: str

    @property
    def trouble(self) -> str:
        """Why no order gets through just now, as a sentence."""

    @property
    def strangers(self) -> str:
        """A sentence on a worker that was heard lately, but cannot serve this town."""

    def send(self, worker: str, order: Delivery | Cancel) -> None:
        """Never blocks. An order may be lost; the scheduler notices."""


@dataclass(frozen=True)
class WorkerPool:
    """Which workers a town has."""

    settings: ModelSettings
    workers: int = 1
    """How many to start here. Others can join a named Redis."""
    redis: str = ""
    """A Redis address, "none" for the pipe, or empty for a private Redis if one is installed."""


class PipeLink:
    description = "a pipe"
    trouble = strangers = ""

    def __init__(self, workers: LocalWorkers) -> None:
        self.workers = workers

    def send(self, worker: str, order: Delivery | Cancel) -> None:
        self.workers.send(worker, order)


class RedisLink:
    def __init__(
        self, redis: ArqRedis, description: str, epoch: str, receive: Receive, workers: LocalWorkers
    ) -> None:
        self.description, self.workers = description, workers
        self._redis, self._epoch, self._receive = redis, epoch, receive
        self.trouble = ""
        self._stranger, self._stranger_heard = "", 0.0
        self._places = itertools.count()
        self._outbox: asyncio.Queue[tuple[str, Delivery | Cancel]] = asyncio.Queue()

    def send(self, worker: str, order: Delivery | Cancel) -> None:
        self._outbox.put_nowait((worker, order))

    async def run(self) -> None:
        duties = map(through_outages, (self._send, self._hear_workers, self._hear_reports))
        await asyncio.gather(self._watch(), *duties)

    @property
    def strangers(self) -> str:
        return self._stranger if time.monotonic() - self._stranger_heard < STRANGERS_LINGER else ""

    async def finish(self) -> None:
        """Give the last orders, which call off the town's jobs, a moment to leave."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._outbox.join(), 1)

    async def _send(self) -> None:
        while True:
            worker, order = await self._outbox.get()
            try:
                if isinstance(order, Cancel):
                    await self._redis.publish(messages.cancellations_of(worker), order.ticket)
                else:
                    await self._enqueue(messages.queue_of(worker), order)
            finally:
                self._outbox.task_done()

    async def _enqueue(self, queue: str, order: Delivery) -> None:
        # arq starts a job once the worker's own clock has passed its date. These dates only keep the order.
        date = LONG_AGO + timedelta(milliseconds=2 * next(self._places))
        await self._redis.enqueue_job(
            "think",
            pack(order),
            _job_id=order.ticket,
            _queue_name=queue,
            _defer_until=date,
            _expires=JOBS_LAST,
        )
        # Or the queue of a worker that has died would stay for ever.
        await self._redis.expire(queue, JOBS_LAST)

    async def _watch(self) -> None:
        """A Redis that is full or read-only still carries announcements, so only writing shows it."""
        failures = 0
        while True:
            try:
                async with asyncio.timeout(PROBE_PATIENCE):
                    await self._redis.set(messages.probe_of(self._epoch), 1, ex=JOBS_LAST)
                failures, self.trouble = 0, ""
            except REDIS_TROUBLE as error:
                # In tries rather than seconds, so that a machine that has slept finds no fault.
                if (failures := failures + 1 + isinstance(error, TimeoutError)) > PROBE_PATIENCE:
                    self.trouble = _trouble_with_redis(error)
            await asyncio.sleep(1)

    async def _hear_workers(self) -> None:
        async with self._redis.pubsub(ignore_subscribe_messages=True) as channel:
            await channel.subscribe(messages.ANNOUNCEMENTS)
            async for message in channel.listen():
                self._hear(message["data"])

    def _hear(self, data: bytes) -> None:
        try:
            report = unpack(REPORTS, data)
        except ValueError:
            self._note_stranger("A worker on this Redis cannot be understood; is it of another version?")
            return
        if not isinstance(report, Announcement) or self._serves_here(report):
            # Apart from this task, so that a fault in one result does not end all listening.
            asyncio.get_running_loop().call_soon(self._receive, report)

    def _serves_here(self, said: Announcement) -> bool:
        ours = database_of(self._redis)
        if said.database not in (None, ours) and not said.epoch:
            self._note_stranger(
                f"A worker uses database {said.database} of this Redis, and the town database {ours}; "
                "end both addresses in the same number."
            )
        return said.database in (None, ours) and said.epoch in ("", self._epoch)

    def _note_stranger(self, text: str) -> None:
        if text != self.strangers and self.strangers:
            return
        if text != self._stranger:
            log.info("%s", text)
        self._stranger, self._stranger_heard = text, time.monotonic()

    async def _hear_reports(self) -> None:
        stream = messages.reports_of(self._epoch)
        while True:
            for _, items in await self._redis.xread({stream: "0"}, block=1000):
                for _, fields in items:
                    self._hear(fields.get(b"report", b""))
                await self._redis.xdel(stream, *(number for number, _ in items))


def _trouble_with_redis(error: Exception) -> str:
    """It names no host, since the page shows it."""
    if isinstance(error, AuthenticationError):
        return "Redis no longer takes the town's password; start the town again with the new one."
    if isinstance(error, ResponseError):
        return f"Redis refuses to store jobs ({str(error).rstrip('.')}); check its memory, disk and settings."
    return "Redis does not answer; start it, or check the network. The town reconnects by itself."


PoolLink = PipeLink | RedisLink


def installed_redis() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


async def _start_redis(program: str, errors: Path, stack: contextlib.AsyncExitStack) -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port, password = probe.getsockname()[1], secrets.token_hex(16)
    settings = (
        f"bind 127.0.0.1\nport {port}\nrequirepass {password}\nloglevel warning\n"
        f'save ""\ndbfilename {password[:8]}.rdb\n'
    )
    keeper = Child(KEEPER, {"program": program, "settings": settings}, errors, lambda _: None)
    stack.push_async_callback(asyncio.to_thread, keeper.close)
    url = f"redis://:{password}@127.0.0.1:{port}"
    for _ in range(400):
        with contextlib.suppress(RedisUnreachableError):
            await (await connect(url)).aclose(close_connection_pool=True)
            return url
        await asyncio.sleep(0.05)
    raise RedisUnreachableError(f"{program} did not start (see {errors}); use --redis none to do without it.")


@contextlib.asynccontextmanager
async def open_link(pool: WorkerPool, epoch: str, errors: Path, receive: Receive) -> AsyncIterator[PoolLink]:
    """Start the queue and the workers, whose output goes to `errors`. Raises `RedisUnreachableError`."""
    async with contextlib.AsyncExitStack() as stack:
        url = "" if pool.redis == "none" else pool.redis
        description = f"Redis at {shown(url)}"
        if not pool.redis and (program := installed_redis()):
            url, description = await _start_redis(program, errors, stack), f"a private {Path(program).stem}"
        workers = LocalWorkers(pool.workers, url, epoch, errors, receive)
        link: PoolLink = PipeLink(workers)
        if url:
            redis = await connect(url)
            stack.push_async_callback(redis.aclose, close_connection_pool=True)
            link = over_redis = RedisLink(redis, description, epoch, receive, workers)
            stack.callback(asyncio.create_task(over_redis.run()).cancel)
            stack.push_async_callback(over_redis.finish)
        stack.push_async_callback(lambda: workers.stop(*workers.groups))
        workers.start(pool.settings)
        yield link
