"""The `abridged` table: for each mind log, which of its earlier entries a worker still needs.

So what a resumed town sends its workers depends on what residents remember, and not on how long they have
lived. It can be worked out again from `entries`, and holds nothing but numbers.
"""

import json
import sqlite3

from townsfolk_workers.memory.abridging import needed
from townsfolk_workers.memory.log_cache import TAIL
from townsfolk_workers.memory.mind import read_entry

MARGIN = 2 * TAIL
"""The latest entries stay whole: a job may lag by a `TAIL`, and its worker keeps another for later jobs."""
EVERY = 100
ROWS = """
SELECT number, entry FROM entries WHERE resident = ?1 AND number IN (SELECT value FROM json_each(?4))
UNION ALL SELECT number, entry FROM entries WHERE resident = ?1 AND number >= ?2 AND number < ?3
"""
"""Takes a resident, the length that is abridged, the end, and the numbers kept. Needs the views."""
STORED = "SELECT length, kept FROM main.abridged WHERE resident = ?"
NOTHING = 0, "[]"


def is_due(number: int) -> bool:
    """Whether the entry of this number calls for its log to be abridged further."""
    return number > MARGIN and number % EVERY == 0


def abridge(db: sqlite3.Connection, resident: str, length: int) -> list[int]:
    """The numbers needed of a log's first `length` entries. They are stored, unless later ones are."""
    stored = db.execute(STORED, [resident]).fetchone() or NOTHING
    before, kept = stored if stored[0] <= length else NOTHING
    rows = db.execute(ROWS, [resident, before, length, kept])
    numbers = needed({number: read_entry(entry) for number, entry in sorted(rows)})
    if length > stored[0]:
        listed = json.dumps(numbers, separators=(",", ":"))
        db.execute("REPLACE INTO main.abridged VALUES (?, ?, ?)", [resident, length, listed])
    return numbers
