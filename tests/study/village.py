"""A village with a short story in it: Ada tells her fellow gardeners of a supper, and some of them come."""

import yaml

from tests.support.hamlet import GARDENER, WORLD
from townsfolk_worlds.calendar import HOUR

ADA, BEN, CORA, DAN, EVE = "Ada Hill", "Ben Moss", "Cora Vane", "Dan Snow", "Eve Thorn"
TOPIC = "harvest supper"
START, SUPPER, END = 9 * HOUR, 12 * HOUR, 13.5 * HOUR
CAFE = "Hamlet:Kettle Cafe:cafe"
FURNITURE = ["behind the cafe counter", "cafe customer seating"]
PLACES = {
    "Kettle Cafe": {
        "at": [21, 11],
        "hours": "8am-8pm",
        "rooms": {"cafe": {"area": [0, 0, 7, 6], "furniture": FURNITURE}},
    }
}
MORNINGS = GARDENER | {"routine": [GARDENER["routine"][0] | {"when": "8am-11:30am"}]}
RESIDENTS = [
    MORNINGS
    | {
        "name": ADA,
        "news": ["I'm having a harvest supper at the Kettle Cafe on May 5 from 12 pm to 1 pm."],
        "memories": ["My grandmother kept bees behind the mill.", "I once won a prize for marrows."],
        "secrets": ["I buried a silver spoon under the hedge."],
        "ties": {BEN: "Ben is my oldest friend.", DAN: "Dan sleeps all day."},
    },
    MORNINGS | {"name": BEN, "ties": {ADA: "Ada grows the best marrows."}},
    MORNINGS | {"name": CORA},
    # At work through the supper, and asleep through everything.
    GARDENER | {"name": EVE, "home": "Snow House"},
    {"name": DAN, "home": "Snow House", "wakes": "4pm", "sleeps": "6am"},
]


def write_village(folder):
    parameters = {"sociability": 1, "reflection_threshold": 30, "talk_rounds": 3, "vision": 10}
    world = WORLD | {"places": WORLD["places"] | PLACES, "parameters": parameters}
    (folder / "residents").mkdir(parents=True)
    (folder / "world.yaml").write_text(yaml.safe_dump(world), encoding="utf-8")
    for number, resident in enumerate(RESIDENTS):
        (folder / "residents" / f"{number}.yaml").write_text(yaml.safe_dump(resident), encoding="utf-8")
    return folder


def everything_in(records):
    """All that must be the same for two runs to be one: events, minds, promises and the last state."""
    tables = {
        "events": "SELECT time, kind, who, text, x, y, talk, why FROM events ORDER BY id",
        "entries": "SELECT resident, number, time, entry FROM entries ORDER BY id",
        "commitments": "SELECT time, resident, commitment FROM commitments ORDER BY id",
    }
    return {name: records.query(sql) for name, sql in tables.items()} | {"state": records.state()}
