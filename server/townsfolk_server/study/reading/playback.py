"""Playing a recording: the town at any moment, and the frames that lead from one moment to the next."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, cast

from townsfolk_server.core.frames import LETTERS
from townsfolk_server.core.walking import SECONDS_PER_TILE, facing
from townsfolk_server.protocol import Body, Clock, Event, Frame, Part
from townsfolk_server.runs.records import Records
from townsfolk_worlds.address import Address, Tile
from townsfolk_worlds.calendar import MINUTE

HEADINGS = {letter: heading for heading, letter in LETTERS.items()}
LEAP = 30 * MINUTE
"""Further than this, a keyframe is cheaper than reading all the frames between."""


class Scene:
    """What a viewer holds: the fold of frames. A body is replaced when it changes, never edited."""

    def __init__(self) -> None:
        self.bodies: dict[int, Body] = {}
        self.things: dict[Address, str] = {}
        self.stride = 0.0

    def apply(self, frame: Frame) -> list[Event]:
        if frame["t"] == "key":
            self.bodies, self.things = {}, {}
        self.stride = frame["clock"]["stride"]
        for part in frame["parts"]:
            for number in part.get("gone", ()):
                self.bodies.pop(number, None)
        for part in frame["parts"]:
            for body in part.get("bodies", ()):
                self.bodies[body["id"]] = {**self.bodies.get(body["id"], body), **body}
            steps = part.get("steps", [])
            for number, x, y in zip(steps[::3], steps[1::3], steps[2::3], strict=True):
                before = self.bodies[number]
                self.bodies[number] = {**before, "tile": (x, y), "facing": facing(before["tile"], (x, y))}
            self.things.update(part.get("things", {}))
        return [event for part in frame["parts"] for event in part.get("events", ())]

    def tile_of(self, body: Body) -> Tile:
        """Where a body is, along its path."""
        x, y = body["tile"]
        # Strides are recorded to two places, so a whole number of steps can come out just short.
        walked = body["path"][: max(int(self.stride - body["since"] + 1e-6), 0)]
        for letter, (dx, dy) in HEADINGS.items():
            x, y = x + dx * walked.count(letter), y + dy * walked.count(letter)
        return x, y

    def residents(self) -> list[Body]:
        return [body for body in self.bodies.values() if not body["player"]]


class Playhead:
    """A position in a recording, which may still be growing. Moments outside it are brought to its ends."""

    def __init__(self, records: Records, time: float) -> None:
        self._records = records
        self.first = records.first_time()
        self.last = records.last_time()
        self._seek(self._within(time))

    def _within(self, time: float) -> float:
        if time > self.last:
            self.last = self._records.last_time()
        return min(max(time, self.first), self.last)

    def _seek(self, time: float) -> None:
        self._frames = self._records.frames(time)
        key = next(self._frames)
        self.scene, self._clock = Scene(), key["clock"]
        self._next: Frame | None = None
        self._read_to = time
        self.scene.apply(key)
        self._fold(time)

    def _fold(self, time: float) -> list[Event]:
        events: list[Event] = []
        while (frame := self._next or next(self._frames, None)) and frame["clock"]["time"] <= time:
            events += self.scene.apply(frame)
            self._next, self._clock = None, frame["clock"]
        self._next, self.time = frame, time
        self._read_to = self.last if frame is None else time
        self.scene.stride = self._clock["stride"] + (time - self._clock["time"]) * self._stride_rate()
        return events

    def _stride_rate(self) -> float:
        """Stride per game second. It was higher wherever the clock ran slowly."""
        before, after = self._clock, self._next["clock"] if self._next else self._clock
        if after["time"] > before["time"]:
            return (after["stride"] - before["stride"]) / (after["time"] - before["time"])
        return before["pace"] / before["speed"] if before["speed"] else 1 / SECONDS_PER_TILE

    def move(self, time: float) -> list[Event]:
        """Go to a moment. Returns the events on the way, unless that is backwards or a leap."""
        time = self._within(time)
        if not self.time <= time <= self.time + LEAP:
            self._seek(time)
            return []
        if self._next is None and time > self._read_to:
            # The recording has grown since its end was read.
            self._seek(self.time)
        return self._fold(time)

    def clock(self, speed: float) -> Clock:
        pace = round(speed * self._stride_rate(), 2)
        return Clock(time=round(self.time, 2), stride=round(self.scene.stride, 2), speed=speed, pace=pace)

    def key(self, speed: float = 0) -> Frame:
        things = {address: state for address, state in self.scene.things.items() if state}
        part = Part(bodies=list(self.scene.bodies.values()), things=things)
        return Frame(t="key", clock=self.clock(speed), parts=[part])

    def delta(self, time: float, speed: float) -> Frame:
        """Go to a moment, and tell in one frame all that has changed."""
        bodies, things = dict(self.scene.bodies), dict(self.scene.things)
        events, scene = self.move(time), self.scene
        changes = [_changes(bodies.get(number), body) for number, body in scene.bodies.items()]
        said: dict[str, Any] = {
            "gone": [number for number in bodies if number not in scene.bodies],
            "bodies": [change for change in changes if len(change) > 1],
            "things": {
                address: scene.things.get(address, "")
                for address in things | scene.things
                if scene.things.get(address, "") != things.get(address, "")
            },
            "events": events,
        }
        part = cast(Part, {name: value for name, value in said.items() if value})
        return Frame(t="delta", clock=self.clock(speed), parts=[part] if part else [])


def _changes(old: Body | None, new: Body) -> Body:
    if old is None:
        return new
    changed = {} if old is new else {name: value for name, value in new.items() if old.get(name) != value}
    return cast(Body, {"id": new["id"], **changed})


def scenes(records: Records, times: Iterable[float]) -> Iterator[tuple[float, Scene]]:
    """The town at each of some moments. A scene holds only until the next is asked for."""
    moments = iter(times)
    for first in islice(moments, 1):
        head = Playhead(records, first)
        yield first, head.scene
        for time in moments:
            head.move(time)
            yield time, head.scene
