"""The notable moments of a recording."""

from collections.abc import Collection

from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading.occasions import occasions
from townsfolk_server.study_shapes import Mark, Timeline

MARKS = 200
WEIGHTS = {
    "announcement": 3,
    "whisper": 3,
    "currently": 3,
    "feat": 3,
    "reaction": 2,
    "attempt": 2,
    "task": 1,
    "invitation": 2,
    "join": 2,
    "insight": 1,
    "talk": 1,
}


def timeline(records: Records, at: float, hidden: Collection[str]) -> Timeline:
    """Each of `MARKS` equal parts of the span gives its weightiest moment that is of no `hidden` kind."""
    first, world = records.info.began, records.world
    width = max(at - first, 1) / (MARKS - 1)
    marks: list[Mark] = []
    for weight in (3, 2, 1):
        kinds = [kind for kind in WEIGHTS if WEIGHTS[kind] == weight and kind not in hidden]
        firsts = f"SELECT min(id) FROM events WHERE kind IN ({', '.join('?' * len(kinds))}) AND time <= ?"
        sql = f"id IN ({firsts} GROUP BY CAST((time - ?) / ? AS INTEGER))"
        marks += [
            Mark(time=e["time"], kind=e["kind"], text=e["text"], who=e["who"], tile=e["tile"], weight=weight)
            for e in records.events(sql, [*kinds, at, first, width])
        ]
    gatherings = occasions(records, at)
    for occasion in (*gatherings.past, *gatherings.coming):
        came = [guest.name for guest in occasion.guests if guest.state == "attended"]
        if len(came) > 1:
            text, tile = (
                f"{occasion.what} at {world.label(occasion.address)}",
                world.tile_of(occasion.address),
            )
            time = max(occasion.start, first)
            marks.insert(0, Mark(time=time, kind="gathering", text=text, who=came, tile=tile, weight=3))
    best: dict[int, Mark] = {}
    for mark in marks:
        best.setdefault(int((mark.time - first) / width), mark)
    return Timeline(run=records.name, first=first, last=at, marks=[best[part] for part in sorted(best)])
