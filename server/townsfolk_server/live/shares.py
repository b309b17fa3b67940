"""Each visitor's share of what costs tokens.

A player's share belongs to their seat at their address, so neither joining again nor a new name buys more.
"""

import itertools
import math
from collections import defaultdict
from functools import lru_cache
from typing import Literal

from townsfolk_server.core.town import RefusedError
from townsfolk_server.house_rules import HouseRules
from townsfolk_server.live.allowance import Allowance
from townsfolk_worlds.calendar import HOUR, MINUTE

Kind = Literal["lines", "interviews", "attempts", "skips"]
KEPT = 65_536
AT_ONCE = 5 * MINUTE
"""So much of an hour's share can be spent in one go."""
FEWEST_AT_ONCE = 3
NAMES_PER_SEAT = 2
"""New names that an address may bring at once."""


class Shares:
    """`who` is a player's name, or the address of someone who has not joined."""

    def __init__(self, rules: HouseRules) -> None:
        self._rules, self._numbers = rules, itertools.count()
        self._seat_of: dict[str, int] = {}
        self._seated: dict[str, str] = {}
        self._vacant: dict[str, list[int]] = defaultdict(list)
        # By the share as well, so that a new one holds at once.
        self._allowance = lru_cache(KEPT)(lambda kind, who, hourly, burst: Allowance(hourly / HOUR, burst))

    def take_seat(self, name: str, network: str) -> None:
        """Their own if it is free, or else the one that was last left at their address."""
        if name not in self._seated:
            vacant, own = self._vacant[network], self._seat_of.get(name)
            seat = own if own in vacant else vacant[-1] if vacant else next(self._numbers)
            self._vacant[network] = [other for other in vacant if other != seat]
            self._seat_of[name], self._seated[name] = seat, network

    def leave_seat(self, name: str) -> None:
        if name in self._seated:
            self._vacant[self._seated.pop(name)].append(self._seat_of[name])

    def check_switch(self, kind: Kind) -> None:
        if not getattr(self._rules, kind):
            raise RefusedError("switched_off", f"The admin has turned {kind} off in this town.")

    def _share(self, kind: Kind, who: str) -> Allowance | None:
        hourly = getattr(self._rules, "skip_hours_per_hour" if kind == "skips" else f"{kind}_per_hour")
        if hourly is None:
            return None
        burst = hourly if kind == "skips" else min(hourly, max(hourly * AT_ONCE // HOUR, FEWEST_AT_ONCE))
        share: Allowance = self._allowance(kind, self._seat_of.get(who, who), hourly, burst)
        return share

    def check(self, kind: Kind, who: str, amount: float = 1) -> None:
        """Raises `RefusedError`."""
        if (share := self._share(kind, who)) and (wait := share.wait_for(amount)):
            raise RefusedError("share", f"You have had your share of {kind}; try again in {_spoken(wait)}.")

    def spend(self, kind: Kind, who: str, amount: float = 1) -> None:
        """Raises `RefusedError`."""
        self.check(kind, who, amount)
        if share := self._share(kind, who):
            share.spend(amount)

    def give_back(self, kind: Kind, who: str, amount: float = 1) -> None:
        if share := self._share(kind, who):
            share.give_back(amount)

    def spend_name(self, network: str) -> None:
        """Raises `RefusedError`."""
        if seats := self._rules.seats_per_address:
            names: Allowance = self._allowance("names", network, seats, seats * NAMES_PER_SEAT)
            if not names.spend():
                wait = _spoken(names.wait_for())
                raise RefusedError("share", f"Your address has brought many new names; try again in {wait}.")


def _spoken(seconds: float) -> str:
    count, unit = (seconds, "second") if seconds < 90 else (seconds / MINUTE, "minute")
    return f"{math.ceil(count)} {unit}{'s' * (count > 1)}"
