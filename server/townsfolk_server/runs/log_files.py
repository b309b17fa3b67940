"""The log beside a run, and its rotation."""

import shutil
from itertools import pairwise
from pathlib import Path

LARGEST = 5_000_000
OLDER_KEPT = 3


def log_of(path: Path) -> Path:
    path = path.resolve() if path.is_symlink() else path
    return path.with_name(f"{path.stem if path.suffix != '.log' else path.name}.log")


def _names(path: Path) -> list[Path]:
    log = log_of(path)
    return [log, *(log.with_name(f"{log.name}.{number}") for number in range(1, OLDER_KEPT + 1))]


def logs_of(path: Path) -> list[Path]:
    """Those that exist, the latest first."""
    return [log for log in _names(path) if log.is_file()]


def rotate_log(path: Path) -> None:
    """If the run's log is too large. Raises `OSError`.

    It is copied and emptied rather than renamed, since the workers append to it too, and keep it open.
    """
    log, *older = _names(path)
    if not log.is_file() or log.stat().st_size < LARGEST:
        return
    for oldest, newer in pairwise(reversed(older)):
        if newer.is_file():
            newer.replace(oldest)
    with log.open("r+b") as source, older[0].open("wb") as copy:
        shutil.copymode(log, older[0])
        shutil.copyfileobj(source, copy)
        copy.flush()
        source.truncate(0)
