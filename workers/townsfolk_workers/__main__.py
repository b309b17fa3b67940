"""A worker as the server's child. It ends when its standard input closes, so it cannot be left behind.

The first message on standard input is its brief. Without a Redis in that, orders follow on standard
input and reports leave on standard output, all as msgpack.
"""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any, BinaryIO

import msgpack

from townsfolk_workers.contract.messages import ORDERS, Delivery, Report, pack, unpack
from townsfolk_workers.over_redis import work_over_redis
from townsfolk_workers.settings import ModelSettings
from townsfolk_workers.worker import Worker

MAX_MESSAGE = 2**30


def read_until_closed(incoming: Iterator[Any], handle: Callable[[bytes], None]) -> None:
    loop = asyncio.get_running_loop()

    def read() -> None:
        for data in incoming:
            loop.call_soon_threadsafe(handle, data)
        # A model may be deep in a computation, and a worker holds nothing that needs saving.
        os._exit(0)

    threading.Thread(target=read, daemon=True).start()


async def work_over_pipe(
    incoming: Iterator[Any], outgoing: BinaryIO, settings: ModelSettings, epoch: str, group: str
) -> None:
    writer = ThreadPoolExecutor(1)

    def write(report: Report) -> None:
        outgoing.write(msgpack.packb(pack(report)))
        outgoing.flush()

    def report(report: Report) -> None:
        writer.submit(write, report)

    def obey(data: bytes) -> None:
        order = unpack(ORDERS, data)
        if isinstance(order, Delivery):
            worker.accept(order)
        else:
            worker.cancel(order.ticket)

    worker = Worker(settings, report, epoch, group=group)
    read_until_closed(incoming, obey)
    await worker.run()


async def main() -> None:
    # Whatever a library prints must not land among the reports.
    outgoing = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    # On Windows, loading a library can hang while another thread is reading standard input.
    incoming = msgpack.Unpacker(os.fdopen(os.dup(0), "rb", buffering=0), max_buffer_size=MAX_MESSAGE)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    brief = next(incoming)
    settings = ModelSettings.model_validate_json(brief["settings"])
    if brief["redis"]:
        read_until_closed(incoming, lambda _: None)
        await work_over_redis(brief["redis"], settings, brief["epoch"], brief["group"])
    else:
        await work_over_pipe(incoming, outgoing, settings, brief["epoch"], brief["group"])


if __name__ == "__main__":
    # Ctrl+C reaches every process of a terminal; the server saves the run and then ends this one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    logging.basicConfig(stream=sys.stderr, level=logging.WARNING, format="%(asctime)s worker %(message)s")
    asyncio.run(main())
