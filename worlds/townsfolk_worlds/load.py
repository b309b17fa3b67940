"""Finds a world by name or path, and reads it."""

import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from townsfolk_worlds.address import sector_of
from townsfolk_worlds.errors import Cursor, Problem, WorldError, faults
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.document import read_document
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.own_format import WORLD_FILES, read_folder
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.paper.layout import is_simulation, simulations_under
from townsfolk_worlds.paper.simulation import read_simulation
from townsfolk_worlds.places import Place
from townsfolk_worlds.resolve.access import Tenant, hand_out_keys
from townsfolk_worlds.resolve.assemble import assemble, populate
from townsfolk_worlds.sheet import Sheet
from townsfolk_worlds.world import World

_BUILT_IN = Path(__file__).with_name("built_in")

Proofreader = Callable[[Mapping[str, str]], list[str]]
"""Finds faults in a world's own prompts, which only the workers understand."""


@dataclass(frozen=True)
class Findings:
    world: World | None
    """As much of it as could be read."""
    problems: list[Problem]
    warnings: list[Problem]
    """What is ignored or guessed, in a world that runs all the same."""

    def counts(self) -> dict[str, int]:
        """All 0 if nothing could be read."""
        names = ("width", "height", "sectors", "arenas", "objects", "residents")
        if (world := self.world) is None:
            return dict.fromkeys(names, 0)
        lists = (world.sectors, world.arenas, world.things, world.residents)
        return dict(zip(names, (world.layers.width, world.layers.height, *map(len, lists)), strict=True))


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


def check_world(name_or_path: str | Path, proofread: Proofreader | None = None) -> Findings:
    """Reads as much as can be read, and lists every problem. Raises WorldError if it is no world at all."""
    folder = Folder(find_world(name_or_path))
    own = any((folder.root / name).exists() for name in WORLD_FILES)
    if not own and not is_simulation(folder.root):
        inner = simulations_under(folder.root)
        advice = f"Name one in it, such as {inner[0]}." if inner else 'Start one with "townsfolk world new".'
        raise WorldError(f"{folder.root} is not a world: it has no world.yaml and no personas. {advice}")
    problems: list[Problem] = []
    world = None
    try:
        draft = read_folder(folder, problems) if own else read_simulation(folder.root, problems)
        world = assemble(draft) if draft else None
        if draft and proofread:
            for name, text in draft.spec.prompts.items():
                for fault in proofread({name: text}):
                    draft.cursor["prompts"][name].report(fault)
    except WorldError as error:
        problems.append(Problem("", None, str(error)))
    problems = sorted(dict.fromkeys(problems), key=lambda p: (p.file.count("/"), p.file, p.line or 0))
    return Findings(world, faults(problems), [problem for problem in problems if problem.warning])


def load_world(name_or_path: str | Path, proofread: Proofreader | None = None) -> World:
    """A built-in world, a folder in our format, or a Generative Agents folder. Raises WorldError."""
    found = check_world(name_or_path, proofread)
    if found.world is None or found.problems:
        raise WorldError(_first_of(found.problems, name_or_path))
    if found.warnings:
        warnings.warn(_first_of(found.warnings, name_or_path), stacklevel=1)
    return found.world


def _first_of(problems: list[Problem], world: str | Path) -> str:
    more = len(problems) - 1
    return str(problems[0]) + (f' Run "townsfolk world check {world}" for {more} more.' if more else "")


def read_resident(text: str, world: World) -> Sheet:
    """The sheet of a newcomer, from the text of a resident's file. Raises WorldError.

    They have no key to their home until `move_in` gives them one.
    """
    if len(text) > limits.RESIDENT_BYTES:
        raise WorldError("A resident's file is limited to 1 MB. Make it shorter.")
    spec, cursor = read_document(text.removeprefix("\ufeff"), ResidentSpec, Cursor([]))
    if spec and spec.sprite:
        cursor["sprite"].report('A newcomer cannot bring a sprite sheet. Describe them with "look".')
    if spec and spec.portrait:
        cursor["portrait"].report("A newcomer's portrait comes from a card, and not from a file's name.")
    larger = populate(world, [(spec, cursor)]) if spec else world
    if problems := faults(cursor.problems):
        raise WorldError(" ".join(f"Line {p.line or 1}: {p.message}" for p in problems))
    return larger.residents[-1]


def move_in(world: World, sheet: Sheet, portrait: bytes | None = None) -> World:
    """The world with a newcomer among its residents, and among the owners of their home and workplace."""
    world = hand_out_keys(world, [Tenant.of(sheet)])
    portraits = world.art.portraits | ({sheet.name: portrait} if portrait else {})
    art = world.art.model_copy(update={"portraits": portraits})
    return world.revised(residents=(*world.residents, sheet), art=art)


def read_revision(text: str, world: World, old: Sheet) -> Sheet:
    """A resident's new sheet, from the text of their file. Raises WorldError."""
    new = read_resident(text, _without(world, old))
    if new.name != old.name:
        raise WorldError(f"Others know {old.name} by that name, so it cannot change. Put it back.")
    kept = {"prompts": old.prompts, "without": old.without}
    return new.model_copy(update=kept | ({"start": old.start} if new.bed == old.bed else {}))


def revise(world: World, new: Sheet) -> World:
    """The world with a resident's new sheet. Keys follow a change of home or of workplace."""
    old = next(sheet for sheet in world.residents if sheet.name == new.name)
    residents = tuple(new if sheet is old else sheet for sheet in world.residents)
    if Tenant.of(new) != Tenant.of(old):
        left = {sector_of(old.home), old.workplace}

        def locked(places: tuple[Place, ...]) -> tuple[Place, ...]:
            return tuple(
                place.model_copy(update={"owners": tuple(name for name in place.owners if name != old.name)})
                if sector_of(place.address) in left
                else place
                for place in places
            )

        world = _without(world, old).revised(sectors=locked(world.sectors), arenas=locked(world.arenas))
        world = move_in(world, new)
    return world.revised(residents=residents)


def _without(world: World, sheet: Sheet) -> World:
    return world.revised(residents=tuple(other for other in world.residents if other.name != sheet.name))
