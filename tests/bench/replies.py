"""How soon residents answer players while 200 other thoughts wait for a model with one slot."""

import contextlib
import json
import math
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import httpx2

from tests.bench.figures import print_table
from tests.bench.towns import generate
from tests.support.processes import ScriptedModel, Townsfolk, eventually
from tests.support.visitor import Visitor
from townsfolk_server.live.visitors import LINES_PER_SECOND
from townsfolk_server.runs.records import Records
from townsfolk_worlds.load import load_world
from townsfolk_worlds.maze import Maze

RESIDENTS, LINES, SECONDS = 230, 10, 40
GPU = {"reading": 1500, "writing": 60}


def walk_up(town, maze, resident):
    player = Visitor(town)
    player.join(f"Guest{resident['id']}")
    player.walk(maze, resident["tile"], short_by=1)
    player.send("approach", to=resident["name"])
    player.resident = resident
    return player


def ask(player, text):
    """The seconds to the first word, whether a place in line was shown, and whether the reply stood."""
    resident, player.heard, player.events = player.resident, [], []
    began = time.monotonic()
    player.send("say", text=text, to=resident["name"])

    def words():
        return [m for m in player.heard if m["t"] == "words" and m["id"] == resident["id"]]

    def is_over():
        return player.lines(resident["name"]) or any(m.get("code") == "speechless" for m in player.heard)

    player.until(lambda: any(message["text"] for message in words()) or is_over())
    waited = time.monotonic() - began
    player.until(is_over)
    time.sleep(max(began + 1 / LINES_PER_SECOND - time.monotonic(), 0))
    return waited, any(message["ahead"] for message in words()), bool(player.lines(resident["name"]))


def idle_wait(model, text):
    """The seconds that the model alone takes to the first word, on the prompt that a line led to."""
    prompt = next(prompt for prompt in model.seen()["prompts"] if text in prompt)
    body = {"model": "scripted", "messages": [{"role": "user", "content": prompt}], "stream": True}
    with httpx2.Client() as http:
        began, answer = time.monotonic(), ""
        with http.stream("POST", f"{model.url}/v1/chat/completions", json=body) as stream:
            for line in filter(None, stream.iter_lines()):
                answer += json.loads(line.removeprefix("data: "))["choices"][0]["delta"]["content"]
                if answer.partition('"say": "')[2]:
                    return time.monotonic() - began
    raise AssertionError(answer)


def chatter(player):
    end, replies = time.monotonic() + SECONDS, []
    while time.monotonic() < end:
        replies.append(ask(player, f"Tell me more, part {len(replies)}."))
    return replies


def main():
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        model, world = stack.enter_context(ScriptedModel()), generate(folder, RESIDENTS)
        townsfolk = stack.enter_context(contextlib.closing(Townsfolk(folder, model.env)))
        model.behave(talk_share=0, **GPU)
        town = townsfolk.serve("--world", world, "--run", "replies", "--start", "10:30", "--redis", "")
        town.admin("clock", paused=True)
        records, maze = stack.enter_context(Records(townsfolk.path_of("replies"))), Maze(load_world(world))
        awake = "SELECT count(*) FROM jobs WHERE kind = 'awaken'"
        eventually(lambda: records.query(awake)[0][0] == RESIDENTS, "everyone to wake", 600)
        still = [row for row in town.get("/api/residents") if row["state"] == "busy"]
        nearest = sorted(still, key=lambda row: math.dist(row["tile"], maze.world.entrance))[:4]
        with ThreadPoolExecutor(4) as pool:
            players = list(pool.map(lambda row: stack.enter_context(walk_up(town, maze, row)), nearest))
            town.admin("clock", paused=False)

            texts = [f"What do you make of rumour number {number}?" for number in range(LINES)]
            waits = [ask(players[0], text)[0] for text in texts]
            queued = town.admin("health")["queued"]
            extra = [wait - idle_wait(model, text) for wait, text in zip(waits, texts, strict=True)]

            others = "SELECT count(*) FROM jobs WHERE kind NOT IN ('speak', 'greet')"
            before = records.query(others)[0][0]
            replies = list(pool.map(chatter, players))
            done = records.query(others)[0][0] - before
    every = [reply for own in replies for reply in own]
    print_table(
        [
            ("Background jobs queued", queued, "200"),
            (f"First word, median of {LINES}", f"{median(waits) * 1000:.0f} ms", ""),
            ("Beyond the idle model: median", f"{median(extra) * 1000:.0f} ms", "250 ms"),
            ("Beyond the idle model: worst", f"{max(extra) * 1000:.0f} ms", "250 ms"),
            (
                f"Four players for {SECONDS} s: replies to each",
                ", ".join(str(len(r)) for r in replies),
                "in turn",
            ),
            ("Replies that showed a place in line", f"{sum(s for _, s, _ in every)} of {len(every)}", ""),
            ("Replies refused as unusable", sum(not stood for *_, stood in every), ""),
            ("Longest wait for a first word", f"{max(wait for wait, *_ in every):.1f} s", ""),
            ("Background jobs done meanwhile", done, "some"),
        ]
    )
