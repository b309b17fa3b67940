"""One tick of the town."""

from townsfolk_server.core import agendas, meetings, mind_jobs, orders, promises, senses, talks, walking
from townsfolk_server.core.deeds import things, votes
from townsfolk_server.core.state import Resident, State
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.calendar import DAY, MINUTE
from townsfolk_worlds.world import World

USUAL_SPEED = 60
TURNS_PER_TICK = 25
"""Residents who take up their next task in one tick. On the hour, a large town sets out over a few."""


def found(world: World, seed: int, start: float, faculties: Faculties | None = None) -> Town:
    """A new town, with everyone about their routine."""
    town = Town(world, State(seed=seed, time=start), faculties)
    for sheet in world.residents:
        agendas.move_in(town, sheet)
    things.stock(town)
    for vote in world.votes:
        votes.plan(town, vote)
    for resident in town.state.residents.values():
        agendas.attend(town, resident)
    return town


def advance(town: Town, game: float, real: float) -> None:
    """Let so many game seconds pass, in so many real ones. With no game time, only players move."""
    state = town.state
    state.tick += 1
    state.real += real
    if game > 0:
        minute = state.time // MINUTE
        beats = max(real, game / USUAL_SPEED)
        state.time += game
        state.beat += beats
        state.speed = game / beats
        state.stride += max(game / walking.SECONDS_PER_TILE, real * walking.NATURAL_PACE)
        _walk(town)
        due = [resident for resident in state.residents.values() if resident.next_at <= state.time]
        if len(due) > TURNS_PER_TICK:
            due = sorted(due, key=lambda resident: resident.next_at)[:TURNS_PER_TICK]
        for resident in due:
            agendas.attend(town, resident)
        if state.time // MINUTE != minute:
            _review(town, new_day=state.time // DAY != minute * MINUTE // DAY)
    for talk in list(state.talks.values()):
        talks.carry_on(town, talk)
    for number in [n for n in town.speakers if town.bodies[n].says_until <= state.beat]:
        town.bodies[number].says = ""
        town.speakers.discard(number)
        town.touch(town.bodies[number])


def _review(town: Town, *, new_day: bool) -> None:
    """Once a game minute."""
    state = town.state
    votes.review(town)
    for visitor in [r for r in state.residents.values() if agendas.is_done_visiting(town, r)]:
        orders.send_away(town, visitor.name, "went home for the night")
    for body in (
        (*state.residents.values(), *state.players.values(), *state.absent.values()) if new_day else ()
    ):
        things.top_up(town, body)
    for resident in state.residents.values():
        if resident.commitments:
            promises.review(town, resident)
            meetings.mingle(town, resident)
        if resident.items:
            things.consume(town, resident)
        mind_jobs.send_next(town, resident)


def _walk(town: Town) -> None:
    for number in sorted(town.walkers):
        body = town.bodies[number]
        if not isinstance(body, Resident):
            continue
        before = body.tile
        entered = walking.move(town, body)
        if not body.path:
            agendas.arrive(town, body)
        elif entered:
            senses.enter(town, body)
            senses.look(town, body)
        elif town.state.marked and body.tile != before and body.arena != town.world.name:
            senses.look(town, body)
