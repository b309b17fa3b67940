"""Times, spans and weekdays as people write them."""

import re
from datetime import date

from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, WEEKDAYS, Calendar

_NAMED = {"noon": 12 * HOUR, "midday": 12 * HOUR, "midnight": 0}
_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d)(?::(\d\d))?)?\s*(?:([ap])\.?m\.?)?")
_RANGE = re.compile(r"\s*[-–—]\s*|\s+(?:to|until|till)\s+")
PARTS_OF_DAY = {
    "morning": (5 * HOUR, 12 * HOUR),
    "afternoon": (12 * HOUR, 18 * HOUR),
    "day": (8 * HOUR, 18 * HOUR),
    "evening": (17 * HOUR, 24 * HOUR),
    "night": (20 * HOUR, 28 * HOUR),
}


def parse_time_of_day(text: str) -> int:
    """Seconds after midnight, from "7am", "7:00", "17:30", "noon" or "midnight". Raises ValueError."""
    cleaned = text.strip().lower()
    if cleaned in _NAMED:
        return _NAMED[cleaned]
    if match := _CLOCK.fullmatch(cleaned):
        hour, minute, second = (int(part or 0) for part in match.groups()[:3])
        half = match[4]
        if not half and not match[2] and 1 <= hour <= 12:
            raise ValueError(f'"{text}" could be morning or evening. Write {hour}am or {hour}pm.')
        if half and 1 <= hour <= 12:
            hour = hour % 12 + (12 if half == "p" else 0)
        seconds = hour * HOUR + minute * MINUTE + second
        if minute < 60 and second < 60 and seconds <= DAY and not (half == "a" and hour > 12):
            return seconds % DAY
    raise ValueError(f'"{text}" is not a time of day. Write it like 7am, 7:00, 17:30 or noon.')


def parse_span(text: str) -> tuple[int, int]:
    """Start and end, from "8am-5pm" or "evening". An end past midnight is over 24 hours."""
    cleaned = text.strip().lower().removeprefix("from ")
    if cleaned in PARTS_OF_DAY:
        return PARTS_OF_DAY[cleaned]
    parts = _RANGE.split(cleaned)
    if len(parts) != 2:
        raise ValueError(
            f'"{text}" is not a span of time. Write it like 8am-5pm, or as {", ".join(PARTS_OF_DAY)}.'
        )
    start, end = map(parse_time_of_day, parts)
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
    for part in map(str.strip, re.split(r",| and ", text.lower())):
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
