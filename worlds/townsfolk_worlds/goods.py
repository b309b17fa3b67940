"""The things of a world that can be carried. What is fixed to the map is an object, in `places`."""

from townsfolk_worlds.address import Address
from townsfolk_worlds.frozen import Frozen

BAG = 8
"""The most things that one person carries."""


class Supply(Frozen):
    """A room that makes or sells a thing, and never runs out."""

    address: Address
    price: int = 0


class Placement(Frozen):
    """Where one thing is when a run begins: in a room, or with a resident."""

    address: Address = ""
    holder: str = ""
    owner: str = ""


class ItemKind(Frozen):
    name: str
    emoji: str
    use: str = ""
    """What using it looks like, to follow "is"."""
    used_up: bool = False
    made_from: tuple[str, ...] = ()
    supplies: tuple[Supply, ...] = ()
    placed: tuple[Placement, ...] = ()


class Goods(Frozen):
    kinds: dict[str, ItemKind] = {}
    currency: str = ""
    """Such as "dollars". With none, the world has no money."""
    purse: int = 0
    """What everyone's money is made up to each midnight."""

    def offered_at(self, arena: Address) -> dict[str, int]:
        """Prices, by thing."""
        return {k.name: s.price for k in self.kinds.values() for s in k.supplies if s.address == arena}


def one(name: str) -> str:
    """Such as "an apple"."""
    if not name.isascii():
        return name
    return f"{'an' if name.lower().startswith(tuple('aeiou')) else 'a'} {name}"
