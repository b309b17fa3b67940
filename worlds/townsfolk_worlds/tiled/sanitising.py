"""Makes a stranger's Tiled map safe to hand to the parser.

The parser opens whatever files a map names, and inflates layers without limit. So it is given a copy
whose tilesets are known to lie in the world's folder, and whose layers are already inflated. The copy
also has what Tiled leaves out and the parser demands, and lacks what only the parser would trip over.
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

_TILE_SIDES = ("tilewidth", "tileheight")


def sanitised(folder: Folder, path: Path, scratch: Path) -> tuple[Path, list[str]]:
    """The copy, in `scratch`, and a sentence on each thing that is ignored.

    Raises WorldError, or what a malformed map gives rise to.
    """
    sanitiser = _Sanitiser(folder, path, scratch)
    document = _parse(folder, path)
    text = sanitiser.json(document) if isinstance(document, dict) else sanitiser.xml(document)
    (scratch / "map").write_text(text, encoding="utf-8")
    return scratch / "map", sanitiser.ignored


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
    def __init__(self, folder: Folder, path: Path, scratch: Path) -> None:
        self.ignored: list[str] = []
        self._scratch = scratch
        self._folder, self._path, self._name = folder, path, folder.name(path)
        self._tiles = 0

    def json(self, root: dict[str, Any]) -> str:
        layers = list(_json_layers(root["layers"]))
        objects = [item for layer in layers for item in layer.get("objects", ())]
        grids = [layer for layer in layers if "data" in layer or "chunks" in layer]
        self._check(root, root["tilesets"], objects, len(grids))
        for holder in (root, *layers):
            if "layers" in holder:
                holder["layers"] = [
                    a for a in holder["layers"] if a["type"] != "imagelayer" or a.get("image")
                ]
        for holder in (root, *layers, *objects):
            if isinstance(holder.get("properties"), list):
                holder["properties"] = [
                    p for p in holder["properties"] if p.setdefault("type", "") != "color"
                ]
        for layer in layers:
            self._complete_layer(layer, 0)
        for item in objects:
            self._complete_object(item, 0, bool(item.get("capsule")))
        for tileset in root["tilesets"]:
            if tileset.get("source") is None:
                self._complete_tileset(tileset, self._path)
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
        for holder in list(root.iter()):
            holder[:] = [child for child in holder if not _is_needless(child)]
            if holder.tag in ("layer", "objectgroup", "imagelayer", "group"):
                self._complete_layer(holder.attrib, "0")
            elif holder.tag == "object":
                self._complete_object(holder.attrib, "0", holder.find("capsule") is not None)
            elif holder.tag == "tileset" and "source" not in holder.attrib:
                self._complete_tileset(holder, self._path)
        for data in grids:
            if data.get("encoding") == "base64":
                data.text = self._inflate(data.text or "", data.attrib.pop("compression", None))
            elif data.get("encoding") != "csv":
                raise unsupported(
                    self._name, "the XML tile layer format", "Choose CSV in the map's properties."
                )
        return ElementTree.tostring(root, "unicode")

    def _complete_layer(self, layer: MutableMapping[str, Any], zero: object) -> None:
        for key in ("offsetx", "offsety"):
            layer.setdefault(key, zero)
        if (mode := layer.get("mode", "normal")) != "normal":
            self.ignored.append(f'The blend mode "{mode}" of the layer "{layer.get("name")}" is ignored.')

    def _complete_object(self, item: MutableMapping[str, Any], zero: object, capsule: bool) -> None:
        for key in ("id", "x", "y", "width", "height", "rotation"):
            item.setdefault(key, zero)
        if capsule:
            self.ignored.append(
                f"The round ends of object {item['id']} are ignored: it is read as a rectangle."
            )

    def _complete_tileset(self, tileset: dict[str, Any] | ElementTree.Element, path: Path) -> None:
        """Only its picture and its grid are used. `path` is the file that holds it."""
        keys: dict[str, Any]
        if isinstance(tileset, dict):
            keys, picture, tiles = tileset, tileset.get("image"), tileset.pop("tiles", ())
            shapes = any("objectgroup" in tile for tile in tiles if isinstance(tile, dict))
            for key in ("properties", "wangsets"):
                tileset.pop(key, None)
            if picture:
                keys["image"] = str(path.parent / picture)
        else:
            keys, image, shapes = (
                tileset.attrib,
                tileset.find("image"),
                tileset.find("tile/objectgroup") is not None,
            )
            tileset[:] = [child for child in tileset if child.tag in ("image", "tileoffset")]
            picture = None if image is None else image.attrib["source"]
            if image is not None:
                image.attrib |= {
                    "source": str(path.parent / image.attrib["source"]),
                    "width": "0",
                    "height": "0",
                }
        usual = {"margin": 0, "spacing": 0, "columns": 0, "tilecount": 0}
        if picture and not {"columns", "tilecount"} <= keys.keys():
            margin, spacing = int(keys.get("margin", 0)), int(keys.get("spacing", 0))
            columns, rows = (
                (side - margin + spacing) // (int(keys[key]) + spacing)
                for side, key in zip(self._folder.image(path.parent / picture).size, _TILE_SIDES, strict=True)
            )
            usual |= {"columns": columns, "tilecount": columns * rows}
        for key, number in usual.items():
            value: Any = number if isinstance(tileset, dict) else str(number)
            keys.setdefault(key, value)
        if shapes:
            self.ignored.append(
                f'The collision shapes in the tileset "{keys.get("name")}" are ignored. '
                'Paint walls on "Collision".'
            )

    def _copy_tileset(self, source: Path, number: int) -> Path:
        tileset, copy = _parse(self._folder, source), self._scratch / f"tileset-{number}"
        self._complete_tileset(tileset, source)
        text = json.dumps(tileset) if isinstance(tileset, dict) else ElementTree.tostring(tileset, "unicode")
        copy.write_text(text, encoding="utf-8")
        return copy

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
        for number, tileset in enumerate(tilesets):
            if tileset.get("source") is not None:
                source = self._folder.locate(self._path.parent / tileset["source"])
                tileset["source"] = str(self._copy_tileset(source, number))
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


def _is_needless(element: ElementTree.Element) -> bool:
    if element.tag == "imagelayer":
        return not any(image.get("source") for image in element.iter("image"))
    return element.tag == "property" and element.get("type") == "color"


def _json_layers(layers: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for layer in layers:
        yield layer
        yield from _json_layers(layer.get("layers", []))
