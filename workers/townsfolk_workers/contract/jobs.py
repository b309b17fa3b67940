"""A job is a function: (resident, mind log so far, percepts, question) -> (new entries, intents)."""

from typing import Annotated, Literal

from pydantic import Field

from townsfolk_workers.contract.deeds import Deed, Situation, Task
from townsfolk_workers.contract.entries import Entry, Gathering
from townsfolk_worlds.address import Address
from townsfolk_worlds.agenda import Block, Source
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.votes import Vote


class Feat(Frozen):
    """The use of an ability, and how it went."""

    ability: str
    target: str
    worked: bool


class Percept(Frozen):
    """Something a body noticed. `text` is what `subject` is doing or being, or what they said."""

    time: float
    kind: Literal[
        "did",
        "saw",
        "state",
        "heard",
        "overheard",
        "whisper",
        "announcement",
        "place",
        "feat",
        "lesson",
        "absence",
        "deed",
    ]
    subject: str
    text: str
    address: Address
    talk: int = 0
    player: bool = False
    """It comes from outside the town: from a player, or the admin."""
    feat: Feat | None = None
    deed: Deed | None = None


class Commitment(Gathering):
    """An invitation and what became of it. The inviter of a host is the host."""

    inviter: str
    state: Literal["accepted", "maybe", "declined", "attended", "dropped", "cancelled", "moved"]
    reason: str = ""
    source: Source = "estimate"
    why: int | None = None
    company: tuple[str, ...] = ()
    """Those whom the resident has agreed to meet there."""
    met: tuple[str, ...] = ()
    """Those of them who have turned up."""

    @property
    def stands(self) -> bool:
        return self.state in ("accepted", "maybe", "attended")

    def is_with(self, person: str) -> bool:
        return person in (self.inviter, self.host, *self.company)


class Line(Frozen):
    speaker: str
    text: str
    player: bool = False


# Questions


class Awaken(Frozen):
    """Fill an empty mind from its sheet."""

    t: Literal["awaken"] = "awaken"
    known: tuple[str, ...] | None = None
    """After the sheet has been edited: the sentences of the old one, which the mind has already."""


class React(Frozen):
    """Take in the percepts, and decide whether any calls for action."""

    t: Literal["react"] = "react"


class Plan(Frozen):
    """Plan a day around `routine`, or, with a `cause`, what is left of it."""

    t: Literal["plan"] = "plan"
    day: int
    routine: tuple[Block, ...]
    cause: str = ""


class Decompose(Frozen):
    t: Literal["decompose"] = "decompose"
    blocks: tuple[Block, ...]


class Greet(Frozen):
    """Decide whether to talk to someone in sight, and if so say the first line."""

    t: Literal["greet"] = "greet"
    other: str
    doing: str
    player: bool = False
    task: Task | None = None
    """The task whose next step these words are."""
    gift: str = ""
    """What the other has just given. With this or a task, there is no deciding whether to speak."""

    @property
    def has_purpose(self) -> bool:
        return bool(self.task or self.gift)


class Speak(Frozen):
    t: Literal["speak"] = "speak"
    talk: int
    others: tuple[str, ...]
    lines: tuple[Line, ...]
    leaving: str = ""
    """Why this must be the last line, if it must."""


class Remember(Frozen):
    """Take stock of a finished conversation."""

    t: Literal["remember"] = "remember"
    talk: int
    others: tuple[str, ...]
    lines: tuple[Line, ...]
    address: Address


class Reflect(Frozen):
    t: Literal["reflect"] = "reflect"


class Rate(Frozen):
    """Think again about how much recent memories matter."""

    t: Literal["rate"] = "rate"


class Reconsider(Frozen):
    """Turn a maybe into a yes or a no."""

    t: Literal["reconsider"] = "reconsider"
    commitment: Commitment


class Interview(Frozen):
    """A question from outside the town. Its result has no entries."""

    t: Literal["interview"] = "interview"
    text: str
    choices: tuple[str, ...] = ()
    """If there are any, the answer is exactly one of them."""


class Embed(Frozen):
    """The vector of a text, to search memories by. It needs no mind and no language model."""

    t: Literal["embed"] = "embed"
    text: str


class Dream(Frozen):
    t: Literal["dream"] = "dream"
    day: int


class Divulge(Frozen):
    """Say secrets aloud, under an ability's effect."""

    t: Literal["divulge"] = "divulge"
    to: str
    count: int = 2


class Pursue(Frozen):
    """Take a step towards a goal."""

    t: Literal["pursue"] = "pursue"


class Choose(Frozen):
    """Fill in a ballot."""

    t: Literal["choose"] = "choose"
    poll: int
    vote: Vote


class Referee(Frozen):
    """Rule on an attempt. The job's resident only lends their model: no mind is read, and none changes."""

    t: Literal["referee"] = "referee"
    actor: str
    text: str
    address: Address
    objects: dict[str, str] = {}
    """Those of the room, by name, with any unusual state."""
    carrying: tuple[str, ...] = ()
    lying: tuple[str, ...] = ()
    present: tuple[str, ...] = ()


Asleep = Dream | Divulge
Question = Annotated[
    Awaken
    | React
    | Plan
    | Decompose
    | Greet
    | Speak
    | Remember
    | Reflect
    | Rate
    | Reconsider
    | Asleep
    | Pursue
    | Choose
    | Referee
    | Interview
    | Embed,
    Field(discriminator="t"),
]


class Job(Frozen):
    id: int
    resident: str
    question: Question
    log_length: int
    time: float
    due: float
    address: Address
    activity: str
    percepts: tuple[Percept, ...] = ()
    commitments: tuple[Commitment, ...] = ()
    glimpsed: tuple[Percept, ...] = ()
    """Working memory: percepts that the resident's other job has yet to store."""
    situation: Situation = Situation()


# Intents


class Say(Frozen):
    t: Literal["say"] = "say"
    text: str
    end: bool = False
    source: Source = "model"


class Schedule(Frozen):
    """Lay these blocks over the agenda."""

    t: Literal["schedule"] = "schedule"
    blocks: tuple[Block, ...]


class Refine(Frozen):
    """Give these blocks' steps to the agenda, where the blocks still stand."""

    t: Literal["refine"] = "refine"
    blocks: tuple[Block, ...]


class Commit(Frozen):
    t: Literal["commit"] = "commit"
    commitment: Commitment


class Act(Frozen):
    """Drop the task for `block`, which starts at once. With `mends`, its object is then back to normal."""

    t: Literal["act"] = "act"
    block: Block
    mends: bool = False


class Replan(Frozen):
    t: Literal["replan"] = "replan"
    cause: str


class Ponder(Frozen):
    """Enough has happened to reflect on."""

    t: Literal["ponder"] = "ponder"


class Attempt(Frozen):
    """Turn an ability on a resident."""

    t: Literal["attempt"] = "attempt"
    ability: str
    target: str
    source: Source


class Undertake(Frozen):
    """Take up a task, or have it on record that it was declined."""

    t: Literal["undertake"] = "undertake"
    task: Task


class Desist(Frozen):
    """End the open task, because someone has called it off."""

    t: Literal["desist"] = "desist"
    by: str


class Receive(Frozen):
    """Take a thing that someone holds out."""

    t: Literal["receive"] = "receive"
    thing: str
    giver: str
    keep: bool = True
    """False if it is only to be carried to someone else."""


class Ruling(Frozen):
    """The answer to `Referee`. These fields are all that an attempt can change."""

    t: Literal["ruling"] = "ruling"
    works: bool
    doing: str = ""
    """What bystanders see, to follow "is"."""
    reason: str = ""
    object: str = ""
    state: str = ""
    change: Literal["", "take", "drop", "use", "make"] = ""
    thing: str = ""


class Cast(Frozen):
    """The answer to `Choose`. An empty choice is a blank ballot."""

    t: Literal["cast"] = "cast"
    choice: str
    reason: str
    source: Source


Deeds = Undertake | Desist | Receive | Ruling | Cast
Intent = Annotated[
    Say | Schedule | Refine | Commit | Act | Replan | Ponder | Attempt | Deeds, Field(discriminator="t")
]


class Call(Frozen):
    """One request to the language model."""

    purpose: str
    model: str
    messages: tuple[tuple[str, str], ...]
    """Role and content."""
    key: str
    """A digest of the whole request."""
    answer: str
    tokens_in: int
    tokens_out: int
    seconds: float
    cut: bool = False
    error: str = ""
    tokens_cached: int = 0
    """Those of `tokens_in` that the server had read before."""
    tokens_reasoning: int = 0
    """Those of `tokens_out` that were spent thinking."""
    dollars: float | None = None
    """None if the price was unknown."""


class Decision(Frozen):
    purpose: str
    source: Source
    fallback: bool = False
    """The model was asked and gave nothing usable."""
    phrased: bool = False
    """The rules began the words, and the model finished them."""


class Result(Frozen):
    job: int
    entries: tuple[Entry, ...] = ()
    intents: tuple[Intent, ...] = ()
    recalled: tuple[int, ...] = ()
    """The memories that the prompts held."""
    calls: tuple[Call, ...] = ()
    decisions: tuple[Decision, ...] = ()
    vector: bytes = b""
    """The answer to `Embed`, in float16."""
