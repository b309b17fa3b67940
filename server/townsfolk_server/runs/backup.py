"""Copying a run, also while it is being written."""

import contextlib
import shutil
import sqlite3
from pathlib import Path

from townsfolk_server.runs import writer
from townsfolk_server.runs.faults import cause_of, clear_journals
from townsfolk_server.runs.format import IN_USE, VERSION, RunError
from townsfolk_server.runs.records import Records, reading_uri
from townsfolk_server.runs.storage import compacting


def back_up(records: Records, path: Path, *, plain: bool = False) -> None:
    """Write all that the run has saved to one new file. It appears whole or not at all. Raises `RunError`.

    In a `plain` copy every value is in its own row, for any SQLite program to read.
    """
    if path.exists():
        raise RunError(f"{path} exists; choose another name for the backup.")
    draft = path.with_name(f"{path.name}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _discard(draft)
        draft.touch()
        # Whoever may not read the run may not read its copy. Its owner can continue it.
        shutil.copymode(records.path, draft)
        draft.chmod(draft.stat().st_mode | 0o600)
        with (
            contextlib.closing(sqlite3.connect(reading_uri(records.path), uri=True)) as source,
            contextlib.closing(sqlite3.connect(draft)) as copy,
        ):
            # In one step, so that it is one moment of the run, however busy that is.
            source.backup(copy)
            if copy.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise RunError(f"{records.path} is damaged, and was not backed up; restore an older copy.")
            if not records.lacks_journal:
                with copy:
                    copy.execute("DELETE FROM meta WHERE name = ?", [IN_USE])
        if plain and records.version == VERSION:
            with contextlib.closing(writer.connect(draft)) as db:
                compacting.expand(db)
        # Then reading it leaves no journals beside it, and needs no folder that can be written to.
        with contextlib.closing(sqlite3.connect(draft)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
        clear_journals(path)
        draft.replace(path)
    except sqlite3.Error as error:
        raise RunError(f"{path} cannot be written {cause_of(error)}") from error
    except OSError as error:
        raise RunError(f"{path} cannot be written ({error.strerror}); choose another folder.") from error
    finally:
        with contextlib.suppress(OSError):
            _discard(draft)


def _discard(draft: Path) -> None:
    draft.unlink(missing_ok=True)
    clear_journals(draft)
