"""A town of any size from a seed: households, work, haunts and ties, with no model."""

import random
from dataclasses import dataclass, field
from datetime import date
from itertools import permutations, product
from typing import Any

from townsfolk_worlds.calendar import HOUR, MINUTE, spoken_time
from townsfolk_worlds.errors import Cursor, WorldError
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.files.world_spec import WorldSpec
from townsfolk_worlds.kinds import read_data
from townsfolk_worlds.making.saving import Files, as_files
from townsfolk_worlds.making.streets import (
    BUILDINGS,
    Lot,
    Sleeper,
    house,
    lay_out,
    public_kinds,
    public_place,
    signs,
    steps,
)
from townsfolk_worlds.maps.rectangles import build_site
from townsfolk_worlds.resolve.assemble import Draft, assemble
from townsfolk_worlds.world import World

FEWEST, MOST = 5, 1000

_POOL: dict[str, Any] = {
    key: value.split() if isinstance(value, str) else value for key, value in read_data("townspeople").items()
}
_FIRST_DAY = date(2025, 5, 5)
_HOUSEHOLDS = {"single": (1, 3), "couple": (2, 3), "housemates": (2, 1), "sharers": (3, 1), "family": (3, 2)}
"""Each with its size and how common it is."""
_RESIDENTS_AN_EVENT = 40


@dataclass
class _Person:
    home: Lot
    file: dict[str, Any]
    furniture: str = "desk"
    ties: dict[str, Any] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.file["name"])

    @property
    def first_name(self) -> str:
        return self.name.split()[0]

    def tie(self, other: "_Person", summary: str, warmth: int) -> None:
        self.ties.setdefault(other.name, {"summary": summary.format(other=other.name), "warmth": warmth})


def generated_files(residents: int, seed: int) -> Files:
    """The same for the same two numbers. Raises WorldError."""
    return as_files(*_TownGenerator(residents, seed).found())


def generate_world(residents: int, seed: int) -> World:
    """The world that `generated_files` describes, without going through files. Raises WorldError."""
    world, people = _TownGenerator(residents, seed).found()
    spec, cursor = WorldSpec.model_validate(world), Cursor([])
    entries = [(ResidentSpec.model_validate(person), cursor) for person in people]
    built = assemble(Draft(spec, cursor, build_site(spec, cursor), entries))
    if cursor.problems:
        raise WorldError(f"Seed {seed} gives an unsound town: {cursor.problems[0]} Try another seed.")
    return built


class _TownGenerator:
    def __init__(self, residents: int, seed: int) -> None:
        if not FEWEST <= residents <= MOST:
            raise WorldError(
                f"A town of {residents} cannot be generated. Choose {FEWEST} to {MOST:,} residents."
            )
        self._residents, self._chance = residents, random.Random(f"{residents}:{seed}")
        self._names: set[str] = set()
        self._people: list[_Person] = []

    def found(self) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        chance, households = self._chance, self._households()
        lots, land = lay_out(len(households), public_kinds(self._residents), chance)
        self._name(lots)
        public = [lot for lot in lots if lot.kind != "house"]
        homes = [lot for lot in lots if lot.kind == "house"]
        bedrooms = [self._settle(kind, lot) for kind, lot in zip(households, homes, strict=True)]
        self._hire(public)
        for person in self._people:
            self._fill_in(person, sorted(public, key=lambda lot: steps(lot, person.home)))
        self._befriend()
        places = {lot.name: public_place(lot) for lot in public}
        for lot, rooms in zip(homes, bedrooms, strict=True):
            sleepers = [[Sleeper(person.first_name, person.furniture) for person in room] for room in rooms]
            places[lot.name] = house(lot, sleepers, chance)
        world = {
            "name": chance.choice(_POOL["streets"]) + chance.choice(_POOL["town_endings"]),
            "description": f"A town of {self._residents} people.",
            "calendar": {"first_day": _FIRST_DAY},
        }
        return world | land | {"places": places}, [p.file | {"ties": p.ties} for p in self._people]

    def _households(self) -> list[str]:
        kinds, left = [], self._residents
        while left:
            fitting = [kind for kind, (size, _) in _HOUSEHOLDS.items() if size <= left]
            kinds += self._chance.choices(fitting, [_HOUSEHOLDS[kind][1] for kind in fitting])
            left -= _HOUSEHOLDS[kinds[-1]][0]
        return kinds

    def _name(self, lots: list[Lot]) -> None:
        streets = self._chance.sample(_POOL["streets"], len(_POOL["streets"]))
        words = signs(self._chance)
        for lot in lots:
            if lot.kind == "house":
                lot.name = f"{lot.column + 1} {streets[lot.row]} Street"
            else:
                lot.name = BUILDINGS["public"][lot.kind]["sign"].format(sign=next(words))

    def _settle(self, kind: str, home: Lot) -> list[list[_Person]]:
        """A new household, by bedroom."""
        chance = self._chance
        surname = chance.choice(_POOL["surnames"]) if kind in ("couple", "family") else None
        age = chance.randint(
            *{"family": (44, 60), "single": (22, 82), "couple": (26, 80)}.get(kind, (21, 36))
        )
        ages = [age + chance.randint(-2, 2) for _ in range(_HOUSEHOLDS[kind][0])]
        ages[2:] = [chance.randint(18, 23)] if kind == "family" else ages[2:]
        people: list[_Person] = []
        for years in ages:
            people.append(self._person(home, years, surname, {person.first_name for person in people}))
        self._people += people
        if surname is None:
            for one, other in permutations(people, 2):
                one.tie(other, "{other} is my housemate.", chance.randint(0, 2))
            return [[person] for person in people]
        for one, other in permutations(people, 2):
            words = ("wife", "husband", "partner")
            if kind == "family" and people[2] in (one, other):
                words = ("mother", "father", "parent") if one is people[2] else ("daughter", "son", "child")
            one.tie(
                other, f"{{other}} is my {words[('she', 'he', 'they').index(other.file['pronouns'])]}.", 3
            )
        return [people[:2], *([person] for person in people[2:])]

    def _person(self, home: Lot, age: int, surname: str | None, taken: set[str]) -> _Person:
        while True:
            pronouns = self._chance.choices(("she", "he", "they"), (12, 12, 1))[0]
            first = self._chance.choice(_POOL[pronouns])
            name = f"{first} {surname or self._chance.choice(_POOL['surnames'])}"
            if name not in self._names and first not in taken:
                self._names.add(name)
                return _Person(home, {"name": name, "home": home.name, "age": age, "pronouns": pronouns})

    def _hire(self, public: list[Lot]) -> None:
        """Every place gets its first post filled before any gets its second."""
        free = list(self._people)
        staff: dict[str, list[_Person]] = {lot.name: [] for lot in public}
        for rank, lot in product(range(2), sorted(public, key=lambda lot: lot.kind == "park")):
            posts = BUILDINGS["public"][lot.kind]["staff"]
            # Some are left to be the customers.
            if rank >= len(posts) or len(free) <= self._residents * 0.6:
                continue
            person = min(free, key=lambda p: (not 24 <= p.file["age"] <= 66, steps(p.home, lot)))
            free.remove(person)
            self._employ(person, *posts[rank])
            person.file["works_at"] = lot.name
            for colleague in staff[lot.name]:
                for one, other in permutations((person, colleague)):
                    one.tie(other, f"{{other}} and I work together at {lot.name}.", 2)
            staff[lot.name].append(person)
        for person in free:
            age = person.file["age"]
            pool = _POOL["students" if age < 24 else "retired" if age > 66 else "trades"]
            occupation, project, person.furniture = self._chance.choice(pool)
            self._employ(person, occupation, project)

    def _employ(self, person: _Person, occupation: str, project: str) -> None:
        person.file |= {"occupation": occupation, "currently": f"{person.first_name} is {project}."}

    def _fill_in(self, person: _Person, nearby: list[Lot]) -> None:
        chance, file = self._chance, person.file
        nearest = {lot.kind: lot.name for lot in reversed(nearby)}
        temper, voice, sociability = chance.choice(_POOL["tempers"])
        hobbies = chance.sample([hobby for hobby in _POOL["hobbies"] if hobby[1] in nearest], 2)
        wakes = chance.randint(11, 17) * 30 * MINUTE
        if "works_at" in file:
            wakes = 9 * HOUR if file["occupation"] == "bartender" else min(wakes, 6 * HOUR + 30 * MINUTE)
        article = "an" if file["occupation"][0] in "aeiou" else "a"
        role = f"{article} {file['occupation']}" + (f" at {file['works_at']}" if "works_at" in file else "")
        file |= {
            "traits": ", ".join([temper, *chance.sample(_POOL["traits"], 2)]),
            "background": f"{person.first_name} is {role} who enjoys {hobbies[0][0]}.",
            "voice": voice,
            "parameters": {"sociability": float(sociability)},
            "wakes": spoken_time(wakes),
            "sleeps": spoken_time(wakes + chance.randint(31, 33) * 30 * MINUTE),
            "pastimes": [{"do": do, "at": nearest[kind], "when": when} for do, kind, when in hobbies],
            "knows": list(dict.fromkeys([*nearest.values(), *(lot.name for lot in nearby[:8])])),
            "news": [
                self._local("news", nearest),
                file["currently"].replace(f"{person.first_name} is", "I'm"),
            ],
        }
        if "works_at" not in file and chance.random() < 0.5:
            lunch, dinner = f"12:30 pm @ {nearest['cafe']}", f"6:30 pm @ {nearest['pub']}"
            file["meals"] = chance.choice([{"lunch": lunch}, {"dinner": dinner}])
        if "student" in file["occupation"] and "school" in nearest:
            file["routine"] = [
                {"do": "attending a class", "at": nearest["school"], "when": "10am-noon", "days": "weekdays"}
            ]
        if chance.random() < 0.2:
            file["secrets"] = [self._local("secrets", nearest)]
        if person in self._people[::_RESIDENTS_AN_EVENT]:
            day = f"{_FIRST_DAY:%B} {_FIRST_DAY.day + chance.randint(1, 2)}"
            where = nearest[chance.choice(("cafe", "pub"))]
            file["news"][0] = (
                f"I'm having {chance.choice(_POOL['occasions'])} at {where} on {day} from 5 pm to 7 pm."
            )

    def _local(self, key: str, nearest: dict[str, str]) -> str:
        place = nearest[self._chance.choice(("cafe", "pub"))]
        return str(self._chance.choice(_POOL[key]).format(place=place))

    def _befriend(self) -> None:
        """Mostly neighbours, and a tie to the next household along, so that news can reach everyone."""
        people, chance = self._people, self._chance
        for n, person in enumerate(people):
            strangers = chance.sample(people, min(len(people), 30))
            nearest = min(
                strangers, key=lambda other: (other.home is person.home, steps(other.home, person.home))
            )
            for other in (people[max(n - 1, 0)], nearest):
                if other.home is not person.home:
                    summary, warmth = chance.choice(_POOL["ties"])
                    person.tie(other, summary, int(warmth))
                    other.tie(person, summary, int(warmth))
