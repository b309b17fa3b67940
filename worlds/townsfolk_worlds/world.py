"""A world as the rest of Townsfolk sees it, whatever files it came from."""

from functools import cached_property
from typing import Any

import numpy as np

from townsfolk_worlds.address import Address, Tile, arena_of, name_of, sector_of
from townsfolk_worlds.art import Art
from townsfolk_worlds.calendar import DAY, Calendar
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.goods import Goods
from townsfolk_worlds.kinds import furniture_kind
from townsfolk_worlds.languages import translated
from townsfolk_worlds.lore import Lore
from townsfolk_worlds.places import Layers, Piece, Place, Thing
from townsfolk_worlds.sheet import Parameters, Sheet
from townsfolk_worlds.votes import Vote


class World(Frozen):
    """Stored whole in every run, so new fields need defaults."""

    name: str
    """The first part of every address."""
    description: str = ""
    language: str = "English"
    phrases: dict[str, str] = {}
    """Its own words for built-in activities, by their English."""
    calendar: Calendar = Calendar()
    layers: Layers
    sectors: tuple[Place, ...]
    arenas: tuple[Place, ...]
    things: tuple[Thing, ...]
    pieces: tuple[Piece, ...] = ()
    spawns: dict[Address, Tile] = {}
    districts: dict[Address, int] = {}
    """The sectors that districts have added, each with how many there were before its district."""
    entrance: Tile
    """Where players arrive."""
    residents: tuple[Sheet, ...]
    prompts: dict[str, str] = {}
    """The world's own wording of prompts, by name."""
    parameters: Parameters = Parameters()
    """What a resident's own are laid over."""
    art: Art = Art()
    lore: Lore = Lore()
    goods: Goods = Goods()
    votes: tuple[Vote, ...] = ()
    rules: tuple[str, ...] = ()
    """Laws and customs, which every resident and the referee go by."""

    @cached_property
    def in_english(self) -> bool:
        return self.language.casefold().startswith("en")

    def worded(self, phrase: str, otherwise: str = "", **blanks: str) -> str:
        """A built-in phrase in this world's language. One that has no translation becomes `otherwise`.

        Any other text is the world's own, and stays as it is.
        """
        words = self.phrases.get(phrase) or (phrase if self.in_english else translated(phrase, self.language))
        for name, value in blanks.items():
            words = words.replace(f"{{{name}}}", value)
        return words or otherwise

    @cached_property
    def place(self) -> dict[Address, Place]:
        return {place.address: place for place in (*self.sectors, *self.arenas)}

    @cached_property
    def thing(self) -> dict[Address, Thing]:
        return {thing.address: thing for thing in self.things}

    @cached_property
    def things_in(self) -> dict[Address, list[Thing]]:
        """By arena."""
        found: dict[Address, list[Thing]] = {arena.address: [] for arena in self.arenas}
        for thing in self.things:
            found[arena_of(thing.address)].append(thing)
        return found

    @cached_property
    def arenas_in(self) -> dict[Address, list[Place]]:
        """By sector."""
        found: dict[Address, list[Place]] = {sector.address: [] for sector in self.sectors}
        for arena in self.arenas:
            found[sector_of(arena.address)].append(arena)
        return found

    def tile_of(self, address: Address) -> Tile:
        """Roughly where an address is, for judging how far it is."""
        thing = self.thing.get(address)
        return (
            thing.spots[0] if thing and thing.spots else self._middles.get(arena_of(address), self.entrance)
        )

    @cached_property
    def _middles(self) -> dict[Address, Tile]:
        middles = {}
        for layer, places in ((self.layers.sector, self.sectors), (self.layers.arena, self.arenas)):
            numbers = np.array(layer)
            rows, columns = np.divmod(np.arange(len(layer)), self.layers.width)
            sizes, xs, ys = (np.bincount(numbers, w, len(places) + 1) for w in (None, columns, rows))
            for n, place in enumerate(places, 1):
                middles[place.address] = int(xs[n] / max(sizes[n], 1)), int(ys[n] / max(sizes[n], 1))
        return middles

    def revised(self, **changes: object) -> "World":
        """A copy with some fields changed. Unlike `model_copy`, it keeps no stale look-up tables."""
        fields: dict[str, Any] = {name: getattr(self, name) for name in World.model_fields} | changes
        return World.model_construct(**fields)

    @cached_property
    def pieces_of(self) -> dict[Address, list[Piece]]:
        """By object."""
        found: dict[Address, list[Piece]] = {}
        for piece in self.pieces:
            if piece.address:
                found.setdefault(piece.address, []).append(piece)
        return found

    def label(self, address: Address) -> str:
        """A place as people say it: "Corner Cafe", or "Town College (library)" if it has several rooms."""
        sector, arena = sector_of(address), arena_of(address)
        if arena == sector or len(self.arenas_in.get(sector, ())) < 2:
            return name_of(sector)
        return f"{name_of(sector)} ({name_of(arena)})"

    def admits(self, person: str, address: Address, start: float, end: float | None = None) -> bool:
        """Whether `person` may be at `address` uninvited, at a moment or throughout a span."""
        place = self.place.get(arena_of(address))
        if place is None:
            return address == self.name
        if person in place.owners:
            return True
        if not place.public or place.hours is None:
            return place.public
        opens, closes = place.hours
        since_opening = (start - opens) % DAY
        return since_opening + max((end or start) - start, 1) <= closes - opens

    @cached_property
    def _able_to_use(self) -> dict[str, set[str]]:
        """By the kinds of object that take an ability."""
        able: dict[str, set[str]] = {}
        for name, ability in self.lore.abilities.items():
            for kind in ability.objects:
                able.setdefault(kind, set()).update(s.name for s in self.residents if name in s.abilities)
        return able

    def lets_use(self, person: str, address: Address) -> bool:
        """Whether `person` may use an object. A public place's kitchen and counters are for its owners."""
        thing, place = self.thing.get(address), self.place.get(arena_of(address))
        if thing and person not in self._able_to_use.get(thing.kind, (person,)):
            return False
        if thing is None or place is None or not place.public or person in place.owners:
            return True
        kind = furniture_kind(thing.kind)
        return kind.form != "staff" and not kind.kitchen
