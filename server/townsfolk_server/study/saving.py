"""A town as it stands at one moment, saved as a world's folder to begin other runs from."""

from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

from townsfolk_server.runs.records import Records
from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.memory.mind import Mind
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.load import check_world
from townsfolk_worlds.making.exporting import FileWriter, Keys, town_files
from townsfolk_worlds.making.saving import check_unused, save
from townsfolk_worlds.sheet import Sheet
from townsfolk_worlds.world import World

MEMORIES_KEPT = 200
"""Of what each resident has lived through: the most important."""


def save_town(records: Records, cast: Collection[str], now: float, in_force: list[str], path: Path) -> int:
    """With those of the `cast` who mean to stay; returns how many. Raises `WorldError`."""
    check_unused(path)
    world = records.world
    sheets = [sheet for sheet in world.residents if sheet.name in cast and sheet.stay != "day"]
    writer, names = FileWriter(world), {sheet.name for sheet in sheets}
    residents = []
    for sheet in sheets:
        keys = writer.keys(sheet) | _lived(sheet, records.mind(sheet.name, now), world, names)
        residents.append({key: value for key, value in keys.items() if value or value == 0})
    files = town_files(records.info.world, world, residents, now, in_force)
    with TemporaryDirectory() as scratch:
        save(files, Path(scratch))
        if problems := check_world(Path(scratch)).problems:
            raise WorldError(
                f"The town does not fit the map in its world's folder, which may have changed. {problems[0]}"
            )
    save(files, path)
    return len(sheets)


def _lived(sheet: Sheet, mind: Mind, world: World, cast: set[str]) -> Keys:
    """The keys of a resident's file that their life in the run has changed."""

    def dated(memory: Memory) -> str:
        day = f"{world.calendar.day_name(memory.created)}: " if memory.kind != "thought" else ""
        return f"{day}{memory.text}"[: limits.TEXT_LENGTH]

    growth = mind.growth
    lived = [m for m in mind.memories if m.origin != "known" and m.id not in mind.dormant and not m.expires]
    lived = sorted(sorted(lived, key=mind.importance)[-MEMORIES_KEPT:], key=lambda memory: memory.id)
    ties = {tie.person: (tie.summary, tie.warmth) for tie in sheet.ties}
    ties |= {name: (bond.summary, bond.warmth) for name, bond in mind.bonds.items()}
    absent = [summary for name, (summary, _) in ties.items() if name not in cast and summary]
    memories = [*sheet.memories, *absent, *(dated(memory) for memory in lived if not memory.secret)]
    return {
        "currently": (mind.currently or sheet.currently)[: limits.TEXT_LENGTH],
        "ties": {
            name: {"summary": summary, "warmth": max(-3, min(warmth, 3))}
            for name, (summary, warmth) in ties.items()
            if name in cast and name != sheet.name
        },
        "memories": list(dict.fromkeys(memories))[-limits.MEMORIES :],
        "secrets": [
            *sheet.secrets[bool(sheet.identity) :],
            *(dated(memory) for memory in lived if memory.secret),
        ],
        "ego": growth.ego(sheet)[:120],
        "past": growth.past(sheet)[:120],
        "goals": [goal.text[:80] for goal in growth.open_goals(sheet)[:3]],
        "suspects": [name for name in sheet.suspects if name in cast],
        "knowledge": {name: growth.mastery_of(sheet, name) for name in {**sheet.knowledge, **growth.mastery}},
        "convictions": sheet.convictions | {sway.doctrine: sway.conviction for sway in growth.sways},
    }
