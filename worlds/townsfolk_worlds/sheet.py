"""A resident's sheet: who they are, how they live and what they start out knowing."""

from collections.abc import Callable, Collection
from typing import Literal

from townsfolk_worlds.address import Address, Tile
from townsfolk_worlds.frozen import Frozen

BlockKind = Literal["sleep", "care", "meal", "work", "open", "promise", "reaction"]
"""`care` is getting up and going to bed; `open` hours are the resident's to plan."""


class Parameters(Frozen):
    """How a mind is tuned. A world sets these for all, and a sheet for one."""

    vision: int = 4
    """Tiles."""
    bandwidth: int = 3
    """Events noticed at one look."""
    retention: int = 5
    """How many of the latest events are not noticed again."""
    recency_weight: float = 1
    relevance_weight: float = 1
    importance_weight: float = 1
    retrieval_weights: tuple[float, float, float] = (0.5, 3, 2)
    """Recency, relevance and importance, before the resident's own weights."""
    recency_decay: float = 0.995
    """Per game hour since a memory was last recalled."""
    retrieval_count: int = 30
    reflection_threshold: int = 150
    insights: int = 5
    talk_rounds: int = 8
    talk_cooldown: int = 8000
    """Game seconds before the same two talk again."""
    sociability: float = 0.5
    """From 0 to 1: the readiness to start a talk and to accept an invitation."""
    small_talks: int = 8
    """How many talks in 12 hours use up the appetite for more, so that a crowded room is not all talk."""
    concept: bool = False
    dreams: bool = False
    """A world's files turn these two on unless they say otherwise."""
    short_term: int = 150
    """How many of the day's memories stay within reach."""
    long_term: int = 250
    """How many memories of earlier days do."""
    trust: int | None = None
    """The trust at which a secret is confided. With none, secrets are never spoken of."""
    beliefs: bool = False
    """Whether beliefs of one's own are formed and taken up."""
    acquainted: bool = False
    """Whether they know every resident by name, as in a village, and so need no introduction."""
    temperature: float | None = None
    """For every call to the model. With none, each kind of call has its own, from 0.4 to 0.7."""
    top_p: float | None = None


class Task(Frozen):
    """A small part of a habit."""

    activity: str
    address: Address
    emoji: str
    minutes: int = 0
    """How long it takes, roughly; 0 if that varies."""


class Habit(Frozen):
    """Something a resident does at a set time, or (as a pastime) when free."""

    activity: str
    """To follow "is": "serving coffee"."""
    address: Address
    emoji: str
    kind: BlockKind
    start: int = 0
    end: int = 0
    """Seconds after midnight. For a pastime, the part of the day that suits it."""
    weekdays: tuple[int, ...] = ()
    """Monday is 0; empty for every day."""
    dates: tuple[int, ...] = ()
    months: tuple[int, ...] = ()
    """Days of the month and months, from 1; empty for all."""
    tasks: tuple[Task, ...] = ()
    """The first is done once, on arriving."""
    minutes: int = 90
    """For a pastime, how long it tends to last."""
    weight: float = 1
    """For a pastime, how much it is liked."""

    def worded(self, words: Callable[[str, str], str]) -> "Habit":
        """By `World.worded`. Without words, a task takes those of the whole, and the whole its emoji."""
        activity = words(self.activity, self.emoji)
        tasks = tuple(
            task.model_copy(update={"activity": words(task.activity, activity)}) for task in self.tasks
        )
        return self.model_copy(update={"activity": activity, "tasks": tasks})


class Tie(Frozen):
    """How a resident stands to someone at the start."""

    person: str
    summary: str
    """In the first person: "Maria is my closest friend."."""
    warmth: int = 1
    """From -3 (loathes) to 3 (loves)."""


class Look(Frozen):
    """Appearance. What is left empty is drawn from the name."""

    skin: str = ""
    hair: str = ""
    hair_style: str = ""
    top: str = ""
    bottom: str = ""
    extras: tuple[str, ...] = ()


class Sheet(Frozen):
    name: str
    age: int
    pronouns: str = "they"
    """"she", "he" or "they"."""
    occupation: str = ""
    traits: str = ""
    background: str = ""
    currently: str = ""
    """What occupies them these days, in the third person like `background`."""
    voice: str = ""
    """How they talk, to follow "You": "are curt and never say please"."""
    catchphrase: str = ""
    look: Look = Look()
    home: Address
    """The arena they sleep in."""
    bed: Address
    stay: Literal["", "lodger", "day"] = ""
    """Either sleeps on a seat or the floor of a room that is not theirs. For `day`, they leave at bedtime."""
    workplace: Address = ""
    """The sector where they are staff, if any."""
    start: Tile
    wakes: int
    sleeps: int
    """Seconds after midnight; `sleeps` is later than `wakes`, so it may be past 24 hours."""
    habits: tuple[Habit, ...] = ()
    pastimes: tuple[Habit, ...] = ()
    ties: tuple[Tie, ...] = ()
    memories: tuple[str, ...] = ()
    news: tuple[str, ...] = ()
    """What they are keen to tell. One that names a place, a day and an hour is an event they host."""
    secrets: tuple[str, ...] = ()
    """Like `memories` and `news`, single sentences in the first person."""
    knows: tuple[Address, ...] = ()
    """The arenas they can find at the start."""
    parameters: Parameters = Parameters()
    prompts: dict[str, str] = {}
    """Their own wording of prompts, by name, laid over the world's."""
    without: tuple[str, ...] = ()
    """Faculties that a study has turned off for them alone."""
    trips: tuple[Habit, ...] = ()
    """On a trip's days, it takes the whole day and the night."""
    kind: str = ""
    """Their trade or station, which bounds what they can learn and may choose their model."""
    ego: str = ""
    goals: tuple[str, ...] = ()
    """Each to follow "I want to"."""
    past: str = ""
    identity: str = ""
    """Who they really are, if the rest of the sheet is a cover. It is also among `secrets`."""
    suspects: tuple[str, ...] = ()
    knowledge: dict[str, int] = {}
    abilities: dict[str, int] = {}
    convictions: dict[str, int] = {}
    """Mastery by domain, skill by ability and conviction by doctrine."""
    attributes: dict[str, str | int | float | bool] = {}
    """A researcher's own labels, such as team or tenure. No mind reads them."""

    @property
    def first_name(self) -> str:
        return self.name.split()[0]

    @property
    def sentences(self) -> tuple[str, ...]:
        """All that it gives a mind to remember."""
        return *self.memories, *self.secrets, *self.news, *(tie.summary for tie in self.ties)

    def beyond(self, known: Collection[str]) -> "Sheet":
        """With only those of its `sentences` that are not known."""
        lists = {"memories": self.memories, "secrets": self.secrets, "news": self.news}
        new = {name: tuple(text for text in texts if text not in known) for name, texts in lists.items()}
        return self.model_copy(update={**new, "ties": tuple(t for t in self.ties if t.summary not in known)})
