"""What `world.yaml` can say."""

from datetime import date
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from townsfolk_worlds.calendar import MONTHS, WEEKDAYS
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.civic_spec import ItemSpec, MoneySpec, PlannedVoteSpec, Sentence
from townsfolk_worlds.files.lore_spec import LoreSpec
from townsfolk_worlds.files.resident_spec import ParametersSpec
from townsfolk_worlds.files.values import (
    Area,
    Lower,
    Name,
    Names,
    Point,
    Points,
    Size,
    Span,
    Spec,
    Text,
    Word,
)
from townsfolk_worlds.places import Facing


class FurnitureSpec(Spec):
    """An object or a decoration."""

    kind: Word
    """One of the known kinds, or a new one if it has a `description`."""
    name: Name | None = None
    """Its kind, if left out. Pieces of one name in one room are one object."""
    at: Annotated[Points, Field(max_length=2000)] = []
    """Its top left tile, or several, counted from the room's. Found for you, if left out."""
    count: Annotated[int, Field(ge=1, le=50)] = 1
    """How many to find a place for."""
    size: Size | None = None
    facing: Annotated[Facing, Lower] | None = None
    """The side it is used from; for a seat, the way the sitter looks."""
    description: Text = ""
    """What one does there."""
    in_use: Text = ""
    """Its state while used, to follow "is"."""


def _furniture(value: Any) -> Any:
    return {"kind": value} if isinstance(value, str) else value


Furniture = Annotated[
    FurnitureSpec | None, BeforeValidator(_furniture, json_schema_input_type=str | FurnitureSpec)
]


class AccessSpec(Spec):
    kind: Word = ""
    """Such as house, cafe, pub, shop, school, park, bedroom or garden. Guessed from the name, if left out."""
    description: Text = ""
    public: bool | None = None
    """Whether anyone may come in during its hours."""
    hours: Span | None = None
    """Such as 8am-8pm."""
    owners: Names = []
    """Who may come in at any hour, besides those who live or work here."""
    capacity: Annotated[int, Field(ge=1)] | None = None
    outdoors: bool | None = None


class RoomSpec(AccessSpec):
    """An arena. What it leaves out, it takes from its place."""

    area: Area | None = None
    """Its floor as [x, y, width, height], counted from the place's `at`. Walls go around it."""
    doors: Annotated[Names, Field(max_length=20)] | None = None
    """Each a neighbouring room, or a side with an optional offset: "kitchen", "bottom", "left 2"."""
    furniture: Annotated[list[Furniture], Field(max_length=limits.ROOM_PIECES)] = []


def _or_empty(value: Any) -> Any:
    return {} if value is None else value


class PlaceSpec(AccessSpec):
    """A sector: a building or a park."""

    at: Point = (0, 0)
    """The tile from which its rooms are counted."""
    rooms: Annotated[dict[Name, Annotated[RoomSpec, BeforeValidator(_or_empty)]], Field(max_length=200)] = {}


class GroundSpec(Spec):
    """A stroke of ground. Later strokes cover earlier ones, and a road over water is a bridge."""

    kind: Annotated[
        Literal["grass", "road", "path", "water", "woods", "tree", "fence", "soil", "rock"], Lower
    ]
    area: Area | None = None
    """[x, y, width, height]."""
    round: bool = False
    """Fills the oval inside `area`."""
    through: Annotated[Points, Field(max_length=200)] = []
    """Points joined by a line."""
    width: Annotated[int, Field(ge=1, le=50)] = 1
    """Of the line."""
    at: Annotated[Points, Field(max_length=2000)] = []
    """Single tiles."""


Ground = Annotated[list[GroundSpec | None], Field(max_length=5000)]
Decor = Annotated[list[Furniture], Field(max_length=5000)]
Places = Annotated[
    dict[Name, Annotated[PlaceSpec, BeforeValidator(_or_empty)]], Field(max_length=limits.PLACES)
]


class DistrictSpec(Spec):
    """A file in `districts/`. Its tiles are counted as the world's are."""

    size: Size | None = None
    ground: Ground = []
    decor: Decor = []
    places: Places = {}


class CalendarSpec(Spec):
    first_day: Annotated[date, Field(le=date(9000, 1, 1))] = date(2023, 2, 13)
    """Such as 2023-02-13."""
    weekdays: Annotated[Names, Field(min_length=7, max_length=7)] = list(WEEKDAYS)
    """The world's own names for the days, from Monday."""
    months: Annotated[Names, Field(min_length=12, max_length=12)] = list(MONTHS)


class WorldSpec(Spec):
    """A Townsfolk world."""

    name: Name
    description: Text = ""
    language: Text = "English"
    """The language residents speak and think in."""
    phrases: Annotated[dict[Text, Text], Field(max_length=1000)] = {}
    """The world's own words for built-in activities, by their English: `sleeping: dorme`."""
    calendar: CalendarSpec = CalendarSpec()
    parameters: ParametersSpec = ParametersSpec()
    """For every resident who does not set their own."""
    size: Size | None = None
    """[width, height] in tiles. Just enough for the places, if left out."""
    map: Text = ""
    """A Tiled map in this folder, in place of `size`, `ground`, `decor` and the rooms' rectangles."""
    entrance: Point | None = None
    """Where players arrive."""
    ground: Ground = []
    decor: Decor = []
    """Decorations out of doors, each with its `at`."""
    places: Places = {}
    whispers: Text = ""
    """A CSV in this folder with the columns Name and Whisper: more memories, parted by semicolons."""
    prompts: Annotated[
        dict[Name, Annotated[str, Field(max_length=limits.PROMPT_LENGTH)]], Field(max_length=100)
    ] = {}
    """The world's own wording of prompts, by name."""
    lore: LoreSpec = LoreSpec()
    things: Annotated[
        dict[Name, Annotated[ItemSpec, BeforeValidator(_or_empty)]], Field(max_length=limits.ITEM_KINDS)
    ] = {}
    """What can be carried, by a name that can follow "a"."""
    money: MoneySpec | None = None
    rules: Annotated[list[Sentence], Field(max_length=10)] = []
    """Laws and customs, which every resident and the referee go by."""
    votes: Annotated[list[PlannedVoteSpec], Field(max_length=100)] = []
