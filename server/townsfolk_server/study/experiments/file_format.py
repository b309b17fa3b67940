"""What an experiment's file can say."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from townsfolk_server import shapes
from townsfolk_server.protocol import MAX_LINE, MAX_STATE
from townsfolk_server.study.experiments.interventions import Intervention
from townsfolk_server.study.experiments.interviews import Choices, QuestionText
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.errors import suggest
from townsfolk_worlds.files.values import Lower, Spec


def faculty(name: str) -> str:
    """Raises `ValueError` unless it can be turned off."""
    if name not in Faculties.model_fields:
        raise ValueError(f'"{name}" cannot be turned off. {suggest(name, Faculties.model_fields)}')
    return name


def _comma_list(value: Any) -> Any:
    if isinstance(value, str):
        return [part.strip() for part in value.split(",") if part.strip()]
    return value if isinstance(value, list) else [value]


OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
Commas = BeforeValidator(_comma_list)
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LINE)]


class InterventionSpec(Spec):
    at: str
    resident: str = ""
    whisper: Line | None = None
    currently: Line | None = None
    announce: Line | None = None
    vote: shapes.VoteOrder | None = None
    object: str | None = None
    state: str = Field("", max_length=MAX_STATE)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.whisper, self.currently, self.announce, self.vote, self.object))) != 1:
            raise ValueError(
                "An intervention does one thing. "
                'Give it "whisper", "currently", "announce", "vote" or "object".'
            )
        if (self.whisper or self.currently) and not self.resident:
            raise ValueError('This intervention is for one resident. Name them with "resident".')
        return self

    def resolved(self, time: float) -> Intervention:
        if self.announce:
            return Intervention(time, "announce", shapes.Announcement(text=self.announce))
        if self.vote:
            return Intervention(time, "vote", self.vote)
        if self.object:
            return Intervention(time, "object", shapes.ObjectOrder(address=self.object, state=self.state))
        order = shapes.MindOrder(resident=self.resident, text=self.whisper or self.currently or "")
        return Intervention(time, "whisper" if self.whisper else "currently", order)


class QuestionSpec(Spec):
    ask: QuestionText
    """A question, or the name of a set."""
    choices: Annotated[Choices, Commas] = Field([])
    at: Annotated[list[str], OneOrMore] = Field([])
    """The end, if left out."""
    residents: Annotated[list[str], Commas] = Field([])

    @model_validator(mode="before")
    @classmethod
    def _may_be_only_text(cls, data: Any) -> Any:
        return {"ask": data} if isinstance(data, str) else data


class MindSpec(Spec):
    without: Annotated[list[Annotated[str, Lower, AfterValidator(faculty)]], Commas] = Field([])
    retriever: str | None = None
    policy: str | None = None
    faculties: Annotated[list[str], Commas] = Field([])
    prompts: dict[str, str] = Field({})
    parameters: dict[str, Any] = Field({})


class ArchitectureSpec(MindSpec):
    residents: Annotated[list[str], Commas] | None = None


class SetupSpec(MindSpec):
    """What can be said for all conditions, and for one."""

    residents: Annotated[list[str | dict[str, Any]], Commas] | None = None
    changes: dict[str, dict[str, Any]] = Field({})
    architecture: Annotated[list[ArchitectureSpec], OneOrMore] = Field([])
    model: str = ""
    judgement: Annotated[Literal["", "probe", "model", "estimate"], Lower] = ""
    interventions: list[InterventionSpec] = Field([])


class ExperimentSpec(SetupSpec):
    name: str = ""
    description: str = ""
    world: str = "the_ville"
    start: str = "00:00"
    hours: float | None = Field(None, gt=0, le=24_000)
    days: float | None = Field(None, gt=0, le=1000)
    seeds: Annotated[list[Annotated[int, Field(ge=0, le=2**53)]], Commas] = Field([0], min_length=1)
    topics: Annotated[list[Line], OneOrMore] = Field([])
    events: Annotated[list[Line], OneOrMore] = Field([])
    questions: Annotated[list[QuestionSpec], OneOrMore] = Field([])
    conditions: dict[str, SetupSpec | None] = Field({})
