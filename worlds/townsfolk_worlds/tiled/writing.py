"""Writes a site as a Tiled map that can be edited and read back."""

import json
import zlib
from base64 import b64encode
from collections.abc import Iterator
from itertools import count
from typing import Any

import numpy as np
from PIL import Image
from scipy import ndimage

from townsfolk_worlds.address import name_of
from townsfolk_worlds.art import encode_png
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.kinds import guess_furniture_kind
from townsfolk_worlds.maps.furnish import Box
from townsfolk_worlds.maps.site import Grid, Site
from townsfolk_worlds.tiled.atlas import tilesets_in_use
from townsfolk_worlds.tiled.reading import Gids, TiledMap

MAP_FILE = "map.tmj"
_USUAL_TILE_SIZE = 32


def map_files(site: Site, art: tuple[TiledMap, Folder] | None) -> dict[str, bytes]:
    """The map and its tilesets, by their names in a world's folder. Raises WorldError."""
    size = art[0].tile_size if art else _USUAL_TILE_SIZE
    files = {"tilesets/collision.png": encode_png(Image.new("RGBA", (size, size), (220, 40, 40, 140)))}
    tilesets: list[dict[str, Any]] = []
    layers = []
    if art:
        tiled, folder = art
        for tileset, path, _ in reversed(list(tilesets_in_use(tiled))):
            image, name = folder.image(path), f"tilesets/{len(files)}-{path.stem}.png"
            files[name] = encode_png(image)
            colour = tileset.transparent_color
            tilesets.append(
                _tileset(tileset.name, name, image.size, size, tileset.firstgid)
                | {"columns": tileset.columns, "tilecount": tileset.tile_count}
                | {"margin": tileset.margin, "spacing": tileset.spacing}
                | ({"transparentcolor": "#" + bytes(colour[:3]).hex()} if colour else {})
            )
        for layer in tiled.art:
            above = [{"name": "above", "type": "bool", "value": layer.above}]
            layers.append(
                _tile_layer(layer.name, layer.gids) | {"opacity": layer.opacity, "properties": above}
            )
    mark = max((tileset["firstgid"] + tileset["tilecount"] for tileset in tilesets), default=1)
    tilesets.append(_tileset("collision", "tilesets/collision.png", (size, size), size, mark))
    layers.append(_tile_layer("Collision", site.blocked.astype(np.uint32) * np.uint32(mark)))
    numbers, kinds = count(1), {name_of(thing.address): thing.kind for thing in site.things}
    for title, boxes in {
        "Sectors": _regions(site.sector, site.sectors),
        "Arenas": _regions(site.arena, site.arenas),
        "Objects": _regions(site.thing, [thing.address for thing in site.things]),
        "Spawns": ((name_of(address), (*tile, 1, 1)) for address, tile in site.spawns.items()),
    }.items():
        objects = [_rectangle(next(numbers), name, box, size) for name, box in boxes]
        for item in objects if title == "Objects" else ():
            if (kind := kinds[item["name"]]) != guess_furniture_kind(item["name"]):
                item["properties"] = [{"name": "kind", "type": "string", "value": kind}]
        layers.append(_layer(title, "objectgroup") | {"draworder": "topdown", "objects": objects})
    document = {
        **{"type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down"},
        **{"width": site.width, "height": site.height, "tilewidth": size, "tileheight": size},
        **{"infinite": False, "nextlayerid": len(layers) + 1, "nextobjectid": next(numbers)},
        "tilesets": tilesets,
        "layers": [layer | {"id": number} for number, layer in enumerate(layers, 1)],
    }
    return files | {MAP_FILE: json.dumps(document, indent=1, ensure_ascii=False).encode()}


def _tileset(name: str, image: str, pixels: tuple[int, int], size: int, first: int) -> dict[str, Any]:
    return {
        **{
            "name": name,
            "firstgid": first,
            "image": image,
            "imagewidth": pixels[0],
            "imageheight": pixels[1],
        },
        **{"tilewidth": size, "tileheight": size, "columns": 1, "tilecount": 1, "margin": 0, "spacing": 0},
    }


def _layer(name: str, kind: str) -> dict[str, Any]:
    return {"name": name, "type": kind, "x": 0, "y": 0, "opacity": 1, "visible": True}


def _tile_layer(name: str, gids: Gids) -> dict[str, Any]:
    data = b64encode(zlib.compress(gids.astype("<u4").tobytes())).decode()
    packed = {"encoding": "base64", "compression": "zlib", "data": data}
    return _layer(name, "tilelayer") | {"width": gids.shape[1], "height": gids.shape[0]} | packed


def _rectangle(number: int, name: str, box: Box, size: int) -> dict[str, Any]:
    pixels = dict(zip(("x", "y", "width", "height"), (side * size for side in box), strict=True))
    return {"id": number, "name": name, "type": "", "rotation": 0, "visible": True} | pixels


def _regions(grid: Grid, addresses: list[str]) -> Iterator[tuple[str, Box]]:
    """Each region, cut into few rectangles."""
    for number, window in enumerate(ndimage.find_objects(grid), 1):
        if window is None:
            continue
        left = grid[window] == number
        for y, x in np.argwhere(left).tolist():
            if left[y, x]:
                width = int(left[y, x:].cumprod().sum())
                height = int(left[y:, x : x + width].all(axis=1).cumprod().sum())
                left[y : y + height, x : x + width] = False
                yield (
                    name_of(addresses[number - 1]),
                    (x + window[1].start, y + window[0].start, width, height),
                )
