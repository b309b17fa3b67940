"""The whisper CSV: a row a resident, with what they know at the start parted by semicolons."""

import re
from itertools import islice
from pathlib import Path

from townsfolk_worlds.errors import Cursor, Problem, WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.folder import Folder
from townsfolk_worlds.files.tables import DELIMITERS, TITLE_ROWS, read_rows, sentences_in
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.resolve.sheets import Roll


def read_whispers(
    folder: Folder, path: str | Path, roll: Roll, problems: list[Problem]
) -> dict[str, list[str]]:
    """Whispers by resident. Raises WorldError."""
    name, text = folder.name(path), folder.text(path, limits.YAML_BYTES)
    delimiter, header_line, who, whats, columns = _find_header(text, name)
    whispers: dict[str, list[str]] = {}
    for line, row in read_rows(text, name, delimiter):
        row += [""] * (columns - len(row))
        cursor = Cursor(problems, name, {(): line})
        cells, beyond = [row[what] for what in whats], [cell for cell in row[columns:] if cell]
        if line <= header_line or not any(cells) or fold(row[who]) == "name":
            continue
        if not row[who]:
            cursor.report("This row has a whisper but no name. Say whose it is.")
        elif any(_starts_a_row(rest, delimiter, roll) for cell in cells for rest in cell.splitlines()[1:]):
            cursor.report("This row runs on into the next. Close its quotes.")
        elif beyond and not (whats[-1] == columns - 1 and (len(whats) == 1 or delimiter == ";")):
            cursor.report(
                f'This row has more cells than the header. Put text that holds "{delimiter}" in quotes.'
            )
        elif person := roll.find(row[who], cursor):
            for rest in beyond:
                cells[-1] = _rejoined(cells[-1], rest, delimiter, text)
            sentences = [sentence for cell in cells for sentence in sentences_in(cell)]
            whispers.setdefault(person, []).extend(sentences)
            if len(whispers[person]) > limits.MEMORIES:
                raise WorldError(f'"{name}" has over {limits.MEMORIES:,} whispers for {person}. Use fewer.')
            if any(len(sentence) > limits.TEXT_LENGTH for sentence in sentences):
                cursor.report(f'A whisper is over {limits.TEXT_LENGTH:,} characters. Part it with ";".')
    return whispers


def _rejoined(start: str, rest: str, delimiter: str, text: str) -> str:
    """The last cell of a row, which holds the delimiter and was not put in quotes."""
    if delimiter != ",":
        return f"{start};{rest}"
    return f"{start},{rest}" if f"{start[-20:]},{rest}" in text else f"{start}, {rest}"


def _starts_a_row(text: str, delimiter: str, roll: Roll) -> bool:
    return delimiter in text and text.partition(delimiter)[0].strip('" ') in roll.names


def _find_header(text: str, name: str) -> tuple[str, int, int, list[int], int]:
    """The delimiter under which the header reads, its line, its name and whisper columns, and its width."""
    for delimiter in DELIMITERS:
        for line, row in islice(read_rows(text, name, delimiter), TITLE_ROWS):
            titles = [re.sub(r"s?[ _.#]*\d*$", "", fold(cell)) for cell in row]
            if "name" in titles and "whisper" in titles:
                width = max(n for n, title in enumerate(titles, 1) if title)
                whats = [n for n, title in enumerate(titles) if title == "whisper"]
                return delimiter, line, titles.index("name"), whats, width
    raise WorldError(f'"{name}" has no header. Make its first row: Name,Whisper')
