"""How fast the clock goes, and why."""

import math
from typing import Literal

from townsfolk_worlds.calendar import MINUTE

SKIPPING_SPEED = 1200
EASING = 0.5
"""Real seconds in which the speed goes most of the way to its aim."""
ON_TIME = 2 * MINUTE
"""Lateness that costs no speed."""
SLOWING = 5 * MINUTE
"""At this much more, the clock goes at about a third."""

Reason = Literal["", "paused", "players", "thinking", "skipping", "storage"]


class Pace:
    def __init__(self, watching: float, playing: float, paused: bool, has_players: bool = False) -> None:
        self.watching, self.playing, self.paused = watching, playing, paused
        self.has_players, self.stalled = has_players, False
        self.until: float | None = None
        """The moment that is being run ahead to."""
        self.stepping = False
        """Whether the clock pauses there."""
        self._speed, self._held = self.asked, False

    @property
    def asked(self) -> float:
        return self.playing if self.has_players else self.watching

    @property
    def speed(self) -> float:
        return 0 if self.paused or self.stalled else self._speed

    @property
    def reason(self) -> Reason:
        if self.stalled or self.paused:
            return "storage" if self.stalled else "paused"
        if self.until is not None and not self.stepping:
            return "skipping"
        return "thinking" if self._held else "players" if self.has_players else ""

    def pause(self, paused: bool) -> None:
        self.paused, self.until, self.stepping = paused, None, False

    def run_to(self, until: float, *, then_pause: bool = False) -> None:
        self.paused, self.until, self.stepping = False, until, then_pause

    def elapse(self, now: float, real: float, lateness: float) -> float:
        """The game seconds that pass in so many real ones, with thoughts so many game seconds late."""
        if self.paused or self.stalled:
            return 0
        aim = (
            self.asked if self.until is None else max(self.watching, 60 if self.stepping else SKIPPING_SPEED)
        )
        slowed = max(aim / (1 + max(lateness - ON_TIME, 0) / SLOWING) ** 1.5, min(aim, 1))
        # The gap between the two thresholds keeps the page's explanation from flickering.
        self._held = slowed < aim * (0.95 if self._held else 0.75)
        self._speed *= (slowed / self._speed) ** (1 - math.exp(-real / EASING))
        if abs(self._speed - slowed) < slowed / 100:
            self._speed = slowed
        game = self._speed * real
        if self.until is not None and now + game >= self.until:
            game, self._speed = max(self.until - now, 0), self.asked
            self.pause(self.stepping)
        return game
