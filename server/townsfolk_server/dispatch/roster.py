"""The workers that a town has heard from, and what each has been sent."""

import logging
import time
from collections import deque
from dataclasses import dataclass, field

from townsfolk_server.protocol import ModelStatus
from townsfolk_workers.contract.messages import Announcement

log = logging.getLogger(__name__)
SILENCE = 8.0
"""Seconds without an announcement after which a worker counts as gone."""


@dataclass
class Hand:
    said: Announcement
    heard: float
    has_setup: bool = False
    logs: dict[str, int] = field(default_factory=dict)
    """How much of each mind log it has been sent."""
    last_used: int = 0

    def forget(self) -> None:
        self.has_setup, self.logs = False, {}

    @property
    def status(self) -> ModelStatus:
        said = self.said
        return ModelStatus(state=said.state, name=said.model, detail=said.detail, judgement=said.judgement)


class Crew:
    def __init__(self) -> None:
        self.hands: dict[str, Hand] = {}
        self._silent: deque[Hand] = deque(maxlen=64)
        self._began, self._had_any = time.monotonic(), False

    def hear(self, said: Announcement) -> None:
        if said.worker not in self.hands:
            log.info("Worker %s has joined.", said.worker)
            # It may only have been slow to take in a large town. Sent again, that would silence it again.
            known = (hand for hand in self._silent if hand.said.worker == said.worker)
            self.hands[said.worker] = next(known, Hand(said, 0))
        hand = self.hands[said.worker]
        hand.said, hand.heard, self._had_any = said, time.monotonic(), True

    def drop_silent(self) -> None:
        now = time.monotonic()
        for name in [name for name, hand in self.hands.items() if now - hand.heard >= SILENCE]:
            log.warning("Worker %s has gone silent; its jobs will be issued again.", name)
            self._silent.append(self.hands.pop(name))

    def ready(self) -> list[Hand]:
        return [hand for hand in self.hands.values() if hand.said.state == "ready"]

    def status(self) -> ModelStatus:
        """That of the worker which is doing best."""
        if self.hands:
            order = ("ready", "loading", "down")
            return min(self.hands.values(), key=lambda hand: order.index(hand.said.state)).status
        if not self._had_any and time.monotonic() - self._began < 4 * SILENCE:
            return ModelStatus(state="starting", name="", detail="Waiting for a worker.", judgement=None)
        detail = "No worker answers; check Redis, or start one with `townsfolk worker`."
        return ModelStatus(state="down", name="", detail=detail, judgement=None)
