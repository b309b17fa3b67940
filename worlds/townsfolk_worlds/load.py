"""Finds a world by name or path, and reads it."""

from dataclasses import dataclass
from pathlib import Path

from townsfolk_worlds.errors import Cursor, Problem, WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.document import read_document
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.own_format import WORLD_FILES, read_folder
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.resolve.access import Tenant, hand_out_keys
from townsfolk_worlds.resolve.assemble import assemble, populate
from townsfolk_worlds.sheet import Sheet
from townsfolk_worlds.world import World

_BUILT_IN = Path(__file__).with_name("built_in")


@dataclass(frozen=True)
class Findings:
    world: World | None
    """As much of it as could be read."""
    problems: list[Problem]


def built_in_worlds() -> list[str]:
    return sorted(path.parent.name for path in _BUILT_IN.glob("*/world.yaml"))


def find_world(name_or_path: str | Path) -> Path:
    """The folder of a built-in world, or the folder named. Raises WorldError."""
    if isinstance(name_or_path, str) and name_or_path in built_in_worlds():
        return _BUILT_IN / name_or_path
    path = Path(name_or_path).expanduser()
    if path.name in WORLD_FILES and path.is_file():
        return path.parent
    if path.is_dir():
        return path
    raise WorldError(
        f'There is no world called "{name_or_path}". '
        f"Name a world's folder, or a built-in one: {', '.join(built_in_worlds())}."
    )


def check_world(name_or_path: str | Path) -> Findings:
    """Reads as much as can be read, and lists every problem. Raises WorldError if it is no world at all."""
    folder = Folder(find_world(name_or_path))
    if not any((folder.root / name).exists() for name in WORLD_FILES):
        raise WorldError(f'{folder.root} has no world.yaml. Start a world with "townsfolk world new".')
    problems: list[Problem] = []
    world = None
    try:
        draft = read_folder(folder, problems)
        world = assemble(draft) if draft else None
    except WorldError as error:
        problems.append(Problem("", None, str(error)))
    return Findings(
        world, sorted(dict.fromkeys(problems), key=lambda p: (p.file.count("/"), p.file, p.line or 0))
    )


def load_world(name_or_path: str | Path) -> World:
    """A built-in world, a folder in our format, or a Generative Agents folder. Raises WorldError."""
    found = check_world(name_or_path)
    if found.world and not found.problems:
        return found.world
    more = len(found.problems) - 1
    rest = f' Run "townsfolk world check {name_or_path}" for {more} more.' if more else ""
    raise WorldError(f"{found.problems[0]}{rest}")


def read_resident(text: str, world: World) -> Sheet:
    """The sheet of a newcomer, from the text of a resident's file. Raises WorldError.

    They have no key to their home until `move_in` gives them one.
    """
    if len(text) > limits.RESIDENT_BYTES:
        raise WorldError("A resident's file is limited to 1 MB. Make it shorter.")
    spec, cursor = read_document(text.removeprefix("\ufeff"), ResidentSpec, Cursor([]))
    larger = populate(world, [(spec, cursor)]) if spec else world
    if cursor.problems:
        raise WorldError(" ".join(f"Line {p.line or 1}: {p.message}" for p in cursor.problems))
    return larger.residents[-1]


def move_in(world: World, sheet: Sheet) -> World:
    """The world with a newcomer among its residents, and among the owners of their home and workplace."""
    world = hand_out_keys(world, [Tenant(sheet.name, sheet.pronouns, sheet.home, sheet.workplace)])
    return world.revised(residents=(*world.residents, sheet))
