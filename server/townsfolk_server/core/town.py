"""The town: its state, the indexes derived from that, and the tray its outputs gather in.

The rules are in the modules beside this one; `tick.advance` runs them.
"""

import math
from collections import defaultdict
from dataclasses import dataclass, field

from townsfolk_server.core.deeds.records import TaskRecord, Transfer
from townsfolk_server.core.state import Body, Resident, State
from townsfolk_server.protocol import Event, EventKind
from townsfolk_workers.contract.entries import Entry
from townsfolk_workers.contract.jobs import Commitment, Job
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.address import Address, Tile, arena_of
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.maze import Maze
from townsfolk_worlds.world import World


class RefusedError(Exception):
    """An input that the present does not allow. `code` is stable; the text is a sentence for a person."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


@dataclass
class Outputs:
    issued: list[Job] = field(default_factory=list)
    withdrawn: list[int] = field(default_factory=list)
    entries: list[tuple[str, int, Entry]] = field(default_factory=list)
    """Resident, number, entry."""
    commitments: list[tuple[str, Commitment]] = field(default_factory=list)
    deeds: list[Transfer | TaskRecord] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    bodies: set[int] = field(default_factory=set)
    things: set[Address] = field(default_factory=set)
    """Both hold what may look different now."""

    def __bool__(self) -> bool:
        return any(vars(self).values())


class Town:
    def __init__(
        self, world: World, state: State, faculties: Faculties | None = None, maze: Maze | None = None
    ) -> None:
        self.faculties = faculties or Faculties()
        self.maze = maze or Maze(world)
        self.recast(world)
        self.thinking = False
        """Whether there are minds to ask. Without, residents keep their routines and nobody speaks."""
        self.skipping = False
        """The clock is running ahead, so that players only wait, and are left alone."""
        self.greetings_left = math.inf
        """How many more talks may be begun. A live town lowers it while its minds are behind."""
        self.restore(state)

    def restore(self, state: State) -> None:
        """Go on from another state. Outputs that have not been taken are lost."""
        self.state, self.out = state, Outputs()
        self.bodies: dict[int, Body] = {}
        self.walkers: set[int] = set()
        self.speakers: set[int] = set()
        self.in_arena: dict[Address, set[int]] = defaultdict(set)
        self.users: dict[Address, set[int]] = defaultdict(set)
        self.spots: dict[Tile, int] = {}
        for body in (*state.residents.values(), *state.players.values()):
            self.admit(body)

    def recast(self, world: World) -> None:
        """Take the same map with another list of residents."""
        self.world = world
        self.sheets = {sheet.name: sheet for sheet in world.residents}

    def faculties_of(self, resident: Resident) -> Faculties:
        return self.faculties.of(self.sheets[resident.name])

    def take_outputs(self) -> Outputs:
        out, self.out = self.out, Outputs()
        return out

    def admit(self, body: Body) -> None:
        self.bodies[body.id] = body
        self.in_arena[body.arena].add(body.id)
        if body.path:
            self.walkers.add(body.id)
        if body.says:
            self.speakers.add(body.id)
        if body.using:
            self.users[body.using].add(body.id)
        if body.spot:
            self.spots[body.spot] = body.id
        self.touch(body)

    def dismiss(self, body: Body) -> None:
        self.use(body, "")
        self.hold(body, None)
        body.says, body.path = "", []
        del self.bodies[body.id]
        for index in (self.in_arena[body.arena], self.walkers, self.speakers):
            index.discard(body.id)
        self.touch(body)

    def named(self, name: str) -> Body | None:
        return self.state.residents.get(name) or self.state.players.get(name)

    def touch(self, body: Body) -> None:
        self.out.bodies.add(body.id)

    def place(self, body: Body, tile: Tile) -> bool:
        """Put a body on a tile. True if that takes it into another arena."""
        body.tile, arena = tile, self.maze.arena_at(tile)
        if arena == body.arena:
            return False
        self.in_arena[body.arena].discard(body.id)
        self.in_arena[arena].add(body.id)
        body.arena = arena
        return True

    def hold(self, body: Body, spot: Tile | None) -> None:
        if body.spot:
            del self.spots[body.spot]
        body.spot = None if spot in self.spots else spot
        if body.spot:
            self.spots[body.spot] = body.id

    def use(self, body: Body, thing: Address) -> None:
        if thing != body.using:
            if body.using:
                self.users[body.using].discard(body.id)
            if thing:
                self.users[thing].add(body.id)
            self.out.things |= {body.using, thing} - {""}
            body.using = thing

    def state_of(self, thing: Address) -> str:
        """Empty for the ordinary state."""
        return self.state.marked.get(thing) or (
            self.world.thing[thing].in_use if self.users.get(thing) else ""
        )

    def around(self, body: Body, reach: int) -> list[Body]:
        """The others in the same arena within a square of that radius, nearest first."""
        (x, y), bodies = body.tile, self.bodies
        near = []
        for number in self.in_arena[body.arena]:
            across, down = bodies[number].tile
            across, down = abs(across - x), abs(down - y)
            if across <= reach and down <= reach and number != body.id:
                near.append((across + down, number))
        near.sort()
        return [bodies[number] for _, number in near]

    def append(self, resident: Resident, entry: Entry) -> None:
        self.out.entries.append((resident.name, resident.log_length, entry))
        resident.log_length += 1

    def note(
        self,
        kind: EventKind,
        body: Body | None,
        text: str,
        *others: str,
        source: Source | None = None,
        why: int | None = None,
        thing: Address = "",
    ) -> None:
        """Record an event: at a body, or at an object, or else at the town's entrance."""
        event = Event(
            kind=kind,
            time=self.state.time,
            who=[body.name, *others] if body else list(others),
            text=text,
            tile=body.tile if body else self.world.entrance,
            address=body.arena if body else self.world.name,
        )
        if thing:
            event["tile"], event["address"] = self.world.tile_of(thing), arena_of(thing)
        if body and body.talk:
            event["talk"] = body.talk
        if source:
            event["source"] = source
        if why:
            event["why"] = why
        self.out.events.append(event)
