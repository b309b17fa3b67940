"""Telling how headless runs are going."""

import contextlib
import logging
import time
from collections.abc import Iterator
from datetime import timedelta
from typing import Self

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from townsfolk_server.simulation.driver import Driver
from townsfolk_worlds.calendar import HOUR

log = logging.getLogger(__name__)
LOADING_NEWS = 15
"""Seconds between the lines that a log gets on a slow start, such as a download."""


class RunProgress:
    """A terminal gets a bar for each run. Its log gets a line each game hour, as does a pipe or a file."""

    def __init__(self) -> None:
        columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
        self._bars = Progress(*columns, TimeRemainingColumn(), speed_estimate_period=HOUR, transient=True)
        self._bars.disable = not self._bars.console.is_terminal

    def __enter__(self) -> Self:
        self._bars.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bars.stop()

    def tell(self, text: str) -> None:
        print(text)

    @contextlib.contextmanager
    def following(self, driver: Driver, until: float, label: str = "") -> Iterator[None]:
        run, bars, opened = driver.run, self._bars, driver.run.now()
        bar = bars.add_task("", total=max(until - run.info.began, 1), completed=int(opened - run.info.began))
        task, hour, trouble, label = bars.tasks[-1], opened // HOUR, "", label and f"{label}: "

        waiting_since = time.monotonic()

        def note(text: str) -> None:
            log.info("%s", text)
            if bars.disable:
                print(f"{label}{text}")

        def show() -> None:
            nonlocal hour, trouble, waiting_since
            model, now = run.scheduler.status(), run.now()
            description = label + (model["detail"] or driver.progress)
            bars.update(bar, completed=now - run.info.began, description=description)
            if trouble != (trouble := model["detail"] if model["state"] == "down" else ""):
                note(f"Waiting for the model. {trouble}" if trouble else "The model is back.")
            if model["state"] == "loading" and time.monotonic() - waiting_since > LOADING_NEWS:
                waiting_since = time.monotonic()
                note(model["detail"])
            if hour != (hour := now // HOUR):
                left = (task.elapsed or 0) * (until - now) / (now - opened)
                note(f"{driver.progress}, {task.percentage:.0f}% done, {timedelta(seconds=round(left))} left")

        driver.watchers.append(show)
        try:
            yield
            show()
        finally:
            driver.watchers.remove(show)
            bars.remove_task(bar)
