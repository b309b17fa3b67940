"""Reads a world's folder: `world.yaml`, and one file a resident under `residents/`."""

from townsfolk_worlds.errors import Cursor, Problem, WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.document import read_document
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.files.world_spec import WorldSpec
from townsfolk_worlds.maps.rectangles import build_site
from townsfolk_worlds.resolve.assemble import Draft, Entry

WORLD_FILES = ("world.yaml", "world.yml")


def read_folder(folder: Folder, problems: list[Problem]) -> Draft | None:
    name = next(name for name in WORLD_FILES if (folder.root / name).exists())
    spec, cursor = read_document(folder.text(name, limits.YAML_BYTES), WorldSpec, Cursor(problems, name))
    residents = _read_residents(folder, problems)
    if spec is None:
        return None
    return Draft(spec, cursor, build_site(spec, cursor), residents)


def _read_residents(folder: Folder, problems: list[Problem]) -> list[Entry]:
    paths = sorted(
        (p for p in folder.root.glob("residents/*") if p.name[0] not in ".~#"), key=lambda p: p.name
    )
    if len(paths) > 2 * limits.RESIDENTS:
        raise WorldError(f"The world has over {limits.RESIDENTS:,} residents. Use fewer.")
    entries = []
    for path in paths:
        cursor = Cursor(problems, folder.name(path))
        if path.name.lower().endswith((".yaml.txt", ".yml.txt")):
            cursor.report('This is not read, because its name ends in ".txt". Rename it to end in ".yaml".')
        if path.suffix.lower() not in (".yaml", ".yml"):
            continue
        try:
            spec, cursor = read_document(folder.text(path, limits.RESIDENT_BYTES), ResidentSpec, cursor)
        except WorldError as error:
            cursor.report(str(error))
            continue
        if spec:
            entries.append((spec, cursor))
    if len(entries) > limits.RESIDENTS:
        raise WorldError(f"The world has over {limits.RESIDENTS:,} residents. Use fewer.")
    if not any(problem.file.startswith("residents/") for problem in problems) and not entries:
        problems.append(
            Problem("residents/", None, "Nobody lives here. Add a .yaml file with a name and a home.")
        )
    return entries
