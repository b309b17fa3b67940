"""What travels between the server and a worker, over Redis or a pipe alike."""

from typing import Annotated, Literal, TypeVar

import msgpack
from pydantic import BaseModel, Field, TypeAdapter

from townsfolk_workers.contract.jobs import Call, Job, Result
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.sheet import Sheet
from townsfolk_worlds.world import World

T = TypeVar("T")
HEARTBEAT = 1.0
"""Seconds between a worker's announcements."""
ANNOUNCEMENTS = "townsfolk:workers"


def queue_of(worker: str) -> str:
    return f"townsfolk:queue:{worker}"


def cancellations_of(worker: str) -> str:
    return f"townsfolk:cancel:{worker}"


def probe_of(epoch: str) -> str:
    return f"townsfolk:probe:{epoch}"


def reports_of(epoch: str) -> str:
    return f"townsfolk:reports:{epoch}"


class Faculties(Frozen):
    """What an experiment can turn off."""

    reflection: bool = True
    planning: bool = True
    memory: bool = True
    retrieval: bool = True
    """Off: the latest memories stand in for the best."""
    commitments: bool = True
    routine: bool = True
    """Off: only waking and bedtime are given."""
    estimates: bool = True
    """Off: the model makes every decision, however small the model or the decision."""
    concept: bool = True
    dreams: bool = True
    knowledge: bool = True
    abilities: bool = True
    secrets: bool = True
    """Off: a secret is news like any other."""
    dissent: bool = True
    """Each of these six also needs a world that has it."""
    tasks: bool = True
    """Off: every request is declined."""
    things: bool = True
    attempts: bool = True
    votes: bool = True
    aims: bool = True
    """Off: nobody takes a step towards a goal, beyond planning their day."""
    ties: bool = True
    """Off: only talk warms and cools a tie, and deeds do not."""

    def of(self, sheet: Sheet) -> "Faculties":
        """Those of one resident."""
        return self.model_copy(update=dict.fromkeys(sheet.without, False)) if sheet.without else self


class Part(Frozen):
    """A piece of a mind that replaces the usual one, or is added to it. Only its name is stored or sent."""

    role: Literal["retriever", "policy", "faculty"]
    name: str
    """Such as "my_study:Newest". The policies "model" and "rules" are built in."""
    residents: tuple[str, ...] = ()
    """Whose minds have it; empty for all."""


class Setup(Frozen):
    """What every job of a town shares."""

    world: World
    seed: int
    embedding_model: str
    faculties: Faculties = Faculties()
    parts: tuple[Part, ...] = ()


class Aside(Frozen):
    """The town and the whole mind log for a job from another run. A worker keeps neither."""

    setup: Setup
    entries: tuple[bytes, ...]


class Delivery(Frozen):
    """A job, with whatever this worker has not been sent before."""

    t: Literal["delivery"] = "delivery"
    epoch: str
    ticket: str
    """Names this attempt at the job."""
    job: Job
    setup: Setup | None = None
    log: str
    """Names the mind log in the worker's cache."""
    log_from: int
    entries: tuple[bytes, ...]
    stream: bool = False
    allowance: int | None = None
    """The most tokens it may spend."""
    aside: Aside | None = None


class Cancel(Frozen):
    t: Literal["cancel"] = "cancel"
    ticket: str


class ModelFacts(Frozen):
    """One of a worker's models, as a run's manifest keeps it."""

    role: str = ""
    """Whom `LLM_MODELS` gives it to; empty for the usual model."""
    name: str
    judgement: Literal["model", "estimate"] | None
    context: int | None = None
    continues: bool = True
    thinking: bool = False


class Announcement(Frozen):
    t: Literal["announcement"] = "announcement"
    worker: str
    epoch: str
    """The one town it serves, or empty for any."""
    state: Literal["loading", "ready", "down"]
    detail: str
    model: str
    endpoint: str
    slots: int
    judgement: Literal["model", "estimate"] | None
    tickets: tuple[str, ...]
    """What it is working on. The server reissues a job that is neither here nor reported."""
    models: tuple[ModelFacts, ...] = ()
    hopeless: bool = False
    """It is down for a cause that waiting will not mend."""
    dearest_token: float | None = None
    """US dollars, among all its models. None if the price of one is unknown."""
    day_dollars: float | None = None
    """An estimate for one resident's game day on its usual model."""
    group: str = ""
    """Names the workers that a server started together, on one choice of model."""
    database: int | None = None
    """The Redis database where it looks for jobs. Pub/sub reaches the towns of every other too."""


class Words(Frozen):
    t: Literal["words"] = "words"
    ticket: str
    text: str


class Finished(Frozen):
    t: Literal["finished"] = "finished"
    ticket: str
    result: Result


class Unfinished(Frozen):
    """`behind`: the worker lacks the setup; `forgot`: the log's start. `fault`: a bug, told in `detail`."""

    t: Literal["unfinished"] = "unfinished"
    ticket: str
    cause: Literal["cancelled", "behind", "forgot", "down", "budget", "fault"]
    detail: str = ""
    calls: tuple[Call, ...] = ()


class Checked(Frozen):
    """A real prompt that a worker paid for, to see that its model was back. `ticket` is the failed job."""

    t: Literal["checked"] = "checked"
    ticket: str
    call: Call


Report = Announcement | Words | Finished | Unfinished | Checked
ORDERS: TypeAdapter[Delivery | Cancel] = TypeAdapter(Annotated[Delivery | Cancel, Field(discriminator="t")])
REPORTS: TypeAdapter[Report] = TypeAdapter(Annotated[Report, Field(discriminator="t")])


def pack(value: BaseModel) -> bytes:
    # Dates and the like go as text, which pydantic reads back.
    packed: bytes = msgpack.packb(value.model_dump(), default=str)
    return packed


def unpack(adapter: TypeAdapter[T], data: bytes) -> T:
    return adapter.validate_python(msgpack.unpackb(data, strict_map_key=False))
