"""Where newcomers are to live and work: in what the town has, or in what is to be built for them."""

import re
from collections import Counter
from dataclasses import dataclass, field
from difflib import get_close_matches

from townsfolk_worlds.address import Address, arena_of, name_of, sector_of, within
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.values import fold, tidy
from townsfolk_worlds.people.character import Character
from townsfolk_worlds.resolve.directory import Directory, reference_to
from townsfolk_worlds.world import World

LARGEST_HOUSEHOLD = 6
_OWN_HOUSES = 12
"""More newcomers than this share, three to a house, so that the town stays one that can be walked."""


@dataclass
class Plans:
    """What is to be built, by name."""

    houses: dict[str, list[Character]] = field(default_factory=dict)
    workplaces: list[str] = field(default_factory=list)


def find_homes(world: World, people: list[Character], *, build: bool) -> Plans:
    """Sets everyone's `home`. Where nothing may be built, those who find no bed are lodgers."""
    return _Lettings(world, build).house(people)


class _Lettings:
    def __init__(self, world: World, build: bool) -> None:
        self._world, self._build, self._directory = world, build, Directory(world)
        self._sleepers = Counter(sheet.bed for sheet in world.residents)
        self._lodgers = Counter(sector_of(sheet.home) for sheet in world.residents if sheet.stay)
        self._beds = [thing for thing in world.things if thing.kind == "bed" and thing.spots]
        self._slept_in = {sheet.home for sheet in world.residents}
        self._plans = Plans()

    def house(self, people: list[Character]) -> Plans:
        households: dict[str, list[Character]] = {}
        homeless = []
        for person in people:
            wish = self._wish(person, "home")
            if wish in self._world.place or wish in self._world.thing:
                self._move_into(person, wish)
            elif wish:
                households.setdefault(fold(wish), []).append(person)
            else:
                homeless.append(person)
        for household in households.values():
            for n in range(0, len(household), LARGEST_HOUSEHOLD):
                self._plan(_as_a_name(str(household[0].keys["home"])), household[n : n + LARGEST_HOUSEHOLD])
        homeless = [person for person in homeless if not self._find_room(person)]
        size = 1 if len(homeless) <= _OWN_HOUSES else 3
        for n in range(0, len(homeless), size):
            name = self._world.worded("{person}'s house", f"🏠 {homeless[n].name}", person=homeless[n].name)
            self._plan(_as_a_name(name), homeless[n : n + size])
        for person in people:
            self._employ(person)
        return self._plans

    def _wish(self, person: Character, key: str) -> str:
        """The address of the place that is named, or else its name if it can be built."""
        if not isinstance(wish := person.keys.get(key, ""), str) or not wish:
            return ""
        try:
            return self._directory.find(wish)
        except ValueError:
            sectors = {fold(name_of(sector.address)): sector.address for sector in self._world.sectors}
        close = get_close_matches(fold(wish)[: limits.NAME_LENGTH], sectors, 1, 0.88)
        if close and not re.search(r"\d", wish):
            person.notes.append(f'"{wish}" is taken for "{name_of(sectors[close[0]])}".')
            return sectors[close[0]]
        if not self._build:
            person.notes.append(f'There is no "{wish[:100]}" in {self._world.name}.')
            del person.keys[key]
        return _as_a_name(wish) if self._build else ""

    def _move_into(self, person: Character, home: Address) -> None:
        person.keys["home"] = reference_to(home)
        if person.keys.get("stay"):
            return
        beds = [bed for bed in self._beds if within(bed.address, home)]
        # The other side of a bed is for someone who names it, or who comes with its sleeper.
        taken = {sheet.bed for sheet in self._world.residents} - {home}
        free = [b for b in beds if b.address not in taken and self._sleepers[b.address] < len(b.spots)]
        if free:
            bed = min(free, key=lambda bed: self._sleepers[bed.address]).address
            self._sleepers[bed] += 1
            self._slept_in.add(arena_of(bed))
            person.keys["home"] = reference_to(bed)
        else:
            self._lodge(person, home)

    def _find_room(self, person: Character) -> bool:
        """A bedroom that nobody sleeps in; or, if nothing may be built, a sofa."""
        places = self._world.sectors
        if person.keys.get("stay") == "day":
            open_longest = min(
                places, key=lambda place: (not place.public, bool(place.hours), not place.outdoors)
            )
            person.keys["home"] = reference_to(open_longest.address)
            return True
        spare = (bed.address for bed in self._beds if arena_of(bed.address) not in self._slept_in)
        if not person.keys.get("stay") and (bed := next(spare, None)):
            self._move_into(person, bed)
        elif not self._build or person.keys.get("stay"):
            rooms = self._world.arenas_in
            roomiest = min(
                places, key=lambda p: (p.kind != "house", self._lodgers[p.address], -len(rooms[p.address]))
            )
            self._lodge(person, roomiest.address)
        return bool(person.keys.get("home"))

    def _lodge(self, person: Character, home: Address) -> None:
        if self._build and not person.keys.get("stay"):
            person.notes.append(
                f"There is no free bed, so {person.name} lodges at {name_of(sector_of(home))}."
            )
        person.keys |= {"home": reference_to(home), "stay": "lodger"}
        self._lodgers[sector_of(home)] += 1

    def _plan(self, wish: str, household: list[Character]) -> None:
        taken = {fold(name) for name in (*map(name_of, self._world.place), *self._plans.houses)}
        name = next(
            n for n in (wish, *(f"{wish} {k}" for k in range(2, limits.PLACES))) if fold(n) not in taken
        )
        self._plans.houses[name] = household
        for person in household:
            person.keys["home"] = name

    def _employ(self, person: Character) -> None:
        if not (wish := self._wish(person, "works_at")):
            return
        if wish in self._world.place or wish in self._world.thing:
            person.keys["works_at"] = reference_to(sector_of(wish))
        elif fold(wish) in ("home", "at home", "remote"):
            del person.keys["works_at"]
        else:
            planned = (
                name for name in (*self._plans.houses, *self._plans.workplaces) if fold(name) == fold(wish)
            )
            if not (name := next(planned, "")):
                self._plans.workplaces.append(name := wish)
            person.keys["works_at"] = name


def _as_a_name(text: str) -> str:
    return tidy(re.sub(r"[:/@]", " ", text))[: limits.NAME_LENGTH - 10]
