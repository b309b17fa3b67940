"""How soon the embedded engine, with its default model, begins a reply to a player.

`LLM_MODEL=hf:FOLDER` measures another, which is likewise asked only for words.
"""

import contextlib
import math
import os
import tempfile
from pathlib import Path
from statistics import median

from tests.bench.figures import print_table
from tests.bench.replies import ask, walk_up
from tests.support.processes import Townsfolk, eventually
from townsfolk_workers.settings import EMBEDDED
from townsfolk_worlds.load import load_world
from townsfolk_worlds.maze import Maze

LINES = (
    "Hello! I am new in town.",
    "What are you doing today?",
    "Who are your friends here?",
    "Where can I get something to eat?",
    "Is there any news?",
    "What do you do in the evening?",
    "Do you like your work?",
    "What should I see before I leave?",
    "Have you lived here long?",
)


def main():
    env = {"LLM_MODEL": os.environ.get("LLM_MODEL", EMBEDDED), "LLM_JUDGEMENT": "estimate"}
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(Townsfolk(Path(folder), env)) as townsfolk,
    ):
        town, maze = townsfolk.serve("--start", "10:30", ready=False), Maze(load_world("the_ville"))
        town.admin("clock", paused=True)
        eventually(lambda: town.admin("health")["costs"], "the first thought", 900)
        still = [row for row in town.get("/api/residents") if row["state"] == "busy"]
        nearest = min(still, key=lambda row: math.dist(row["tile"], maze.world.entrance))
        with walk_up(town, maze, nearest) as player:
            town.admin("clock", paused=False)
            first, *later = (ask(player, line)[0] for line in LINES)
        queued = town.admin("health")["queued"]
    print_table(
        [
            ("First word of the first reply", f"{first:.1f} s", ""),
            (f"Of the next {len(later)}: median", f"{median(later):.1f} s", "2 s"),
            (f"Of the next {len(later)}: worst", f"{max(later):.1f} s", "2 s"),
            ("Background jobs queued", queued, ""),
        ]
    )
