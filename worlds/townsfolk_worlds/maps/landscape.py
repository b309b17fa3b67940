"""The ground between the buildings: strokes from the file, side paths and woods."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from scipy import ndimage

from townsfolk_worlds.address import Tile
from townsfolk_worlds.errors import Cursor
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.world_spec import GroundSpec
from townsfolk_worlds.maps.site import GRASS, IMPASSABLE, PATH, ROAD, STEP, TREE, WATER, Mask, Site
from townsfolk_worlds.places import GROUNDS, Facing, Piece

_LONGEST_SIDE_PATH = 40
_WOODS_DENSITY = 0.42
_WOODS_FRINGE = 5
"""Tiles over which woods thin out toward their edge."""


def paint(site: Site, strokes: list[GroundSpec | None], cursor: Cursor) -> Mask:
    """Paints the strokes. Returns where woods are to grow once the town is built."""
    woods = np.zeros_like(site.blocked)
    bridged = np.zeros_like(site.blocked)
    effort = 0
    for n, stroke in enumerate(strokes):
        if stroke is None:
            continue
        if not (stroke.area or stroke.through or stroke.at):
            cursor[n].report(f'This {stroke.kind} is nowhere. Give it an "area", "through" or "at".')
        for x, y, shape in _stamps(stroke):
            # Small stamps cost more than their tiles.
            effort += shape.size + 50
            if effort > limits.PAINTED_TILES:
                cursor[n].report(f"The ground covers over {limits.PAINTED_TILES:,} tiles in all. Use less.")
                return woods
            window = np.s_[y : y + shape.shape[0], x : x + shape.shape[1]]
            ground = site.ground[window]
            shape = shape[: ground.shape[0], : ground.shape[1]]
            woods[window][shape] = stroke.kind == "woods"
            if stroke.kind != "woods":
                paved = stroke.kind in ("road", "path")
                bridged[window][shape] = paved & (bridged[window] | (ground == WATER))[shape]
                ground[shape] = GROUNDS.index(stroke.kind)
    for rows, columns in ndimage.find_objects(ndimage.label(bridged)[0]):
        x, y, width, height = columns.start, rows.start, columns.stop - columns.start, rows.stop - rows.start
        flows_down = y > 0 and (site.ground[y - 1, columns] == WATER).any()
        facing: Facing = "right" if flows_down else "down"
        site.pieces.append(Piece(kind="bridge", x=x, y=y, width=width, height=height, facing=facing))
    site.blocked = np.isin(site.ground, IMPASSABLE)
    return woods


def _stamps(stroke: GroundSpec) -> Iterator[tuple[int, int, Mask]]:
    if stroke.area:
        x, y, width, height = stroke.area
        rows, columns = np.ogrid[:height, :width]
        oval = ((2 * columns + 1) / width - 1) ** 2 + ((2 * rows + 1) / height - 1) ** 2 <= 1
        yield x, y, oval if stroke.round else np.ones_like(oval)
    brush = np.ones((stroke.width, stroke.width), np.bool_)
    for (x, y), (to_x, to_y) in pairwise(stroke.through):
        across, down = abs(to_x - x), abs(to_y - y)
        # One tile at a time along either axis, so that a thin line can be walked.
        for step in range(across + down + 1):
            sideways = round(step * across / (across + down or 1))
            yield (
                x + sideways * (1 if to_x > x else -1),
                y + (step - sideways) * (1 if to_y > y else -1),
                brush,
            )
    for x, y in stroke.at:
        yield x, y, brush


def lay_side_path(site: Site, start: Tile, heading: Facing) -> None:
    """Joins the tile outside a door to the nearest road or path, if there is one nearby."""
    steps = sorted(STEP.values(), key=lambda step: step != STEP[heading])
    came_from: dict[Tile, Tile | None] = {start: None}
    frontier = deque([start])
    while frontier:
        x, y = here = frontier.popleft()
        if not site.contains(x, y) or site.blocked[y, x] or site.arena[y, x]:
            continue
        if site.ground[y, x] in (ROAD, PATH):
            tile = came_from[here]
            while tile:
                site.ground[tile[1], tile[0]] = PATH
                tile = came_from[tile]
            return
        if abs(x - start[0]) + abs(y - start[1]) < _LONGEST_SIDE_PATH:
            for tile in ((x + dx, y + dy) for dx, dy in steps):
                if tile not in came_from:
                    came_from[tile] = here
                    frontier.append(tile)


def grow_woods(site: Site, woods: Mask) -> None:
    """Scatters trees, keeping a tile away from all that is built."""
    if not woods.any():
        return
    used = (site.ground != GRASS) | (site.sector > 0)
    for piece in site.pieces:
        used[piece.y : piece.y + piece.height, piece.x : piece.x + piece.width] = True
    depth = ndimage.distance_transform_cdt(woods) if not woods.all() else _WOODS_FRINGE
    chance = _WOODS_DENSITY * np.minimum(depth, _WOODS_FRINGE) / _WOODS_FRINGE
    # RandomState's stream is frozen across numpy versions, so a world always has the same trees.
    trees = np.random.RandomState(0).random_sample(woods.shape) < chance
    trees &= ~ndimage.binary_dilation(used, np.ones((3, 3)))
    site.ground[trees] = TREE
    site.blocked |= trees
