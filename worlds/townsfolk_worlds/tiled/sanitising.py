"""Makes a stranger's Tiled map safe to hand to the parser.

The parser opens whatever files a map names, and inflates layers without limit. So it is given a copy
whose tilesets are known to lie in the world's folder, and whose layers are already inflated.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import zstandard

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.tables import parse_json


def sanitised(folder: Folder, path: Path) -> str:
    """The text of the copy. Raises WorldError, or what a malformed map gives rise to."""
    sanitiser = _Sanitiser(folder, path)
    document = _parse(folder, path)
    return sanitiser.json(document) if isinstance(document, dict) else sanitiser.xml(document)


def unsupported(name: str, feature: str, fix: str) -> WorldError:
    return WorldError(f'"{name}" uses {feature}, which Townsfolk does not support. {fix}')


def _parse(folder: Folder, path: Path) -> dict[str, Any] | ElementTree.Element:
    name, text = folder.name(path), folder.text(path)
    if not text.lstrip().startswith("<"):
        return parse_json(text, name)
    if "<!ENTITY" in text:
        raise unsupported(name, "XML entities", "Save it again from Tiled.")
    if text.count("<") > limits.DATA_NODES:
        raise WorldError(f'"{name}" holds over {limits.DATA_NODES:,} elements. Make it smaller.')
    try:
        return ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise WorldError(f'"{name}" is not valid XML ({error}). Save it again from Tiled.') from None


class _Sanitiser:
    def __init__(self, folder: Folder, path: Path) -> None:
        self._folder, self._path, self._name = folder, path, folder.name(path)
        self._tiles = 0

    def json(self, root: dict[str, Any]) -> str:
        layers = list(_json_layers(root["layers"]))
        objects = [item for layer in layers for item in layer.get("objects", ())]
        grids = [layer for layer in layers if "data" in layer or "chunks" in layer]
        self._check(root, root["tilesets"], objects, len(grids))
        for layer in grids:
            if layer.get("encoding") == "base64":
                layer["data"] = self._inflate(layer["data"], layer.get("compression"))
                layer["compression"] = ""
            else:
                layer.pop("encoding", None)
        return json.dumps(root)

    def xml(self, root: ElementTree.Element) -> str:
        grids = list(root.iter("data"))
        tilesets = [tileset.attrib for tileset in root.iter("tileset")]
        self._check(root.attrib, tilesets, [item.attrib for item in root.iter("object")], len(grids))
        for data in grids:
            if data.get("encoding") == "base64":
                data.text = self._inflate(data.text or "", data.attrib.pop("compression", None))
            elif data.get("encoding") != "csv":
                raise unsupported(
                    self._name, "the XML tile layer format", "Choose CSV in the map's properties."
                )
        return ElementTree.tostring(root, "unicode")

    def _check(
        self, root: MutableMapping[str, Any], tilesets: list[Any], objects: list[Any], grids: int
    ) -> None:
        if root.get("infinite") in (True, "1"):
            raise unsupported(self._name, "an infinite map", "Untick Infinite in the map's properties.")
        if (orientation := root.get("orientation")) != "orthogonal":
            raise unsupported(self._name, f"the {orientation} orientation", "Make the map orthogonal.")
        if any("template" in item for item in objects):
            raise unsupported(self._name, "object templates", "Detach the objects from their templates.")
        width, height = int(root["width"]), int(root["height"])
        if not (0 < width <= limits.MAP_SIDE and 0 < height <= limits.MAP_SIDE):
            raise WorldError(f'"{self._name}" is over {limits.MAP_SIDE:,} tiles a side, or empty. Resize it.')
        self._tiles = width * height
        if grids > limits.TILE_LAYERS or grids * self._tiles > limits.LAYER_TILES:
            raise WorldError(
                f'"{self._name}" has over {limits.TILE_LAYERS} tile layers, or over '
                f"{limits.LAYER_TILES:,} tiles in them. Merge some."
            )
        if len(tilesets) > limits.TILESETS or len(objects) > limits.PIECES:
            raise WorldError(
                f'"{self._name}" has over {limits.TILESETS} tilesets or {limits.PIECES:,} objects. Use fewer.'
            )
        for tileset in tilesets:
            if tileset.get("source") is not None:
                source = self._folder.locate(self._path.parent / tileset["source"])
                _parse(self._folder, source)
                tileset["source"] = str(source)
        # Only an editor needs these, and scripts that write maps leave them out.
        for key in ("nextlayerid", "nextobjectid", "infinite"):
            root.setdefault(key, "0" if isinstance(root["width"], str) else 0)
        for key in ("version", "tiledversion", "renderorder"):
            root.setdefault(key, "")

    def _inflate(self, data: str, compression: str | None) -> str:
        packed, size = b64decode(data), 4 * self._tiles
        if compression == "zstd":
            packed = zstandard.ZstdDecompressor().stream_reader(packed).read(size + 1)
        elif compression in ("zlib", "gzip"):
            packed = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(packed, size + 1)
        elif compression:
            raise unsupported(
                self._name, f"{compression} compression", "Choose zlib in the map's properties."
            )
        if len(packed) != size:
            raise WorldError(
                f'"{self._name}" has a layer of another size than the map. Save it again from Tiled.'
            )
        return b64encode(packed).decode()


def _json_layers(layers: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for layer in layers:
        yield layer
        yield from _json_layers(layer.get("layers", []))
