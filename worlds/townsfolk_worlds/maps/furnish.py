"""Lays furniture out in a room, so that every piece can be walked up to."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from townsfolk_worlds.address import Tile
from townsfolk_worlds.files.world_spec import FurnitureSpec
from townsfolk_worlds.kinds import furniture_kind
from townsfolk_worlds.maps.site import OPPOSITE, STEP, tiles_of
from townsfolk_worlds.places import Facing

Box = tuple[int, int, int, int]


@dataclass
class Part:
    """One piece of an item, counted from the room's top left tile."""

    item: FurnitureSpec
    kind: str
    box: Box
    facing: Facing
    blocks: bool
    spots: list[Tile] = field(default_factory=list)


@dataclass
class _Layout:
    parts: list[Part]
    clear: list[Tile]
    """Floor that must stay free for it to be used."""

    @property
    def tiles(self) -> list[Tile]:
        return [tile for part in self.parts for tile in tiles_of(*part.box)]


def _beside(box: Box, side: Facing) -> Box:
    x, y, width, height = box
    return {
        "down": (x, y + height, width, 1),
        "up": (x, y - 1, width, 1),
        "left": (x - 1, y, 1, height),
        "right": (x + width, y, 1, height),
    }[side]


def footprint(item: FurnitureSpec, facing: Facing) -> tuple[int, int]:
    kind = furniture_kind(item.kind)
    turned = facing in ("left", "right") and kind.form not in ("bed", "table", "free", "patch", "flat")
    return item.size or (kind.size[::-1] if turned else kind.size)


def _lay_out(item: FurnitureSpec, corner: Tile, facing: Facing, counter: FurnitureSpec | None) -> _Layout:
    kind = furniture_kind(item.kind)
    box = (*corner, *footprint(item, facing))
    walked_on = kind.form in ("seat", "bed", "stall", "staff", "patch", "flat")
    main = Part(item, kind.piece or item.kind, box, facing, blocks=not walked_on)
    front = tiles_of(*_beside(box, facing))

    def chairs(side: Facing) -> list[Part]:
        seats = tiles_of(*_beside(box, side))
        return [Part(item, "chair", (*seat, 1, 1), OPPOSITE[side], False, [seat]) for seat in seats]

    match kind.form:
        case "wall":
            main.spots = front
            return _Layout([main], front)
        case "seat" | "stall" | "patch":
            main.spots = tiles_of(*box)
            return _Layout([main], [] if kind.form == "patch" else front)
        case "bed":
            main.facing, main.spots = "down", tiles_of(*corner, box[2], 1)
            return _Layout([main], tiles_of(*_beside(box, "down"))[:1])
        case "desk":
            chair = chairs(facing)[0]
            return _Layout([main, chair], tiles_of(*_beside(chair.box, facing)))
        case "table":
            sides: list[Facing] = ["up", "down"] if box[2] > box[3] else ["left", "right"]
            seats = [chair for side in sides for chair in chairs(side)]
            return _Layout([main, *seats], [])
        case "free":
            main.spots = [
                tile for side in ("left", "right", "up", "down") for tile in tiles_of(*_beside(box, side))
            ]
            return _Layout([main], main.spots)
        case "staff":
            main.spots = tiles_of(*box)
            bar = _beside(box, facing)
            queue = tiles_of(*_beside(bar, facing))
            ahead = Part(counter, counter.kind, bar, facing, True, queue) if counter else None
            way_in = tiles_of(*_beside(box, "right" if facing in ("up", "down") else "down"))
            return _Layout([main, ahead or Part(item, "counter", bar, facing, True)], queue + way_in)
    return _Layout([main], [])


class Floor:
    """A room's floor, which fills up as items are put on it."""

    def __init__(self, width: int, height: int, doorsteps: set[Tile], obstacles: set[Tile]) -> None:
        self.width, self.height = width, height
        self._doorsteps = doorsteps
        self._taken = set(obstacles)
        self._clear = set(doorsteps)

    def put(self, item: FurnitureSpec, corner: Tile, counter: FurnitureSpec | None) -> list[Part]:
        """Puts an item where the file says. Raises ValueError if it cannot stand there."""
        facing = item.facing or self._facing_at(item, corner)
        width, height = footprint(item, facing)
        fits = corner[0] + width <= self.width and corner[1] + height <= self.height
        layout = _lay_out(item, corner, facing, counter) if fits else None
        what = f"The {item.kind} at {list(corner)}"
        if layout is None or not all(map(self._inside, layout.tiles)):
            raise ValueError(
                f"{what} sticks out of the room, which is {self.width} by {self.height}. Move it."
            )
        if furniture_kind(item.kind).form == "flat":
            return layout.parts
        if self._taken.intersection(layout.tiles):
            raise ValueError(f'{what} overlaps something else. Move it, or leave out its "at".')
        if any(self._doorsteps.intersection(tiles_of(*part.box)) for part in layout.parts if part.blocks):
            raise ValueError(f'{what} blocks a door. Move it, or leave out its "at".')
        return self._keep(layout)

    def fit(self, item: FurnitureSpec, counter: FurnitureSpec | None) -> list[Part]:
        """Finds a place for an item. Raises ValueError if there is none."""
        kind = furniture_kind(item.kind)
        inner = kind.inner or kind.form in ("table", "free", "patch", "flat")
        # First with space around it, which looks lived in; then wherever it goes.
        for roomy in (True, False):
            for corner, facing in self._inner_places(item) if inner else self._wall_places(item):
                layout = _lay_out(item, corner, facing, counter)
                if kind.form == "flat":
                    return layout.parts
                if self._suits(layout, inner, roomy and not kind.kitchen):
                    return self._keep(layout)
        raise ValueError(
            f"There is no space for the {item.kind}. Make the room larger, or take something out."
        )

    def _keep(self, layout: _Layout) -> list[Part]:
        self._taken.update(layout.tiles)
        self._clear.update(layout.clear)
        return layout.parts

    def _inside(self, tile: Tile) -> bool:
        return 0 <= tile[0] < self.width and 0 <= tile[1] < self.height

    def _free(self, tile: Tile) -> bool:
        return self._inside(tile) and tile not in self._taken

    def _facing_at(self, item: FurnitureSpec, corner: Tile) -> Facing:
        x, y = corner
        if y == 0:
            return "down"
        if y + footprint(item, "up")[1] == self.height:
            return "up"
        return "right" if x == 0 else "left" if x + footprint(item, "left")[0] == self.width else "down"

    def _wall_places(self, item: FurnitureSpec) -> Iterator[tuple[Tile, Facing]]:
        """The far wall first, where a piece is seen from the front. Kitchens gather at its other end."""
        kitchen = furniture_kind(item.kind).kitchen
        order: list[Facing] = ["down", "left", "right", "up"] if kitchen else ["down", "right", "left", "up"]
        for facing in [item.facing] if item.facing else order:
            width, height = footprint(item, facing)
            right, bottom = self.width - width, self.height - height
            if right < 0 or bottom < 0:
                continue
            if STEP[facing][1]:
                columns = range(right, -1, -1) if kitchen else range(right + 1)
                yield from (((x, 0 if facing == "down" else bottom), facing) for x in columns)
            else:
                yield from (((0 if facing == "right" else right, y), facing) for y in range(bottom + 1))

    def _inner_places(self, item: FurnitureSpec) -> Iterator[tuple[Tile, Facing]]:
        facing = item.facing or "down"
        width, height = footprint(item, facing)
        right, bottom = self.width - width, self.height - height
        corners = tiles_of(0, 0, right + 1, bottom + 1)
        if item.count == 1:
            corners.sort(key=lambda tile: abs(2 * tile[0] - right) + abs(2 * tile[1] - bottom - 1))
        return ((corner, facing) for corner in corners if corner not in self._taken)

    def _suits(self, layout: _Layout, inner: bool, roomy: bool) -> bool:
        tiles = layout.tiles
        if not all(map(self._free, tiles + layout.clear)) or self._clear.intersection(tiles):
            return False
        columns, rows = [x for x, _ in tiles], [y for _, y in tiles]
        ring = _ring(min(columns) - 1, min(rows) - 1, max(columns) + 1, max(rows) + 1)
        free = [self._free(tile) for tile in ring]
        if roomy and (not all(free) if inner else self._taken.intersection(ring)):
            return False
        # One unbroken run of free floor around it means that it cuts nothing off.
        return all(free) or sum(here and not free[n - 1] for n, here in enumerate(free)) == 1


def _ring(left: int, top: int, right: int, bottom: int) -> list[Tile]:
    return [
        *((x, top) for x in range(left, right)),
        *((right, y) for y in range(top, bottom)),
        *((x, bottom) for x in range(right, left, -1)),
        *((left, y) for y in range(bottom, top, -1)),
    ]
