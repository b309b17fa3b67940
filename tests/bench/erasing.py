"""How long it takes to erase a visitor from half a day of the Ville, and how much goes with them."""

import os
import tempfile
import time
from pathlib import Path

import townsfolk
from tests.bench.figures import print_table
from tests.support.processes import ScriptedModel
from townsfolk_server.erasing import folder
from townsfolk_server.erasing.tracing import Target
from townsfolk_server.runs.records import Records

HOURS = 12
SECRET = "Big news: my uncle Zebulon lives at 48 Wisteria Lane, and his number is 555-0142."


def counts(path):
    """Of lines, memories, and those of either that have the number."""
    with Records(path) as records:
        lines = [event["text"] for event in records.events("kind = 'line'")]
        memories = [m.text for sheet in records.world.residents for m in records.mind(sheet.name).memories]
    return len(lines), len(memories), sum("0142" in text for text in (*lines, *memories))


def main():
    with tempfile.TemporaryDirectory() as home, ScriptedModel() as model:
        os.environ.update(model.env, TOWNSFOLK_HOME=home)
        with townsfolk.Simulation("the_ville", run="bench", start="09:00") as town:
            town.run(minutes=10)
            town.say("Isabella Rodriguez", SECRET, by="Quentin")
            town.run(hours=HOURS)
        path = Path(home) / "runs" / "bench.townsfolk"
        before, began = counts(path), time.process_time()
        erased = folder.erase(path, Target("Quentin"), "Erased visitor 1", Path(home))
        seconds, after = time.process_time() - began, counts(path)
    names = ("Lines", "Memories", "Lines and memories with the number")
    rows = [(name, f"{old:,}, then {new:,}", "") for name, old, new in zip(names, before, after, strict=True)]
    print_table(
        [*rows, ("Residents reached", len(erased.residents), ""), ("CPU seconds", f"{seconds:.1f}", "")]
    )
