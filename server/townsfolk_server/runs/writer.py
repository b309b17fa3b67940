"""The one writer of a run file. Its thread commits whole batches, so the file is always consistent."""

import contextlib
import json
import logging
import os
import sqlite3
import threading
import time
import zlib
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from isal import isal_zlib

from townsfolk_server.runs.faults import cause_of, clear_journals, journals_of
from townsfolk_server.runs.format import IN_USE, JOURNALS, SCHEMA, RunError
from townsfolk_server.runs.log_files import rotate_log
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.state_copies import StateCopy
from townsfolk_server.runs.storage import abridged, entries, views
from townsfolk_server.runs.storage.upkeep import Upkeep

log = logging.getLogger(__name__)
RETRY = 1.0
SLOW = 10.0
"""Seconds after which a save that has not ended is reported."""
JOURNAL_KEPT = 8 << 20
"""Bytes to which the write-ahead log shrinks again after something large has gone through it."""


@dataclass
class Batch:
    """All that happened up to `time`, with the state that it led to."""

    time: float = 0
    state: StateCopy | None = None
    snapshot: bool = False
    meta: dict[str, bytes] = field(default_factory=dict)
    rows: dict[str, list[tuple[Any, ...]]] = field(default_factory=lambda: defaultdict(list))
    """By table, without their ids."""
    frames: list[tuple[float, bool, list[bytes]]] = field(default_factory=list)
    written: bool = False


def lock_of(path: Path) -> Path:
    """The same by whichever symbolic link the run is reached."""
    path = path.resolve()
    return path.with_name(f"{path.name}.lock")


def claim(path: Path) -> FileLock:
    """Take a run for this process alone, until the lock is released or the process ends."""
    lock = FileLock(lock_of(path), thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout as error:
        raise RunError(f"Another Townsfolk is running {path}; stop it, or name another run.") from error
    except OSError as error:
        raise RunError(
            f"Nothing can be written to {path.parent} ({error.strerror}); choose another folder."
        ) from error
    return lock


def _check_writable(path: Path) -> None:
    """Raises `RunError`. Call it before the file is opened, even for reading.

    Reading a read-only run leaves journals beside it that are read-only too. They take the run's mode again.
    """
    for file in filter(Path.is_file, (path, *journals_of(path))):
        if file != path and not os.access(file, os.W_OK):
            with contextlib.suppress(OSError):
                file.chmod(path.stat().st_mode)
        if not os.access(file, os.W_OK):
            raise RunError(f"{file} is read-only; allow writing to it, or continue a copy of the run.")


def open_to_write(path: Path, stack: contextlib.ExitStack) -> tuple[Records, FileLock]:
    """A run that this process alone may write to, until the stack closes. Raises `RunError`."""
    _check_writable(path)
    records = stack.enter_context(Records(path))
    lock = claim(path)
    stack.callback(lock.release)
    # A hard link has a lock and a journal of its own.
    if records.lacks_journal and path.stat().st_nlink > 1:
        raise RunError(f"{path} is a hard link to a run that is open, or was cut off; use its first name.")
    records.verify()
    return records, lock


def connect(path: Path) -> sqlite3.Connection:
    """For whoever has claimed a file of today's version. It has the views."""
    db = sqlite3.connect(path, check_same_thread=False)
    try:
        db.execute("PRAGMA journal_mode = WAL")
        # In WAL mode this survives a killed process; a power cut can cost the last moments, never the file.
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute(f"PRAGMA journal_size_limit = {JOURNAL_KEPT}")
        views.install(db)
    except sqlite3.Error:
        db.close()
        raise
    return db


def create(path: Path, first: Batch) -> None:
    """Write a new run file. It appears whole or not at all."""
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    try:
        with contextlib.closing(sqlite3.connect(draft)) as db:
            db.executescript(SCHEMA)
            commit(db, first)
            db.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        raise RunError(f"{path} cannot be written {cause_of(error)}") from error
    clear_journals(path)
    draft.replace(path)


def commit(db: sqlite3.Connection, batch: Batch) -> None:
    """Along with whatever has been begun on the connection."""
    assert batch.state
    # The whole state goes with every batch, and ISA-L deflates it in a quarter of zlib's time.
    state = isal_zlib.compress(batch.state.pack())
    frames = [(at, key, zlib.compress(b"".join(packed))) for at, key, packed in batch.frames]
    meta = {**batch.meta, "state": state, "time": repr(batch.time).encode()}
    with db:
        for table, rows in {**batch.rows, "frames": frames}.items():
            if table == "entries":
                entries.insert(db, rows)
            elif rows:
                db.executemany(f"INSERT INTO main.{table} VALUES (NULL{', ?' * len(rows[0])})", rows)
        db.executemany("REPLACE INTO meta VALUES (?, ?)", meta.items())
        if batch.snapshot:
            last = {
                table: db.execute(f"SELECT max(id) FROM main.{table}").fetchone()[0] or 0
                for table in (*JOURNALS, "deeds")
            }
            db.execute("REPLACE INTO main.snapshots VALUES (?, ?, ?)", (batch.time, json.dumps(last), state))


class Writer:
    """Nothing is written until `check` has returned. If that raises `RunError`, nothing ever is."""

    def __init__(
        self, path: Path, keep_days: float | None = None, check: Callable[[], None] = lambda: None
    ) -> None:
        self.trouble = ""
        """Why nothing can be saved just now, as a sentence. Batches wait until it passes."""
        self._path, self._check = path, check
        try:
            self._db = connect(path)
        except sqlite3.Error as error:
            raise RunError(f"{path} cannot be written {cause_of(error)}") from error
        self._upkeep, self._upkeep_trouble, self._marked = Upkeep(self._db, keep_days), "", False
        self._waiting: deque[Batch] = deque()
        self._changed = threading.Condition()
        self._closing, self._moved = False, time.monotonic()
        self._thread = threading.Thread(target=self._write, name="writer", daemon=True)
        self._thread.start()

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    def hindrance(self) -> str:
        """Why nothing has been saved lately, even if nothing has failed. It names no path."""
        if self._waiting and not self.trouble and time.monotonic() - self._moved > SLOW:
            return "Saving the run is taking unusually long; its disk is busy, or has hung."
        return self.trouble.replace(str(self._path), "The run")

    def submit(self, batch: Batch) -> None:
        with self._changed:
            if not self._waiting:
                self._moved = time.monotonic()
            self._waiting.append(batch)
            self._changed.notify()

    def close(self) -> None:
        """Write what is waiting. Raises `RunError` if that is impossible."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()
        if self._marked and not self._waiting:
            with contextlib.suppress(sqlite3.Error):
                self._mark(in_use=False)
        self._db.close()
        if self._waiting:
            raise RunError(self.trouble)

    def _mark(self, *, in_use: bool) -> None:
        """In the file itself and not only in its journal, so that a plain copy of it can be told."""
        with self._db:
            self._db.execute("REPLACE INTO meta VALUES (?, ?)", [IN_USE, b"1" * in_use])
        self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")
        self._marked = in_use

    def _write(self) -> None:
        try:
            self._check()
        except RunError as error:
            self.trouble = str(error)
            return
        # If this fails, so does the first batch, which tries again and says why.
        with contextlib.suppress(sqlite3.Error):
            self._mark(in_use=True)
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closing)
                if not self._waiting:
                    return
            try:
                if not self._marked:
                    self._mark(in_use=True)
                commit(self._db, self._waiting[0])
            except sqlite3.Error as error:
                if not self.trouble:
                    log.error("%s cannot be written: %s", self._path, error)
                self.trouble = f"The run cannot be saved {cause_of(error)}"
                with self._changed:
                    if self._closing:
                        return
                    self._changed.wait_for(lambda: self._closing, RETRY)
            else:
                batch = self._waiting.popleft()
                batch.written, self.trouble, self._moved = True, "", time.monotonic()
                self._tidy(batch)

    def _tidy(self, batch: Batch) -> None:
        appended = batch.rows.get("entries", ())
        due = {resident: number for resident, number, *_ in appended if abridged.is_due(number)}
        try:
            rotate_log(self._path)
            self._upkeep.after(batch.time, due)
        except Exception as error:
            # Whatever it was, the run is whole without it, and this thread must go on saving.
            if repr(error) != self._upkeep_trouble:
                log.exception("%s could not be tidied.", self._path)
            self._upkeep_trouble = repr(error)
