"""Moving a stored run to an edited world."""

import contextlib
import json
import sqlite3
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from townsfolk_server.core.frames import Framer, clock_of
from townsfolk_server.core.moving.addresses import Addresses
from townsfolk_server.core.moving.move import Move
from townsfolk_server.core.town import Town
from townsfolk_server.protocol import Frame
from townsfolk_server.runs import writer
from townsfolk_server.runs.backup import back_up
from townsfolk_server.runs.faults import cause_of
from townsfolk_server.runs.format import KEPT_FROM, RunError, store_world
from townsfolk_server.runs.recorder import Recorder
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.storage import rewriting
from townsfolk_server.runs.world_changes import EDITS, as_stored, digest_of, has_changed
from townsfolk_server.simulation.measuring import need_minds
from townsfolk_server.simulation.opening import RunOptions, check_wording
from townsfolk_worlds.load import load_world, move_in
from townsfolk_worlds.sheet import Habit, Sheet
from townsfolk_worlds.world import World

LISTED = "listed"
"""In `meta`: the residents that the world's files had at the last move."""


class Moved(NamedTuple):
    notes: list[str]
    """What no longer fits, and what becomes of it."""
    before: Path | None = None
    """A copy of the run as it was, which keeps the replay on the old map."""


def move_run(path: Path, world: str | None, *, dry_run: bool = False) -> Moved | None:
    """None if that is its world already. After a `RunError` or a `WorldError`, the run is as it was."""
    with contextlib.ExitStack() as stack:
        records = stack.enter_context(Records(path)) if dry_run else writer.open_to_write(path, stack)[0]
        name = RunOptions("live", world or records.info.world).world_name
        source = load_world(name)
        if name == records.info.world and not has_changed(records, source):
            return None
        _check(records, source)
        move = _plan(records, as_stored(source))
        if dry_run:
            return Moved(move.notes)
        before = path.with_name(f"{path.stem}-before-{datetime.now():%Y%m%d-%H%M%S}{path.suffix}")
        back_up(records, before)
        records.upgrade()
        _write(records, move.town, name, source)
        return Moved(move.notes, before)


def _check(records: Records, source: World) -> None:
    need_minds(records)
    check_wording(source)
    if records.info.cast or records.info.parts:
        raise RunError(f"{records.name} has a cast or an architecture of its own, which a move would undo.")
    if (first := records.world.calendar.first_day) != source.calendar.first_day:
        raise RunError(
            f"Every moment of {records.name} counts from {first}; make that the world's first_day."
        )


def _plan(records: Records, world: World) -> Move:
    old = Town(records.world, records.state(), records.info.faculties)
    joined = {event["who"][0] for event in records.events("kind = 'join'")}
    stored = records.meta(LISTED)
    listed = set(json.loads(stored)) if stored else old.sheets.keys() - joined
    wanted, present = [sheet.name for sheet in world.residents], old.state.residents
    visitors = {name.casefold(): name for name in (*old.state.players, *old.state.absent)}
    if taken := [visitors[name.casefold()] for name in wanted if name.casefold() in visitors]:
        raise RunError(f"A player in {records.name} is called {taken[0]}; give the resident another name.")
    addresses = Addresses(old.world, world)
    for name, sheet in old.sheets.items():
        if name in present and name not in listed and name not in wanted:
            world = move_in(world, _rehoused(sheet, addresses), old.world.art.portraits.get(name))
        elif name not in wanted:
            world = world.revised(residents=(*world.residents, sheet))
    leaving = [name for name in present if name in listed and name not in wanted]
    # Whoever was sent away stays away, though their file is still there.
    coming = [name for name in wanted if name not in present and name not in listed]
    move = Move(old, world, leaving, coming, records.mind)
    edits = records.query(EDITS)
    for name in sorted(
        {json.loads(details)["resident"] for (details,) in edits} & present.keys() & {*wanted}
    ):
        if old.sheets[name] != move.town.sheets[name]:
            move.notes.append(f"{name} now has the sheet of their file, in place of any edit in the console.")
    return move


def _rehoused(sheet: Sheet, addresses: Addresses) -> Sheet:
    """Of someone whom the admin added, and who so has no file. They keep what they still have a place for."""
    now, exists = addresses.now, addresses.exists
    if not exists(home := now(sheet.home)):
        raise RunError(
            f"{sheet.name} was added in the console, and their home is not in the edited world. "
            "Give them a file there, or send them away first."
        )

    def kept(habits: tuple[Habit, ...]) -> tuple[Habit, ...]:
        return tuple(
            h.model_copy(update={"address": now(h.address)}) for h in habits if exists(now(h.address))
        )

    return sheet.model_copy(
        update={
            "home": home,
            "bed": now(sheet.bed) if exists(now(sheet.bed)) else home,
            "workplace": now(sheet.workplace) if exists(now(sheet.workplace)) else "",
            "knows": tuple(filter(exists, map(now, sheet.knows))),
            **{field: kept(getattr(sheet, field)) for field in ("habits", "pastimes", "trips")},
        }
    )


def _write(records: Records, town: Town, name: str, source: World) -> None:
    """In one transaction. The replay and the snapshots were of the old map, so they begin anew."""
    recorder, now = Recorder(), town.state.time
    info = records.info.model_copy(update={"world": name, "world_digest": digest_of(source)})
    recorder.meta("info", info.model_dump_json().encode())
    recorder.meta("world", store_world(town.world))
    recorder.meta(LISTED, json.dumps([sheet.name for sheet in source.residents]).encode())
    recorder.meta(KEPT_FROM, repr(now).encode())
    recorder.outputs(now, town.take_outputs())
    recorder.frame(Frame(t="key", clock=clock_of(town, 0), parts=list(Framer(town).key().values())))
    try:
        with contextlib.closing(writer.connect(records.path)) as db:
            db.execute("DELETE FROM frames")
            rewriting.delete(db, "snapshots", [time for (time,) in db.execute("SELECT time FROM snapshots")])
            writer.commit(db, recorder.seal(town.state, snapshot=True))
    except sqlite3.Error as error:
        raise RunError(f"{records.path} cannot be written {cause_of(error)}") from error
