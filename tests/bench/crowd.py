"""The Ville at 60× with 50 players and 1,000 spectators, and a Colyseus room replaying the same movements."""

import contextlib
import json
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from tests.bench.figures import cpu_seconds, percentile, print_table
from tests.bench.load import ColyseusSpectators, Crowd, Spectators, Walkers
from tests.support.processes import ScriptedModel, Service, Townsfolk, eventually
from tests.support.visitor import HEADINGS, Visitor

PLAYERS, SPECTATORS, SECONDS = 50, 1000, 12
PACKAGES = ("@colyseus/core@0.16.20", "@colyseus/ws-transport@0.16.1", "@colyseus/schema@3.0.76")
TEXTS = ("facing", "pose", "action", "emoji", "address", "state", "says")
MOVES = {facing[0]: move for move, facing in HEADINGS.items()}


def scene_of(watcher):
    """Every body as a room would hold it: on its tile, with no path."""
    scene = {}
    for number, body in watcher.bodies.items():
        walked = [MOVES[letter] for letter in body["path"][: int(watcher.clock["stride"] - body["since"])]]
        x, y = map(sum, zip(body["tile"], *walked, strict=True))
        scene[number] = {"x": x, "y": y} | {name: body[name] for name in TEXTS}
    return scene


def measure(town, walkers, spectators=None):
    """A stretch of the town's life, with the scenes that one more spectator saw of it."""
    server, scenes, watcher = psutil.Process(town.process.pid), [], Visitor(town)
    before, cpu, began = town.get("/api/status"), cpu_seconds(server), time.monotonic()
    for crowd in filter(None, (walkers, spectators)):
        crowd.begin(SECONDS)
    with watcher:
        while time.monotonic() < began + SECONDS:
            watcher.expect("delta")
            scenes.append((scene_of(watcher), watcher.events))
            watcher.events = []
    after, passed = town.get("/api/status"), time.monotonic() - began
    return {
        "cpu": (cpu_seconds(server) - cpu) / passed,
        "hertz": (after["tick"] - before["tick"]) / passed,
        "speed": (after["seconds"] - before["seconds"]) / passed,
        "memory": server.memory_info().rss / 2**20,
        "wait": percentile(walkers.result(), 99) * 1000,
        "bytes": spectators and spectators.result(),
        "scenes": scenes,
    }


def script_of(scenes, texts):
    frames, last, names = [], {}, ("x", "y", *texts)
    for scene, events in scenes:
        changes = {
            number: {name: body[name] for name in names if last.get(number, {}).get(name) != body[name]}
            for number, body in scene.items()
        }
        frames.append({"bodies": changes, "events": events if texts else []})
        last = scene
    return {"frames": frames, "texts": texts, "milliseconds": 1000 * SECONDS / len(frames)}


def measure_room(folder, script):
    """The share of a core for all the spectators, and the bytes a second for each."""
    (folder / "script.json").write_text(json.dumps(script), encoding="utf-8")
    room, shares = Service(), []
    url = f"http://127.0.0.1:{room.port}"
    with contextlib.ExitStack() as stack:
        stack.callback(room.kill)
        room.launch(["node", "room.cjs", room.port, "script.json"], cwd=folder)
        process = psutil.Process(room.process.pid)
        for count, seconds in ((1, SECONDS / 3), (SPECTATORS, SECONDS)):
            crowd = stack.enter_context(Crowd(ColyseusSpectators, url, count))
            time.sleep(1)
            cpu, began = cpu_seconds(process), time.monotonic()
            crowd.begin(seconds)
            sent = crowd.result()
            shares.append((cpu_seconds(process) - cpu) / (time.monotonic() - began))
    return shares[1] - shares[0], sent


def compare(folder, scenes, cost, sent):
    if not (npm := shutil.which("npm")):
        return [("Colyseus", "not run: it needs npm", "")]
    shutil.copy(Path(__file__).with_name("room.cjs"), folder)
    options = ("--prefix", folder, "--no-package-lock", "--no-audit", "--no-fund", "--ignore-scripts")
    subprocess.run([npm, "install", *options, *PACKAGES], check=True, stdout=subprocess.DEVNULL)
    bare_cost, bare = measure_room(folder, script_of(scenes, ()))
    _, whole = measure_room(folder, script_of(scenes, TEXTS))
    return [
        ("Colyseus: CPU for the spectators", f"{bare_cost:.1%} of a core", ""),
        ("Our CPU against its", f"{cost / bare_cost:.2f}×", "at most 1.5×"),
        ("Colyseus: bytes, positions alone", f"{bare:,.0f} B/s (ours {sent / bare:.2f}×)", "ours fewer"),
        ("Colyseus: bytes, with our texts", f"{whole:,.0f} B/s (ours {sent / whole:.2f}×)", "ours fewer"),
    ]


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with ScriptedModel() as model, contextlib.closing(Townsfolk(folder, model.env)) as townsfolk:
            town = townsfolk.serve("--start", "11:00")
            town.admin("clock", playing_speed=60, paused=True)
            eventually(lambda: (health := town.admin("health"))["costs"] and not health["queued"])
            town.admin("clock", paused=False)
            with Crowd(Walkers, town.socket_url, PLAYERS) as walkers:
                alone = measure(town, walkers)
                with Crowd(Spectators, town.socket_url, SPECTATORS) as spectators:
                    full = measure(town, walkers, spectators)
        cost = full["cpu"] - alone["cpu"]
        rows = [
            ("A step confirmed, p99: players alone", f"{alone['wait']:.0f} ms", "100 ms"),
            ("A step confirmed, p99: with spectators", f"{full['wait']:.0f} ms", "100 ms"),
            ("Ticks a second", f"{full['hertz']:.1f}", "20"),
            ("Speed of the clock", f"{full['speed']:.0f}×", "60×"),
            ("Frames a second to a spectator", f"{len(full['scenes']) / SECONDS:.1f}", ""),
            ("Bytes to a spectator", f"{full['bytes']:,.0f} B/s", "2,000 B/s"),
            ("Server memory", f"{full['memory']:.0f} MB", "400 MB"),
            ("Server CPU: players alone", f"{alone['cpu']:.1%} of a core", ""),
            ("Server CPU for the spectators", f"{cost:.1%} of a core", ""),
        ]
        print_table(rows + compare(folder, full["scenes"], cost, full["bytes"]))
