"""Puts a room's furniture, and the decorations out of doors, on the site."""

from townsfolk_worlds.address import Address, Tile
from townsfolk_worlds.errors import Cursor, suggest
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.world_spec import FurnitureSpec
from townsfolk_worlds.kinds import FURNITURE, furniture_kind
from townsfolk_worlds.maps.furnish import Box, Floor, Part, footprint
from townsfolk_worlds.maps.site import DOOR, GRASS, SOIL, Site, tiles_in, tiles_of
from townsfolk_worlds.places import Piece, Thing

Arrangements = dict[object, list[Part]]
"""Rooms already arranged, since a large town repeats a few rooms many times."""


def furnish(
    site: Site,
    arena: Address,
    box: Box,
    doorsteps: set[Tile],
    items: list[FurnitureSpec | None],
    known: Arrangements,
    cursor: Cursor,
) -> None:
    left, top, width, height = box
    obstacles = set(tiles_in(site.blocked[top : top + height, left : left + width]))
    steps = {(x - left, y - top) for x, y in doorsteps}
    key = (
        width,
        height,
        frozenset(steps),
        frozenset(obstacles),
        *(item and item.model_dump_json() for item in items),
    )
    if (parts := known.get(key)) is None:
        before = len(cursor.problems)
        parts = _arrange(Floor(width, height, steps, obstacles), items, cursor)
        if len(cursor.problems) == before:
            known[key] = parts
    by_name: dict[str, list[Part]] = {}
    for part in parts:
        x, y, across, down = part.box
        x, y = x + left, y + top
        kind = furniture_kind(part.item.kind)
        name = part.item.name or part.item.kind
        address = None if kind.decoration else f"{arena}:{name}"
        site.pieces.append(
            Piece(kind=part.kind, x=x, y=y, width=across, height=down, facing=part.facing, address=address)
        )
        site.blocked[y : y + down, x : x + across] |= part.blocks
        if kind.form == "patch" and site.ground[y, x] == GRASS:
            site.ground[y : y + down, x : x + across] = SOIL
        if address:
            by_name.setdefault(address, []).append(part)
    for address, own in by_name.items():
        _add_thing(site, address, own, (left, top), doorsteps)


def _arrange(floor: Floor, items: list[FurnitureSpec | None], cursor: Cursor) -> list[Part]:
    sound = [(n, item) for n, item in enumerate(items) if item and _is_known(item, cursor[n])]
    if sum(len(item.at) or item.count for _, item in sound) > limits.ROOM_PIECES:
        cursor.report(f"This room has over {limits.ROOM_PIECES} pieces of furniture. Split it in two.")
        return []
    unplaced = {item.kind: item for _, item in sound if not item.at}
    counters = {n: unplaced.get(furniture_kind(item.kind).counter) for n, item in sound}
    parts: list[Part] = []
    # What has a position goes first, so that the rest can fit around it.
    for n, item in sorted(sound, key=lambda pair: not pair[1].at):
        if any(item is counter for counter in counters.values()):
            continue
        try:
            for corner in item.at:
                parts += floor.put(item, corner, counters[n])
            for _ in range(0 if item.at else item.count):
                parts += floor.fit(item, counters[n])
        except ValueError as error:
            cursor[n].report(str(error))
    return sorted(parts, key=lambda part: furniture_kind(part.item.kind).form != "flat")


def _is_known(item: FurnitureSpec, cursor: Cursor) -> bool:
    if item.kind in FURNITURE or (item.description and ":" not in item.kind):
        return True
    cursor.report(
        f'"{item.kind}" is not a kind of furniture. {suggest(item.kind, FURNITURE)} '
        'A new kind needs a "description".'
    )
    return False


def _add_thing(site: Site, address: Address, parts: list[Part], origin: Tile, doorsteps: set[Tile]) -> None:
    item, kind = parts[0].item, furniture_kind(parts[0].item.kind)
    spots = [(x + origin[0], y + origin[1]) for part in parts for x, y in part.spots]
    spots = [(x, y) for x, y in spots if not site.blocked[y, x] and site.ground[y, x] != DOOR]
    site.things.append(
        Thing(
            address=address,
            kind=item.kind,
            description=item.description or kind.description,
            spots=tuple(dict.fromkeys([spot for spot in spots if spot not in doorsteps] or spots)),
            pose=kind.pose,
            in_use=item.in_use or kind.in_use,
        )
    )
    for x, y in site.things[-1].spots:
        site.thing[y, x] = site.thing[y, x] or len(site.things)
    for part in parts:
        for x, y in tiles_of(*part.box):
            site.thing[y + origin[1], x + origin[0]] = len(site.things)


def decorate(site: Site, items: list[FurnitureSpec | None], cursor: Cursor) -> None:
    decorations = [name for name, kind in FURNITURE.items() if kind.decoration]
    for n, item in enumerate(items):
        if item is None:
            continue
        if item.kind not in decorations:
            cursor[n].report(f'"{item.kind}" is not a decoration. {suggest(item.kind, decorations)}')
            continue
        if "at" not in item.model_fields_set:
            cursor[n].report(f"The {item.kind} needs a position. Write {{kind: {item.kind}, at: [x, y]}}.")
        facing = item.facing or "down"
        width, height = footprint(item, facing)
        for x, y in item.at:
            if len(site.pieces) >= limits.PIECES:
                cursor[n].report(f"The world has over {limits.PIECES:,} pieces. Use fewer.")
                return
            if not site.contains(x + width - 1, y + height - 1):
                cursor[n].report(f"The {item.kind} at {[x, y]} is off the map. Move it.")
                break
            under = site.blocked[y : y + height, x : x + width]
            if item.kind != "bridge" and under.any():
                cursor[n].report(f"The {item.kind} at {[x, y]} overlaps something else. Move it.")
                break
            under[:] = FURNITURE[item.kind].form == "solid"
            site.pieces.append(Piece(kind=item.kind, x=x, y=y, width=width, height=height, facing=facing))
