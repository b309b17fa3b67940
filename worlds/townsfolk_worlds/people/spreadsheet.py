"""A spreadsheet of people, one row each, as CSV or XLSX."""

import io
import warnings
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from itertools import islice

from townsfolk_worlds.calendar import clock_time
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.tables import DELIMITERS, TITLE_ROWS, read_rows
from townsfolk_worlds.files.values import fold, tidy
from townsfolk_worlds.people.character import Character, printable
from townsfolk_worlds.people.fields import REPEATABLE, field_called, is_blank, set_field

Row = tuple[int, list[str]]
_MOST_ROWS = limits.RESIDENTS + TITLE_ROWS
_SUMS = {"total", "totals", "grand total", "subtotal", "sum", "average", "count", "合计", "总计"}
_BLANK_RUN = 1000
"""Empty rows after which a sheet is taken to have ended, though it is formatted to the bottom."""


def read_csv(text: str, file: str) -> list[Character]:
    """Raises WorldError."""

    def fit(delimiter: str) -> int:
        try:
            return _header(list(islice(read_rows(text, file, delimiter), TITLE_ROWS)))[0]
        except WorldError:
            return 0

    delimiter = max(DELIMITERS, key=fit)
    return _people(
        list(islice(read_rows(text, file, delimiter, strict=True), _MOST_ROWS + 1)), file, delimiter
    )


def read_xlsx(content: bytes, file: str) -> list[Character]:
    """Its first sheet that lists people. Raises WorldError."""
    # It takes a quarter of a second to import, which other commands should not pay.
    from openpyxl import load_workbook

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
            > limits.WORKBOOK_BYTES
        ):
            most = limits.WORKBOOK_BYTES // limits.MEGABYTE
            raise WorldError(
                f'"{file}" unpacks to over {most} MB. Copy the people to a workbook of their own.'
            )
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets:
                # Some programs state a wrong size for a sheet.
                sheet.reset_dimensions()
                cells = sheet.iter_rows(max_col=limits.COLUMNS + 1, values_only=True)
                sheets[sheet.title] = list(islice(_rows_of(cells), _MOST_ROWS + 1))
    except (
        zipfile.BadZipFile,
        zlib.error,
        OSError,
        LookupError,
        ValueError,
        TypeError,
        SyntaxError,
        RuntimeError,
    ):
        raise WorldError(
            f'"{file}" is not a workbook that can be read. Save it again as .xlsx, or as "CSV UTF-8".'
        ) from None
    title = max(sheets, key=lambda title: _header(sheets[title])[0] > 0, default="")
    people = _people(sheets.get(title, []), file, "")
    people[0].leave_out([f'the sheet "{other}"' for other, rows in sheets.items() if rows and other != title])
    return people


def _rows_of(cells: Iterator[tuple[object, ...]]) -> Iterator[Row]:
    last = 0
    for line, values in enumerate(cells, 1):
        if any(row := [_as_text(value) for value in values]):
            last = line
            yield line, row
        elif line > last + _BLANK_RUN:
            return


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        value = value.time() if value.year < 1905 else value.date()
    if isinstance(value, timedelta):
        return clock_time(value.total_seconds())
    if isinstance(value, time):
        # A spreadsheet stores a typed 11:00 as the morning, so it is given back as typed.
        return f"{value.hour}:{value.minute:02}"
    return (
        ""
        if value is None
        else str(int(value) if isinstance(value, float) and value.is_integer() else value).strip()
    )


def _header(rows: list[Row]) -> tuple[int, int]:
    """How many of the header's columns are known, and its index. It is the row that names the most."""
    best = 0, 0
    for index, (_, row) in enumerate(rows[:TITLE_ROWS]):
        known = {field_called(cell, loosely=True) for cell in row[: limits.COLUMNS] if cell} - {""}
        if known & {"name", "first_name"} and len(known) > best[0]:
            best = len(known), index
    return best


def _people(rows: list[Row], file: str, delimiter: str) -> list[Character]:
    rows = [(line, list(map(printable, row))) for line, row in rows if not row[0].startswith("```")]
    known, index = _header(rows)
    if not known:
        raise WorldError(
            f'"{file}" has no column of names. Make its first row a header, such as: Name, Age, Job'
        )
    header = rows[index][1]
    width = max(n for n, title in enumerate(header, 1) if title)
    if width > limits.COLUMNS or len(rows) - index - 1 > limits.RESIDENTS:
        raise WorldError(
            f'"{file}" has over {limits.RESIDENTS:,} people or {limits.COLUMNS} columns. Use fewer.'
        )
    fields, notes = _columns(header[:width])
    people: list[Character] = []
    for line, row in rows[index + 1 :]:
        if list(map(fold, row[:width])) == list(map(fold, header[:width])):
            continue
        if any(row[width:]):
            fix = (
                f'Put text that holds "{delimiter}" in quotes.' if delimiter else "Give every column a title."
            )
            raise WorldError(f"{file}:{line}: This row has more cells than the header. {fix}")
        if people and fold(next(filter(None, row), "")).rstrip(":") in _SUMS:
            notes.append(f"Row {line} is passed over as a total.")
        else:
            people.append(_person(Character(file, line), header, fields, row))
    if not people:
        raise WorldError(f'"{file}" has a header and nobody under it. Give each person a row.')
    people[0].notes += notes
    return people


def _columns(header: list[str]) -> tuple[list[str], list[str]]:
    """The field of each column, or nothing for an attribute; and notes on what was made of them."""
    fields: list[str] = []
    notes = []
    for title in header:
        key = field_called(title, loosely=True)
        fields.append(key if key in REPEATABLE or key not in fields else "")
        if fields[-1] and not field_called(title):
            notes.append(f'The column "{title}" is read as "{key}".')
    others = [f'"{title[:40]}"' for title, key in zip(header, fields, strict=True) if title and not key]
    if others:
        notes.append(f"Kept only as attributes, which no mind reads: the columns {', '.join(others)}.")
    return fields, notes


def _person(character: Character, header: list[str], fields: list[str], row: list[str]) -> Character:
    parts = {"first_name": "", "last_name": ""}
    for number, (title, key, cell) in enumerate(zip(header, fields, row, strict=False), 1):
        if key in parts:
            parts[key] = cell
        elif key:
            set_field(character, key, cell)
        elif not is_blank(cell):
            attributes = character.keys.setdefault("attributes", {})
            label = tidy(title.replace(":", " "))[:80] or f"column {number}"
            attributes[f"{label} {number}" if label in attributes else label] = cell
    if not character.name or not character.name.endswith(parts["last_name"]):
        character.call(f"{character.name or parts['first_name']} {parts['last_name']}")
    if not character.name:
        raise WorldError(str(character.problem("This row has no name. Say who it is, or delete it.")))
    return character
