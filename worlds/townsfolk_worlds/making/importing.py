"""Turns a Generative Agents or ALICE folder into the files of a world of ours."""

import re
import warnings
from pathlib import Path

from townsfolk_worlds.errors import Problem, WorldError
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.own_format import read_sprite
from townsfolk_worlds.load import find_world, load_world
from townsfolk_worlds.making.saving import Files, as_files, slug
from townsfolk_worlds.maps.site import Site
from townsfolk_worlds.paper.layout import is_simulation
from townsfolk_worlds.paper.simulation import read_simulation
from townsfolk_worlds.tiled.atlas import flatten
from townsfolk_worlds.tiled.reading import TiledMap, read_map
from townsfolk_worlds.tiled.writing import MAP_FILE, map_files

_BLOCK_LAYER = re.compile(r"\bblocks\b", re.IGNORECASE)
"""The paper's map holds its block numbers as layers too, and they are not art."""


def imported_files(source: Path, art: Path | None = None, sprites: Path | None = None) -> Files:
    """`art` is the Tiled map or its folder; `sprites` has sheets like `Ada_Hill.png`. Raises WorldError."""
    load_world(source)
    if not is_simulation(root := find_world(source)):
        raise WorldError(f"{source} is already a Townsfolk world. Copy its folder instead.")
    problems: list[Problem] = []
    draft = read_simulation(root, problems)
    files = map_files(draft.site, _read_art(art, draft.site) if art else None)
    residents = [spec.model_dump(mode="json", exclude_defaults=True) for spec, _ in draft.residents]
    if sprites:
        folder = Folder(sprites)
        sheets = {slug(path.stem.replace("_", " ")): path for path in folder.root.glob("*.png")}
        drawn = [resident for resident in residents if slug(resident["name"]) in sheets]
        if not drawn:
            example = residents[0]["name"].replace(" ", "_")
            raise WorldError(f"{sprites} has no resident's sprite sheet. Name them like {example}.png.")
        for resident in drawn:
            resident["sprite"] = f"sprites/{slug(resident['name'])}.png"
            files[resident["sprite"]] = read_sprite(folder, sheets[slug(resident["name"])])
    world = draft.spec.model_dump(exclude_defaults=True) | {"map": MAP_FILE}
    return files | as_files(world, residents)


def _read_art(path: Path, site: Site) -> tuple[TiledMap, Folder]:
    if path.is_dir():
        maps = [p for where in (path, path / "maps") for p in sorted(where.glob("*")) if _is_map(p)]
        if len(maps) != 1:
            raise WorldError(
                f"{path} holds {len(maps)} files that may be the Tiled map. Name the map itself."
            )
        path = maps[0]
    path = path.absolute()
    # ALICE keeps the tilesets beside the folder of maps.
    folder = Folder(path.parents[1] if path.parent.name == "maps" else path.parent)
    tiled = read_map(folder, path.parent.resolve() / path.name)
    if (tiled.width, tiled.height) != (site.width, site.height):
        raise WorldError(
            f'"{tiled.name}" is {tiled.width} by {tiled.height} tiles, but the world is {site.width} by '
            f"{site.height}. Name this world's own map."
        )
    for sentence in dict.fromkeys(tiled.ignored):
        warnings.warn(f"{tiled.name}: {sentence}", stacklevel=1)
    tiled.art = [layer for layer in tiled.art if not _BLOCK_LAYER.search(layer.name)]
    if flatten(tiled, folder) is None:
        raise WorldError(
            f'"{tiled.name}" has no visible layer of art. Show its layers in Tiled, and save it.'
        )
    return tiled, folder


def _is_map(path: Path) -> bool:
    return path.suffix.lower() in (".json", ".tmj", ".tmx")
