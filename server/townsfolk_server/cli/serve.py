"""`townsfolk serve`."""

import asyncio
import contextlib
import logging
import os
import secrets
import socket
import sys
import threading
import time
import webbrowser
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from typer import Option

from townsfolk_server.cli import options
from townsfolk_server.cli.exposure import exposure, set_door
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.live.models import ModelDesk
from townsfolk_server.live.moderation.endpoint import Endpoint
from townsfolk_server.net.app import build_app
from townsfolk_server.net.guard import is_loopback
from townsfolk_server.net.server import Server, links_to, listen
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError, own_parts
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings, read_settings
from townsfolk_server.simulation.opening import (
    RunOptions,
    choose_workers,
    describe_model,
    describe_run,
    open_run,
    prepare_run,
)
from townsfolk_server.simulation.run_log import keep_log

log = logging.getLogger(__name__)
STEP_EVERY = 5
"""Seconds between the terminal's lines on a slow start, such as a download."""


def serve(
    world: options.WorldName = None,
    run: options.RunName = None,
    host: Annotated[str, Option(help="0.0.0.0 lets in others on your network.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535)] = 8000,
    redis: options.Redis = None,
    workers: options.Workers = 1,
    start: options.Start = None,
    seed: options.Seed = None,
    new: Annotated[bool, Option("--new", help="Start afresh instead of resuming the latest run.")] = False,
    browser: Annotated[bool, Option("--open/--no-open", help="Open the town in a browser.")] = True,
    public: Annotated[bool, Option("--public", help="Limit and screen what strangers do.")] = False,
    private: Annotated[bool, Option("--private", help="Show nothing without the password.")] = False,
) -> None:
    """Run a town live, and serve it to browsers."""
    settings, chosen = read_settings(), RunOptions("live", world, start, seed)
    path = _choose_run(RunFolder(settings.townsfolk_home), run, chosen, new=new)
    _check_code(path)

    async def work() -> None:
        pool = await choose_workers(settings, redis, workers, patient=True)
        notes = prepare_run(path, chosen, settings)
        with open_run(path, settings) as opened:
            keep_log(path, echo=settings.townsfolk_verbose)
            async with opened.with_workers(pool) as link:
                for note in notes:
                    print(note)
                print(f"World   {opened.town.world.name}, {len(opened.town.state.residents)} residents")
                print(f"Run     {describe_run(path, settings)}")
                print(f"Queue   {link.description}, {workers} worker{'s' * (workers != 1)}")
                print(f"Model   {describe_model(pool)}")
                print(f"Memory  {opened.info.embedding_model}")
                models = ModelDesk(opened, link.workers, settings, pool.settings)
                live = LiveTown(opened, settings.townsfolk_idle_seconds, models, _endpoint(settings))
                made_up = set_door(live.door, settings, public=public, private=private)
                live.keep_door()
                try:
                    await host_town(live, settings, host, listener, browser, made_up)
                finally:
                    await models.stop()

    with listen(host, port) as listener:
        run_until_stopped(work())
    print("The run is saved. The same command resumes it" + (", without --new." if new else "."))


def _choose_run(runs: RunFolder, run: str | None, chosen: RunOptions, *, new: bool) -> Path:
    if run is None:
        return (None if new else runs.latest_live(chosen.world_name)) or runs.fresh(chosen.world_name)
    path = runs.locate(run)
    if new and path.exists():
        raise RunError(f"The run {run} exists; leave out --new to resume it, or choose another name.")
    return path


def _endpoint(settings: Settings) -> Endpoint | None:
    url, key = settings.townsfolk_moderation_url, settings.townsfolk_moderation_key
    return Endpoint(url, key, settings.townsfolk_moderation_model) if url else None


def _check_code(path: Path) -> None:
    """Own code runs in the process that holds the run, and a live server's loads no models."""
    if path.exists():
        with Records(path) as records:
            if parts := own_parts(records.info.parts):
                raise RunError(
                    f"{records.name} thinks with code that is not part of Townsfolk ({parts[0].name}), "
                    "which a live town cannot run. Watch it with `replay`, or continue it with "
                    "`simulate --allow-code`."
                )


async def host_town(
    live: LiveTown, settings: Settings, host: str, listener: socket.socket, browser: bool, password: str = ""
) -> None:
    """Tick and serve until cancelled. A `password` that was made up is printed, in the links to hand out."""
    token = settings.townsfolk_admin_token or secrets.token_urlsafe(18)
    moderator = "" if settings.townsfolk_moderator_token else secrets.token_urlsafe(18)
    if moderator:
        settings = settings.model_copy(update={"townsfolk_moderator_token": moderator})
    server = Server(build_app(live, settings, token, local=is_loopback(host)))
    link, others = links_to(host, listener.getsockname()[1])
    print(f"Town    {link}")
    for other in others or ([link] if password else []):
        print(f"Join    {other}" + (f"/#password={quote(password)}" if password else ""))
    # A tunnel or a proxy arrives on loopback, and needs its name in the settings.
    if others or settings.townsfolk_hosts or live.door.private or not live.door.other_runs:
        print("Door    " + "\n        ".join(exposure(live.door, settings)))
        print(f"Mod     {link}/admin" + (f"#token={quote(moderator)}" if moderator else ""))
    print(f"Admin   {link}/admin" + ("" if settings.townsfolk_admin_token else f"#token={quote(token)}"))
    # Without a screen, Python would start a text browser in this terminal.
    if browser and (sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}):
        # Whoever starts the town is its admin. A token that lasts stays off the browser's command line.
        own = link if settings.townsfolk_admin_token else f"{link}/#token={quote(token)}"
        threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()
    serving = asyncio.create_task(server.serve([listener]))
    narrating = asyncio.create_task(_narrate(live))
    try:
        await live.keep_time()
    finally:
        narrating.cancel()
        server.should_exit = True
        await serving
        # The town as it is in memory must not be saved over a file that is being erased from.
        await live.erasing.acquire()


async def _narrate(live: LiveTown) -> None:
    """Tell the terminal when the model or the disk changes for better or worse."""
    told, step, step_told = "", "", time.monotonic()
    while True:
        model, link = live.status["model"], live.run.scheduler.link
        if (
            model["state"] == "loading"
            and model["detail"] != step
            and time.monotonic() - step_told > STEP_EVERY
        ):
            step, step_told = model["detail"], time.monotonic()
            with contextlib.suppress(OSError):
                print(step)
        news = {
            "starting": model["detail"] if link and link.strangers else told,
            "loading": "The model is loading; until then residents keep their routines.",
            "ready": model["detail"] or f"{model['name']} is ready.",
            "down": f"Residents cannot think. {model['detail']}",
        }[model["state"]]
        if (news := live.run.writer.hindrance() or news) != told:
            told = news
            # The output may be a file on the very disk that is full.
            with contextlib.suppress(OSError):
                print(news)
            log.info("%s", news)
        await asyncio.sleep(0.5)
