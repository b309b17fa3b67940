"""Districts: buildings that are laid over a world's map from files of their own, and may enlarge it."""

import heapq
import io

import numpy as np
from PIL import Image

from townsfolk_worlds.address import Tile, name_of
from townsfolk_worlds.art import TileArt, encode_png
from townsfolk_worlds.errors import Cursor
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.maps.site import GRASS, PATH, ROAD, STEP, WALL, WATER, Mask, Site
from townsfolk_worlds.picture import colour_of_ground, colour_of_piece
from townsfolk_worlds.places import GROUNDS


def annex(site: Site, district: Site, cursor: Cursor) -> Mask | None:
    """Lays all but a district's bare grass over the site, and returns where. None if it cannot go there."""
    for part in (site, district):
        part.enlarge(max(site.width, district.width), max(site.height, district.height))
    laid: Mask = (district.ground != GRASS) | (district.sector > 0) | district.blocked
    if under := int(site.sector[laid].max(initial=0)):
        cursor.report(f'This district overlaps "{name_of(site.sectors[under - 1])}". Move one of them.')
        return None
    for name in {fold(a) for a in site.sectors}.intersection(map(fold, district.sectors)):
        cursor["places"].report(f'There is already a place called "{name_of(name)}". Rename one.')
        return None
    for grid, theirs, before in (
        (site.sector, district.sector, len(site.sectors)),
        (site.arena, district.arena, len(site.arenas)),
        (site.thing, district.thing, len(site.things)),
    ):
        grid[theirs > 0] = theirs[theirs > 0] + before
    site.ground[laid], site.blocked[laid] = district.ground[laid], district.blocked[laid]
    site.districts |= dict.fromkeys(district.sectors, len(site.sectors))
    site.sectors += district.sectors
    site.arenas += district.arenas
    site.things += district.things
    site.pieces += district.pieces
    return laid


def way_into_town(site: Site, start: Tile) -> list[Tile]:
    """From a tile to the nearest street, around buildings and through trees if need be. Empty if none."""
    outdoors = site.town() & (site.sector == 0)
    paved = outdoors & np.isin(site.ground, (ROAD, PATH))
    goals = paved if paved.any() else outdoors
    costs = np.where(site.ground == WATER, 12, np.where(site.blocked, 3, 1))
    costs[(site.sector > 0) | (site.ground == WALL)] = 0
    for piece in site.pieces:
        costs[piece.y : piece.y + piece.height, piece.x : piece.x + piece.width] *= piece.kind == "bridge"
    came_from: dict[Tile, Tile] = {}
    frontier = [(0, start, start)]
    while frontier:
        cost, (x, y), before = heapq.heappop(frontier)
        if (x, y) in came_from:
            continue
        came_from[x, y] = before
        if site.contains(x, y) and goals[y, x]:
            way = [(x, y)]
            while way[-1] != start:
                way.append(came_from[way[-1]])
            return way[::-1]
        for dx, dy in STEP.values():
            if site.contains(x + dx, y + dy) and (step := int(costs[y + dy, x + dx])):
                turns = (dx, dy) != (x - before[0], y - before[1])
                heapq.heappush(frontier, (cost + step + turns, (x + dx, y + dy), (x, y)))
    return []


def with_plain_tiles(art: TileArt, drawn: tuple[int, int], site: Site, laid: Mask) -> TileArt:
    """A map's own art, with flat colours where districts lie, since it has no tiles for them."""
    width, height = drawn
    colours = [colour_of_ground(name) for name in GROUNDS]
    plain = site.ground.copy()
    for piece in (piece for piece in site.pieces if laid[piece.y, piece.x]):
        colours += [colour] if (colour := colour_of_piece(piece)) not in colours else []
        plain[piece.y : piece.y + piece.height, piece.x : piece.x + piece.width] = colours.index(colour)
    own, size = Image.open(io.BytesIO(art.atlas)), art.tile_size
    rows = own.height // size
    atlas = Image.new("RGBA", (own.width, (rows + len(colours) // art.columns + 1) * size))
    atlas.paste(own)
    for n, colour in enumerate(colours):
        row, column = divmod(n, art.columns)
        atlas.paste(
            colour, (column * size, (rows + row) * size, (column + 1) * size, (rows + row + 1) * size)
        )
    under, over = plain + rows * art.columns + 1, np.zeros_like(plain)
    kept = ~laid[:height, :width]
    for grid, cells in ((under, art.under), (over, art.over or [0] * len(art.under))):
        grid[:height, :width][kept] = np.reshape(cells, (height, width))[kept]
    cells_of = {"under": under.ravel().tolist(), "over": over.ravel().tolist() if art.over else []}
    return art.model_copy(update={"atlas": encode_png(atlas), **cells_of})
