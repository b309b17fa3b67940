"""Times, spans and weekdays as people write them."""

import re
from datetime import date
from itertools import product

from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, WEEKDAYS, Calendar

_NAMED = {"noon": 12 * HOUR, "midday": 12 * HOUR, "midnight": 0}
_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d)(?::(\d\d))?)?\s*(?:([ap])\.?m\.?)?")
_RANGE = re.compile(r"\s*[-–—~]\s*|\s+(?:to|until|till|through)\s+")
PARTS_OF_DAY = {
    "morning": (5 * HOUR, 12 * HOUR),
    "afternoon": (12 * HOUR, 18 * HOUR),
    "day": (8 * HOUR, 18 * HOUR),
    "evening": (17 * HOUR, 24 * HOUR),
    "night": (20 * HOUR, 28 * HOUR),
}


def parse_time_of_day(text: str, near: int | None = None) -> int:
    """Seconds after midnight, from "7am", "7:00", "17:30", "noon" or "midnight". Raises ValueError.

    "7:00" is in the morning, or with `near` whichever seven o'clock is closer to that. "07:00" always is.
    """
    readings = _readings(text)
    if len(readings) == 1:
        return readings[0]
    if text.strip().isdecimal():
        hour = int(text)
        raise ValueError(f'"{text}" could be morning or evening. Write {hour}am or {hour}pm.')
    return (
        readings[0] if near is None else min(readings, key=lambda t: min((t - near) % DAY, (near - t) % DAY))
    )


def parse_bedtime(text: str, wakes: int) -> int:
    return parse_time_of_day(text, wakes + 14 * HOUR)


def _readings(text: str) -> list[int]:
    """What a time can mean: first on a 24-hour clock, and then twelve hours on if it does not say."""
    cleaned = text.strip().lower()
    if (named := re.sub(r"^12(?::00)? ?", "", cleaned)) in _NAMED:
        return [_NAMED[named]]
    if match := _CLOCK.fullmatch(cleaned):
        hour, minute, second = (int(part or 0) for part in match.groups()[:3])
        half = match[4]
        either = not half and 1 <= hour <= 12 and not (match[2] and cleaned.startswith("0"))
        if half and 1 <= hour <= 12:
            hour = hour % 12 + (12 if half == "p" else 0)
        seconds = hour * HOUR + minute * MINUTE + second
        if minute < 60 and second < 60 and seconds <= DAY and not (half == "a" and hour > 12):
            return [seconds, (seconds + 12 * HOUR) % DAY] if either else [seconds % DAY]
    raise ValueError(f'"{text}" is not a time of day. Write it like 7am, 7:00, 17:30 or noon.')


def parse_span(text: str) -> tuple[int, int]:
    """Start and end, from "8am-5pm", "9-5pm" or "evening". An end past midnight is over 24 hours."""
    cleaned = text.strip().lower().removeprefix("from ")
    if cleaned in PARTS_OF_DAY:
        return PARTS_OF_DAY[cleaned]
    parts = _RANGE.split(re.sub(r"^between (.+) and ", r"\1-", cleaned))
    if len(parts) != 2:
        raise ValueError(
            f'"{text}" is not a span of time. Write it like 8am-5pm, or as {", ".join(PARTS_OF_DAY)}.'
        )
    starts, ends = map(_readings, parts)
    says_half = [part.endswith(("m", "m.", "noon")) for part in parts]
    if len(starts) > 1 and not says_half[1]:
        if starts[0] < 5 * HOUR and len(ends) > 1 and starts[0] < ends[0] < 12 * HOUR:
            raise ValueError(f'"{text}" could be by night or by day. Add am or pm.')
        if len(ends) > 1 or ends[0] <= 12 * HOUR:
            parse_time_of_day(parts[0])
        starts = starts[:1]
    if not any(says_half) and (starts[0] >= 13 * HOUR or starts[0] == ends[0]):
        ends = ends[:1]
    # An hour that does not say which half of the day it is in takes the one that makes the span shortest.
    start, end = min(product(starts, ends), key=lambda span: (span[1] - span[0]) % DAY or DAY)
    return start, end if end > start else end + DAY


def parse_weekdays(text: str, names: tuple[str, ...] = WEEKDAYS) -> tuple[int, ...]:
    """Days from "Mon, Wed", "Tue-Sat", "weekdays" or "weekends". Monday is 0; every day is empty."""

    def day(word: str) -> int:
        for week in (names, WEEKDAYS):
            found = [n for n, name in enumerate(week) if word and f"{name.lower()}s".startswith(word)]
            if len(found) == 1:
                return found[0]
        raise ValueError(f'"{word}" is not a day. Write it like Mon, Tue-Sat, weekdays or weekends.')

    days: set[int] = set()
    for part in map(str.strip, re.split(r"[,;/&]| and ", text.lower())):
        if part in ("", "daily", "every day"):
            continue
        ends = _RANGE.split({"weekdays": "mon-fri", "weekends": "sat-sun"}.get(part, part), maxsplit=1)
        first, last = day(ends[0]), day(ends[-1])
        days.update((first + n) % 7 for n in range((last - first) % 7 + 1))
    return tuple(sorted(days))


def parse_moment(text: str, calendar: Calendar) -> float:
    """Game seconds, from a time on the first day or "2023-02-14 17:00". Raises ValueError."""
    dated = re.fullmatch(r"(\d{4}-\d\d-\d\d)(?:[T ,]+(.+))?", text.strip())
    try:
        day = date.fromisoformat(dated[1]) if dated else calendar.first_day
        seconds = parse_time_of_day(dated[2] or "0:00" if dated else text)
    except ValueError:
        raise ValueError(
            f'"{text}" is not a moment. Write it like 07:30 or "{calendar.first_day} 17:00".'
        ) from None
    if day < calendar.first_day:
        raise ValueError(f'"{text}" is before this world begins. Choose {calendar.first_day} or later.')
    return float((day - calendar.first_day).days * DAY + seconds)
