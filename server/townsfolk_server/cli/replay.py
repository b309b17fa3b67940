"""`townsfolk replay`."""

import asyncio
import hashlib
import os
import re
import secrets
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from typer import Argument, Option

from townsfolk_server.cli import options
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.net.archive import Archive
from townsfolk_server.net.guard import is_loopback
from townsfolk_server.net.replay_app import build_replay_app
from townsfolk_server.net.server import Server, links_to, listen
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings, read_settings
from townsfolk_server.simulation.measuring import existing
from townsfolk_server.simulation.opening import DEFAULT_WORLD, RunOptions
from townsfolk_server.study.movements import importing
from townsfolk_worlds.load import load_world


def replay(
    run: Annotated[
        str,
        Argument(
            metavar="[RUN]", help="A run, or a master_movement.json or its folder.", show_default="the latest"
        ),
    ] = "",
    world: options.WorldName = None,
    host: Annotated[str, Option(help="0.0.0.0 lets in others on your network.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535)] = 8000,
    browser: Annotated[bool, Option("--open/--no-open", help="Open it in a browser.")] = True,
) -> None:
    """Watch a recording, also while it is being made. It needs no model, Redis or worker."""
    settings = read_settings()
    runs, token = (
        RunFolder(settings.townsfolk_home),
        settings.townsfolk_admin_token or secrets.token_urlsafe(18),
    )
    with _recording(runs, run, world, settings) as records, listen(host, port) as listener:

        async def work() -> None:
            archive = Archive(runs, records)
            server = Server(build_replay_app(archive, settings, token, local=is_loopback(host)))
            link, others = links_to(host, listener.getsockname()[1])
            print(f"Run     {records.path}")
            if archive.hides_minds(records) and not settings.townsfolk_admin_token:
                print(f"Minds   hidden; see them at {link}/admin#token={quote(token)}")
            for address in dict.fromkeys([link, *others]):
                print(f"Replay  {address}")
            # Without a screen, Python would start a text browser in this terminal.
            if browser and (
                sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}
            ):
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
            serving = asyncio.create_task(server.serve([listener]))
            try:
                await asyncio.shield(serving)
            finally:
                server.should_exit = True
                await serving

        run_until_stopped(work())


def _recording(runs: RunFolder, run: str, world: str | None, settings: Settings) -> Records:
    if not run:
        if not runs.paths():
            raise RunError("There is no run to replay yet; make one with `townsfolk simulate`.")
        return Records(runs.paths()[0])
    source = None if runs.named(run) else importing.movements_at(Path(run).expanduser())
    if source is None:
        return existing(run, settings)
    if not source.is_file():
        raise RunError(f"There is no file at {source}; check the path.")
    world_name = RunOptions("headless", world).world_name
    # It is converted once, and kept under a name that changes with what it was made from.
    files = [path for path in (source, source.with_name("meta.json")) if path.is_file()]
    origin = repr(
        (world_name, [(path.resolve(), path.stat().st_size, path.stat().st_mtime_ns) for path in files])
    )
    label = source.resolve().parent.name if source.name == importing.MOVEMENTS else source.stem
    name = re.sub(r"\W+", "-", label).strip("-")[:60] or "movements"
    path = runs.locate(f"{name}-{hashlib.sha256(origin.encode()).hexdigest()[:6]}")
    if not path.exists() and importing.convert(
        source, load_world(world or DEFAULT_WORLD), world_name, path, named=bool(world)
    ):
        print("It was made on another map, so everyone walks to its addresses on this one.")
        print("For the very tiles, name the folder of its world with --world.")
    return Records(path)
