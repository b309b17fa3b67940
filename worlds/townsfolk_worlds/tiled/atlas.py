"""Flattens a Tiled map's layers into one small atlas, so that a browser need know nothing of Tiled."""

from collections.abc import Iterator
from math import isqrt
from pathlib import Path

import numpy as np
from PIL import Image
from pytiled_parser.tileset import Tileset

from townsfolk_worlds.art import TileArt, encode_png
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.tiled.reading import ID_BITS, ArtLayer, TiledMap
from townsfolk_worlds.tiled.sanitising import unsupported

# Tiled applies them in this order.
_FLIPS = (
    (1 << 29, Image.Transpose.TRANSPOSE),
    (1 << 31, Image.Transpose.FLIP_LEFT_RIGHT),
    (1 << 30, Image.Transpose.FLIP_TOP_BOTTOM),
)

Stack = tuple[tuple[int, float], ...]
"""The tiles on one cell, lowest first, each with its layer's opacity."""


def flatten(tiled: TiledMap, folder: Folder) -> TileArt | None:
    """None if the map draws nothing. Raises WorldError."""
    if not tiled.art:
        return None
    size = tiled.tile_size
    most = (limits.ATLAS_SIDE // size) ** 2
    stacks: dict[Stack, int] = {(): 0}
    under, over = (
        _number_stacks([layer for layer in tiled.art if layer.above == above], stacks, most, tiled)
        for above in (False, True)
    )
    tiles = dict(_cut_tiles(tiled, folder, most))
    columns = isqrt(len(stacks) - 2) + 1
    atlas = Image.new("RGBA", (columns * size, ((len(stacks) - 2) // columns + 1) * size))
    for stack, number in stacks.items():
        row, column = divmod(number - 1, columns)
        for gid, opacity in stack:
            atlas.alpha_composite(_as_drawn(tiles[gid & ID_BITS], gid, opacity), (column * size, row * size))
    return TileArt(
        tile_size=size,
        columns=columns,
        atlas=encode_png(atlas),
        under=under or [0] * (tiled.width * tiled.height),
        over=over,
    )


def _too_varied(tiled: TiledMap, most: int) -> WorldError:
    return WorldError(
        f'"{tiled.name}" has over {most:,} different stacks of tiles. Use fewer, or smaller tiles.'
    )


def _number_stacks(layers: list[ArtLayer], stacks: dict[Stack, int], most: int, tiled: TiledMap) -> list[int]:
    if not layers:
        return []
    cells = np.stack([np.where(layer.gids & ID_BITS, layer.gids, 0).ravel() for layer in layers], axis=1)
    kinds, kind_of_cell = np.unique(cells, axis=0, return_inverse=True)
    numbers = []
    for gids in kinds:
        stack = tuple((gid, layer.opacity) for gid, layer in zip(gids.tolist(), layers, strict=True) if gid)
        numbers.append(stacks.setdefault(stack, len(stacks)))
        if len(stacks) - 1 > most:
            raise _too_varied(tiled, most)
    return list(np.array(numbers)[kind_of_cell.ravel()].tolist())


def tilesets_in_use(tiled: TiledMap) -> Iterator[tuple[Tileset, Path, list[int]]]:
    """Each tileset that is drawn from, with its picture and the ids drawn. Raises WorldError."""
    ids = np.unique(np.concatenate([np.unique(layer.gids & ID_BITS) for layer in tiled.art]))
    ids = ids[ids > 0]
    for tileset in reversed(tiled.tilesets):
        own, ids = ids[ids >= tileset.firstgid].tolist(), ids[ids < tileset.firstgid]
        if not own:
            continue
        if tileset.image is None:
            raise unsupported(
                tiled.name, f'the image collection "{tileset.name}"', "Use one picture a tileset."
            )
        if {tileset.tile_width, tileset.tile_height} != {tiled.tile_size} or any(tileset.tile_offset or ()):
            feature = f'tiles in "{tileset.name}" that are offset or of another size than the grid'
            raise unsupported(tiled.name, feature, "Cut them to the map's tile size.")
        yield tileset, tiled.path.parent / tileset.image, own
    if len(ids):
        raise WorldError(f'"{tiled.name}" draws tile {ids[0]}, which is in no tileset. Erase it in Tiled.')


def _cut_tiles(tiled: TiledMap, folder: Folder, most: int) -> Iterator[tuple[int, Image.Image]]:
    size, count = tiled.tile_size, 0
    for tileset, path, ids in tilesets_in_use(tiled):
        if (count := count + len(ids)) > 4 * most:
            raise _too_varied(tiled, most)
        image, step = folder.image(path), size + tileset.spacing
        for gid in ids:
            row, column = divmod(gid - tileset.firstgid, max(tileset.columns, 1))
            left, top = tileset.margin + column * step, tileset.margin + row * step
            if not (0 <= left <= image.width - size and 0 <= top <= image.height - size):
                raise WorldError(
                    f'"{tiled.name}" draws a tile from beyond the edge of "{folder.name(path)}". '
                    "Erase it in Tiled, or restore the picture."
                )
            pixels = np.array(image.crop((left, top, left + size, top + size)))
            if tileset.transparent_color:
                pixels[(pixels[..., :3] == tileset.transparent_color[:3]).all(axis=2)] = 0
            yield gid, Image.fromarray(pixels)


def _as_drawn(tile: Image.Image, gid: int, opacity: float) -> Image.Image:
    for bit, flip in _FLIPS:
        if gid & bit:
            tile = tile.transpose(flip)
    if opacity < 1:
        tile = tile.copy()
        tile.putalpha(tile.getchannel("A").point(lambda alpha: round(alpha * opacity)))
    return tile
