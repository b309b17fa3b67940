"""Everything that the core knows. A snapshot is exactly this, so new fields need defaults.

There is no random state: whatever is left to chance is drawn from the seed and what it is about.
"""

from dataclasses import dataclass, field
from typing import Literal

from townsfolk_workers.contract.deeds import Item, Task
from townsfolk_workers.contract.jobs import Commitment, Job, Line, Percept, Question
from townsfolk_worlds.address import Address, Tile
from townsfolk_worlds.agenda import Block, Source, Step
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.places import Facing, Pose
from townsfolk_worlds.sheet import Look
from townsfolk_worlds.votes import Vote


@dataclass(slots=True, kw_only=True)
class Body:
    id: int
    name: str
    look: Look
    tile: Tile
    arena: Address
    path: list[Tile] = field(default_factory=list)
    """From where the walk began; empty when still."""
    since: float = 0
    spot: Tile | None = None
    """Where it is settled or heading. No two bodies hold the same spot."""
    facing: Facing = "down"
    pose: Pose = "stand"
    action: str = ""
    emoji: str = ""
    address: Address = ""
    using: Address = ""
    talk: int = 0
    says: str = ""
    says_until: float = 0
    items: tuple[Item, ...] = ()
    money: int = 0


@dataclass(slots=True, kw_only=True)
class Player(Body):
    steps_from: float = 0
    """The real time from which steps are still unspent."""
    promises: list[tuple[str, Commitment]] = field(default_factory=list)
    """With the resident who made each, as it stood when the two last spoke."""
    tasks: list[tuple[str, Task]] = field(default_factory=list)
    """The latest that they have asked for, each with its resident."""


@dataclass(slots=True)
class Errand:
    """A question waiting for the resident's background lane."""

    due: float
    question: Question


@dataclass(slots=True, kw_only=True)
class Progress:
    """How far an open task has come."""

    task: Task
    asked_at: Tile = (0, 0)
    paid: int = 0
    found: str = ""
    """The person who has been sighted, and is not lost again."""
    step_began: float = 0
    stirred: float = 0
    """The beat at which the step last got on. This and all below are of the step under way."""
    goal: Tile | None = None
    tries: int = 0
    """At saying its words."""
    stage: Literal["", "waiting", "going on", "returned", "worked", "failed"] = ""
    """Of a guide whose follower lags, of a search for the asker, or of an attempt."""
    talk: int = 0
    """Where its words have been said."""
    leads: list[Address] | None = None
    searched: list[Address] = field(default_factory=list)
    asked: list[str] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Resident(Body):
    agenda: list[Block] = field(default_factory=list)
    step: Step | None = None
    asleep: bool = False
    waiting: bool = False
    next_at: float = 0
    """When the agenda next needs a look."""
    last_day: int = 0
    """The last day whose routine is on the agenda."""
    stepped_until: float = 0
    rated_at: float = 0
    """When the importance of their memories was last thought about, or else when they came."""
    commitments: list[Commitment] = field(default_factory=list)
    mending: Address = ""
    task: Progress | None = None
    past_tasks: tuple[Task, ...] = ()
    pursued: int = -1
    """The last day on which they had their chance to follow a goal."""
    ordered: float = -1
    """The end of the last meal for which they bought something."""

    log_length: int = 0
    errands: list[Errand] = field(default_factory=list)
    background: int = 0
    speech: int = 0
    """The jobs in flight, or 0."""

    percepts: list[Percept] = field(default_factory=list)
    retained: list[str] = field(default_factory=list)
    noticed: dict[str, tuple[str, float]] = field(default_factory=dict)
    """By person or object: what they were last noticed doing, and when."""
    seen_at: dict[str, Address] = field(default_factory=dict)
    """By person: where that was."""
    visited: list[Address] = field(default_factory=list)
    quiet_until: dict[str, float] = field(default_factory=dict)
    """By person: when this resident may next start a talk with them."""
    rested_at: dict[str, float] = field(default_factory=dict)
    """By ability: when it can be used again."""
    lessons: dict[str, tuple[int, float]] = field(default_factory=dict)
    """By the number of a spot: how often it has been drawn on, and when it next can be."""


@dataclass(slots=True)
class Utterance:
    speaker: int
    text: str
    end: bool = False
    source: Source | None = None
    why: int | None = None


@dataclass(slots=True, kw_only=True)
class Talk:
    id: int
    address: Address
    members: list[int]
    lines: list[Line] = field(default_factory=list)
    joined_at: dict[int, int] = field(default_factory=dict)
    """By member: how many lines had been said before they came."""
    free_at: float = 0
    """The beat at which the last line has been read."""
    held: Utterance | None = None
    """The next line, ready before its turn."""
    parting: int = 0
    """Who goes once the last line has been read."""
    owed: list[tuple[int, int]] = field(default_factory=list)
    """Replies still to be asked for: the resident, and the line."""
    thinker: int = 0
    """The resident whose line is being thought of."""
    messenger: int = 0
    """Who has come only to say one thing, and goes once it is answered."""


class Ballot(Frozen):
    voter: str
    choice: str
    """Empty for a blank one."""
    reason: str = ""
    time: float
    source: Source | None = None
    why: int | None = None


@dataclass(slots=True, kw_only=True)
class Poll:
    """A vote, from its calling to its count."""

    id: int
    vote: Vote
    announced: float | None = None
    asked: list[str] = field(default_factory=list)
    """The residents who have been handed a ballot."""
    ballots: list[Ballot] = field(default_factory=list)
    counted: float | None = None
    winner: str = ""


@dataclass(slots=True, kw_only=True)
class State:
    seed: int
    time: float
    tick: int = 0
    real: float = 0
    beat: float = 0
    """Paces speech: real seconds, but stopped by a pause and hurried by speeds above the usual."""
    stride: float = 0
    speed: float = 60
    """Game seconds per beat."""
    residents: dict[str, Resident] = field(default_factory=dict)
    players: dict[str, Player] = field(default_factory=dict)
    absent: dict[str, Player] = field(default_factory=dict)
    talks: dict[int, Talk] = field(default_factory=dict)
    marked: dict[Address, str] = field(default_factory=dict)
    """Objects left in an unusual state by a player or the admin."""
    jobs: dict[int, Job] = field(default_factory=dict)
    lying: dict[Address, tuple[Item, ...]] = field(default_factory=dict)
    """The things that nobody carries, by room."""
    polls: dict[int, Poll] = field(default_factory=dict)
    in_force: dict[str, str] = field(default_factory=dict)
    """What votes have settled, as sentences, by role or question."""
    last_item: int = 0
    last_task: int = 0
    last_body: int = 0
    last_talk: int = 0
    last_job: int = 0
