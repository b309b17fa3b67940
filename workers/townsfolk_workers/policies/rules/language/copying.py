"""Whether a day, time, place or name that a model has copied out was really said. A small one makes them up.

A day and a time come translated into English, so they can be checked only against English words. Where the
copy is wrong, and the talk names just one, that one is taken.
"""

import re
from collections.abc import Callable

from townsfolk_workers.policies.rules.language.moments import in_digits
from townsfolk_workers.policies.rules.language.times import POINT, normalised
from townsfolk_worlds.calendar import HOUR, Calendar

ENGLISH = re.compile(
    r"\b(?:the|you|u|at|and|with|to|for|it|let's|lets|we|my|our|your|can|could|would|shall|be|is|are|this|that"
    r"|what|how|about|see|meet|come|make|today|tonight|tomorrow|[a-z]+day)\b",
    re.IGNORECASE,
)
SHIFT = re.compile(r"\b(?:hours?|hrs?|min\w*|days?|weeks?|now|noon|midday|midnight)\b", re.IGNORECASE)
TIME = re.compile(rf"\d|{SHIFT.pattern}", re.IGNORECASE)
AMOUNT = r"\d+ (?:hours?|minutes|mins?|days?)"
HOUR_NUMBER = re.compile(r"\b(?:1[0-2]|[1-9])(?::\d\d)?\b(?!:| (?:hour|min|day|week|of|people))")
ASKING = re.compile(
    r"\b(?:please|favou?r|(?:could|can|would|will) you\b(?! come to| like| join| be)|go and|come with"
    r"|bring|fetch|lend|borrow|(?:get|give|show|follow) me|tell (?!me|you)|let (?:\w+ ){1,3}know|walk with"
    r"|wait (?:here|for me)|(?:have|take) this|this is for you)\b",
    re.IGNORECASE,
)
DAYS = {
    "today": "",
    "tonight": "",
    "tomorrow": r"tom+o?r|tmr|tmw|2mor|next day|morning|a day|day later",
}
"""What must be among the words. Any other day must have its own first letters there."""


def _is_english(words: str) -> bool:
    return len({word.casefold() for word in ENGLISH.findall(words)}) >= 2


def has_day(words: str, day: str) -> bool:
    stems = "|".join(re.escape(word[:3]) for word in day.casefold().split())
    needed = DAYS.get(day.casefold(), stems)
    return not _is_english(words) or re.search(rf"\b(?:{needed})", words.casefold()) is not None


def has_time(words: str, time: str) -> bool:
    heard, copied = f"{normalised(words)} {in_digits(words)}", in_digits(time)
    said = {int(number) % 12 for number in re.findall(r"\d{1,2}", heard)}
    clock = re.search(r"(\d{1,2})(?::(?!00)(\d\d))?", copied)
    # The hour alone is not enough, since a small model gives the time that it is now.
    agrees = clock is not None and int(clock[1]) % 12 in said and (clock[2] or "") in heard
    return agrees or not _is_english(words) or bool(SHIFT.search(time) and SHIFT.search(words))


def may_hold_a_time(words: str) -> bool:
    """Words without one have proposed no meeting that could be agreed to."""
    foreign = len(words.split()) > 4 and not ENGLISH.search(words)
    return foreign or not words.replace("’", "").isascii() or bool(TIME.search(normalised(words)))


def may_ask_a_favour(line: str) -> bool:
    """For English. Between residents, a line without such words cannot be read as a request."""
    return bool(ASKING.search(line))


def has_place(words: str, where: str, place: str) -> bool:
    """`where` is the model's copy of the words that name the place."""
    copied = re.findall(r"\w{4,}", f"{where} {place}".casefold())
    return any(word in words.casefold() for word in copied) or (
        len(where) > 2 and where.casefold() in words.casefold()
    )


def has_name(words: str, name: str) -> bool:
    """One word of it is enough, as "chalk" is for a piece of chalk."""
    parts = re.findall(r"\w{3,}", name.casefold()) or [name.casefold()]
    return any(part in words.casefold() for part in parts)


def day_as_said(words: str, day: str, calendar: Calendar) -> str:
    """The model's copy if the words bear it out, or else the only day that they name."""
    # "Today" goes without saying, so it gives way to a day that was said.
    if day and has_day(words, day) and not (day.casefold() == "today" and _is_english(words)):
        return day
    weekdays = "|".join(re.escape(name.casefold()) for name in calendar.weekdays)
    named = re.compile(rf"\b(?:(?:day after )?tomorrow|today|tonight|(?:next )?(?:{weekdays}))\b")
    return _only(words.casefold(), named.findall) or (day if day.casefold() == "today" else "")


def time_as_said(words: str, time: str) -> str:
    """Likewise, except that a time which the model left out stays out."""
    return time if not time or has_time(words, time) else only_time(words)


def only_time(words: str) -> str:
    """A bare number is not taken for one."""

    def times(line: str) -> list[str]:
        line = in_digits(line)
        points = [found[0] for found in POINT.finditer(line) if any(found.group(1, 3, 4))]
        return [*points, *re.findall(rf"\bin {AMOUNT}", line)]

    return _only(words, times)


def _only(words: str, find: Callable[[str], list[str]]) -> str:
    """What is found in the latest line that has any, unless that has two."""
    found = next(filter(None, map(find, reversed(words.splitlines()))), [])
    return found[0] if len(set(found)) == 1 else ""


def shift_in(words: str) -> str:
    """Such as "2 hours later", or nothing."""
    found = re.search(rf"\b{AMOUNT} (?:later|earlier|sooner)", in_digits(words))
    return found[0] if found else ""


def other_hour(line: str, old: float) -> str:
    """The one hour that a line sets against the old one, as in "not 3, is 4 all right?", or nothing."""
    hours = HOUR_NUMBER.findall(in_digits(line))
    others = [hour for hour in hours if int(hour.partition(":")[0]) % 12 != old // HOUR % 12]
    return others[0] if len(others) == 1 < len(hours) else ""
