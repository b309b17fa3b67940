"""Going through run files without delaying the town, or anyone but the one who asks.

Each asker has one piece of work at a time, so a hundred requests of theirs take one place in the line.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextvars import ContextVar
from functools import lru_cache
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakValueDictionary

from townsfolk_server.core.town import RefusedError
from townsfolk_server.runs.records import Records

P = ParamSpec("P")
T = TypeVar("T")
ASKER: ContextVar[str] = ContextVar("asker", default="")
THREADS = 2
"""More would only take the interpreter from the tick loop."""


class Readers:
    def __init__(self) -> None:
        self._threads, self._process_free = asyncio.Semaphore(THREADS), asyncio.Lock()
        self._turns: WeakValueDictionary[tuple[str, str], asyncio.Lock] = WeakValueDictionary()
        self._process: ProcessPoolExecutor | None = None

    def _turn(self, lane: str) -> asyncio.Lock:
        return self._turns.setdefault((lane, ASKER.get()), asyncio.Lock())

    async def read(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """On a thread, for work of up to some tens of milliseconds."""
        async with self._turn("thread"), self._threads:
            return await asyncio.to_thread(work, *args, **kwargs)

    async def study(
        self, work: Callable[Concatenate[Records, P], T], records: Records, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """In another process, for work that goes through a whole run. It is always the same process."""
        async with self._turn("process"), self._process_free:
            if self._process is None:
                self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
            version = records.path.stat().st_ino, len(records.world.residents)
            try:
                return await asyncio.wrap_future(
                    self._process.submit(_study, records.path, version, work, args, kwargs)
                )
            except BrokenProcessPool as error:
                self._process = None
                raise RefusedError("run", "Reading that run was cut short; try again.") from error

    def forget(self) -> None:
        """Let go of all that the other process has read."""
        if self._process:
            self._process.shutdown(wait=False)
        self._process = None


def _settle_in() -> None:
    def end_with(parent: Any) -> None:
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # Behind the town, but not so far that a model on the same cores would starve it.
        os.nice(3)
    threading.Thread(target=end_with, args=[multiprocessing.parent_process()], daemon=True).start()


@lru_cache(maxsize=2)
def _opened(path: Path, _version: object) -> Records:
    return Records(path)


def _study(path: Path, version: object, work: Callable[..., T], args: Any, kwargs: Any) -> T:
    return work(_opened(path, version), *args, **kwargs)
