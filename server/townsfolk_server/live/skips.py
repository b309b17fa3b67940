"""Players' votes to skip ahead. A skip is theirs: they share its cost, and it ends when they have gone."""

from collections.abc import Collection

from townsfolk_server.core import talks
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_server.house_rules import HouseRules
from townsfolk_server.live.pace import Pace
from townsfolk_server.live.shares import Shares
from townsfolk_server.protocol import Skip
from townsfolk_worlds.calendar import DAY, HOUR

LONGEST_SKIP = 7 * DAY


class Skips:
    """`voters` are the players who are connected. All of them must agree."""

    def __init__(self, town: Town, pace: Pace, rules: HouseRules, shares: Shares) -> None:
        self._town, self._pace, self._rules, self._shares = town, pace, rules, shares
        self._proposed, self._agreed = 0.0, set[str]()
        self._running: tuple[float, frozenset[str]] | None = None

    @property
    def skippers(self) -> list[str]:
        """Those who agreed to the skip that is under way. Any of them can stop it."""
        return sorted(self._running[1]) if self._running and self._running[0] == self._pace.until else []

    def vote(self, name: str, until: float | None, voters: Collection[str]) -> None:
        """Raises `RefusedError`."""
        if until is None:
            self._agreed.discard(name)
            if name in self.skippers:
                self._pace.stop()
            return
        self._shares.check_switch("skips")
        if not 0 < until - self._town.state.time <= LONGEST_SKIP:
            raise RefusedError("time", "You can skip to a moment within the next seven days.")
        if self._pace.paused:
            raise RefusedError("paused", "The admin has paused the town.")
        hours, most = self._hours_each(until, voters), self._rules.skip_hours_per_hour
        if most and hours > most:
            raise RefusedError("share", f"Here you can skip {most * len(voters)} game hours at most.")
        self._shares.check("skips", name, hours)
        if until != self._proposed:
            self._proposed, self._agreed = until, set()
        self._agreed.add(name)

    def _hours_each(self, until: float, voters: Collection[str]) -> float:
        return (until - self._town.state.time) / HOUR / len(voters)

    def open_vote(self, voters: Collection[str]) -> Skip | None:
        agreed = [name for name in voters if name in self._agreed]
        if not agreed or self._proposed <= self._town.state.time or not self._rules.skips:
            return None
        return Skip(until=self._proposed, agreed=agreed, needed=len(voters))

    def tend(self, voters: Collection[str]) -> None:
        """Every tick."""
        town, pace = self._town, self._pace
        town.skipping = pace.until is not None and not pace.stepping
        self._agreed &= town.state.players.keys()
        if self._running:
            until, skippers = self._running
            if pace.until == until and (skippers.isdisjoint(voters) or not self._rules.skips):
                pace.stop()
            if pace.until != until:
                self._running = None
        vote = self.open_vote(voters)
        if vote is None or len(vote["agreed"]) < vote["needed"] or pace.paused or pace.resting:
            return
        self._agreed, hours = set(), self._hours_each(vote["until"], voters)
        try:
            # Others may have left since the vote, and with them their part of the cost.
            for name in voters:
                self._shares.check("skips", name, hours)
        except RefusedError:
            return
        for name in voters:
            self._shares.spend("skips", name, hours)
        pace.run_to(vote["until"])
        self._running = vote["until"], frozenset(voters)
        for player in town.state.players.values():
            talks.leave(town, player)
