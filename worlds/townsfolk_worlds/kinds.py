"""What the world knows of furniture, places and everyday activities in general, from `data/`."""

import re
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from townsfolk_worlds.errors import Cursor
from townsfolk_worlds.files.document import parse_yaml
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.negation import affirmed
from townsfolk_worlds.places import Pose

Form = Literal["wall", "seat", "bed", "stall", "staff", "desk", "table", "free", "patch", "solid", "flat"]


class FurnitureKind(Frozen):
    form: Form = "wall"
    size: tuple[int, int] = (1, 1)
    description: str = ""
    in_use: str = "in use"
    piece: str = ""
    """What it is drawn as, if not as itself."""
    counter: str = ""
    """The object that can stand in front of it."""
    kitchen: bool = False
    inner: bool = False
    """Stands away from the walls, whatever its form."""

    @property
    def decoration(self) -> bool:
        return self.form in ("solid", "flat")

    @property
    def pose(self) -> Pose:
        return "lie" if self.form == "bed" else "sit" if self.form in ("seat", "desk", "table") else "stand"


class PlaceKind(Frozen):
    words: str = ""
    description: str = ""
    public: bool = False
    hours: str | None = None
    capacity: int | None = None
    outdoors: bool = False


class Activity(Frozen):
    do: str
    at: tuple[str, ...]
    steps: tuple[str, ...]
    words: str = ""
    job: str = ""
    offered: tuple[str, ...] = ()
    trade: bool = False
    when: str | None = None
    minutes: int = 90
    weight: float = 1


def read_data(name: str) -> Any:
    text = files("townsfolk_worlds").joinpath("data", f"{name}.yaml").read_text(encoding="utf-8")
    return parse_yaml(text, Cursor([]))


FURNITURE = {name: FurnitureKind(**entry) for name, entry in read_data("furniture").items()}
PLACES = {name: PlaceKind(**entry) for name, entry in read_data("places").items()}
ACTIVITIES = tuple(Activity(**entry) for entry in read_data("activities"))

_PLACE_WORDS = {word: name for name, kind in PLACES.items() for word in kind.words.split()}
_FOREIGN = {
    group: {kind: re.compile(pattern) for kind, pattern in kinds.items()}
    for group, kinds in read_data("foreign_names").items()
}


def furniture_kind(name: str) -> FurnitureKind:
    return FURNITURE.get(name) or FurnitureKind(description=f"use the {name}")


def place_kind(name: str) -> PlaceKind:
    return PLACES.get(name) or PlaceKind()


def guess_furniture_kind(name: str) -> str:
    """The known kind that an object's name means, in English or another language; or else the name."""
    name = name.casefold()
    if name in FURNITURE:
        return name
    return next((kind for kind, words in _FOREIGN["furniture"].items() if words.fullmatch(name)), name)


def guess_place_kind(name: str) -> str:
    """By the last telling word of the name's head: "Ada Park's house" and "Dorm of the College" are homes."""
    head = re.split(r" (?:for|of|at|on|by) ", name.lower())[0].rpartition("'s ")[2]
    english = (_PLACE_WORDS[word] for word in reversed(head.split()) if word in _PLACE_WORDS)
    foreign = (kind for kind, words in _FOREIGN["places"].items() if words.search(head))
    return next(english, "") or ("" if head.isascii() else next(foreign, ""))


@cache
def _pattern(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.IGNORECASE)


def activities_in(text: str) -> list[Activity]:
    """The everyday activities that a phrase speaks of and does not deny, likeliest first."""
    return [
        activity for activity in ACTIVITIES if activity.words and affirmed(_pattern(activity.words), text)
    ]
