"""Books, spots and animals that teach whoever stays by them and is able to."""

from townsfolk_server.core import senses
from townsfolk_server.core.state import Resident
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.jobs import Percept
from townsfolk_worlds.address import arena_of
from townsfolk_worlds.calendar import HOUR

BETWEEN_LESSONS = 10 * HOUR


def visit(town: Town, resident: Resident) -> None:
    """A resident has settled somewhere. What they make of it is for their mind to say."""
    if resident.asleep or not town.faculties_of(resident).knowledge:
        return
    now = town.state.time
    for number, spot in enumerate(town.world.lore.founts):
        at_hand = resident.using == spot.address or (
            arena_of(spot.address) == resident.arena
            and (spot.way != "read" or spot.address == resident.arena)
        )
        able = not spot.needs or (
            town.faculties_of(resident).abilities and spot.needs in town.sheets[resident.name].abilities
        )
        count, again_at = resident.lessons.get(str(number), (0, 0.0))
        if at_hand and able and now >= again_at:
            resident.lessons[str(number)] = count + 1, now + BETWEEN_LESSONS
            text = spot.says[count % len(spot.says)] if spot.says else ""
            lesson = Percept(time=now, kind="lesson", subject=spot.needs, text=text, address=spot.address)
            senses.sense(town, resident, lesson)
