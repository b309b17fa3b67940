"""Packs: the bulky values of many rows, compressed together.

Prompts, jobs and snapshots differ little from their neighbours, so a pack takes about a tenth of their size.
A row is written whole. Once enough have gathered, their values move into a pack, and leave the column empty.
"""

import sqlite3
import zlib
from collections import OrderedDict
from collections.abc import Callable, Mapping
from itertools import accumulate
from typing import Any, NamedTuple

import msgpack
import zstandard
from isal import isal_zlib

LARGEST = 48 << 20
"""Bytes at which a pack is full, however few rows it has. A large town's state takes many megabytes."""
CACHED = 4 << 20
"""Bytes that a reader keeps, besides the pack that it read last."""
Values = dict[float, bytes]
"""By the key of their rows."""


class Bulky(NamedTuple):
    key: str
    column: str
    rows: int
    """In a pack."""
    to_pack: Callable[[Any], bytes]
    from_pack: Callable[[bytes], Any]


BULKY = {
    "calls": Bulky("id", "messages", 256, str.encode, bytes.decode),
    "jobs": Bulky("id", "asked", 256, bytes, bytes),
    "snapshots": Bulky("time", "state", 18, zlib.decompress, isal_zlib.compress),
}


def pack_next(db: sqlite3.Connection, table: str) -> bool:
    """Fill one pack, if there are rows enough. Call it inside a transaction."""
    key, column, most, to_pack, _ = BULKY[table]
    done = "SELECT coalesce(max(last), -1e300) FROM main.packs WHERE kind = ?"
    after = db.execute(done, [table]).fetchone()[0]
    waiting = f"FROM main.{table} WHERE {key} > ? ORDER BY {key} LIMIT {most}"
    if db.execute(f"SELECT count(*) FROM (SELECT 1 {waiting})", [after]).fetchone()[0] < most:
        return False
    values, size = Values(), 0
    for number, value in db.execute(f"SELECT {key}, {column} {waiting}", [after]).fetchall():
        values[number] = to_pack(value)
        if (size := size + len(values[number])) >= LARGEST:
            break
    _store(db, table, values)
    # An UPDATE would leave each row alone on its page.
    names = [name for _, name, *_ in db.execute(f"PRAGMA main.table_info({table})")]
    emptied = ", ".join("''" if name == column else name for name in names)
    span, ends = f"FROM main.{table} WHERE {key} BETWEEN ? AND ?", (min(values), max(values))
    rows = db.execute(f"SELECT {emptied} {span} ORDER BY {key}", ends).fetchall()
    db.execute(f"DELETE {span}", ends)
    db.executemany(f"INSERT INTO main.{table} VALUES ({', '.join('?' * len(names))})", rows)
    return True


def revise(db: sqlite3.Connection, table: str, changes: Mapping[float, bytes | None]) -> set[float]:
    """Replace values in their packs, or with None take them out. Returns the keys that were in one."""
    holding = "SELECT id FROM main.packs WHERE kind = ?1 AND last >= ?2 AND first <= ?2 ORDER BY last LIMIT 1"
    found: set[float] = set()
    for number in {number for key in changes for (number,) in db.execute(holding, [table, key])}:
        values = values_in(db, number)
        found |= values.keys() & changes.keys()
        revised = {key: new for key, old in values.items() if (new := changes.get(key, old)) is not None}
        db.execute("DELETE FROM main.packs WHERE id = ?", [number])
        if revised:
            _store(db, table, revised)
    return found


def values_in(db: sqlite3.Connection, pack: int) -> Values:
    ((packed, data),) = db.execute("SELECT sizes, data FROM main.packs WHERE id = ?", [pack])
    sizes = msgpack.unpackb(packed, strict_map_key=False)
    whole = zstandard.decompress(data)
    ends = accumulate(sizes.values())
    return {key: whole[end - size : end] for (key, size), end in zip(sizes.items(), ends, strict=True)}


def _store(db: sqlite3.Connection, table: str, values: Values) -> None:
    whole = b"".join(values.values())
    # A state must be within sight of the one before, however large they are.
    sight = min(max(len(whole).bit_length(), 17), 26)
    settings = zstandard.ZstdCompressionParameters.from_level(
        9 if len(whole) < LARGEST // 2 else 3, window_log=sight, enable_ldm=True, write_checksum=True
    )
    data = zstandard.ZstdCompressor(compression_params=settings).compress(whole)
    sizes = msgpack.packb({key: len(value) for key, value in values.items()})
    sql = "INSERT INTO main.packs VALUES (NULL, ?, ?, ?, ?, ?)"
    db.execute(sql, [table, min(values), max(values), sizes, data])


class PackReader:
    """Keeps the packs that were read last. A pack that is revised gets a new id, so none goes stale."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._open: OrderedDict[int, Values] = OrderedDict()

    def value(self, table: str, pack: int, key: float) -> Any:
        if pack not in self._open:
            while self._open and sum(len(v) for one in self._open.values() for v in one.values()) > CACHED:
                self._open.popitem(last=False)
            self._open[pack] = values_in(self._db, pack)
        return BULKY[table].from_pack(self._open[pack][key])
