"""Erasing from one run file. Entries and ids keep their numbers, so the run opens, seeks and resumes."""

import json
import sqlite3
import time
import zlib
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import msgpack

from townsfolk_server.erasing.scrubbing import GONE, Scrubber
from townsfolk_server.erasing.tracing import Trace, rows_of
from townsfolk_server.live.door import Door
from townsfolk_server.runs.format import RunError, read_state
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.storage import rewriting, views
from townsfolk_server.runs.storage.upkeep import transaction
from townsfolk_workers.contract.entries import Dropped
from townsfolk_workers.contract.messages import pack

READERS_WAIT = 30.0
"""Seconds that another program's reading may keep the old journal alive."""
BLANK_PROMPT = json.dumps([["user", GONE]], ensure_ascii=False)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _unpacked(data: bytes) -> Any:
    return msgpack.unpackb(data, strict_map_key=False)


def calls_to_blank(records: Records, trace: Trace, scrubber: Scrubber) -> list[int]:
    """Also those of jobs that were cancelled, and of interviews, which only their words give away."""
    found = []
    for number, job, messages, answer in rows_of(records, "job, messages, answer", "calls", trace.since):
        # By the line, since most of a prompt's lines are in many others.
        lines = (line for _, text in (*json.loads(messages), ("", answer)) for line in text.splitlines())
        if messages != BLANK_PROMPT and (
            job in trace.jobs or any(scrubber.text(line) != line for line in lines)
        ):
            found.append(number)
    return found


class Rewrite:
    """All the changes to one file. They are worked out first, and written in one transaction."""

    def __init__(self, records: Records, trace: Trace, scrubber: Scrubber, alias: str) -> None:
        self._records, self._trace, self._scrubber = records, trace, scrubber
        self._bulky: dict[str, dict[Any, Any]] = defaultdict(dict)
        self._plain: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        for step in (self._calls, self._entries, self._jobs, self._events, self._frames, self._journals):
            step()
        self._states()
        if trace.name and (stored := records.meta("door")):
            door = Door.model_validate_json(stored)
            door.forget(trace.name, alias)
            self._set_meta("door", door.model_dump_json().encode())

    def _set_meta(self, name: str, value: bytes) -> None:
        self._plain["UPDATE main.meta SET value = ? WHERE name = ?"].append((value, name))

    def _calls(self) -> None:
        """What a call cost stays on the books. Its key is a digest, from which a number could be guessed."""
        sql = "UPDATE main.calls SET key = '', answer = ?1, error = iif(error = '', '', ?1) WHERE id = ?2"
        for number in calls_to_blank(self._records, self._trace, self._scrubber):
            self._bulky["calls"][number] = BLANK_PROMPT
            self._plain[sql].append((GONE, number))

    def _entries(self) -> None:
        for number, resident, stored in rows_of(
            self._records, "resident, entry", "entries", self._trace.since
        ):
            if number in self._trace.entries:
                self._bulky["entries"][number] = pack(Dropped())
                self._plain["UPDATE main.entries SET kind = ? WHERE id = ?"].append((Dropped().t, number))
            elif (new := self._scrubber.entry(resident, old := _unpacked(stored))) != old:
                self._bulky["entries"][number] = msgpack.packb(new)

    def _jobs(self) -> None:
        for number, stored in rows_of(self._records, "asked", "jobs", self._trace.since):
            if (new := self._scrubber.value(old := _unpacked(stored))) != old:
                self._bulky["jobs"][number] = msgpack.packb(new)

    def _events(self) -> None:
        for number, who, text in rows_of(self._records, "who, text", "events", self._trace.since):
            new = (
                _json([name for name in json.loads(who) if name != self._trace.name]),
                self._scrubber.text(text),
            )
            if number in self._trace.events:
                self._delete("events", number)
            elif new != (who, text):
                self._plain["UPDATE main.events SET who = ?, text = ? WHERE id = ?"].append((*new, number))

    def _delete(self, table: str, number: int) -> None:
        self._plain[f"DELETE FROM main.{table} WHERE id = ?"].append((number,))

    def _frames(self) -> None:
        # A run of frames is dated by its first.
        before = self._records.query("SELECT max(time) FROM frames WHERE time < ?", [self._trace.since - 1])
        for number, stored in rows_of(self._records, "frames", "frames", before[0][0] or -1):
            unpacker = msgpack.Unpacker(max_buffer_size=0)
            unpacker.feed(zlib.decompress(stored))
            old = list(unpacker)
            if (new := list(map(self._scrubber.frame, old))) != old:
                packed = zlib.compress(b"".join(map(msgpack.packb, new)))
                self._plain["UPDATE main.frames SET frames = ? WHERE id = ?"].append((packed, number))

    def _journals(self) -> None:
        """A promise or a task that came of it goes. A thing's move stays, since things are conserved."""
        keeps: dict[tuple[str, str], Callable[[Any], bool]] = {
            ("commitments", "commitment"): lambda _: False,
            ("deeds", "deed"): lambda deed: "task" not in deed,
            ("orders", "details"): lambda order: not order.keys() & {"visitor", "text", "state"},
        }
        for (table, column), keep in keeps.items():
            for number, stored in rows_of(self._records, column, table, self._trace.since):
                old = json.loads(stored)
                new = self._scrubber.value(old)
                if table == "orders" and "action" in old:
                    new["name"] = self._scrubber.named(old["name"])
                if new != old and keep(old):
                    self._plain[f"UPDATE main.{table} SET {column} = ? WHERE id = ?"].append(
                        (_json(new), number)
                    )
                elif new != old:
                    self._delete(table, number)

    def _states(self) -> None:
        query = self._records.query
        for (moment,) in query("SELECT time FROM snapshots WHERE time >= ?", [self._trace.since]):
            for (stored,) in query("SELECT state FROM snapshots WHERE time = ?", [moment]):
                if new := self._state(stored):
                    self._bulky["snapshots"][moment] = new
        if new := self._state(self._records.meta("state") or b""):
            # Better no erasing at all than a run that does not resume.
            with self._records.suspecting_damage():
                read_state(new)
            self._set_meta("state", new)

    def _state(self, stored: bytes) -> bytes | None:
        new = self._scrubber.value(old := _unpacked(zlib.decompress(stored)))
        return None if new == old else zlib.compress(msgpack.packb(new), 1)

    def write(self, db: sqlite3.Connection) -> None:
        """`db` has the views."""
        db.execute(f"PRAGMA busy_timeout = {READERS_WAIT * 1000:.0f}")
        db.execute("PRAGMA secure_delete = ON")
        with transaction(db):
            for table, values in self._bulky.items():
                rewriting.rewrite(db, table, values)
            for sql, rows in self._plain.items():
                db.executemany(sql, rows)
            self._pull_back_snapshots(db)

    @staticmethod
    def _pull_back_snapshots(db: sqlite3.Connection) -> None:
        """SQLite gives out the ids of a table's last rows again, and a fork must not take those for past."""
        for table in ("events", "commitments", "deeds", "orders"):
            last, field = f"(SELECT coalesce(max(id), 0) FROM main.{table})", f"'$.{table}'"
            db.execute(
                f"UPDATE main.snapshots SET rows = json_set(rows, {field}, {last}) "
                f"WHERE json_extract(rows, {field}) > {last}"
            )


def wipe(db: sqlite3.Connection) -> None:
    """Old values linger in free pages and in the journal. Raises `RunError` or `sqlite3.Error`."""
    views.remove(db)
    db.execute("VACUUM")
    deadline = time.monotonic() + READERS_WAIT
    while db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
        if time.monotonic() > deadline:
            raise RunError("another program is in the middle of reading it")
        time.sleep(0.1)
