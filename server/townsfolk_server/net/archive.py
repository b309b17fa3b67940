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
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Query, Request

from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.door import Door
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.access import Asking
from townsfolk_server.net.readers import Readers
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.study_shapes import RunRow
from townsfolk_worlds.calendar import Calendar

T = TypeVar("T")
UNREADABLE = "That run is damaged, or was written by a newer Townsfolk; choose another."
RUNS_KEPT = 4


class Archive:
    """`home` is the run shown unless another is named. With a `live` town, it is that town's."""

    def __init__(self, shelf: RunFolder, home: Records, live: LiveTown | None = None) -> None:
        self.shelf, self.home, self.live = shelf, home, live
        self._open: OrderedDict[tuple[Path, int], Records] = OrderedDict()
        self._lock = threading.Lock()
        self.readers, self.rewrites = Readers(), 0
        self.read, self.study = self.readers.read, self.readers.study

    def door(self) -> Door:
        return self.live.door if self.live else _door(self.home)

    def _may_show(self, name: str, records: Records | None = None) -> bool:
        """To someone who is not the admin. A run that was made in private stays so."""
        door = self.door()
        if name == self.home.name or name in door.shared_runs:
            return True
        return door.shows_other_runs and not (records and _door(records).private)

    def open(self, name: str, *, admin: bool) -> Records:
        """Raises `RefusedError` or `RunError`. The name is only ever compared with those on the shelf."""
        if name in ("", self.home.name):
            return self.home
        # A run that may not be seen is told of as one that is not there.
        unknown = RefusedError("unknown", f"No saved run is called {name[:100]}.")
        path = self.shelf.named(name) if admin or self._may_show(name) else None
        if path is None:
            raise unknown
        # A run that was deleted and made again has the same path.
        key = path, path.stat().st_ino
        with self._lock:
            records = self._open.pop(key) if key in self._open else Records(path)
            self._open[key] = records
            if len(self._open) > RUNS_KEPT:
                self._open.popitem(last=False)
        if not (admin or self._may_show(name, records)):
            raise unknown
        return records

    def forget(self) -> None:
        """Call when run files have been rewritten."""
        with self._lock:
            self._open.clear()
        self.readers.forget()
        self.rewrites += 1

    def hides_minds(self, records: Records) -> bool:
        """A town that hides its minds hides those of every run, since any may be a fork of it."""
        return self.door().minds_hidden or (records is not self.home and _door(records).minds_hidden)

    def each(self, describe: Callable[[Records], T], *, admin: bool) -> list[T]:
        """Of every run that can be read and may be seen, the latest first."""
        paths, found = self.shelf.paths(), []
        if self.home.path.resolve() not in [path.resolve() for path in paths]:
            paths = [self.home.path, *(path for path in paths if path.stem != self.home.name)]
        for path in (path for path in paths if admin or self._may_show(path.stem)):
            with contextlib.suppress(RunError, OSError), Records(path) as records:
                if admin or self._may_show(path.stem, records):
                    found.append(describe(records))
        return found

    def row_of(self, records: Records) -> RunRow:
        info, first, last = records.info, records.first_time(), records.last_time()
        world, calendar, residents = _outline(records.path, info.world_digest, last)
        return RunRow(
            name=records.name,
            world=world,
            mode=info.mode,
            first=first,
            last=last,
            first_time=calendar.iso(first),
            last_time=calendar.iso(last),
            residents=residents,
            saved=datetime.fromtimestamp(records.path.stat().st_mtime).isoformat(timespec="seconds"),
            current=records.name == self.home.name,
        )


def _door(records: Records) -> Door:
    return _read_door(records.meta("door") or b"{}")


_read_door = lru_cache(maxsize=8)(Door.model_validate_json)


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
    caller: Asking,
    archive: Runs,
    run: str = "",
    at: Annotated[float | None, Query(allow_inf_nan=False)] = None,
) -> RunMoment:
    def find() -> RunMoment:
        admin = caller.role == "admin"
        records = archive.open(run, admin=admin)
        last, sees_minds = records.last_time(), admin or not archive.hides_minds(records)
        present = archive.live if records is archive.home and at is None else None
        within = last if at is None else min(max(at, records.first_time()), last)
        return RunMoment(archive, records, within, sees_minds, present)

    return await asyncio.to_thread(find)


Moment = Annotated[RunMoment, Depends(_moment)]


async def _open_minds(moment: Moment) -> RunMoment:
    if not moment.sees_minds:
        raise HTTPException(403, "Minds are hidden in this town; only its admin can look into them.")
    return moment


MindMoment = Annotated[RunMoment, Depends(_open_minds)]
