"""Experiment files, and the runs that each calls for."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from townsfolk_server import shapes
from townsfolk_server.core import tick
from townsfolk_server.core.town import RefusedError
from townsfolk_server.protocol import MAX_LINE, MAX_STATE
from townsfolk_server.runs.format import InputError, RunError
from townsfolk_server.study.experiments.interventions import Intervention
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.errors import Cursor, suggest
from townsfolk_worlds.files.document import read_document
from townsfolk_worlds.files.values import Spec
from townsfolk_worlds.load import built_in_worlds, load_world
from townsfolk_worlds.times import parse_moment
from townsfolk_worlds.world import World

SHIPPED = Path(__file__).with_name("shipped")
LARGEST_FILE = 1_000_000
NAME = re.compile(r"\w[\w-]{0,39}")
OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_LINE)]


def faculty(name: str) -> str:
    """Raises `ValueError` unless it is one."""
    if name not in Faculties.model_fields:
        raise ValueError(f'"{name}" cannot be turned off. {suggest(name, Faculties.model_fields)}')
    return name


class InterventionSpec(Spec):
    at: str
    resident: str = ""
    whisper: Line | None = None
    currently: Line | None = None
    announce: Line | None = None
    object: str | None = None
    state: str = Field("", max_length=MAX_STATE)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.whisper, self.currently, self.announce, self.object))) != 1:
            raise ValueError(
                'An intervention does one thing. Give it "whisper", "currently", "announce" or "object".'
            )
        if (self.whisper or self.currently) and not self.resident:
            raise ValueError('This intervention is for one resident. Name them with "resident".')
        return self

    def resolved(self, time: float) -> Intervention:
        if self.announce:
            return Intervention(time, "announce", shapes.Announcement(text=self.announce))
        if self.object:
            return Intervention(time, "object", shapes.ObjectOrder(address=self.object, state=self.state))
        order = shapes.MindOrder(resident=self.resident, text=self.whisper or self.currently or "")
        return Intervention(time, "whisper" if self.whisper else "currently", order)


class ConditionSpec(Spec):
    without: Annotated[list[Annotated[str, AfterValidator(faculty)]], OneOrMore] = Field([])
    model: str = ""
    interventions: list[InterventionSpec] = Field([])


class ExperimentSpec(Spec):
    name: str = ""
    description: str = ""
    world: str = "the_ville"
    start: str = "00:00"
    hours: float | None = Field(None, gt=0, le=24_000)
    days: float | None = Field(None, gt=0, le=1000)
    seeds: Annotated[list[Annotated[int, Field(ge=0, le=2**53)]], OneOrMore] = Field([0], min_length=1)
    interventions: list[InterventionSpec] = Field([])
    topics: Annotated[list[Line], OneOrMore] = Field([])
    events: Annotated[list[Line], OneOrMore] = Field([])
    questions: Annotated[list[Line], OneOrMore] = Field([])
    conditions: dict[str, ConditionSpec | None] = Field({})


@dataclass(frozen=True)
class Trial:
    """One run: a condition with a seed."""

    run: str
    condition: str
    seed: int
    faculties: Faculties
    model: str
    interventions: tuple[Intervention, ...]
    recipe: str
    """Changes with anything that would make it another run. Its length does not."""


@dataclass(frozen=True)
class Experiment:
    name: str
    spec: ExperimentSpec
    world: str
    until: float
    trials: list[Trial]


def shipped() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.yaml"))


def without(names: list[str]) -> Faculties:
    """Raises `InputError`."""
    try:
        return Faculties.model_validate(dict.fromkeys(map(faculty, names), False))
    except ValueError as error:
        raise InputError(str(error)) from error


def read_experiment(name_or_path: str, name: str = "") -> Experiment:
    """Everything is checked here, before hours are spent. Raises `RunError` or `WorldError`."""
    path = SHIPPED / f"{name_or_path}.yaml" if name_or_path in shipped() else Path(name_or_path).expanduser()
    spec, cursor = read_document(_text_of(path), ExperimentSpec, Cursor([], str(path)))
    if spec is None or cursor.problems:
        raise RunError(str(cursor.problems[0]))
    name = name or spec.name or re.sub(r"[^\w-]+", "-", path.stem).strip("-")[:40]
    conditions = {
        label: given or ConditionSpec() for label, given in (spec.conditions or {"full": None}).items()
    }
    for label in (name, *conditions):
        if not NAME.fullmatch(label):
            cursor.report(f'"{label}" is part of file names. Use up to 40 letters, digits and hyphens.')
    if len({label.casefold() for label in conditions}) < len(conditions):
        cursor["conditions"].report("Two conditions differ only in letter case. Rename one.")
    if (spec.hours is None) == (spec.days is None):
        cursor.report('Say how long it runs, with either "hours" or "days".')

    place = (
        spec.world if spec.world in built_in_worlds() else str(path.parent / Path(spec.world).expanduser())
    )
    world = load_world(place)
    began = _moment(spec.start, world, cursor["start"]) or 0
    until = began + round((spec.hours or 0) * HOUR + (spec.days or 0) * DAY)
    shared = _interventions(spec.interventions, world, (began, until), cursor["interventions"])
    trials = []
    for label, condition in conditions.items():
        where = cursor["conditions"][label]["interventions"]
        own = _interventions(condition.interventions, world, (began, until), where)
        doings, faculties = tuple(sorted(shared + own, key=lambda i: i.time)), without(condition.without)
        told = [(i.time, i.kind, i.order.model_dump()) for i in doings]
        settled = repr((began, sorted(set(condition.without)), condition.model, told))
        recipe = hashlib.sha256(settled.encode()).hexdigest()[:16]
        trials += [
            Trial(f"{name}-{label}-{seed}", label, seed, faculties, condition.model, doings, recipe)
            for seed in dict.fromkeys(spec.seeds)
        ]
    if cursor.problems:
        raise RunError(str(cursor.problems[0]))
    return Experiment(name, spec, place, until, trials)


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise RunError(f"{path} is too large to be an experiment; name a YAML file under 1 MB.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise RunError(
            f"There is no experiment at {path}; name a YAML file, or one of {', '.join(shipped())}."
        ) from error
    except UnicodeDecodeError as error:
        raise RunError(f"{path} is not UTF-8 text; save it as UTF-8.") from error


def _moment(text: str, world: World, cursor: Cursor) -> float | None:
    try:
        return parse_moment(text, world.calendar)
    except ValueError as error:
        cursor.report(str(error))
        return None


def _interventions(
    specs: list[InterventionSpec], world: World, span: tuple[float, float], cursor: Cursor
) -> list[Intervention]:
    found = []
    rehearsal = tick.found(world, 0, span[0]) if specs else None
    for number, spec in enumerate(specs):
        time = _moment(spec.at, world, cursor[number])
        if time is None or rehearsal is None:
            continue
        if not span[0] <= time < span[1]:
            cursor[number].report(
                f'"{spec.at}" is outside the run. Choose a moment between its start and end.'
            )
        found.append(spec.resolved(time))
        try:
            found[-1].carry_out(rehearsal)
        except RefusedError as refusal:
            cursor[number].report(str(refusal))
    return found
