"""What a resident's file can say."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from townsfolk_worlds.files import limits
from townsfolk_worlds.files.values import (
    Lower,
    Name,
    Names,
    Sentences,
    Span,
    Spec,
    Text,
    Time,
    Word,
    Words,
)

Count = Annotated[int, Field(ge=1, le=1000)]
Weight = Annotated[float, Field(ge=0, le=1000)]


class ParametersSpec(Spec):
    """How a mind is tuned."""

    preset: Annotated[Literal["default", "paper"], Lower] | None = None
    """`paper` weighs recency, relevance and importance alike."""
    vision: Annotated[int, Field(ge=0, le=50)] | None = None
    """How far one sees, in tiles."""
    bandwidth: Count | None = None
    """Events noticed at one look."""
    retention: Annotated[int, Field(ge=0, le=1000)] | None = None
    """How many of the latest events are not noticed again."""
    recency_weight: Weight | None = None
    relevance_weight: Weight | None = None
    importance_weight: Weight | None = None
    retrieval_weights: tuple[Weight, Weight, Weight] | None = None
    """Recency, relevance and importance, before the resident's own weights."""
    recency_decay: Annotated[float, Field(gt=0, le=1)] | None = None
    """Per game hour since a memory was last recalled."""
    retrieval_count: Count | None = None
    """Memories recalled for one question."""
    reflection_threshold: Annotated[int, Field(ge=1)] | None = None
    """The summed importance that sets off a reflection."""
    insights: Annotated[int, Field(ge=1, le=20)] | None = None
    talk_rounds: Annotated[int, Field(ge=1, le=100)] | None = None
    talk_cooldown: Annotated[int, Field(ge=0)] | None = None
    """Game seconds before the same two talk again."""
    sociability: Annotated[float, Field(ge=0, le=1)] | None = None
    """From 0 to 1: the readiness to start a talk and to accept an invitation."""


class HabitSpec(Spec):
    """Something done at a set time, or (as a pastime) when free."""

    do: Text
    """To follow "is": "serving coffee". With breakfast, lunch, dinner or supper in it, it is a meal."""
    at: Text = ""
    """A place, room or object, such as "Corner Cafe / piano". Home, if left out."""
    when: Span | None = None
    """Such as 9am-5pm, morning, afternoon or evening."""
    days: Words = ""
    """Such as "Mon, Wed", "Tue-Sat" or "weekends". Every day, if left out."""
    steps: Annotated[Names, Field(max_length=limits.HABITS)] = []
    """Its small parts, each with an optional object: "baking @ cooking area". The first is done once."""
    emoji: Annotated[Text, Field(max_length=8)] = ""
    minutes: Annotated[int, Field(ge=30, le=120)] = 90
    """How long a pastime tends to last."""
    weight: Weight = 2
    """How much a pastime is liked. Those that places offer to all weigh about 1."""


class MealsSpec(Spec):
    """Each is a time, a time and place ("noon @ Corner Cafe"), or "none"."""

    breakfast: Text = ""
    lunch: Text = ""
    dinner: Text = ""


class TieSpec(Spec):
    summary: Text
    """In the first person: "Ada is my oldest friend."."""
    warmth: Annotated[int, Field(ge=-3, le=3)] = 1
    """From -3 (loathes) to 3 (loves)."""


class LookSpec(Spec):
    """What is left out is drawn from the name."""

    skin: Word = ""
    hair: Word = ""
    hair_style: Word = ""
    top: Word = ""
    bottom: Word = ""
    extras: Annotated[Names, Field(max_length=10)] = []


def _tie(value: Any) -> Any:
    return {"summary": value} if isinstance(value, str) else value


def _pronoun(value: Any) -> Any:
    return value.lower().split("/")[0].strip() if isinstance(value, str) else value


Habits = Annotated[list[HabitSpec | None], Field(max_length=limits.HABITS)]


class ResidentSpec(Spec):
    """A resident of a Townsfolk world."""

    name: Name
    home: Text
    """A building, or a room in it that has a bed."""
    age: Annotated[int, Field(ge=0, le=10_000)] = 30
    pronouns: Annotated[
        Literal["", "she", "he", "they"], BeforeValidator(_pronoun, json_schema_input_type=str)
    ] = ""
    """She, he or they. Taken from `background`, if left out."""
    occupation: Text = ""
    works_at: Text = ""
    """A place where they are staff. Without a `routine` they work its opening hours."""
    traits: Words = ""
    background: Text = ""
    """Who they are, in a sentence or two."""
    currently: Text = ""
    """What occupies them these days."""
    voice: Text = ""
    """How they talk, to follow "You": "are curt and never say please"."""
    catchphrase: Text = ""
    look: LookSpec = LookSpec()
    sprite: Text = ""
    """A 96×128 PNG in the world's folder: three frames each of walking down, left, right and up."""
    wakes: Time = "7am"
    sleeps: Time = "11pm"
    meals: MealsSpec = MealsSpec()
    routine: Habits = []
    """What they do at set times."""
    pastimes: Habits = []
    """What they like to do when free."""
    knows: Annotated[Names, Field(max_length=limits.PLACES)] | None = None
    """The public places they can find at the start. All of them, if left out."""
    ties: dict[Name, Annotated[TieSpec, BeforeValidator(_tie, json_schema_input_type=str | TieSpec)]] = {}
    """How they stand to other residents, by name."""
    memories: Sentences = []
    """What they know at the start, as sentences in the first person."""
    news: Sentences = []
    """What they are keen to tell. One that names a place, a date and hours is an event they host."""
    secrets: Sentences = []
    """What they know and do not tell."""
    parameters: ParametersSpec = ParametersSpec()
