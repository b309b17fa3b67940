"""The workers that a town has heard from, and what each has been sent."""

import logging
import time
from collections import deque
from collections.abc import Collection
from dataclasses import dataclass, field

from townsfolk_server.protocol import ModelStatus
from townsfolk_workers.contract.jobs import Job
from townsfolk_workers.contract.messages import Announcement

log = logging.getLogger(__name__)
SILENCE = 8.0
"""Seconds without an announcement after which a worker counts as gone."""


@dataclass
class KnownWorker:
    said: Announcement
    heard: float
    has_setup: bool = False
    logs: dict[str, int] = field(default_factory=dict)
    """How much of each mind log it has been sent."""
    last_used: int = 0
    ignored: Job | None = None
    """A job that it has not taken up, though it goes on announcing itself. None once it answers anything."""
    probed: float = 0

    def forget(self) -> None:
        self.has_setup, self.logs = False, {}

    @property
    def status(self) -> ModelStatus:
        said = self.said
        return ModelStatus(state=said.state, name=said.model, detail=said.detail, judgement=said.judgement)


class Roster:
    def __init__(self) -> None:
        self.workers: dict[str, KnownWorker] = {}
        self._silent: deque[KnownWorker] = deque(maxlen=64)
        self._began, self._had_any = time.monotonic(), False
        self.retired: set[str] = set()
        """Groups of workers that are being stopped."""

    def retire(self, groups: Collection[str]) -> None:
        self.retired.update(groups)
        self.workers = {name: w for name, w in self.workers.items() if w.said.group not in self.retired}

    def hear(self, said: Announcement) -> None:
        if said.worker not in self.workers:
            log.info("Worker %s has joined.", said.worker)
            # It may only have been slow to take in a large town. Sent again, that would silence it again.
            known = (worker for worker in self._silent if worker.said.worker == said.worker)
            self.workers[said.worker] = next(known, KnownWorker(said, 0))
        worker = self.workers[said.worker]
        worker.said, worker.heard, self._had_any = said, time.monotonic(), True

    def drop_silent(self) -> None:
        now = time.monotonic()
        for name in [name for name, worker in self.workers.items() if now - worker.heard >= SILENCE]:
            log.warning("Worker %s has gone silent; its jobs will be issued again.", name)
            self._silent.append(self.workers.pop(name))

    def ready(self) -> list[KnownWorker]:
        return [worker for worker in self.workers.values() if worker.said.state == "ready"]

    def responsive(self) -> list[KnownWorker]:
        return [worker for worker in self.ready() if not worker.ignored]

    @property
    def hopeless(self) -> bool:
        """Whether every worker is down for a cause that waiting will not mend."""
        return bool(self.workers) and all(worker.said.hopeless for worker in self.workers.values())

    def status(self) -> ModelStatus:
        """That of the worker which is doing best."""
        if self.workers:
            order = ("ready", "loading", "down")
            return min(self.workers.values(), key=lambda worker: order.index(worker.said.state)).status
        if not self._had_any and time.monotonic() - self._began < 4 * SILENCE:
            return ModelStatus(state="starting", name="", detail="Waiting for a worker.", judgement=None)
        detail = "No worker answers; check Redis, or start one with `townsfolk worker`."
        return ModelStatus(state="down", name="", detail=detail, judgement=None)
