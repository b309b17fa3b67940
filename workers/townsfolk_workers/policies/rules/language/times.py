"""When something is said to take place, in English or Chinese, and how to say it back."""

import datetime
import re
from contextlib import suppress
from functools import lru_cache

from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, Calendar, day_of, spoken_time

NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
CHINESE_NUMBERS = ("一", "二", "三", "四", "五", "六", "七", "八", "九", "十", "十一", "十二")
CHINESE = {
    **{"今晚": "tonight", "明晚": "tomorrow evening", "今天": "today", "明天": "tomorrow"},
    **{
        "后天": "day after tomorrow",
        "早上": "morning",
        "上午": "morning",
        "下午": "afternoon",
        "晚上": "evening",
    },
}
TIME = r"(\d{1,2})(?:[:.](\d\d))?(?!\d) ?(am|pm|o'clock)?\b"
RANGE = re.compile(rf"(?:\b(from|between) )?\b{TIME} ?(?:to|until|till|and|-|–) ?{TIME}")
POINT = re.compile(rf"(?:\b(at|around|by|from) )?\b{TIME}(?! (?:people|of|years|days|dollars|hours|minutes))")
DELAY = re.compile(r"\bin (half an|an|\d{1,3}) (hour|minute)s?\b")
PAST = re.compile(r"\b(?:yesterday|last (?:night|week|month|year|\w+day)|ago|was|were)\b|昨")
LATER = re.compile(r"\bnext (?:month|year)\b")
MAY_NAME_A_TIME = re.compile(rf"\d|点|\b(?:{'|'.join(NUMBERS)}|noon|midday|midnight|hour)\b", re.IGNORECASE)
YEAR_FIRST = re.compile(r"(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:t(?=\d)|(?!\d))")
IN_NUMBERS = re.compile(r"\bon \d\d?/\d\d?\b|(?<![\d:.])\d\d?([/.-])\d\d?\1\d{2,4}\b")
"""A date that may have its day or its month first."""
USUAL_LENGTH = HOUR


@lru_cache(maxsize=512)
def normalised(text: str) -> str:
    """With its times in digits and in English; nothing if it can name none."""
    if not MAY_NAME_A_TIME.search(text):
        return ""
    text = text.casefold().replace("’", "'").replace("两点", "2点")
    text = re.sub(r"(?<![a-z])([ap])\.m\b\.?", r"\1m", text)
    text = re.sub(r"\b(?:12 )?(?:noon|midday)\b", "12 pm", text).replace("midnight", "11:59 pm")
    for number, word, chinese in reversed(list(zip(range(1, 13), NUMBERS, CHINESE_NUMBERS, strict=True))):
        text = re.sub(rf"\b{word}\b", str(number), text).replace(f"{chinese}点", f"{number}点")
    text = re.sub(r"\bhalf past (\d{1,2})", r"\1:30", text)
    text = re.sub(r"\b(?:a )?quarter (?:past|after) (\d{1,2})", r"at \1:15", text)
    text = re.sub(r"\b(?:a )?quarter to (\d{1,2})", lambda m: f"at {int(m[1]) - 1 or 12}:45", text)
    text = re.sub(
        r"(\d{1,2})点(半)?到?",
        lambda m: f" {m[1]}:{'30' if m[2] else '00'} {'to ' * m[0].endswith('到')}",
        text,
    )
    for chinese, english in CHINESE.items():
        text = text.replace(chinese, f" {english} ")
    return " ".join(text.split())


def day_in(text: str, calendar: Calendar, today: int) -> tuple[int | None, str]:
    """The day meant, if any, and the text without a date's number, which could pass for an hour."""
    if written := YEAR_FIRST.search(text):
        with suppress(ValueError):
            day = (datetime.date(*map(int, written.groups())) - calendar.first_day).days
            return (day, text.replace(written[0], " ")) if day >= today else (None, text)
    if IN_NUMBERS.search(text):
        return None, text
    dated = _names_date(text, calendar) or re.search(r"\d(?:st|nd|rd|th)\b", text)
    for day in range(today, today + (62 if dated else 0)):
        date = calendar.moment(day * DAY)
        if str(date.day) not in text:
            continue
        name = calendar.months[date.month - 1].casefold()
        month, number = rf"(?:{re.escape(name)}|{re.escape(name[:3])}\.?)", rf"{date.day}(?:st|nd|rd|th)?"
        forms = rf"\b{month} (?:the )?{number}\b|\b{number} (?:of )?{month}\b"
        forms += rf"|(?<!\d){date.month}月{date.day}[日号]"
        if found := re.search(rf"{forms}|\bon the {date.day}(?:st|nd|rd|th)\b(?! of)", text):
            return day, text.replace(found.group(), " ")
    for words, ahead in (
        ("day after tomorrow", 2),
        ("tomorrow", 1),
        ("today|tonight|this (?:morn|after|even)", 0),
    ):
        if re.search(rf"\b(?:{words})", text):
            return today + ahead, text
    for day in range(today, today + 7):
        weekday = re.escape(calendar.weekdays[calendar.moment(day * DAY).weekday()].casefold())
        if found := re.search(rf"\b(next )?{weekday}\b", text):
            return day + (7 if found[1] and day == today else 0), text
    return None, text


def _names_date(text: str, calendar: Calendar) -> bool:
    months = "|".join(re.escape(name.casefold()) for month in calendar.months for name in (month, month[:3]))
    forms = rf"\b(?:{months})\.? (?:the )?\d{{1,2}}(?:st|nd|rd|th)?\b|\b\d{{1,2}} (?:of )?(?:{months})\b"
    return bool(re.search(rf"{forms}|\d月\d", text) or YEAR_FIRST.search(text) or IN_NUMBERS.search(text))


def _seconds(hour: str, minute: str | None, half: str | None, text: str) -> list[int]:
    """What a time of day can mean, the likeliest first."""
    if int(hour) > 23 or int(minute or 0) > 59:
        return []
    morning = int(hour) % 12 * HOUR + int(minute or 0) * MINUTE
    if half == "pm" or int(hour) > 12:
        return [morning + 12 * HOUR]
    if half == "am" or hour.startswith("0") or re.search(r"(?<!good )\b(?:morning|breakfast)(?![,!])", text):
        return [morning]
    if (
        re.search(r"\b(?:tonight|(?<!good )evening|(?<!good )afternoon|dinner|night)", text)
        or morning < 8 * HOUR
    ):
        return [morning + 12 * HOUR]
    return [morning, morning + 12 * HOUR]


def when(text: str, calendar: Calendar, now: float) -> tuple[float, float] | None:
    """The start and end meant by words spoken at `now`, if they name a time that is not over."""
    if not (text := normalised(text)):
        return None
    if delay := DELAY.search(text):
        count = {"half an": 0.5, "an": 1}.get(delay[1]) or int(delay[1])
        start = (now + count * (HOUR if delay[2] == "hour" else MINUTE)) // MINUTE * MINUTE
        return start, start + USUAL_LENGTH
    day, text = day_in(text, calendar, day_of(now))
    if day is None and (PAST.search(text) or LATER.search(text) or _names_date(text, calendar)):
        return None
    midnight = (day_of(now) if day is None else day) * DAY
    span = next((found for found in RANGE.finditer(text) if any(found.group(1, 3, 4, 6, 7))), None)
    point = span or next((found for found in POINT.finditer(text) if any(found.group(1, 3, 4))), None)
    if point is None:
        return None
    half = point[4] or (span[7] if span and int(span[2]) % 12 <= int(span[5]) % 12 else None)
    for seconds in _seconds(point[2], point[3], half, text):
        length = USUAL_LENGTH
        if span and int(span[5]) < 25:
            length = (int(span[5]) * HOUR + int(span[6] or 0) * MINUTE - seconds) % (12 * HOUR) or length
        # Without a day, an hour gone by is more likely a story than a plan.
        if midnight + seconds + (0 if day is None else length) > now:
            return midnight + seconds, midnight + seconds + length
    return None


def in_words(start: float, end: float, calendar: Calendar, now: float) -> str:
    """Such as "tomorrow from 5 pm to 7 pm"; `when` reads it back exactly."""
    day = {0: "today", 1: "tomorrow"}.get(day_of(start) - day_of(now), f"on {calendar.day_name(start)}")
    if end - start == USUAL_LENGTH:
        return f"{day} at {spoken_time(start)}"
    return f"{day} from {spoken_time(start)} to {spoken_time(end)}"
