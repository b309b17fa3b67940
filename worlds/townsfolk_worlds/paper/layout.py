"""Where a simulation keeps its files.

ALICE keeps a world in one folder, and a saved simulation in `saves/NAME` beside `worlds/`. The paper's
code keeps a simulation in `storage/NAME`, and its map in `static_dirs/assets/` beside that.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.tables import read_json

_META_FILES = ("meta.json", "reverie/meta.json", "checkpoint/meta.json")
_MAP_SHELVES = {
    "storage": "static_dirs/assets",
    "compressed_storage": "static_dirs/assets",
    "saves": "worlds",
}


@dataclass(frozen=True)
class Layout:
    folder: Folder
    """Holds all the rest."""
    simulation: Path
    """Holds `personas/`."""
    assets: Path
    """Holds `matrix/`."""
    meta_file: Path
    meta: dict[str, Any]

    def whisper_file(self, residents: int) -> Path | None:
        """The paper's map comes with one for each size of cast."""
        own = sorted(self.simulation.glob("agent_history*.csv"))
        fitting = [
            folder / f"agent_history_init_n{residents}.csv" for folder in (self.simulation, self.assets)
        ]
        return next((path for path in (*fitting, *own) if path.exists()), None)


def is_simulation(root: Path) -> bool:
    return (root / "personas").is_dir() or (root / "checkpoint/personas").is_dir()


def simulations_under(root: Path) -> list[Path]:
    """What may have been meant by the root of a checkout."""
    shelves = ("", "storage", "environment/frontend_server/storage", "worlds", "data/worlds", "data/saves")
    return [path for shelf in shelves for path in sorted((root / shelf).glob("*")) if is_simulation(path)]


def find_layout(root: Path) -> Layout:
    """Raises WorldError if the simulation's description or its map is missing."""
    folder = Folder(root)
    root = folder.root
    meta_file = next((root / name for name in _META_FILES if (root / name).exists()), root / "meta.json")
    meta = read_json(folder, meta_file)
    simulation = root if (root / "personas").is_dir() else root / "checkpoint"
    if (root / "matrix").is_dir():
        return Layout(folder, simulation, root, meta_file, meta)
    maze = str(meta.get("maze_name", "the_ville"))
    if (shelf := _MAP_SHELVES.get(root.parent.name)) and re.fullmatch(r"\w[\w -]*", maze):
        assets = root.parent.parent / shelf / maze
        if (assets / "matrix").is_dir():
            return Layout(Folder(root.parent.parent), simulation, assets, meta_file, meta)
    raise WorldError(f'{root} has personas but no map. Copy the "matrix" folder of "{maze}" into it.')
