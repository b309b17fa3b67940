"""Adds people from elsewhere to a world's folder, or founds one for them."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from townsfolk_worlds.errors import Cursor, Problem, WorldError, faults
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.own_format import WORLD_FILES, add_district, read_folder
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.files.world_spec import DistrictSpec, WorldSpec
from townsfolk_worlds.languages import language_by_script
from townsfolk_worlds.load import built_in_worlds
from townsfolk_worlds.making import building
from townsfolk_worlds.making.saving import Files, as_yaml, check_unused, save, slug, with_schema_line
from townsfolk_worlds.making.starter import town_name
from townsfolk_worlds.maps.rectangles import build_site
from townsfolk_worlds.paper.layout import is_simulation
from townsfolk_worlds.people.character import Character
from townsfolk_worlds.people.homes import Plans, find_homes
from townsfolk_worlds.people.settling import Settler, file_of
from townsfolk_worlds.resolve.assemble import Draft, Entry, assemble, empty_world
from townsfolk_worlds.world import World

_FAULTS_SHOWN = 20


@dataclass(frozen=True)
class Addition:
    added: list[Character]
    """Their keys say where they live."""
    built: list[str]
    founded: bool


def add_people(path: Path, people: list[Character]) -> Addition:
    """Nothing that is there is changed, and on a fault nothing is written. Raises WorldError."""
    root = path.parent if path.name in WORLD_FILES else path
    founded = not any((root / name).exists() for name in WORLD_FILES)
    problems: list[Problem] = []
    draft, world = _found(root, people, problems) if founded else _read(root, problems)
    if not (people := _newcomers(world, people)):
        return Addition([], [], founded)
    plans, before = find_homes(world, people, build=True), set(draft.spec.places)
    files = _build(draft, world, plans, len(people), root, founded)
    settler = Settler(
        empty_world(draft.spec, draft.site, Cursor([])).revised(residents=world.residents), people
    )
    entries = [settler.entry(p, Cursor(problems, p.file, {(): p.line} if p.line else {})) for p in people]
    sound = [entry for entry in entries if entry]
    assemble(replace(draft, residents=[*draft.residents, *sound], whole_cast=len(sound) == len(people)))
    if found := list(dict.fromkeys(faults(problems))):
        more = [f"And {len(found) - _FAULTS_SHOWN} more."] if len(found) > _FAULTS_SHOWN else []
        raise WorldError("\n".join([*map(str, found[:_FAULTS_SHOWN]), *more, "Nobody was added."]))
    for person, entry in zip(people, sound, strict=True):
        person.notes += [p.message for p in problems if (p.file, p.line) == (person.file, person.line)]
        _add_files(person, entry, files, root)
    save(files, root) if founded else _write(files, root)
    return Addition(people, [name for name in draft.spec.places if name not in before], founded)


def _found(root: Path, people: list[Character], problems: list[Problem]) -> tuple[Draft, World]:
    if is_simulation(root):
        raise WorldError(f"{root} is in the paper's format. First: townsfolk world import {root} my-town")
    if str(root) in built_in_worlds():
        raise WorldError(
            f"{root} is built in. Add to a copy, made with: townsfolk world new my-town --from {root}"
        )
    check_unused(root)
    language = language_by_script(" ".join(f"{p.name} {p.keys.get('background', '')}" for p in people))
    spec, cursor = (
        WorldSpec(name=town_name(root.resolve().name), language=language),
        Cursor(problems, "world.yaml"),
    )
    draft = Draft(spec, cursor, build_site(spec, cursor), [])
    return draft, assemble(draft)


def _read(root: Path, problems: list[Problem]) -> tuple[Draft, World]:
    draft = read_folder(Folder(root), problems)
    world = assemble(draft) if draft else None
    # That nobody lives there is about to be mended.
    problems[:] = [problem for problem in faults(problems) if problem.file != "residents/"]
    if draft is None or world is None or problems:
        raise WorldError(f'Mend the world first; "townsfolk world check" lists its problems. {problems[0]}')
    return draft, world


def _newcomers(world: World, people: list[Character]) -> list[Character]:
    """Without those who live here already, so that a longer list can be added again."""
    here = {fold(sheet.name) for sheet in world.residents}
    new: dict[str, Character] = {}
    for person in people:
        twin = new.get(fold(person.name))
        if len(person.name) > limits.NAME_LENGTH:
            raise WorldError(str(person.problem(f"A name is limited to {limits.NAME_LENGTH} characters.")))
        if twin and twin.file == person.file and person.line != twin.line:
            raise WorldError(
                str(person.problem(f"{person.name} is also on line {twin.line}. Rename one of them."))
            )
        if twin or fold(person.name) in here:
            person.notes = [f"{person.name} is passed over, as someone of that name lives here already."]
        else:
            new[fold(person.name)] = person
    if len(here) + len(new) > limits.RESIDENTS:
        raise WorldError(f"The world would have over {limits.RESIDENTS:,} residents. Add fewer.")
    return list(new.values())


def _build(draft: Draft, world: World, plans: Plans, people: int, root: Path, founded: bool) -> Files:
    """Puts what is planned on the draft's map."""
    if founded:
        keys = draft.spec.model_dump(exclude_defaults=True) | building.new_town(world, plans, people)
        draft.spec = WorldSpec.model_validate(keys)
        draft.site = build_site(draft.spec, draft.cursor)
        return {"world.yaml": as_yaml(keys)}
    if not (plans.houses or plans.workplaces):
        return {}
    keys = building.district(world, draft.site, draft.drawn_height or draft.site.height, plans, people)
    name = next(name for n in count(1) if not (root / (name := f"districts/district-{n}.yaml")).exists())
    add_district(draft, DistrictSpec.model_validate(keys), Cursor(draft.cursor.problems, name))
    return {name: as_yaml(keys)}


def _add_files(person: Character, entry: Entry, files: Files, root: Path) -> None:
    def unused(folder: str, suffix: str) -> str:
        names = (f"{folder}/{slug(person.name)}{f'-{n}' if n > 1 else ''}{suffix}" for n in count(1))
        return next(name for name in names if name not in files and not (root / name).exists())

    keys: dict[str, Any] = file_of(entry[0])
    for key, picture in person.pictures.items():
        keys[key] = unused(f"{key}s", ".png")
        files[keys[key]] = picture
    files[unused("residents", ".yaml")] = as_yaml(keys)


def _write(files: Files, root: Path) -> None:
    try:
        for name, content in files.items():
            (root / name).parent.mkdir(exist_ok=True)
            (root / name).write_bytes(
                with_schema_line(name, content) if (root / "schema").is_dir() else content
            )
    except OSError as error:
        for name in files:
            with suppress(OSError):
                (root / name).unlink()
        raise WorldError(f"{root} cannot be written: {error.strerror}. Nobody was added.") from None
