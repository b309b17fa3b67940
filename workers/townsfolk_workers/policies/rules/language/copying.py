"""Whether a day, time, place or name that a model has copied out was really said. A small one makes them up.

A day and a time come translated into English, so they can be checked only against English words. Where the
copy is wrong, and the talk names just one, that one is taken.
"""

import re
from collections.abc import Callable
from itertools import pairwise

from townsfolk_workers.policies.rules.language import places
from townsfolk_workers.policies.rules.language.cues import SHIFT, is_english
from townsfolk_workers.policies.rules.language.moments import in_digits
from townsfolk_workers.policies.rules.language.times import POINT, day_in, normalised
from townsfolk_worlds.address import Address, sector_of
from townsfolk_worlds.calendar import HOUR, Calendar
from townsfolk_worlds.world import World

AMOUNT = r"\d+ (?:hours?|minutes|mins?|days?)"
HOUR_NUMBER = re.compile(r"\b(?:1[0-2]|[1-9])(?::\d\d)?\b(?!:| (?:hour|min|day|week|of|people))")
ANY_MEETING = re.compile(
    r"the|a|on|at|for|s|plans?|meet\w*|up|date|appointment|arrangement|invitation|tonight|tomorrow|\w+day"
)
OR = r",? or (?:(?:maybe|perhaps|else|on|at) )*"
HOURS_OFFERED = re.compile(
    rf"\b(\d{{1,2}})(?::\d\d)?(?: ?[ap]m)?{OR}(\d{{1,2}})\b(?! (?:hour|min|day|week|of|people))"
)
DAYS = {
    "today": "",
    "tonight": "",
    "tomorrow": r"tom+o?r|tmr|tmw|2mor|next day|morning|a day|day later",
}
"""What must be among the words. Any other day must have its own first letters there."""


def has_day(words: str, day: str) -> bool:
    stems = "|".join(re.escape(word[:3]) for word in day.casefold().split())
    needed = DAYS.get(day.casefold(), stems)
    return not is_english(words) or re.search(rf"\b(?:{needed})", words.casefold()) is not None


def has_time(words: str, time: str) -> bool:
    heard, copied = f"{normalised(words)} {in_digits(words)}", in_digits(time)
    said = {int(number) % 12 for number in re.findall(r"\d{1,2}", heard)}
    clock = re.search(r"(\d{1,2})(?::(?!00)(\d\d))?", copied)
    # The hour alone is not enough, since a small model gives the time that it is now.
    agrees = clock is not None and int(clock[1]) % 12 in said and (clock[2] or "") in heard
    return agrees or not is_english(words) or bool(SHIFT.search(time) and SHIFT.search(words))


def is_any_meeting(what: str) -> bool:
    """As "our plan" and "tomorrow's meeting" are, and "my dentist's appointment" is not."""
    words = re.findall(r"\w+", what.casefold())
    return words[:1] == ["our"] or all(map(ANY_MEETING.fullmatch, words))


def shares_a_stem(words: str, name: str) -> bool:
    """As "the photoshoot" does with "taking photos"."""
    return any(re.search(rf"(?<![a-z]){re.escape(part[:5])}", words.casefold()) for part in _parts(name))


def has_occasion(words: str, occasion: str) -> bool:
    return shares_a_stem(words, occasion) or not is_english(words)


def _parts(name: str) -> list[str]:
    return re.findall(r"\b(?!(?:the|and|for|with|about)\b)\w{3,}", name.casefold()) or [name.casefold()]


def has_place(words: str, where: str, place: str) -> bool:
    """`where` is the model's copy of the words that name the place."""
    copied = re.findall(r"\w{4,}", f"{where} {place}".casefold())
    return any(word in words.casefold() for word in copied) or (
        len(where) > 2 and where.casefold() in words.casefold()
    )


def has_name(words: str, name: str) -> bool:
    """One word of it is enough, as "chalk" is for a piece of chalk. "Johnson" does not name John."""
    whole = (rf"(?<![a-z]){re.escape(part)}(?:e?s)?(?![a-z])" for part in _parts(name))
    return any(re.search(pattern, words.casefold()) for pattern in whole)


def day_as_said(words: str, day: str, calendar: Calendar, today: int) -> str:
    """The model's copy if the words bear it out, by any name, or else the only day that they name."""
    # "Today" goes without saying, so it gives way to a day that was said.
    if day and has_day(words, day) and not (day.casefold() == "today" and is_english(words)):
        return day
    weekdays = "|".join(re.escape(name.casefold()) for name in calendar.weekdays)
    named = re.compile(rf"\b(?:(?:day after )?tomorrow|today|tonight|(?:next )?(?:{weekdays}))\b")
    meant, _ = day_in(day.casefold(), calendar, today)
    alike = (name for name in named.findall(words.casefold()) if day_in(name, calendar, today)[0] == meant)
    if meant not in (None, today) and (name := next(alike, "")):
        return name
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


def offers_two_times(words: str, time: str, calendar: Calendar) -> bool:
    """Whether the latest line with a time leaves a choice, as "four or five" and "Friday or Monday" do."""
    day = "|".join(["today|tonight|tomorrow", *(re.escape(name.casefold()) for name in calendar.weekdays)])
    timely = (line for line in reversed(words.splitlines()) if re.search(rf"\d|{day}", in_digits(line)))
    line, hour = in_digits(next(timely, "")), re.search(r"\d{1,2}", in_digits(time))
    offered = {int(number) % 12 for pair in HOURS_OFFERED.findall(line) for number in pair}
    return bool((hour and int(hour[0]) % 12 in offered) or re.search(rf"\b(?:{day}){OR}(?:{day})\b", line))


def is_one_of_two(line: str, place: Address, world: World) -> bool:
    """As the cafe is in "at the cafe or the pub"."""
    for before, after in pairwise(re.split(r" or ", line, flags=re.IGNORECASE)):
        sides = (" ".join(before.split()[-4:]), " ".join(after.split()[:5]))
        offered = {sector_of(named) for side in sides if (named := places.where(side, world))}
        if len(offered) == 2 and sector_of(place) in offered:
            return True
    return False


def shift_in(words: str) -> str:
    """Such as "2 hours later", or nothing."""
    words = in_digits(words)
    if found := re.search(rf"\b(back|forward) (?:by )?({AMOUNT})\b(?! ago)", words):
        return f"{found[2]} {'later' if found[1] == 'back' else 'earlier'}"
    found = re.search(rf"\b{AMOUNT} (?:later|earlier|sooner)", words)
    return found[0] if found else ""


def other_hour(line: str, old: float) -> str:
    """The one hour that a line sets against the old one, as in "not 3, is 4 all right?", or nothing."""
    hours = HOUR_NUMBER.findall(in_digits(line))
    others = [hour for hour in hours if int(hour.partition(":")[0]) % 12 != old // HOUR % 12]
    return others[0] if len(others) == 1 < len(hours) else ""
