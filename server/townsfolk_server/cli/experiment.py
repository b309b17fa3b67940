"""`townsfolk experiment`."""

import contextlib
import logging
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from townsfolk_server.cli import options
from townsfolk_server.cli.progress import RunProgress
from townsfolk_server.cli.recordings import AsJson, ByWords, print_figures, warn
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.runs.format import RunError
from townsfolk_server.settings import read_settings
from townsfolk_server.simulation.experiments.plan import read_experiment, shipped
from townsfolk_server.simulation.experiments.runner import Runner
from townsfolk_server.study import exports
from townsfolk_server.study.reports import pages
from townsfolk_worlds.calendar import MINUTE


def experiment(
    file: Annotated[str, Argument(metavar="FILE", help=f"A YAML file, or one of {', '.join(shipped())}.")],
    name: Annotated[str, Option(help="What its runs' names begin with.", show_default="the file's")] = "",
    output: Annotated[
        Path | None, Option("--output", "-o", help="A folder.", show_default="NAME-report")
    ] = None,
    as_json: AsJson = False,
    by_words: ByWords = False,
    redis: options.Redis = None,
    workers: options.Workers = 1,
    patience: Annotated[float, Option(min=0, help="Minutes that the model may be down.")] = 15,
    allow_code: options.AllowCode = False,
) -> None:
    """Run each condition of an experiment, and report them side by side. The same command continues it."""
    plan = read_experiment(file, name)
    runner, folder = (
        Runner(plan, read_settings(), allow_code=allow_code),
        output or Path(f"{plan.name}-report"),
    )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RunError(f"{folder} cannot be made a folder ({error.strerror}); choose another.") from error
    logging.raiseExceptions = False
    logging.getLogger("townsfolk_server").setLevel(logging.INFO)
    with contextlib.redirect_stdout(sys.stderr if as_json else sys.stdout), RunProgress() as progress:
        if not run_until_stopped(runner.run(workers, redis, patience * MINUTE, progress)):
            print("Stopped. The runs are saved, and the same command continues them.")
            raise Exit(130)
    found = runner.compare(warn, by_words=by_words)
    links = {}
    for report in (report for seeds in found.conditions.values() for report in seeds):
        links[report.run] = f"{report.run}.html"
        exports.write_file(folder / links[report.run], [pages.report_page(report)])
    exports.write_file(folder / "index.html", [pages.comparison_page(found, links)])
    exports.write_file(folder / "results.json", [found.model_dump_json(indent=1), "\n"])
    if as_json:
        print(found.model_dump_json(indent=1))
    else:
        print_figures(found.figures)
        print(f"Report  {(folder / 'index.html').resolve()}")
    if failures := "\n".join(runner.failures()):
        sys.exit(failures)
