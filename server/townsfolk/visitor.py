"""Steering a visitor."""

from typing import TYPE_CHECKING

from townsfolk.errors import InputError
from townsfolk.views import Reply
from townsfolk_server.live.visitors import one_line
from townsfolk_server.simulation.arguments import tidied
from townsfolk_server.simulation.driver import Driver
from townsfolk_server.study.experiments import visitors

if TYPE_CHECKING:
    from townsfolk.simulation import Simulation


class Visitor:
    """Someone from outside the town, whom residents see and remember as they do a player."""

    def __init__(self, simulation: "Simulation", name: str) -> None:
        if not isinstance(name, str):
            raise InputError(f"A visitor's name is text, and {name!r} is not.")
        self._simulation, self.name = simulation, one_line(name)

    def __repr__(self) -> str:
        return f"Visitor({self.name!r})"

    @property
    def address(self) -> str | None:
        """The room that they are in, or None if they are not in town."""
        return self._simulation._read(lambda d: getattr(d.town.state.players.get(self.name), "arena", None))

    def go_to(self, place: str) -> None:
        """Be at a place at once: an address, or a name such as "Hobbs Cafe"."""
        self._simulation._order("go_to", visitors.VisitorMove, visitor=self.name, place=place)

    def say(self, resident: str, text: str) -> Reply:
        """As `Simulation.say`."""
        return self._simulation.say(resident, text, by=self.name)

    @property
    def carrying(self) -> tuple[str, ...]:
        """The things in their bag."""
        items = self._simulation._read(lambda d: getattr(d.town.state.players.get(self.name), "items", ()))
        return tuple(item.name for item in items)

    def _handle(self, do: str, thing: str, resident: str = "") -> None:
        fields = {"visitor": self.name, "do": do, "thing": thing, "resident": resident}
        self._simulation._order("thing", visitors.VisitorHandling, **fields)

    def take(self, thing: str) -> None:
        """Pick up a thing that lies in the room, whoever owns it; or else buy one there."""
        self._handle("take", thing)

    def drop(self, thing: str) -> None:
        """Put a thing down."""
        self._handle("drop", thing)

    def use(self, thing: str) -> None:
        """Use a thing, which may be the end of it."""
        self._handle("use", thing)

    def give(self, resident: str, thing: str) -> None:
        """Stand beside a resident, and hand them a thing."""
        self._handle("give", thing, resident)

    def do(self, text: str) -> str:
        """Attempt anything, and let game time pass until the referee has ruled. Returns what came of it."""

        async def work(driver: Driver) -> str:
            order = visitors.VisitorAttempt.model_validate(tidied({"visitor": self.name, "text": text}))
            return f"{self.name} {(await driver.attempt(order))['text']}"

        return self._simulation._do(work)

    def stand(self) -> None:
        """Become a candidate in the vote that closes next, before it opens."""
        self._simulation._order("ballot", visitors.VisitorBallot, visitor=self.name)

    def vote(self, choice: str) -> None:
        """Vote in the poll that closes next. They must be at its place, and it must be open."""
        if not choice:
            raise InputError("Name one of the options.")
        self._simulation._order("ballot", visitors.VisitorBallot, visitor=self.name, choice=choice)

    def leave(self) -> None:
        """Leave the town."""
        self._simulation._order("visitor_leaves", visitors.VisitorOrder, visitor=self.name)
