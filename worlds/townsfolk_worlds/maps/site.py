"""A map under construction: named ground, without the rules of who may be where."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from townsfolk_worlds.address import Address, Tile
from townsfolk_worlds.places import GROUNDS, Facing, Layers, Piece, Thing

Grid = NDArray[np.int32]
Mask = NDArray[np.bool_]

GRASS, ROAD, PATH, WATER, FLOOR, WALL, DOOR, FENCE, TREE, SOIL, ROCK = (
    GROUNDS.index(name)
    for name in ("grass", "road", "path", "water", "floor", "wall", "door", "fence", "tree", "soil", "rock")
)
IMPASSABLE = (WATER, WALL, FENCE, TREE, ROCK)
STEP: dict[Facing, Tile] = {"down": (0, 1), "left": (-1, 0), "right": (1, 0), "up": (0, -1)}
OPPOSITE: dict[Facing, Facing] = {"down": "up", "up": "down", "left": "right", "right": "left"}


class Site:
    """Grids are indexed [y, x]. `sector`, `arena` and `thing` count from 1 into their lists."""

    def __init__(self, name: str, width: int, height: int) -> None:
        self.name, self.width, self.height = name, width, height
        self.blocked: Mask = np.zeros((height, width), np.bool_)
        self.ground: Grid = np.full((height, width), GRASS, np.int32)
        self.sector: Grid = np.zeros((height, width), np.int32)
        self.arena: Grid = np.zeros((height, width), np.int32)
        self.thing: Grid = np.zeros((height, width), np.int32)
        self.sectors: list[Address] = []
        self.arenas: list[Address] = []
        self.things: list[Thing] = []
        self.pieces: list[Piece] = []
        self.spawns: dict[Address, Tile] = {}
        self.districts: dict[Address, int] = {}

    def contains(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def enlarge(self, width: int, height: int) -> None:
        """With grass, to the right and below."""
        more = (0, height - self.height), (0, width - self.width)
        self.blocked, self.ground = (
            np.pad(self.blocked, more),
            np.pad(self.ground, more, constant_values=GRASS),
        )
        self.sector, self.arena, self.thing = (
            np.pad(grid, more) for grid in (self.sector, self.arena, self.thing)
        )
        self.width, self.height = width, height

    def town(self) -> Mask:
        """The walkable region that takes in the most rooms, which need not be the largest."""
        regions, _ = ndimage.label(~self.blocked)
        inside = (self.arena > 0) & ~self.blocked
        if not inside.any():
            return ~self.blocked
        sizes = np.bincount(regions.ravel())
        pairs = np.unique(regions[inside].astype(np.int64) << 32 | self.sector[inside])
        reached = np.bincount(pairs >> 32, minlength=len(sizes))
        # Size only breaks ties, and a region that touches no room cannot win.
        return np.asarray(regions == np.argmax(reached + sizes / (sizes.max() + 1)))

    def layers(self) -> Layers:
        return Layers(
            width=self.width,
            height=self.height,
            collision=self.blocked.astype(np.int32).ravel().tolist(),
            ground=self.ground.ravel().tolist(),
            sector=self.sector.ravel().tolist(),
            arena=self.arena.ravel().tolist(),
            thing=self.thing.ravel().tolist(),
        )


def tiles_of(x: int, y: int, width: int, height: int) -> list[Tile]:
    return [(column, row) for row in range(y, y + height) for column in range(x, x + width)]


def tiles_in(mask: Mask) -> list[Tile]:
    return [(x, y) for y, x in np.argwhere(mask).tolist()]
