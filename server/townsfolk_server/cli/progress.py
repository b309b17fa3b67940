"""Taking a headless run to a moment, and telling how it goes."""

import logging
from collections.abc import Callable, Sequence
from datetime import timedelta

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from townsfolk_server.headless import Headless, ModelDownError
from townsfolk_server.run import Run
from townsfolk_server.study.experiments.interventions import Intervention
from townsfolk_worlds.calendar import HOUR, clock_time, day_of

log = logging.getLogger(__name__)


def cost_of(run: Run) -> str:
    return f"{run.ledger.calls:,} calls, {run.ledger.tokens:,} tokens"


async def drive(
    run: Run,
    until: float,
    patience: float,
    interventions: Sequence[Intervention] = (),
    watch: Callable[[], None] = lambda: None,
) -> None:
    """A terminal gets a progress bar. The log gets a line each game hour, and so does a pipe or a file."""
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    progress = Progress(*columns, TimeRemainingColumn(), speed_estimate_period=HOUR, transient=True)
    progress.disable = not progress.console.is_terminal
    opened = run.now()
    bar = progress.add_task("", total=max(until - run.info.began, 1), completed=int(opened - run.info.began))
    hour, trouble = opened // HOUR, ""

    def tell(text: str) -> None:
        log.info("%s", text)
        if progress.disable:
            print(text)

    def show() -> None:
        nonlocal hour, trouble
        model, now = run.scheduler.status(), run.now()
        where = f"Day {day_of(now) + 1} {clock_time(now)}, {cost_of(run)}"
        progress.update(bar, completed=now - run.info.began, description=model["detail"] or where)
        if trouble != (trouble := model["detail"] if model["state"] == "down" else ""):
            tell(f"Waiting for the model. {trouble}" if trouble else "The model is back.")
        if hour != (hour := now // HOUR):
            task = progress.tasks[0]
            left = (task.elapsed or 0) * (until - now) / (now - opened)
            tell(f"{where}, {task.percentage:.0f}% done, {timedelta(seconds=round(left))} left")
        watch()

    log.info("Running from %s to %s.", *map(run.town.world.calendar.iso, (opened, until)))
    try:
        with progress:
            await Headless(run, patience, show).follow(interventions, until)
            show()
    except ModelDownError as error:
        log.error("%s", error)
        raise
    finally:
        log.info("Stopped at %s, after %s.", run.town.world.calendar.iso(run.now()), cost_of(run))
