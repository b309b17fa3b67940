"""How fast the clock goes, and why."""

import math

from townsfolk_server.protocol import Reason, Rest
from townsfolk_worlds.calendar import MINUTE

SKIPPING_SPEED = 1200
EASING = 0.5
"""Real seconds in which the speed goes most of the way to its aim."""
ON_TIME = 2 * MINUTE
"""Lateness that costs no speed."""
SLOWING = 5 * MINUTE
"""At this much more, the clock goes at about a third."""


class Pace:
    def __init__(self, watching: float, playing: float, paused: bool, has_players: bool = False) -> None:
        self.watching, self.playing, self.paused = watching, playing, paused
        self.has_players, self.stalled = has_players, False
        self.resting: Rest = ""
        self.until: float | None = None
        """The moment that is being run ahead to."""
        self.stepping = False
        self.pauses_there = False
        self._speed, self._held = self.asked, False

    @property
    def asked(self) -> float:
        if self.until is not None and not self.stepping:
            return max(self.watching, SKIPPING_SPEED)
        return self.playing if self.has_players else self.watching

    @property
    def speed(self) -> float:
        return 0 if self.paused or self.stalled or self.resting else self._speed

    @property
    def reason(self) -> Reason:
        if self.stalled or self.paused:
            return "storage" if self.stalled else "paused"
        if self.resting:
            return self.resting
        if self.until is not None and not self.stepping:
            return "skipping"
        return "thinking" if self._held else "players" if self.has_players else ""

    def pause(self, paused: bool) -> None:
        ran_ahead = self.until is not None
        self.paused, self.until, self.stepping, self.pauses_there = paused, None, False, False
        if ran_ahead:
            self._speed = self.asked

    def run_to(self, until: float) -> None:
        """A clock that was paused is paused again there."""
        self.pauses_there |= self.paused
        self.paused, self.until, self.stepping = False, until, False

    def step(self, now: float, seconds: float) -> None:
        """Steps that are ordered in a row add up."""
        self.until = (self.until if self.stepping and self.until else now) + seconds
        self.paused, self.stepping, self.pauses_there = False, True, True

    def stop(self) -> None:
        """End a run ahead where it is."""
        self.pause(self.paused or self.pauses_there)

    def elapse(self, now: float, real: float, lateness: float) -> float:
        """The game seconds that pass in so many real ones, with thoughts so many game seconds late."""
        if self.paused or self.stalled or self.resting:
            return 0
        aim = max(self.watching, 60) if self.stepping else self.asked
        slowed = max(aim / (1 + max(lateness - ON_TIME, 0) / SLOWING) ** 1.5, min(aim, 1))
        # The gap between the two thresholds keeps the page's explanation from flickering.
        self._held = slowed < aim * (0.95 if self._held else 0.75)
        self._speed *= (slowed / self._speed) ** (1 - math.exp(-real / EASING))
        if abs(self._speed - slowed) < slowed / 100:
            self._speed = slowed
        game = self._speed * real
        if self.until is not None and now + game >= self.until:
            game = max(self.until - now, 0)
            self.stop()
        return game
