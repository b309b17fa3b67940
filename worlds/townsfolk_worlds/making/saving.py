"""Writes a world's folder, with the schemas that give an editor completion."""

import json
import re
from pathlib import Path
from typing import Any, Literal

import yaml

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.files.world_spec import WorldSpec

Files = dict[str, bytes]
"""By their names in a world's folder."""
Subject = Literal["world", "resident"]

_SCHEMA_LINE = b"# yaml-language-server:"


def schema_text(subject: Subject) -> str:
    """The JSON Schema of `world.yaml` or of a resident's file."""
    schema = (WorldSpec if subject == "world" else ResidentSpec).model_json_schema()
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | schema, indent=1, ensure_ascii=False) + "\n"


def as_files(world: dict[str, Any], residents: list[dict[str, Any]]) -> Files:
    files = {"world.yaml": as_yaml(world)}
    for number, resident in enumerate(residents, 1):
        name = f"residents/{slug(resident['name'])}"
        files[f"{name}-{number}.yaml" if f"{name}.yaml" in files else f"{name}.yaml"] = as_yaml(resident)
    return files


def slug(name: str) -> str:
    return "-".join(re.findall(r"\w+", name.casefold()))[:60] or "resident"


class _Dumper(yaml.SafeDumper):
    """Writes lists of numbers or short words on one line, and a repeated value in full each time."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_list(self, data: Any) -> yaml.SequenceNode:
        short = all(isinstance(item, int) or (isinstance(item, str) and len(item) < 30) for item in data)
        return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=short)


_Dumper.add_representer(list, _Dumper.represent_list)


def as_yaml(data: dict[str, Any]) -> bytes:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=110).encode()


def with_schema_line(name: str, content: bytes) -> bytes:
    if content.startswith(_SCHEMA_LINE) or not re.fullmatch(r"world\.yaml|residents/.*\.yaml", name):
        return content
    schema = b"schema/world.json" if name == "world.yaml" else b"../schema/resident.json"
    return _SCHEMA_LINE + b" $schema=" + schema + b"\n" + content


def check_unused(path: Path) -> None:
    """Raises WorldError unless `save` may write there."""
    try:
        if path.exists() and (not path.is_dir() or any(path.iterdir())):
            raise WorldError(f"{path} already exists. Name a new folder, or an empty one.")
    except OSError as error:
        raise WorldError(f"{path} cannot be opened: {error.strerror}. Choose another folder.") from None


def save(files: Files, path: Path) -> None:
    """Writes a new folder, or fills an empty one. Raises WorldError."""
    subjects: tuple[Subject, ...] = ("world", "resident")
    files = files | {f"schema/{subject}.json": schema_text(subject).encode() for subject in subjects}
    check_unused(path)
    try:
        for name, content in files.items():
            (path / name).parent.mkdir(parents=True, exist_ok=True)
            (path / name).write_bytes(with_schema_line(name, content))
    except OSError as error:
        raise WorldError(f"{path} cannot be written: {error.strerror}. Choose another folder.") from None
