"""Finds the places, people and times that free text speaks of, allowing for slips of spelling."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import get_close_matches

from townsfolk_worlds.address import Address, name_of, sector_of
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.times import parse_time_of_day
from townsfolk_worlds.world import World

_TIME = re.compile(r"\b(?:\d{1,2}(?::\d\d)? ?[ap]\.?m|\d{1,2}:\d\d|noon\b|midnight\b)", re.IGNORECASE)
_FULL_NAME = re.compile(r"(?=\b([A-Z][a-z]+ [A-Z][a-z]+)\b)")


def times_in(text: str) -> list[int]:
    """The times of day that a text names, in its order."""
    times = []
    for found in _TIME.findall(text):
        try:
            times.append(parse_time_of_day(found))
        except ValueError:
            continue
    return times


class PlaceFinder:
    """The public places of a world, by their names and by their kinds: "Corner Cafe", "the library"."""

    def __init__(self, world: World) -> None:
        rooms = [arena for arena in world.arenas if arena.public]
        short = {(fold(word), room.address) for room in rooms for word in (name_of(room.address), room.kind)}
        uses = Counter(word for word, _ in short)
        self._short = {word: address for word, address in sorted(short) if uses[word] == 1}
        sectors = sorted((s.address for s in world.sectors if s.public), key=len, reverse=True)
        self._full = {address: re.compile(_loosely(name_of(address)), re.IGNORECASE) for address in sectors}

    def place_in(self, text: str) -> Address | None:
        """The sector named, or the room of it that is named too."""
        sector = next((address for address, name in self._full.items() if name.search(text)), None)
        rest = fold(self.without_places(text))
        for word, room in self._short.items():
            if sector in (None, sector_of(room)) and re.search(rf"\bthe {re.escape(word)}\b", rest):
                return room
        return sector

    def without_places(self, text: str) -> str:
        for name in self._full.values():
            text = name.sub("…", text)
        return text


def _loosely(name: str) -> str:
    words = fold(name).removeprefix("the ").split()
    return r"(?<!\w)" + " ".join(re.escape(word.removesuffix("s")) + "'?s?" for word in words) + r"(?!\w)"


class Cast:
    """People by their full names."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = list(names)
        self._by_initials: dict[str, list[str]] = {}
        for name in self._names:
            self._by_initials.setdefault(_initials(name), []).append(name)

    def respell(self, text: str) -> str:
        """With a name that is a letter or two off put right."""
        for written in _FULL_NAME.findall(text):
            if close := get_close_matches(written, self._by_initials.get(_initials(written), []), 1, 0.88):
                text = close[0].join(re.split(rf"\b{written}\b", text))
        return text

    def people_in(self, text: str) -> list[str]:
        """In the order of mention."""
        named = [n for n in self._names if n in text and re.search(rf"\b{re.escape(n)}\b", text)]
        return sorted(named, key=text.index)


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split())
