"""Bringing a whole file to its smallest form, or its plainest. `db` has the views, and writes alone."""

import sqlite3

from townsfolk_server.runs import costs
from townsfolk_server.runs.storage import abridged, entries, packs, retention, views
from townsfolk_server.runs.storage.upkeep import transaction

AT_ONCE = 5000


def compact(db: sqlite3.Connection, before: float | None = None) -> None:
    """Store older rows as new ones are stored, prune the past `before` a moment, and give back free space.

    It can be interrupted anywhere.
    """
    if before is not None:
        with transaction(db):
            retention.prune(db, before)
    for table in packs.BULKY:
        filled = True
        while filled:
            with transaction(db):
                filled = packs.pack_next(db, table)
    whole = f"SELECT id, entry FROM main.entries WHERE id > ? AND vector IS NULL ORDER BY id LIMIT {AT_ONCE}"
    last = 0
    while rows := db.execute(whole, [last]).fetchall():
        with transaction(db):
            stored = [(*entries.stored_form(db, entries.whole(entry, None)), n) for n, entry in rows]
            db.executemany("UPDATE main.entries SET entry = ?, vector = ? WHERE id = ?", stored)
        last = rows[-1][0]
    with transaction(db):
        lengths = db.execute("SELECT resident, max(number) FROM main.entries GROUP BY resident").fetchall()
        for resident, length in lengths:
            if length > abridged.MARGIN:
                abridged.abridge(db, resident, length - abridged.MARGIN)
        costs.store_totals(db)
    _vacuum(db)


def expand(db: sqlite3.Connection) -> None:
    """Put every value back in its row."""
    with transaction(db):
        for table, (key, column, *_) in packs.BULKY.items():
            value = f"SELECT {column} FROM temp.{table} whole WHERE whole.{key} = t.{key}"
            db.execute(f"UPDATE main.{table} AS t SET {column} = ({value}) WHERE {column} = ''")
        value = "SELECT entry FROM temp.entries whole WHERE whole.id = t.id"
        db.execute(f"UPDATE main.entries AS t SET entry = ({value}), vector = NULL")
        db.execute("DELETE FROM main.packs")
        db.execute("DELETE FROM main.vectors")
    _vacuum(db)


def _vacuum(db: sqlite3.Connection) -> None:
    # VACUUM would take the views for the tables that it is to index.
    views.remove(db)
    db.execute("VACUUM")
    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    views.install(db)
