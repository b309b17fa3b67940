"""Who lives in a run: some of a world's residents, people made in code, and changes to either."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from pydantic_core import PydanticSerializationError, to_jsonable_python

from townsfolk_server.core.orders import name_among
from townsfolk_server.core.town import RefusedError
from townsfolk_server.runs.format import InputError
from townsfolk_worlds.address import sector_of
from townsfolk_worlds.errors import Cursor, Problem, faults
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.document import validate
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.own_format import WORLD_FILES, read_folder
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.load import find_world
from townsfolk_worlds.paper.simulation import read_simulation
from townsfolk_worlds.resolve.assemble import Entry, assemble
from townsfolk_worlds.world import World

Keys = Mapping[str, Any]
"""Some keys of a resident's file."""


@dataclass(frozen=True)
class Cast:
    residents: Sequence[str | Keys] | None = None
    """Names, and the keys of new people. None for the world's own residents."""
    changes: Mapping[str, Keys] = field(default_factory=dict)
    """By resident. A mapping such as `ties` is laid over the resident's own, and any other value replaces."""

    def __bool__(self) -> bool:
        return self.residents is not None or bool(self.changes)

    @property
    def digest(self) -> str:
        """Empty for the world's own cast."""
        listed = sorted(map(repr, self.residents or ()))
        return hashlib.sha256(repr((listed, dict(self.changes))).encode()).hexdigest()[:16] if self else ""


def cast_world(source: str, world: World, cast: Cast) -> World:
    """`world`, which was loaded from `source`, with this cast. Raises `InputError`."""
    if not cast:
        return world
    problems: list[Problem] = []
    folder = Folder(find_world(source))
    own = any((folder.root / name).exists() for name in WORLD_FILES)
    draft = read_folder(folder, problems) if own else read_simulation(folder.root, problems)
    assert draft
    known = {spec.name: spec for spec, _ in draft.residents}
    people = _people(cast, list(known))
    homes = _empty_homes(world, people)
    entries: list[Entry] = []
    for name, layers in people.items():
        cursor = Cursor(problems, name)
        keys = known[name].model_dump(exclude_unset=True) if name in known else {}
        for layer in layers:
            keys = _laid_over(keys, layer, list(people))
        if not keys.get("home") and homes:
            keys["home"] = homes.pop(0)
        if spec := validate(keys | {"name": name}, ResidentSpec, cursor):
            entries.append((spec, cursor))
    # Ties to those who are left out are dropped, as are their keys.
    made = assemble(replace(draft, residents=entries, whole_cast=False))
    if problems := faults(problems):
        raise InputError(str(problems[0]))
    return made


def name_in(names: Sequence[str], name: object) -> str:
    """A full name, from that or a first name. Raises `InputError`."""
    try:
        return name_among(names, str(name))
    except RefusedError as refusal:
        raise InputError(str(refusal)) from refusal


def _people(cast: Cast, known: list[str]) -> dict[str, list[Keys]]:
    """Everyone in the cast, with what is said of them: the world's residents in its order, then the new."""
    listed = known if cast.residents is None else cast.residents
    if isinstance(listed, str | Mapping) or not 0 < len(listed) <= limits.RESIDENTS:
        raise InputError(f'"residents" is a list of 1 to {limits.RESIDENTS:,} names, such as ["{known[0]}"].')
    people: dict[str, list[Keys]] = {}
    spelling = {fold(name): name for name in known}
    for person in listed:
        if isinstance(person, str):
            name, layers = name_in(known, person), []
        elif isinstance(person, Mapping) and isinstance(person.get("name"), str):
            name, layers = spelling.get(fold(person["name"]), str(person["name"])), [person]
        else:
            raise InputError(f'{person!r} is no resident. Give a name, or a mapping with a "name".')
        if name in people:
            raise InputError(f'{name} is in "residents" twice.')
        people[name] = layers
    for name, keys in cast.changes.items():
        if not isinstance(keys, Mapping) or "name" in keys:
            raise InputError(f'Give the changes to {name} as keys of a resident\'s file, other than "name".')
        people[name_in(list(people), name)].append(keys)
    return {name: people[name] for name in (*known, *people) if name in people}


def _laid_over(keys: dict[str, Any], layer: Keys, cast: list[str]) -> dict[str, Any]:
    try:
        given = {key.lower(): value for key, value in to_jsonable_python(dict(layer)).items()}
    except PydanticSerializationError as error:
        raise InputError(f"A resident is made of text, numbers, lists and mappings. {error}.") from error
    if isinstance(ties := given.get("ties"), dict):
        given["ties"] = {name_in(cast, name): tie for name, tie in ties.items()}
        full_names = {name.split()[0]: name for name in cast}
        keys = keys | {"ties": {full_names.get(n, n): tie for n, tie in keys.get("ties", {}).items()}}
    return merged(keys, given)


def merged(base: dict[str, Any], over: dict[str, Any], *, keep_none: bool = False) -> dict[str, Any]:
    """Mappings are laid over each other at any depth. None removes a key."""
    both = dict(base)
    for key, value in over.items():
        if isinstance(value, dict):
            value = merged(base[key] if isinstance(base.get(key), dict) else {}, value, keep_none=keep_none)
        both[key] = value
    return {key: value for key, value in both.items() if keep_none or value is not None}


def _empty_homes(world: World, people: Mapping[str, list[Keys]]) -> list[str]:
    """A bed for each sleeper that it takes, in the buildings where none of the cast lives."""
    lived_in = {sector_of(sheet.home) for sheet in world.residents if sheet.name in people}
    named = fold(" ".join(str(layer.get("home")) for layers in people.values() for layer in layers))
    beds = [
        thing
        for thing in world.things
        if thing.kind == "bed"
        and sector_of(thing.address) not in lived_in
        and fold(thing.address.split(":")[1]) not in named
    ]
    return [bed.address for side in range(2) for bed in beds if side < len(bed.spots)]
