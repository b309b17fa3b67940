"""Going through all the mind logs of a run at once, without holding them."""

from collections.abc import Iterator
from typing import Any

import msgpack

from townsfolk_server.runs.records import Records

AT_ONCE = 500


def entries(records: Records, kind: str, at: float) -> Iterator[tuple[str, float, dict[str, Any]]]:
    """Resident, when it was appended, and the entry's fields. For speed, they are not validated."""
    sql = "SELECT id, resident, time, entry FROM entries WHERE id > ? AND kind = ? AND time <= ? ORDER BY id"
    last = 0
    while rows := records.query(f"{sql} LIMIT {AT_ONCE}", [last, kind, at]):
        for _, resident, time, entry in rows:
            yield resident, time, msgpack.unpackb(entry)
        last = rows[-1][0]


def townspeople(records: Records, at: float) -> list[str]:
    """Everyone who has lived in the town up to a moment."""
    # Players join too, but never under a resident's name.
    to_come = {event["who"][0] for event in records.events("kind = 'join' AND time > ?", [at])}
    return [sheet.name for sheet in records.world.residents if sheet.name not in to_come]
