"""A client of `/ws`, as a bot would write one."""

import time

import msgpack
from websockets.sync.client import connect

from tests.support.processes import PATIENCE

HEADINGS = {(0, 1): "down", (-1, 0): "left", (1, 0): "right", (0, -1): "up"}


def apply_frame(frame, bodies, things):
    """Bring `bodies` (by id) and `things` up to a frame, and return its events."""
    if frame["t"] == "key":
        bodies.clear()
        things.clear()
    for part in frame["parts"]:
        for number in part.get("gone", ()):
            bodies.pop(number, None)
    for part in frame["parts"]:
        for body in part.get("bodies", ()):
            bodies[body["id"]] = bodies.get(body["id"], {}) | body
        steps = part.get("steps", [])
        for number, x, y in zip(steps[::3], steps[1::3], steps[2::3], strict=True):
            before = bodies[number]["tile"]
            bodies[number] |= {"tile": [x, y], "facing": HEADINGS[x - before[0], y - before[1]]}
        things.update(part.get("things", {}))
    for address in [address for address, state in things.items() if not state]:
        del things[address]
    return [event for part in frame["parts"] for event in part.get("events", ())]


class Visitor:
    def __init__(self, town, **options):
        usual = {"open_timeout": PATIENCE, "max_queue": None, "proxy": None}
        self.socket = connect(town.socket_url, **usual | options).__enter__()
        self.bodies, self.things, self.events, self.heard = {}, {}, [], []
        self.status = self.clock = self.tile = None
        self._steps = 0
        self.expect("key")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()

    def send(self, t, **fields):
        self.socket.send(msgpack.packb({"t": t, **fields}))

    def receive(self):
        message = msgpack.unpackb(self.socket.recv(PATIENCE))
        if message["t"] in ("key", "delta"):
            self.clock = message["clock"]
            self.events += apply_frame(message, self.bodies, self.things)
        else:
            self.heard.append(message)
        self.status = message if message["t"] == "status" else self.status
        self.tile = tuple(message["tile"]) if message["t"] in ("joined", "ack") else self.tile
        return message

    def until(self, check):
        """Listen until `check()` is true, and return what it gave."""
        deadline = time.monotonic() + PATIENCE
        while not (found := check()):
            assert time.monotonic() < deadline, f"Gave up listening. Last heard: {self.heard[-3:]}"
            self.receive()
        return found

    def expect(self, *kinds):
        """The next message of one of these kinds."""
        deadline = time.monotonic() + PATIENCE
        while (message := self.receive())["t"] not in kinds:
            assert time.monotonic() < deadline, f"No {kinds} came. Last heard: {self.heard[-3:]}"
        return message

    def join(self, name, **fields):
        """The `joined` message, or the refusal."""
        self.send("join", name=name, **fields)
        return self.expect("joined", "refused")

    def body(self, name):
        return next((body for body in self.bodies.values() if body["name"] == name), None)

    def lines(self, speaker):
        return [event for event in self.events if event["kind"] == "line" and event["who"][0] == speaker]

    def step(self, facing):
        self._steps += 1
        self.send("step", n=self._steps, facing=facing)
        return tuple(self.expect("ack")["tile"])

    def walk(self, maze, goal, short_by=0):
        while len(path := maze.path(self.tile, tuple(goal))) > 1 + short_by:
            if self.step(HEADINGS[path[1][0] - path[0][0], path[1][1] - path[0][1]]) != path[1]:
                time.sleep(0.1)
