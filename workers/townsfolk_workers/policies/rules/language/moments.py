"""The arithmetic that a model is spared: from a day and a time, copied out as said, to a moment."""

import re
from collections.abc import Callable

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.policies.rules.language.times import USUAL_LENGTH, day_in, normalised
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, Calendar, day_of

_HOUR = r"(\d{1,2})(?:[:.h ]?(\d\d))?(?!\d) ?(am|pm)?"
CLOCK = re.compile(rf"(?<!\d){_HOUR}(?:(?: o'clock)? ?(?:to|until|till|and|-|–) ?{_HOUR})?")
BY_THE_HOUR = re.compile(r"(quarter|half|\d{1,2})(?: minutes?)? (past|after|to|before) (\d{1,2})(?![:.]?\d)")
AMOUNT = re.compile(r"(\d+(?:\.\d+)?) ?(hour|hr|h\b|min)")
SPELT = (
    *((r"(?:an|1) hour and a half", "90 minutes"), (r"3 quarters of an hour", "45 minutes")),
    *((r"(?:a )?quarter (?:of an )?hour", "15 minutes"), (r"(?:a )?half(?: an|-)? ?hour", "30 minutes")),
    *(
        (r"an hour", "1 hour"),
        (r"(?:a|one) day", "1 day"),
        (r"a couple (?:of )?", "2 "),
        (r"a few ", "5 "),
        (r"half (?=\d)", "half past "),
    ),
    *(
        (r"fifteen", "15"),
        (r"twenty[ -]5", "25"),
        (r"twenty", "20"),
        (r"thirty", "30"),
        (r"forty[ -]5", "45"),
        (r"forty", "40"),
    ),
)
DAYS_LATER = re.compile(r"\b(\d+) days?\b")
EARLIER = re.compile(r"\b(?:earlier|sooner|forward)\b")
LATER = re.compile(r"\b(?:later|back|after|more)\b")
AT_ONCE = re.compile(r"\b(?:now|right away|straight away)\b")
GONE_BY = re.compile(r"\b(?:yesterday|last|ago|every|usually)\b")
MORNING = re.compile(r"(?<!good )\b(?:morning|breakfast|sunrise|dawn)")
EVENING = re.compile(r"(?<!good )\b(?:afternoon|evening|tonight|night|dinner|supper|lunch)")
NOTICE = 5 * MINUTE
"""What "now" allows for getting there."""


def day_pattern(calendar: Calendar) -> str:
    """What a schema holds a day to, so that it comes in English and in a form that can be read."""
    weekdays, months = (
        "|".join(filter(str.isalnum, names)) for names in (calendar.weekdays, calendar.months)
    )
    near = "today|tonight|tomorrow|day after tomorrow|yesterday|every day|in [0-9] days"
    return f"^(|{near}|(next |last |every )?({weekdays})|({months}) [0-9]{{1,2}})$"


def in_digits(time: str) -> str:
    """With "ten past six" as "6:10", and "half an hour" as "30 minutes"."""
    time = normalised(time) or time.casefold()
    for spelt, plain in SPELT:
        time = re.sub(rf"\b{spelt}", plain, time)

    def on_the_clock(found: re.Match[str]) -> str:
        minutes, hour = {"quarter": 15, "half": 30}.get(found[1]) or int(found[1]), int(found[3])
        if found[2] in ("past", "after"):
            return f"{hour}:{minutes:02}"
        # "5 to 7" is a span, and "10 to 7" is not.
        is_span = found[1].isdecimal() and (minutes % 5 or 0 < (hour - minutes) % 12 <= 3)
        return found[0] if is_span else f"{hour - 1 or 12}:{60 - minutes:02}"

    return BY_THE_HOUR.sub(on_the_clock, time)


def _day(day: str, calendar: Calendar, today: int) -> int | None:
    if ahead := re.search(r"in (\d+) days", day):
        return today + int(ahead[1])
    return day_in(day, calendar, today)[0]


def span_of(
    day: str,
    time: str,
    calendar: Calendar,
    now: float,
    *,
    context: str = "",
    suits: Callable[[float], bool] = lambda _: True,
    moving: Gathering | None = None,
) -> tuple[float, float] | None:
    """The start and end meant, or None if no time to come was named.

    An hour without am or pm goes by the words of the `context`, then by which of the two `suits`, then by the
    one nearer to the middle of the day. What is left unsaid of a gathering that is `moving` stays as it was.
    """
    day, time, today = day.casefold(), in_digits(time), day_of(now)
    named = _day(day, calendar, today) if day else _day(time, calendar, today)
    if GONE_BY.search(f"{day} {time}") or (day and named is None):
        return None
    length = moving.end - moving.start if moving else USUAL_LENGTH
    midnight = (named if named is not None else day_of(moving.start) if moving else today) * DAY
    if moving and (days := DAYS_LATER.search(time)):
        midnight = (day_of(moving.start) + int(days[1]) * (-1 if EARLIER.search(time) else 1)) * DAY
        time = time.replace(days[0], "")
    amount = sum(float(n) * (MINUTE if unit == "min" else HOUR) for n, unit in AMOUNT.findall(time))
    clock = CLOCK.search(AMOUNT.sub("", time) if re.search(r"hour|min|^in ", time) else time)
    if clock:
        starts = [midnight + seconds for seconds in _halves(clock, f"{day} {time}", context.casefold())]
        starts = [start for start in starts if start + NOTICE > now] or (
            [] if named is not None or moving else [s + DAY for s in starts]
        )
        usual = midnight + (moving.start % DAY if moving else 14 * HOUR)
        starts.sort(key=lambda start: (not suits(start), abs(start % DAY - usual % DAY)))
        if starts and clock[4] and int(clock[4]) < 25:
            length = (int(clock[4]) * HOUR + int(clock[5] or 0) * MINUTE - starts[0]) % (12 * HOUR) or length
    elif amount and moving and not time.startswith("in "):
        sign = -1 if EARLIER.search(time) else 1 if LATER.search(time) else 0
        starts = [midnight + moving.start % DAY + sign * amount] if sign else []
    elif amount or AT_ONCE.search(time):
        starts = [(now + (amount or NOTICE)) // MINUTE * MINUTE]
    else:
        starts = [midnight + moving.start % DAY] if moving else []
    return (starts[0], starts[0] + length) if starts and starts[0] + NOTICE > now else None


def _halves(clock: re.Match[str], said: str, context: str) -> list[float]:
    """The seconds after midnight that a reading of the clock can mean."""
    hour, minute = int(clock[1]), int(clock[2] or 0)
    if hour > 23 or minute > 59:
        return []
    half = clock[3] or (clock[6] if clock[4] and hour % 12 <= int(clock[4]) % 12 else None)
    early = hour % 12 * HOUR + minute * MINUTE
    if hour > 12 or half == "pm":
        return [early + 12 * HOUR]
    if half == "am" or clock[1].startswith("0"):
        return [early]
    for words in (said, context):
        if hour != 12 and bool(MORNING.search(words)) != bool(EVENING.search(words)):
            return (
                [early] if MORNING.search(words) or (hour == 11 and "lunch" in words) else [early + 12 * HOUR]
            )
    return [early + 12 * HOUR] if early < 5 * HOUR else [early, early + 12 * HOUR]
