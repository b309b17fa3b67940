"""Following a visitor's words through a run: who heard them, remembered them, and passed them on.

Recorded links come first: a memory's teller and evidence, a reply's job, and the memory that a speaker set
out to tell. Wording decides the rest, but only for a resident who has been reached. Taking all that one
did after hearing something would take the whole town within a day.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from heapq import merge
from itertools import groupby
from operator import itemgetter
from typing import Any

import msgpack

from townsfolk_server.erasing.wording import Mentions, Wording, terms_of
from townsfolk_server.protocol import Event
from townsfolk_server.runs.records import Records
from townsfolk_worlds.address import arena_of
from townsfolk_worlds.calendar import MINUTE

PROMPTS_SAMPLED = 300
AT_ONCE = 500
NARRATION = (
    "talking told said saw hearing visiting using trying left came met picks puts gives takes asks waiting"
)
"""Words that the town puts in its own sentences, and may not have had cause to yet."""
TEXTS = ("text", "news", "claim", "summary", "line", "past", "aims", "questions", "fact", "of")
PEOPLE = ("subject", "teller", "object", "person", "speaker", "audience", "by", "target")
"""Fields of a mind log's entries."""
Fields = dict[str, Any]


@dataclass(frozen=True)
class Target:
    """A visitor; or, with a `line`, only that, of theirs or of anyone's."""

    name: str = ""
    line: str = ""


def strings_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from strings_in(item)


def rows_of(records: Records, columns: str, table: str, since: float) -> Iterator[Any]:
    """`id`, and the columns. A few hundred are read at a time, since a table can be larger than memory."""
    sql, last = f"SELECT id, {columns} FROM {table} WHERE id > ? AND time >= ? ORDER BY id LIMIT {AT_ONCE}", 0
    while rows := records.query(sql, [last, since]):
        yield from rows
        last = rows[-1][0]


def sources_of(records: Records, target: Target) -> dict[int, Event]:
    """The events that the erasing starts from, by id."""
    where, values = "json_extract(who, '$[0]') = ?" if target.name else "1", [target.name] * bool(target.name)
    tries = [
        "text = ? AND kind IN ('line', 'announcement', 'whisper')",
        "instr(text, ?) AND kind IN ('use', 'attempt')",
    ]
    for test in tries if target.line else ["1"]:
        asked = f"{where} AND {test} ORDER BY id", values + [target.line] * bool(target.line)
        numbers = [number for (number,) in records.query(f"SELECT id FROM events WHERE {asked[0]}", asked[1])]
        # The file may have grown between the two readings.
        if found := dict(zip(numbers, records.events(*asked), strict=False)):
            return found
    return {}


@dataclass
class Reached:
    """What one resident has of it."""

    has_words: bool = False
    memories: set[int] = field(default_factory=set)
    carrying: set[int] = field(default_factory=set)
    """Those that hold the words, and not only the visitor or an answer to them."""


@dataclass
class Moment:
    """All that was recorded at one time. In a paused town that can be a whole conversation."""

    jobs: list[tuple[Fields, list[int]]] = field(default_factory=list)
    """Each with the memories that it recalled."""
    entries: list[tuple[int, str, Fields]] = field(default_factory=list)
    events: list[tuple[int, Event]] = field(default_factory=list)


def _moments(records: Records, since: float) -> Iterator[Moment]:
    def events() -> Iterator[tuple[float, str, Any]]:
        for number, time, kind, who, text, why in rows_of(
            records, "time, kind, who, text, why", "events", since
        ):
            event = Event(
                kind=kind, time=time, who=json.loads(who), text=text, tile=(0, 0), address="", why=why
            )
            yield time, "events", (number, event)

    jobs = (
        (time, "jobs", (msgpack.unpackb(asked, strict_map_key=False), json.loads(recalled)))
        for _, time, asked, recalled in rows_of(records, "time, asked, recalled", "jobs", since)
    )
    entries = (
        (time, "entries", (number, resident, msgpack.unpackb(entry) | {"vector": None}))
        for number, time, resident, entry in rows_of(records, "time, resident, entry", "entries", since)
    )
    for _, rows in groupby(merge(jobs, entries, events(), key=itemgetter(0)), itemgetter(0)):
        moment = Moment()
        for _, table, row in rows:
            getattr(moment, table).append(row)
        yield moment


class Trace:
    """`asked` holds what else the visitor wrote: their questions in interviews."""

    def __init__(self, records: Records, target: Target, sources: dict[int, Event], asked: list[str]) -> None:
        self._records, self._sources, self._asked = records, sources, asked
        self.name = "" if target.line else target.name
        self.since = min(event["time"] for event in sources.values())
        world = records.world
        self.of_the_world = set(strings_in(world.model_dump(exclude={"art", "layers"})))
        self._residents = {sheet.name for sheet in world.residents}
        earlier = self.of_the_world | self._texts_before() | {NARRATION}
        joined = {event["who"][0] for event in records.events("kind = 'join'")}
        places = {part for address in (*world.place, *world.thing) for part in address.split(":")}
        self.mentions = Mentions(self.name, (joined | self._residents | places) - {""}, "\n".join(earlier))
        self._said_before = set(map(terms_of, earlier))
        self._own = {(e["who"][0], e["text"]) for e in sources.values() if e["who"]}
        self._uses = [e["text"] for e in sources.values() if e["kind"] == "use"]
        self._states = self._states_ruled()
        # Names are known by `mentions`, and one visitor's is not made another's by being said.
        self._common = set[str]().union(*self._said_before, *map(terms_of, joined))
        self._follow()
        if self.wording.marks_lost():
            # It is now known which of the words the town would have come by anyway.
            self._follow()

    def _texts_before(self) -> set[str]:
        query, since = self._records.query, [self.since]
        texts = {text for (text,) in query("SELECT DISTINCT text FROM events WHERE time < ?", since)}
        sql = f"SELECT messages FROM calls WHERE time < ? ORDER BY id DESC LIMIT {PROMPTS_SAMPLED}"
        prompts = (text for (messages,) in query(sql, since) for _, text in json.loads(messages))
        return texts | {line for prompt in prompts for line in prompt.splitlines()}

    def _states_ruled(self) -> set[str]:
        """What attempts did to objects is in the frames that show them."""
        states = set()
        for event in (event for event in self._sources.values() if event["kind"] == "attempt"):
            for frame in self._records.frames(event["time"] - 1):
                shown = [other["text"] for part in frame["parts"] for other in part.get("events", ())]
                for part in frame["parts"] if event["text"] in shown else ():
                    things = part.get("things", {}).items()
                    states |= {state for address, state in things if arena_of(address) == event["address"]}
                if event["text"] in shown or frame["clock"]["time"] > event["time"] + MINUTE:
                    break
        return states - {""} - {thing.in_use for thing in self._records.world.things}

    def is_state(self, text: str) -> bool:
        """Whether the source left an object so."""
        return bool(text) and (text in self._states or any(use.endswith(f" {text}") for use in self._uses))

    def _follow(self) -> None:
        self.wording = Wording(self._common)
        self.events: dict[int, Event] = {}
        self.entries: dict[int, tuple[str, Fields]] = {}
        self.jobs: set[int] = set()
        """Those whose prompts held any of it."""
        self.lines: dict[str, set[str]] = defaultdict(set)
        """By speaker."""
        self.reached: dict[str, Reached] = defaultdict(Reached)
        self._told: dict[str, set[str]] = defaultdict(set)
        """Of `lines`, those that hold the words."""
        self._answering: set[int] = set()
        self._clean = set(self._said_before)
        for question in self._asked:
            self.wording.add_source(question, self._clean)
        for moment in _moments(self._records, self.since):
            self._take_sources(moment)
            before = None
            while before != (before := (len(self.events), len(self.entries), len(self.jobs))):
                for job, recalled in moment.jobs:
                    self._take_job(job, recalled)
                self._take_entries(moment)
                for number, event in moment.events:
                    self._take_event(number, event)
            self._learn_from(moment)

    def _take_sources(self, moment: Moment) -> None:
        for number, event in moment.events:
            if number in self._sources:
                self.events[number], text = event, event["text"]
                if event["kind"] in ("line", "announcement", "whisper"):
                    self.wording.add_source(text, self._clean)
                    self._tell("".join(event["who"][:1]), text)
                elif event["kind"] in ("use", "attempt"):
                    # Most of the sentence is the town's own, so only its new words count.
                    self.wording.add_source(text, [terms_of(text)])
                if event["kind"] == "attempt":
                    self._answering.add(event["why"])
        for job, _ in moment.jobs:
            question = job["question"]
            if question["t"] == "referee" and (
                job["id"] in self._answering or question["actor"] == self.name
            ):
                self.wording.add_source(question["text"], self._clean)
                self.lines[question["actor"]].add(question["text"])
                self.jobs.add(job["id"])

    def _tell(self, speaker: str, text: str) -> None:
        self.lines[speaker].add(text)
        self._told[speaker].add(text)

    def _holds_words(self, speaker: str, text: str) -> bool:
        """Of something heard or seen."""
        own = self.name and speaker == self.name and self.wording.is_in(text)
        return bool(own) or text in self._told[speaker] or text in self._told[""] or self.wording.quotes(text)

    def _take_job(self, job: Fields, recalled: list[int]) -> None:
        question, reached = job["question"], self.reached[job["resident"]]
        percepts = [*job.get("percepts", ()), *job.get("glimpsed", ())]
        lines = [(line["speaker"], line["text"]) for line in question.get("lines", ())]
        heard = [*lines, *((percept["subject"], percept["text"]) for percept in percepts)]
        seen = any(percept["kind"] == "state" and self.is_state(percept["text"]) for percept in percepts)
        if seen or any(self._holds_words(*pair) for pair in heard):
            reached.has_words = True
            self.jobs.add(job["id"])
            if question["t"] == "react":
                self._answering.add(job["id"])
        met = self.name and question["t"] == "greet" and question["other"] == self.name
        if met or (question["t"] == "speak" and lines and lines[-1] in self._own):
            self._answering.add(job["id"])
        touched = any(text in self.lines[speaker] for speaker, text in heard)
        if met or touched or not reached.memories.isdisjoint(recalled):
            self.jobs.add(job["id"])

    def _carries(self, resident: str, text: str, job: int | None, *, spoken: bool) -> bool:
        """Of something that a resident's mind has put into words."""
        if self.wording.quotes(text):
            return True
        if not self.reached[resident].has_words:
            return False
        marks = self.wording.marks_in(text)
        alike = marks or self.wording.retells(text)
        if not (alike or (spoken and self.wording.is_foreign(text))):
            return False
        # With the job on record, it can be seen whether the model was told or thought of it by itself.
        prompts = self._records.query("SELECT messages FROM calls WHERE job = ?", [job])
        given = [
            line for (messages,) in prompts for _, part in json.loads(messages) for line in part.splitlines()
        ]
        told = any(map(self.wording.is_in, given))
        return told or bool(alike and (not prompts or job in self.jobs))

    def _take_entries(self, moment: Moment) -> None:
        said = ""
        jobs = {job["resident"]: job["id"] for job, _ in moment.jobs}
        for number, resident, entry in moment.entries:
            reached, kind = self.reached[resident], entry["t"]
            # What a resident has set out to tell is recorded just after the line that told it.
            if kind == "shared" and said and not reached.carrying.isdisjoint(entry["memories"]):
                self._tell(resident, said)
            said = entry["text"] if kind == "said" else said if kind == "shared" else ""
            if number in self.entries:
                continue
            texts = list(strings_in([entry.get(name) for name in TEXTS]))
            texts += [act["text"] for act in entry.get("acts", ())]
            speaker = entry.get("teller") or entry.get("speaker") or resident
            cited = entry.get("evidence", ())
            carrying = (
                any(_has_line(text, self._told[speaker] | self._told[""]) for text in texts)
                or (entry.get("predicate") == "is" and self.is_state(entry["object"]))
                or any(
                    self._carries(
                        resident, text, entry.get("why") or jobs.get(resident), spoken=kind == "said"
                    )
                    for text in texts
                )
            )
            if not (
                carrying
                or not reached.memories.isdisjoint(cited)
                or (self.name and any(entry.get(name) == self.name for name in PEOPLE))
                or any(self.mentions.is_in(text) or _has_line(text, self.lines[speaker]) for text in texts)
            ):
                continue
            self.entries[number] = resident, entry
            reached.has_words |= carrying
            if kind == "memory":
                reached.memories.add(entry["id"])
                if carrying or not reached.carrying.isdisjoint(cited):
                    reached.carrying.add(entry["id"])
            for text in texts if carrying else ():
                self.wording.add_retelling(text)

    def _take_event(self, number: int, event: Event) -> None:
        kind, text, job, actor = event["kind"], event["text"], event["why"], "".join(event["who"][:1])
        if number in self.events:
            return
        if actor in self._residents and kind != "whisper":
            carrying = text in self._told[actor] or self._carries(actor, text, job, spoken=kind == "line")
            goes = carrying or job in self._answering or self.mentions.is_in(text)
        else:
            goes = carrying = self.wording.quotes(text)
        # A talk among several others goes on without the visitor's name in it.
        others_talk = kind == "line" or (kind in ("talk", "talk_end") and len(event["who"]) > 2)
        if not (goes or (self.name in event["who"] and not others_talk)):
            return
        self.events[number] = event
        if text:
            self.lines[actor].add(text)
        if job:
            self.jobs.add(job)
        if carrying:
            self._tell(actor, text)
            self.wording.add_retelling(text)

    def _learn_from(self, moment: Moment) -> None:
        """Words that come from elsewhere are not the source's alone."""
        texts = [event["text"] for number, event in moment.events if number not in self.events]
        texts += [e["text"] for n, _, e in moment.entries if e["t"] == "memory" and n not in self.entries]
        for found in set(map(terms_of, texts)) - self._clean:
            self._clean.add(found)
            self._common |= found


def _has_line(text: str, lines: set[str]) -> bool:
    """Whether it is one of them, or quotes one."""
    return text in lines or any(f'"{line}"' in text for line in lines)
