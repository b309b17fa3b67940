"""Writing a run out for other tools, and for people."""

import csv
import io
import json
import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from uuid import uuid4

from townsfolk_server.runs.format import SUFFIX, InputError, RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.study import tables
from townsfolk_server.study.movements.exporting import meta_of, movement_json
from townsfolk_server.study.reading import stories
from townsfolk_server.study.reading.minds import memory_shape
from townsfolk_server.study.selection import EVERYTHING, Selection
from townsfolk_workers.contract.entries import Memory
from townsfolk_worlds.calendar import clock_time, day_of
from townsfolk_worlds.errors import suggest

FORMATS = ("movement", "transcript", "memories", "csv")
_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@＝＋－＠]")
_MARKUP = re.compile(r"[\\`*_\[\]<>#|~&$]")
_HAPPENINGS = (
    "announcement",
    "whisper",
    "currently",
    "invitation",
    "promise",
    "arrival",
    "reaction",
    "dream",
    "feat",
    "insight",
    "join",
    "leave",
)


def write_file(path: Path, pieces: Iterable[str]) -> None:
    """It appears whole or not at all, and never in the place of a run. Raises `RunError`."""
    if path.is_dir():
        raise RunError(f"{path} is a folder; name a file.")
    if path.suffix == SUFFIX or (path.is_file() and _is_database(path)):
        raise RunError(f"{path} is a run's own name; write to another file.")
    # A pipe or a device cannot be replaced, only written to.
    direct = path.exists() and not path.is_file()
    draft = path if direct else path.with_name(f".{uuid4().hex}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("w", encoding="utf-8", newline="\n") as file:
                file.writelines(pieces)
            if not direct:
                draft.replace(path)
        finally:
            if not direct:
                draft.unlink(missing_ok=True)
    except OSError as error:
        raise RunError(f"{path} cannot be written ({error.strerror}); choose another place.") from error


def _is_database(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(6) == b"SQLite"
    except OSError:
        return False


def write_movements(
    records: Records,
    output: Path,
    step: int | None = None,
    until: float = math.inf,
    selection: Selection = EVERYTHING,
) -> Path:
    """Into a folder, with its `meta.json`; or, to a path that ends in .json, the movements alone."""
    meta = meta_of(records, step, min(until, selection.until), selection.since)
    meta["persona_names"] = [name for name in meta["persona_names"] if selection.has_any([name])]
    alone = output.suffix.lower() == ".json" and not output.is_dir()
    path = output if alone else output / "master_movement.json"
    write_file(path, movement_json(records, meta, selection))
    if not alone:
        write_file(output / "meta.json", [json.dumps(meta, ensure_ascii=False, indent=2), "\n"])
    return path


def _plain(text: str) -> str:
    """Text that Markdown shows as it is. It never begins a line, so marks of lists need no escape."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def transcript(records: Records, selection: Selection = EVERYTHING) -> Iterator[str]:
    """Every conversation in Markdown, with what was promised, realised and announced between them."""
    world, last = records.world, records.last_time()
    items: list[tuple[float, str]] = []
    for talk in stories.transcripts(records, last):
        said = [line for line in talk.lines if selection.has_time(line["time"])]
        if not (said and selection.has_any(talk.who)):
            continue
        heading = f"{clock_time(talk.start)}, {world.label(talk.address)}: {', '.join(talk.who)}"
        lines = (f"**{_plain(line['who'][0])}:** {_plain(line['text'])}\n\n" for line in said)
        items.append((talk.start, f"### {_plain(heading)}\n\n{''.join(lines)}"))
    marks = ", ".join("?" * len(_HAPPENINGS))
    for event in records.events(
        f"kind IN ({marks}) OR (kind = 'line' AND talk IS NULL) ORDER BY id", _HAPPENINGS
    ):
        # An announcement is for everyone.
        if not (selection.has_time(event["time"]) and selection.has_any(event["who"] or selection.people)):
            continue
        about = ", ".join([clock_time(event["time"]), event["kind"], *event["who"][:1]])
        items.append((event["time"], f"> *{_plain(about)}:* {_plain(event['text'])}\n\n"))
    yield f"# {_plain(world.name)}: {_plain(records.name)}\n\n"
    day = None
    for time, text in sorted(items, key=lambda item: item[0]):
        if day_of(time) != day:
            day = day_of(time)
            yield f"## {_plain(world.calendar.day_name(time))}\n\n"
        yield text
    if not items:
        yield (
            "Nobody has spoken yet.\n"
            if selection == EVERYTHING
            else "Nothing was said in that part of the run.\n"
        )


def csv_of(records: Records, name: str, selection: Selection = EVERYTHING) -> Iterator[str]:
    """One of `tables`. The byte order mark tells a spreadsheet that it is UTF-8. Raises `InputError`."""
    header, rows = tables.columns_of(records.world, name), tables.table(records, name, selection)
    return chain(["\ufeff"], map(_csv_line, chain([header], (row.values() for row in rows))))


def _csv_line(values: Iterable[object]) -> str:
    line = io.StringIO()
    # A spreadsheet would run text that begins like a formula, quoted or not.
    cells = (f"'{v}" if isinstance(v, str) and _FORMULA.match(v) else v for v in values)
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(cells)
    return line.getvalue()


def export(
    records: Records,
    kind: str,
    output: Path | None,
    step: int | None = None,
    table: str = "",
    selection: Selection = EVERYTHING,
) -> Path:
    """Write one of `FORMATS`, and return where it is. Raises `RunError`."""
    if kind not in FORMATS:
        raise InputError(f'There is no format called "{kind}". {suggest(str(kind), FORMATS)}')
    if table and kind != "csv":
        raise InputError("Only the csv format has tables to choose from.")
    if kind == "movement":
        return write_movements(records, output or Path(f"{records.name}-movement"), step, selection=selection)
    if kind == "csv" and not table:
        folder = output or Path(f"{records.name}-csv")
        if folder.suffix.lower() == ".csv":
            raise InputError(
                f"One CSV file holds one table. Name a folder, or one of {', '.join(tables.TABLES)}."
            )
        for name in tables.TABLES:
            write_file(folder / f"{name}.csv", csv_of(records, name, selection))
        return folder
    if kind == "csv":
        ending, pieces = f"-{table}.csv", csv_of(records, table, selection)
    else:
        ending, pieces = (
            (".md", transcript(records, selection))
            if kind == "transcript"
            else (".jsonl", memories(records, selection))
        )
    path = output or Path()
    path = path / f"{records.name}{ending}" if path.is_dir() else path
    write_file(path, pieces)
    return path


def memories(records: Records, selection: Selection = EVERYTHING) -> Iterator[str]:
    """A line of JSON for each memory of each resident, without its vector."""
    calendar = records.world.calendar
    for sheet in (sheet for sheet in records.world.residents if selection.has_any([sheet.name])):
        mind = records.mind(sheet.name)
        for memory in (memory for memory in mind.memories if selection.has_time(memory.created)):
            row = {
                "resident": sheet.name,
                "time": calendar.iso(memory.created),
                **memory.model_dump(exclude={"t", "vector"}),
                "keywords": _keywords(memory),
                **memory_shape(mind, memory).model_dump(),
            }
            yield json.dumps(row, ensure_ascii=False) + "\n"


def _keywords(memory: Memory) -> list[str]:
    """Its subject, and the first long words of its object."""
    return list(
        dict.fromkeys([memory.subject.casefold(), *re.findall(r"\w{4,}", memory.object.casefold())[:5]])
    )
