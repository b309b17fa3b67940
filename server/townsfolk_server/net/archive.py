"""The runs that a server can show, and the moment of one that a request is about."""

import asyncio
import contextlib
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Annotated, ParamSpec, TypeVar

from fastapi import Depends, HTTPException, Query, Request

from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.door import Door
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.access import is_admin
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.study_shapes import RunRow
from townsfolk_worlds.calendar import Calendar

P = ParamSpec("P")
T = TypeVar("T")
UNREADABLE = "That run is damaged, or was written by a newer Townsfolk; choose another."
RUNS_KEPT = 4
READERS = 2
"""Threads that go through run files at once. More would only take the interpreter from the tick loop."""


class Archive:
    """`home` is the run shown unless another is named. With a `live` town, it is that town's."""

    def __init__(self, shelf: RunFolder, home: Records, live: LiveTown | None = None) -> None:
        self.shelf, self.home, self.live = shelf, home, live
        self._open: OrderedDict[tuple[Path, int], Records] = OrderedDict()
        self._lock = threading.Lock()
        self._readers = asyncio.Semaphore(READERS)

    async def read(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do something that goes through much of a run, off the loop."""
        async with self._readers:
            return await asyncio.to_thread(work, *args, **kwargs)

    def open(self, name: str) -> Records:
        """Raises `RefusedError` or `RunError`. The name is only ever compared with those on the shelf."""
        if name in ("", self.home.name):
            return self.home
        path = self.shelf.named(name)
        if path is None:
            raise RefusedError("unknown", f"No saved run is called {name[:100]}; /api/runs lists them.")
        # A run that was deleted and made again has the same path.
        key = path, path.stat().st_ino
        with self._lock:
            records = self._open.pop(key) if key in self._open else Records(path)
            self._open[key] = records
            if len(self._open) > RUNS_KEPT:
                self._open.popitem(last=False)
        return records

    def hides_minds(self, records: Records) -> bool:
        """A town that hides its minds hides those of every run, since any may be a fork of it."""
        doors = (
            self.live.door if self.live else _door(self.home),
            None if records is self.home else _door(records),
        )
        return any(door and door.minds_hidden for door in doors)

    def each(self, describe: Callable[[Records], T]) -> list[T]:
        """Of every run that can be read, the latest first."""
        paths, found = self.shelf.paths(), []
        if self.home.path.resolve() not in [path.resolve() for path in paths]:
            paths = [self.home.path, *(path for path in paths if path.stem != self.home.name)]
        for path in paths:
            with contextlib.suppress(RunError, OSError), Records(path) as records:
                found.append(describe(records))
        return found

    def row_of(self, records: Records) -> RunRow:
        info, last = records.info, records.last_time()
        world, calendar, residents = _outline(records.path, info.world_digest, last)
        return RunRow(
            name=records.name,
            world=world,
            mode=info.mode,
            first=info.began,
            last=last,
            first_time=calendar.iso(info.began),
            last_time=calendar.iso(last),
            residents=residents,
            saved=datetime.fromtimestamp(records.path.stat().st_mtime).isoformat(timespec="seconds"),
            current=records.name == self.home.name,
        )


def _door(records: Records) -> Door:
    return Door.model_validate_json(records.meta("door") or b"{}")


@lru_cache(maxsize=1024)
def _outline(path: Path, _digest: str, _last: float) -> tuple[str, Calendar, int]:
    """Reading a world takes too long to do it for every run each time they are listed."""
    with Records(path) as records:
        return records.world.name, records.world.calendar, len(records.world.residents)


@dataclass(frozen=True)
class RunMoment:
    archive: Archive
    records: Records
    at: float
    sees_minds: bool
    present: LiveTown | None
    """The live town, if it is its present that is meant."""


async def _archive(request: Request) -> Archive:
    archive: Archive = request.app.state.archive
    return archive


Runs = Annotated[Archive, Depends(_archive)]


async def _moment(
    request: Request,
    archive: Runs,
    run: str = "",
    at: Annotated[float | None, Query(allow_inf_nan=False)] = None,
) -> RunMoment:
    def find() -> RunMoment:
        records = archive.open(run)
        last, sees_minds = records.last_time(), is_admin(request) or not archive.hides_minds(records)
        present = archive.live if records is archive.home and at is None else None
        within = last if at is None else min(max(at, records.info.began), last)
        return RunMoment(archive, records, within, sees_minds, present)

    return await asyncio.to_thread(find)


Moment = Annotated[RunMoment, Depends(_moment)]


async def _open_minds(moment: Moment) -> RunMoment:
    if not moment.sees_minds:
        raise HTTPException(403, "Minds are hidden in this town; only its admin can look into them.")
    return moment


MindMoment = Annotated[RunMoment, Depends(_open_minds)]
