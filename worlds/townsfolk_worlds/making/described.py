"""A town from an outline that a model has written: its places and people, laid out along streets."""

import random
import re
from datetime import date
from itertools import permutations
from typing import Any, Literal

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.making.generating import FEWEST
from townsfolk_worlds.making.saving import Files, as_files
from townsfolk_worlds.making.streets import Sleeper, house, lay_out, public_place
from townsfolk_worlds.sheet import Tie

USUAL, MOST = 8, 30
LONGEST_DESCRIPTION = 300

Land = Literal["coast", "river", "lake", "forest", "mountains", "farmland"]

_FIRST_DAY = date(2025, 5, 5)
_BEDROOMS = 3
_COUNTERS = ("cafe", "pub", "shop")
_BEYOND = 12
"""Rows of tiles below the last street, for the sea or whatever lies there."""


class Townsperson(Frozen):
    name: str
    """A first name and a surname. Those who share the surname share a house."""
    pronouns: str
    age: int
    occupation: str
    workplace: str
    """One of the outline's places by name, or empty for home."""
    work: str
    """To follow "is"."""
    traits: str
    background: str
    goal: str
    """To follow "I want to"."""
    secret: str
    ties: tuple[Tie, ...]


class Outline(Frozen):
    name: str
    story: str
    """What everyone knows is going on."""
    land: Land
    places: dict[str, str]
    """Names, by the kinds in `data/buildings.yaml`. One is a hall."""
    gathering: str
    """What the first resident hosts there, with its article."""
    people: tuple[Townsperson, ...]


def check_request(description: str, residents: int) -> None:
    """Raises WorldError."""
    if not 0 < len(description.strip()) <= LONGEST_DESCRIPTION:
        raise WorldError(f"Describe the town in 1 to {LONGEST_DESCRIPTION} characters.")
    if not FEWEST <= residents <= MOST:
        raise WorldError(f"A model cannot write a town of {residents}. Choose {FEWEST} to {MOST} residents.")


def described_files(outline: Outline, seed: int) -> Files:
    chance, households = random.Random(seed), _households(outline)
    lots, land = lay_out(len(households), list(outline.places), chance)
    places = {outline.places[lot.kind]: public_place(lot) for lot in lots if lot.kind != "house"}
    residents: dict[str, dict[str, Any]] = {}
    for lot, people in zip((lot for lot in lots if lot.kind == "house"), households, strict=True):
        home = f"{people[0].name}'s house"
        places[home] = house(lot, [[Sleeper(person.name.split()[0])] for person in people], chance)
        residents |= {person.name: _resident(person, home, outline) for person in people}
        for one, other in permutations(people, 2):
            kin = {"summary": f"{other.name} is family.", "warmth": 2}
            residents[one.name]["ties"].setdefault(other.name, kin)
    day = f"{_FIRST_DAY:%B} {_FIRST_DAY.day + 1}"
    residents[outline.people[0].name]["news"].insert(
        0, f"I'm having {outline.gathering} at {outline.places['hall']} on {day} from 5 pm to 7 pm."
    )
    world = {
        "name": outline.name,
        "description": outline.story,
        "calendar": {"first_day": _FIRST_DAY},
        "parameters": {"acquainted": True},
    }
    return as_files(world | _with_landscape(land, outline.land) | {"places": places}, [*residents.values()])


def _households(outline: Outline) -> list[list[Townsperson]]:
    families: dict[str, list[Townsperson]] = {}
    for person in outline.people:
        families.setdefault(fold(person.name.split()[-1]), []).append(person)
    return [kin[n : n + _BEDROOMS] for kin in families.values() for n in range(0, len(kin), _BEDROOMS)]


def _resident(person: Townsperson, home: str, outline: Outline) -> dict[str, Any]:
    kind = next((kind for kind, name in outline.places.items() if name == person.workplace), "")
    file = {"name": person.name, "home": home} | person.model_dump(
        include={"age", "pronouns", "occupation", "traits", "background"}
    )
    if kind:
        file["works_at"] = person.workplace
    first_on_the_staff = next(other for other in outline.people if other.workplace == person.workplace)
    if kind == "pub":
        file |= {"wakes": "9 am", "sleeps": "1 am"}
    if not (kind in _COUNTERS and person is first_on_the_staff):
        when = "4 pm-10 pm" if kind == "pub" else "9 am-3 pm"
        file["routine"] = [{"do": person.work, "at": person.workplace or "home", "when": when}]
    goal = re.sub(r"\bmy\b", {"she": "her", "he": "his"}.get(person.pronouns, "their"), person.goal)
    if not re.search(r"\b(?:I|me|myself|our)\b", goal):
        file["currently"] = f"{person.name.split()[0]} wants to {goal}."
    return file | {
        "goals": [person.goal],
        "memories": [outline.story],
        "news": [f"I want to {person.goal}."],
        "secrets": [person.secret],
        "ties": {tie.person: {"summary": tie.summary, "warmth": tie.warmth} for tie in person.ties},
    }


def _with_landscape(land: dict[str, Any], kind: Land) -> dict[str, Any]:
    """With a lane that leads from the last street to the water, the rocks or the fields."""
    width, height = land["size"]
    street = max(stroke["area"][1] for stroke in land["ground"] if stroke["kind"] == "road")
    top, middle, bottom = street + 5, width // 2, height + _BEYOND

    def patch(ground: str, x: int, y: int, across: int, down: int, **more: bool) -> dict[str, Any]:
        return {"kind": ground, "area": [x, y, across, down], **more}

    features = {
        "coast": [patch("path", 0, top, width, 2), patch("water", 0, top + 2, width, bottom - top - 2)],
        "river": [
            {"kind": "water", "through": [[0, top + 6], [middle, top + 3], [width - 1, top + 8]], "width": 4}
        ],
        "lake": [patch("water", width // 4, top + 1, width // 2, 12, round=True)],
        "forest": [patch("woods", 0, top, width, bottom - top)],
        "mountains": [
            patch("rock", x, top + 1 + x % 4, 16, 12, round=True) for x in range(0, width - 16, 11)
        ],
        "farmland": [patch("soil", x, top + 1, 10, 9) for x in range(6, width - 16, 12)],
    }
    ground = [
        *land["ground"],
        patch("grass", 0, top - 1, width, bottom - top + 1),
        *features[kind],
        patch("road", middle, street + 2, 2, 11),
    ]
    return land | {"size": [width, bottom], "ground": ground}
