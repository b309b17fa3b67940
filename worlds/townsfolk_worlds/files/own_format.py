"""Reads a world's folder: `world.yaml`, one file a resident under `residents/`, and any `districts/`."""

from pathlib import Path

import numpy as np

from townsfolk_worlds.art import SPRITE_SIZE, Art, TileArt, encode_png, portrait_of
from townsfolk_worlds.errors import Cursor, Problem, WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.document import read_document
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.files.whispers import read_whispers
from townsfolk_worlds.files.world_spec import DistrictSpec, WorldSpec
from townsfolk_worlds.maps.districts import annex, with_plain_tiles
from townsfolk_worlds.maps.rectangles import build_site
from townsfolk_worlds.maps.site import Mask
from townsfolk_worlds.resolve.assemble import Draft, Entry, empty_world, entrance_of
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
    draft = Draft(spec, cursor, site, residents, whole_cast=whole_cast)
    tiles = _read_districts(folder, draft, tiles)
    if spec.whispers:
        roll = Roll(dict.fromkeys(resident.name for resident, _ in residents), whole_cast, lenient=True)
        try:
            whispers = read_whispers(folder, spec.whispers, roll, problems)
            sorter = WhisperSorter(empty_world(draft.spec, site, Cursor([])), Cast(roll.names))
            draft.residents = [(sorter.tell(one, whispers.get(one.name, [])), at) for one, at in residents]
        except WorldError as error:
            cursor["whispers"].report(str(error))
    sprites, portraits = (_read_pictures(folder, residents, key) for key in ("sprite", "portrait"))
    draft.art = Art(tiles=tiles, sprites=sprites, portraits=portraits)
    return draft


def _read_districts(folder: Folder, draft: Draft, tiles: TileArt | None) -> TileArt | None:
    """Adds them to the draft, and returns the map's own art with room for them."""
    paths = [
        p for p in folder.root.glob("districts/*") if p.suffix.lower() in _SUFFIXES and p.name[0] not in ".~#"
    ]
    if len(paths) > limits.DISTRICTS:
        raise WorldError(f"The world has over {limits.DISTRICTS} districts. Join some.")
    site, drawn, changed = (
        draft.site,
        (draft.site.width, draft.site.height),
        np.zeros_like(draft.site.blocked),
    )
    for path in sorted(paths, key=lambda path: (len(path.name), path.name)):
        cursor = Cursor(draft.cursor.problems, folder.name(path))
        spec, cursor = read_document(folder.text(path, limits.YAML_BYTES), DistrictSpec, cursor)
        laid = add_district(draft, spec, cursor) if spec else None
        changed = np.pad(changed, ((0, site.height - len(changed)), (0, site.width - len(changed[0]))))
        changed |= False if laid is None else laid
        draft.drawn_height = drawn[1]
    return with_plain_tiles(tiles, drawn, site, changed) if tiles and paths else tiles


def add_district(draft: Draft, district: DistrictSpec, cursor: Cursor) -> Mask | None:
    """Returns the tiles that it covers, unless it cannot go there."""
    spec = WorldSpec.model_construct(name=draft.spec.name, **dict(district))
    _check_names(spec, cursor)
    if len(draft.site.sectors) + len(spec.places) > limits.PLACES or len(draft.site.pieces) > limits.PIECES:
        raise WorldError(
            f"The world has over {limits.PLACES:,} places or {limits.PIECES:,} pieces. Use fewer."
        )
    site = draft.site
    if not site.districts and site.sectors:
        # The middle of the streets would move with each district.
        site.spawns.setdefault(
            f"{site.name}:entrance", entrance_of(draft.spec, site, site.town(), Cursor([]))
        )
    if (laid := annex(draft.site, build_site(spec, cursor), cursor)) is not None:
        draft.spec = draft.spec.model_copy(update={"places": draft.spec.places | spec.places})
    return laid


def _check_names(spec: WorldSpec, cursor: Cursor) -> None:
    """Names are looked up in any letter case, so they must differ by more than that."""
    rooms = [(list(place.rooms), cursor["places"][name]["rooms"]) for name, place in spec.places.items()]
    for names, at in [(list(spec.places), cursor["places"]), *rooms]:
        seen: dict[str, str] = {}
        for name in names:
            if seen.setdefault(fold(name), name) != name:
                at[name].report(f'"{name}" and "{seen[fold(name)]}" are the same name. Rename one.')


def _read_pictures(folder: Folder, residents: list[Entry], key: str) -> dict[str, bytes]:
    pictures = {}
    for resident, cursor in residents:
        try:
            if path := getattr(resident, key):
                pictures[resident.name] = (
                    read_sprite(folder, path) if key == "sprite" else portrait_of(folder.image(path))
                )
        except WorldError as error:
            cursor[key].report(str(error))
    return pictures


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
