"""The Maze: what is at a tile, how to walk between tiles and where to settle."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from scipy import ndimage

from townsfolk_worlds.address import Address, Tile, arena_of, distance
from townsfolk_worlds.maps.site import DOOR, Grid, Mask
from townsfolk_worlds.routes import Router
from townsfolk_worlds.world import World


class Maze:
    def __init__(self, world: World) -> None:
        self.world = world
        layers = world.layers
        self.width, self.height = layers.width, layers.height
        self._open = ~self._grid(layers.collision).astype(np.bool_)
        self._regions = ndimage.label(self._open)[0]
        self._arena = self._grid(layers.arena)
        sectors = [world.name, *(sector.address for sector in world.sectors)]
        self._arena_at = [
            world.arenas[arena - 1].address if arena else sectors[sector]
            for sector, arena in zip(layers.sector, layers.arena, strict=True)
        ]
        self._router = Router(world)
        self._spots: dict[Address, tuple[Tile, ...]] = {}

    def _grid(self, layer: list[int]) -> Grid:
        return np.array(layer, np.int32).reshape(self.height, self.width)

    def prepare(self) -> None:
        """Do now the slow part of the likeliest walks."""
        self._router.prepare()
        for arena in self.world.arenas:
            if arena.public:
                self.spots(arena.address)

    def walkable(self, tile: Tile) -> bool:
        x, y = tile
        return (
            0 <= x < self.width
            and 0 <= y < self.height
            and not self.world.layers.collision[y * self.width + x]
        )

    def arena_at(self, tile: Tile) -> Address:
        """The address of a tile, cut to its arena. The streets, and all off the map, are the world's name."""
        x, y = tile
        inside = 0 <= x < self.width and 0 <= y < self.height
        return self._arena_at[y * self.width + x] if inside else self.world.name

    def address_at(self, tile: Tile) -> Address:
        """The deepest address of a tile."""
        x, y = tile
        inside = 0 <= x < self.width and 0 <= y < self.height
        thing = self.world.layers.thing[y * self.width + x] if inside else 0
        return self.world.things[thing - 1].address if thing else self.arena_at(tile)

    def path(self, start: Tile, goal: Tile) -> list[Tile] | None:
        """Tiles from `start` to `goal`, both included, or None if there is no way.

        A goal that cannot be stood on gives way to the nearest tile that can be reached.
        """
        if not self.walkable(start):
            return None
        region = self._regions[start[1], start[0]]
        if not self.walkable(goal):
            goal = self._nearest(goal, region)
        return self._router.route(start, goal) if self._regions[goal[1], goal[0]] == region else None

    def _nearest(self, goal: Tile, region: int) -> Tile:
        x, y = min(max(goal[0], 0), self.width - 1), min(max(goal[1], 0), self.height - 1)
        reach = 2
        while True:
            left, top = max(x - reach, 0), max(y - reach, 0)
            window = np.s_[top : y + reach + 1, left : x + reach + 1]
            rows, columns = np.nonzero(self._regions[window] == region)
            steps = np.abs(columns + left - x) + np.abs(rows + top - y)
            if len(steps) and steps.min() <= reach:
                # Of two tiles as near, the one on the goal's side of the wall.
                best = np.argmin(2 * steps + (self._arena[window][rows, columns] != self._arena[y, x]))
                return int(columns[best]) + left, int(rows[best]) + top
            reach *= 4

    def spots(self, address: Address) -> Sequence[Tile]:
        """Reachable tiles where one may settle, best first, and never in a doorway.

        For an object they are its own, then the free floor of its arena by nearness. An address that
        names no place gives the street around the entrance.
        """
        if address not in self._spots:
            known = address in self.world.thing or address in self.world.place
            if not known and address != self.world.name:
                return self.spots(address.rpartition(":")[0] or self.world.name)
            self._spots[address] = tuple(self._find_spots(address))
        return self._spots[address]

    def _find_spots(self, address: Address) -> list[Tile]:
        world = self.world
        if rooms := world.arenas_in.get(address):
            rooms = sorted(rooms, key=lambda room: (not room.public, room.capacity or 0, -len(room.owners)))
            return [tile for room in rooms for tile in self.spots(room.address)]
        middle = world.tile_of(address)
        if arena_of(address) not in self._boxes:
            left, top = max(middle[0] - 10, 0), max(middle[1] - 10, 0)
            number, window = 0, np.s_[top : middle[1] + 11, left : middle[0] + 11]
        else:
            number, window = self._boxes[arena_of(address)]
        within = self._settleable[window] & (self._arena[window] == number)
        floor = [(x + window[1].start, y + window[0].start) for y, x in np.argwhere(within).tolist()]
        things = world.layers.thing
        floor.sort(key=lambda tile: (things[tile[1] * self.width + tile[0]] > 0, distance(tile, middle)))
        own = world.thing[address].spots if address in world.thing else ()
        # Someone else's bed or counter is no place to wait, unless the room has no other floor.
        free = [tile for tile in floor if not things[tile[1] * self.width + tile[0]]] or floor
        return list(dict.fromkeys([*own, *free]))

    @cached_property
    def _boxes(self) -> dict[Address, tuple[int, tuple[slice, slice]]]:
        boxes = enumerate(ndimage.find_objects(self._arena), 1)
        return {self.world.arenas[number - 1].address: (number, box) for number, box in boxes if box}

    @cached_property
    def _settleable(self) -> Mask:
        x, y = self.world.entrance
        doorways = ndimage.binary_dilation(self._grid(self.world.layers.ground) == DOOR)
        closed = np.pad(~self._open, 1, constant_values=True)
        gaps = (closed[:-2, 1:-1] & closed[2:, 1:-1]) | (closed[1:-1, :-2] & closed[1:-1, 2:])
        return np.asarray((self._regions == self._regions[y, x]) & ~doorways & ~gaps)
