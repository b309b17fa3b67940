"""`simulate --repeat`: the same minds think again, and a run's recorded answers stand in for the model."""

from pathlib import Path

from typer import Exit

from townsfolk_server.cli.progress import drive
from townsfolk_server.cli.recordings import existing
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.headless import first_due
from townsfolk_server.run import Run, found_run
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.opening import keep_log
from townsfolk_server.study.experiments import interventions
from townsfolk_server.study.reports.comparison import parting_of
from townsfolk_server.study.reports.pages import moment_text


def repeat_run(
    runs: RunFolder, name: str, new: str | None, duration: float | None, settings: Settings
) -> None:
    with existing(name, settings) as original:
        info, last = original.info, original.last_time()
        if info.mode == "live":
            raise RunError(
                f"{original.name} ran live, by the clock on the wall; only a headless run repeats."
            )
        path = runs.locate(new or f"{original.name}-again")
        until = last if duration is None else min(last, info.began + duration)
        if path.exists() and path.samefile(original.path):
            raise RunError("A repeat is a run of its own; give --run another name.")
        if not path.exists():
            found_run(path, original.world, info)
        if not run_until_stopped(_repeat(original, path, until, settings)):
            print("Stopped. The run is saved, and the same command continues it.")
            raise Exit(130)
        with Records(path) as again:
            if parting := parting_of({"original": original, "again": again}, until):
                raise _parted(original, parting.time)
        print(f"Done: {path.stem} has the same events as {original.name}, with no call to a language model.")


def _parted(original: Records, time: float) -> RunError:
    return RunError(
        f"The repeat parts from {original.name} on {moment_text(original.world.calendar, time)}; it needs "
        "the same version of Townsfolk, the same LLM_CONTEXT and the same embeddings."
    )


async def _repeat(original: Records, path: Path, until: float, settings: Settings) -> None:
    # The model's SDK takes a second to import, which commands without a model should not pay.
    from townsfolk_server.cli.in_process import Recital, understudy

    with Run(path) as run:
        if run.info != original.info:
            raise RunError(f"{run.name} is another run; give --run a new name.")
        keep_log(path)
        print(f"Run     {path}")
        async with understudy(run, Recital(original), settings) as unanswered:

            def watch() -> None:
                # The original has no answer either for a job that it withdrew, or had yet to apply.
                if (job := first_due(run)) and job.id in unanswered:
                    raise _parted(original, run.now())

            await drive(run, until, 0, interventions.recorded(original), watch)
