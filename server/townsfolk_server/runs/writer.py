"""The one writer of a run file. Its thread commits whole batches, so the file is always consistent."""

import json
import logging
import sqlite3
import threading
import zlib
from collections import defaultdict, deque
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from isal import isal_zlib

from townsfolk_server.runs.format import APPLICATION_ID, DEEDS, JOURNALS, SCHEMA, VERSION, RunError
from townsfolk_server.runs.state_copies import StateCopy

log = logging.getLogger(__name__)
RETRY = 1.0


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


def claim(path: Path) -> FileLock:
    """Take a run for this process alone, until the lock is released or the process ends."""
    lock = FileLock(path.resolve().with_name(f"{path.name}.lock"), thread_local=False)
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


def create(path: Path, first: Batch) -> None:
    """Write a new run file. It appears whole or not at all."""
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    try:
        db = sqlite3.connect(draft)
        try:
            db.executescript(
                f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; {SCHEMA}"
            )
            _commit(db, first)
            db.execute("PRAGMA journal_mode = WAL")
        finally:
            db.close()
    except sqlite3.OperationalError as error:
        raise RunError(
            f"{path} cannot be written ({error}); free some space, or choose another folder."
        ) from error
    # A deleted run may have left these, and SQLite would take them for the new one's.
    for leftover in ("wal", "shm"):
        path.with_name(f"{path.name}-{leftover}").unlink(missing_ok=True)
    draft.replace(path)


def _commit(db: sqlite3.Connection, batch: Batch) -> None:
    assert batch.state
    # The whole state goes with every batch, and ISA-L deflates it in a quarter of zlib's time.
    state = isal_zlib.compress(batch.state.pack())
    frames = [(time, key, zlib.compress(b"".join(packed))) for time, key, packed in batch.frames]
    meta = {**batch.meta, "state": state, "time": repr(batch.time).encode()}
    with db:
        db.execute(DEEDS)
        for table, rows in {**batch.rows, "frames": frames}.items():
            if rows:
                db.executemany(f"INSERT INTO {table} VALUES (NULL{', ?' * len(rows[0])})", rows)
        db.executemany("REPLACE INTO meta VALUES (?, ?)", meta.items())
        if batch.snapshot:
            last = {
                table: db.execute(f"SELECT max(id) FROM {table}").fetchone()[0] or 0
                for table in (*JOURNALS, "deeds")
            }
            db.execute("REPLACE INTO snapshots VALUES (?, ?, ?)", (batch.time, json.dumps(last), state))


class Writer:
    def __init__(self, path: Path) -> None:
        self.trouble = ""
        """Why nothing can be saved just now, as a sentence. Batches wait until it passes."""
        self._path = path
        self._db = sqlite3.connect(path, check_same_thread=False)
        # In WAL mode this survives a killed process; a power cut can cost the last moments, never the file.
        self._db.execute("PRAGMA synchronous = NORMAL")
        self._waiting: deque[Batch] = deque()
        self._changed = threading.Condition()
        self._closing = False
        self._thread = threading.Thread(target=self._write, name="writer", daemon=True)
        self._thread.start()

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    def submit(self, batch: Batch) -> None:
        with self._changed:
            self._waiting.append(batch)
            self._changed.notify()

    def close(self) -> None:
        """Write what is waiting. Raises `RunError` if that is impossible."""
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()
        self._db.close()
        if self._waiting:
            raise RunError(self.trouble)

    def _write(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._closing)
                if not self._waiting:
                    return
            try:
                _commit(self._db, self._waiting[0])
            except sqlite3.Error as error:
                if not self.trouble:
                    log.error("%s cannot be written: %s", self._path, error)
                self.trouble = f"The run cannot be saved ({error}); free some space on its disk."
                with self._changed:
                    if self._closing:
                        return
                    self._changed.wait_for(lambda: self._closing, RETRY)
            else:
                self._waiting.popleft().written = True
                self.trouble = ""
