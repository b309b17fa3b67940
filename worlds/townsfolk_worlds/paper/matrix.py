"""The map of a simulation: five grids of block numbers, and tables that name the blocks."""

from pathlib import Path

import numpy as np

from townsfolk_worlds.errors import Cursor, WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.tables import read_json, read_rows
from townsfolk_worlds.files.values import fold, tidy
from townsfolk_worlds.files.world_spec import FurnitureSpec
from townsfolk_worlds.kinds import FURNITURE, guess_furniture_kind
from townsfolk_worlds.maps.painted import add_objects, guess_ground
from townsfolk_worlds.maps.site import Grid, Site, tiles_in


def read_matrix(folder: Folder, matrix: Path, homes: set[str], cursor: Cursor) -> Site:
    """`homes` are the rooms that people sleep in, as folded "sector:arena". Raises WorldError."""
    reader = _Reader(folder, matrix)
    worlds = list(reader.blocks("world", 1).values())
    site = Site(worlds[0][0] if worlds else matrix.parent.name, reader.width, reader.height)
    site.blocked = reader.grid("collision") != 0
    site.sector, sectors = reader.layer("sector", 2)
    site.sectors = [f"{site.name}:{names[1]}" for names in sectors]
    site.arena, arenas = reader.layer("arena", 3)
    numbers = {fold(names[1]): n for n, names in enumerate(sectors, 1)}
    for _, sector, arena in arenas:
        if fold(sector) not in numbers:
            raise WorldError(
                f'The arena "{arena}" is in "{sector}", which is not on the map. Add that sector.'
            )
        site.arenas.append(f"{site.sectors[numbers[fold(sector)] - 1]}:{arena}")
    owner = np.array([0, *(numbers[fold(names[1])] for names in arenas)], np.int32)[site.arena]
    site.sector = np.where(owner > 0, owner, site.sector)
    painted, objects = reader.layer("game_object", 3)
    kinds = {n: guess_furniture_kind(names[2]) for n, names in enumerate(objects, 1)}
    bedrooms = [n for n, arena in enumerate(site.arenas, 1) if fold(arena.partition(":")[2]) in homes]
    if "bed" not in kinds.values() and bedrooms:
        shared = set.intersection(*(set(painted[site.arena == room].tolist()) for room in bedrooms))
        if bed := next((n for n, kind in kinds.items() if n in shared and kind not in FURNITURE), 0):
            kinds[bed] = "bed"
            cursor.warn(
                f'"{objects[bed - 1][2]}" is taken for the bed, as the first object that every home has. '
                'To give objects their kinds, use "townsfolk world import" and edit the map.'
            )
    add_objects(
        site, painted, [FurnitureSpec(kind=kinds[n], name=names[2]) for n, names in enumerate(objects, 1)]
    )
    painted, spawns = reader.layer("spawning_location", 4)
    for x, y in tiles_in(painted > 0):
        site.spawns.setdefault(":".join([site.name, *spawns[painted[y, x] - 1][1:]]), (x, y))
    guess_ground(site)
    return site


class _Reader:
    def __init__(self, folder: Folder, matrix: Path) -> None:
        self._folder, self._matrix = folder, matrix
        path = matrix / "maze_meta_info.json"
        meta = read_json(folder, path)
        sides = [str(meta.get(key)) for key in ("maze_width", "maze_height")]
        if not all(side.isdecimal() and 0 < int(side) <= limits.MAP_SIDE for side in sides):
            raise WorldError(
                f'"{folder.name(path)}" needs a maze_width and a maze_height from 1 to {limits.MAP_SIDE:,}.'
            )
        self.width, self.height = map(int, sides)

    def grid(self, kind: str) -> Grid:
        path = self._matrix / "maze" / f"{kind}_maze.csv"
        name, tiles = self._folder.name(path), self.width * self.height
        cells = self._folder.text(path).replace(",", " ").split(maxsplit=tiles)
        if len(cells) != tiles:
            raise WorldError(
                f'"{name}" should hold {tiles:,} numbers, for a map of {self.width} by {self.height}.'
            )
        try:
            return (
                np.array([int(cell) for cell in cells], np.uint32).astype(np.int32).reshape(self.height, -1)
            )
        except (ValueError, OverflowError):
            raise WorldError(f'"{name}" should hold nothing but block numbers and commas.') from None

    def blocks(self, kind: str, depth: int) -> dict[int, tuple[str, ...]]:
        path = self._matrix / "special_blocks" / f"{kind}_blocks.csv"
        name, blocks = self._folder.name(path), {}
        for line, (number, *rest) in read_rows(self._folder.text(path, limits.YAML_BYTES), name):
            names = tuple(tidy(part) for part in rest if part)
            sound = all(":" not in part and len(part) <= limits.NAME_LENGTH for part in names)
            if not (number.isdecimal() and len(number) < 10 and len(names) == depth and sound):
                raise WorldError(
                    f'"{name}" line {line} should be a number and {depth} short names with no colon.'
                )
            blocks[int(number)] = names
        if len(blocks) > limits.PLACES:
            raise WorldError(f'"{name}" names over {limits.PLACES:,} blocks. Use fewer.')
        return blocks

    def layer(self, kind: str, depth: int) -> tuple[Grid, list[tuple[str, ...]]]:
        """A grid that counts from 1 into the names that it uses. A block with no name counts as none."""
        grid, blocks = self.grid(kind), self.blocks(kind, depth)
        used, positions = np.unique(grid, return_inverse=True)
        present = set(used.tolist())
        names = list(dict.fromkeys(names for block, names in blocks.items() if block in present))
        number = {name: n for n, name in enumerate(names, 1)}
        numbers = np.array([number.get(blocks.get(block, ()), 0) for block in used.tolist()], np.int32)
        return numbers[positions].reshape(grid.shape), names
