"""Reading a run."""

import contextlib
import os
import warnings
from collections.abc import Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from townsfolk.errors import public_errors
from townsfolk.views import Cost, Resident, cost_of, resident_of
from townsfolk_server.core.orders import resident_named
from townsfolk_server.runs.manifest import manifest_of
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings, read_settings
from townsfolk_server.simulation.measuring import existing, measured, moment_of
from townsfolk_server.simulation.opening import moment_in
from townsfolk_server.study import exports, tables
from townsfolk_server.study.reading.past import town_at
from townsfolk_server.study.reports import pages
from townsfolk_server.study.selection import select


class Recording:
    """A run, by its name or its file. It needs no language model, and can be read while the run goes on.

    `home` is the folder that runs are kept under, if not `TOWNSFOLK_HOME`. Nothing stays open between
    calls, so there is nothing to close. Raises `RunError` if there is no such run.
    """

    def __init__(self, run: str | os.PathLike[str], *, home: str | os.PathLike[str] | None = None) -> None:
        with public_errors():
            self._settings: Settings = read_settings(townsfolk_home=home)
            with existing(str(run), self._settings) as records:
                self.name: str = records.name
                self.path: Path = records.path.resolve()

    def __repr__(self) -> str:
        return f"Recording({self.name!r})"

    @contextlib.contextmanager
    def _records(self) -> Iterator[Records]:
        with public_errors(), Records(self.path) as records:
            yield records

    @property
    def start(self) -> datetime:
        """The game time at which the run began."""
        with self._records() as records:
            return records.world.calendar.moment(records.info.began)

    @property
    def end(self) -> datetime:
        """How far it has come."""
        with self._records() as records:
            return records.world.calendar.moment(records.last_time())

    @property
    def residents(self) -> list[str]:
        """The names of all who have lived in it."""
        with self._records() as records:
            return [sheet.name for sheet in records.world.residents]

    @property
    def manifest(self) -> dict[str, Any]:
        """How the run was made: its version, world, models, sampling and architecture."""
        with self._records() as records:
            return manifest_of(records).model_dump(mode="json")

    @property
    def cost(self) -> Cost:
        """What the run's thinking has taken, in tokens and in US dollars."""
        with self._records() as records:
            return cost_of(records)

    def table(self, name: str) -> list[dict[str, Any]]:
        """Plain rows, for `pandas.DataFrame` or `polars.DataFrame`. Times are `datetime`s.

        The tables are lines, memories, actions, acts, commitments, tasks, things, votes, calls, decisions,
        events, answers, interventions, residents and ties. A row about a resident also has their attributes.
        """
        with self._records() as records:
            return list(tables.table(records, name))

    def resident(self, name: str, at: str | datetime | None = None) -> Resident:
        """A resident at a moment, or at the end. In the past, the agenda can be ten minutes old."""
        with self._records() as records:
            time = moment_of(records, at)
            town, states = town_at(records, time)
            name = resident_named(town, str(name)).name
            return resident_of(town, name, records.mind(name, time), asleep=states[name] == "asleep")

    def report(
        self,
        topics: str | Sequence[str] = (),
        *,
        at: str | datetime | None = None,
        by_words: bool = False,
        page: str | os.PathLike[str] | None = None,
    ) -> dict[str, Any]:
        """The measures of `townsfolk report --json`, with who knew of each topic.

        `by_words` matches topics without the embedding model. `page` names an HTML file to write as well.
        """
        with self._records() as records:
            topics, span = [topics] if isinstance(topics, str) else topics, (records, moment_of(records, at))
            (report,) = measured([span], topics, self._settings, warnings.warn, by_words=by_words)
            if page:
                exports.write_file(Path(page), [pages.report_page(report)])
            return report.model_dump(mode="json")

    def export(
        self,
        format: Literal["csv", "transcript", "memories", "movement"],
        output: str | os.PathLike[str] | None = None,
        *,
        table: str = "",
        sec_per_step: int | None = None,
        since: str | datetime | None = None,
        until: str | datetime | None = None,
        people: str | Sequence[str] = (),
    ) -> Path:
        """As `townsfolk export`. CSV is a folder of all the tables, or a file of one. Returns the path."""
        with self._records() as records:
            first, last = (None if end is None else moment_in(records.world, end) for end in (since, until))
            selection = select(records, first, last, [people] if isinstance(people, str) else people)
            return exports.export(
                records, format, Path(output) if output else None, sec_per_step, table, selection
            )
