"""The JSON bodies of the routes that look into a run. The client's types are generated from these.

All take `?at=` (game seconds; default the latest moment) and `?run=` (default the live run), and tell
nothing that happened after `at`. A refusal is `{"detail": "a sentence"}`. While minds are hidden, the routes
marked *mind* answer 403 to all but the admin (`Authorization: Bearer`), and the others leave out what goes on
in minds. Routes that take words are rate-limited: 429, with `Retry-After`.
"""

from typing import Literal

from pydantic import BaseModel, Field

from townsfolk_server.protocol import MAX_LINE, Act, Event, EventKind
from townsfolk_server.shapes import MemoryShape, Order
from townsfolk_worlds.address import Address, Tile
from townsfolk_worlds.agenda import Source

Matching = Literal["meaning", "words"]
"""How a query was compared with memories: by embeddings, or, with no worker to ask, by shared words."""


class Feed(BaseModel):
    """`GET /api/feed?q=&who=&place=&kinds=&before=&limit=`: what happened, the latest first.

    `place` is an address, and takes in all within it. `kinds` is a list with commas; without it, everything
    but `line` and `talk_end` is given. A `talk` event's text is the conversation's first line.
    `q` finds events whose text and actor have all of its words, in any letter case; it looks in lines too.
    """

    events: list[Event]
    before: int | None
    """Give it as `?before=` for the next, older page. None on the last."""


class TalkRow(BaseModel):
    talk: int
    start: float
    end: float | None
    """None while it goes on."""
    who: list[str]
    address: Address
    tile: Tile
    opening: str
    line_count: int


class Talks(BaseModel):
    """`GET /api/talks?who=&place=&before=&limit=`: conversations, the latest first."""

    talks: list[TalkRow]
    before: int | None


class Transcript(TalkRow):
    """`GET /api/talks/{talk}`."""

    lines: list[Event]


class MemoryHit(BaseModel):
    """`score` is the weighted sum of the other three, which are each from 0 to 1."""

    memory: MemoryShape
    score: float
    recency: float
    relevance: float
    importance: float


class MemoryPage(BaseModel):
    """`GET /api/residents/{name}/memories?kind=&before=&limit=` (*mind*): the stream, the latest first."""

    memories: list[MemoryShape]
    before: int | None


class MemorySearch(BaseModel):
    """`GET /api/residents/{name}/search?q=&limit=` (*mind*): what they would recall, the best first."""

    hits: list[MemoryHit]
    matching: Matching


class Evidence(BaseModel):
    """`GET /api/residents/{name}/evidence/{memory}` (*mind*): a memory, and what it was inferred from."""

    memory: MemoryShape
    evidence: list["Evidence"]
    repeated: bool = False
    """Its evidence is given where it first appears in the tree."""


class PromptPart(BaseModel):
    role: str
    text: str


class CallShape(BaseModel):
    purpose: str
    model: str
    prompt: list[PromptPart]
    answer: str
    tokens_in: int
    tokens_out: int
    seconds: float
    error: str


class DecisionShape(BaseModel):
    purpose: str
    source: Source
    fallback: bool
    """The model was asked and gave nothing usable."""


class Why(BaseModel):
    """`GET /api/why/{job}` (*mind*): what lay behind an action, a line or a memory.

    With no `calls`, it was an estimate. What has no job at all is routine. `at` is not heeded.
    """

    job: int
    resident: str
    kind: str
    """The question put to the mind: plan, decompose, greet, speak, react, remember, reflect…"""
    time: float
    noticed: list[str]
    """The percepts that came with the question."""
    memories: list[MemoryShape]
    calls: list[CallShape]
    decisions: list[DecisionShape]
    acts: list[Act]
    """What the words that it heard were taken to mean."""


class InterviewRequest(Order):
    """`POST /api/residents/{name}/interview` (*mind*). 503 if there is no model to ask."""

    question: str = Field(min_length=1, max_length=MAX_LINE)


class InterviewAnswer(BaseModel):
    """The mind is left as it was."""

    resident: str
    time: float
    question: str
    answer: str
    """Empty if the model gave nothing usable."""
    choices: list[str] = []
    """If there are any, the answer is one of them."""
    source: Source | None = None
    memories: list[MemoryShape]
    calls: list[CallShape]
    asker: str = ""
    """The player who asked, if one did."""


class QuestionSet(BaseModel):
    """`GET /api/questions?resident=`: questions to offer in an interview, by the paper's five categories.

    Those that name another resident are given only with `resident`.
    """

    categories: dict[str, list[str]]


class Acquaintance(BaseModel):
    """Two people of whom at least one knows of the other. `a` comes first in the alphabet."""

    a: str
    b: str
    mutual: bool
    since: float
    """When it became mutual, or else when the one came to know of the other."""
    from_start: bool
    talks: int
    warmth: float
    """The mean of how each stands to the other; 0 is neutral."""


class Point(BaseModel):
    time: float
    value: float


class Graph(BaseModel):
    """`GET /api/graph` (*mind*): who knows whom."""

    people: list[str]
    """The residents. A player appears only in `edges`."""
    edges: list[Acquaintance]
    density: float
    """The share of pairs of residents who know each other."""
    history: list[Point]
    """The density over time."""


class FirstKnowledge(BaseModel):
    """The first time that someone heard, said or thought something."""

    name: str
    time: float
    origin: str
    """As a memory's, or `said` if they were the first to put it into words."""
    teller: str
    """Who it came from; empty for a source. It may be a player, who is not among the knowers."""
    text: str
    memory: int | None
    """None if they stored no memory of those words."""
    talk: int
    tile: Tile | None
    """Where they heard it."""


class Knower(FirstKnowledge):
    """How someone came to know a claim, and how they stand to it now."""

    told: bool
    """At some time it was said or announced to them, and not only overheard."""
    remembers: bool
    """They have a memory of it that is not dormant."""
    believes: bool
    """They remember the claim, and have not since doubted it, given it up or heard it denied."""


class NearMatch(BaseModel):
    topic: str
    """Something that was said, worded so that it can be traced."""
    heard: int


class Trail(BaseModel):
    """`GET /api/rumour?q=` (*mind*): who has heard of something, and from whom."""

    topic: str
    matching: Matching
    population: int
    knowers: list[Knower]
    """Those who have heard the claim, or knew it themselves, the earliest first."""
    told: int
    remembering: int
    believing: int
    """These three count the knowers who were told, who remember and who believe."""
    denials: list[Knower]
    """Those who have heard the contrary. `remembers` is of the denial, and `believes` of the claim."""
    questioned: list[str]
    """Those who have only heard it asked about."""
    near: list[NearMatch]
    """If nobody has heard the claim, the closest things that were said."""


class Guest(BaseModel):
    name: str
    inviter: str
    state: Literal["accepted", "maybe", "declined", "attended", "dropped", "cancelled", "moved"]
    reason: str
    why: int | None


class Occasion(BaseModel):
    what: str
    address: Address
    start: float
    end: float
    host: str
    guests: list[Guest]
    """The host too."""


class Occasions(BaseModel):
    """`GET /api/occasions` (*mind*): gatherings, and who has promised to come."""

    coming: list[Occasion]
    """Those not yet over, the soonest first."""
    past: list[Occasion]
    """The latest first."""


class Mark(BaseModel):
    time: float
    kind: EventKind | Literal["gathering"]
    text: str
    who: list[str]
    tile: Tile
    weight: int
    """From 1 to 3. Where marks crowd, show the heavier."""


class Timeline(BaseModel):
    """`GET /api/timeline`: the span of a recording, and up to 200 of its notable moments, in order."""

    run: str
    first: float
    last: float
    marks: list[Mark]


class RunRow(BaseModel):
    """`GET /api/runs` lists these, the latest first. Give `name` as `?run=`, and to `seek`."""

    name: str
    world: str
    mode: Literal["live", "headless"]
    first: float
    last: float
    first_time: str
    last_time: str
    """The same two moments, in ISO 8601."""
    residents: int
    saved: str
    """When the file was last written, in ISO 8601."""
    current: bool
    """It is the one that this server shows by default."""


class BallotShape(BaseModel):
    voter: str
    choice: str
    """Empty for a blank one."""
    reason: str
    time: float
    source: Source | None
    why: int | None


class PollShape(BaseModel):
    """`GET /api/votes` lists those that have been announced, the latest first."""

    id: int
    question: str
    role: str
    address: str
    start: float
    end: float
    state: Literal["called", "open", "counted"]
    counts: dict[str, int]
    """By option, the most first."""
    winner: str
    ballots: list[BallotShape]
    """Empty while minds are hidden."""
