"""The JSON bodies of the HTTP API. The client's types are generated from these.

Routes that describe a town take `?at=` (game seconds; default now) and `?run=` (default the live run).
"""

from typing import Any, Literal

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from townsfolk_server.growth_shapes import GrowthShape
from townsfolk_server.house_rules import HouseRules
from townsfolk_server.protocol import MAX_LINE, MAX_STATE, Event, ModelStatus
from townsfolk_workers.contract.deeds import Task
from townsfolk_worlds.address import Address, Tile
from townsfolk_worlds.agenda import Block, Source
from townsfolk_worlds.calendar import Calendar
from townsfolk_worlds.files.civic_spec import VoteSpec
from townsfolk_worlds.files.values import Text
from townsfolk_worlds.places import Layers, Piece, Place, Thing
from townsfolk_worlds.sheet import Look, Tie

LONGEST_FILE = 200_000
"""Characters of a resident's file in an order."""


class WorldMap(BaseModel):
    """`GET /api/world`: all that is needed to draw a world, and nothing of its minds."""

    name: str
    description: str
    language: str
    calendar: Calendar
    grounds: tuple[str, ...]
    layers: Layers
    sectors: tuple[Place, ...]
    arenas: tuple[Place, ...]
    things: tuple[Thing, ...]
    pieces: tuple[Piece, ...]
    entrance: Tile
    wares: dict[str, str] = {}
    """The things that can be carried, each with its emoji."""
    currency: str = ""


class WorkerShape(BaseModel):
    id: str
    endpoint: str
    slots: int
    running: int
    model: ModelStatus


class TownStatus(BaseModel):
    """`GET /api/status`."""

    run: str
    world: str
    tick: int
    time: str
    seconds: float
    speed: float
    """The speed asked for: that of watching, of playing, or of a skip."""
    actual_speed: float
    paused: bool
    reason: str
    players: int
    model: ModelStatus
    workers: list[WorkerShape]


class ResidentRow(BaseModel):
    """`GET /api/residents` lists these."""

    id: int
    name: str
    occupation: str
    look: Look
    tile: Tile
    action: str
    emoji: str
    address: Address
    state: str
    carrying: list[str] = []
    portrait: bool = False
    """Whether they have one at `GET /api/art/portrait?name=`."""


class MemoryShape(BaseModel):
    id: int
    kind: Literal["event", "thought", "chat"]
    text: str
    importance: int
    created: float
    accessed: float
    origin: str
    """known (from the start), seen, heard, read, whispered or inferred."""
    teller: str
    evidence: list[int]
    depth: int
    secret: bool
    dormant: bool = False
    """Out of the resident's reach."""
    source: Source
    why: int | None


class CommitmentShape(BaseModel):
    what: str
    address: Address
    start: float
    end: float
    inviter: str
    """The resident's own name if they are the host."""
    state: Literal["accepted", "maybe", "declined", "attended", "dropped", "cancelled", "moved"]
    reason: str


class ResidentDetail(ResidentRow):
    """`GET /api/residents/{name}`. With minds hidden, only the admin gets what follows `background`."""

    age: int
    pronouns: str
    traits: str
    background: str
    currently: str = ""
    source: Source | None = None
    why: int | None = None
    """Both are of the action."""
    outline: list[str] = []
    agenda: list[Block] = []
    commitments: list[CommitmentShape] = []
    tasks: list[Task] = []
    """The latest first. Only the first can be open."""
    money: int = 0
    ties: list[Tie] = []
    known_places: list[Address] = []
    memories: list[MemoryShape] = []
    """The latest first."""
    memory_count: int = 0
    growth: GrowthShape = GrowthShape()
    hidden: bool = False


# Under /api/admin. Every order is a POST that answers with the new `Health`.


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)


class ClockOrder(Order):
    """`/api/admin/clock`. `speed` is that of the present mode, watching or playing."""

    paused: bool | None = None
    speed: float | None = Field(None, gt=0, le=3600)
    watching_speed: float | None = Field(None, gt=0, le=3600)
    playing_speed: float | None = Field(None, gt=0, le=3600)
    step: float | None = Field(None, gt=0, le=3600)
    """Pause, after this many more game seconds."""
    until: str | float | None = None
    """Run ahead to game seconds, the next "HH:MM", or a date and time. A pause holds again there."""
    stop: bool | None = None
    """End a run ahead where it is."""


class MindOrder(Order):
    """`/api/admin/whisper` and `/api/admin/currently`."""

    resident: str
    text: str = Field(min_length=1, max_length=4 * MAX_LINE)


class ObjectOrder(Order):
    """`/api/admin/object`."""

    address: Address
    state: str = Field(max_length=MAX_STATE)


class Announcement(Order):
    """`/api/admin/announce`."""

    text: str = Field(min_length=1, max_length=MAX_LINE)


class VoteOrder(VoteSpec, Order):
    """`/api/admin/vote`."""

    start: Text = ""
    """The next "HH:MM", or a date and time. In half an hour, if left out."""


class PartialOrder(Order):
    """It is recorded as it was given, without its defaults."""

    @model_serializer(mode="wrap")
    def _as_given(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {name: value for name, value in dump(self).items() if name in self.model_fields_set}


class PlayerOrder(PartialOrder):
    """`/api/admin/player`. `release` frees the name for whoever joins with it next."""

    name: str
    action: Literal["mute", "unmute", "kick", "ban", "unban", "trust", "distrust", "release"]
    by: Literal["address", "name"] = "address"
    """Of a ban. One by address also removes everyone from that address who is not trusted."""


class DoorOrder(HouseRules, PartialOrder):
    """`/api/admin/door`. What is left out stays as it is. An empty password removes it."""

    open: bool | None = None
    password: str | None = Field(None, max_length=200, exclude=True)
    max_players: int | None = Field(None, ge=0, le=1000)
    minds_hidden: bool | None = None
    public: bool = False
    """Turn on the safe set of `--public` first."""

    @model_validator(mode="before")
    @classmethod
    def _refuse_spaces(cls, order: Any) -> Any:
        if isinstance(order, dict) and isinstance(word := order.get("password"), str) and word.isspace():
            raise ValueError("A password cannot be only spaces; an empty one removes it")
        return order


class Verdict(Order):
    """`/api/admin/held`."""

    id: int
    approve: bool


class BudgetOrder(Order):
    """`/api/admin/budget`. The most US dollars that the run may spend; null for no cap."""

    dollars: float | None = Field(ge=0)


class Newcomer(Order):
    """`/api/admin/add-resident`."""

    text: str = Field(min_length=1, max_length=LONGEST_FILE)
    """A resident's file, in YAML."""
    portrait: str = Field("", max_length=LONGEST_FILE, exclude=True)
    """A picture in Base64."""


class Revision(Order):
    """`/api/admin/edit-resident`."""

    resident: str = Field(max_length=200)
    text: str = Field(min_length=1, max_length=LONGEST_FILE)
    """Their whole file, as `/api/admin/cast/file` gives it."""


class Departure(Order):
    """`/api/admin/send-away`."""

    resident: str = Field(max_length=200)


class PlayerRow(BaseModel):
    name: str
    present: bool
    muted: bool
    banned: bool
    trusted: bool = False
    address_banned: bool = False
    neighbours: int = 0
    """The others whom a ban by address would shut out."""


class HeldRow(BaseModel):
    id: int
    name: str
    kind: str
    """name, line, state or attempt."""
    text: str
    flag: str
    """words, contact or endpoint; empty if it is held only because all is."""


class DoorShape(HouseRules):
    open: bool
    has_password: bool
    max_players: int
    minds_hidden: bool


class Cost(BaseModel):
    purpose: str
    calls: int = 0
    tokens_in: int = 0
    tokens_out: int = 0
    seconds: float = 0
    fallbacks: int = 0
    tokens_cached: int = 0
    """Of `tokens_in`."""
    tokens_reasoning: int = 0
    """Of `tokens_out`."""
    dollars: float = 0
    unpriced: int = 0
    """Calls whose price was unknown, and which `dollars` leaves out."""


class Trouble(BaseModel):
    time: float
    text: str


class Health(BaseModel):
    """`GET /api/admin/health`."""

    status: TownStatus
    tick_ms: float
    tick_ms_p99: float
    viewers: int
    queued: int
    running: int
    lateness: float
    """Game seconds by which the latest job is overdue."""
    model_latency: float
    """Mean real seconds of recent calls."""
    longest_wait: float = 0
    """Real seconds for which the oldest running job has waited for the model."""
    departed: list[str] = []
    """Residents who have left. `add-resident` with their name brings one back, with their memories."""
    events: list[Event] = []
    """In the answer to an order: what it caused."""
    costs: list[Cost]
    day_dollars: float | None
    """An estimate for a game day on the present model. None if its price is unknown."""
    cost_budget: float | None
    fallback_share: float
    errors: list[Trouble]
    players: list[PlayerRow]
    door: DoorShape
    held: list[HeldRow] = []
    tokens_today: int = 0
    dollars_today: float = 0
