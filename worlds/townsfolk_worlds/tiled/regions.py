"""Builds a site from the named rectangles of a Tiled map."""

from collections.abc import Iterator
from math import isfinite

import numpy as np
from pytiled_parser.tiled_object import Point, Rectangle, TiledObject

from townsfolk_worlds.address import name_of
from townsfolk_worlds.errors import Cursor, WorldError, suggest
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.values import fold, tidy
from townsfolk_worlds.files.world_spec import FurnitureSpec, WorldSpec
from townsfolk_worlds.kinds import guess_furniture_kind
from townsfolk_worlds.maps.painted import add_objects, guess_ground
from townsfolk_worlds.maps.site import GRASS, PATH, Grid, Site
from townsfolk_worlds.tiled.reading import TiledMap

Window = tuple[slice, slice]


def site_from_map(tiled: TiledMap, spec: WorldSpec, cursor: Cursor) -> Site:
    """Raises WorldError if the map lacks a layer that it needs."""
    if not (tiled.collision or "collision" in tiled.shapes):
        raise WorldError(
            f'"{tiled.name}" has no layer called "Collision". Add one, and paint the walls on it.'
        )
    for role in ("sector", "arena"):
        if role not in tiled.shapes:
            raise WorldError(
                f'"{tiled.name}" has no object layer called "{role.title()}s". Add one, of rectangles.'
            )
    site = Site(spec.name, tiled.width, tiled.height)
    in_the_map = Cursor(cursor.problems, tiled.name)
    for sentence in dict.fromkeys(tiled.ignored):
        in_the_map.warn(sentence)
    surveyor = _RegionReader(tiled, site, in_the_map)
    surveyor.block()
    surveyor.mark_sectors()
    surveyor.mark_arenas()
    surveyor.mark_objects()
    surveyor.mark_spawns()
    guess_ground(site)
    for gids in tiled.paved:
        site.ground[(gids > 0) & (site.ground == GRASS)] = PATH
    _check_places(spec, site, tiled.name, cursor)
    return site


class _RegionReader:
    def __init__(self, tiled: TiledMap, site: Site, cursor: Cursor) -> None:
        self._tiled, self._site, self._cursor = tiled, site, cursor
        self._effort = 0

    def block(self) -> None:
        for gids in self._tiled.collision:
            self._site.blocked |= gids > 0
        for _, _, window in self._shapes("collision"):
            self._site.blocked[window] = True

    def mark_sectors(self) -> None:
        numbers: dict[str, int] = {}
        for _, name, window in self._shapes("sector"):
            self._claim(self._site.sector, self._site.sectors, numbers, f"{self._site.name}:{name}", window)

    def mark_arenas(self) -> None:
        site = self._site
        numbers: dict[str, int] = {}
        for shape, name, window in self._shapes("arena"):
            under = site.sector[window]
            if not under.any():
                self._report(shape, "arena", "lies in no sector. Draw its building around it in Sectors.")
                continue
            sector = int(np.bincount(under[under > 0]).argmax())
            if self._claim(site.arena, site.arenas, numbers, f"{site.sectors[sector - 1]}:{name}", window):
                under[:] = sector
        housed = {arena.rpartition(":")[0] for arena in site.arenas}
        for address in site.sectors:
            if address not in housed:
                self._cursor.report(f'The sector "{name_of(address)}" has no room. Draw one in Arenas.')

    def mark_objects(self) -> None:
        painted = np.zeros_like(self._site.thing)
        items: list[FurnitureSpec] = []
        numbers: dict[tuple[int, str], int] = {}
        for shape, name, window in self._shapes("object"):
            rooms = self._site.arena[window]
            if not rooms.any():
                self._report(shape, "object", "lies in no arena. Move it into a room.")
                continue
            room = int(np.bincount(rooms[rooms > 0]).argmax())
            if (number := numbers.setdefault((room, fold(name)), len(items) + 1)) > len(items):
                notes = {key: str(value)[: limits.TEXT_LENGTH] for key, value in shape.properties.items()}
                given = {key: notes.get(key, "") for key in ("description", "in_use")}
                kind = notes.get("kind") or guess_furniture_kind(name)
                items.append(FurnitureSpec.model_validate({"kind": kind, "name": name, **given}))
            painted[window][rooms == room] = number
        add_objects(self._site, painted, items)

    def mark_spawns(self) -> None:
        site = self._site
        for _, name, (rows, columns) in self._shapes("spawn"):
            x, y = (columns.start + columns.stop - 1) // 2, (rows.start + rows.stop - 1) // 2
            room = site.arenas[site.arena[y, x] - 1] if site.arena[y, x] else site.name
            site.spawns[f"{site.name}:entrance" if fold(name) == "entrance" else f"{room}:{name}"] = x, y

    def _claim(
        self, grid: Grid, names: list[str], numbers: dict[str, int], address: str, window: Window
    ) -> bool:
        """Rectangles of one name are one place."""
        others = grid[window][(grid[window] > 0) & (grid[window] != numbers.get(fold(address), 0))]
        if len(others):
            self._cursor.report(
                f'"{name_of(address)}" overlaps "{name_of(names[others[0] - 1])}" near '
                f"{[window[1].start, window[0].start]}. Move one of the rectangles."
            )
            return False
        if numbers.setdefault(fold(address), len(names) + 1) > len(names):
            names.append(address)
        if len(names) > limits.PLACES:
            raise WorldError(f'"{self._tiled.name}" has over {limits.PLACES:,} places. Use fewer.')
        grid[window] = numbers[fold(address)]
        return True

    def _shapes(self, role: str) -> Iterator[tuple[TiledObject, str, Window]]:
        for shape in self._tiled.shapes.get(role, ()):
            name = tidy(str(shape.name or ""))
            if not isinstance(shape, Rectangle | Point) or shape.rotation:
                form = "rotated" if shape.rotation else type(shape).__name__.lower()
                self._report(
                    shape, role, f"is a {form} shape, which is not supported. Use upright rectangles."
                )
            elif role != "collision" and (not name or ":" in name or len(name) > limits.NAME_LENGTH):
                self._report(shape, role, "needs a short name with no colon. Give it one in Tiled.")
            elif (window := self._window(shape)) is None:
                self._report(shape, role, "is off the map. Move it.")
            else:
                yield shape, name, window

    def _window(self, shape: TiledObject) -> Window | None:
        """The tiles whose middles a rectangle covers, or the one tile under a point."""
        spans = []
        for start, length, limit in zip(
            shape.coordinates, shape.size, self._site.blocked.shape[::-1], strict=True
        ):
            if not all(isinstance(number, int | float) and isfinite(number) for number in (start, length)):
                return None
            start, length = start / self._tiled.tile_size, length / self._tiled.tile_size
            first, last = int((start + 0.5) // 1), int((start + length + 0.5) // 1)
            if last <= first:
                first, last = int((start + length / 2) // 1), int((start + length / 2) // 1) + 1
            if last <= 0 or first >= limit:
                return None
            spans.append(slice(max(first, 0), min(last, limit)))
        self._effort += self._site.blocked[spans[1], spans[0]].size
        if self._effort > limits.PAINTED_TILES:
            raise WorldError(
                f"The map's rectangles cover over {limits.PAINTED_TILES:,} tiles in all. Use fewer."
            )
        return spans[1], spans[0]

    def _report(self, shape: TiledObject, role: str, fault: str) -> None:
        named = f' "{str(shape.name)[: limits.NAME_LENGTH]}"' if shape.name else ""
        self._cursor.report(f"The {role}{named} (object {shape.id}) {fault}")


def _check_places(spec: WorldSpec, site: Site, file: str, cursor: Cursor) -> None:
    """With a map, `world.yaml` only describes the places that the map draws."""
    drawn = f'is not used, because "{file}" is the map. Draw it there, and remove it here.'
    for key in ("size", "ground", "decor"):
        if getattr(spec, key):
            cursor[key].report(f'"{key}" {drawn}')
    sectors = {fold(name_of(address)): address for address in site.sectors}
    for name, place in spec.places.items():
        at = cursor["places"][name]
        if (sector := sectors.get(fold(name))) is None:
            at.report(f'The map has no sector "{name}". {suggest(name, map(name_of, site.sectors))}')
            continue
        rooms = [name_of(arena) for arena in site.arenas if arena.startswith(f"{sector}:")]
        for room_name, room in place.rooms.items():
            if fold(room_name) not in map(fold, rooms):
                at["rooms"][room_name].report(
                    f'"{name}" has no arena "{room_name}". {suggest(room_name, rooms)}'
                )
            for key in ("area", "doors", "furniture"):
                if getattr(room, key):
                    at["rooms"][room_name][key].report(f'"{key}" {drawn}')
