"""Erasing from a town while it runs: it stops, its file is rewritten, and it goes on from that file."""

import asyncio
import logging
from pathlib import Path

from townsfolk_server.core import mind_jobs, talks
from townsfolk_server.core.deeds import tasks
from townsfolk_server.core.town import RefusedError
from townsfolk_server.erasing import folder
from townsfolk_server.erasing.tracing import Target, sources_of, strings_in
from townsfolk_server.hosting_shapes import Erased
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.live.moderation.names import skeleton
from townsfolk_server.live.visitors import one_line
from townsfolk_server.protocol import Notice
from townsfolk_server.runs.format import RunError

log = logging.getLogger(__name__)


async def save_now(live: LiveTown) -> None:
    """Have the file catch up with the town. Raises `RefusedError`."""
    run = live.run
    live.show(save=True)
    while run.writer.backlog:
        if run.writer.trouble:
            raise RefusedError("storage", "Nothing can be erased until the run can be saved again.")
        await asyncio.sleep(0.01)


def target_of(live: LiveTown, name: str, line: str) -> Target:
    """With the name as the run has it. Raises `RefusedError`."""
    state, line = live.town.state, one_line(line)
    if not (name or line):
        raise RefusedError("invalid", "Give a visitor's name, or a line.")
    known = (*state.players, *state.absent, *(live.town.sheets if line else ()))
    spelt = name if name in known else next((one for one in known if skeleton(one) == skeleton(name)), "")
    if name and not spelt:
        raise RefusedError("unknown", f"No visitor called {name} has been in this town.")
    return Target(spelt, line)


def nothing_found() -> RefusedError:
    return RefusedError("unknown", "No such line is on record; give it whole, as the transcript has it.")


async def erase(live: LiveTown, target: Target, home: Path, by: str) -> Erased:
    """One at a time. Raises `RefusedError`."""
    run, alias = live.run, live.door.next_alias
    await save_now(live)
    if not await asyncio.to_thread(sources_of, run.records, target):
        raise nothing_found()
    if not target.line:
        _see_off(live, target.name)
    live.pace.resting, live.erasures = "erasing", live.erasures + 1
    run.suspend()
    live.review.forget_results()
    try:
        await save_now(live)
    except RefusedError:
        run.resume()
        live.pace.resting = ""
        raise
    try:
        erased = await asyncio.to_thread(folder.erase, run.path, target, alias, home)
    except RunError as error:
        log.error("Nothing was erased: %s", error)
        raise RefusedError(
            "storage", "Nothing was erased, as the run cannot be rewritten; see its log."
        ) from error
    finally:
        _go_on(live, alias)
    if erased is None:
        raise nothing_found()
    if not target.line:
        live.door.forget(target.name, alias)
        live.keep_door()
    live.audience.tell(Notice(t="erased", code="erased", text="Something has been erased from this town."))
    log.info("%s erased %s.", by, "a line" if target.line else f"a visitor, now called {alias}")
    for trouble in erased.left:
        run.on_trouble(trouble)
    await save_now(live)
    return erased


def _see_off(live: LiveTown, name: str) -> None:
    live.visitors.send_home(name, "erased", "You have been erased from this town.")
    for resident in live.town.state.residents.values():
        if resident.task and name in strings_in(resident.task.task.model_dump()):
            tasks.end(live.town, resident, "There is no need any more.")


def _go_on(live: LiveTown, alias: str) -> None:
    town = live.town
    live.run.reload()
    # Nobody is to take stock of a talk with someone who was never there, or go on with one about them.
    for talk in [t for t in town.state.talks.values() if any(line.speaker == alias for line in t.lines)]:
        if not talks.has_player(town, talk):
            talks.end(town, talk)
    for job in [
        job for job in town.state.jobs.values() if job.question.t in ("remember", "greet", "referee")
    ]:
        if alias in strings_in(job.question.model_dump()):
            mind_jobs.withdraw(town, job)
    for resident in town.state.residents.values():
        resident.errands = [e for e in resident.errands if alias not in strings_in(e.question.model_dump())]
    live.run.resume()
    live.pace.resting = ""
    for viewer in live.audience.viewers:
        viewer.stale = True
