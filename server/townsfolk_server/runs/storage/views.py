"""Views that stand in for the tables on one connection, and show them whole and in today's shape."""

import sqlite3

from townsfolk_server.runs.storage import entries
from townsfolk_server.runs.storage.packs import BULKY, PackReader

CALLS_OF_VERSION_1 = """
CREATE TEMP VIEW calls AS SELECT *, 0 AS tokens_cached, 0 AS tokens_reasoning, NULL AS dollars FROM main.calls
"""
ENTRIES = """
CREATE TEMP VIEW entries AS SELECT id, resident, number, time, kind,
    whole_entry(entry, (SELECT vector FROM main.vectors v WHERE v.id = e.vector)) AS entry
FROM main.entries e
"""
FAILED = "user-defined function raised exception"
"""All that SQLite says of a stored value that cannot be made whole."""


def remove(db: sqlite3.Connection) -> None:
    for table in ("entries", *BULKY):
        db.execute(f"DROP VIEW IF EXISTS temp.{table}")


def install(db: sqlite3.Connection) -> None:
    """Call again after a migration. From then on, write to `main.calls` and the like."""
    remove(db)
    version = db.execute("PRAGMA main.user_version").fetchone()[0]
    if version == 1:
        db.execute(CALLS_OF_VERSION_1)
    if version < 3:
        return
    db.create_function("whole_entry", 2, entries.whole)
    db.create_function("from_pack", 3, PackReader(db).value)
    db.execute(ENTRIES)
    for table, (key, column, *_) in BULKY.items():
        pack = f"SELECT id FROM main.packs WHERE kind = '{table}' AND last >= t.{key} ORDER BY last LIMIT 1"
        value = f"CASE WHEN {column} = '' THEN from_pack('{table}', ({pack}), {key}) ELSE {column} END"
        names = [name for _, name, *_ in db.execute(f"PRAGMA main.table_info({table})")]
        columns = ", ".join(f"{value} AS {name}" if name == column else f'"{name}"' for name in names)
        db.execute(f"CREATE TEMP VIEW {table} AS SELECT {columns or 'NULL'} FROM main.{table} t")
