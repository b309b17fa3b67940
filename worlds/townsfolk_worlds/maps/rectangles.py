"""Builds a site from rooms given as rectangles: walls go around them, and doors between."""

import re
from dataclasses import dataclass, field

from townsfolk_worlds.address import Address, Tile, name_of
from townsfolk_worlds.errors import Cursor, suggest
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.files.world_spec import PlaceSpec, RoomSpec, WorldSpec
from townsfolk_worlds.kinds import guess_place_kind, place_kind
from townsfolk_worlds.maps import landscape
from townsfolk_worlds.maps.furnish import Box
from townsfolk_worlds.maps.objects import Arrangements, decorate, furnish
from townsfolk_worlds.maps.site import DOOR, FENCE, FLOOR, PATH, ROAD, STEP, WALL, Site, tiles_of
from townsfolk_worlds.places import Facing

_SIDES: dict[str, Facing] = {"top": "up", "bottom": "down", "left": "left", "right": "right"}
_MARGIN = 4


@dataclass
class _Room:
    address: Address
    number: int
    spec: RoomSpec
    box: Box
    border: int | None
    """Wall, fence, or nothing around open ground."""
    cursor: Cursor
    doorsteps: set[Tile] = field(default_factory=set)

    def side(self, facing: Facing) -> list[Tile]:
        x, y, width, height = self.box
        if facing in ("up", "down"):
            return tiles_of(x, y - 1 if facing == "up" else y + height, width, 1)
        return tiles_of(x - 1 if facing == "left" else x + width, y, 1, height)


def build_site(spec: WorldSpec, cursor: Cursor) -> Site:
    site = Site(spec.name, *(spec.size or _size_to_fit(spec)))
    woods = landscape.paint(site, spec.ground, cursor["ground"])
    exits: list[tuple[Tile, Facing]] = []
    rooms: list[_Room] = []
    for name, place in spec.places.items():
        built = _build_place(site, name, place, cursor["places"][name])
        exits += _hang_doors(site, built)
        rooms += built
    arrangements: Arrangements = {}
    for room in rooms:
        if len(site.pieces) > limits.PIECES:
            room.cursor.report(f"The world has over {limits.PIECES:,} pieces of furniture. Use fewer.")
            break
        items = room.spec.furniture
        furnish(site, room.address, room.box, room.doorsteps, items, arrangements, room.cursor["furniture"])
    decorate(site, spec.decor, cursor["decor"])
    for tile, heading in exits:
        landscape.lay_side_path(site, tile, heading)
    landscape.grow_woods(site, woods)
    return site


def _size_to_fit(spec: WorldSpec) -> tuple[int, int]:
    corners = [
        (place.at[0] + room.area[0] + room.area[2], place.at[1] + room.area[1] + room.area[3])
        for place in spec.places.values()
        for room in place.rooms.values()
        if room.area
    ]
    width, height = (min(max(side) + _MARGIN, limits.MAP_SIDE) for side in zip((8, 8), *corners, strict=True))
    return width, height


def _build_place(site: Site, name: str, place: PlaceSpec, cursor: Cursor) -> list[_Room]:
    sector = f"{site.name}:{name}"
    site.sectors.append(sector)
    if not place.rooms:
        cursor.report(f'"{name}" has no rooms. Add "rooms", each with an "area".')
    rooms = []
    for room_name, spec in place.rooms.items():
        at = cursor["rooms"][room_name]
        if spec.area is None:
            at.report(f'"{room_name}" needs an "area": [x, y, width, height].')
            continue
        box = (place.at[0] + spec.area[0], place.at[1] + spec.area[1], *spec.area[2:])
        kind = spec.kind or guess_place_kind(room_name) or place.kind or guess_place_kind(name)
        outdoors = next(
            v for v in (spec.outdoors, place.outdoors, place_kind(kind).outdoors) if v is not None
        )
        border = WALL if not outdoors else FENCE if kind == "garden" else None
        if fault := _fault(site, box, border):
            at["area"].report(f'"{room_name}" of "{name}" {fault}')
            continue
        site.arenas.append(f"{sector}:{room_name}")
        rooms.append(_Room(site.arenas[-1], len(site.arenas), spec, box, border, at))
        _raise_walls(site, rooms[-1])
    return rooms


def _fault(site: Site, box: Box, border: int | None) -> str:
    x, y, width, height = box
    edge = int(border is not None)
    if width * height > limits.ROOM_TILES:
        return f"has over {limits.ROOM_TILES:,} tiles. Make it smaller."
    if not (site.contains(x - edge, y - edge) and site.contains(x + width + edge - 1, y + height + edge - 1)):
        return (
            f'does not fit on the {site.width} by {site.height} map with its walls. Move it, or raise "size".'
        )
    outer = (slice(y - edge, y + height + edge), slice(x - edge, x + width + edge))
    if other := int(site.arena[outer].max()):
        _, sector, arena = site.arenas[other - 1].split(":")
        return f'overlaps "{arena}" of "{sector}". Move it, and leave one tile between rooms for the wall.'
    if other := int(site.sector[y : y + height, x : x + width].max()):
        return f'overlaps a wall of "{name_of(site.sectors[other - 1])}". Move it.'
    return ""


def _raise_walls(site: Site, room: _Room) -> None:
    x, y, width, height = room.box
    inner = (slice(y, y + height), slice(x, x + width))
    if room.border is not None:
        outer = (slice(y - 1, y + height + 1), slice(x - 1, x + width + 1))
        kept, was_blocked = site.ground[inner].copy(), site.blocked[inner].copy()
        ground = site.ground[outer]
        ground[(ground != WALL) & (ground != DOOR)] = room.border
        site.blocked[outer] = ground != DOOR
        site.sector[outer][site.sector[outer] == 0] = len(site.sectors)
        site.ground[inner] = FLOOR if room.border == WALL else kept
        site.blocked[inner] = False if room.border == WALL else was_blocked
    site.sector[inner] = len(site.sectors)
    site.arena[inner] = room.number


def _hang_doors(site: Site, rooms: list[_Room]) -> list[tuple[Tile, Facing]]:
    """Opens the doors of one place, and returns the tiles just outside those that lead out."""
    by_number = {room.number: room for room in rooms}
    exits = []
    for room in rooms:
        if room.border is None:
            continue
        try:
            if room.spec.doors is None:
                doors = [_usual_door(site, room, rooms)]
            else:
                doors = [_named_door(site, room, rooms, door) for door in room.spec.doors]
        except ValueError as error:
            room.cursor["doors"].report(str(error))
            doors = []
        for (x, y), facing in doors:
            dx, dy = STEP[facing]
            site.ground[y, x] = DOOR if site.ground[y, x] in (WALL, DOOR) else PATH
            site.blocked[y, x] = False
            site.arena[y, x] = room.number
            room.doorsteps.add((x - dx, y - dy))
            if neighbour := by_number.get(_arena_beyond(site, (x, y), facing)):
                neighbour.doorsteps.add((x + dx, y + dy))
            else:
                exits.append(((x + dx, y + dy), facing))
    return exits


def _arena_beyond(site: Site, tile: Tile, facing: Facing) -> int:
    x, y = tile[0] + STEP[facing][0], tile[1] + STEP[facing][1]
    return int(site.arena[y, x]) if site.contains(x, y) and not site.blocked[y, x] else -1


def _door_to(site: Site, room: _Room, arena: int) -> tuple[Tile, Facing] | None:
    """The middle of the wall between a room and an arena; arena 0 is the street."""
    options = []
    for facing in STEP:
        if shared := [tile for tile in room.side(facing) if _arena_beyond(site, tile, facing) == arena]:
            options.append((shared[len(shared) // 2], facing))
    return min(options, key=lambda door: _steps_to_road(site, *door), default=None)


def _steps_to_road(site: Site, tile: Tile, facing: Facing) -> int:
    for steps in range(1, 20):
        x, y = tile[0] + steps * STEP[facing][0], tile[1] + steps * STEP[facing][1]
        if not site.contains(x, y) or site.blocked[y, x]:
            break
        if site.ground[y, x] in (ROAD, PATH):
            return steps
    return 20


def _usual_door(site: Site, room: _Room, rooms: list[_Room]) -> tuple[Tile, Facing]:
    """Into the first earlier room that it adjoins, or else out toward the nearest road."""
    for arena in (*(other.number for other in rooms if other.number < room.number), 0):
        if door := _door_to(site, room, arena):
            return door
    raise ValueError(f'"{name_of(room.address)}" has no wall for a door. Name one in "doors".')


def _named_door(site: Site, room: _Room, rooms: list[_Room], text: str) -> tuple[Tile, Facing]:
    if match := re.fullmatch(r"(top|bottom|left|right)(?: (\d{1,4}))?", fold(text)):
        side = room.side(_SIDES[match[1]])
        offset = int(match[2] or len(side) // 2)
        if offset >= len(side):
            raise ValueError(
                f'The door "{text}" is past the end of its wall. Count from 0 to {len(side) - 1}.'
            )
        return side[offset], _SIDES[match[1]]
    names = {name_of(other.address): other for other in rooms if other is not room}
    other = next((other for name, other in names.items() if fold(name) == fold(text)), None)
    if other is None:
        raise ValueError(f'A door cannot lead to "{text}". {suggest(text, [*names, *_SIDES])}')
    if door := _door_to(site, room, other.number):
        return door
    raise ValueError(
        f'"{name_of(room.address)}" shares no wall with "{text}". Leave just one tile between them.'
    )
