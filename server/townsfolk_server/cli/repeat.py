"""`townsfolk simulate --repeat`."""

from pathlib import Path

from typer import Exit

from townsfolk_server.cli.progress import RunProgress
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.design import own_code
from townsfolk_server.simulation.measuring import existing
from townsfolk_server.simulation.run_log import keep_log
from townsfolk_server.study.experiments import interventions


def repeat_run(
    name: str, new: str | None, duration: float | None, settings: Settings, *, allow_code: bool
) -> None:
    # The model's SDK takes a second to import, which commands without a model should not pay.
    from townsfolk_server.simulation import repeat

    with existing(name, settings) as original:
        info, last = original.info, original.last_time()
        code = own_code.load(original.name, info.parts, {}, Path() if allow_code else None)
        repeat.check_repeatable(original, settings, code)
        path = RunFolder(settings.townsfolk_home).locate(new or f"{original.name}-again")
        until = last if duration is None else min(last, info.began + duration)

        async def work() -> None:
            async with repeat.repeating(original, path, settings, code) as driver:
                keep_log(path)
                print(f"Run     {path}")
                with RunProgress() as progress, progress.following(driver, until):
                    await driver.follow(interventions.recorded(original), until)

        if not run_until_stopped(work()):
            print("Stopped. The run is saved, and the same command continues it.")
            raise Exit(130)
        repeat.check_same(original, path, until)
        print(f"Done: {path.stem} has the same events as {original.name}, with no call to a language model.")
