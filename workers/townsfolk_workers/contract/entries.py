"""The mind log: a resident's mind is the fold of these entries, which are only ever appended.

An entry's number is its place in the log. A job numbers its new entries as if it were alone, and the
server shifts those numbers if another job got there first.
"""

from typing import Annotated, Literal, Self

from pydantic import Field

from townsfolk_worlds.address import Address
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.frozen import Frozen

Origin = Literal["known", "seen", "heard", "read", "whispered", "inferred"]


Stance = Literal["", "holds", "denies", "doubts"]
ActKind = Literal[
    "tell", "deny", "ask", "invite", "accept", "decline", "cancel", "reschedule", "request", "give"
]
Outcome = Literal["", "agreed", "declined", "open", "unclear", "moved", "cancelled", "doubted"]


class SpeechAct(Frozen):
    """One thing that a line was taken to mean."""

    kind: ActKind
    text: str = ""
    """The claim or the question, what the meeting is for, or what is asked for."""
    place: Address = ""
    start: float | None = None
    """Of a meeting, as far as they were said."""
    outcome: Outcome = ""
    """What the hearer made of it. `unclear`: a meeting's place or time is missing."""
    person: str = ""
    thing: str = ""
    """Of a request or a gift."""


class Gathering(Frozen):
    """Something that takes place, as one resident understood it."""

    what: str
    address: Address
    start: float
    end: float
    host: str = ""

    def same_as(self, other: "Gathering") -> bool:
        return self.address == other.address and self.start < other.end and other.start < self.end


class LogEntry(Frozen):
    def shifted(self, first: int, by: int) -> Self:
        """This entry with every entry number from `first` on raised by `by`."""
        update: dict[str, object] = {}
        for name in ("id", "evidence", "memories"):
            value = getattr(self, name, None)
            if isinstance(value, int):
                update[name] = value + by
            elif value:
                update[name] = tuple(n + by if n >= first else n for n in value)
        return self.model_copy(update=update)


class Memory(LogEntry):
    """A node of the memory stream. Importance and last access change through later entries."""

    t: Literal["memory"] = "memory"
    id: int
    kind: Literal["event", "thought", "chat"]
    text: str
    subject: str
    predicate: str
    object: str
    vector: bytes
    """Unit length, float16."""
    importance: int
    created: float
    expires: float | None = None
    depth: int = 0
    evidence: tuple[int, ...] = ()
    origin: Origin
    teller: str = ""
    secret: bool = False
    news: str = ""
    """How the resident would pass this on, if it is worth passing on."""
    audience: str = ""
    """The one person that the news is for, if it is not for all."""
    claim: str = ""
    stance: Stance = ""
    """What the words were taken to state, in the third person, and where that leaves the resident."""
    gathering: Gathering | None = None
    invited: bool = False
    """The words asked this resident to the gathering."""
    talk: int = 0
    source: Source = "estimate"
    why: int | None = None


class Recalled(LogEntry):
    t: Literal["recalled"] = "recalled"
    memories: tuple[int, ...]
    time: float


class Rated(LogEntry):
    """The model overrules estimated importance."""

    t: Literal["rated"] = "rated"
    memories: tuple[int, ...]
    importance: tuple[int, ...]


class Retracted(LogEntry):
    """These memories have been corrected, and are no longer believed or passed on."""

    t: Literal["retracted"] = "retracted"
    memories: tuple[int, ...]
    time: float


class Understood(LogEntry):
    """What the resident took someone's line to mean."""

    t: Literal["understood"] = "understood"
    speaker: str
    line: str
    talk: int
    acts: tuple[SpeechAct, ...]
    source: Source
    why: int


class Said(LogEntry):
    """A line of the resident's own, so that they do not say it again."""

    t: Literal["said"] = "said"
    text: str


class Found(LogEntry):
    """The spatial tree grows by these arenas, with the objects in them."""

    t: Literal["found"] = "found"
    places: tuple[Address, ...]
    gone: tuple[Address, ...] = ()
    """Those that it loses, when the town has moved to a world without them."""


class Bond(LogEntry):
    """How the resident now stands to someone."""

    t: Literal["bond"] = "bond"
    person: str
    summary: str
    warmth: int


class Shared(LogEntry):
    """This person has these pieces of news: one of the two told the other."""

    t: Literal["shared"] = "shared"
    person: str
    memories: tuple[int, ...]


class Currently(LogEntry):
    t: Literal["currently"] = "currently"
    text: str


class Outline(LogEntry):
    t: Literal["outline"] = "outline"
    day: int
    aims: tuple[str, ...]
    source: Source = "model"


class Reflected(LogEntry):
    t: Literal["reflected"] = "reflected"
    questions: tuple[str, ...]


class Dreamt(LogEntry):
    """A night's dream. `memories` are those of the day that it kept."""

    t: Literal["dreamt"] = "dreamt"
    text: str
    past: str
    """What the resident's life now comes to; empty if that stays as it was."""
    time: float
    memories: tuple[int, ...] = ()
    source: Source = "model"


class Forgot(LogEntry):
    """These memories go dormant."""

    t: Literal["forgot"] = "forgot"
    memories: tuple[int, ...]
    time: float


class Change(LogEntry):
    """A change in the resident, with the memories that caused it."""

    time: float = 0
    evidence: tuple[int, ...] = ()


class Ego(Change):
    t: Literal["ego"] = "ego"
    text: str


class Goal(Change):
    t: Literal["goal"] = "goal"
    text: str
    state: Literal["open", "reached", "given up"] = "open"
    progress: int = 0
    """The days on which it has advanced."""
    source: Source


class Learnt(Change):
    t: Literal["learnt"] = "learnt"
    domain: str
    fact: str
    mastery: int


class Swayed(Change):
    t: Literal["swayed"] = "swayed"
    doctrine: str
    conviction: int
    by: str


class Suspected(Change):
    t: Literal["suspected"] = "suspected"
    person: str
    of: str
    proof: bool = False


class Attempted(Change):
    t: Literal["attempted"] = "attempted"
    ability: str
    target: str
    worked: bool


class Dropped(LogEntry):
    """Holds the place of an entry that no longer bears on thinking, and was left out or pruned."""

    t: Literal["dropped"] = "dropped"


Upkeep = Recalled | Rated | Dropped
Talking = Retracted | Understood | Said
Growing = Dreamt | Forgot | Ego | Goal | Learnt | Swayed | Suspected | Attempted
Entry = Annotated[
    Memory | Upkeep | Found | Bond | Shared | Currently | Outline | Reflected | Talking | Growing,
    Field(discriminator="t"),
]
