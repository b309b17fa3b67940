"""The log beside a run."""

import contextlib
import logging
from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path

from townsfolk_server.runs.log_files import log_of

_RUN: ContextVar[Path | None] = ContextVar("run", default=None)
LOGGERS = ("townsfolk_server", "townsfolk_workers")


@contextlib.contextmanager
def logging_to(run: Path) -> Iterator[None]:
    """Several runs can be open at once. Each gets what its own tasks log, and what belongs to none."""
    handler = logging.FileHandler(log_of(run), encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    handler.addFilter(lambda _: _RUN.get() in (None, run))
    token = _RUN.set(run)
    for name in LOGGERS:
        logging.getLogger(name).addHandler(handler)
    try:
        yield
    finally:
        for name in LOGGERS:
            logging.getLogger(name).removeHandler(handler)
        _RUN.reset(token)
        with contextlib.suppress(OSError):
            handler.close()


def keep_log(path: Path, *, echo: bool = False) -> None:
    """For a process with one run: log beside the run, and with `echo` to standard error as well."""
    handlers: list[logging.Handler] = [logging.FileHandler(log_of(path), encoding="utf-8")]
    if echo:
        handlers.append(logging.StreamHandler())
    # On a full disk, every line that the log misses would put a traceback on the terminal.
    logging.raiseExceptions = False
    logging.basicConfig(
        level=logging.WARNING, format="%(asctime)s %(message)s", handlers=handlers, force=True
    )
    logging.getLogger("townsfolk_server").setLevel(logging.INFO)
