"""A character as they would live in a town that is already running, where nothing can be built."""

from townsfolk_worlds.errors import Cursor, WorldError, faults
from townsfolk_worlds.making.saving import as_yaml
from townsfolk_worlds.people.character import Character
from townsfolk_worlds.people.homes import find_homes
from townsfolk_worlds.people.settling import Settler, file_of
from townsfolk_worlds.resolve.assemble import populate
from townsfolk_worlds.world import World


def draft_resident(person: Character, world: World) -> tuple[str, World]:
    """The text of their file, and the world with them as its last resident. Raises WorldError."""
    find_homes(world, [person], build=False)
    cursor = Cursor([], person.file, {(): person.line} if person.line else {})
    entry = Settler(world, [person]).entry(person, cursor)
    larger = populate(world, [entry]) if entry else world
    if entry is None or faults(cursor.problems):
        raise WorldError(" ".join(map(str, faults(cursor.problems))))
    person.notes += [problem.message for problem in cursor.problems]
    return as_yaml(file_of(entry[0])).decode(), larger
