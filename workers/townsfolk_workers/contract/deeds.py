"""Things, tasks and what is done with them, as a body and its mind tell each other."""

from typing import Literal

from townsfolk_worlds.address import Address
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.frozen import Frozen
from townsfolk_worlds.votes import Vote

RequestKind = Literal["follow", "lead", "go", "wait", "fetch", "give", "message", "stop", "other"]
StepKind = Literal["go", "lead", "find", "follow", "wait", "take", "give", "say", "attempt", "report"]


class Item(Frozen):
    """One thing that can be carried."""

    id: int
    name: str
    owner: str = ""
    since: float = 0
    """When it last changed hands."""


class TaskStep(Frozen):
    do: StepKind
    place: Address = ""
    person: str = ""
    thing: str = ""
    text: str = ""


class Task(Frozen):
    """What a resident has been asked to do, or has set themselves, and what became of it."""

    kind: RequestKind
    what: str
    """To follow "is": "bringing a coffee to Robin"."""
    asker: str
    steps: tuple[TaskStep, ...] = ()
    state: Literal["open", "done", "dropped", "declined"] = "open"
    reason: str = ""
    """Why it was declined or dropped. An open task with a reason has failed, and its asker is being told."""
    source: Source = "estimate"
    why: int | None = None
    id: int = 0
    began: float = 0
    done: int = 0
    """How many of its steps are."""
    answer: str = ""
    """What was said in reply to a message."""
    told: bool = False
    """The asker knows how it ended."""


class Deed(Frozen):
    """What a percept of that kind is about. Its subject did it, and its text is a sentence that says what."""

    kind: Literal["gift", "theft", "attempt", "message", "task", "favour", "kept", "vote", "news"]
    """`task`: one's own has ended. `favour`: another has done as one asked. `kept`: they came as promised."""
    thing: str = ""
    owner: str = ""
    task: Task | None = None
    vote: Vote | None = None


class Situation(Frozen):
    """What a resident can tell by looking, as a job begins."""

    carrying: tuple[Item, ...] = ()
    money: int = 0
    lying: tuple[Item, ...] = ()
    """In this room."""
    held: dict[str, tuple[str, ...]] = {}
    """What those in the resident's talk carry, by person."""
    task: Task | None = None
    """The one that is open."""
    in_force: tuple[str, ...] = ()
    """The town's roles and rules, a sentence each."""
