"""The streets and buildings that newcomers need: a town of their own, or a district below a map."""

import random
from collections import Counter
from typing import Any

from townsfolk_worlds.address import Tile, name_of
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.kinds import guess_place_kind
from townsfolk_worlds.making.streets import (
    BUILDINGS,
    Lot,
    Sleeper,
    house,
    lay_out,
    lay_out_below,
    public_kinds,
    public_place,
    signs,
)
from townsfolk_worlds.maps.districts import way_into_town
from townsfolk_worlds.maps.site import Site
from townsfolk_worlds.people.homes import Plans
from townsfolk_worlds.world import World

_CROWD = 10
"""From this many newcomers on, a town also gets the cafes, parks and the like that its new size calls for."""
_POINTS_A_STROKE = 200


def new_town(world: World, plans: Plans, people: int) -> dict[str, Any]:
    """The keys of `world.yaml` for a map with nothing but what is planned."""
    chance = random.Random(people)
    public = _public_places(world, plans, public_kinds(people), chance)
    lots, land = lay_out(len(plans.houses), list(public.values()), chance)
    return land | {"places": _places(lots, public, plans, chance)}


def district(world: World, site: Site, top: int, plans: Plans, people: int) -> dict[str, Any]:
    """The keys of a district's file, whose lots begin at the row `top`. Raises WorldError."""
    chance = random.Random(len(world.sectors))
    wanted = public_kinds(len(world.residents) + people) if people >= _CROWD else []
    public = _public_places(world, plans, wanted, chance)
    lots, land, gate = lay_out_below(site, top, len(plans.houses), list(public.values()), chance)
    if max(land["size"]) > limits.MAP_SIDE:
        raise WorldError(
            f"The new homes would make the map over {limits.MAP_SIDE:,} tiles a side. Add fewer people."
        )
    if not (way := way_into_town(site, gate)):
        raise WorldError(
            "No street can be reached from the bottom of the map. Leave a gap between its buildings."
        )
    turns = _turns(way)
    for n in range(0, len(turns) - 1, _POINTS_A_STROKE - 1):
        land["ground"].append(
            {"kind": "path", "through": [list(tile) for tile in turns[n : n + _POINTS_A_STROKE]]}
        )
    return land | {"places": _places(lots, public, plans, chance)}


def _public_places(world: World, plans: Plans, wanted: list[str], chance: random.Random) -> dict[str, str]:
    """Kinds by name: the workplaces, and those of `wanted` that the town would still lack."""
    guesses = {name: guess_place_kind(name) for name in plans.workplaces}
    public = {name: kind if kind in BUILDINGS["public"] else "workshop" for name, kind in guesses.items()}
    taken = {fold(name) for name in (*map(name_of, world.place), *public, *plans.houses)}
    lacking = Counter(wanted) - Counter([*public.values(), *(sector.kind for sector in world.sectors)])
    words = signs(chance)
    for kind in lacking.elements():
        names = (BUILDINGS["public"][kind]["sign"].format(sign=sign) for sign in words)
        public[next(name for name in names if fold(name) not in taken)] = kind
    return public


def _places(lots: list[Lot], public: dict[str, str], plans: Plans, chance: random.Random) -> dict[str, Any]:
    places = {}
    for name, kind in (public | dict.fromkeys(plans.houses, "house")).items():
        lot = next(lot for lot in lots if lot.kind == kind and not lot.name)
        lot.name = name
        places[name] = house(lot, _bedrooms(plans, name), chance) if kind == "house" else public_place(lot)
    return places


def _bedrooms(plans: Plans, name: str) -> list[list[Sleeper]]:
    """One each for up to three people, and after that two to a room in beds of their own."""
    people = [person.name for person in plans.houses[name]]
    firsts = Counter(fold(person).split()[0] for person in people)
    names = [person if firsts[fold(person).split()[0]] > 1 else person.split()[0] for person in people]
    return [[Sleeper(name[:40], shares_bed=False) for name in names[n::3]] for n in range(min(len(names), 3))]


def _turns(way: list[Tile]) -> list[Tile]:
    inner = zip(way, way[1:], way[2:], strict=False)
    turns = [b for a, b, c in inner if a[0] != c[0] and a[1] != c[1]]
    return [way[0], *turns, way[-1]] if len(way) > 1 else []
