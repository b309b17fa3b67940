"""Checks on what a script asks for."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, Field

from townsfolk_server.core.town import Town
from townsfolk_server.live.visitors import one_line
from townsfolk_server.runs.format import InputError
from townsfolk_server.simulation.driver import on_tick
from townsfolk_server.simulation.opening import moment_in
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE

LONGEST = 3650 * DAY
Span = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Options(BaseModel):
    changes: Mapping[str, object] | None
    seed: Annotated[int, Field(ge=0, le=2**53, strict=True)] | None
    workers: Annotated[int, Field(ge=0, le=64, strict=True)] | None
    patience: Annotated[float, Field(ge=0, strict=True)]


class _Duration(BaseModel):
    minutes: Span
    hours: Span
    days: Span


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


def tidied(fields: Mapping[str, object]) -> dict[str, object]:
    return {name: one_line(value) if isinstance(value, str) else value for name, value in fields.items()}
