"""The runs that an experiment's file calls for."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from townsfolk_server.core import tick
from townsfolk_server.core.town import RefusedError
from townsfolk_server.runs.format import InputError, RunError
from townsfolk_server.simulation.design.architecture import Architecture, Built, build
from townsfolk_server.simulation.design.cast import Cast, cast_world, merged, name_in
from townsfolk_server.simulation.measuring import check_topics
from townsfolk_server.simulation.opening import RunOptions
from townsfolk_server.study import experiments
from townsfolk_server.study.experiments import interviews
from townsfolk_server.study.experiments.file_format import (
    ExperimentSpec,
    InterventionSpec,
    MindSpec,
    QuestionSpec,
    SetupSpec,
)
from townsfolk_server.study.experiments.interventions import Intervention
from townsfolk_server.study.experiments.interviews import Asking, Question
from townsfolk_workers.contract.messages import Faculties
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.errors import Cursor
from townsfolk_worlds.files.document import read_document
from townsfolk_worlds.load import built_in_worlds, load_world
from townsfolk_worlds.times import parse_moment
from townsfolk_worlds.world import World

SHIPPED = Path(experiments.__file__).with_name("shipped")
LARGEST_FILE = 1_000_000
NAME = re.compile(r"\w[\w-]{0,39}")
Span = tuple[float, float]


@dataclass(frozen=True)
class Trial:
    """One run: a condition with a seed."""

    run: str
    condition: str
    options: RunOptions
    built: Built
    model: str
    judgement: str
    interventions: tuple[Intervention, ...]
    questions: tuple[tuple[float, Question], ...]
    design: str
    """The same for trials with the same cast, prompts, parameters and parts; empty for the world's own."""
    recipe: str
    """Changes with anything that would make it another run. Its length and questions do not."""


@dataclass(frozen=True)
class Experiment:
    name: str
    spec: ExperimentSpec
    folder: Path
    """Where its own code is looked for."""
    world: str
    source: World
    began: float
    until: float
    trials: list[Trial]


def shipped() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.yaml"))


def read_experiment(name_or_path: str, name: str = "") -> Experiment:
    """Everything is checked here, before hours are spent. Raises `RunError` or `WorldError`."""
    path = SHIPPED / f"{name_or_path}.yaml" if name_or_path in shipped() else Path(name_or_path).expanduser()
    spec, cursor = read_document(_text_of(path), ExperimentSpec, Cursor([], str(path)))
    if spec is None or cursor.problems:
        raise RunError(str(cursor.problems[0]))
    name = name or spec.name or re.sub(r"[^\w-]+", "-", path.stem).strip("-")[:40]
    conditions = {label: given or SetupSpec() for label, given in (spec.conditions or {"full": None}).items()}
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
    check_topics([*spec.topics, *spec.events])
    plan = Experiment(name, spec, path.parent, place, world, began, until, [])
    for label, condition in conditions.items():
        try:
            plan.trials.extend(_trials(plan, label, condition, cursor))
        except InputError as error:
            cursor["conditions"][label].report(f'In the condition "{label}": {error}')
    if cursor.problems:
        raise RunError(str(cursor.problems[0]))
    return plan


def _trials(plan: Experiment, label: str, own: SetupSpec, cursor: Cursor) -> list[Trial]:
    shared, span = plan.spec, (plan.began, plan.until)
    residents = shared.residents if own.residents is None else own.residents
    cast = Cast(residents, merged(shared.changes, own.changes, keep_none=True))
    architectures = [_architecture(one) for setup in (shared, own) for one in (setup, *setup.architecture)]
    built = build(cast_world(plan.world, plan.source, cast), Faculties(), architectures)
    planned = _interventions(shared.interventions, built.world, span, cursor["interventions"])
    planned += _interventions(
        own.interventions, built.world, span, cursor["conditions"][label]["interventions"]
    )
    interventions = tuple(sorted(planned, key=lambda intervention: intervention.time))
    questions = _questions(shared.questions, built.world, span, cursor["questions"])
    model, judgement = own.model or shared.model, own.judgement or shared.judgement

    changes = [(a.prompts, a.parameters, a.residents, a.residents and a.without) for a in architectures]
    said = [cast.digest, [(p.role, p.name, p.residents) for p in built.parts], [c for c in changes if any(c)]]
    design = _digest(said) if any(said) else ""
    off = sorted(name for name, on in built.faculties if not on)
    told = [(i.time, i.kind, i.order.model_dump()) for i in interventions]
    # Runs keep their recipes, so what the first release could say must come to the same digest as then.
    recipe = _digest((plan.began, off, model, told, *filter(None, (design, judgement))))
    return [
        Trial(
            run=f"{plan.name}-{label}-{seed}",
            condition=label,
            options=RunOptions("headless", plan.world, shared.start, seed, cast, architectures),
            built=built,
            model=model,
            judgement=judgement,
            interventions=interventions,
            questions=questions,
            design=design,
            recipe=recipe,
        )
        for seed in dict.fromkeys(shared.seeds)
    ]


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def _architecture(spec: MindSpec) -> Architecture:
    """In a setup, `residents` is the cast, and not whose minds change."""
    keys = {name: getattr(spec, name) for name in MindSpec.model_fields}
    return Architecture(
        **keys, residents=None if isinstance(spec, SetupSpec) else getattr(spec, "residents", None)
    )


def _questions(
    specs: list[QuestionSpec], world: World, span: Span, cursor: Cursor
) -> tuple[tuple[float, Question], ...]:
    everyone, found = [sheet.name for sheet in world.residents], list[tuple[float, Question]]()
    for number, spec in enumerate(specs):
        times = [
            span[1] if text.casefold() == "end" else _moment(text, world, cursor[number]) for text in spec.at
        ]
        if any(time is not None and not span[0] <= time <= span[1] for time in times):
            cursor[number].report(
                "This question is outside the run. Choose a moment from its start to its end."
            )
        asking = Asking(question=spec.ask, choices=spec.choices)
        found += [
            (time, question)
            for time in times or [span[1]]
            if time is not None
            for name in spec.residents or everyone
            for question in interviews.spelt_out(world, name_in(everyone, name), asking)
        ]
    return tuple(dict.fromkeys(found))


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
    specs: list[InterventionSpec], world: World, span: Span, cursor: Cursor
) -> list[Intervention]:
    found = []
    trial_town = tick.found(world, 0, span[0]) if specs else None
    for number, spec in enumerate(specs):
        time = _moment(spec.at, world, cursor[number])
        if time is None or trial_town is None:
            continue
        if not span[0] <= time < span[1]:
            cursor[number].report(
                f'"{spec.at}" is outside the run. Choose a moment between its start and end.'
            )
        found.append(spec.resolved(time))
        # Whether a vote can be held depends on when it is called.
        trial_town.state.time = time
        try:
            found[-1].carry_out(trial_town)
        except RefusedError as refusal:
            cursor[number].report(str(refusal))
    return found
