"""Changing or deleting stored rows, so that nothing of the old value stays in a pack or among the vectors.

Call these inside a transaction. The other tables and columns need only plain SQL.
"""

import sqlite3
from collections.abc import Collection, Mapping
from typing import Any

from townsfolk_server.runs.storage import entries, packs


def rewrite(db: sqlite3.Connection, table: str, values: Mapping[Any, Any]) -> None:
    """Set `calls.messages`, `jobs.asked` or `entries.entry` by id, or `snapshots.state` by time."""
    if table == "entries":
        rows = [(*entries.stored_form(db, packed), number) for number, packed in values.items()]
        db.executemany("UPDATE main.entries SET entry = ?, vector = ? WHERE id = ?", rows)
        entries.drop_unused_vectors(db)
        whose = "SELECT resident FROM main.entries WHERE id = ?"
        db.executemany(f"DELETE FROM main.abridged WHERE resident = ({whose})", [[n] for n in values])
        return
    key, column, _, to_pack, _ = packs.BULKY[table]
    packed = packs.revise(db, table, {number: to_pack(value) for number, value in values.items()})
    rest = [(value, number) for number, value in values.items() if number not in packed]
    db.executemany(f"UPDATE main.{table} SET {column} = ? WHERE {key} = ?", rest)


def delete(db: sqlite3.Connection, table: str, keys: Collection[float]) -> None:
    """Rows of `calls` or `jobs` by id, or of `snapshots` by time."""
    packs.revise(db, table, dict.fromkeys(keys))
    db.executemany(f"DELETE FROM main.{table} WHERE {packs.BULKY[table].key} = ?", [[key] for key in keys])
