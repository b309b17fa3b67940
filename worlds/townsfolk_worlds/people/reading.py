"""Tells which format a file of people is in, and reads it."""

from pathlib import Path
from typing import Any

from townsfolk_worlds.art import portrait_of
from townsfolk_worlds.errors import Cursor, WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.document import read_mapping
from townsfolk_worlds.files.folder import Folder, decode
from townsfolk_worlds.files.own_format import read_sprite
from townsfolk_worlds.files.tables import parse_any_json
from townsfolk_worlds.people.agents import read_agent
from townsfolk_worlds.people.cards import is_card, read_card, read_png_card
from townsfolk_worlds.people.character import Character
from townsfolk_worlds.people.spreadsheet import read_csv, read_xlsx

SUFFIXES = (".png", ".json", ".csv", ".tsv", ".txt", ".xlsx", ".yaml", ".yml")
_FORMATS = (
    "a character card (PNG or JSON), a spreadsheet (CSV or XLSX), a resident's YAML file, "
    "or JSON from AI Town, TinyTroupe or GenerativeAgentsCN"
)
_AGENT_FILE = "agent.json"


def read_people(content: bytes, file: str) -> list[Character]:
    """At least one. The end of the file's name gives its format. Raises WorldError."""
    suffix = Path(file).suffix.lower()
    _check(file, len(content))
    if suffix == ".png":
        return [read_png_card(content, file)]
    if suffix == ".xlsx":
        return read_xlsx(content, file)
    text = decode(content, file)
    if suffix == ".json":
        return _from_json(parse_any_json(text, file), file)
    return [from_resident_file(text, file)] if suffix in (".yaml", ".yml") else read_csv(text, file)


def read_people_at(path: Path) -> list[Character]:
    """From a file, or from those in a folder. Raises WorldError."""
    try:
        if path.is_dir():
            paths = sorted([*path.glob(_AGENT_FILE), *path.glob(f"*/{_AGENT_FILE}")]) or [
                p for p in sorted(path.iterdir()) if p.suffix.lower() in SUFFIXES and p.name[0] not in ".~"
            ]
            if not (paths := [inner for inner in paths if inner.is_file()]):
                raise WorldError(f"{path} has no file of people in it. Name {_FORMATS}.")
            return [character for inner in paths for character in read_people_at(inner)]
        if not path.is_file():
            raise WorldError(f"There is no file at {path}. Check its name.")
        _check(str(path), path.stat().st_size)
        people = read_people(path.read_bytes(), str(path))
    except OSError as error:
        raise WorldError(f"{path} cannot be read: {error.strerror}.") from None
    if path.name == _AGENT_FILE:
        _take_pictures(people[0], Folder(path.parent))
    return people


def from_resident_file(text: str, file: str) -> Character:
    """It need have no `home`. Raises WorldError."""
    data, cursor = read_mapping(text, Cursor([], file))
    if data is None or cursor.problems:
        raise WorldError(str(cursor.problems[0]))
    keys = {
        key.lower().replace(" ", "_").replace("-", "_"): value
        for key, value in data.items()
        if value is not None
    }
    character = Character(file, keys=keys)
    if not isinstance(keys.get("name"), str) or not character.name.strip():
        raise WorldError(str(character.problem('"name" is missing. Add it.')))
    character.leave_out([f"the {key}" for key in ("sprite", "portrait") if keys.pop(key, None)])
    return character


def _check(file: str, size: int) -> None:
    suffix = Path(file).suffix.lower()
    if suffix not in SUFFIXES:
        fix = {
            ".xls": ".xlsx",
            ".ods": ".xlsx",
            ".numbers": ".xlsx",
            ".charx": "a PNG card",
            ".ts": "JSON",
        }.get(suffix)
        raise WorldError(
            f'"{file}" cannot be read. ' + (f"Save it as {fix}." if fix else f"Name {_FORMATS}.")
        )
    limit = limits.CARD_BYTES if suffix in (".png", ".json") else limits.YAML_BYTES
    if size > limit:
        raise WorldError(f'"{file}" is over the limit of {limit // limits.MEGABYTE} MB. Make it smaller.')


def _from_json(data: Any, file: str) -> list[Character]:
    if isinstance(data, dict):
        lists = (
            data[key] for key in data if key.lower() in ("descriptions", "characters", "agents", "personas")
        )
        candidates = [found for found in lists if isinstance(found, list) and "name" not in data]
        # AI Town also has a list of sprites, which it calls characters.
        data = max(candidates, key=lambda found: "'identity'" in str(found[:1]), default=[data])
    if not isinstance(data, list) or not data:
        raise WorldError(f'"{file}" has nobody in it. Name {_FORMATS}.')
    if len(data) > limits.RESIDENTS:
        raise WorldError(f'"{file}" has over {limits.RESIDENTS:,} people. Use fewer.')
    people = []
    for number, item in enumerate(data, 1):
        known = isinstance(item, dict) and (
            read_agent(item, file) or (is_card(item) and read_card(item, file))
        )
        if not known:
            which = f"Entry {number} of " if len(data) > 1 else ""
            raise WorldError(f'{which}"{file}" is in no format that is known. Name {_FORMATS}.')
        people.append(known)
    return people


def _take_pictures(character: Character, folder: Folder) -> None:
    """GenerativeAgentsCN keeps them beside the agent."""
    for key, name in {"portrait": "portrait.png", "sprite": "texture.png"}.items():
        try:
            if (folder.root / name).exists():
                character.pictures[key] = (
                    read_sprite(folder, name) if key == "sprite" else portrait_of(folder.image(name))
                )
        except WorldError as error:
            character.notes.append(str(error))
