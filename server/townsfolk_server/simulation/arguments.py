"""Checks on what a script or an experiment file asks for."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from townsfolk_server.core.town import Town
from townsfolk_server.runs.format import InputError
from townsfolk_server.simulation.driver import on_tick
from townsfolk_server.simulation.opening import moment_in
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE

LONGEST = 3650 * DAY
LONGEST_QUESTION = 2000
MOST_CHOICES = 50
Span = Annotated[float, Field(ge=0, allow_inf_nan=False)]
QuestionText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_QUESTION)
]


def _distinct(choices: Sequence[str]) -> Sequence[str]:
    if len(choices) == 1 or len({choice.casefold() for choice in choices}) < len(choices):
        raise ValueError("Give two or more choices, all different")
    return choices


Choices = Annotated[
    list[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]],
    Field(max_length=MOST_CHOICES),
    AfterValidator(_distinct),
]


class Asking(BaseModel, coerce_numbers_to_str=True):
    question: QuestionText
    choices: Choices


class Numbers(BaseModel, strict=True):
    seed: Annotated[int, Field(ge=0, le=2**53)] | None
    workers: Annotated[int, Field(ge=0, le=64)] | None
    patience: Annotated[float, Field(ge=0)]


class _Duration(BaseModel):
    minutes: Span
    hours: Span
    days: Span


def listed(names: str | Iterable[str]) -> list[str]:
    """One name stands for a list of it."""
    return [names] if isinstance(names, str) else list(map(str, names))


def end_of(town: Town, span: Mapping[str, float], until: str | datetime | None) -> float:
    """When to stop. Raises `InputError` or `ValidationError`."""
    given, now = _Duration.model_validate(span), town.state.time
    seconds = given.minutes * MINUTE + given.hours * HOUR + given.days * DAY
    if (until is None) == (not seconds):
        raise InputError("Say how long to run: either minutes, hours or days above zero, or until.")
    end = now + seconds if until is None else moment_in(town.world, until)
    if isinstance(until, str) and "-" not in until:
        end = now + (end - now) % DAY
    if end < now:
        raise InputError(f"{until} is in the past; the town is at {town.world.calendar.moment(now)}.")
    if end - now > LONGEST:
        raise InputError("A run lasts at most ten years; give a smaller number.")
    return on_tick(end)
