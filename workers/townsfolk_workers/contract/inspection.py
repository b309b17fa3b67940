"""What a server asks of a model on its admin's behalf, and what it is told."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.frozen import Frozen


class Inspection(Frozen):
    kind: Literal["find", "list", "test", "pull"]
    settings: ModelSettings
    residents: int = 25


class ModelServer(Frozen):
    t: Literal["server"] = "server"
    base_url: str
    program: str
    """Such as "Ollama"; empty if it is none that we know."""
    models: list[str]
    """Those for chat, the newest first."""
    cloud: list[str]
    """Those of them that it would run on another machine."""


class Finding(Frozen):
    """One line of a check. The page has its own words for each `phrase`."""

    t: Literal["finding"] = "finding"
    part: str
    phrase: str
    """With a {blank} for each of `values`."""
    values: dict[str, str] = {}
    sound: bool = True

    def __str__(self) -> str:
        return self.phrase.format(**self.values)


class Progress(Frozen):
    t: Literal["progress"] = "progress"
    text: str = ""
    steps: tuple[int, int] | None = None
    """Done, and in all."""


class Failure(Frozen):
    t: Literal["failure"] = "failure"
    text: str


News = ModelServer | Finding | Progress | Failure
NEWS: TypeAdapter[News] = TypeAdapter(Annotated[News, Field(discriminator="t")])
