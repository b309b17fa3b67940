"""A run in the replay format of the paper's code and of ALICE: `meta.json` and `master_movement.json`."""

import json
import math
from collections.abc import Iterator
from datetime import datetime
from typing import Any

from townsfolk_server.runs.records import Records
from townsfolk_server.study.experiments.target import target_of
from townsfolk_server.study.reading import logs, stories
from townsfolk_server.study.reading.playback import scenes
from townsfolk_server.study.selection import EVERYTHING, Selection
from townsfolk_worlds.calendar import DAY, MONTHS

USUAL_STEP = 10
MOST_STEPS = 20_000
"""Unless a step is named, a run too long for this many of the usual one gets a longer."""


def step_of(records: Records) -> int:
    span = records.last_time() - records.first_time()
    return target_of(records).sec_per_step or USUAL_STEP * max(math.ceil(span / MOST_STEPS / USUAL_STEP), 1)


def meta_of(
    records: Records, step: int | None = None, until: float = math.inf, since: float = -math.inf
) -> dict[str, Any]:
    step, began, last = step or step_of(records), records.first_time(), min(records.last_time(), until)
    began = max(began, since)
    start = records.world.calendar.moment(began)
    hour = f", {start:%H:%M:%S}" if began % DAY else ""
    return {
        "sim_name": records.info.world.replace("\\", "/").rpartition("/")[2],
        "start_date": f"{MONTHS[start.month - 1]} {start.day:02}, {start.year}{hour}",
        "sec_per_step": step,
        "persona_names": logs.townspeople(records, last),
        "total_steps": int((last - began) // step),
        "created_at": datetime.fromtimestamp(records.path.stat().st_mtime).isoformat(timespec="seconds"),
    }


def movement_json(records: Records, meta: dict[str, Any], selection: Selection = EVERYTHING) -> Iterator[str]:
    """In ALICE's dialect, a step at a time. Step "1" is the first moment, and each lists everyone."""
    began, step = records.first_time(), meta["sec_per_step"]
    began = max(began, selection.since)
    chats = {
        talk.talk: [[line["who"][0], line["text"]] for line in talk.lines]
        for talk in stories.transcripts(records, records.last_time())
    }
    yield "{"
    for number, (_, scene) in enumerate(
        scenes(records, (began + n * step for n in range(meta["total_steps"])))
    ):
        everyone = {
            body["name"]: {
                "movement": scene.tile_of(body),
                "pronunciatio": body["emoji"],
                "description": f"{body['action']} @ {body['address']}",
                "chat": chats.get(body["talk"]),
            }
            for body in scene.residents()
            if selection.has_any([body["name"]])
        }
        yield f'{"," * (number > 0)}\n"{number + 1}": {json.dumps(everyone, ensure_ascii=False)}'
    yield "\n}\n"
