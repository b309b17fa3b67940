"""The folder of `simulate --output`: a run's movements and log, as ALICE leaves them."""

import logging
import math
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from townsfolk_server.run import Run
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.log_files import log_of
from townsfolk_server.runs.records import Records
from townsfolk_server.study.exports import write_file, write_movements
from townsfolk_server.study.movements.exporting import step_of
from townsfolk_server.study.movements.importing import MOVEMENTS

log = logging.getLogger(__name__)
REST = 10
"""Each checkpoint writes the whole run again, so the next waits this many times as long as it took."""


class Output:
    """Written every so many steps, and on leaving, however the run ended. With no folder it does nothing."""

    def __init__(self, run: Path, folder: Path | None, every: int) -> None:
        self._run, self._folder, self._every = run, folder, every
        self._thread = ThreadPoolExecutor(1, "output")
        self._writing: Future[None] | None = None
        self._covered: float | None = None
        self._rested = 0.0
        self.until = math.inf
        """Where the movements end, though an earlier command may have taken the run further."""
        if folder is None:
            return
        if (folder / MOVEMENTS).exists() and not run.exists():
            raise RunError(f"{folder} holds another run's movements; choose another folder, or empty it.")
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise RunError(f"{folder} cannot be made a folder ({error.strerror}); choose another.") from error

    def __enter__(self) -> None:
        return None

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._thread.shutdown()
        if self._folder and kind is not RunError:
            self._write(self._folder)
            print(f"Output  {self._folder}")

    def tend(self, run: Run) -> None:
        if not (self._folder and self._every) or (self._writing and not self._writing.done()):
            return
        saved = run.records.last_time()
        self._covered = saved if self._covered is None else self._covered
        if saved - self._covered >= self._every * step_of(run.records) and time.monotonic() >= self._rested:
            self._covered, self._writing = saved, self._thread.submit(self._checkpoint, self._folder)

    def _checkpoint(self, folder: Path) -> None:
        began = time.monotonic()
        try:
            self._write(folder)
        except RunError as error:
            log.warning("%s", error)
        self._rested = time.monotonic() + REST * (time.monotonic() - began)

    def _write(self, folder: Path) -> None:
        with Records(self._run) as records:
            write_movements(records, folder, until=self.until)
        if (kept := log_of(self._run)).is_file():
            write_file(folder / "simulation.log", [kept.read_text(encoding="utf-8", errors="replace")])
