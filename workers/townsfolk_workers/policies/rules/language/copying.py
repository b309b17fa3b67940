"""Whether a day, a time or a place that a model has copied out was really said. A small one makes them up.

A day and a time come translated into English, so they can be checked only against English words.
"""

import re

from townsfolk_workers.policies.rules.language.times import normalised

ENGLISH = re.compile(r"\b(?:the|you|u|at|and|with|to|for|it|let's|lets|we|my)\b", re.IGNORECASE)
SHIFT = re.compile(r"\b(?:hours?|hrs?|min\w*|days?|weeks?|now|noon|midday|midnight)\b", re.IGNORECASE)
TIME = re.compile(rf"\d|{SHIFT.pattern}", re.IGNORECASE)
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
    said = {int(number) % 12 for number in re.findall(r"\d{1,2}", normalised(words))}
    hours = [int(number) % 12 for number in re.findall(r"(?<![:.\d])\d{1,2}", normalised(time))]
    if not _is_english(words) or (hours and hours[0] in said):
        return True
    # "Ten to five" may come as "4:50", and "half an hour" as "30 minutes".
    reckoned = (
        bool(hours) and (hours[0] + 1) % 12 in said and re.search(r":[345]\d", normalised(time)) is not None
    )
    return reckoned or bool(SHIFT.search(time) and SHIFT.search(words))


def may_hold_a_time(words: str) -> bool:
    """Words without one have proposed no meeting that could be agreed to."""
    foreign = len(words.split()) > 4 and not ENGLISH.search(words)
    return foreign or not words.replace("’", "").isascii() or bool(TIME.search(normalised(words)))


def has_place(words: str, where: str, place: str) -> bool:
    """`where` is the model's copy of the words that name the place."""
    copied = re.findall(r"\w{4,}", f"{where} {place}".casefold())
    return any(word in words.casefold() for word in copied) or (
        len(where) > 2 and where.casefold() in words.casefold()
    )


def shift_in(words: str) -> str:
    """Such as "two hours later", or nothing."""
    found = re.search(r"(?:\w+ ){1,3}(?:hours?|minutes|days?) (?:later|earlier|sooner)", words, re.IGNORECASE)
    return found[0] if found else ""
