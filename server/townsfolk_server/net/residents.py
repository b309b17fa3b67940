"""Residents as the API describes them."""

from townsfolk_server.core.frames import state_of
from townsfolk_server.core.state import Resident
from townsfolk_server.core.town import Town
from townsfolk_server.shapes import CommitmentShape, ResidentDetail, ResidentRow
from townsfolk_server.study.reading.growth import growth_of
from townsfolk_server.study.reading.minds import memory_shape
from townsfolk_workers.memory.mind import Mind
from townsfolk_worlds.agenda import block_at
from townsfolk_worlds.calendar import DAY
from townsfolk_worlds.sheet import Tie

LATEST_MEMORIES = 30


def row_of(town: Town, resident: Resident) -> ResidentRow:
    return ResidentRow(
        id=resident.id,
        name=resident.name,
        occupation=town.sheets[resident.name].occupation,
        look=resident.look,
        tile=resident.tile,
        action=resident.action,
        emoji=resident.emoji,
        address=resident.address,
        state=state_of(town, resident),
        carrying=[item.name for item in resident.items],
        portrait=resident.name in town.world.art.portraits,
    )


def detail_of(town: Town, resident: Resident, mind: Mind | None) -> ResidentDetail:
    """Without a mind, only what anyone in town could know."""
    sheet, now = town.sheets[resident.name], town.state.time
    public = dict(row_of(town, resident)) | sheet.model_dump(
        include={"age", "pronouns", "traits", "background"}
    )
    if mind is None:
        return ResidentDetail(**public, hidden=True)
    block = block_at(resident.agenda, now)
    task = resident.task.task if resident.task else None
    step = task or (block and block.step_at(now))
    ties = {tie.person: tie for tie in sheet.ties}
    ties |= {
        name: Tie(person=name, summary=bond.summary, warmth=bond.warmth) for name, bond in mind.bonds.items()
    }
    return ResidentDetail(
        **public,
        currently=mind.currently or sheet.currently,
        source=step.source if step else None,
        why=step.why if step else None,
        outline=list(mind.outlines.get(int((now - sheet.wakes) // DAY), ())),
        agenda=resident.agenda,
        commitments=[CommitmentShape.model_validate(c, from_attributes=True) for c in resident.commitments],
        tasks=[*([task] if task else []), *reversed(resident.past_tasks)],
        money=resident.money,
        ties=list(ties.values()),
        known_places=list(mind.places or sheet.knows),
        memories=[memory_shape(mind, memory) for memory in mind.memories[: -LATEST_MEMORIES - 1 : -1]],
        memory_count=len(mind.memories),
        growth=growth_of(sheet, mind, town.world.lore, town.faculties),
    )
