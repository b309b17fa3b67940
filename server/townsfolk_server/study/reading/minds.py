"""Looking into one mind as it was: its stream, what it would recall, and why it did what it did."""

import json
import math
from collections import Counter
from typing import cast

import numpy as np
from pydantic import TypeAdapter

from townsfolk_server.protocol import Act
from townsfolk_server.runs.records import Records
from townsfolk_server.shapes import MemoryShape
from townsfolk_server.study.measures.words import terms
from townsfolk_server.study_shapes import (
    CallShape,
    Evidence,
    MemoryHit,
    MemoryPage,
    MemorySearch,
    PromptPart,
    Why,
)
from townsfolk_workers.contract.entries import Memory, SpeechAct, Understood
from townsfolk_workers.contract.jobs import Call, Job, Percept
from townsfolk_workers.contract.messages import unpack
from townsfolk_workers.memory.mind import Mind, Vector, read_entry
from townsfolk_workers.memory.ranking import rank
from townsfolk_worlds.address import name_of
from townsfolk_worlds.sheet import Parameters
from townsfolk_worlds.world import World

DEEPEST = 24
"""Levels of an evidence tree. Each day's plan can cite the last, so a long run has no other limit."""
CLOSE = 0.25
"""A search finds nothing unless some memory is this like it, or shares a word with it."""
_JOB = TypeAdapter(Job)


def memory_shape(mind: Mind, memory: Memory) -> MemoryShape:
    stored = memory.model_dump(include=set(MemoryShape.model_fields))
    stored["dormant"] = memory.id in mind.dormant
    return MemoryShape(**stored | {"importance": mind.importance(memory), "accessed": mind.accessed(memory)})


def call_shape(call: Call) -> CallShape:
    prompt = [PromptPart(role=role, text=text) for role, text in call.messages]
    return CallShape(prompt=prompt, **call.model_dump(include=set(CallShape.model_fields)))


def stream(mind: Mind, kind: str, before: int | None, limit: int) -> MemoryPage:
    wanted = [
        m for m in reversed(mind.memories) if kind in ("", m.kind) and (before is None or m.id < before)
    ]
    page = [memory_shape(mind, memory) for memory in wanted[:limit]]
    return MemoryPage(memories=page, before=page[-1].id if len(wanted) > limit else None)


def search(
    mind: Mind, query: str, vector: Vector | None, now: float, parameters: Parameters, limit: int
) -> MemorySearch:
    """Rank as the resident would. Without the query's vector, shared words stand in for relevance."""
    relevance = _shared_words(mind, query) if vector is None or not mind.memories else mind.vectors @ vector
    hits = [
        MemoryHit(**hit._asdict() | {"memory": memory_shape(mind, hit.memory)})
        for hit in rank(mind, relevance, now, parameters, limit)
    ]
    if vector is None:
        hits = [hit for hit in hits if relevance[mind.row[hit.memory.id]] > 0]
    elif hits and relevance.max() < CLOSE and not _shared_words(mind, query).any():
        hits = []
    return MemorySearch(hits=hits, matching="words" if vector is None else "meaning")


def _shared_words(mind: Mind, query: str) -> Vector:
    """A word counts for more the fewer memories have it."""
    wanted = terms(query)
    shared = [wanted & terms(memory.text) for memory in mind.memories]
    counts = Counter(term for found in shared for term in found)
    weight = {term: math.log(1 + len(shared) / count) for term, count in counts.items()}
    return np.array([sum(weight[term] for term in found) for found in shared], np.float32)


def evidence(mind: Mind, number: int) -> Evidence:
    seen: set[int] = set()

    def tree(memory: Memory, depth: int) -> Evidence:
        repeated = memory.id in seen and bool(memory.evidence)
        seen.add(memory.id)
        cited = () if repeated or depth == DEEPEST else memory.evidence
        branches = [tree(mind.memory(n), depth + 1) for n in cited if n in mind.row]
        return Evidence(memory=memory_shape(mind, memory), evidence=branches, repeated=repeated)

    return tree(mind.memory(number), 0)


def why(records: Records, number: int) -> Why | None:
    rows = records.query("SELECT time, asked, recalled, decisions FROM jobs WHERE job = ?", [number])
    if not rows:
        return None
    applied, asked, recalled, decisions = rows[0]
    job = unpack(_JOB, asked)
    mind = records.mind(job.resident, applied)
    return Why(
        job=number,
        resident="The referee" if job.question.t == "referee" else job.resident,
        kind=job.question.t,
        time=job.time,
        noticed=[_noticed(percept, records.world) for percept in job.percepts],
        memories=[memory_shape(mind, mind.memory(n)) for n in json.loads(recalled) if n in mind.row],
        calls=[call_shape(call) for call in records.calls("job = ? ORDER BY id", [number])],
        decisions=json.loads(decisions),
        acts=[cast(Act, act.model_dump()) for act in acts_read_by(records, number)],
    )


def acts_read_by(records: Records, job: int) -> list[SpeechAct]:
    sql = "SELECT entry FROM jobs JOIN entries e USING (resident, time) WHERE job = ? AND e.kind = ?"
    read = (read_entry(entry) for (entry,) in records.query(sql, [job, "understood"]))
    return [act for one in read if isinstance(one, Understood) and one.why == job for act in one.acts]


def _noticed(percept: Percept, world: World) -> str:
    if percept.kind == "place":
        return f"Found {world.label(percept.address)}."
    if percept.kind == "absence":
        return f"{percept.subject} did not come to {percept.text}."
    if percept.kind == "deed":
        return percept.text
    if percept.kind == "lesson":
        return f"Had time for the {name_of(percept.address)}."
    if percept.kind == "whisper":
        return f"A thought came: {percept.text}"
    if percept.kind in ("did", "saw", "state", "feat"):
        return f"{'The ' * (percept.kind == 'state')}{percept.subject} is {percept.text}."
    return f'{percept.subject}: "{percept.text}"'
