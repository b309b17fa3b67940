"""Turns what a town puts out into rows, and gathers them into batches for the writer."""

import json
from collections import deque

import msgpack
from pydantic import BaseModel

from townsfolk_server.core.state import State
from townsfolk_server.core.town import Outputs
from townsfolk_server.protocol import Frame
from townsfolk_server.runs.state_copies import StateCopier
from townsfolk_server.runs.writer import Batch
from townsfolk_workers.contract.jobs import Call, Job, Result
from townsfolk_workers.contract.messages import pack


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


class Recorder:
    def __init__(self) -> None:
        self._batch, self._copier = Batch(), StateCopier()
        self._entries: dict[str, dict[int, bytes]] = {}
        self._unwritten: deque[Batch] = deque()

    def outputs(self, time: float, out: Outputs) -> None:
        rows = self._batch.rows
        for resident, number, entry in out.entries:
            packed = self._entries.setdefault(resident, {})[number] = pack(entry)
            rows["entries"].append((resident, number, time, entry.t, packed))
        for e in out.events:
            details = e.get("talk"), e.get("source"), e.get("why")
            rows["events"].append(
                (e["time"], e["kind"], _json(e["who"]), e["text"], *e["tile"], e["address"], *details)
            )
        for resident, commitment in out.commitments:
            rows["commitments"].append((time, resident, commitment.model_dump_json()))
        for deed in out.deeds:
            rows["deeds"].append((time, deed.t, deed.model_dump_json(exclude_defaults=True)))

    def job(self, time: float, job: Job, result: Result, shift: int) -> None:
        recalled = [number + shift if number >= job.log_length else number for number in result.recalled]
        decisions = [decision.model_dump() for decision in result.decisions]
        row = job.id, job.resident, time, job.question.t, pack(job), _json(recalled), _json(decisions)
        self._batch.rows["jobs"].append(row)

    def call(self, time: float, job: int, call: Call) -> None:
        asked = call.purpose, call.model, _json(call.messages), call.key
        answered = call.answer, call.tokens_in, call.tokens_out, call.seconds, call.cut, call.error
        charged = call.tokens_cached, call.tokens_reasoning, call.dollars
        self._batch.rows["calls"].append((job, time, *asked, *answered, *charged))

    def order(self, time: float, kind: str, details: BaseModel) -> None:
        self._batch.rows["orders"].append((time, kind, details.model_dump_json(exclude_none=True)))

    def frame(self, frame: Frame) -> None:
        runs, key = self._batch.frames, frame["t"] == "key"
        if key or not runs:
            runs.append((frame["clock"]["time"], key, []))
        runs[-1][2].append(msgpack.packb(frame))

    def meta(self, name: str, value: bytes) -> None:
        self._batch.meta[name] = value

    def copy_ahead(self, state: State) -> None:
        """Leaves the next `seal` only what changes from now on to copy."""
        self._copier.take(state)

    def seal(self, state: State, *, snapshot: bool) -> Batch:
        """Close the batch on the state that all of its rows have led to."""
        batch, self._batch = self._batch, Batch()
        batch.time, batch.state, batch.snapshot = state.time, self._copier.take(state), snapshot
        while self._unwritten and self._unwritten[0].written:
            for resident, number, *_ in self._unwritten.popleft().rows.get("entries", ()):
                del self._entries[resident][number]
        self._unwritten.append(batch)
        return batch

    def recent_entries(self, resident: str) -> dict[int, bytes]:
        """By number: at least those entries of a mind log that are not in the file yet."""
        return self._entries.get(resident, {})
