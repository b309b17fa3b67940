"""The `townsfolk` command."""

import io
import sys
import warnings
from importlib.metadata import version

import typer

from townsfolk_server.cli import (
    doctor,
    experiment,
    interview,
    recordings,
    replay,
    runs,
    scenes,
    serve,
    simulate,
    worker,
    world,
)
from townsfolk_server.core.town import RefusedError
from townsfolk_server.headless import ModelDownError
from townsfolk_server.net.server import PortError
from townsfolk_server.runs.format import RunError
from townsfolk_server.settings import SettingsError
from townsfolk_workers.contract.redis_access import RedisUnreachableError
from townsfolk_workers.models.engine import ModelError
from townsfolk_workers.scenes.cases import SceneError
from townsfolk_worlds.errors import WorldError

EXPLAINED = (
    ModelDownError,
    ModelError,
    PortError,
    RedisUnreachableError,
    RefusedError,
    RunError,
    SceneError,
    SettingsError,
    WorldError,
)
"""Errors whose text is a sentence for the user."""

app = typer.Typer(
    help="A live town of generative agents. With no command, it serves one.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
LABORATORY = (
    replay.replay,
    recordings.report,
    interview.interview,
    recordings.export,
    recordings.fork,
    recordings.compare,
    experiment.experiment,
)
for command in (serve.serve, simulate.simulate, *LABORATORY, worker.worker, doctor.doctor, scenes.scenes):
    app.command()(command)
app.add_typer(runs.app, name="runs")
app.add_typer(world.app, name="world")


def main() -> None:
    # On Windows, output to a file or a pipe would otherwise be in a code page without 李.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", line_buffering=True)
    warnings.formatwarning = lambda message, *_, **__: f"{message}\n"
    arguments = sys.argv[1:]
    if arguments == ["--version"]:
        print(version("townsfolk"))
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    try:
        app(arguments, prog_name="townsfolk")
    except EXPLAINED as error:
        sys.exit(str(error))
