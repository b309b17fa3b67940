"""A world to start editing from."""

import json
import re
from pathlib import Path

from townsfolk_worlds.errors import WorldError, suggest
from townsfolk_worlds.files import limits
from townsfolk_worlds.load import built_in_worlds, find_world
from townsfolk_worlds.making.saving import Files

_STARTER = Path(__file__).parents[1] / "data" / "starter"


def town_name(folder_name: str) -> str:
    name = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", folder_name))
    return name[: limits.NAME_LENGTH] or "My Town"


def starter_files(folder_name: str) -> Files:
    """The small commented world, named after its folder."""
    quoted = json.dumps(town_name(folder_name), ensure_ascii=False)
    files = _files_in(_STARTER)
    return files | {"world.yaml": files["world.yaml"].replace(b"name: My Town", f"name: {quoted}".encode())}


def built_in_files(name: str) -> Files:
    """Raises WorldError."""
    if name not in built_in_worlds():
        raise WorldError(f'There is no built-in world called "{name}". {suggest(name, built_in_worlds())}')
    return _files_in(find_world(name))


def _files_in(root: Path) -> Files:
    paths = (path for path in sorted(root.rglob("*")) if path.is_file())
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
