"""Forking: a new run that shares another's past."""

import contextlib
import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path

from townsfolk_server.headless import intervene, wake
from townsfolk_server.run import Run
from townsfolk_server.runs import manifest, writer
from townsfolk_server.runs.faults import cause_of, clear_journals
from townsfolk_server.runs.format import (
    JOURNALS,
    KEPT_FROM,
    SCHEMA,
    SNAPSHOT_EVERY,
    VERSION,
    RunError,
    read_state,
    store_world,
)
from townsfolk_server.runs.records import Records, reading_uri
from townsfolk_server.runs.storage import packs, rewriting
from townsfolk_server.study.experiments import target
from townsfolk_server.study.experiments.interventions import Intervention
from townsfolk_server.study.reading import logs
from townsfolk_workers.contract.messages import Faculties

LATE = 60
"""Game seconds after its round time by which a live run takes a snapshot, at the usual speeds."""


def fork_point(records: Records, at: float) -> float:
    """The time of the snapshot that a fork at a moment of the run starts from."""
    if at < (first := records.first_time()) and first > records.info.began:
        since = f"{records.world.calendar.moment(first):%Y-%m-%d %H:%M}"
        raise RunError(f"{records.name} keeps its past only from {since}; fork it at a later moment.")
    before = max(at, at // SNAPSHOT_EVERY * SNAPSHOT_EVERY + LATE)
    return float(records.query("SELECT max(time) FROM snapshots WHERE time <= ?", [before])[0][0])


def fork(
    records: Records,
    path: Path,
    time: float,
    *,
    changes: Sequence[Intervention] = (),
    faculties: Faculties | None = None,
    model: str = "",
) -> None:
    """`time` is a `fork_point`. It appears whole or not at all. Raises `RunError` or `RefusedError`."""
    before = target.target_of(records)
    aim = target.RunTarget(
        until=before.until or records.last_time(),
        sec_per_step=before.sec_per_step,
        model=model or before.model,
        judgement="" if model else before.judgement,
        faculties_changed=_faculties_changed(records, time, faculties),
    )
    info = records.info.model_copy(update={"faculties": faculties or records.info.faculties})
    people = logs.townspeople(records, time)
    world = records.world.revised(residents=tuple(s for s in records.world.residents if s.name in people))
    meta = {
        "info": info.model_dump_json().encode(),
        "world": store_world(world),
        manifest.META: manifest.STRETCHES.dump_json(
            [s for s in manifest.stretches_of(records) if s.since < time]
        ),
        target.META: aim.model_dump_json().encode(),
    }
    draft = path.with_name(f"{path.name}.fork")
    with writer.claim(path):
        if path.exists():
            raise RunError(f"The run {path.stem} exists; choose another name for the fork.")
        try:
            _clear(draft)
            _copy(records, draft, time, meta)
            if changes:
                with Run(draft) as run:
                    wake(run)
                    for change in changes:
                        intervene(run, change)
            clear_journals(path)
            draft.replace(path)
        except sqlite3.OperationalError as error:
            raise RunError(f"{path} cannot be written {cause_of(error)}") from error
        finally:
            _clear(draft)


def _faculties_changed(records: Records, time: float, faculties: Faculties | None) -> float | None:
    if faculties not in (None, records.info.faculties):
        return time
    return target.target_of(records).faculties_changed


def _clear(draft: Path) -> None:
    clear_journals(draft)
    for file in (draft, writer.lock_of(draft)):
        file.unlink(missing_ok=True)


def _copy(records: Records, path: Path, time: float, meta: dict[str, bytes]) -> None:
    ((rows, state),) = records.query("SELECT rows, state FROM snapshots WHERE time = ?", [time])
    last = {table: number for table, number in json.loads(rows).items() if table in (*JOURNALS, "deeds")}
    last["snapshots"] = time
    with contextlib.closing(sqlite3.connect(path.resolve().as_uri(), uri=True)) as db:
        db.executescript(SCHEMA)
        db.execute("ATTACH ? AS parent", [reading_uri(records.path)])
        with db:
            for table, limit in last.items():
                # An older file has fewer columns.
                names = ", ".join(f'"{row[1]}"' for row in db.execute(f"PRAGMA parent.table_info({table})"))
                key = "time" if table == "snapshots" else "id"
                source = f"SELECT {names} FROM parent.{table} WHERE {key} <= ?"
                db.execute(f"INSERT INTO main.{table} ({names}) {source}", [limit])
            if records.version == VERSION:
                _copy_storage(db, last)
            db.execute("INSERT INTO meta SELECT * FROM parent.meta WHERE name IN ('door', ?)", [KEPT_FROM])
            db.executemany(
                "INSERT INTO meta VALUES (?, ?)",
                (meta | {"state": state, "time": repr(time).encode()}).items(),
            )
            # Jobs that were under way are asked again, and only the new answers will count.
            sql = "SELECT id FROM main.calls WHERE job IN (SELECT value FROM json_each(?))"
            asked = db.execute(sql, [json.dumps(list(read_state(state).jobs))])
            rewriting.delete(db, "calls", [number for (number,) in asked])
        db.execute("DETACH parent")
        db.execute("PRAGMA journal_mode = WAL")


def _copy_storage(db: sqlite3.Connection, last: dict[str, float]) -> None:
    """The vectors and packs of the rows that were copied, and nothing of those that were not."""
    db.execute(
        "INSERT INTO vectors SELECT * FROM parent.vectors WHERE id IN (SELECT vector FROM main.entries)"
    )
    for table in packs.BULKY:
        span = table, last[table]
        source = "SELECT NULL, kind, first, last, sizes, data FROM parent.packs WHERE kind = ? AND first <= ?"
        db.execute(f"INSERT INTO packs {source}", span)
        for (number,) in db.execute("SELECT id FROM main.packs WHERE kind = ? AND last > ?", span).fetchall():
            later = [key for key in packs.values_in(db, number) if key > last[table]]
            packs.revise(db, table, dict.fromkeys(later))
