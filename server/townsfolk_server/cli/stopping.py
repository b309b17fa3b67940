"""Running a command's coroutine until it ends or the user stops it."""

import asyncio
import contextlib
import signal
import sys
from collections.abc import Coroutine
from typing import Any


def run_until_stopped(work: Coroutine[Any, Any, None]) -> bool:
    """Ctrl+C or SIGTERM cancels it once, between two of its steps. False if it was stopped."""

    async def main() -> None:
        task, loop = asyncio.create_task(work), asyncio.get_running_loop()

        def stop(*_: object) -> None:
            loop.call_soon_threadsafe(lambda: task.cancelling() or task.cancel())

        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, stop)
        await task

    loop_factory = None
    if sys.platform != "win32":
        import uvloop

        loop_factory = uvloop.new_event_loop
    with contextlib.suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=loop_factory) as runner:
        runner.run(main())
        return True
    return False
