"""Finds the places, people and times that free text speaks of, allowing for slips of spelling."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches

from townsfolk_worlds.address import Address, name_of, sector_of
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.times import parse_span, parse_time_of_day
from townsfolk_worlds.world import World

_HOUR = r"\d{1,2}(?::\d\d)?"
_TIME = rf"(?:{_HOUR} ?[ap]\.?m|\d{{1,2}}:\d\d|noon\b|midnight\b)"
_TO = r"(?: ?[-–—] ?| (?:to|until|till) )"
_TIMES = re.compile(
    rf"\bbetween (?P<between>(?:{_TIME}|{_HOUR}) and {_TIME})"
    rf"|(?<![\w:/-])(?P<span>(?:{_TIME}\.?|(?<=from ){_HOUR}|{_HOUR}(?=[-–—])){_TO}{_TIME}"
    rf"|{_TIME}\.?{_TO}{_HOUR}(?![\w:]))"
    rf"|(?<![0-9a-z]){_TIME}"
    r"|(?P<half>凌晨|早上|早晨|清晨|上午|中午|下午|傍晚|晚上|夜里)?(?P<hour>\d{1,2}|十[一二]?|[一二两三四五六七八九])点"
    r"(?P<minute>半|\d\d?)?|午夜",
    re.IGNORECASE,
)
_CHINESE_HOURS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
_FULL_NAME = re.compile(r"(?=\b([A-Z][a-z]+ [A-Z][a-z]+)\b)")


def times_in(text: str) -> list[int]:
    """The times of day that a text names, in its order. In "from 2 to 4 pm", both are in the afternoon."""
    times: list[int] = []
    for found in _TIMES.finditer(text):
        with suppress(ValueError):
            if found["hour"]:
                times.append(_chinese_time(found, times))
            elif found["between"] or found["span"]:
                times += [time % DAY for time in parse_span(found[0])]
            else:
                times.append(0 if found[0] == "午夜" else parse_time_of_day(found[0]))
    return times


def _chinese_time(found: re.Match[str], before: list[int]) -> int:
    number, half = found["hour"].replace("两", "二"), found["half"]
    hour = int(number) if number.isdecimal() else _CHINESE_HOURS.index(number) + 1
    minute = 30 if found["minute"] == "半" else int(found["minute"] or 0)
    near = {"凌晨": 3, "中午": 13, "下午": 15, "傍晚": 18, "晚上": 22, "夜里": 24}.get(half, 8) * HOUR
    return parse_time_of_day(f"{hour}:{minute:02}", before[-1] + 6 * HOUR if before and not half else near)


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
    return whole_word(" ".join(re.escape(word.removesuffix("s")) + "'?s?" for word in words))


def whole_word(pattern: str) -> str:
    """Not within a longer word, in a script that puts spaces between its words."""
    letter = r"[^\W\u3040-\u9fff]"
    return rf"(?<!{letter}){pattern}(?!{letter})"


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
        named = [n for n in self._names if n in text and re.search(whole_word(re.escape(n)), text)]
        return sorted(named, key=text.index)


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split())
