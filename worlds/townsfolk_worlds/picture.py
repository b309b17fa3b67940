"""A plan of a world with its names, for checking a layout by eye."""

import io
import textwrap

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont
from scipy import ndimage

from townsfolk_worlds.address import name_of
from townsfolk_worlds.art import TileArt
from townsfolk_worlds.kinds import furniture_kind
from townsfolk_worlds.places import GROUNDS, Layers, Piece
from townsfolk_worlds.world import World

_GROUND_COLOURS = {
    **{"grass": "#a9d18e", "road": "#b9b2a6", "path": "#e2d3ac", "water": "#7db8e0", "floor": "#f6ead3"},
    **{"wall": "#5b4a42", "door": "#e0913d", "fence": "#a67c52", "tree": "#3f7d46", "soil": "#9c7248"},
    "rock": "#8a8a8a",
}
_FORM_COLOURS = {
    "bed": "#d9777f",
    "seat": "#7f9fd1",
    "stall": "#9fd6dd",
    "staff": "#ead9b5",
    "patch": "#b5895a",
}
_LONGEST_SIDE = 4000
_RULER = 24


def draw_picture(world: World) -> Image.Image:
    layers = world.layers
    scale = max(min(_LONGEST_SIDE // max(layers.width, layers.height), 32 if layers.width < 80 else 20), 2)
    plan = _own_art(world.art.tiles, layers, scale) if world.art.tiles else _plain(world, scale)
    draw = ImageDraw.Draw(plan)
    for x, y in (*(sheet.start for sheet in world.residents), world.entrance):
        colour = "#d22" if (x, y) == world.entrance else "#223"
        draw.circle(((x + 0.5) * scale, (y + 0.5) * scale), scale * 0.3, colour, "white")
    _write_names(draw, world, scale)
    return _with_rulers(plan, scale)


def _plain(world: World, scale: int) -> Image.Image:
    layers = world.layers
    palette = np.array([ImageColor.getrgb(colour_of_ground(name)) for name in GROUNDS], np.uint8)
    ground = Image.fromarray(palette[np.array(layers.ground).reshape(layers.height, layers.width)])
    plan = ground.resize((layers.width * scale, layers.height * scale), Image.Resampling.NEAREST)
    draw = ImageDraw.Draw(plan)
    for piece in world.pieces:
        left, top = piece.x * scale, piece.y * scale
        box = (left, top, left + piece.width * scale - 1, top + piece.height * scale - 1)
        draw.rounded_rectangle(
            box, scale // 5, colour_of_piece(piece), "#00000040" if piece.address else None
        )
    return plan


def _own_art(art: TileArt, layers: Layers, scale: int) -> Image.Image:
    atlas = Image.open(io.BytesIO(art.atlas))
    rows = atlas.height // art.tile_size
    atlas_to_scale = atlas.resize((art.columns * scale, rows * scale), Image.Resampling.BOX)
    plan = Image.new("RGBA", (layers.width * scale, layers.height * scale), "white")
    for cells in (art.under, art.over):
        for index in np.flatnonzero(cells).tolist():
            (y, x), (row, column) = divmod(index, layers.width), divmod(cells[index] - 1, art.columns)
            cell = (column * scale, row * scale, (column + 1) * scale, (row + 1) * scale)
            plan.alpha_composite(atlas_to_scale, (x * scale, y * scale), cell)
    return plan.convert("RGB")


def colour_of_ground(name: str) -> str:
    return _GROUND_COLOURS.get(name, "white")


def colour_of_piece(piece: Piece) -> str:
    form = "seat" if piece.kind == "chair" else furniture_kind(piece.kind).form
    if piece.address:
        return _FORM_COLOURS.get(form, "#b08d6a")
    return "#ecc9c4" if form == "flat" else "#7c9a72"


def _write_names(draw: ImageDraw.ImageDraw, world: World, scale: int) -> None:
    small, large = (ImageFont.load_default(max(scale * share, 9)) for share in (0.5, 0.8))
    for arena in world.arenas if scale >= 12 else ():
        x, y = world.tile_of(arena.address)
        spot, words = ((x + 0.5) * scale, (y + 0.5) * scale), textwrap.fill(name_of(arena.address), 11)
        draw.text(spot, words, "#222", small, "mm", 0, "center", stroke_width=1, stroke_fill="white")
    grid = np.array(world.layers.sector).reshape(world.layers.height, world.layers.width)
    for sector, box in zip(world.sectors, ndimage.find_objects(grid), strict=False):
        if box:
            rows, columns = box
            # Wrapped to the building's width, so that a terrace's names stay apart.
            letters = int((columns.stop - columns.start) * scale / max(scale * 0.42, 5))
            words = textwrap.fill(name_of(sector.address), max(letters, 10), break_long_words=False)
            spot = (columns.start + columns.stop) / 2 * scale, max(rows.start, 1) * scale
            draw.text(spot, words, "black", large, "md", 0, "center", stroke_width=2, stroke_fill="white")


def _with_rulers(plan: Image.Image, scale: int) -> Image.Image:
    """Tile numbers along the top and left, since a layout is written in them."""
    sheet = Image.new("RGB", (plan.width + _RULER, plan.height + _RULER), "white")
    sheet.paste(plan, (_RULER, _RULER))
    draw, font = ImageDraw.Draw(sheet), ImageFont.load_default(11)
    for tile in range(0, max(plan.size) // scale, 5 if scale >= 12 else 20):
        middle = _RULER + (tile + 0.5) * scale
        draw.text((middle, _RULER / 2), str(tile), "black", font, "mm")
        draw.text((_RULER / 2, middle), str(tile), "black", font, "mm")
    return sheet
