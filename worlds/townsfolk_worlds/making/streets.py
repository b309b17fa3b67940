"""The map of a generated town: rows of lots along streets, with public places spread among the homes."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, product
from math import ceil, sqrt
from typing import Any, NamedTuple

from townsfolk_worlds.address import Tile
from townsfolk_worlds.kinds import read_data
from townsfolk_worlds.maps.site import GRASS, Site

BUILDINGS = read_data("buildings")
_SIGN_WORDS = [read_data("townspeople")[key].split() for key in ("sign_adjectives", "sign_nouns")]

_LOT_WIDTH, _LOT_DEPTH = 15, 11
_ACROSS, _DOWN = _LOT_WIDTH + 3, _LOT_DEPTH + 6
"""From one lot to the next: walls and a gap, and downward a street as well."""
_LOTS_A_BLOCK = 4
_AVENUE = 3
_MARGIN = 6


@dataclass
class Lot:
    corner: Tile
    row: int
    column: int
    kind: str = "house"
    name: str = ""


class Sleeper(NamedTuple):
    first_name: str
    furniture: str = "desk"
    """What they need in their bedroom."""
    shares_bed: bool = True


def public_kinds(residents: int) -> list[str]:
    """The public places that a town of this size has."""
    return [
        kind
        for kind, building in BUILDINGS["public"].items()
        if "serves" in building and residents >= int(building.get("from", 0))
        for _ in range(max(round(residents / int(building["serves"])), 1))
    ]


def signs(chance: random.Random) -> Iterator[str]:
    """Every noun is used before any comes again, so that "the Otter" means one place in a small town."""
    adjectives, nouns = (chance.sample(words, len(words)) for words in _SIGN_WORDS)
    pairs = product(range(len(adjectives)), enumerate(nouns))
    return (f"{adjectives[(turn + n) % len(adjectives)]} {noun}" for turn, (n, noun) in pairs)


def lay_out(homes: int, public: list[str], chance: random.Random) -> tuple[list[Lot], dict[str, Any]]:
    """The lots, and the keys of `world.yaml` that describe the land."""
    total = homes + len(public)
    columns = ceil(sqrt(total * 1.3))
    lots = [Lot(_corner(*divmod(n, columns)), *divmod(n, columns)) for n in range(total)]
    for kind in public:
        _site_for(kind, lots, chance).kind = kind
    rows = lots[-1].row + 1
    right = _corner(0, columns - 1)[0] + _LOT_WIDTH + 2
    width, height = right + 2 + _MARGIN, _street(rows - 1) + 2 + _MARGIN
    avenues = [_corner(0, column)[0] - _AVENUE - 1 for column in range(0, columns, _LOTS_A_BLOCK)]
    ground: list[dict[str, Any]] = [
        {"kind": "woods", "area": [0, 0, width, height]},
        {"kind": "grass", "area": [_MARGIN, _MARGIN, width - 2 * _MARGIN, height - 2 * _MARGIN]},
        *({"kind": "road", "area": [_MARGIN, _street(row), right + 2 - _MARGIN, 2]} for row in range(rows)),
        *(
            {"kind": "road", "area": [x, _street(0), 2, _street(rows - 1) - _street(0) + 2]}
            for x in (*avenues, right)
        ),
    ]
    lamps = [[lot.corner[0] - 1, _street(lot.row) - 1] for lot in lots if lot.column % 2]
    decor = [{"kind": "street lamp", "at": lamps}]
    return lots, {"size": [width, height], "ground": ground, "decor": decor}


def lay_out_below(
    site: Site, top: int, homes: int, public: list[str], chance: random.Random
) -> tuple[list[Lot], dict[str, Any], Tile]:
    """As `lay_out`, on the free lots from the row `top` down. Also the tile by which they are entered."""
    total, down = homes + len(public), top - _MARGIN + 2
    built = (site.sector > 0) | (site.ground != GRASS)
    columns = max((site.width - 2 * _MARGIN) // (_ACROSS + 1), ceil(sqrt(total * 1.3)))
    lots: list[Lot] = []
    for row, column in (divmod(n, columns) for n in count()):
        x, y = _corner(row, column)
        if not built[y + down - 1 : y + down + _LOT_DEPTH + 1, x - 1 : x + _LOT_WIDTH + 1].any():
            lots.append(Lot((x, y + down), row, column))
        if len(lots) == total:
            break
    for kind in public:
        _site_for(kind, lots, chance).kind = kind
    last = {lot.row: lot for lot in lots}
    gate = _corner(0, 0)[0] - _AVENUE - 1, top
    areas = [[*gate, 2, _street(max(last)) + down + 2 - top]]
    for row, lot in last.items():
        areas.append([gate[0], _street(row) + down, lot.corner[0] + _LOT_WIDTH + 2 - gate[0], 2])
        for column in range(_LOTS_A_BLOCK, lot.column + 1 if row else 0, _LOTS_A_BLOCK):
            areas.append([_corner(0, column)[0] - _AVENUE - 1, _street(row - 1) + down, 2, _DOWN])
    size = [max(x + width for x, _, width, _ in areas) + 2, _street(max(last)) + down + 5]
    return lots, {"size": size, "ground": [{"kind": "road", "area": area} for area in areas]}, gate


def _corner(row: int, column: int) -> Tile:
    return _MARGIN + 1 + column * _ACROSS + (column // _LOTS_A_BLOCK + 1) * _AVENUE, _MARGIN + 1 + row * _DOWN


def _street(row: int) -> int:
    return _corner(row, 0)[1] + _LOT_DEPTH + 2


def _site_for(kind: str, lots: list[Lot], chance: random.Random) -> Lot:
    """Of a few free lots, the first of a kind takes the most central, and later ones the worst served."""
    free = [lot for lot in lots if lot.kind == "house"]
    few = chance.sample(free, min(len(free), 6))
    if rivals := [lot for lot in lots if lot.kind == kind]:
        return max(few, key=lambda lot: min(steps(lot, rival) for rival in rivals))
    return min(few, key=lambda lot: sum(steps(lot, other) for other in lots))


def steps(a: Lot, b: Lot) -> int:
    return abs(a.row - b.row) + abs(a.column - b.column)


def public_place(lot: Lot) -> dict[str, Any]:
    """Its entry under `places`."""
    return {"kind": lot.kind, "at": list(lot.corner), "rooms": _typed(BUILDINGS["public"][lot.kind]["rooms"])}


def house(lot: Lot, bedrooms: list[list[Sleeper]], chance: random.Random) -> dict[str, Any]:
    """Its entry under `places`. It has up to three bedrooms, each for one or two."""
    return {
        "kind": "house",
        "at": list(lot.corner),
        "rooms": _home_rooms(dict(map(_bedroom, bedrooms)), chance),
    }


def _bedroom(sleepers: list[Sleeper]) -> tuple[str, list[Any]]:
    first, *rest = dict.fromkeys(person.furniture for person in sleepers)
    bed = {"kind": "bed", "at": [0, 0], "size": [len(sleepers), 2]}
    name = " and ".join(person.first_name for person in sleepers)
    if len(sleepers) > 1 and not sleepers[0].shares_bed:
        return f"{name}'s bedroom", [{"kind": "bed", "at": [[0, 0], [2, 0]]}, "closet"]
    return f"{name}'s bedroom", [bed, {"kind": first, "at": [len(sleepers), 0]}, *rest, "closet"]


def _typed(value: Any) -> Any:
    """With numbers as numbers, since our YAML reader leaves every value as text."""
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_typed(item) for item in value]
    return int(value) if value.isdecimal() else value


def _home_rooms(bedrooms: dict[str, list[Any]], chance: random.Random) -> dict[str, Any]:
    """The rooms of a home, given each bedroom's furniture by its name."""
    width = {1: chance.randint(5, 7), 2: 5, 3: 3}[len(bedrooms)]
    depth = chance.randint(4, 5) if width > 5 else 5
    back = [(name, width, furniture) for name, furniture in bedrooms.items()]
    back.insert(chance.randint(0, len(back)), ("bathroom", 3, BUILDINGS["bathroom"]))
    furniture = [*BUILDINGS["common_room"], *sorted(chance.sample(BUILDINGS["comforts"], 2))]
    span = sum(across + 1 for _, across, _ in back) - 1
    rooms = {
        "common room": {"area": [0, _LOT_DEPTH - 5, span, 5], "doors": ["bottom"], "furniture": furniture}
    }
    x = 0
    for name, across, items in back:
        rooms[name] = {"area": [x, _LOT_DEPTH - 6 - depth, across, depth], "furniture": items}
        x += across + 1
    return rooms
