"""What the writer does for its file between two batches. None of it is needed for the run to be whole."""

import contextlib
import sqlite3
from collections.abc import Iterator, Mapping

from townsfolk_server.runs import costs
from townsfolk_server.runs.storage import abridged, packs, retention
from townsfolk_worlds.calendar import DAY, HOUR

PRUNE_EVERY = 6 * HOUR


@contextlib.contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """For reading and then writing: nobody else writes in between."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield


class Upkeep:
    """`db` has the views. With `keep_days`, the past beyond so many game days is pruned."""

    def __init__(self, db: sqlite3.Connection, keep_days: float | None) -> None:
        self._db, self._keep_days = db, keep_days
        self._prune_at = float("-inf")

    def after(self, time: float, lengths: Mapping[str, int]) -> None:
        """`lengths` are those of the mind logs that are due to be abridged."""
        db = self._db
        with transaction(db):
            for resident, length in lengths.items():
                abridged.abridge(db, resident, length - abridged.MARGIN)
            # One pack at a time, so that an older file catches up without holding back a save.
            filled = [packs.pack_next(db, table) for table in packs.BULKY]
            if any(filled):
                costs.store_totals(db)
        if self._keep_days is not None and time >= self._prune_at:
            self._prune_at = time + PRUNE_EVERY
            with transaction(db):
                retention.prune(db, time - self._keep_days * DAY)
