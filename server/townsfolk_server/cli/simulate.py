"""`townsfolk simulate`."""

from typing import Annotated

from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from typer import Exit, Option

from townsfolk_server.cli import options
from townsfolk_server.cli.opening import Wishes, describe_model, keep_log, prepare_run, staffing_for
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.headless import Headless
from townsfolk_server.run import Run
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.shelf import Shelf
from townsfolk_server.settings import read_settings
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, clock_time, day_of


def simulate(
    world: options.WorldName = None,
    run: options.RunName = None,
    hours: Annotated[float | None, Option(min=0, help="Game hours from the run's start.")] = None,
    days: Annotated[
        float | None, Option(min=0, help="Game days from the run's start.", show_default="1")
    ] = None,
    start: options.Start = None,
    seed: options.Seed = None,
    redis: options.Redis = None,
    workers: options.Workers = 1,
    patience: Annotated[float, Option(min=0, help="Minutes that the model may be down.")] = 15,
) -> None:
    """Run a town without a browser, as fast as its model thinks."""
    if hours is not None and days is not None:
        raise RunError("Give --hours or --days, not both.")
    duration = hours * HOUR if hours is not None else (1 if days is None else days) * DAY
    settings, wishes = read_settings(), Wishes("headless", world, start, seed)
    shelf = Shelf(settings.townsfolk_home)
    path = shelf.locate(run) if run else shelf.fresh(wishes.world_name)

    async def work() -> None:
        staffing = await staffing_for(settings, redis, workers, patient=False)
        for note in prepare_run(path, wishes, settings):
            print(note)
        with Run(path, settings.llm_token_budget) as opened:
            keep_log(path)
            async with opened.staffed(staffing) as link:
                print(f"Run     {path}")
                print(f"Queue   {link.description}, {workers} worker{'s' * (workers != 1)}")
                print(f"Model   {describe_model(staffing)}")
                await drive(opened, opened.info.began + duration, patience * MINUTE)
            print(f"Done: {opened.town.state.last_talk} conversations, {_cost(opened)}.")

    if not run_until_stopped(work()):
        print(f"Stopped. The run is saved; continue it with --run {path.stem if run is None else run}.")
        raise Exit(130)


def _cost(run: Run) -> str:
    return f"{run.ledger.calls:,} calls, {run.ledger.tokens:,} tokens"


async def drive(run: Run, until: float, patience: float) -> None:
    """Take a run to a moment, under a progress bar."""
    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
    )
    with Progress(*columns, speed_estimate_period=600) as progress:
        began = run.info.began
        bar = progress.add_task("", total=until - began, completed=int(run.now() - began))

        def show() -> None:
            model, now = run.scheduler.status(), run.now()
            where = f"Day {day_of(now) + 1} {clock_time(now)}, {_cost(run)}"
            progress.update(bar, completed=now - began, description=model["detail"] or where)

        await Headless(run, patience, show).advance_to(until)
        show()
