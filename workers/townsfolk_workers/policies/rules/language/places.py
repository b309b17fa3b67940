"""Which place some words mean."""

import re
import unicodedata
from collections import Counter

from townsfolk_worlds.address import Address, name_of, sector_of
from townsfolk_worlds.places import Place
from townsfolk_worlds.world import World

MEETING_ROOMS = ("living room", "common room", "main room")
ALSO_CALLED = {
    "cafe": ("coffee shop", "coffee place", "coffee house", "coffeehouse", "咖啡馆", "咖啡店"),
    "pub": ("the bar", "tavern", "the inn", "酒吧", "酒馆"),
    "school": ("campus", "学校"),
    "park": ("公园",),
    "church": ("chapel", "教堂"),
}
"""Everyday names for a kind of building. They count where a town has only one of that kind."""
_last: tuple[World, dict[str, Address]] | None = None


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'").replace("&", "and"))
    return (
        letters
        if letters.isascii()
        else "".join(letter for letter in letters if not unicodedata.combining(letter))
    )


def meeting_room(world: World, sector: Address) -> Address:
    """Where in a building people would gather."""

    def fitness(arena: Place) -> tuple[bool, bool, bool, int]:
        homely = arena.kind in MEETING_ROOMS or name_of(arena.address) in MEETING_ROOMS
        return arena.public, homely, arena.capacity is None, len(world.things_in[arena.address])

    return max(world.arenas_in[sector], key=fitness).address


def _names(world: World) -> dict[str, Address]:
    """Every word or phrase that picks out one place, the longest first."""
    global _last
    if _last and _last[0] is world:
        return _last[1]
    people = {word for sheet in world.residents for word in _plain(sheet.name).split()}
    short: list[tuple[str, Address]] = []
    full: dict[str, Address] = {}
    for sector in world.sectors:
        if not world.arenas_in[sector.address]:
            continue
        name, room = _plain(name_of(sector.address)), meeting_room(world, sector.address)
        full[name.removeprefix("the ")] = room
        public = [arena for arena in world.arenas_in[sector.address] if arena.public]
        full |= {
            _plain(world.label(arena.address)): arena.address for arena in world.arenas_in[sector.address]
        }
        words = (
            {*re.findall(r"\w{4,}", name), sector.kind, *ALSO_CALLED.get(sector.kind, ())} - people
            if public
            else set()
        )
        rooms = {_plain(name_of(arena.address)): arena.address for arena in public}
        short += [*rooms.items(), *((word, room) for word in words - rooms.keys())]
    uses = Counter(word for word, _ in short)
    names = {word: address for word, address in short if uses[word] == 1} | full
    _last = world, dict(sorted(names.items(), key=lambda item: (-len(item[0]), item[0])))
    return _last[1]


def where(
    text: str, world: World, speaker: str = "", here: Address = "", *, besides: Address = ""
) -> Address | None:
    """The arena named, in a building other than that of `besides`.

    "My place" is the speaker's home, and "here" is `here`.
    """
    text = _plain(text)
    named: dict[Address, tuple[Address, str]] = {}
    rest = text
    for name, address in _names(world).items():
        if name in rest and (
            found := re.search(rf"(\w* ?(?:the )?)(?<![a-z]){re.escape(name)}(?![a-z])", rest)
        ):
            room, lead = named.setdefault(sector_of(address), (address, found[1]))
            # A room that is named with its building is meant, and not the one where people usually gather.
            if name == _plain(name_of(address)) and _plain(name_of(room)) not in text:
                named[sector_of(address)] = address, lead
            rest = rest.replace(name, " ")
    named.pop(sector_of(besides), None)
    # Of several places, only one that is gone to will do.
    meant = [
        address
        for address, lead in named.values()
        if len(named) == 1 or lead.startswith(("at ", "in ", "to "))
    ]
    if named:
        return meant[0] if len(meant) == 1 else None
    if re.search(r"\b(?:my|our) (?:place|house|apartment|flat|home)\b|我家", text):
        return next(
            (meeting_room(world, sector_of(s.home)) for s in world.residents if s.name == speaker), None
        )
    return here if here in world.place and re.search(r"\bhere\b|这里", text) else None
