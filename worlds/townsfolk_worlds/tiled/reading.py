"""A Tiled map, JSON or TMX, with its groups dissolved and each layer's role decided by its name."""

import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import zstandard
from numpy.typing import NDArray
from pytiled_parser.exception import UnknownFormat
from pytiled_parser.layer import Layer, LayerGroup, ObjectLayer, TileLayer
from pytiled_parser.parser import parse_map
from pytiled_parser.tiled_object import Tile, TiledObject
from pytiled_parser.tileset import Tileset

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.tiled.sanitising import sanitised, unsupported

Gids = NDArray[np.uint32]
ID_BITS = 0x0FFFFFFF
"""The rest of a tile's number says how it is flipped."""

_ROLES = {
    **{"sector": "sector", "place": "sector", "arena": "arena", "room": "arena"},
    **{"object": "object", "furniture": "object", "spawn": "spawn", "collision": "collision"},
}
_ABOVE = re.compile(r"(?:foreground|above|overhead)\b")
_PAVED = re.compile(r"(?:road|path|street)s?\b")
_MALFORMED = (
    *(KeyError, TypeError, ValueError, AttributeError, IndexError, AssertionError, ArithmeticError),
    *(RuntimeError, UnknownFormat, zlib.error, zstandard.ZstdError),
)


@dataclass(frozen=True)
class ArtLayer:
    name: str
    gids: Gids
    opacity: float
    above: bool


@dataclass
class TiledMap:
    name: str
    path: Path
    width: int
    height: int
    tile_size: int
    tilesets: list[Tileset]
    """In order of their first tile."""
    ignored: list[str]
    """A sentence on each thing in it that has no effect."""
    art: list[ArtLayer] = field(default_factory=list)
    collision: list[Gids] = field(default_factory=list)
    paved: list[Gids] = field(default_factory=list)
    shapes: dict[str, list[TiledObject]] = field(default_factory=dict)
    """By role: sector, arena, object, spawn or collision."""


def read_map(folder: Folder, name: str | Path) -> TiledMap:
    """Raises WorldError."""
    path, name = folder.locate(name), folder.name(name)
    try:
        with TemporaryDirectory() as scratch:
            copy, ignored = sanitised(folder, path, Path(scratch))
            parsed = parse_map(copy, "utf-8-sig")
        (width, height), (across, down) = map(int, parsed.map_size), parsed.tile_size
        if across != down or not 0 < across <= limits.TILE_SIZE:
            raise unsupported(
                name, f"tiles of {across} by {down} pixels", f"Use squares of up to {limits.TILE_SIZE}."
            )
        for tileset in parsed.tilesets.values():
            _check_numbers(tileset)
        tilesets = sorted(parsed.tilesets.values(), key=lambda tileset: tileset.firstgid)
        tiled = TiledMap(name, path, width, height, int(across), tilesets, ignored)
        for layer, groups in _leaves(parsed.layers, ()):
            _take(tiled, layer, (*groups, layer))
    except _MALFORMED as error:
        fault = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise WorldError(f'"{name}" is not a whole Tiled map ({fault}). Save it again from Tiled.') from None
    return tiled


def _check_numbers(tileset: Tileset) -> None:
    """The parser takes JSON's values on trust."""
    for key in ("firstgid", "tile_count", "tile_width", "tile_height", "columns", "margin", "spacing"):
        if not (isinstance(value := getattr(tileset, key), int) and 0 <= value <= ID_BITS):
            raise ValueError(f"a tileset's {key} is not a whole number in range")


def _leaves(layers: list[Layer], groups: tuple[Layer, ...]) -> Iterator[tuple[Layer, tuple[Layer, ...]]]:
    for layer in layers:
        if isinstance(layer, LayerGroup):
            yield from _leaves(layer.layers or [], (*groups, layer))
        else:
            yield layer, groups


def _role(word: str | None) -> str | None:
    return _ROLES.get(fold(word or "").removesuffix("s"))


def _take(tiled: TiledMap, layer: Layer, lineage: tuple[Layer, ...]) -> None:
    shown, role = all(part.visible for part in lineage), _role(layer.name)
    if (shown or role) and any(any(part.offset) for part in lineage):
        raise unsupported(tiled.name, f'an offset on the layer "{layer.name}"', "Set it to 0.")
    if isinstance(layer, ObjectLayer):
        for shape in layer.tiled_objects:
            if own := role or _role(shape.class_):
                tiled.shapes.setdefault(own, []).append(shape)
            elif shown and isinstance(shape, Tile):
                raise unsupported(
                    tiled.name, f'tile objects in "{layer.name}"', "Paint them on a tile layer."
                )
            elif shown:
                tiled.ignored.append(
                    f'Shapes on the layer "{layer.name}" are ignored, unless their class is '
                    "sector, arena, object, spawn or collision."
                )
    elif isinstance(layer, TileLayer):
        gids = np.array(layer.data, np.uint32).reshape(tiled.height, tiled.width)
        if _PAVED.match(fold(layer.name)):
            tiled.paved.append(gids)
        if role == "collision":
            tiled.collision.append(gids)
        elif shown and gids.any():
            if any(part.tint_color or tuple(part.parallax_factor) != (1, 1) for part in lineage):
                raise unsupported(tiled.name, f'a tint or parallax on the layer "{layer.name}"', "Reset it.")
            above = any(_ABOVE.match(fold(p.name)) or (p.properties or {}).get("above") for p in lineage)
            opacity = float(np.clip(np.prod([part.opacity for part in lineage]), 0, 1))
            tiled.art.append(ArtLayer(layer.name, gids, opacity, above))
    elif shown:
        raise unsupported(tiled.name, f'the image layer "{layer.name}"', "Hide it, or paint it as tiles.")
