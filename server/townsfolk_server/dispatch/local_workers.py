"""The workers that a server starts itself. Those started together, on one choice of model, are a group."""

import asyncio
import contextlib
from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

from townsfolk_server.dispatch.processes import Child
from townsfolk_workers.contract.messages import REPORTS, Announcement, Cancel, Delivery, Report, pack, unpack
from townsfolk_workers.settings import ModelSettings

Receive = Callable[[Report], None]


class LocalWorkers:
    """Without `redis`, their orders and reports go by pipe."""

    def __init__(self, count: int, redis: str, epoch: str, errors: Path, receive: Receive) -> None:
        self.count, self.errors = count, errors
        self.groups: dict[str, list[Child]] = {}
        self._brief = {"redis": redis, "epoch": epoch}
        self._receive, self._loop = receive, asyncio.get_running_loop()
        self._places: dict[str, tuple[str, int]] = {}

    def start(self, settings: ModelSettings) -> str:
        """Returns the new group's name."""
        group = uuid4().hex[:8]
        brief = self._brief | {"settings": settings.model_dump_json(), "group": group}
        children = self.groups[group] = []
        for number in range(self.count):
            children.append(Child("townsfolk_workers", brief, self.errors, self._listener(group, number)))
        return group

    async def stop(self, *groups: str) -> None:
        children = [child for group in groups for child in self.groups.pop(group, ())]
        await asyncio.gather(*(asyncio.to_thread(child.close) for child in children))

    def send(self, worker: str, order: Delivery | Cancel) -> None:
        group, number = self._places[worker]
        if group in self.groups:
            self.groups[group][number].send(pack(order))

    def _listener(self, group: str, number: int) -> Callable[[bytes], None]:
        def take(report: Report) -> None:
            if isinstance(report, Announcement):
                self._places[report.worker] = group, number
            self._receive(report)

        def hear(data: bytes) -> None:
            # The loop may have closed since the child last spoke.
            with contextlib.suppress(RuntimeError):
                self._loop.call_soon_threadsafe(take, unpack(REPORTS, data))

        return hear
