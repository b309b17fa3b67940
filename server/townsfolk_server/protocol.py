"""Every message on `/ws`: msgpack maps told apart by `t`. The client's types are generated from these.

Times are game seconds since the midnight that opens the world's first day.
"""

from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from townsfolk_workers.contract.entries import ActKind, Outcome
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.places import Facing, Pose
from townsfolk_worlds.sheet import Look

VERSION = 1
MAX_MESSAGE_BYTES = 4096
MAX_NAME = 24
MAX_LINE = 280
MAX_STATE = 60
STEPS_PER_SECOND = 6
"""The fastest a player walks."""
TALK_RANGE = 4
USE_RANGE = 2


# Frames: the one stream of live play, rewind and replay


class Clock(TypedDict):
    time: float
    stride: float
    """Tiles that someone who never stopped would have walked. It places every walker on their path."""
    speed: float
    """Game seconds per real second, just now; 0 when paused."""
    pace: float
    """Stride per real second, just now."""


class Body(TypedDict):
    """Whole when first sent; after that, `id` and what changed."""

    id: int
    name: NotRequired[str]
    player: NotRequired[bool]
    look: NotRequired[Look]
    tile: NotRequired[tuple[int, int]]
    """Where the body stands, or where its path begins."""
    path: NotRequired[str]
    """A letter a step (d, l, r, u). The body is `stride - since` steps along it. Empty when still."""
    since: NotRequired[float]
    facing: NotRequired[Facing]
    pose: NotRequired[Pose]
    """Both hold once the path is walked."""
    action: NotRequired[str]
    emoji: NotRequired[str]
    address: NotRequired[str]
    """Where the action takes place."""
    state: NotRequired[Literal["asleep", "walking", "busy", "waiting", "listening", "thinking", "speaking"]]
    talk: NotRequired[int]
    """The conversation the body is in, or 0."""
    says: NotRequired[str]
    """The speech bubble, or empty."""
    carrying: NotRequired[list[str]]


EventKind = Literal[
    "talk", "line", "talk_end", "invitation", "promise", "insight", "plan", "arrival", "reaction",
    "join", "leave", "use", "announcement", "whisper", "dream", "feat", "task", "thing", "attempt", "ballot",
    "currently",
]  # fmt: skip


class Event(TypedDict):
    """Something that happened, for feeds and transcripts."""

    kind: EventKind
    time: float
    who: list[str]
    """The one who acts comes first."""
    text: str
    tile: tuple[int, int]
    address: str
    talk: NotRequired[int]
    source: NotRequired[Source]
    why: NotRequired[int]
    """The job behind it: see `/api/why/{job}`."""


class Part(TypedDict, total=False):
    """What a frame says of one map region. Apply the `gone` of every part before anything else."""

    gone: list[int]
    bodies: list[Body]
    steps: list[int]
    """Players who moved and did nothing else: id, x, y, id, x, y… Each faces the way they went."""
    things: dict[str, str]
    """Objects' states by address; an empty state is the ordinary one."""
    events: list[Event]


class Frame(TypedDict):
    """A `key` replaces all bodies and things; a `delta` changes them."""

    t: Literal["key", "delta"]
    clock: Clock
    parts: list[Part]


# Other messages from the server


class Welcome(TypedDict):
    t: Literal["welcome"]
    version: int
    run: str
    region: int
    """The side of a map region, in tiles."""
    recording: NotRequired[bool]
    """The server only shows recordings, and has no live town."""


class ModelStatus(TypedDict):
    state: Literal["starting", "loading", "ready", "down"]
    name: str
    detail: str
    """A sentence on what is loading or slow, or what is wrong and how to mend it."""
    judgement: Literal["model", "estimate"] | None


class Skip(TypedDict):
    """Players' vote to skip ahead."""

    until: float
    agreed: list[str]
    needed: int


Rest = Literal["", "unwatched", "hours", "budget", "erasing"]
Reason = Literal["paused", "players", "thinking", "skipping", "storage", Rest]


class Status(TypedDict):
    """Sent on connecting and whenever it changes."""

    t: Literal["status"]
    paused: bool
    asked: float
    """The speed that the clock aims for."""
    watching_speed: float
    playing_speed: float
    reason: Reason
    """Why the clock is not at the watching speed."""
    began: float
    model: ModelStatus
    unsaved: NotRequired[str]
    """A sentence on why the run is not being saved."""
    players: int
    joining: Literal["open", "password", "closed", "full"]
    minds_hidden: bool
    skip: Skip | None
    until: NotRequired[float | None]
    """The moment that the clock is running ahead to."""
    skippers: NotRequired[list[str]]
    """The players who agreed to that. Any of them can stop it, with a `skip` to none."""
    hours: NotRequired[str]
    """When the town is open, if it keeps hours."""


class Joined(TypedDict):
    t: Literal["joined"]
    id: int
    name: str
    key: str
    """Give it to `join` to come back as the same person."""
    tile: tuple[int, int]


class Ack(TypedDict):
    """Where the player is after their step `n`, whether it was allowed or not."""

    t: Literal["ack"]
    n: int
    tile: tuple[int, int]


class Words(TypedDict):
    """A reply so far. It is provisional: the `line` event that follows is what was said."""

    t: Literal["words"]
    id: int
    talk: int
    text: str
    ahead: int
    """While `text` is empty: how many replies come before this one."""


class Act(TypedDict):
    """One thing that a resident took a line to mean. `place` and `start` are a meeting's, as far as said."""

    kind: ActKind
    text: str
    place: str
    start: float | None
    outcome: Outcome
    person: str
    thing: str
    """Both are of a request or a gift, as far as said."""


class Understanding(TypedDict):
    """What a resident took from your line. Sent only to a player who joined with `notes`."""

    t: Literal["understood"]
    resident: str
    line: str
    acts: list[Act]


class Appointment(TypedDict):
    resident: str
    what: str
    place: str
    start: float
    end: float
    sure: bool
    """False if the resident has only said maybe."""


class Journal(TypedDict):
    """Your meetings, as residents last left them with you. Sent only to a player who joined with `notes`."""

    t: Literal["journal"]
    promises: list[Appointment]


class Belonging(TypedDict):
    name: str
    owner: str


class Favour(TypedDict):
    """Something that you have asked a resident to do."""

    resident: str
    what: str
    state: Literal["open", "done", "dropped", "declined"]
    reason: str
    answer: str
    """What was said to your message, once you have been told."""
    why: int | None


class Bag(TypedDict):
    """What you have, and what is in the room. Sent on a change to a player who joined with `notes`."""

    t: Literal["bag"]
    money: int
    carrying: list[Belonging]
    lying: list[Belonging]
    prices: dict[str, int]
    """Of what is to be had here."""
    tasks: list[Favour]


class Notice(TypedDict):
    """`refused`: a request was not carried out. `idle`: a warning. `left`: you are a spectator again.

    `held`: what you wrote waits for the admin. `erased`: some of what you were sent is gone; forget it.
    """

    t: Literal["refused", "idle", "left", "held", "erased"]
    code: str
    text: str


class Playback(TypedDict):
    """What the frames that follow are of. `first` and `last` bound the recording."""

    t: Literal["playback"]
    live: bool
    run: str
    first: float
    last: float


ServerMessage = (
    Frame | Welcome | Status | Joined | Ack | Words | Understanding | Journal | Bag | Notice | Playback
)


# Messages to the server


class Request(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, str_strip_whitespace=True)


class Join(Request):
    t: Literal["join"]
    name: str = Field(min_length=1, max_length=MAX_NAME)
    look: Look = Look()
    key: str = ""
    password: str = ""
    notes: bool = False
    """Whether to be sent `understood`, `journal` and `bag`."""


class Leave(Request):
    t: Literal["leave"]


class Walk(Request):
    t: Literal["step"]
    n: int = Field(ge=0, lt=2**32)
    facing: Facing


class Say(Request):
    """Speak to someone near (`to`), or else in your conversation, or else to whoever is nearest."""

    t: Literal["say"]
    text: str = Field(min_length=1, max_length=MAX_LINE)
    to: str = ""


class Approach(Request):
    """Get someone's attention, or join their conversation. They stop and turn."""

    t: Literal["approach"]
    to: str


class Bye(Request):
    t: Literal["bye"]


class Use(Request):
    """Use an object within reach, or, with `state`, leave it in that state (empty for the ordinary one)."""

    t: Literal["use"]
    address: str
    state: str | None = Field(None, max_length=MAX_STATE)


Handling = Literal["take", "buy", "drop", "use", "give"]


class Handle(Request):
    """Pick up or buy a thing in your room; or put down, use or give (`to` someone near) one of yours."""

    t: Literal["thing"]
    do: Handling
    thing: str
    to: str = ""


class Attempt(Request):
    """Try anything. The referee's ruling comes as an `attempt` event."""

    t: Literal["do"]
    text: str = Field(min_length=1, max_length=MAX_LINE)


class CastBallot(Request):
    """Vote, at the poll's place and time. `/api/votes` lists the polls."""

    t: Literal["vote"]
    poll: int = Field(ge=0, lt=2**32)
    choice: str


class Stand(Request):
    """Become a candidate for a role, before its poll opens."""

    t: Literal["stand"]
    poll: int = Field(ge=0, lt=2**32)


class VoteSkip(Request):
    """Propose or agree to skip ahead to a moment; none withdraws the vote."""

    t: Literal["skip"]
    until: float | None


class View(Request):
    """The tiles on screen. Only regions that they touch are sent; until this is said, all are."""

    t: Literal["view"]
    x: int
    y: int
    width: int = Field(ge=0)
    height: int = Field(ge=0)


class Seek(Request):
    """Watch a recording (this run, unless named) from `time`, at `speed` game seconds a second."""

    t: Literal["seek"]
    time: float
    speed: float = Field(0, ge=0, le=100_000)
    run: str = ""


class GoLive(Request):
    t: Literal["live"]


ClientMessage = Annotated[
    Join
    | Leave
    | Walk
    | Say
    | Approach
    | Bye
    | Use
    | Handle
    | Attempt
    | CastBallot
    | Stand
    | VoteSkip
    | View
    | Seek
    | GoLive,
    Field(discriminator="t"),
]
