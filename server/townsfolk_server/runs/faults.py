"""Naming the real cause when a run file cannot be written."""

import sqlite3
from pathlib import Path

REMEDIES = {
    "FULL": "free some space on its disk",
    "IOERR": "its disk is failing or has no room, so check it, or free some space",
    "READONLY": "it is read-only, so check the permissions of the file and its folder",
    "PERM": "check the permissions of the file and its folder",
    "CANTOPEN": "check that its folder is there, and can be written to",
    "BUSY": "another program is writing to it, so close that",
    "CONSTRAINT": "another program has changed its rows, so stop that, and start the town again",
    "CORRUPT": "it is damaged, so restore a backup",
    "NOTADB": "it is damaged, so restore a backup",
    "NOMEM": "the machine is out of memory",
}
ALTERED = "another program may have changed its tables, so stop that, and start the town again"


def cause_of(error: sqlite3.Error) -> str:
    """To end a sentence such as "The run cannot be saved"."""
    kind = getattr(error, "sqlite_errorname", "SQLITE_").split("_")[1]
    return f"({error}); {REMEDIES.get(kind, ALTERED)}."


def journals_of(path: Path) -> list[Path]:
    """SQLite's write-ahead log and its index, whether they exist or not."""
    path = path.resolve()
    return [path.with_name(f"{path.name}-{ending}") for ending in ("wal", "shm")]


def clear_journals(path: Path) -> None:
    """Before a file takes this name: SQLite would take what another has left for its own."""
    for journal in journals_of(path):
        journal.unlink(missing_ok=True)
