"""`townsfolk simulate`."""

import contextlib
import hashlib
import math
import re
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from townsfolk_server.cli import options
from townsfolk_server.cli.output import Output
from townsfolk_server.cli.progress import RunProgress
from townsfolk_server.cli.repeat import repeat_run
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.headless import ModelDownError
from townsfolk_server.run import Run
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.log_files import log_of
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings, read_settings
from townsfolk_server.simulation.arguments import LONGEST
from townsfolk_server.simulation.driver import PATIENCE, drive
from townsfolk_server.simulation.opening import (
    RunOptions,
    choose_workers,
    code_for,
    describe_model,
    describe_run,
    moment_in,
    open_run,
    prepare_run,
    settings_for,
)
from townsfolk_server.simulation.run_log import keep_log
from townsfolk_server.study.experiments.target import RunTarget, target_of
from townsfolk_server.study.movements.exporting import USUAL_STEP
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE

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
    patience: Annotated[
        float | None,
        Option(min=0, help="Minutes that the model may be down.", show_default="15, once it has answered"),
    ] = None,
    allow_code: options.AllowCode = False,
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
    settings, chosen = read_settings(), RunOptions("headless", world or sim, start, seed)
    runs, folder = RunFolder(settings.townsfolk_home), output.expanduser().resolve() if output else None
    if repeat:
        if chosen != RunOptions("headless") or output:
            raise RunError(
                "A repeat has its original's world, start and seed; give only --run and a duration."
            )
        repeat_run(repeat, run, duration, settings, allow_code=allow_code)
        return
    path = runs.locate(run) if run else _own_run(runs, chosen, duration, folder, new=new)
    if new and path.exists():
        raise RunError(f"The run {path.stem} exists; leave out --new to resume it, or choose another name.")
    asked = RunTarget(sec_per_step=step, output=str(folder or ""), unnamed=not (run or folder))
    code = code_for(path, chosen, allowed=allow_code)
    count = 1 if code else workers
    copies = Output(path, folder, checkpoint_every)

    async def work() -> None:
        pool = await choose_workers(_with_model_of(path, settings), redis, count, patient=False)
        for note in prepare_run(path, chosen, settings):
            print(note)
        with copies, open_run(path, settings) as opened:
            until = copies.until = _aim(opened, asked, duration)
            keep_log(path)
            print(f"Run     {describe_run(path, settings)}")
            print(f"Log     {log_of(path)}")
            if opened.now() < until:
                seconds = PATIENCE if patience is None else patience * MINUTE
                async with drive(opened, pool, seconds, code or None) as driver:
                    assert opened.scheduler.link
                    print(f"Queue   {opened.scheduler.link.description}, {count} worker{'s' * (count != 1)}")
                    print(f"Model   {describe_model(pool)}")
                    driver.watchers.append(lambda: copies.tend(opened))
                    if patience is None:
                        driver.expect_an_answer()
                    with RunProgress() as progress, progress.following(driver, until):
                        await driver.follow((), until)
        summary = f"{opened.town.state.last_talk} conversations, {opened.ledger}."
        if failure := opened.ledger.failure(opened.stretches):
            raise ModelDownError(f"{failure} The run is saved: {summary}")
        print(f"Done: {summary}")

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


def _own_run(
    runs: RunFolder, chosen: RunOptions, duration: float | None, folder: Path | None, *, new: bool
) -> Path:
    """The file of a run with no --run: named for its --output, or else this command's unfinished one."""
    if folder:
        # Other folders have the same last name, and so may a run that has nothing to do with this one.
        name = re.sub(r"\W+", "-", folder.name).strip("-")[:80] or "output"
        marked = runs.locate(f"{name}-{hashlib.sha256(bytes(folder)).hexdigest()[:6]}")
        with contextlib.suppress(RunError), Records(runs.locate(name)) as records:
            if target_of(records).output == str(folder):
                return records.path
        return marked if marked.exists() or runs.named(name) else runs.locate(name)
    for path in () if new else runs.paths():
        with contextlib.suppress(RunError), Records(path) as records:
            target, info = target_of(records), records.info
            if not target.unnamed or (info.world, info.seed) != (chosen.world_name, chosen.seed or 0):
                continue
            began = moment_in(records.world, chosen.start) if chosen.start else 0
            until = began + (DAY if duration is None else duration)
            if (info.began, target.until) == (began, until) and records.last_time() < until:
                return path
    return runs.fresh(chosen.world_name)


def _with_model_of(path: Path, settings: Settings) -> Settings:
    if not path.exists():
        return settings
    with Records(path) as records:
        return settings_for(records, settings)


def _aim(run: Run, asked: RunTarget, duration: float | None) -> float:
    """Note in the run what it is for, and return when it is to end."""
    target, began = target_of(run.records), run.info.began
    until = (target.until or began + DAY) if duration is None else began + duration
    said = asked.model_dump(exclude_defaults=True) | {"until": max(until, target.until or 0)}
    target.model_copy(update=said).store(run.recorder)
    run.save()
    return until
