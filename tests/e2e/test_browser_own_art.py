"""A world's own tiles and sprite sheets, as they reach the screen."""

import io
import json

from PIL import Image

from tests.e2e.browser import chromium, visit
from tests.support.processes import eventually

__all__ = ["chromium", "visit"]

SIDE, CELL = 12, 8
GROUND, CANOPY, COAT = (10, 200, 190), (250, 120, 10), (200, 10, 220)


def write_hut(folder):
    """One room on a plain, with a canopy over one tile. Its one resident is a block of colour."""
    (folder / "residents").mkdir(parents=True)
    tiles = Image.new("RGB", (2 * CELL, CELL), GROUND)
    tiles.paste(CANOPY, (CELL, 0, 2 * CELL, CELL))
    tiles.save(folder / "tiles.png")
    Image.new("RGB", (96, 128), COAT).save(folder / "ada.png")
    common = {"opacity": 1, "visible": True, "x": 0, "y": 0}
    grids = {"Ground": [1] * SIDE**2, "Foreground": [2] + [0] * (SIDE**2 - 1), "Collision": [0] * SIDE**2}
    boxes = {"Sectors": ("Hut", 2, 8), "Arenas": ("main room", 3, 6), "Objects": ("bed", 5, 1)}
    layers = [
        common | {"name": name, "type": "tilelayer", "width": SIDE, "height": SIDE, "data": data}
        for name, data in grids.items()
    ]
    for layer, (name, corner, side) in boxes.items():
        box = {"x": corner * CELL, "y": corner * CELL, "width": side * CELL, "height": side * CELL}
        objects = [box | {"id": 1, "name": name, "rotation": 0, "visible": True}]
        layers.append(
            common | {"name": layer, "type": "objectgroup", "draworder": "topdown", "objects": objects}
        )
    cells = {"tilewidth": CELL, "tileheight": CELL}
    tileset = cells | {"name": "tiles", "firstgid": 1, "image": "tiles.png", "tilecount": 2, "columns": 2}
    plan = {"orientation": "orthogonal", "width": SIDE, "height": SIDE, "layers": layers}
    files = {
        "moor.json": json.dumps(plan | cells | {"tilesets": [tileset | {"margin": 0, "spacing": 0}]}),
        "world.yaml": "name: Moor\nmap: moor.json\n",
        "residents/ada.yaml": "name: Ada\nhome: Hut\nsprite: ada.png\n",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")


def colours(element):
    picture = Image.open(io.BytesIO(element.screenshot())).convert("RGB")
    return {colour for _, colour in picture.getcolors(picture.width * picture.height)}


def test_a_worlds_own_tiles_and_sprites_are_drawn(townsfolk, tmp_path, visit):
    write_hut(tmp_path / "moor")
    town = townsfolk.serve("--world", tmp_path / "moor", "--start", "09:00", ready=False)
    town.admin("clock", paused=True)
    page = visit(town.url)
    eventually(
        lambda: colours(page.get_by_role("application")) >= {GROUND, CANOPY, COAT}, "the world's colours"
    )
    assert COAT in colours(page.locator(".people .portrait"))
