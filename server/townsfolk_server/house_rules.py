"""What an owner settles about visitors: who may see, what each may spend, and what is screened."""

import re
from datetime import datetime
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from townsfolk_worlds.calendar import DAY, HOUR, MINUTE
from townsfolk_worlds.times import parse_span, parse_weekdays

_DAYS_THEN_HOURS = re.compile(r"(.*?)[\s,:]*((?:\d|noon|midday|midnight).*)", re.IGNORECASE)


@lru_cache(maxsize=16)
def _openings(hours: str) -> list[tuple[tuple[int, ...], int, int]]:
    """Weekdays, start and end of each part. Raises `ValueError`."""
    found = []
    for part in filter(None, map(str.strip, hours.split(";"))):
        if not (match := _DAYS_THEN_HOURS.fullmatch(part)):
            raise ValueError(f'"{part}" has no hours. Write it like "Mon-Fri 8am-4pm; Sat 10:00-12:00"')
        found.append((parse_weekdays(match[1]) or tuple(range(7)), *parse_span(match[2])))
    return found


def _checked_hours(hours: str) -> str:
    try:
        return hours if _openings(hours) else ""
    except ValueError as error:
        raise ValueError(str(error).rstrip(".")) from None


def is_open_at(hours: str, moment: datetime) -> bool:
    """Hours that run past midnight belong to the day on which they begin."""
    seconds = moment.hour * HOUR + moment.minute * MINUTE + moment.second
    return not hours or any(
        (moment.weekday() - back) % 7 in days and start <= seconds + back * DAY < end
        for days, start, end in _openings(hours)
        for back in (0, 1)
    )


Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Limit = Annotated[int, Field(ge=1, le=10**12)] | None


class HouseRules(BaseModel):
    """The defaults are those of a town among friends. A limit of null is no limit."""

    private: bool = False
    """Without the password or a token, nothing of the town is given."""
    other_runs: bool = True
    """Whether visitors may see the other runs in the folder. A password or hidden minds also shut them."""
    shared_runs: list[Word] = Field([], max_length=1000)
    """Those that they may see all the same."""
    seats_per_address: Limit = None
    lines: bool = True
    interviews: bool = True
    attempts: bool = True
    """Leaving an object in a state counts as one."""
    skips: bool = True
    lines_per_hour: Limit = None
    interviews_per_hour: Limit = None
    attempts_per_hour: Limit = None
    skip_hours_per_hour: Limit = None
    """These four are each visitor's share of a real hour. That of skips is in game hours."""
    rest_unwatched: bool = False
    hours: Annotated[str, Field(max_length=200), AfterValidator(_checked_hours)] = ""
    """When the town is open, by the server's clock: "Mon-Fri 8am-4pm; Sat 10:00-12:00". Empty for always."""
    daily_tokens: Limit = None
    daily_dollars: Annotated[float, Field(gt=0)] | None = None
    """Both are for a real day."""
    screen_words: bool = False
    screen_contacts: bool = False
    blocked_words: list[Word] = Field([], max_length=2000)
    allowed_words: list[Word] = Field([], max_length=2000)
    """Words of the common list that this town does not mind."""
    screen_residents: bool = False
    hold: Literal["none", "flagged", "all"] = "none"
    """What waits for the admin's approval. Flagged words that are not held are refused."""

    def make_public(self) -> None:
        """Turn on the safe set. A limit that the owner has set stays as it is."""
        for name, value in PUBLIC.items():
            if getattr(self, name) == HouseRules.model_fields[name].default:
                setattr(self, name, value)


PUBLIC: dict[str, object] = {
    "other_runs": False,
    "seats_per_address": 4,
    "lines_per_hour": 180,
    "interviews_per_hour": 20,
    "attempts_per_hour": 30,
    "skip_hours_per_hour": 12,
    "rest_unwatched": True,
    "daily_tokens": 5_000_000,
    "screen_words": True,
    "screen_contacts": True,
    "screen_residents": True,
}
