"""What a simulation or a recording gives back. Each is a copy, which stays as it was when it was taken."""

from dataclasses import dataclass, field
from datetime import datetime

from townsfolk_server.core.orders import resident_named
from townsfolk_server.core.town import Town
from townsfolk_server.protocol import Event
from townsfolk_server.runs.records import Records
from townsfolk_server.study.measures.costs import total_of
from townsfolk_server.study.reading.minds import acts_read_by
from townsfolk_workers.memory.mind import Mind


@dataclass(frozen=True)
class Activity:
    """A block of an agenda. `source` says who chose it: "model", "estimate" (a rule) or "routine"."""

    what: str
    place: str
    start: datetime
    end: datetime
    source: str
    steps: tuple["Activity", ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Memory:
    """`kind` is "event", "thought" or "chat". `evidence` holds the ids of the memories that it rests on."""

    id: int
    text: str
    time: datetime
    kind: str
    importance: int
    origin: str
    """One of "known" (from the start), "seen", "heard", "read", "whispered" and "inferred"."""
    teller: str
    evidence: tuple[int, ...]


@dataclass(frozen=True)
class Commitment:
    """An invitation, and what has become of it."""

    what: str
    place: str
    start: datetime
    end: datetime
    status: str
    """One of "accepted", "maybe", "declined", "attended", "dropped", "cancelled" and "moved"."""
    reason: str
    inviter: str


@dataclass(frozen=True)
class Task:
    """Something that a resident was asked to do, or set themselves."""

    what: str
    asker: str
    start: datetime
    status: str
    """One of "open", "done", "dropped" and "declined"."""
    reason: str
    steps: tuple[str, ...]
    done: int
    """How many of the steps are."""
    answer: str
    """What was said in reply to a message."""


@dataclass(frozen=True)
class Resident:
    """A resident at one moment."""

    name: str
    time: datetime
    tile: tuple[int, int]
    address: str
    """The room that they are in, as "world:building:room"; in the street, the world's name."""
    action: str
    asleep: bool
    attributes: dict[str, str | int | float | bool]
    agenda: tuple[Activity, ...] = field(repr=False)
    memories: tuple[Memory, ...] = field(repr=False)
    """The oldest first."""
    commitments: tuple[Commitment, ...] = field(repr=False)
    carrying: tuple[str, ...] = ()
    tasks: tuple[Task, ...] = field(default=(), repr=False)
    """The last few, the oldest first."""


@dataclass(frozen=True)
class Act:
    """One thing that a resident took a line to mean."""

    kind: str
    """One of "tell", "deny", "ask", "invite", "accept", "decline", "cancel", "reschedule", "request" and
    "give"."""
    text: str
    place: str
    start: datetime | None
    """Of a meeting, as far as they were said."""
    outcome: str
    """One of "agreed", "declined", "open", "unclear", "moved", "cancelled" and "doubted"; or empty."""
    person: str = ""
    thing: str = ""
    """Of a request or a gift."""


@dataclass(frozen=True)
class Reply:
    """A resident's answer to a visitor. `text` is empty if the model gave nothing usable."""

    resident: str
    text: str
    time: datetime
    source: str
    """Who wrote the words: "model", or "estimate" for a rule."""
    acts: tuple[Act, ...] = ()
    """What the resident took the visitor's line to mean."""

    def __str__(self) -> str:
        return self.text


def reply_of(town: Town, records: Records, name: str, line: Event | None) -> Reply:
    resident, now = resident_named(town, name).name, town.world.calendar.moment(town.state.time)
    if line is None:
        return Reply(resident, "", now, "")
    moment = town.world.calendar.moment
    acts = (
        Act(
            *(act.kind, act.text, act.place),
            None if act.start is None else moment(act.start),
            *(act.outcome, act.person, act.thing),
        )
        for act in acts_read_by(records, line.get("why", 0))
    )
    return Reply(resident, line["text"], now, line.get("source", ""), tuple(acts))


def resident_of(town: Town, name: str, mind: Mind, *, asleep: bool | None = None) -> Resident:
    body, moment = resident_named(town, name), town.world.calendar.moment
    agenda = [
        Activity(
            *(block.activity, block.address, moment(block.start), moment(block.end), block.source),
            tuple(
                Activity(s.activity, s.address, moment(s.start), moment(s.end), s.source) for s in block.steps
            ),
        )
        for block in body.agenda
        if block.end > town.state.time
    ]
    return Resident(
        name=body.name,
        time=moment(town.state.time),
        tile=body.tile,
        address=body.arena,
        action=body.action,
        asleep=body.asleep if asleep is None else asleep,
        attributes=dict(town.sheets[body.name].attributes),
        agenda=tuple(agenda),
        memories=tuple(
            Memory(
                m.id, m.text, moment(m.created), m.kind, mind.importance(m), m.origin, m.teller, m.evidence
            )
            for m in mind.memories
        ),
        commitments=tuple(
            Commitment(c.what, c.address, moment(c.start), moment(c.end), c.state, c.reason, c.inviter)
            for c in body.commitments
        ),
        carrying=tuple(item.name for item in body.items),
        tasks=tuple(
            Task(
                t.what,
                t.asker,
                moment(t.began),
                t.state,
                t.reason,
                tuple(s.do for s in t.steps),
                t.done,
                t.answer,
            )
            for t in (*body.past_tasks, *([body.task.task] if body.task else []))
        ),
    )


@dataclass(frozen=True)
class Cost:
    """What a run's calls to the language model have taken."""

    dollars: float
    day_dollars: float | None
    """A game day at the same rate; None until game time has passed."""
    calls: int
    unpriced: int
    """Calls whose price was unknown, and which `dollars` leaves out."""
    tokens_in: int
    tokens_cached: int
    """Of `tokens_in`."""
    tokens_out: int
    tokens_reasoning: int
    """Of `tokens_out`."""


def cost_of(records: Records) -> Cost:
    total, day_dollars = total_of(records, records.last_time())
    return Cost(day_dollars=day_dollars, **total.model_dump(exclude={"purpose", "seconds", "fallbacks"}))
