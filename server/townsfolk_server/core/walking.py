"""Walking. Walkers pass through each other, so nobody jams; spots are reserved, so nobody stacks."""

from itertools import product

from townsfolk_server.core.state import Body
from townsfolk_server.core.town import Town
from townsfolk_worlds.address import Address, Tile, distance
from townsfolk_worlds.places import Facing

SECONDS_PER_TILE = 10
NATURAL_PACE = 2.5
"""Tiles per real second: the least that looks like walking, however slow the clock."""
HEADINGS: dict[Facing, Tile] = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
AROUND = tuple(product((-1, 0, 1), repeat=2))


def facing(origin: Tile, target: Tile) -> Facing:
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    if abs(dx) > abs(dy):
        return "right" if dx > 0 else "left"
    return "up" if dy < 0 else "down"


def free_spot(town: Town, body: Body, address: Address, *, mingling: bool = False) -> Tile | None:
    """Where to settle for an address. Whoever is well placed already stays put.

    Those who are `mingling` leave a tile between them while the room allows, so that a party fills it.
    """
    spots, thing = town.maze.spots(address), town.world.thing.get(address)
    if body.spot and body.spot in (thing.spots if thing else spots):
        return body.spot

    def is_free(x: int, y: int) -> bool:
        return town.spots.get((x, y), body.id) == body.id

    first = next((spot for spot in spots if is_free(*spot)), None)
    if first is None or (thing and first in thing.spots) or not mingling:
        return first
    room = town.maze.spots(town.maze.arena_at(first))
    return next(((x, y) for x, y in room if all(is_free(x + i, y + j) for i, j in AROUND)), first)


def set_out(town: Town, body: Body, spot: Tile | None) -> bool:
    """Head for a spot. False, and the body stays, if there is none or no way there."""
    if spot is not None and spot == body.spot and body.path:
        return True
    path = spot and town.maze.path(body.tile, spot)
    if not path:
        halt(town, body)
        return False
    town.hold(body, path[-1])
    if len(path) > 1:
        town.use(body, "")
        body.path, body.since = path, town.state.stride
        body.facing, body.pose = facing(path[-2], path[-1]), "stand"
        town.walkers.add(body.id)
    else:
        _stop(town, body)
    town.touch(body)
    return True


def halt(town: Town, body: Body) -> None:
    if body.path:
        _stop(town, body)
        body.pose = "stand"
        town.hold(body, body.tile)


def _stop(town: Town, body: Body) -> None:
    body.path = []
    town.walkers.discard(body.id)
    town.touch(body)


def walk_up_to(town: Town, body: Body, other: Body) -> None:
    """Come within speaking distance of someone, and face them."""
    target = other.spot or other.tile
    if distance(body.tile, target) > 2:
        taken = town.spots.keys() | {player.tile for player in town.state.players.values()}
        beside = [s for s in town.maze.spots(other.arena) if s not in taken and distance(s, target) <= 2]
        nearest = min(beside, key=lambda s: (distance(s, target), distance(s, body.tile)), default=None)
        set_out(town, body, nearest)
    else:
        halt(town, body)
    turn_to(town, body, other)


def turn_to(town: Town, body: Body, other: Body) -> None:
    if body.pose == "stand":
        body.facing = facing(body.spot or body.tile, other.spot or other.tile)
        town.touch(body)


def take_pose(town: Town, body: Body, address: Address) -> None:
    """Sit, lie or face the object as will suit the body's spot."""
    thing = town.world.thing.get(address) or town.world.thing.get(
        town.maze.address_at(body.spot or body.tile)
    )
    body.pose = "stand"
    if thing is None or body.spot not in thing.spots or body.spot is None:
        return
    body.pose = thing.pose
    x, y = body.spot
    for piece in town.world.pieces_of.get(thing.address, ()):
        near = (
            min(max(x, piece.x), piece.x + piece.width - 1),
            min(max(y, piece.y), piece.y + piece.height - 1),
        )
        if near == body.spot:
            body.facing = piece.facing
            return
        if distance(near, body.spot) == 1:
            body.facing = facing(body.spot, near)


def move(town: Town, body: Body) -> bool:
    """Bring a walker to where the stride puts it. True if it has entered an arena on the way."""
    along = int(town.state.stride - body.since)
    if along < len(body.path) - 1:
        return body.path[along] != body.tile and town.place(body, body.path[along])
    entered = town.place(body, body.path[-1])
    _stop(town, body)
    return entered
