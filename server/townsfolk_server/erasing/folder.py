"""Erasing from a run, its logs and its interviews; and from its forks and copies in the data folder."""

import contextlib
import re
import sqlite3
from pathlib import Path

from townsfolk_server.erasing.run_file import Rewrite, calls_to_blank, wipe
from townsfolk_server.erasing.scrubbing import Scrubber
from townsfolk_server.erasing.tracing import Target, Trace, sources_of
from townsfolk_server.hosting_shapes import Erased, ErasedText
from townsfolk_server.runs import writer
from townsfolk_server.runs.format import SUFFIX, RunError
from townsfolk_server.runs.log_files import logs_of
from townsfolk_server.runs.records import Records
from townsfolk_server.study.experiments.interviews import answers_file_of
from townsfolk_server.study_shapes import InterviewAnswer

SHOWN = 60
"""Texts of each kind that a preview lists."""
NOT_RUNS = ("-wal", "-shm", "-journal", ".lock")


class Erasure:
    """Of one run. With no `sources`, the run has nothing of the target."""

    def __init__(self, records: Records, target: Target, alias: str) -> None:
        self._records, self._alias, self.sources = records, alias, sources_of(records, target)
        if self.sources:
            whole = "" if target.line else target.name
            asked = [
                answer.question
                for _, answer in self._interviews()
                if answer and whole and answer.asker == whole
            ]
            self._trace = Trace(records, target, self.sources, asked)
            self._scrubber = Scrubber(self._trace, alias, records.state())

    def _interviews(self) -> list[tuple[bytes, InterviewAnswer | None]]:
        path, found = answers_file_of(self._records.path), list[tuple[bytes, InterviewAnswer | None]]()
        for line in path.read_bytes().splitlines(keepends=True) if path.is_file() else ():
            try:
                found.append((line, InterviewAnswer.model_validate_json(line)))
            except ValueError:
                found.append((line, None))
        return found

    def _interview_goes(self, line: bytes, answer: InterviewAnswer | None) -> bool:
        trace = self._trace
        if answer is None:
            return self._scrubber.text(text := line.decode(errors="replace")) != text
        if trace.name and answer.asker == trace.name:
            return True
        recalled = not trace.reached[answer.resident].memories.isdisjoint(m.id for m in answer.memories)
        return recalled or self._scrubber.value(kept := answer.model_dump(mode="json")) != kept

    def summary(self) -> Erased:
        trace = self._trace
        events = list(trace.events.values())
        lines = [event for event in events if event["kind"] == "line"]
        memories = [(resident, entry) for resident, entry in trace.entries.values() if entry["t"] == "memory"]
        texts = [ErasedText(kind="line", who=e["who"][0], text=e["text"]) for e in lines[:SHOWN]]
        texts += [ErasedText(kind="memory", who=who, text=entry["text"]) for who, entry in memories[:SHOWN]]
        return Erased(
            lines=len(lines),
            events=len(events) - len(lines),
            memories=len(memories),
            prompts=len(calls_to_blank(self._records, trace, self._scrubber)),
            objects=sum(map(trace.is_state, self._records.state().marked.values())),
            interviews=sum(self._interview_goes(*pair) for pair in self._interviews()),
            residents=sorted({resident for resident, _ in memories}),
            texts=texts,
        )

    def carry_out(self) -> str:
        """For whoever has claimed the run. Raises `RunError` if nothing is changed.

        Returns what is wrong, if the run is rewritten but old bytes may remain.
        """
        path, rewrite = self._records.path, Rewrite(self._records, self._trace, self._scrubber, self._alias)
        try:
            with contextlib.closing(writer.connect(path)) as db:
                rewrite.write(db)
                try:
                    self._clear_beside(path)
                    wipe(db)
                except (RunError, OSError, sqlite3.Error) as error:
                    return f"{path.stem} may keep old bytes on disk ({error}); run `townsfolk runs compact`."
        except sqlite3.Error as error:
            raise RunError(f"{path} cannot be written ({error}).") from error
        return ""

    def _clear_beside(self, path: Path) -> None:
        if pairs := self._interviews():
            _overwrite(answers_file_of(path), [pair[0] for pair in pairs if not self._interview_goes(*pair)])
        for log in logs_of(path):
            _overwrite(log, list(map(self._log_line, log.read_bytes().splitlines(keepends=True))))

    def _log_line(self, stored: bytes) -> bytes:
        """Who ordered what stays on record, under the alias."""
        line = old = stored.decode(errors="replace")
        if name := self._trace.name:
            if re.match(rf"\S+ \S+ {re.escape(name)} (?:joined|has) ", line):
                return b""
            line = re.sub(r'(?<="name":")[^"]*', lambda given: self._scrubber.named(given[0]), line)
        if self._trace.wording.is_in(line):
            return b""
        line = self._trace.mentions.replaced(line, self._alias)
        return stored if line == old else line.encode()


def _overwrite(path: Path, lines: list[bytes]) -> None:
    """In place, since others hold a log open."""
    with path.open("r+b") as file:
        file.writelines(lines)
        file.truncate()


def copies_of(records: Records, erasure: Erasure, target: Target, home: Path) -> list[Path]:
    """The runs in the data folder, or beside this one, that share the moment at which the target began."""
    first, found, seen = next(iter(erasure.sources.values())), [], {records.path.resolve()}
    for path in (*home.expanduser().rglob(f"*{SUFFIX}*"), *records.path.parent.glob(f"*{SUFFIX}*")):
        if not path.name.endswith(NOT_RUNS) and path.resolve() not in seen:
            seen.add(path.resolve())
            with contextlib.suppress(RunError, sqlite3.Error), Records(path) as other:
                found += [path] if first in sources_of(other, target).values() else []
    return sorted(found)


def preview(records: Records, target: Target, home: Path) -> Erased | None:
    """None if the run has nothing of it."""
    erasure = Erasure(records, target, "")
    if not erasure.sources:
        return None
    copies = [path.stem for path in copies_of(records, erasure, target, home)]
    return erasure.summary().model_copy(update={"dry_run": True, "copies": copies})


def erase(path: Path, target: Target, alias: str, home: Path) -> Erased | None:
    """For whoever has claimed the run, and is not writing to it. Raises `RunError`."""
    with Records(path) as records:
        erasure = Erasure(records, target, alias)
        if not erasure.sources:
            return None
        erased, copies = erasure.summary(), copies_of(records, erasure, target, home)
        erased.left.append(erasure.carry_out())
    for copy in copies:
        try:
            with contextlib.ExitStack() as stack:
                other, _ = writer.open_to_write(copy, stack)
                other.upgrade()
                erased.left.append(Erasure(other, target, alias).carry_out())
            erased.copies.append(copy.stem)
        except RunError as error:
            erased.left.append(f"{copy.stem} still has it; serve that run, and erase it there. {error}")
    erased.left = list(filter(None, erased.left))
    return erased
