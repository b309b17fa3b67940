"""`townsfolk report`, `export`, `fork` and `compare`."""

import shlex
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from pydantic import ValidationError
from rich.console import Console
from rich.table import Column, Table
from typer import Argument, Option

from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError
from townsfolk_server.settings import read_settings
from townsfolk_server.shapes import Announcement, MindOrder
from townsfolk_server.simulation.design import architecture
from townsfolk_server.simulation.measuring import existing, measured, moment_of, need_minds
from townsfolk_server.simulation.opening import moment_in
from townsfolk_server.study import exports
from townsfolk_server.study.experiments import fork as forking
from townsfolk_server.study.experiments.interventions import Intervention
from townsfolk_server.study.reports import comparison, pages
from townsfolk_server.study.reports.comparison import Comparison, Figure
from townsfolk_server.study.reports.report import Report
from townsfolk_server.study.selection import select
from townsfolk_server.study.tables import TABLES
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.calendar import DAY

Existing = Annotated[str, Argument(metavar="RUN", help="A run's name or file.")]
At = Annotated[
    str | None,
    Option(metavar="TIME", help="HH:MM on the first day, or a date and time.", show_default="the end"),
]
AsJson = Annotated[bool, Option("--json", help="Print JSON instead.")]
Topics = Annotated[
    list[str] | None, Option("--topic", metavar="TEXT", help="Trace who knew of this. May be repeated.")
]
ByWords = Annotated[bool, Option("--words", help="Match by words alone, and load no embedding model.")]
Page = Annotated[Path | None, Option("--output", "-o", help="The file to write.", show_default="NAME.html")]


def warn(text: str) -> None:
    print(text, file=sys.stderr)


def print_figures(figures: list[Figure]) -> None:
    conditions = list(dict.fromkeys(name for figure in figures for name in figure.values))
    table = Table("", *(Column(name, justify="right", overflow="fold") for name in conditions), box=None)
    for figure in figures:
        table.add_row(figure.name, *map(figure.shown, conditions))
    Console(markup=False, emoji=False, highlight=False).print(table)
    if any(figure.intervals for figure in figures):
        print(comparison.INTERVALS)


def _headline(found: Report) -> list[tuple[str, float, bool]]:
    """With the gatherings that the topics name."""
    if not found.topics:
        return comparison.headline(found, {event.what: event for event in found.events[:1]})
    return comparison.headline(found, {t.topic: found.events[t.events[0]] for t in found.topics if t.events})


def _deliver(found: Report | Comparison, output: Path | None) -> None:
    if output:
        exports.write_file(output, [found.model_dump_json(indent=1), "\n"])
    else:
        print(found.model_dump_json(indent=1))


def report(
    run: Existing,
    topics: Topics = None,
    at: At = None,
    output: Page = None,
    as_json: AsJson = False,
    by_words: ByWords = False,
) -> None:
    """Measure a run, also while it is going, and write one HTML page with plots."""
    settings = read_settings()
    with existing(run, settings) as records:
        (found,) = measured(
            [(records, moment_of(records, at))], topics or [], settings, warn, by_words=by_words
        )
    if as_json:
        _deliver(found, output)
        return
    path = output or Path(f"{found.run}.html")
    exports.write_file(path, [pages.report_page(found)])
    print_figures(comparison.figures_of({found.run: [_headline(found)]}))
    print(f"Report  {path.resolve()}")


def compare(
    runs: Annotated[
        list[str], Argument(metavar="RUN RUN…", help="Two or more runs, such as a fork and its parent.")
    ],
    topics: Topics = None,
    output: Page = None,
    as_json: AsJson = False,
    by_words: ByWords = False,
) -> None:
    """Put runs side by side, as far as the shortest goes, and find where they part."""
    settings = read_settings()
    opened = {records.name: records for records in (existing(run, settings) for run in runs)}
    if len(opened) < max(len(runs), 2):
        raise RunError("Give two or more runs with different names.")
    at = min(records.last_time() for records in opened.values())
    if any(records.info.began > at for records in opened.values()):
        raise RunError("These runs cover no time in common; name runs that do.")
    reports = measured(
        [(records, at) for records in opened.values()], topics or [], settings, warn, by_words=by_words
    )
    named = {topic.topic for found in reports for topic in found.topics if topic.events}
    rows = {
        r.run: [
            comparison.headline(
                r,
                {t.topic: r.events[t.events[0]] if t.events else None for t in r.topics if t.topic in named},
            )
        ]
        for r in reports
    }
    parting = comparison.parting_of(opened, at)
    when = pages.moment_text(reports[0].calendar, parting.time if parting else at)
    found = Comparison(
        title=" and ".join(opened),
        description=f"They part on {when}." if parting else f"The same things happen in them up to {when}.",
        parting=parting,
        figures=comparison.figures_of(rows),
        conditions={found.run: [found] for found in reports},
    )
    if as_json:
        _deliver(found, output)
        return
    path = output or Path(f"{'-and-'.join(opened)[:200]}.html")
    exports.write_file(path, [pages.comparison_page(found)])
    print_figures(found.figures)
    print(f"{found.description}\nReport  {path.resolve()}")


class Format(StrEnum):
    MOVEMENT = "movement"
    TRANSCRIPT = "transcript"
    MEMORIES = "memories"
    CSV = "csv"


def export(
    run: Existing,
    kind: Annotated[Format, Option("--format", help="master_movement.json, Markdown, JSON Lines or tables.")],
    output: Annotated[
        Path | None,
        Option(
            "--output",
            "-o",
            help="A file; for movements, a folder also gets meta.json.",
            show_default="by the run's name",
        ),
    ] = None,
    sec_per_step: Annotated[
        int | None, Option(min=1, max=DAY, help="Game seconds between movements.")
    ] = None,
    table: Annotated[
        str,
        Option(metavar="NAME", help=f"For csv, one of {', '.join(TABLES)}.", show_default="all, in a folder"),
    ] = "",
    since: Annotated[
        str | None, Option(metavar="TIME", help="HH:MM on the first day, or a date and time.")
    ] = None,
    until: Annotated[str | None, Option(metavar="TIME", help="Leave out what is later.")] = None,
    people: Annotated[
        list[str] | None,
        Option("--person", metavar="NAME", help="Only what they have a part in. May be repeated."),
    ] = None,
) -> None:
    """Write a run's movements, conversations, memories or tables for other tools."""
    with existing(run, read_settings()) as records:
        first, last = (None if end is None else moment_in(records.world, end) for end in (since, until))
        path = exports.export(
            records, kind, output, sec_per_step, table, select(records, first, last, people or ())
        )
    print(f"Wrote {path}.", file=sys.stdout if path.is_file() or path.is_dir() else sys.stderr)


def fork(
    run: Existing,
    new: Annotated[str, Argument(metavar="NEW", help="The fork's name or file.")],
    at: At = None,
    whisper: Annotated[
        tuple[str, str] | None, Option(metavar="RESIDENT TEXT", help="Put a thought in someone's head.")
    ] = None,
    announce: Annotated[str | None, Option(metavar="TEXT", help="Tell the whole town something.")] = None,
    model: Annotated[str, Option(metavar="NAME", help="Have `simulate` go on with this LLM_MODEL.")] = "",
    without: Annotated[
        list[str] | None,
        Option(metavar="FACULTY", help=f"Go on without {', '.join(Faculties.model_fields)}."),
    ] = None,
) -> None:
    """Start a new run from a moment of another, to ten game minutes, with one thing changed."""
    settings = read_settings()
    with existing(run, settings) as records:
        need_minds(records)
        time, changes = forking.fork_point(records, moment_of(records, at)), []
        try:
            if whisper:
                changes.append(Intervention(time, "whisper", MindOrder(resident=whisper[0], text=whisper[1])))
            if announce is not None:
                changes.append(Intervention(time, "announce", Announcement(text=announce)))
        except ValidationError as error:
            raise RunError(f"That text will not do: {error.errors()[0]['msg'].lower()}.") from error
        faculties = architecture.without(without or [], records.info.faculties)
        path = RunFolder(settings.townsfolk_home).locate(new)
        forking.fork(records, path, time, changes=changes, faculties=faculties, model=model)
        print(f"Forked {records.name} on {pages.moment_text(records.world.calendar, time)}, as {path}.")
    print(f"Run it with      townsfolk simulate --run {shlex.quote(new)}")
    print(f"Compare it with  townsfolk compare {shlex.join([run, new])}")
