"""Finds the address that someone means by "library" or "Corner Cafe / piano"."""

import re
from collections.abc import Iterable, Sequence

from townsfolk_worlds.address import Address, name_of, sector_of, within
from townsfolk_worlds.errors import suggest
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.world import World


def _key(name: str) -> str:
    return fold(name).removeprefix("the ")


def reference_to(address: Address) -> str:
    """An address as a file gives it."""
    return " / ".join(address.split(":")[1:])


class Directory:
    def __init__(self, world: World) -> None:
        self._world, self._districts = world.name, world.districts
        self._addresses = [*world.place, *world.thing]
        self._by_name: dict[str, list[Address]] = {}
        for address in self._addresses:
            self._by_name.setdefault(_key(name_of(address)), []).append(address)

    def find(self, reference: str, near: Sequence[Address] = ()) -> Address:
        """The one address that fits, trying each of `near` first. Raises ValueError with advice."""
        parts = [reference] if _key(reference) in self._by_name else re.split(r"[:/]", reference)
        if len(parts) > 1 and _key(parts[0]) == _key(self._world) and _key(parts[0]) not in self._by_name:
            parts = parts[1:]
        found = [self._world]
        for depth, part in enumerate(parts):
            named = self._by_name.get(_key(part), [])
            inner = [a for outer in found for a in named if a.startswith(outer + ":")] if depth else named
            if not inner:
                where = f'"{name_of(found[0])}"' if depth else "this world"
                raise ValueError(
                    f'There is no "{part.strip()}" in {where}. {suggest(part.strip(), self._names(found))}'
                )
            found = inner
        for outer in near:
            if nearby := [address for address in found if within(address, outer)]:
                return nearby[0]
        # A new district does not unsettle a name that meant one place before it.
        ages = [self._districts.get(sector_of(address), 0) for address in found]
        oldest = min(ages)
        found = [address for address, age in zip(found, ages, strict=True) if age == oldest]
        # A park and its only room may share a name.
        if all(within(address, found[0]) for address in found):
            return found[0]
        example = reference_to(found[0])
        raise ValueError(f'"{reference}" could be {len(found)} places. Say which, such as "{example}".')

    def _names(self, outers: list[Address]) -> Iterable[str]:
        prefixes = tuple(outer + ":" for outer in outers)
        return (name_of(address) for address in self._addresses if address.startswith(prefixes))
