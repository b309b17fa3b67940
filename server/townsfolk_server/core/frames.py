"""The town as viewers see it: keyframes, and the deltas between them, by map region."""

from collections import defaultdict
from itertools import pairwise
from typing import Any, cast

from townsfolk_server import protocol
from townsfolk_server.core import walking
from townsfolk_server.core.state import Body, Player, Resident
from townsfolk_server.core.town import Outputs, Town
from townsfolk_server.protocol import Clock, Event, Part
from townsfolk_worlds.address import Address, Tile

REGION = 160
"""Tiles a side. A town of the paper's size is one region."""
Region = tuple[int, int]
LETTERS = {heading: name[0] for name, heading in walking.HEADINGS.items()}
EVERYWHERE: Region = (-1, -1)
"""Holds what every viewer gets, wherever they look."""


def region_of(tile: Tile) -> Region:
    return tile[0] // REGION, tile[1] // REGION


def clock_of(town: Town, speed: float) -> Clock:
    pace = max(speed / walking.SECONDS_PER_TILE, walking.NATURAL_PACE) if speed else 0
    return Clock(
        time=round(town.state.time, 2),
        stride=round(town.state.stride, 2),
        speed=round(speed, 2),
        pace=round(pace, 2),
    )


def state_of(town: Town, body: Body) -> str:
    if body.talk:
        return (
            "speaking"
            if body.says
            else "thinking"
            if town.state.talks[body.talk].thinker == body.id
            else "listening"
        )
    if body.path:
        return "walking"
    if isinstance(body, Resident) and (body.asleep or body.waiting):
        return "asleep" if body.asleep else "waiting"
    return "busy"


def view_of(town: Town, body: Body) -> dict[str, Any]:
    """The fields of `protocol.Body` that can change."""
    return {
        "tile": body.path[0] if body.path else body.tile,
        "path": "".join([LETTERS[b[0] - a[0], b[1] - a[1]] for a, b in pairwise(body.path)]),
        "since": round(body.since, 2),
        "facing": body.facing,
        "pose": body.pose,
        "action": body.action,
        "emoji": body.emoji,
        "address": body.address,
        "state": state_of(town, body),
        "talk": body.talk,
        "says": body.says,
        "carrying": [item.name for item in body.items],
    }


class Framer:
    """Remembers what viewers were last told. A keyframe shows the town as of the last delta."""

    def __init__(self, town: Town) -> None:
        self._town = town
        self._views: dict[int, dict[str, Any]] = {}
        self._regions: dict[int, Region] = {}
        self._things: dict[Address, str] = {}
        self._bodies_changed = set(town.bodies)
        self._things_changed = {*town.state.marked, *town.users}
        self._events: list[Event] = []
        self._wide = max(town.maze.width, town.maze.height) > REGION
        self.delta()

    def collect(self, out: Outputs) -> None:
        self._bodies_changed |= out.bodies
        self._things_changed |= out.things
        self._events += out.events

    def delta(self) -> dict[Region, Part]:
        """What has changed since the last call. Regions where nothing has are left out."""
        town = self._town
        parts: dict[Region, Part] = defaultdict(Part)
        if self._wide:
            self._bodies_changed.update(
                n for n in town.walkers if region_of(town.bodies[n].tile) != self._regions.get(n)
            )
        if not (self._bodies_changed or self._things_changed or self._events):
            return {}
        for number in sorted(self._bodies_changed):
            self._body(number, parts)
        for address in sorted(self._things_changed):
            if (state := town.state_of(address)) != self._things.get(address, ""):
                parts[region_of(town.world.tile_of(address))].setdefault("things", {})[address] = state
                self._things[address] = state
        for event in self._events:
            parts[EVERYWHERE if event["kind"] == "announcement" else region_of(event["tile"])].setdefault(
                "events", []
            ).append(event)
        self._bodies_changed, self._things_changed, self._events = set(), set(), []
        return dict(parts)

    def _body(self, number: int, parts: dict[Region, Part]) -> None:
        body = self._town.bodies.get(number)
        region = region_of(body.tile) if body else None
        if number in self._regions and region != self._regions[number]:
            parts[self._regions.pop(number)].setdefault("gone", []).append(number)
            del self._views[number]
        if body is None or region is None:
            return
        view = view_of(self._town, body)
        if number not in self._views:
            fixed = {
                "id": number,
                "name": body.name,
                "player": isinstance(body, Player),
                "look": body.look.model_dump(),
            }
            self._views[number], self._regions[number] = fixed | view, region
            parts[region].setdefault("bodies", []).append(cast(protocol.Body, fixed | view))
            return
        old = self._views[number]
        changes = {name: value for name, value in view.items() if old[name] != value}
        moved = isinstance(body, Player) and "tile" in changes and changes.keys() <= {"tile", "facing"}
        if moved and walking.HEADINGS[body.facing] == (
            body.tile[0] - old["tile"][0],
            body.tile[1] - old["tile"][1],
        ):
            parts[region].setdefault("steps", []).extend((number, *body.tile))
        elif changes:
            parts[region].setdefault("bodies", []).append(cast(protocol.Body, {"id": number, **changes}))
        self._views[number] = old | changes

    def key(self) -> dict[Region, Part]:
        parts: dict[Region, Part] = defaultdict(lambda: Part(bodies=[], things={}))
        for number, view in self._views.items():
            parts[self._regions[number]]["bodies"].append(cast(protocol.Body, view))
        for address, state in self._things.items():
            if state:
                parts[region_of(self._town.world.tile_of(address))]["things"][address] = state
        return dict(parts)
