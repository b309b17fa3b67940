"""Reads a world's folder: `world.yaml`, and one file a resident under `residents/`."""

from pathlib import Path

from townsfolk_worlds.art import SPRITE_SIZE, Art, encode_png
from townsfolk_worlds.errors import Cursor, Problem, WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.document import read_document
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.files.whispers import read_whispers
from townsfolk_worlds.files.world_spec import WorldSpec
from townsfolk_worlds.maps.rectangles import build_site
from townsfolk_worlds.resolve.assemble import Draft, Entry, empty_world
from townsfolk_worlds.resolve.history import WhisperSorter
from townsfolk_worlds.resolve.mentions import Cast
from townsfolk_worlds.resolve.sheets import Roll
from townsfolk_worlds.tiled.atlas import flatten
from townsfolk_worlds.tiled.reading import read_map
from townsfolk_worlds.tiled.regions import site_from_map

WORLD_FILES = ("world.yaml", "world.yml")
_SUFFIXES = (".yaml", ".yml")


def read_folder(folder: Folder, problems: list[Problem]) -> Draft | None:
    name = next(name for name in WORLD_FILES if (folder.root / name).exists())
    spec, cursor = read_document(folder.text(name, limits.YAML_BYTES), WorldSpec, Cursor(problems, name))
    residents, whole_cast = _read_residents(folder, problems)
    if spec is None:
        return None
    _check_names(spec, cursor)
    tiles = None
    if spec.map:
        try:
            tiled = read_map(folder, spec.map)
            site, tiles = site_from_map(tiled, spec, cursor), flatten(tiled, folder)
        except WorldError as error:
            cursor["map"].report(str(error))
            return None
    else:
        site = build_site(spec, cursor)
    if spec.whispers:
        roll = Roll(dict.fromkeys(resident.name for resident, _ in residents), whole_cast, lenient=True)
        try:
            whispers = read_whispers(folder, spec.whispers, roll, problems)
            sorter = WhisperSorter(empty_world(spec, site, Cursor([])), Cast(roll.names))
            residents = [(sorter.tell(one, whispers.get(one.name, [])), at) for one, at in residents]
        except WorldError as error:
            cursor["whispers"].report(str(error))
    art = Art(tiles=tiles, sprites=_read_sprites(folder, residents))
    return Draft(spec, cursor, site, residents, art, whole_cast)


def _check_names(spec: WorldSpec, cursor: Cursor) -> None:
    """Names are looked up in any letter case, so they must differ by more than that."""
    rooms = [(list(place.rooms), cursor["places"][name]["rooms"]) for name, place in spec.places.items()]
    for names, at in [(list(spec.places), cursor["places"]), *rooms]:
        seen: dict[str, str] = {}
        for name in names:
            if seen.setdefault(fold(name), name) != name:
                at[name].report(f'"{name}" and "{seen[fold(name)]}" are the same name. Rename one.')


def _read_sprites(folder: Folder, residents: list[Entry]) -> dict[str, bytes]:
    sprites = {}
    for resident, cursor in residents:
        try:
            if resident.sprite:
                sprites[resident.name] = read_sprite(folder, resident.sprite)
        except WorldError as error:
            cursor["sprite"].report(str(error))
    return sprites


def read_sprite(folder: Folder, path: str | Path) -> bytes:
    """A sprite sheet as a PNG. Raises WorldError."""
    image = folder.image(path)
    if image.size != SPRITE_SIZE:
        raise WorldError(
            f'"{folder.name(path)}" is {image.width} by {image.height} pixels. '
            "A sprite sheet is 96 by 128: three frames across, and four down."
        )
    return encode_png(image)


def _read_residents(folder: Folder, problems: list[Problem]) -> tuple[list[Entry], bool]:
    """Those that can be read, and whether that is all of them."""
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
        if path.suffix.lower() not in _SUFFIXES:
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
    return entries, len(entries) == sum(path.suffix.lower() in _SUFFIXES for path in paths)
