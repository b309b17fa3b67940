"""Addresses: `world:sector:arena:object`, or any prefix of that. The streets are just `world`."""

Address = str
Tile = tuple[int, int]


def sector_of(address: Address) -> Address:
    """The address cut to its sector, or unchanged if it is shorter."""
    return ":".join(address.split(":")[:2])


def arena_of(address: Address) -> Address:
    """The address cut to its arena, or unchanged if it is shorter."""
    return ":".join(address.split(":")[:3])


def name_of(address: Address) -> str:
    """The last part of an address."""
    return address.rpartition(":")[2]


def within(address: Address, outer: Address) -> bool:
    """Whether `address` is `outer` or lies inside it."""
    return address == outer or address.startswith(outer + ":")


def distance(a: Tile, b: Tile) -> int:
    """Steps between two tiles with nothing in the way."""
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
