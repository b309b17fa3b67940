"""A run as files on a disk: which they are, and compacting and deleting them. Each raises `RunError`."""

import contextlib
import sqlite3
from collections.abc import Iterable
from pathlib import Path

from filelock import FileLock, Timeout

from townsfolk_server.runs import writer
from townsfolk_server.runs.faults import cause_of, journals_of
from townsfolk_server.runs.format import APPLICATION_ID, SUFFIX, RunError
from townsfolk_server.runs.log_files import logs_of
from townsfolk_server.runs.storage import compacting
from townsfolk_worlds.calendar import DAY

APPLICATION_ID_AT = slice(68, 72)
"""In the header of an SQLite file."""


def saved_parts(path: Path) -> list[Path]:
    """The file, and its write-ahead log if that holds anything."""
    journal = journals_of(path)[0]
    return [path, *([journal] if journal.is_file() and journal.stat().st_size else [])]


def files_of(path: Path) -> list[Path]:
    return [path, *filter(Path.is_file, journals_of(path)), *logs_of(path)]


def is_running(path: Path) -> bool:
    if not writer.lock_of(path).exists():
        return False
    try:
        with FileLock(writer.lock_of(path), blocking=False):
            return False
    except OSError as error:
        return isinstance(error, Timeout)


def compact(path: Path, keep_days: float | None) -> None:
    with contextlib.ExitStack() as stack:
        records, _ = writer.open_to_write(path, stack)
        records.look_for_damage()
        records.upgrade()
        before = None if keep_days is None else records.last_time() - keep_days * DAY
        try:
            with contextlib.closing(writer.connect(path)) as db:
                records.close()
                compacting.compact(db, before)
        except sqlite3.Error as error:
            raise RunError(f"{path} is whole, but cannot be compacted {cause_of(error)}") from error


def check_deletable(path: Path) -> None:
    """A damaged run can be deleted, but not some other file that was named by mistake."""
    if path.is_symlink():
        raise RunError(f"{path} is a link to {path.resolve()}; name that to delete the run.")
    with contextlib.suppress(OSError), path.open("rb") as file:
        if path.suffix != SUFFIX and int.from_bytes(file.read(100)[APPLICATION_ID_AT]) != APPLICATION_ID:
            raise RunError(f"{path} is not a Townsfolk run; name another.")
    writer.claim(path).release()


def delete(path: Path, files: Iterable[Path]) -> None:
    try:
        with contextlib.ExitStack() as stack:
            stack.callback(writer.claim(path).release)
            for file in files:
                file.unlink(missing_ok=True)
        writer.lock_of(path).unlink(missing_ok=True)
    except OSError as error:
        raise RunError(f"{error.filename} cannot be deleted ({error.strerror}).") from error
