"""The whisper CSV: a row a resident, with what they know at the start parted by semicolons."""

import re
from itertools import islice
from pathlib import Path

from townsfolk_worlds.errors import Cursor, Problem, WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.tables import read_rows
from townsfolk_worlds.files.values import fold, tidy
from townsfolk_worlds.resolve.sheets import Roll

_DELIMITERS = ",;\t|"
_TITLE_ROWS = 20


def read_whispers(
    folder: Folder, path: str | Path, roll: Roll, problems: list[Problem]
) -> dict[str, list[str]]:
    """Whispers by resident. Raises WorldError."""
    name, text = folder.name(path), folder.text(path, limits.YAML_BYTES)
    delimiter, header_line, who, what, columns = _find_header(text, name)
    whispers: dict[str, list[str]] = {}
    for line, row in read_rows(text, name, delimiter):
        row += [""] * (columns - len(row))
        cursor = Cursor(problems, name, {(): line})
        if line <= header_line or not row[what] or fold(row[who]) == "name":
            continue
        if not row[who]:
            cursor.report("This row has a whisper but no name. Say whose it is.")
        elif any(_starts_a_row(rest, delimiter, roll) for rest in row[what].splitlines()[1:]):
            cursor.report("This row runs on into the next. Close its quotes.")
        elif any(row[columns:]) and not (delimiter == ";" and what == columns - 1):
            cursor.report(
                f'This row has more cells than the header. Put text that holds "{delimiter}" in quotes.'
            )
        elif person := roll.find(row[who], cursor):
            cell = ";".join([row[what], *row[columns:]])
            sentences = [tidy(part) for part in re.split(r"[;；]", cell) if part.strip()]
            whispers.setdefault(person, []).extend(sentences)
            if len(whispers[person]) > limits.MEMORIES:
                raise WorldError(f'"{name}" has over {limits.MEMORIES:,} whispers for {person}. Use fewer.')
            if any(len(sentence) > limits.TEXT_LENGTH for sentence in sentences):
                cursor.report(f'A whisper is over {limits.TEXT_LENGTH:,} characters. Part it with ";".')
    return whispers


def _starts_a_row(text: str, delimiter: str, roll: Roll) -> bool:
    return delimiter in text and text.partition(delimiter)[0].strip('" ') in roll.names


def _find_header(text: str, name: str) -> tuple[str, int, int, int, int]:
    """The delimiter under which the header reads, its line, its two columns and its width."""
    for delimiter in _DELIMITERS:
        for line, row in islice(read_rows(text, name, delimiter), _TITLE_ROWS):
            titles = [fold(cell).removesuffix("s") for cell in row]
            if "name" in titles and "whisper" in titles:
                width = max(n for n, title in enumerate(titles, 1) if title)
                return delimiter, line, titles.index("name"), titles.index("whisper"), width
    raise WorldError(f'"{name}" has no header. Make its first row: Name,Whisper')
