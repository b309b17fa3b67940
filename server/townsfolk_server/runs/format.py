"""The run file's tables, and how the larger values in them are packed."""

import zlib
from collections.abc import Sequence
from typing import Literal

import msgpack
from pydantic import TypeAdapter

from townsfolk_server.core.state import State
from townsfolk_workers.contract.messages import Faculties, Part, Setup, pack, unpack
from townsfolk_worlds.calendar import MINUTE
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.world import World

APPLICATION_ID = int.from_bytes(b"Town")
VERSION = 3
SUFFIX = ".townsfolk"
BUILT_IN_POLICIES = ("model", "rules")
SNAPSHOT_EVERY = 10 * MINUTE
KEPT_FROM = "kept_from"
"""In `meta`: the moment before which the past has been pruned."""
IN_USE = "in_use"
"""In `meta` from when a writer opens the file until it closes it."""

# Every `time` is in game seconds. BLOBs are msgpack, and TEXT that holds a structure is JSON.
# `storage/` empties the older `calls.messages`, `jobs.asked` and `snapshots.state` into packs, and deflates
# `entries.entry`. `Records` shows them whole, and so does a plain backup.
TABLES = """
-- info, manifest and door (JSON); world (deflated); and state (deflated), which a resume starts from.
CREATE TABLE meta (name TEXT PRIMARY KEY, value BLOB NOT NULL);

-- `rows` gives the last rowid of each table below at that moment.
CREATE TABLE snapshots (time REAL PRIMARY KEY, rows TEXT NOT NULL, state BLOB NOT NULL);

-- `frames` is a deflated run of frames as viewers get them. With `key`, it opens on a keyframe.
CREATE TABLE frames (id INTEGER PRIMARY KEY, time REAL NOT NULL, key INTEGER NOT NULL, frames BLOB NOT NULL);
CREATE INDEX keyframes ON frames (time) WHERE key;

CREATE TABLE events (
    id INTEGER PRIMARY KEY, time REAL NOT NULL, kind TEXT NOT NULL, who TEXT NOT NULL, text TEXT NOT NULL,
    x INTEGER NOT NULL, y INTEGER NOT NULL, address TEXT NOT NULL, talk INTEGER, source TEXT, why INTEGER
);
CREATE INDEX events_by_time ON events (time);
CREATE INDEX events_by_talk ON events (talk) WHERE talk IS NOT NULL;

-- The mind logs. `time` is when the entry was appended.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, resident TEXT NOT NULL, number INTEGER NOT NULL, time REAL NOT NULL,
    kind TEXT NOT NULL, entry BLOB NOT NULL, vector INTEGER
);
CREATE UNIQUE INDEX entries_by_resident ON entries (resident, number);

-- Jobs whose results were applied, at `time`.
CREATE TABLE jobs (
    id INTEGER PRIMARY KEY, job INTEGER NOT NULL UNIQUE, resident TEXT NOT NULL, time REAL NOT NULL,
    kind TEXT NOT NULL, asked BLOB NOT NULL, recalled TEXT NOT NULL, decisions TEXT NOT NULL
);

-- Every call to the model, also those of jobs that were cancelled or lost. An interview's job is negative,
-- and that of a check after an outage is 0. `dollars` is NULL where the price was unknown.
CREATE TABLE calls (
    id INTEGER PRIMARY KEY, job INTEGER NOT NULL, time REAL NOT NULL, purpose TEXT NOT NULL,
    model TEXT NOT NULL, messages TEXT NOT NULL, key TEXT NOT NULL, answer TEXT NOT NULL,
    tokens_in INTEGER NOT NULL, tokens_out INTEGER NOT NULL, seconds REAL NOT NULL, cut INTEGER NOT NULL,
    error TEXT NOT NULL, tokens_cached INTEGER NOT NULL DEFAULT 0,
    tokens_reasoning INTEGER NOT NULL DEFAULT 0, dollars REAL
);
CREATE INDEX calls_by_job ON calls (job);

-- A row for each change of a commitment's state.
CREATE TABLE commitments (
    id INTEGER PRIMARY KEY, time REAL NOT NULL, resident TEXT NOT NULL, commitment TEXT NOT NULL
);

-- What an admin or an experiment did.
CREATE TABLE orders (id INTEGER PRIMARY KEY, time REAL NOT NULL, kind TEXT NOT NULL, details TEXT NOT NULL);
"""
DEEDS = """
-- Each change of a task, and each move of a thing. An older file gains this table when it is resumed.
CREATE TABLE IF NOT EXISTS deeds (
    id INTEGER PRIMARY KEY, time REAL NOT NULL, kind TEXT NOT NULL, deed TEXT NOT NULL
);
"""
STORAGE = """
-- The values of the rows of table `kind` from key `first` to `last`, end to end and compressed with zstd.
-- `sizes` maps each key to the length of its value.
CREATE TABLE packs (
    id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, first REAL NOT NULL, last REAL NOT NULL,
    sizes BLOB NOT NULL, data BLOB NOT NULL
);
CREATE INDEX packs_by_key ON packs (kind, last);

CREATE TABLE vectors (id INTEGER PRIMARY KEY, digest INTEGER NOT NULL, vector BLOB NOT NULL);
CREATE INDEX vectors_by_digest ON vectors (digest);

-- Of a mind log's first `length` entries, the numbers of those that a worker needs.
CREATE TABLE abridged (resident TEXT PRIMARY KEY, length INTEGER NOT NULL, kept TEXT NOT NULL);
"""
SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}; {TABLES} {DEEDS} {STORAGE}"
)
JOURNALS = ("frames", "events", "entries", "jobs", "calls", "commitments", "orders")
"""The tables that are appended to as the town runs, and that every file has."""

ADDED_COLUMNS = {
    2: (
        ("calls", "tokens_cached", "INTEGER NOT NULL DEFAULT 0"),
        ("calls", "tokens_reasoning", "INTEGER NOT NULL DEFAULT 0"),
        ("calls", "dollars", "REAL"),
    ),
    3: (("entries", "vector", "INTEGER"),),
}
"""By the version that brought them."""

_STATE = TypeAdapter(State)
_WORLD = TypeAdapter(World)


class RunError(Exception):
    """A run cannot be used. The text is a sentence with the cause and the fix."""


class InputError(RunError):
    """What was asked of a run is at fault, and not its file."""


class RunInfo(Frozen):
    """What is settled when a run begins."""

    world: str
    """The built-in world's name, or the folder that the world was read from."""
    world_digest: str
    mode: Literal["live", "headless"]
    seed: int
    embedding_model: str
    faculties: Faculties = Faculties()
    parts: tuple[Part, ...] = ()
    began: float
    cast: str = ""
    """A digest of the cast, if it was chosen or changed from the world's own."""


def columns_after(version: int) -> list[tuple[str, str, str]]:
    """The table, name and type of each column that a file of this version lacks."""
    return [column for since, columns in ADDED_COLUMNS.items() if since > version for column in columns]


def migration_from(version: int) -> str:
    """For a file that is about to be written to. Its rows stay as they are."""
    added = "".join(f"ALTER TABLE {table} ADD {name} {kind};" for table, name, kind in columns_after(version))
    return f"BEGIN; {added} {DEEDS} {STORAGE} PRAGMA user_version = {VERSION}; COMMIT;"


def own_parts(parts: Sequence[Part]) -> list[Part]:
    """Those that need a researcher's own code."""
    return [part for part in parts if not (part.role == "policy" and part.name in BUILT_IN_POLICIES)]


def setup_of(info: RunInfo, world: World) -> Setup:
    settled = {name: getattr(info, name) for name in ("seed", "embedding_model", "faculties", "parts")}
    return Setup(world=world, **settled)


def pack_state(state: State) -> bytes:
    """Not yet deflated, so that the writer's thread can do that."""
    packed: bytes = msgpack.packb(_STATE.dump_python(state))
    return packed


def read_state(stored: bytes) -> State:
    return unpack(_STATE, zlib.decompress(stored))


def store_world(world: World) -> bytes:
    return zlib.compress(pack(world))


def read_world(stored: bytes) -> World:
    return unpack(_WORLD, zlib.decompress(stored))
