"""Sectors, arenas and objects, and the tile layers that put them on the map."""

from typing import Literal

from townsfolk_worlds.address import Address, Tile
from townsfolk_worlds.frozen import Frozen

Facing = Literal["down", "left", "right", "up"]
Pose = Literal["stand", "sit", "lie"]

GROUNDS = ("grass", "road", "path", "water", "floor", "wall", "door", "fence", "tree", "soil", "rock")
"""What a tile is made of. `Layers.ground` holds indexes into this, so it only ever grows at the end."""


class Place(Frozen):
    """A sector or an arena. An arena carries what it inherits from its sector."""

    address: Address
    kind: str
    """house, cafe, pub, shop, school, park, bedroom, bathroom, kitchen, living room, library, garden…"""
    description: str = ""
    owners: tuple[str, ...] = ()
    """Those who live or work here, and may come in at any hour."""
    public: bool = False
    hours: tuple[int, int] | None = None
    """Opening and closing, in seconds after midnight. Closing may be past 24 hours."""
    capacity: int | None = None
    outdoors: bool = False


class Thing(Frozen):
    """An object that people can use."""

    address: Address
    kind: str
    description: str = ""
    spots: tuple[Tile, ...] = ()
    """Walkable tiles where a user stands, sits or lies, best first."""
    pose: Pose = "stand"
    in_use: str = "in use"
    """Its state while someone uses it, to follow "is": "on", "running"."""


class Piece(Frozen):
    """A rectangle of furniture or decoration to draw. One object can be several pieces."""

    kind: str
    x: int
    y: int
    width: int = 1
    height: int = 1
    facing: Facing = "down"
    address: Address | None = None
    """The object it belongs to; none for decoration."""


class Layers(Frozen):
    """One number a tile, at index `y * width + x`. In the last three, 0 is none and n is the nth."""

    width: int
    height: int
    collision: list[int]
    ground: list[int]
    sector: list[int]
    arena: list[int]
    thing: list[int]
