"""Telling whether two worlds are the same, though a later version may have given worlds more fields."""

import hashlib
import json
from typing import Any

import msgpack
from pydantic import BaseModel

from townsfolk_server.runs.format import read_world, store_world
from townsfolk_server.runs.records import Records
from townsfolk_worlds.load import move_in, revise
from townsfolk_worlds.world import World

LISTED = 4
EDITS = "SELECT details FROM orders WHERE kind = 'edit-resident'"


def digest_of(world: World) -> str:
    """A field at its default counts for nothing, so adding one to `World` changes no digest."""
    packed = msgpack.packb(world.model_dump(exclude_defaults=True), default=str)
    return hashlib.sha256(packed).hexdigest()[:16]


def as_stored(world: World) -> World:
    """With every field counted as set, like a world that was read from a run of this version."""
    return read_world(store_world(world))


def world_differences(a: World, b: World) -> list[str]:
    """Of two stored worlds, in the fields that both have."""
    ours, theirs = ({sheet.name: sheet for sheet in world.residents} for world in (a, b))
    if only := [name for name in ours | theirs if (name in ours) != (name in theirs)]:
        return [f"residents ({len(ours)} against {len(theirs)}; only one has {_some(only)})"]
    changed = {name: _unlike(ours[name], theirs[name]) for name in ours}
    found = [f"{name}'s {' and '.join(fields)}" for name, fields in changed.items() if fields]
    found += [f"the world's {field}" for field in _unlike(a, b) if field != "residents"]
    if list(ours) != list(theirs):
        found.append("the order of the residents")
    return [_some(found)] if found else []


def has_changed(records: Records, source: World) -> bool:
    """Whether the world that a run was begun from is now another."""
    if digest_of(source) == records.info.world_digest:
        return False
    founders = records.state(records.info.began).residents
    edited = {json.loads(row[0])["resident"] for row in records.query(EDITS)}
    for sheet in (sheet for sheet in records.world.residents if sheet.home in source.place):
        if sheet.name not in founders:
            source = move_in(source, sheet, records.world.art.portraits.get(sheet.name))
        elif sheet.name in edited and any(other.name == sheet.name for other in source.residents):
            source = revise(source, sheet)
    return bool(world_differences(records.world, as_stored(source)))


def _some(items: list[str]) -> str:
    return ", ".join(items[:LISTED]) + (f" and {len(items) - LISTED} more" if len(items) > LISTED else "")


def _unlike(a: BaseModel, b: BaseModel) -> list[str]:
    shared = a.model_fields_set & b.model_fields_set
    return [n for n in type(a).model_fields if n in shared and not _same(getattr(a, n), getattr(b, n))]


def _same(a: Any, b: Any) -> bool:
    if isinstance(a, BaseModel) and isinstance(b, BaseModel):
        return not _unlike(a, b)
    if a == b:
        return True
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_same(a[key], b[key]) for key in a)
    return isinstance(a, tuple) and isinstance(b, tuple) and len(a) == len(b) and all(map(_same, a, b))
