"""What a worker keeps between jobs, so that it need be sent only what is new. Any of it can be sent again."""

from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Literal

from townsfolk_workers.contract.entries import Entry
from townsfolk_workers.contract.messages import Delivery, Setup
from townsfolk_workers.mind import Mind, read_entry

TOWNS_KEPT = 4
ENTRIES_KEPT = 150_000
"""Over all logs. A memory takes about 4 KB."""


class LackingError(Exception):
    """The delivery builds on a setup (`behind`) or on the start of a log (`forgot`) that is not here."""

    def __init__(self, cause: Literal["behind", "forgot"]) -> None:
        self.cause = cause


@dataclass
class CachedLog:
    entries: list[Entry] = field(default_factory=list)
    mind: Mind = field(default_factory=Mind)

    def mind_at(self, length: int) -> Mind:
        """A copy of the mind as it was after `length` entries."""
        if length < self.mind.length:
            return Mind(self.entries[:length]).shed()
        for entry in self.entries[self.mind.length : length]:
            self.mind.apply(entry)
        return self.mind.shed().fork()


class LogCache:
    """The logs used longest ago make way for others."""

    def __init__(self, room: int = ENTRIES_KEPT) -> None:
        self._room = room
        self._setups: OrderedDict[str, Setup] = OrderedDict()
        self._logs: OrderedDict[tuple[str, str], CachedLog] = OrderedDict()

    def catch_up(self, delivery: Delivery) -> tuple[Setup, CachedLog]:
        """Raises `LackingError`, or `ValueError` for an entry that cannot be read."""
        if aside := delivery.aside:
            return aside.setup, CachedLog(list(map(read_entry, aside.entries)))
        if not (setup := delivery.setup or self._setups.get(delivery.epoch)):
            raise LackingError("behind")
        self._setups[delivery.epoch] = setup
        self._setups.move_to_end(delivery.epoch)
        if len(self._setups) > TOWNS_KEPT:
            self._setups.popitem(last=False)

        log = self._logs.setdefault((delivery.epoch, delivery.log), CachedLog())
        self._logs.move_to_end((delivery.epoch, delivery.log))
        if delivery.log_from > len(log.entries):
            raise LackingError("forgot")
        new = list(map(read_entry, delivery.entries[len(log.entries) - delivery.log_from :]))
        log.entries += new
        self._room -= len(new)
        while self._room < 0 and len(self._logs) > 1:
            self._room += len(self._logs.popitem(last=False)[1].entries)
        return setup, log
