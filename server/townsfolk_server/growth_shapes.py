"""How a resident has grown, as the inspector shows it. Evidence is the numbers of memories."""

from pydantic import BaseModel

from townsfolk_worlds.lore import Level, Stance


class Moment(BaseModel):
    text: str
    time: float | None = None
    """None for what the resident began with."""
    evidence: list[int] = []


class GoalShape(Moment):
    state: str
    """open, reached or given up."""
    progress: int
    """The days on which it has advanced."""


class DreamShape(BaseModel):
    text: str
    time: float
    kept: int
    """How many of the day's memories."""


class DomainShape(BaseModel):
    name: str
    mastery: int
    forbidden: bool
    facts: list[Moment]


class AbilityShape(BaseModel):
    name: str
    level: Level
    skill: int


class ConvictionShape(Moment):
    """`text` is the doctrine, and the time and evidence are those of the last change."""

    conviction: int
    stance: Stance


class GrowthShape(BaseModel):
    """What is turned off, or what the world lacks, is empty."""

    egos: list[Moment] = []
    """The present one first."""
    past: str = ""
    goals: list[GoalShape] = []
    dreams: list[DreamShape] = []
    """The latest first."""
    dormant: int = 0
    identity: str = ""
    secrets: list[Moment] = []
    knowledge: list[DomainShape] = []
    abilities: list[AbilityShape] = []
    convictions: list[ConvictionShape] = []
    beliefs: list[Moment] = []
    suspicions: list[Moment] = []
