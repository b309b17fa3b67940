"""What has become of each address, from one version of a world to the next."""

from typing import Any

import numpy as np
from pydantic import TypeAdapter

from townsfolk_server.core.state import State
from townsfolk_worlds.address import Address
from townsfolk_worlds.world import World

_STATE = TypeAdapter(State)


class Addresses:
    """A place that has gone, and a new one on the very same tiles, are one place under a new name."""

    def __init__(self, old: World, new: World) -> None:
        self._new = new
        self.renamed = {old.name: new.name} if old.name != new.name else {}
        for layer, places in (("sector", "sectors"), ("arena", "arenas")):
            before, after = (_by_tiles(world, layer, places) for world in (old, new))
            staying = set(map(self.now, before.values()))
            for tiles, address in before.items():
                if self.now(address) not in new.place and (heir := after.get(tiles)) and heir not in staying:
                    self.renamed[address] = heir

    def now(self, address: Address) -> Address:
        """Under its new name, whether it still exists or not."""
        stem = address
        while stem and stem not in self.renamed:
            stem = stem.rpartition(":")[0]
        return self.renamed[stem] + address[len(stem) :] if stem else address

    def exists(self, address: Address) -> bool:
        """Of an address under its new name."""
        return address in self._new.place or address in self._new.thing or address == self._new.name

    def applied_to(self, state: State) -> State:
        """A copy with every address under its new name."""
        return _STATE.validate_python(self._renaming(_STATE.dump_python(state)))

    def _renaming(self, value: Any, key: Any = None) -> Any:
        if isinstance(value, dict):
            return {self._renaming(name): self._renaming(item, name) for name, item in value.items()}
        if isinstance(value, list | tuple):
            return [self._renaming(item) for item in value]
        # The world's bare name is also a word, which someone may have said or be called.
        is_address = isinstance(value, str) and (":" in value or key in ("arena", "address"))
        return self.now(value) if is_address else value


def _by_tiles(world: World, layer: str, places: str) -> dict[bytes, Address]:
    grid = np.array(getattr(world.layers, layer)).reshape(world.layers.height, world.layers.width)
    rows, columns = np.nonzero(grid)
    numbers = grid[rows, columns]
    order = np.argsort(numbers, kind="stable")
    found, starts = np.unique(numbers[order], return_index=True)
    groups = np.split(np.column_stack((rows, columns))[order], starts[1:])
    return {
        tiles.tobytes(): getattr(world, places)[n - 1].address
        for n, tiles in zip(found, groups, strict=False)
    }
