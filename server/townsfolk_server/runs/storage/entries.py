"""Mind-log entries as rows. Each is deflated alone, since a mind is read from all over the table.

A vector is most of a memory's size, and the same words give the same one, so each is kept once in `vectors`.
"""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterable
from typing import Any

import msgpack

PRIMER = (
    b"\xaaunderstood\xa7speaker\xa4line\xa4acts\xa4tell\xa5place\xa0\xa5start\xc0\xa7outcome\xa0"
    b"\xa6person\xa0\xa5thing\xa0\xa4bond\xa7summary\xa6warmth\xa6shared\xa4said\xa8recalled\xa8memories"
    b"\xa4time\xa7thought\xa8inferred\xa5known\xa4chat\xa5heard\xa5model\xa5holds told me: I saw"
    b" I was talked with about the and \xa1t\xa6memory\xa2id\xa4kind\xa5event\xa4text\xa7subject"
    b"\xa9predicate\xa2is\xa6object\xa6vector\xc0\xaaimportance\xa7created\xcb\xa7expires\xc0\xa5depth"
    b"\x00\xa8evidence\x90\xa6origin\xa4seen\xa6teller\xa0\xa6secret\xc2\xa4news\xa0\xa8audience"
    b"\xa0\xa5claim\xa0\xa6stance\xa0\xa9gathering\xc0\xa7invited\xc2\xa4talk\x00\xa6source\xa8estimate"
    b"\xa3why\xc0"
)
"""Deflate's preset dictionary: the names of the fields. It is part of the format, and never changes."""
DEFLATED = 0x78
"""The first byte of a zlib stream, which is that of no msgpack map."""


def insert(db: sqlite3.Connection, rows: Iterable[tuple[Any, ...]]) -> None:
    """Each row is a resident, a number, a time, a kind and a packed entry."""
    stored = [(*row[:-1], *stored_form(db, row[-1])) for row in rows]
    db.executemany("INSERT INTO main.entries VALUES (NULL, ?, ?, ?, ?, ?, ?)", stored)


def stored_form(db: sqlite3.Connection, packed: bytes) -> tuple[bytes, int | None]:
    """The columns `entry` and `vector`."""
    fields, number = msgpack.unpackb(packed), None
    if vector := fields.get("vector"):
        packed, number = msgpack.packb(fields | {"vector": None}), _number_of(db, vector)
    deflater = zlib.compressobj(9, memLevel=4, zdict=PRIMER)
    return min(packed, deflater.compress(packed) + deflater.flush(), key=len), number


def whole(entry: bytes, vector: bytes | None) -> bytes:
    """The packed entry, from its stored form. Older files have it whole already."""
    if entry[0] == DEFLATED:
        inflater = zlib.decompressobj(zdict=PRIMER)
        entry = inflater.decompress(entry)
        if not inflater.eof:
            raise zlib.error("The entry is cut short.")
    return msgpack.packb(msgpack.unpackb(entry) | {"vector": vector}) if vector else entry


def _number_of(db: sqlite3.Connection, vector: bytes) -> int | None:
    values = int.from_bytes(hashlib.blake2b(vector, digest_size=4).digest(), signed=True), vector
    for (number,) in db.execute("SELECT id FROM main.vectors WHERE digest = ? AND vector = ?", values):
        return int(number)
    return db.execute("INSERT INTO main.vectors VALUES (NULL, ?, ?)", values).lastrowid


def drop_unused_vectors(db: sqlite3.Connection) -> None:
    used = "SELECT vector FROM main.entries WHERE vector IS NOT NULL"
    db.execute(f"DELETE FROM main.vectors WHERE id NOT IN ({used})")
