"""Joins a site, a world's file and its residents' files into a `World`."""

from dataclasses import dataclass, field

import numpy as np

from townsfolk_worlds.address import Address, Tile, arena_of, name_of
from townsfolk_worlds.art import Art
from townsfolk_worlds.calendar import Calendar
from townsfolk_worlds.errors import Cursor, suggest
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.files.world_spec import WorldSpec
from townsfolk_worlds.languages import built_in_phrases
from townsfolk_worlds.maps.site import PATH, ROAD, Mask, Site
from townsfolk_worlds.places import Place
from townsfolk_worlds.resolve.access import describe_places, hand_out_keys
from townsfolk_worlds.resolve.civics import read_civics
from townsfolk_worlds.resolve.directory import Directory
from townsfolk_worlds.resolve.lore import read_lore
from townsfolk_worlds.resolve.sheets import Beds, Roll, SheetWriter, tuned
from townsfolk_worlds.sheet import Parameters
from townsfolk_worlds.world import World

Entry = tuple[ResidentSpec, Cursor]


@dataclass
class Draft:
    """A world as its files give it, whatever their format."""

    spec: WorldSpec
    cursor: Cursor
    site: Site
    residents: list[Entry]
    art: Art = field(default_factory=Art)
    whole_cast: bool = True
    """False if someone's file could not be read, so that all who name them are not blamed as well."""
    drawn_height: int = 0
    """Of the map before its districts, if it has any."""


def empty_world(spec: WorldSpec, site: Site, cursor: Cursor) -> World:
    """The world before anyone moves in."""
    sectors, arenas = describe_places(site, spec)
    town = site.town()
    _check_reach(site, town, cursor)
    things = [
        thing.model_copy(update={"spots": tuple(s for s in thing.spots if town[s[1], s[0]]) or thing.spots})
        for thing in site.things
    ]
    return World(
        name=spec.name,
        description=spec.description,
        language=spec.language,
        phrases=spec.phrases,
        calendar=Calendar(**spec.calendar.model_dump()),
        layers=site.layers(),
        sectors=tuple(sectors),
        arenas=tuple(arenas),
        things=tuple(things),
        pieces=tuple(site.pieces),
        spawns=site.spawns,
        districts=site.districts,
        entrance=entrance_of(spec, site, town, cursor),
        residents=(),
        prompts=spec.prompts,
        parameters=tuned(Parameters(concept=True, dreams=True), spec.parameters),
    )


def assemble(draft: Draft) -> World:
    """The world, as far as it is sound. Its problems are reported to the draft's cursors."""
    world = empty_world(draft.spec, draft.site, draft.cursor).revised(art=draft.art)
    _check_phrases(world, draft.cursor)
    world = world.revised(lore=read_lore(draft.spec.lore, world, draft.cursor["lore"]))
    roll = Roll(dict.fromkeys(spec.name for spec, _ in draft.residents), draft.whole_cast, lenient=True)

    def respelt(places: tuple[Place, ...]) -> tuple[Place, ...]:
        owners = [
            [roll.find(name, _at(draft.cursor, p.address)["owners"]) for name in p.owners] for p in places
        ]
        return tuple(
            place.model_copy(update={"owners": tuple(filter(None, names))})
            for place, names in zip(places, owners, strict=True)
        )

    world = world.revised(sectors=respelt(world.sectors), arenas=respelt(world.arenas))
    world = populate(world, draft.residents, draft.whole_cast)
    return world.revised(**read_civics(draft.spec, world, roll, draft.cursor))


def populate(world: World, entries: list[Entry], whole_cast: bool = True) -> World:
    """The world with more residents, each with a bed and keys."""
    directory = Directory(world)
    lodgings = Beds(world, directory)
    names = {fold(sheet.name): sheet.name for sheet in world.residents}
    for spec, _ in entries:
        lodgings.reserve(spec)
    lodged = []
    for spec, cursor in entries:
        if fold(spec.name) in names:
            cursor["name"].report(f'There is already a resident called "{spec.name}". Choose another name.')
            continue
        names[fold(spec.name)] = spec.name
        if tenant := lodgings.lodge(spec, cursor):
            lodged.append((spec, tenant, cursor))
    tenants = [tenant for _, tenant, _ in lodged]
    world = hand_out_keys(world, tenants)
    writer = SheetWriter(world, directory, tenants, Roll(names.values(), whole_cast, lenient=True))
    sheets = [writer.sheet(spec, tenant, lodgings.beds[spec.name], cursor) for spec, tenant, cursor in lodged]
    return world.revised(residents=(*world.residents, *sheets))


def _check_phrases(world: World, cursor: Cursor) -> None:
    for phrase in world.phrases:
        if phrase not in built_in_phrases():
            cursor["phrases"][phrase].report(
                f'"{phrase}" is not a built-in phrase. {suggest(phrase, built_in_phrases())}'
            )
    if not world.worded("sleeping"):
        cursor["language"].warn(
            f"Built-in activities have no words in {world.language}, so they are shown as emoji. "
            'Give yours under "phrases", such as "sleeping" and "having lunch".'
        )


def _at(cursor: Cursor, address: Address) -> Cursor:
    _, sector, *rest = address.split(":")
    return cursor["places"][sector]["rooms"][rest[0]] if rest else cursor["places"][sector]


def _check_reach(site: Site, town: Mask, cursor: Cursor) -> None:
    reached = {site.arenas[number - 1] for number in np.unique(site.arena[town]).tolist() if number}
    for arena in site.arenas:
        if arena not in reached:
            _, sector, room = arena.split(":")
            _at(cursor, arena).report(
                f'Nobody can reach "{room}" of "{sector}". Give it a door, and keep the way to it clear.'
            )
    for thing in site.things:
        if arena_of(thing.address) in reached and not any(town[y, x] for x, y in thing.spots):
            _at(cursor, thing.address)["furniture"].report(
                f'Nobody can reach the {name_of(thing.address)} in "{name_of(arena_of(thing.address))}". '
                "Move it, or what stands in its way."
            )


def entrance_of(spec: WorldSpec, site: Site, town: Mask, cursor: Cursor) -> Tile:
    if given := spec.entrance or site.spawns.get(f"{site.name}:entrance"):
        if site.contains(*given) and town[given[1], given[0]]:
            return given
        cursor["entrance"].report(f"The town cannot be reached from the entrance at {list(given)}. Move it.")
    street = town & (site.sector == 0)
    for choice in (street & np.isin(site.ground, (ROAD, PATH)), street, town):
        if len(tiles := np.argwhere(choice)):
            y, x = tiles[np.abs(tiles - tiles.mean(axis=0)).sum(axis=1).argmin()].tolist()
            return x, y
    return 0, 0
