"""Using an asynchronous resource from plain code, whether or not the caller's thread has a loop running."""

import asyncio
import atexit
import concurrent.futures.thread  # noqa: F401 (its hook must be registered before ours)
import contextlib
import threading
import weakref
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, wait
from typing import Any, Generic, TypeVar

from townsfolk_server.runs.format import RunError

Held = TypeVar("Held")
T = TypeVar("T")
GLANCE = 0.2
"""Seconds between two calls of `waiting`."""
_OPEN: "weakref.WeakSet[Background[Any]]" = weakref.WeakSet()


def _close_all() -> None:
    for background in list(_OPEN):
        background.close()


# Closing needs thread pools, and Python stops those before it runs `atexit`. This hook is the one they use.
getattr(threading, "_register_atexit", atexit.register)(_close_all)


class Background(Generic[Held]):
    """Holds a context open on a thread with its own loop, until `close`.

    `waiting` is called on the caller's thread while that waits. Ctrl+C cancels what it waits for.
    """

    def __init__(
        self, context: contextlib.AbstractAsyncContextManager[Held], waiting: Callable[[], None]
    ) -> None:
        self._loop, self._turn = asyncio.new_event_loop(), asyncio.Lock()
        self._opened: Future[Held] = Future()
        self._ended: Future[None] = Future()
        self._closing = False
        self._holding = self._loop.create_task(self._hold(context))
        self._thread = threading.Thread(target=self._serve, name="townsfolk", daemon=True)
        self._thread.start()
        _OPEN.add(self)
        try:
            self._wait(self._opened, waiting)
        except BaseException:
            self.close()
            raise

    async def _hold(self, context: contextlib.AbstractAsyncContextManager[Held]) -> None:
        async with context as held:
            self._opened.set_result(held)
            try:
                await asyncio.Future()
            finally:
                # A call that was cancelled may still be unwinding.
                await self._turn.acquire()

    def _serve(self) -> None:
        failure = None
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.get_loop().run_until_complete(self._holding)
        except asyncio.CancelledError:
            pass
        except BaseException as error:
            failure = error
        if failure and not self._opened.done():
            self._opened.set_exception(failure)
        elif failure:
            self._ended.set_exception(failure)
            return
        self._ended.set_result(None)

    def call(self, work: Callable[[Held], Awaitable[T]], waiting: Callable[[], None] = lambda: None) -> T:
        """Calls run one at a time."""

        async def in_turn() -> T:
            async with self._turn:
                return await work(self._opened.result())

        if self._closing:
            raise RunError("This simulation is closed; open its run again, or read it as a Recording.")
        if threading.current_thread() is self._thread:
            raise RunError("A retriever, policy or faculty cannot call the simulation that it is part of.")
        future = asyncio.run_coroutine_threadsafe(in_turn(), self._loop)
        try:
            return self._wait(future, waiting)
        finally:
            future.cancel()

    @staticmethod
    def _wait(future: Future[T], waiting: Callable[[], None]) -> T:
        while not wait([future], GLANCE).done:
            waiting()
        return future.result()

    def close(self) -> None:
        """Leave the context, and raise whatever that raises. A second call does nothing."""
        if self._closing:
            return
        self._closing = True
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._holding.cancel)
        if threading.current_thread() is not self._thread:
            self._thread.join()
            self._ended.result()
