"""Reading a run file, also while its server is writing it. Any thread may call."""

import contextlib
import json
import os
import sqlite3
import threading
import zlib
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import msgpack

from townsfolk_server.core.state import State
from townsfolk_server.protocol import Event, Frame
from townsfolk_server.runs.faults import cause_of, journals_of
from townsfolk_server.runs.format import (
    APPLICATION_ID,
    IN_USE,
    JOURNALS,
    KEPT_FROM,
    SCHEMA,
    VERSION,
    RunError,
    RunInfo,
    columns_after,
    migration_from,
    read_state,
    read_world,
)
from townsfolk_server.runs.storage import abridged, views
from townsfolk_workers.contract.jobs import Call
from townsfolk_workers.memory.log_cache import TAIL
from townsfolk_workers.memory.mind import Mind, read_entry
from townsfolk_worlds.world import World

MINDS_KEPT = 32
MACHINE_FAULTS = ("SQLITE_IOERR", "SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_BUSY", "SQLITE_FULL")


def reading_uri(path: Path) -> str:
    """SQLite wants to make a journal even for reading. Where it cannot and none exists, nobody is writing."""
    path = path.resolve()
    sealed = not os.access(path.parent, os.W_OK) and not journals_of(path)[0].exists()
    return f"{path.as_uri()}?mode=ro{'&immutable=1' * sealed}"


class Records:
    """Opening raises `RunError` for a file that is missing, damaged or too new, and never changes it."""

    def __init__(self, path: Path) -> None:
        self.path, self.name = path, path.stem
        self._lock = threading.RLock()
        self._minds: OrderedDict[str, Mind] = OrderedDict()
        if not path.is_file():
            raise RunError(f"There is no run at {path}.")
        try:
            self._db = sqlite3.connect(reading_uri(path), uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise RunError(f"{path} cannot be read; check its permissions.") from error
        try:
            with self.suspecting_damage():
                self.info = self._identify()
        except RunError:
            self.close()
            raise

    def _identify(self) -> RunInfo:
        if self.query("PRAGMA application_id")[0][0] != APPLICATION_ID:
            raise RunError(f"{self.path} is not a Townsfolk run; name another.")
        self.version: int = self.query("PRAGMA user_version")[0][0]
        if self.version > VERSION:
            raise RunError(f"{self.path} was written by a newer Townsfolk; upgrade to open it.")
        views.install(self._db)
        return RunInfo.model_validate_json(self.meta("info") or b"")

    @contextlib.contextmanager
    def suspecting_damage(self) -> Iterator[None]:
        """For reading what every sound run holds: a failure inside becomes a `RunError`."""
        try:
            yield
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorname", "").startswith(MACHINE_FAULTS):
                raise RunError(f"{self.path} cannot be read ({error}); check its folder and disk.") from error
            raise self._damaged() from error
        except (zlib.error, ValueError, TypeError) as error:
            raise self._damaged() from error

    def _damaged(self) -> RunError:
        return RunError(f"{self.path} is damaged, or is no run; restore a copy, or start a new run.")

    def verify(self) -> None:
        """See that the tables are those of a run. `look_for_damage` does the rest."""
        with self.suspecting_damage(), contextlib.closing(sqlite3.connect(":memory:")) as model:
            model.executescript(SCHEMA)
            for table, column, _ in columns_after(self.version):
                model.execute(f"ALTER TABLE {table} DROP {column}")
            tables = ["meta", "snapshots", *JOURNALS]
            tables += ["deeds", "packs", "vectors", "abridged"] * (self.version == VERSION)
            shapes = [f"PRAGMA main.table_info({table})" for table in tables]
            if any(self.query(sql) != model.execute(sql).fetchall() for sql in shapes):
                raise self._damaged()
            self.last_time()

    def look_for_damage(self) -> None:
        """Go through the whole file, on a connection of its own, so that no reader waits for it."""
        with (
            self.suspecting_damage(),
            contextlib.closing(sqlite3.connect(reading_uri(self.path), uri=True)) as db,
        ):
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise self._damaged()

    def upgrade(self) -> None:
        """Bring the file to today's version. Only for whoever has claimed it, and found no damage."""
        if self.version < VERSION:
            try:
                with contextlib.closing(sqlite3.connect(self.path)) as db:
                    db.executescript(migration_from(self.version))
            except sqlite3.Error as error:
                raise RunError(f"{self.path} cannot be written {cause_of(error)}") from error
            views.install(self._db)
            self.version = VERSION

    @property
    def lacks_journal(self) -> bool:
        """Whether it is a plain copy of a run that was open, whose latest part was in the journal."""
        journal = journals_of(self.path)[0]
        return bool(self.meta(IN_USE)) and not (journal.exists() and journal.stat().st_size)

    def cautions(self) -> list[str]:
        """What whoever names this run should be told."""
        text = (
            f"{self.name} was copied while it was running, or has lost its -wal file, so it may lack its "
            "latest part. Copy a running town with `townsfolk runs backup`."
        )
        return [text] if self.lacks_journal else []

    def shortfall(self) -> str:
        """For whoever studies the run: a sentence if part of its past has been let go."""
        if (first := self.first_time()) <= self.info.began:
            return ""
        return (
            f"{self.name} can be replayed only from {self.world.calendar.moment(first):%Y-%m-%d %H:%M}, "
            "since it was pruned or moved. Figures that reach further back may be too low."
        )

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def query(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self._lock:
            try:
                return self._db.execute(sql, values).fetchall()
            except sqlite3.DatabaseError as error:
                # Anything else is a fault in the query or of the machine.
                name = getattr(error, "sqlite_errorname", "")
                if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or str(error) == views.FAILED:
                    raise self._damaged() from error
                raise

    def meta(self, name: str) -> bytes | None:
        return next((value for (value,) in self.query("SELECT value FROM meta WHERE name = ?", [name])), None)

    @cached_property
    def world(self) -> World:
        """With everyone who had moved in when it was first asked for."""
        with self.suspecting_damage():
            return read_world(self.meta("world") or b"")

    def state(self, at: float | None = None) -> State:
        """The latest state, or the last snapshot up to `at` (the first, if that is before the run)."""
        if at is None:
            stored = self.meta("state")
        else:
            sql = "SELECT state FROM snapshots WHERE time <= ? ORDER BY time DESC LIMIT 1"
            stored = self.query(sql, [max(at, self.first_time())])[0][0]
        with self.suspecting_damage():
            return read_state(stored or b"")

    def first_time(self) -> float:
        """From when the run can be replayed: its start, unless its distant past has been pruned."""
        with self.suspecting_damage():
            return float(self.meta(KEPT_FROM) or self.info.began)

    def last_time(self) -> float:
        """How far the recording has come."""
        with self.suspecting_damage():
            return float(self.meta("time") or self.info.began)

    def frames(self, since: float) -> Iterator[Frame]:
        """Every frame from the last keyframe up to `since`, to the end of the recording."""
        sql = "SELECT id FROM frames WHERE key AND time <= ? ORDER BY time DESC, id DESC LIMIT 1"
        number = self.query(sql, [max(since, self.first_time())])[0][0]
        while rows := self.query(
            "SELECT id, frames FROM frames WHERE id >= ? ORDER BY id LIMIT 16", [number]
        ):
            for _, stored in rows:
                unpacker = msgpack.Unpacker(max_buffer_size=0)
                unpacker.feed(zlib.decompress(stored))
                yield from unpacker
            number = rows[-1][0] + 1

    def events(self, where: str = "1", values: Sequence[object] = ()) -> list[Event]:
        """`where` is SQL, and may end in ORDER BY and LIMIT."""
        sql = f"SELECT kind, time, who, text, x, y, address, talk, source, why FROM events WHERE {where}"
        found = []
        for kind, time, who, text, x, y, address, talk, source, why in self.query(sql, values):
            event = Event(kind=kind, time=time, who=json.loads(who), text=text, tile=(x, y), address=address)
            if talk:
                event["talk"] = talk
            if source:
                event["source"] = source
            if why:
                event["why"] = why
            found.append(event)
        return found

    def deeds(self, kind: str, at: float) -> list[tuple[float, str]]:
        """The time and the JSON of each up to a moment, in order."""
        if not self.query("SELECT 1 FROM sqlite_master WHERE name = 'deeds'"):
            return []
        return self.query("SELECT time, deed FROM deeds WHERE kind = ? AND time <= ? ORDER BY id", [kind, at])

    def calls(self, where: str = "1", values: Sequence[object] = ()) -> list[Call]:
        rows = self.query(f"SELECT {', '.join(Call.model_fields)} FROM calls WHERE {where}", values)
        calls = [dict(zip(Call.model_fields, row, strict=True)) for row in rows]
        return [Call.model_validate(call | {"messages": json.loads(call["messages"])}) for call in calls]

    def log(self, resident: str, start: int, end: int) -> list[bytes]:
        """Packed entries of a mind log, by number. One that has been pruned is empty."""
        return _in_place(self.query(abridged.ROWS, [resident, start, end, "[]"]), start)

    def abridged_length(self, resident: str) -> int:
        """Up to where `abridged_log` can leave entries out."""
        return self._abridgement(resident)[0]

    def abridged_log(self, resident: str, end: int) -> list[bytes]:
        """From the start, with those entries empty that a worker can do without."""
        length, kept = self._abridgement(resident)
        if end < length + TAIL:
            return self.log(resident, 0, end)
        return _in_place(self.query(abridged.ROWS, [resident, length, end, kept]), 0)

    def _abridgement(self, resident: str) -> tuple[int, str]:
        stored = self.query(abridged.STORED, [resident]) if self.version == VERSION else []
        return stored[0] if stored else abridged.NOTHING

    def log_length(self, resident: str, at: float | None = None) -> int:
        sql = "SELECT number FROM entries WHERE resident = ? AND time <= ? ORDER BY number DESC LIMIT 1"
        rows = self.query(sql, [resident, float("inf") if at is None else at])
        return int(rows[0][0]) + 1 if rows else 0

    def forget_minds(self) -> None:
        """Call when the mind logs have been rewritten."""
        self._minds = OrderedDict()

    def mind(self, resident: str, at: float | None = None) -> Mind:
        """A mind as it was at a moment, or as last saved. The caller may keep it."""
        minds, length = self._minds, self.log_length(resident, at)
        with self._lock:
            mind = minds.pop(resident, None)
        if mind is None or mind.length > length:
            mind = Mind()
        for entry in self.log(resident, mind.length, length):
            mind.apply(read_entry(entry))
        copy = mind.fork()
        with self._lock:
            minds[resident] = mind
            if len(minds) > MINDS_KEPT:
                minds.popitem(last=False)
        return copy


def _in_place(rows: list[tuple[int, bytes]], start: int) -> list[bytes]:
    found = dict(rows)
    return [found.get(number, b"") for number in range(start, max(found, default=0) + 1) if found]
