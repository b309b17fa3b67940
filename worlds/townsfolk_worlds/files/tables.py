"""CSV and JSON files of a world."""

import csv
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.values import tidy

DELIMITERS = ",;\t|"
TITLE_ROWS = 20
"""How far down a table its header may be."""


def read_rows(
    text: str, name: str, delimiter: str = ",", *, strict: bool = False
) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, with its line and without stray spaces. Raises WorldError."""
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise WorldError(f'"{name}" cannot be read at line {line} ({error}). Check its quotes.') from None


def sentences_in(cell: str) -> list[str]:
    """Parted by semicolons or by lines. A line that goes on in lower case was only wrapped."""
    wrapped = r"(?<=[^\s.!?]) ?\r?\n ?(?!your?\b)(?=[a-z])"
    unwrapped = re.sub(wrapped, " ", cell) if cell[:1].isupper() else cell
    parts = [re.sub(r"^(?:[-•*]|\d\d?[.)]) ", "", tidy(part)) for part in re.split(r"[;；\r\n]", unwrapped)]
    return [part for part in parts if part]


def read_json(folder: Folder, path: str | Path) -> dict[str, Any]:
    """A JSON object. Raises WorldError."""
    return parse_json(folder.text(path), folder.name(path))


def parse_json(text: str, name: str) -> dict[str, Any]:
    if not isinstance(data := parse_any_json(text, name), dict):
        raise WorldError(f'"{name}" should hold one JSON object, in braces.')
    return data


def parse_any_json(text: str, name: str) -> Any:
    if text.count("{") + text.count("[") > limits.DATA_NODES:
        raise WorldError(f'"{name}" holds over {limits.DATA_NODES:,} lists and objects. Make it smaller.')
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise WorldError(f'"{name}" is not valid JSON ({error}). Mend it.') from None
