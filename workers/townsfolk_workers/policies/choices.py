"""The forms that a policy's answers take."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import BaseModel

from townsfolk_workers.contract.deeds import RequestKind
from townsfolk_workers.contract.entries import Gathering, Memory, SpeechAct, Stance
from townsfolk_workers.contract.jobs import Commitment, Line, Say
from townsfolk_worlds.address import Address
from townsfolk_worlds.agenda import Block, Source

Reply = Literal["yes", "no", "maybe"]

Verdict = Literal["no change", "advanced", "reached", "given up"]
BUSY = 0.3
"""The share of a gathering that work or sleep must take up to count against it."""


@dataclass
class Arrangement:
    """A meeting that is proposed, agreed to, moved or called off."""

    kind: Literal["invite", "accept", "reschedule", "cancel"]
    person: str
    """Who does that. It is the resident, for an idea of their own."""
    gathering: Gathering | None = None
    promise: Commitment | None = None
    """The one that is moved or called off."""
    reply: Reply | None = None
    """To a proposal. With none, the resident has yet to make up their mind."""
    reason: str = ""


@dataclass
class Request:
    """Something that the resident is asked to do, or a thing that is held out to them (`accept`)."""

    kind: RequestKind | Literal["accept"]
    asker: str
    place: Address = ""
    person: str = ""
    """Whom a message or a thing is for, or who is to be followed or found. Empty for the asker."""
    thing: str = ""
    text: str = ""
    """The message; for `other`, what is to be done."""
    report: bool = False
    """The asker wants to hear back."""
    reply: Literal["yes", "no"] | None = None
    """With none, it went unanswered, and nothing is done."""
    reason: str = ""


@dataclass
class Impression:
    """What some words come to."""

    importance: int = 0
    """0 if they are not worth a memory of their own."""
    statement: str = ""
    news: str = ""
    """How they would be passed on, if they are worth that."""
    known: Memory | None = None
    """The same news, if it is in mind already."""
    gathering: Gathering | None = None
    invites: bool = False
    """They ask the resident to the gathering."""
    place: Address | None = None
    secret: bool = False
    doubted: bool = False
    """They claim a past with the resident that no memory bears out."""
    claim: str = ""
    stance: Stance = ""
    corrects: Memory | None = None
    acts: list[SpeechAct] = field(default_factory=list)
    arrangement: Arrangement | None = None
    request: Request | None = None
    source: Source = "estimate"


Heard = list[tuple[Line, Impression]]
"""Lines of a talk that have been read, in order."""


@dataclass
class DayPlan:
    aims: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)
    """To lay over the routine."""
    currently: str = ""
    """What now occupies the resident, if that has changed."""
    source: Source = "model"
    """Who wrote the aims."""


class Availability(NamedTuple):
    sentence: str
    """What stands in the calendar then."""
    busy: float = 0
    impossible: bool = False

    @property
    def is_free(self) -> bool:
        return not self.impossible and self.busy <= BUSY


class Leaning(NamedTuple):
    reply: Reply
    reason: str
    calendar: str
    """What stands in the calendar then, as a sentence."""
    forced: bool = False
    """Coming is impossible, whatever a model thinks."""


@dataclass(frozen=True)
class Move:
    kind: Literal[
        "tell",
        "invite",
        "answer",
        "confirm",
        "doubt",
        "reply",
        "welcome",
        "knew",
        "probe",
        "react",
        "ask",
        "part",
        "declare",
        "call_off",
    ]
    news: Memory | None = None
    point: str = ""
    """The one thing to say, in the first person."""
    gathering: Gathering | None = None
    leaning: Leaning | None = None
    task: str = ""
    """For a declaration: what to do with the point."""


class Utterance(NamedTuple):
    say: Say | None
    """None if no usable words came."""
    told: Memory | None = None
    """The news that it passes on."""
    proposes: Gathering | None = None
    heard: Heard | None = None
    declares: bool = False
    """It makes the declaration that was called for."""


class Stock(BaseModel):
    summary: str
    memo: str = ""
    plan: str = ""
    relationship: str = ""
    feeling: int = 0


class Reaction(BaseModel):
    thought: str = ""
    """Comes first, so that the model has weighed the event before it chooses."""
    reaction: Literal["ignore", "wait", "act"]
    doing: str = ""
    minutes: int = 10
    mends: bool = False
    replan: bool = False


class Insight(NamedTuple):
    text: str
    evidence: list[Memory]
    source: Source


class Wondering(NamedTuple):
    """A question for reflection."""

    text: str
    subject: str = ""


@dataclass
class Night:
    """What came of a dream."""

    dream: str = ""
    day: str = ""
    past: str = ""
    verdicts: dict[str, Verdict] = field(default_factory=dict)
    """By goal. Where there is none, the estimate stands."""
    new_goal: str = ""
    ego: str = ""
    belief: str = ""
    causes: list[Memory] = field(default_factory=list)
    source: Source = "model"


@dataclass
class Initiative:
    """A step towards a goal: a word with someone, something to do somewhere, or a gathering to hold."""

    intention: str
    """In the first person."""
    request: Request | None = None
    """What the resident asks of themselves."""
    gathering: Gathering | None = None
    news: str = ""
    """Of the gathering."""


class Charge(NamedTuple):
    person: str
    offence: str
    proof: bool
    """Only a confession heard with one's own ears is proof."""
    words: str


DeclarationKind = Literal[
    "deflect", "ignorant", "confide", "dissent", "whisper", "agree", "rebuke", "preach", "divulge"
]


@dataclass(frozen=True)
class Declaration:
    kind: DeclarationKind
    point: str = ""
    secret: Memory | None = None
    """What is opened by it."""
