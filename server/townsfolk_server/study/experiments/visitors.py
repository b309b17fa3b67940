"""Visitors: players whom a script steers. They go to a place at once, and speak as any player does."""

from collections.abc import Sequence

from pydantic import Field

from townsfolk_server.core import children, meetings, mind_jobs, players, talks
from townsfolk_server.core.deeds import attempts, handling, things, votes
from townsfolk_server.core.orders import resident_named
from townsfolk_server.core.state import Player, Resident, Talk
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_server.protocol import MAX_LINE, MAX_NAME, Handling
from townsfolk_server.shapes import Order
from townsfolk_worlds.address import Tile, distance, sector_of
from townsfolk_worlds.resolve.directory import Directory
from townsfolk_worlds.sheet import Look


class VisitorOrder(Order):
    """By itself, it has the visitor leave town."""

    visitor: str = Field(min_length=1, max_length=MAX_NAME)


class VisitorMove(VisitorOrder):
    place: str = Field(min_length=1, max_length=1000)


class VisitorLine(VisitorOrder):
    resident: str
    text: str = Field(min_length=1, max_length=MAX_LINE)


class VisitorHandling(VisitorOrder):
    do: Handling
    thing: str
    resident: str = ""
    """Whom it is given to."""


class VisitorAttempt(VisitorOrder):
    text: str = Field(min_length=1, max_length=MAX_LINE)


class VisitorBallot(VisitorOrder):
    choice: str = ""
    """With none, the visitor stands as a candidate."""


def say(town: Town, order: VisitorLine) -> None:
    """Stand beside a resident and speak. A `RefusedError` leaves the town as it was."""
    resident, present = resident_named(town, order.resident), town.state.players.get(order.visitor)
    talk = town.state.talks.get(resident.talk)
    joined = bool(present and talk and present.talk == talk.id)
    _check_name(town, order.visitor)
    for text in (order.visitor, order.text):
        children.check(town, text, resident)
    if resident.asleep:
        raise RefusedError("asleep", f"{resident.name} is asleep.")
    if not joined and talks.is_full(town, resident.talk):
        raise RefusedError("crowded", f"Too many are talking with {resident.name} already.")
    visitor = players.enter(town, order.visitor, Look())
    if not joined:
        _move(town, visitor, _tile_beside(town, resident))
        # Someone in a hurry would not stop for a player. Here they answer, and then go.
        talks.bring_together(town, visitor, resident)
    _take_the_floor(town, town.state.talks[visitor.talk])
    players.say(town, visitor, order.text, resident.name)


def go_to(town: Town, order: VisitorMove) -> None:
    try:
        address = Directory(town.world).find(order.place)
    except ValueError as error:
        raise RefusedError("unknown", str(error)) from error
    _check_name(town, order.visitor)
    spots = town.maze.spots(address)
    if not spots:
        raise RefusedError("unknown", f"There is nowhere to stand at {address}.")
    visitor = players.enter(town, order.visitor, Look())
    _move(town, visitor, _free_tile(town, spots, town.world.tile_of(address)) or spots[0])
    meetings.stir(town, visitor)


def handle(town: Town, order: VisitorHandling) -> None:
    """To give, the visitor first stands beside the resident."""
    visitor = _present(town, order)
    resident = resident_named(town, order.resident) if order.do == "give" else None
    if resident and not (resident.talk and resident.talk == visitor.talk):
        things.check_gift(town, visitor, resident, handling.thing_named(town, order.thing))
        _move(town, visitor, _tile_beside(town, resident))
    handling.handle(town, visitor, order.do, order.thing, resident.name if resident else "")


def attempt(town: Town, order: VisitorAttempt) -> None:
    attempts.begin(town, _present(town, order), order.text)


def take_part(town: Town, order: VisitorBallot) -> None:
    if order.choice:
        votes.vote_as(town, _present(town, order), 0, order.choice)
    else:
        votes.stand(town, _present(town, order), 0)


def leave(town: Town, order: VisitorOrder) -> None:
    players.leave(town, _present(town, order))


def _present(town: Town, order: VisitorOrder) -> Player:
    if order.visitor not in town.state.players:
        raise RefusedError("unknown", f"No visitor called {order.visitor} is in town.")
    return town.state.players[order.visitor]


def end_silent_talks(town: Town) -> None:
    """A resident waits long for a player who may be typing. A visitor who has not answered never will."""
    for visitor in town.state.players.values():
        talk = town.state.talks.get(visitor.talk)
        if talk and not is_awaited(talk) and town.state.beat > talk.free_at:
            talks.leave(town, visitor)


def is_awaited(talk: Talk) -> bool:
    """Whether a resident has a line still to say."""
    return bool(talk.thinker or talk.held or talk.owed)


def _check_name(town: Town, name: str) -> None:
    if name.casefold() in map(str.casefold, town.sheets):
        raise RefusedError("name_taken", f"{name} is a resident; give the visitor another name.")


def _tile_beside(town: Town, resident: Resident) -> Tile:
    """Outside a room, the maze's spots may be anywhere in town."""
    maze, (x, y) = town.maze, resident.tile
    around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
    outside = [tile for tile in around if maze.walkable(tile) and maze.arena_at(tile) == resident.arena]
    in_a_room = resident.arena != sector_of(resident.arena)
    return _free_tile(town, maze.spots(resident.arena) if in_a_room else outside, (x, y)) or resident.tile


def _free_tile(town: Town, spots: Sequence[Tile], near: Tile) -> Tile | None:
    taken = town.spots.keys() | {body.tile for body in town.bodies.values()}
    free = (spot for spot in spots if spot not in taken)
    return min(free, key=lambda spot: distance(spot, near), default=None)


def _move(town: Town, visitor: Player, tile: Tile) -> None:
    talks.leave(town, visitor)
    town.place(visitor, tile)
    visitor.address = visitor.arena
    town.touch(visitor)


def _take_the_floor(town: Town, talk: Talk) -> None:
    """Interrupt, so that the next line answers the visitor and nobody walks off before it."""
    if talk.held:
        held, talk.held = talk.held, None
        talks.say(town, held)
    thinker = town.bodies.get(talk.thinker)
    if isinstance(thinker, Resident) and thinker.speech:
        mind_jobs.withdraw(town, town.state.jobs[thinker.speech])
    talk.thinker, talk.parting, talk.owed = 0, 0, []
