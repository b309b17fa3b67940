"""Forking: a new run that shares another's past."""

import contextlib
import json
import sqlite3
from collections.abc import Sequence
from pathlib import Path

from townsfolk_server.headless import intervene, wake
from townsfolk_server.run import Run
from townsfolk_server.runs import manifest, writer
from townsfolk_server.runs.format import (
    APPLICATION_ID,
    CALLS_OF_VERSION_1,
    DEEDS,
    JOURNALS,
    SCHEMA,
    SNAPSHOT_EVERY,
    VERSION,
    RunError,
    read_state,
    store_world,
)
from townsfolk_server.runs.records import Records
from townsfolk_server.study.experiments import target
from townsfolk_server.study.experiments.interventions import Intervention
from townsfolk_server.study.reading import logs
from townsfolk_workers.contract.messages import Faculties

LATE = 60
"""Game seconds after its round time by which a live run takes a snapshot, at the usual speeds."""


def fork_point(records: Records, at: float) -> float:
    """The time of the snapshot that a fork at a moment of the run starts from."""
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
            _clear(draft, "")
            _copy(records, draft, time, meta)
            if changes:
                with Run(draft) as run:
                    wake(run)
                    for change in changes:
                        intervene(run, change)
            _clear(path)
            draft.replace(path)
        except sqlite3.OperationalError as error:
            raise RunError(f"{path} cannot be written ({error}); free some space.") from error
        finally:
            _clear(draft, "", ".lock")


def _faculties_changed(records: Records, time: float, faculties: Faculties | None) -> float | None:
    if faculties not in (None, records.info.faculties):
        return time
    return target.target_of(records).faculties_changed


def _clear(path: Path, *more: str) -> None:
    """SQLite would take a journal that another file left under this name for its own."""
    for ending in ("-wal", "-shm", *more):
        path.with_name(f"{path.name}{ending}").unlink(missing_ok=True)


def _copy(records: Records, path: Path, time: float, meta: dict[str, bytes]) -> None:
    ((rows, state),) = records.query("SELECT rows, state FROM snapshots WHERE time = ?", [time])
    with contextlib.closing(sqlite3.connect(path.resolve().as_uri(), uri=True)) as db:
        db.executescript(
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; {SCHEMA} {DEEDS}"
        )
        db.execute("ATTACH ? AS parent", [f"{records.path.resolve().as_uri()}?mode=ro"])
        with db:
            for table in (*JOURNALS, *json.loads(rows).keys() & {"deeds"}):
                old = table == "calls" and records.version == 1
                source = CALLS_OF_VERSION_1.format("parent") if old else f"SELECT * FROM parent.{table}"
                sql = f"INSERT INTO {table} {source} WHERE id <= ?"
                db.execute(sql, [json.loads(rows)[table]])
            db.execute("INSERT INTO snapshots SELECT * FROM parent.snapshots WHERE time <= ?", [time])
            db.execute("INSERT INTO meta SELECT * FROM parent.meta WHERE name = 'door'")
            db.executemany(
                "INSERT INTO meta VALUES (?, ?)",
                (meta | {"state": state, "time": repr(time).encode()}).items(),
            )
            # Jobs that were under way are asked again, and only the new answers will count.
            db.executemany("DELETE FROM main.calls WHERE job = ?", [[job] for job in read_state(state).jobs])
        db.execute("DETACH parent")
        db.execute("PRAGMA journal_mode = WAL")
