"""Completes a site that was painted tile by tile, as in Tiled: objects, ground and pieces to draw."""

from itertools import product

import numpy as np
from scipy import ndimage

from townsfolk_worlds.address import Address, name_of
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.world_spec import FurnitureSpec
from townsfolk_worlds.kinds import furniture_kind, guess_place_kind, place_kind
from townsfolk_worlds.maps.site import FENCE, FLOOR, TREE, WALL, Grid, Mask, Site, tiles_in
from townsfolk_worlds.places import Piece, Thing

_AROUND = np.ones((3, 3), np.bool_)
_LARGEST_PIECE = 30
_WALL_DEPTH = 2
"""Maps in this style show the face of a wall as well as its top."""


def add_objects(site: Site, painted: Grid, items: list[FurnitureSpec]) -> None:
    """`painted` counts from 1 into `items`. All tiles of one item in one arena are one object."""
    inside = (painted > 0) & (site.arena > 0)
    pairs, numbers = np.unique(
        site.arena[inside].astype(np.int64) << 32 | painted[inside], return_inverse=True
    )
    if len(pairs) > limits.PIECES:
        raise WorldError(f"The map has over {limits.PIECES:,} objects. Use fewer.")
    site.thing[inside] = numbers + 1
    town = site.town()
    for pair, (rows, columns) in zip(pairs.tolist(), ndimage.find_objects(site.thing), strict=True):
        arena, item = pair >> 32, items[(pair & 0xFFFFFFFF) - 1]
        left, top = max(columns.start - 1, 0), max(rows.start - 1, 0)
        window = np.s_[top : rows.stop + 1, left : columns.stop + 1]
        own = site.thing[window] == len(site.things) + 1
        floor = town[window] & (site.arena[window] == arena)
        spots = tiles_in(own & floor) or tiles_in(ndimage.binary_dilation(own) & floor)[::-1]
        kind = furniture_kind(item.kind)
        address = f"{site.arenas[arena - 1]}:{item.name or item.kind}"
        site.things.append(
            Thing(
                address=address,
                kind=item.kind,
                description=item.description or kind.description,
                spots=tuple((x + left, y + top) for x, y in spots),
                pose=kind.pose if (own & floor).any() else "stand",
                in_use=item.in_use or kind.in_use,
            )
        )
        # What can be walked on at a table is its seats.
        seats = kind.form == "table" and (own <= floor).all()
        parts = np.cumsum(own).reshape(own.shape) * own if seats else ndimage.label(own)[0]
        if kind.form == "patch" and own.sum() > _LARGEST_PIECE:
            parts = _beds_in(own & floor, kind.size)
        for down, across in ndimage.find_objects(parts)[: limits.ROOM_PIECES]:
            site.pieces.append(
                Piece(
                    kind="chair" if seats else kind.piece or item.kind,
                    x=left + across.start,
                    y=top + down.start,
                    width=across.stop - across.start,
                    height=down.stop - down.start,
                    address=address,
                )
            )


def _beds_in(garden: Mask, size: tuple[int, int]) -> Grid:
    """Numbered flower beds with lawn between them, since a whole park is not one bed."""
    beds = np.zeros(garden.shape, np.int32)
    (width, height), count = size, 0
    for y, x in product(
        range(1, garden.shape[0] - height, height + 1), range(1, garden.shape[1] - width, width + 1)
    ):
        if garden[y : y + height, x : x + width].all():
            beds[y : y + height, x : x + width] = (count := count + 1)
    return beds


def guess_ground(site: Site) -> None:
    """Floors, walls, fences and trees, from nothing but what is blocked and what is indoors."""
    indoors: Mask = np.array([False, *(not _is_outdoors(arena) for arena in site.arenas)])[site.arena]
    housed = np.isin(site.sector, np.unique(site.sector[indoors])) & (site.sector > 0) & (site.arena == 0)
    floor = indoors | housed
    near = ndimage.binary_dilation(floor, _AROUND, _WALL_DEPTH)
    bare = site.blocked & (site.thing == 0)
    site.ground[floor] = FLOOR
    site.ground[bare] = TREE
    site.ground[bare & ndimage.binary_dilation((site.arena > 0) & ~indoors, _AROUND)] = FENCE
    site.ground[ndimage.binary_erosion((site.arena > 0) & ~indoors, _AROUND) & bare] = TREE
    site.ground[bare & near] = WALL
    # What stands wholly inside a room is furniture.
    islands, _ = ndimage.label(bare)
    outer = set(np.unique(islands[~indoors]).tolist())
    for number, (down, across) in enumerate(ndimage.find_objects(islands), 1):
        width, height = across.stop - across.start, down.stop - down.start
        if number in outer or width * height > _LARGEST_PIECE or len(site.pieces) >= limits.PIECES:
            continue
        if (islands[down, across] == number).all():
            site.ground[down, across] = FLOOR
            kind = "counter" if max(width, height) > 3 else "table"
            site.pieces.append(Piece(kind=kind, x=across.start, y=down.start, width=width, height=height))


def _is_outdoors(arena: Address) -> bool:
    kind = guess_place_kind(name_of(arena)) or guess_place_kind(arena.split(":")[1])
    return place_kind(kind).outdoors
