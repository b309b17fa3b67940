"""When a town rests: out of hours, once the day's budget is spent, or while nobody watches."""

from datetime import datetime

from townsfolk_server.core.town import RefusedError
from townsfolk_server.dispatch.ledger import Ledger
from townsfolk_server.house_rules import is_open_at
from townsfolk_server.live.door import DayBegan, Door
from townsfolk_server.protocol import Rest


def turn_day(door: Door, ledger: Ledger, now: datetime) -> bool:
    """Begin a new day's count, if the date has changed. True if it has."""
    if door.today.date == now.date().isoformat():
        return False
    door.today = DayBegan(date=now.date().isoformat(), tokens=ledger.tokens, dollars=ledger.dollars)
    return True


def rest_of(door: Door, ledger: Ledger, now: datetime, *, watched: bool) -> Rest:
    if not is_open_at(door.hours, now):
        return "hours"
    if door.daily_tokens and ledger.tokens - door.today.tokens >= door.daily_tokens:
        return "budget"
    if door.daily_dollars and ledger.dollars - door.today.dollars >= door.daily_dollars:
        return "budget"
    return "unwatched" if door.rest_unwatched and not watched else ""


def check_awake(resting: Rest, door: Door) -> None:
    """Raises `RefusedError` if visitors may spend nothing just now."""
    if resting == "hours":
        raise RefusedError("resting", f"The town is closed just now. Its hours are {door.hours}.")
    if resting == "budget":
        raise RefusedError("resting", "The town has spent today's budget, and rests until tomorrow.")
    if resting == "erasing":
        raise RefusedError("erasing", "The town has stopped for a moment, while something is erased.")
