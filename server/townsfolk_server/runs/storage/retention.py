"""Letting go of a run's distant past.

What goes is the bulk: the replay, snapshots, prompts, jobs, and memories that their residents had already
forgotten. Events, promises, deeds, orders, the sums of costs and all that a resident still knows stay.
"""

import json
import sqlite3

from townsfolk_server.runs import costs
from townsfolk_server.runs.format import KEPT_FROM
from townsfolk_server.runs.storage import abridged, entries, rewriting


def prune(db: sqlite3.Connection, before: float) -> None:
    """Up to the last snapshot before a moment. Call it inside a transaction, with the views installed."""
    found = db.execute(
        "SELECT time, rows FROM snapshots WHERE time <= ? ORDER BY time DESC LIMIT 1", [before]
    )
    if not (snapshot := found.fetchone()):
        return
    time, last = snapshot[0], json.loads(snapshot[1])
    costs.store_totals(db)
    earlier = db.execute("SELECT time FROM snapshots WHERE time < ?", [time])
    rewriting.delete(db, "snapshots", [key for (key,) in earlier])
    for table in ("calls", "jobs"):
        # The last of them stays, or SQLite could give its id to another.
        older = db.execute(f"SELECT id FROM main.{table} WHERE id < ?", [last[table]])
        rewriting.delete(db, table, [key for (key,) in older])
    keyframe = "SELECT id FROM main.frames WHERE key AND time <= ? ORDER BY time DESC, id DESC LIMIT 1"
    db.execute(f"DELETE FROM main.frames WHERE id < ({keyframe})", [time])
    lengths = "SELECT resident, max(number) + 1 FROM main.entries WHERE id <= ? GROUP BY resident"
    for resident, length in db.execute(lengths, [last["entries"]]).fetchall():
        # A job that is under way may be a little behind its log.
        if (length := length - abridged.MARGIN) > 0:
            db.execute(
                """DELETE FROM main.entries WHERE resident = ? AND number < ?
                AND number NOT IN (SELECT value FROM json_each(?))""",
                [resident, length, json.dumps(abridged.abridge(db, resident, length))],
            )
    entries.drop_unused_vectors(db)
    db.execute("REPLACE INTO main.meta VALUES (?, ?)", [KEPT_FROM, repr(time).encode()])
