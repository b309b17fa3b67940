"""`townsfolk simulate`."""

import contextlib
import hashlib
import math
import re
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from townsfolk_server.cli import options
from townsfolk_server.cli.opening import (
    Wishes,
    describe_model,
    keep_log,
    moment_in,
    prepare_run,
    staffing_for,
)
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.cli.study_output import Output
from townsfolk_server.cli.study_progress import cost_of, drive
from townsfolk_server.cli.study_repeat import repeat_run
from townsfolk_server.run import Run, log_of
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.shelf import Shelf
from townsfolk_server.settings import Settings, read_settings
from townsfolk_server.study.experiments.goal import Goal, goal_of
from townsfolk_server.study.movements.exporting import USUAL_STEP
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE

LONGEST = 3650 * DAY
ALICE = "As in ALICE"


def simulate(
    world: options.WorldName = None,
    run: options.RunName = None,
    hours: Annotated[float | None, Option(min=0, help="Game hours from the run's start.")] = None,
    days: Annotated[
        float | None,
        Option(
            min=0, help="Game days from the run's start.", show_default="1, or what the run was begun for"
        ),
    ] = None,
    start: options.Start = None,
    seed: options.Seed = None,
    new: Annotated[
        bool, Option("--new", help="Leave an unfinished run of the same command as it is.")
    ] = False,
    repeat: Annotated[
        str | None, Option(metavar="RUN", help="Repeat this run from its recorded answers, with no model.")
    ] = None,
    redis: options.Redis = None,
    workers: options.Workers = 1,
    patience: Annotated[float, Option(min=0, help="Minutes that the model may be down.")] = 15,
    sim: Annotated[str | None, Option(help="The same as --world.", rich_help_panel=ALICE)] = None,
    steps: Annotated[
        int | None, Option(min=0, help="Steps from the run's start.", rich_help_panel=ALICE)
    ] = None,
    sec_per_step: Annotated[
        int | None,
        Option(
            min=1,
            max=DAY,
            help="Game seconds in a step.",
            show_default=str(USUAL_STEP),
            rich_help_panel=ALICE,
        ),
    ] = None,
    output: Annotated[
        Path | None, Option(help="A folder for meta.json and master_movement.json.", rich_help_panel=ALICE)
    ] = None,
    checkpoint_every: Annotated[
        int, Option(min=0, help="Steps between updates of --output.", rich_help_panel=ALICE)
    ] = 0,
) -> None:
    """Run a town without a browser, as fast as its model thinks. The same command continues it."""
    if sim and world not in (None, sim):
        raise RunError("--sim is another name for --world; give one of them.")
    step = sec_per_step or (None if steps is None else USUAL_STEP)
    duration = _duration(hours, days, None if steps is None else min(steps, LONGEST + 1) * (step or 0))
    settings, wishes = read_settings(), Wishes("headless", world or sim, start, seed)
    shelf, folder = Shelf(settings.townsfolk_home), output.expanduser().resolve() if output else None
    if repeat:
        if wishes != Wishes("headless") or output:
            raise RunError(
                "A repeat has its original's world, start and seed; give only --run and a duration."
            )
        repeat_run(shelf, repeat, run, duration, settings)
        return
    path = shelf.locate(run) if run else _own_run(shelf, wishes, duration, folder, new=new)
    if new and path.exists():
        raise RunError(f"The run {path.stem} exists; leave out --new to resume it, or choose another name.")
    asked = Goal(sec_per_step=step, output=str(folder or ""), unnamed=not (run or folder))
    copies = Output(path, folder, checkpoint_every)

    async def work() -> None:
        staffing = await staffing_for(_with_model_of(path, settings), redis, workers, patient=False)
        for note in prepare_run(path, wishes, settings):
            print(note)
        with copies, Run(path, settings.llm_token_budget) as opened:
            until = copies.until = _aim(opened, asked, duration)
            keep_log(path)
            print(f"Run     {path}")
            print(f"Log     {log_of(path)}")
            if opened.now() < until:
                async with opened.staffed(staffing) as link:
                    print(f"Queue   {link.description}, {workers} worker{'s' * (workers != 1)}")
                    print(f"Model   {describe_model(staffing)}")
                    await drive(opened, until, patience * MINUTE, watch=lambda: copies.tend(opened))
        print(f"Done: {opened.town.state.last_talk} conversations, {cost_of(opened)}.")

    if not run_until_stopped(work()):
        print(f"Stopped. The run is saved, and the same command continues it{', without --new' * new}.")
        raise Exit(130)


def _duration(hours: float | None, days: float | None, seconds: float | None) -> float | None:
    given = [n * unit for n, unit in ((hours, HOUR), (days, DAY), (seconds, 1)) if n is not None]
    if len(given) > 1:
        raise RunError("Give one of --hours, --days and --steps.")
    if given and (math.isnan(given[0]) or given[0] > LONGEST):
        raise RunError("A run lasts at most ten years; give a smaller number.")
    return round(given[0]) if given else None


def _own_run(shelf: Shelf, wishes: Wishes, duration: float | None, folder: Path | None, *, new: bool) -> Path:
    """The file of a run with no --run: named for its --output, or else this command's unfinished one."""
    if folder:
        # Other folders have the same last name, and so may a run that has nothing to do with this one.
        name = re.sub(r"\W+", "-", folder.name).strip("-")[:80] or "output"
        marked = shelf.locate(f"{name}-{hashlib.sha256(bytes(folder)).hexdigest()[:6]}")
        with contextlib.suppress(RunError), Records(shelf.locate(name)) as records:
            if goal_of(records).output == str(folder):
                return records.path
        return marked if marked.exists() or shelf.named(name) else shelf.locate(name)
    for path in () if new else shelf.paths():
        with contextlib.suppress(RunError), Records(path) as records:
            goal, info = goal_of(records), records.info
            if not goal.unnamed or (info.world, info.seed) != (wishes.world_name, wishes.seed or 0):
                continue
            began = moment_in(records.world, wishes.start) if wishes.start else 0
            until = began + (DAY if duration is None else duration)
            if (info.began, goal.until) == (began, until) and records.last_time() < until:
                return path
    return shelf.fresh(wishes.world_name)


def _with_model_of(path: Path, settings: Settings) -> Settings:
    """A fork that was made to try a model keeps to it."""
    if not path.exists():
        return settings
    with Records(path) as records:
        return settings.model_copy(update={"llm_model": goal_of(records).model or settings.llm_model})


def _aim(run: Run, asked: Goal, duration: float | None) -> float:
    """Note in the run what it is for, and return when it is to end."""
    goal, began = goal_of(run.records), run.info.began
    until = (goal.until or began + DAY) if duration is None else began + duration
    said = asked.model_dump(exclude_defaults=True) | {"until": max(until, goal.until or 0)}
    goal.model_copy(update=said).store(run.recorder)
    run.save()
    return until
