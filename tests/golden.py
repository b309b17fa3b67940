"""Golden runs: proof that moving code has changed nothing that a town does.

`python -m tests.golden record` lives the Ville and Uva on the scripted model, with both kinds of judgement,
and writes every event, prompt and mind-log entry to `.golden/`. After the change, `python -m tests.golden`
lives them again and shows the first difference. The files are not committed, since a close call between two
memories can fall the other way on another processor.
"""

import asyncio
import sys
import tempfile
from itertools import product, zip_longest
from pathlib import Path

import msgpack

from tests.support.processes import ROOT, ScriptedModel
from tests.support.rehearsal import rehearse
from townsfolk_server.core import orders
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.load import load_world

FOLDER = ROOT / ".golden"
VISIT = (
    "Hello! I keep bees in Lisbon.",
    "Do you have any secrets?",
    "Remember when we sailed to Iceland?",
    "Will you meet me here today at 4 pm?",
    "What do I keep?",
)


async def live(folder, model, name, judgement):
    world = load_world(name)
    first, second = world.residents[:2]
    async with rehearse(folder, world, model.env, start=6 * HOUR, llm_judgement=judgement) as town:
        await town.until(10 * HOUR)
        await town.tell(first.first_name, *VISIT)
        orders.whisper(town.town, second.name, "You have decided to learn the flute.")
        orders.announce(town.town, "The old bridge is closed.")
        things = world.things_in.get(town.resident(first.first_name).arena) or world.things
        orders.set_object(town.town, things[0].address, "on fire, burning and smoking")
        await town.until(DAY + 9 * HOUR)
        records = await town.records()
        # Which calls a player's line cancels and has made again depends on the clock on the wall.
        calls = (
            "SELECT job, purpose, key, messages, answer FROM calls JOIN jobs USING (job) WHERE answer != ''"
        )
        calls += " GROUP BY 1, 3 ORDER BY 1, 3"
        rows = [*records.events(), *records.query(calls), *records.query("SELECT job, decisions FROM jobs")]
        for resident, entry in records.query("SELECT resident, entry FROM entries"):
            fields = msgpack.unpackb(entry).items()
            rows.append((resident, {key: value for key, value in fields if value and key != "vector"}))
        return [repr(row) for row in rows]


def main(recording):
    FOLDER.mkdir(exist_ok=True)
    differing = 0
    for name, judgement in product(("the_ville", "uva"), ("model", "estimate")):
        with tempfile.TemporaryDirectory() as folder, ScriptedModel() as model:
            rows = asyncio.run(live(Path(folder), model, name, judgement))
        path = FOLDER / f"{name}-{judgement}.txt"
        if recording:
            path.write_text("\n".join(rows), encoding="utf-8")
        pairs = zip_longest(path.read_text(encoding="utf-8").split("\n"), rows)
        difference = next((pair for pair in pairs if pair[0] != pair[1]), None)
        differing += difference is not None
        print(f"{path.stem}: {len(rows):,} rows", *(difference or ["unchanged"]), sep="\n  ")
    return differing


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] == ["record"]))
