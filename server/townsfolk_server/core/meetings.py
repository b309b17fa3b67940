"""Chances to talk: who has seen whom, and whether the conditions hold. The mind decides the rest."""

from townsfolk_server.core import mind_jobs, promises, senses, walking
from townsfolk_server.core.state import Body, Player, Resident
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.jobs import Greet
from townsfolk_worlds.address import arena_of, distance
from townsfolk_worlds.agenda import block_at
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE

QUIET_HOUR = 23
SECOND_THOUGHTS = 50 * MINUTE
"""How long a resident who let a chance go by leaves that person alone."""
STAYING = 5 * MINUTE
FARTHEST_SIGHT = 16
MINGLES_EVERY = 12
"""Minutes."""


def stir(town: Town, body: Body) -> None:
    """A body has arrived or changed its action: it looks around, and those around look at it.

    Everyone turns to a player. Only the nearest turn to a resident, twice as many as one can attend to. In a
    crowd the rest have neighbours to fill their attention, and a look from each costs the crowd's square.
    """
    for rank, watcher in enumerate((body, *town.around(body, FARTHEST_SIGHT))):
        if isinstance(watcher, Resident) and (
            isinstance(body, Player) or rank <= 2 * town.sheets[watcher.name].parameters.bandwidth
        ):
            look_around(town, watcher)


def look_around(town: Town, resident: Resident) -> None:
    _consider(town, resident, senses.look(town, resident))


def is_available(town: Town, resident: Resident) -> bool:
    """Whether a resident is open to being spoken to."""
    block = block_at(resident.agenda, town.state.time)
    occupied = (
        resident.asleep or resident.waiting or (block is not None and block.kind in ("reaction", "sleep"))
    )
    return not occupied and not promises.hurrying(town, resident)


def _is_staying(town: Town, resident: Resident) -> bool:
    if resident.path or resident.talk or resident.speech or resident.task or resident.asleep:
        return False
    soon = town.state.time + STAYING
    block = block_at(resident.agenda, soon)
    return (
        block is not None
        and block.kind != "sleep"
        and arena_of(block.step_at(soon).address) == resident.arena
        and not mind_jobs.is_awakening(town, resident)
        and is_available(town, resident)
    )


def mingle(town: Town, guest: Resident) -> None:
    """Now and then, a guest with nobody to talk to crosses the room to someone they have yet to talk with."""
    now = town.state.time
    if (now // MINUTE + guest.id) % MINGLES_EVERY or not _is_staying(town, guest):
        return
    if not any(c.state == "attended" and now < c.end and c.address == guest.arena for c in guest.commitments):
        return
    others = [
        other for other in senses.residents_in(town, guest.arena) if other is not guest and not other.path
    ]
    fresh = [other for other in others if guest.quiet_until.get(other.name, 0) <= now] or others
    if len(others) > 1:
        walking.walk_up_to(town, guest, max(fresh, key=lambda other: distance(other.tile, guest.tile)))


def _consider(town: Town, resident: Resident, in_sight: list[Body]) -> None:
    state = town.state
    if not town.greetings_left or not town.thinking or state.time % DAY // HOUR == QUIET_HOUR:
        return
    others = [other for other in in_sight if resident.quiet_until.get(other.name, 0) <= state.time]
    place = town.world.place.get(resident.arena)
    if not others or (place and place.kind == "bathroom") or not _is_staying(town, resident):
        return
    for other in others:
        if _is_staying(town, other) if isinstance(other, Resident) else not town.skipping:
            resident.quiet_until[other.name] = state.time + SECOND_THOUGHTS
            question = Greet(
                other=other.name, doing=other.action or "visiting", player=isinstance(other, Player)
            )
            resident.speech = mind_jobs.issue(town, resident, question, state.time).id
            town.greetings_left -= 1
            return
