"""Mangled messages and worlds get a refusal, never a crash. FUZZ_ROUNDS makes the search longer."""

import copy
import os
from random import Random

import msgpack
import pytest
import yaml

from tests.support.hamlet import ADA, GARDEN, write_hamlet
from townsfolk_server.core import tick
from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.audience import Viewer
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.archive import Archive
from townsfolk_server.net.socket import FarewellError, LiveSockets, read_request
from townsfolk_server.protocol import GoLive, Seek
from townsfolk_server.run import Run, found_run
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunInfo
from townsfolk_worlds.calendar import HOUR
from townsfolk_worlds.load import check_world, load_world
from townsfolk_worlds.making.saving import save
from townsfolk_worlds.making.starter import starter_files

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 1))
ODDITIES = [
    *(None, True, 0, -1, 1, 2, 55, 2**31, 2**63 - 1, -(2**63), 0.5, 1e308, float("inf"), float("nan")),
    *(
        "",
        " ",
        "\0",
        "\n",
        ":",
        "/",
        "@",
        "{}",
        "%s",
        "\\",
        "(",
        "\u0301",
        "\u202e",
        "李",
        "ﷺ",
        "²",
        "x" * 300,
    ),
    *("25:61", "noon", "9am-9am", "9999-12-31", "0001-01-01", "bed", ADA, GARDEN, b"\xff"),
    *([], [[]], [0, 0], [-1, -1], [0, 0, 0, 0], [0, 0, 1, 1], [999, 999, 999, 999], [None], {}, {"t": {}}),
]
MESSAGES = [
    {"t": "join", "name": "Robin", "key": "", "password": "", "look": {"hair": "red", "extras": ["hat"]}},
    {"t": "step", "n": 1, "facing": "down"},
    {"t": "say", "text": "Hello.", "to": ADA},
    {"t": "say", "text": "Hello."},
    {"t": "approach", "to": ADA},
    {"t": "use", "address": GARDEN, "state": "wet"},
    {"t": "skip", "until": 10 * HOUR},
    {"t": "view", "x": 0, "y": 0, "width": 9, "height": 9},
    {"t": "seek", "time": 0, "speed": 1, "run": ""},
    {"t": "bye"},
    {"t": "leave"},
]


def mangled(chance, value):
    """A copy with one value, anywhere in it, replaced, doubled or left out."""
    value, holders = copy.deepcopy(value), []

    def visit(holder):
        for key in holder if isinstance(holder, dict) else range(len(holder)):
            holders.append((holder, key))
            if isinstance(holder[key], dict | list):
                visit(holder[key])

    visit(value)
    (holder, key), (other, other_key), roll = chance.choice(holders), chance.choice(holders), chance.random()
    if roll < 0.15:
        del holder[key]
    elif roll < 0.25 and isinstance(holder, dict):
        holder[chance.choice([odd for odd in ODDITIES if not isinstance(odd, dict | list)])] = holder.pop(key)
    else:
        holder[key] = copy.deepcopy(other[other_key] if roll < 0.4 else chance.choice(ODDITIES))
    return value


class Drain:
    """A connection whose far end takes everything."""

    def is_closing(self):
        return False

    def get_write_buffer_size(self):
        return 0

    def write(self, data):
        pass


def test_any_bytes_on_the_socket_are_obeyed_or_refused(tmp_path):
    chance, path, outcomes = Random(0), tmp_path / "run.townsfolk", set()
    info = RunInfo(world="", world_digest="", mode="live", seed=0, embedding_model="words", began=9 * HOUR)
    found_run(path, load_world(write_hamlet(tmp_path / "hamlet")), info)
    with Run(path) as run:
        live, viewer = LiveTown(run), Viewer(Drain())
        sockets = LiveSockets(live, Archive(RunFolder(tmp_path), run.records, live), 1)
        live.audience.viewers.add(viewer)
        for number in range(5000 * ROUNDS):
            name = f"P{number}" if number % 2 else chance.choice(ODDITIES)
            message = chance.choice(MESSAGES) if viewer.player else MESSAGES[0] | {"name": name}
            data = bytearray(msgpack.packb(mangled(chance, message) if number % 4 else message))
            if number % 5 == 0:
                data[chance.randrange(len(data))] = chance.randrange(256)
            if visit := live.visitors.visits.get(viewer.player):
                visit.lines = type(visit)(None, 0).lines
            try:
                if not isinstance(request := read_request(bytes(data)), Seek | GoLive):
                    sockets.obey(viewer, request)
                outcomes.add("obeyed")
            except RefusedError as refusal:
                outcomes.add(refusal.code)
                str(refusal).encode()
            except FarewellError:
                outcomes.add("closed")
            live.tick(0.05)
    assert outcomes >= {"obeyed", "closed", "invalid", "name", "unknown", "time"}


@pytest.mark.parametrize("seed", range(2 * ROUNDS))
def test_a_mangled_world_has_problems_or_runs(tmp_path, seed):
    chance, folder, sound = Random(seed), tmp_path / "world", set()
    save(starter_files("Starter"), folder)
    files = [folder / "world.yaml", folder / "world.yaml", *sorted(folder.glob("residents/*.yaml"))[:2]]
    for _ in range(30):
        file = chance.choice(files)
        before = file.read_bytes()
        file.write_text(yaml.safe_dump(mangled(chance, yaml.safe_load(before))), encoding="utf-8")
        if chance.random() < 0.15:
            place = chance.randrange(len(before))
            file.write_bytes(before[:place] + chance.randbytes(1) + before[place + chance.randrange(9) :])
        found = check_world(folder)
        sound.add(not found.problems)
        if not found.problems:
            town = tick.found(found.world, 0, 0)
            for _ in range(48):
                tick.advance(town, HOUR / 2, 1)
                town.world.calendar.iso(town.state.time)
        file.write_bytes(before)
    assert False in sound
