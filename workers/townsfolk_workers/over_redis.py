"""A worker on Redis: arq brings it jobs, a stream takes its reports, and pub/sub carries the rest."""

import asyncio
from typing import Any

import arq
import msgpack

from townsfolk_workers.contract import messages
from townsfolk_workers.contract.messages import ORDERS, Announcement, Delivery, Report, pack, unpack
from townsfolk_workers.contract.redis_access import connect, database_of, through_outages
from townsfolk_workers.settings import ModelSettings
from townsfolk_workers.worker import Worker

POLL = 0.02
"""Seconds between arq's looks at the queue. Its default of 0.5 would be felt in every reply."""
REPORTS_KEPT = 2000
REPORTS_LAST = 600


async def work_over_redis(url: str, settings: ModelSettings, epoch: str = "", group: str = "") -> None:
    """Serve towns on that Redis until cancelled. Raises `RedisUnreachableError` only at the start."""
    redis = await connect(url)
    outbox: asyncio.Queue[Report] = asyncio.Queue()
    worker = Worker(settings, outbox.put_nowait, epoch, group=group)

    async def think(ctx: dict[Any, Any], *args: Any, **_: Any) -> None:
        # Returns at once: the server, not arq, notices a lost job and issues it again.
        if isinstance(delivery := unpack(ORDERS, args[0]), Delivery):
            worker.accept(delivery)

    async def take_jobs() -> None:
        # Never closed: `Worker.close` needs a signal that Windows lacks, and the pool is ours.
        await arq.Worker(
            [arq.func(think, name="think")],
            queue_name=messages.queue_of(worker.id),
            redis_pool=redis,
            handle_signals=False,
            poll_delay=POLL,
            max_jobs=64,
            max_tries=1,
            keep_result=0,
            job_timeout=30,
            health_check_interval=60,
            job_serializer=msgpack.packb,
            job_deserializer=msgpack.unpackb,
        ).main()

    async def take_cancellations() -> None:
        async with redis.pubsub(ignore_subscribe_messages=True) as channel:
            await channel.subscribe(messages.cancellations_of(worker.id))
            async for message in channel.listen():
                worker.cancel(message["data"].decode())

    async def send_reports() -> None:
        while True:
            report = await outbox.get()
            if isinstance(report, Announcement):
                report = report.model_copy(update={"database": database_of(redis)})
                await redis.publish(messages.ANNOUNCEMENTS, pack(report))
                continue
            stream = messages.reports_of(report.ticket.partition("/")[0])
            async with redis.pipeline(transaction=False) as pipe:
                pipe.xadd(stream, {"report": pack(report)}, maxlen=REPORTS_KEPT)
                pipe.expire(stream, REPORTS_LAST)
                await pipe.execute()

    try:
        async with asyncio.TaskGroup() as duties:
            duties.create_task(worker.run())
            for duty in (take_jobs, take_cancellations, send_reports):
                duties.create_task(through_outages(duty))
    finally:
        await redis.aclose(close_connection_pool=True)
