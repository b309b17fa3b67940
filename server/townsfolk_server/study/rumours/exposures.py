"""Every time that a resident heard, said or stored some words, as a run recorded it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import msgpack

from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading import logs

_ORIGINS = {"heard": "heard", "overheard": "heard", "announcement": "heard", "whisper": "whispered"}
"""The kinds of percept that are words, and the origin that a memory of each would have."""


class Exposure(NamedTuple):
    resident: str
    time: float
    origin: str
    """As a memory's, or "said" for the resident's own line."""
    teller: str
    text: str
    speaker: str
    hearer: str = ""
    """Who "I" and "you" are in the text."""
    talk: int = 0
    answers: tuple[str, str, str] | None = None
    """The text, speaker and hearer of the line before, in the same talk."""
    told: bool = False
    """It was said to the resident, who did not merely overhear it."""
    memory: int | None = None
    news: str = ""
    claim: str = ""
    stance: str = ""
    """What a model took from the words, if one read them."""
    derived: bool = False
    """It is a summary or an inference, and so no new word on the matter."""
    kept: bool = False
    """It is a memory that is still within reach."""
    retracted: bool = False


def exposures(records: Records, at: float) -> list[Exposure]:
    """In order of time, and at one time the words before the memory of them."""
    return sorted([*_spoken(records, at), *_stored(records, at)], key=lambda exposure: exposure.time)


def _spoken(records: Records, at: float) -> Iterator[Exposure]:
    residents = {sheet.name for sheet in records.world.residents}
    lines: dict[tuple[float, str, str], Exposure] = {}
    latest: dict[int, tuple[str, str, str]] = {}
    counted = set()
    for event in records.events("kind = 'line' AND time <= ? ORDER BY id", [at]):
        (speaker, *hearers), time, text, talk = (
            event["who"],
            event["time"],
            event["text"],
            event.get("talk", 0),
        )
        hearer = hearers[0] if len(hearers) == 1 else ""
        line = Exposure(speaker, time, "said", "", text, speaker, hearer, talk, latest.get(talk))
        lines[time, speaker, text] = line
        if talk:
            latest[talk] = text, speaker, hearer
        if speaker in residents:
            yield line
        for name in residents.intersection(hearers):
            counted.add((name, time, text))
            yield line._replace(resident=name, origin="heard", teller=speaker, told=True)
    for name, percept in _percepts(records):
        time, teller, text = percept["time"], percept["subject"], percept["text"]
        if time <= at and (origin := _ORIGINS.get(percept["kind"])) and (name, time, text) not in counted:
            counted.add((name, time, text))
            addressed = percept["kind"] in ("heard", "announcement")
            line = lines.get((time, teller, text)) or Exposure(name, time, origin, "", text, teller or name)
            yield line._replace(resident=name, origin=origin, teller=teller, told=addressed)


def _percepts(records: Records) -> Iterator[tuple[str, dict[str, Any]]]:
    """A percept is recorded with the job that took it in, and until then is in the town's state."""
    state, last = records.state(), 0
    waiting = [
        *((job.resident, job.percepts) for job in state.jobs.values()),
        *((resident.name, resident.percepts) for resident in state.residents.values()),
    ]
    for name, percepts in waiting:
        yield from ((name, dict(percept)) for percept in percepts)
    sql = f"SELECT id, resident, asked FROM jobs WHERE id > ? ORDER BY id LIMIT {logs.AT_ONCE}"
    while rows := records.query(sql, [last]):
        for _, name, asked in rows:
            yield from ((name, percept) for percept in msgpack.unpackb(asked)["percepts"])
        last = rows[-1][0]


def _stored(records: Records, at: float) -> Iterator[Exposure]:
    forgotten, retracted = (
        {(name, number) for name, _, entry in logs.entries(records, kind, at) for number in entry["memories"]}
        for kind in ("forgot", "retracted")
    )
    for name, _, memory in logs.entries(records, "memory", at):
        expired = memory["expires"] is not None and memory["expires"] <= at
        yield Exposure(
            resident=name,
            time=memory["created"],
            origin=memory["origin"],
            teller=memory["teller"],
            text=memory["text"],
            speaker=name,
            talk=memory["talk"],
            memory=memory["id"],
            news=memory["news"],
            claim=memory.get("claim", ""),
            # Before memories had a stance, this predicate marked a claim that was not credited.
            stance=memory.get("stance") or ("doubts" if memory["predicate"] == "claims" else ""),
            derived=memory["origin"] == "inferred" or memory["kind"] == "chat",
            kept=not expired and (name, memory["id"]) not in forgotten,
            retracted=(name, memory["id"]) in retracted,
        )
