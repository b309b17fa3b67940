"""What a resident's file can say."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from townsfolk_worlds.files import limits
from townsfolk_worlds.files.lore_spec import Conviction, Mastery
from townsfolk_worlds.files.values import (
    Attribute,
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
    """`paper` weighs recency, relevance and importance alike, and has no concept and no dreams."""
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
    small_talks: Count | None = None
    """How many talks in 12 hours use up the appetite for more."""
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    top_p: Annotated[float, Field(gt=0, le=1)] | None = None
    """Sampling, for every call to the language model."""
    concept: bool | None = None
    """Whether ego, goals and past stand in every prompt."""
    dreams: bool | None = None
    """Whether each night folds the day into long-term memory, and lets the rest go dormant."""
    short_term: Annotated[int, Field(ge=10, le=100_000)] | None = None
    """How many of the day's memories stay within reach."""
    long_term: Annotated[int, Field(ge=10, le=100_000)] | None = None
    """How many memories of earlier days do."""
    trust: Annotated[int, Field(ge=0, le=10)] | None = None
    """The trust at which a secret is confided. Trust is warmth, and up to 2 more for long acquaintance."""
    beliefs: bool | None = None
    """Whether beliefs of one's own are formed and taken up."""
    acquainted: bool | None = None
    """Whether they know every resident by name, as in a village, and so need no introduction."""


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
    dates: Annotated[list[Annotated[int, Field(ge=1, le=31)]], Field(max_length=31)] = []
    """Days of the month. On those, it is laid over the everyday routine."""
    months: Annotated[Names, Field(max_length=12)] = []
    """By name. Every month, if left out."""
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
    stay: Annotated[Literal["", "lodger", "day"], Lower] = ""
    """A lodger needs no bed in their `home`. Someone who comes for the day leaves town at bedtime."""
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
    portrait: Text = ""
    """A picture in the world's folder, shown in place of the drawn face."""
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
    trips: Habits = []
    """What takes them away for whole days and nights, each with its `dates`, `days` or `months`."""
    kind: Word = ""
    """Their trade or station, which bounds what they can learn. Their occupation, if left out."""
    ego: Annotated[Text, Field(max_length=120)] = ""
    """Who they take themselves to be, in a few words of their own. Their traits, if left out."""
    goals: Annotated[list[Annotated[Text, Field(max_length=80)]], Field(max_length=3)] = []
    """Each to follow "I want to", the chief one first."""
    past: Annotated[Text, Field(max_length=120)] = ""
    """What their life so far comes to, in a few words of their own."""
    identity: Text = ""
    """Who they really are, in the first person, if the rest of the file is a cover."""
    suspects: Names = []
    """The residents whom they suspect of an offence."""
    knowledge: dict[Name, Mastery] = {}
    """Mastery from 0 to 10, by domain."""
    abilities: dict[Name, Mastery] = {}
    """Skill from 0 to 10, by ability."""
    convictions: dict[Name, Conviction] = {}
    """From 0 to 100, by doctrine."""
    attributes: Annotated[dict[Name, Attribute], Field(max_length=limits.ATTRIBUTES)] = {}
    """Your own labels, such as team or tenure: each a text, a number, true or false. No mind reads them."""
    parameters: ParametersSpec = ParametersSpec()
