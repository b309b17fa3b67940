import gzip
import io
import json
import zlib
from base64 import b64encode

import numpy as np
import pytest
import zstandard
from PIL import Image

from townsfolk_worlds.maze import Maze
from townsfolk_worlds.picture import draw_picture
from townsfolk_worlds.world import World

WIDTH, HEIGHT, SIZE = 10, 8, 8
GREEN, RED, BLUE, MAGENTA = (0, 128, 0, 255), (255, 0, 0, 255), (0, 0, 255, 255), (255, 0, 255, 255)
ACROSS, DOWN, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
TILESET = {
    "name": "tiles",
    "tilewidth": SIZE,
    "tileheight": SIZE,
    "tilecount": 2,
    "columns": 2,
    "margin": 1,
    "spacing": 2,
}
RECTANGLES = {
    "Sectors": [("Hut", 1, 1, 6, 5)],
    "Arenas": [("main room", 2, 2, 4, 2), ("Main Room", 2, 4, 2, 1)],
    "Objects": [("Bed", 2, 2, 1, 1), ("loom", 5, 2, 1, 1)],
    "Spawns": [("entrance", 8, 7, 0, 0)],
}
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def grids():
    """A hut with a door below, and along the top row a marked tile under each flip."""
    walls, marks, roof = np.zeros((3, HEIGHT, WIDTH), "<u4")
    walls[1:6, 1:7], walls[2:5, 2:6], walls[5, 3], walls[2, 5] = 1, 0, 0, 1
    marks[0, :5] = [2, 2 | ACROSS, 2 | DOWN, 2 | DIAGONAL, 2 | DIAGONAL | ACROSS]
    roof[5, 3] = 2
    return {"Ground": np.ones_like(walls), "Marks": marks, "Foreground": roof, "Collision": walls}


def as_json(compression=None):
    common = {"opacity": 1, "visible": True, "x": 0, "y": 0}
    layers = []
    for name, grid in grids().items():
        data = {"data": grid.ravel().tolist()}
        if compression is not None:
            packed = b64encode(PACKERS[compression](grid.tobytes())).decode()
            data = {"data": packed, "encoding": "base64", "compression": compression}
        layers.append(common | data | {"name": name, "type": "tilelayer", "width": WIDTH, "height": HEIGHT})
    for name, boxes in RECTANGLES.items():
        objects = [
            {"id": 1, "name": title, "rotation": 0, "visible": True}
            | dict(zip(("x", "y", "width", "height"), (side * SIZE for side in box), strict=True))
            for title, *box in boxes
        ]
        layers.append(
            common | {"name": name, "type": "objectgroup", "draworder": "topdown", "objects": objects}
        )
    tileset = TILESET | {"firstgid": 1, "image": "art/tiles.png", "transparentcolor": "#ff00ff"}
    sizes = {"width": WIDTH, "height": HEIGHT, "tilewidth": SIZE, "tileheight": SIZE}
    return sizes | {"orientation": "orthogonal", "tilesets": [tileset], "layers": layers}


def as_tmx(compression=None):
    """With an external tileset, and its tile layers in a group."""
    layers = ""
    for name, grid in grids().items():
        data = f'<data encoding="csv">{",".join(map(str, grid.ravel()))}</data>'
        if compression is not None:
            packed = b64encode(PACKERS[compression](grid.tobytes())).decode()
            data = f'<data encoding="base64" compression="{compression}">\n  {packed}\n</data>'
        layers += f'<layer name="{name}" width="{WIDTH}" height="{HEIGHT}">{data}</layer>'
    layers = f'<group name="all">{layers}</group>'
    for name, boxes in RECTANGLES.items():
        objects = "".join(
            f'<object id="1" name="{title}" x="{x * SIZE}" y="{y * SIZE}" '
            f'width="{w * SIZE}" height="{h * SIZE}"/>'
            for title, x, y, w, h in boxes
        )
        layers += f'<objectgroup name="{name}">{objects}</objectgroup>'
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map orientation="orthogonal" width="{WIDTH}" '
        f'height="{HEIGHT}" tilewidth="{SIZE}" tileheight="{SIZE}">'
        f'<tileset firstgid="1" source="art/tiles.tsx"/>{layers}</map>'
    )


@pytest.fixture
def hut(blank):
    """The first tile is green. The second is clear, but for one red pixel off its diagonal."""
    tiles = Image.new("RGBA", (20, 10), BLUE)
    tiles.paste(GREEN, (1, 1, 9, 9))
    tiles.paste(MAGENTA, (11, 1, 19, 9))
    tiles.putpixel((12, 1), RED)
    attributes = " ".join(f'{key}="{value}"' for key, value in TILESET.items())
    image = '<image source="tiles.png" trans="ff00ff" width="20" height="10"/>'
    blank.write("art/tiles.tsx", f"<tileset {attributes}>{image}</tileset>")
    tiles.save(blank.root / "art/tiles.png")
    blank.write("world.yaml", "name: Moor\nmap: moor.map\n")
    blank.write("residents/ada.yaml", "name: Ada\nhome: hut\n")
    blank.write("moor.map", json.dumps(as_json()))
    return blank


def cell(art, layer, x, y):
    row, column = divmod(layer[y * WIDTH + x] - 1, art.columns)
    return np.array(Image.open(io.BytesIO(art.atlas)))[row * SIZE :, column * SIZE :][:SIZE, :SIZE]


def test_named_rectangles_become_places_and_objects(hut):
    world = hut.load()
    assert list(world.place) == ["Moor:Hut", "Moor:Hut:main room"]
    assert (world.entrance, world.residents[0].start) == ((8, 7), (2, 2))
    assert set(world.thing["Moor:Hut:main room:loom"].spots) == {(4, 2), (5, 3)}
    assert Maze(world).arena_at((3, 4)) == "Moor:Hut:main room"
    assert (3, 5) in Maze(world).path(world.entrance, (2, 2))


def test_tiles_are_drawn_flipped_and_see_through(hut):
    art = hut.load().art.tiles
    for x, red in enumerate([(1, 0), (6, 0), (1, 7), (0, 1), (7, 1)]):
        pixels = cell(art, art.under, x, 0)
        assert np.argwhere((pixels != GREEN).any(axis=2))[:, ::-1].tolist() == [list(red)]
        assert tuple(pixels[red[1], red[0]]) == RED
    assert np.flatnonzero(art.over).tolist() == [5 * WIDTH + 3]
    assert np.count_nonzero(cell(art, art.over, 3, 5)[..., 3]) == 1


@pytest.mark.parametrize("compression", [None, *PACKERS])
@pytest.mark.parametrize("form", [lambda packing: json.dumps(as_json(packing)), as_tmx], ids=["json", "tmx"])
def test_every_way_of_saving_gives_the_same_world(hut, form, compression):
    plain = hut.load().model_dump()
    hut.write("moor.map", "\ufeff" + form(compression))
    assert hut.load().model_dump() == plain


def test_the_art_is_stored_in_the_world_and_shown_in_its_picture(hut):
    world = hut.load()
    stored = World.model_validate_json(world.model_dump_json())
    assert stored.art == world.art
    picture = draw_picture(stored)
    assert picture.getpixel((picture.width - 5, picture.height // 2)) == GREEN[:3]


def test_world_yaml_describes_the_places_that_the_map_names(hut):
    hut.add("world.yaml", "places:\n  HUT: {description: Low and smoky.}\n")
    assert hut.load().sectors[0].description == "Low and smoky."
    hut.change("world.yaml", "HUT", "Hutt")
    assert hut.problem() == 'world.yaml:4: The map has no sector "Hutt". Did you mean "Hut"?'


def vast_layer():
    packed = b64encode(zlib.compress(bytes(20_000_000), 1)).decode()
    return {"encoding": "base64", "compression": "zlib", "data": packed}


@pytest.mark.parametrize(
    ("part", "change", "message"),
    [
        ((), {"infinite": True}, "an infinite map"),
        ((), {"orientation": "isometric"}, "the isometric orientation"),
        ((), {"tileheight": 4}, "tiles of 8 by 4 pixels"),
        ((), {"width": 100_000}, "over 1,000 tiles a side"),
        ((), {"layers": None}, "not a whole Tiled map"),
        (("tilesets", 0), {"columns": "two"}, "columns is not a whole number"),
        (("tilesets", 0), {"image": None}, 'image collection "tiles"'),
        (("tilesets", 0), {"tileheight": 16}, "another size than the grid"),
        (("tilesets", 0), {"image": "../tiles.png"}, "outside the world's folder"),
        (("tilesets", 0), {"source": "../tiles.tsx"}, "outside the world's folder"),
        (("tilesets", 0), {"image": "gone.png"}, '"gone.png" is missing'),
        (("layers", 0), {"type": "imagelayer", "image": "sky.png"}, 'the image layer "Ground"'),
        (("layers", 0), {"offsetx": 3, "offsety": 0}, 'an offset on the layer "Ground"'),
        (("layers", 0), {"tintcolor": "#ff0000"}, "a tint"),
        (("layers", 0), {"data": [9] * WIDTH * HEIGHT}, "beyond the edge"),
        (("layers", 0), vast_layer(), "a layer of another size"),
        (("layers", 3), {"name": "Walls"}, 'no layer called "Collision"'),
        (("layers", 5, "objects", 1), {"name": "pantry", "y": 24}, '"pantry" overlaps "main room"'),
        (("layers", 6, "objects", 1), {"template": "../loom.tx"}, "object templates"),
        (("layers", 6, "objects", 1), {"ellipse": True}, "ellipse"),
        (("layers", 6, "objects", 1), {"rotation": 45}, "rotated"),
        (("layers", 6, "objects", 1), {"name": ""}, "needs a short name"),
        (("layers", 6, "objects", 1), {"x": 72}, "lies in no arena"),
    ],
)
def test_what_is_unsupported_or_unsafe_is_refused_by_name(hut, part, change, message):
    target = document = as_json()
    for key in part:
        target = target[key]
    target.update(change)
    hut.write("moor.map", json.dumps(document))
    assert message in hut.problem()


def test_xml_entities_are_refused(hut):
    hut.write("moor.map", as_tmx())
    hut.change("art/tiles.tsx", "<tileset", '<!DOCTYPE tileset [<!ENTITY a "aaaa">]><tileset')
    assert "XML entities" in hut.problem()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("moor.map", ' height="0"', ""),
        ("moor.map", '<group name="all">', '<imagelayer id="9" name="Sky"/><group name="all" offsetx="0">'),
        (
            "moor.map",
            "<tileset",
            '<properties><property name="c" type="color" value=""/></properties><tileset',
        ),
        (
            "art/tiles.tsx",
            "<image",
            '<properties><property name="c" type="color" value=""/></properties><image',
        ),
        ("art/tiles.tsx", ' tilecount="2" columns="2"', ""),
        ("art/tiles.tsx", ' width="20" height="10"', ""),
    ],
)
def test_what_tiled_leaves_empty_in_xml_changes_nothing(hut, file, old, new):
    plain = hut.load().model_dump()
    hut.write("moor.map", as_tmx())
    hut.change(file, old, new)
    assert hut.load().model_dump() == plain and not hut.warnings()


def test_what_tiled_leaves_empty_in_json_changes_nothing(hut):
    plain, document = hut.load().model_dump(), as_json()
    document["layers"].append({"type": "imagelayer", "name": "Sky", "image": "", "visible": True})
    document["layers"][6]["objects"][0]["properties"] = [{"name": "c", "type": "color", "value": ""}]
    del document["tilesets"][0]["tilecount"], document["tilesets"][0]["columns"]
    hut.write("moor.map", json.dumps(document))
    assert hut.load().model_dump() == plain and not hut.warnings()


@pytest.mark.parametrize(
    ("file", "old", "new", "warning"),
    [
        (
            "moor.map",
            'name="Marks"',
            'name="Marks" mode="multiply"',
            'blend mode "multiply" of the layer "Marks"',
        ),
        ("moor.map", 'height="40"/>', 'height="40"><capsule/></object>', "read as a rectangle"),
        ("moor.map", 'name="Spawns"', 'name="Notes"', 'Shapes on the layer "Notes" are ignored'),
        ("art/tiles.tsx", "<image", '<tile id="1"><objectgroup/></tile><image', "collision shapes"),
    ],
)
def test_what_is_ignored_is_named(hut, file, old, new, warning):
    hut.write("moor.map", as_tmx())
    hut.change(file, old, new)
    (only,) = hut.warnings()
    assert warning in only and not hut.problems()
