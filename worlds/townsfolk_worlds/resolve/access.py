"""What each place is, when it is open and who has a key."""

import re
from dataclasses import dataclass

from townsfolk_worlds.address import Address, arena_of, name_of, sector_of
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.files.world_spec import AccessSpec, PlaceSpec, RoomSpec, WorldSpec
from townsfolk_worlds.kinds import guess_place_kind, place_kind
from townsfolk_worlds.maps.site import Site
from townsfolk_worlds.places import Place
from townsfolk_worlds.resolve.mentions import whole_word
from townsfolk_worlds.sheet import Sheet
from townsfolk_worlds.times import parse_span
from townsfolk_worlds.world import World

_TELLING_OBJECTS = {
    **{"bed": "bedroom", "toilet": "bathroom", "behind the cafe counter": "cafe"},
    **{"behind the bar counter": "pub", "behind the grocery counter": "shop", "bookshelf": "library"},
    **{"behind the supply store counter": "shop", "classroom podium": "classroom", "park garden": "park"},
}
_PRONOUN_OF_ROOM = {
    "man's": "he",
    "men's": "he",
    "boys'": "he",
    "woman's": "she",
    "women's": "she",
    "girls'": "she",
    "男": "he",
    "女": "she",
}


@dataclass(frozen=True)
class Tenant:
    name: str
    pronouns: str
    home: Address
    workplace: Address
    lodges: bool = False
    """The room that they sleep in stays everyone's."""

    @classmethod
    def of(cls, sheet: Sheet) -> "Tenant":
        return cls(sheet.name, sheet.pronouns, sheet.home, sheet.workplace, bool(sheet.stay))


def describe_places(site: Site, spec: WorldSpec) -> tuple[list[Place], list[Place]]:
    """Sectors and arenas. Their owners are so far only those that the file names."""
    hints: dict[Address, str] = {}
    for thing in site.things:
        if kind := _TELLING_OBJECTS.get(thing.kind):
            hints.setdefault(arena_of(thing.address), kind)
            hints.setdefault(sector_of(thing.address), "house" if kind in ("bedroom", "bathroom") else kind)
    places = {fold(name): place for name, place in spec.places.items()}
    sectors = {}
    for address in site.sectors:
        given = places.get(fold(name_of(address)), PlaceSpec())
        kind = given.kind or guess_place_kind(name_of(address)) or hints.get(address, "hall")
        usual = place_kind(kind)
        # A kind of the world's own is open to all, unless someone sleeps there.
        public = usual.public or (not usual.words and hints.get(address) != "house")
        hours = parse_span(usual.hours) if usual.hours else None
        sectors[address] = _place(address, kind, given, public, hours, usual.outdoors)
    arenas = []
    for address in site.arenas:
        sector = sectors[sector_of(address)]
        rooms = places.get(fold(name_of(sector.address)), PlaceSpec()).rooms
        room = next((r for name, r in rooms.items() if fold(name) == fold(name_of(address))), RoomSpec())
        kind = room.kind or guess_place_kind(name_of(address)) or hints.get(address, "")
        if not room.kind and sector.public and kind in ("", "living room"):
            kind = hints.get(address, sector.kind)
        kind = kind or "living room"
        public = sector.public and kind != "bedroom"
        outdoors = place_kind(kind).outdoors or (sector.outdoors and kind == sector.kind)
        arena = _place(address, kind, room, public, sector.hours, outdoors)
        if kind == sector.kind and not room.description:
            arena = arena.model_copy(update={"description": sector.description})
        arenas.append(arena)
    return list(sectors.values()), arenas


def _place(
    address: Address,
    kind: str,
    given: AccessSpec,
    public: bool,
    hours: tuple[int, int] | None,
    outdoors: bool,
) -> Place:
    public = (public or bool(given.hours)) if given.public is None else given.public
    return Place(
        address=address,
        kind=kind,
        description=given.description or place_kind(kind).description,
        owners=tuple(given.owners),
        public=public,
        hours=parse_span(given.hours) if given.hours else hours if public else None,
        capacity=given.capacity or place_kind(kind).capacity,
        outdoors=outdoors if given.outdoors is None else given.outdoors,
    )


def hand_out_keys(world: World, newcomers: list[Tenant]) -> World:
    """The world with the newcomers among the owners of their homes and workplaces."""
    everyone = [*map(Tenant.of, world.residents), *newcomers]
    households: dict[Address, list[Tenant]] = {}
    for tenant in everyone:
        households.setdefault(sector_of(tenant.home), []).append(tenant)
    owners = {address: list(place.owners) for address, place in world.place.items()}
    slept_in = {sheet.home for sheet in world.residents if not sheet.stay}
    for tenant in newcomers:
        if world.residents and tenant.home not in slept_in and not tenant.lodges:
            # A spare room stops being the whole household's.
            owners[tenant.home] = []
        for sector in dict.fromkeys(filter(None, (sector_of(tenant.home), tenant.workplace))):
            owners[sector].append(tenant.name)
            for arena in world.arenas_in[sector]:
                reserved = bool(arena.owners) and not world.residents
                if arena.address == tenant.home or (
                    not reserved and _shares(arena, tenant, households.get(sector, []))
                ):
                    owners[arena.address].append(tenant.name)
    for arena in world.arenas:
        if arena.public or not owners[arena.address]:
            owners[arena.address] += world.place[sector_of(arena.address)].owners

    def owned(places: tuple[Place, ...]) -> tuple[Place, ...]:
        return tuple(p.model_copy(update={"owners": tuple(dict.fromkeys(owners[p.address]))}) for p in places)

    return world.revised(sectors=owned(world.sectors), arenas=owned(world.arenas))


def _shares(arena: Place, tenant: Tenant, household: list[Tenant]) -> bool:
    if any(other.home == arena.address and not other.lodges for other in household):
        return False
    if named := [other for other in household if is_named_for(arena.address, other.name)]:
        return tenant in named
    room = name_of(arena.address).lower()
    pronoun = _PRONOUN_OF_ROOM.get(room.split()[0]) or _PRONOUN_OF_ROOM.get(room[0])
    return pronoun is None or tenant.pronouns in (pronoun, "they")


def is_named_for(address: Address, person: str) -> bool:
    """Whether a room is called after someone, as "Ada and Ben Hill's bedroom" is."""
    return bool(re.search(whole_word(re.escape(fold(person).split()[0])), fold(name_of(address))))
