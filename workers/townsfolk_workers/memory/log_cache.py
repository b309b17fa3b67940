"""What a worker keeps between jobs, so that it need be sent only what is new. Any of it can be sent again."""

from collections import OrderedDict
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from townsfolk_workers.contract.entries import Entry
from townsfolk_workers.contract.messages import Delivery, Setup
from townsfolk_workers.memory.mind import Mind, read_entry

TOWNS_KEPT = 4
ENTRIES_KEPT = 150_000
"""Over all logs. A memory takes about 4 KB."""
LARGE = 1000
"""Memories past which a mind's vectors take too long to gather for each job."""
BUSY = 32
"""The logs used last, whose minds keep their vectors gathered however few they are."""
TAIL = 100
"""Entries by which a job may lag behind the resident's latest before it needs the whole log sent again."""


class LackingError(Exception):
    """The delivery builds on a setup (`behind`) or on the start of a log (`forgot`) that is not here."""

    def __init__(self, cause: Literal["behind", "forgot"]) -> None:
        self.cause = cause


@dataclass
class CachedLog:
    """Jobs come a little out of order, so the latest `entries` are kept, and the earlier ones as a `base`."""

    tail: int
    base: Mind = field(default_factory=Mind)
    entries: list[Entry] = field(default_factory=list)
    latest: Mind = field(default_factory=Mind)

    @property
    def length(self) -> int:
        return self.base.length + len(self.entries)

    @property
    def size(self) -> int:
        return len(self.base.memories) + len(self.entries)

    def mind_at(self, length: int) -> Mind:
        """A copy of the mind as it was after `length` entries, which are no fewer than those of the base."""
        if not self.latest.length:
            self._begin(length)
        mind = self.latest if length >= self.latest.length else self.base.fork()
        for entry in self.entries[mind.length - self.base.length : length - self.base.length]:
            mind.apply(entry)
        # Asked for here, they are kept, and each job adds only its own.
        _ = mind.shed().vectors
        return mind.fork()

    def _begin(self, length: int) -> None:
        """Fold the start of a long log once, for both minds."""
        old = max(length - self.tail, 0)
        self.base = Mind(self.entries[:old]).shed()
        self.latest = self.base.fork()
        del self.entries[:old]

    def trim(self) -> None:
        """Fold all but the `tail` into the base, once there are twice as many."""
        if (old := self.latest.length - self.base.length - self.tail) >= self.tail:
            for entry in self.entries[:old]:
                self.base.apply(entry)
            self.base.shed()
            del self.entries[:old]


def _read_to_keep(packed: bytes) -> Entry:
    entry = read_entry(packed)
    # pydantic's note of which fields were given is a quarter of a memory's size, and nothing here reads it.
    entry.model_fields_set.clear()
    return entry


class LogCache:
    """The logs used longest ago make way for others."""

    def __init__(self, room: int = ENTRIES_KEPT, tail: int = TAIL) -> None:
        self._room, self._tail = room, tail
        self._setups: OrderedDict[str, Setup] = OrderedDict()
        self._logs: OrderedDict[tuple[str, str], CachedLog] = OrderedDict()

    def catch_up(self, delivery: Delivery) -> tuple[Setup, Mind]:
        """The town and the mind of a job. Raises `LackingError`, or `ValueError` for an unreadable entry."""
        length = delivery.job.log_length
        if aside := delivery.aside:
            return aside.setup, Mind(map(read_entry, aside.entries[:length])).shed()
        if not (setup := delivery.setup or self._setups.get(delivery.epoch)):
            raise LackingError("behind")
        self._setups[delivery.epoch] = setup
        self._setups.move_to_end(delivery.epoch)
        if len(self._setups) > TOWNS_KEPT:
            self._setups.popitem(last=False)

        log = self._logs.setdefault((delivery.epoch, delivery.log), CachedLog(self._tail))
        self._logs.move_to_end((delivery.epoch, delivery.log))
        if length < log.base.length and delivery.log_from == 0:
            return setup, Mind(map(read_entry, delivery.entries)).shed()
        if length < log.base.length or delivery.log_from > log.length:
            raise LackingError("forgot")
        size = log.size
        if delivery.log_from == 0:
            # It may be abridged, and then lacks what would follow on from the part that is here.
            log = self._logs[delivery.epoch, delivery.log] = CachedLog(self._tail)
        log.entries += list(map(_read_to_keep, delivery.entries[log.length - delivery.log_from :]))
        mind = log.mind_at(length)
        log.trim()
        for idle in islice(reversed(self._logs.values()), BUSY, BUSY + 1):
            if len(idle.latest.memories) <= LARGE:
                idle.latest.drop_vectors()
        self._room -= log.size - size
        while self._room < 0 and len(self._logs) > 1:
            self._room += self._logs.popitem(last=False)[1].size
        return setup, mind
