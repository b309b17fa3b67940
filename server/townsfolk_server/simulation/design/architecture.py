"""Changes to minds. Prompts and parameters become part of a run's world; of code, it keeps only names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from townsfolk_server.runs.format import InputError
from townsfolk_server.simulation.design import own_code
from townsfolk_server.simulation.design.cast import name_in
from townsfolk_server.study.experiments.file_format import faculty
from townsfolk_workers.contract.messages import Faculties, Part
from townsfolk_worlds.errors import Cursor
from townsfolk_worlds.files.document import validate
from townsfolk_worlds.files.resident_spec import ParametersSpec
from townsfolk_worlds.resolve.sheets import tuned
from townsfolk_worlds.world import World

if TYPE_CHECKING:
    from townsfolk_workers.faculties.base import Faculty
    from townsfolk_workers.policies.rules import RulesPolicy
    from townsfolk_workers.stages.retrieve import Retriever


@dataclass(frozen=True, kw_only=True)
class Architecture:
    """Changes to how minds work, for everyone or for some `residents`. It is checked when a run opens.

    Give `Simulation` a list of them to treat groups differently. One for some residents outranks one for
    all; otherwise the later wins. In place of an object, "module:Class" names one to import, which needs
    `allow_code=True`.
    """

    retriever: "Retriever | str | None" = None
    """Chooses the memories that come to mind."""
    policy: "RulesPolicy | str | None" = None
    """Answers the stages' questions: "model", "rules", or your own subclass of either."""
    faculties: "Sequence[Faculty | str]" = ()
    """Added to the usual ones."""
    without: str | Sequence[str] = ()
    """Faculties to turn off, such as "reflection"."""
    prompts: Mapping[str, str] = field(default_factory=dict)
    """Templates by name, as under `prompts` in a world's file."""
    parameters: Mapping[str, Any] = field(default_factory=dict)
    """As under `parameters` in a world's file, with `temperature` and `top_p` for sampling."""
    residents: Sequence[str] | None = None
    """Whose minds change; None for all."""


class Built(NamedTuple):
    world: World
    faculties: Faculties
    parts: tuple[Part, ...]


def listed(given: Any) -> list[Any]:
    """One thing stands for a list of it."""
    return list(given) if isinstance(given, list | tuple | set | frozenset) else [given]


def without(names: str | Sequence[str], usual: Faculties | None = None) -> Faculties:
    """Raises `InputError`."""
    try:
        off = dict.fromkeys((faculty(str(name)) for name in listed(names)), False)
    except ValueError as error:
        raise InputError(str(error)) from error
    return (usual or Faculties()).model_copy(update=off)


def build(world: World, faculties: Faculties, architectures: Sequence[Architecture]) -> Built:
    """Nothing is imported. Building again on the outcome changes nothing. Raises `InputError`."""
    parts: list[Part] = []
    objects: dict[str, object] = {}
    for change in _in_order(architectures):
        names = _names(world, change)
        world = _with_data(world, change, names)
        faculties = faculties if names else without(change.without, faculties)
        parts += [part.model_copy(update={"residents": names}) for part in parts_of([change], objects)]
    return Built(world, faculties, tuple(parts))


def parts_of(architectures: Sequence[Architecture], objects: dict[str, object]) -> list[Part]:
    """Without their residents. Those that were given as objects are added to `objects`, by name."""
    given: list[tuple[Literal["retriever", "policy", "faculty"], object]] = []
    for change in _in_order(architectures):
        given += [("retriever", change.retriever), ("policy", change.policy)]
        given += [("faculty", one) for one in listed(change.faculties)]
    return [
        Part(role=role, name=own_code.name_of(role, one, objects)) for role, one in given if one is not None
    ]


def _in_order(architectures: Sequence[Architecture]) -> list[Architecture]:
    if strays := [given for given in architectures if not isinstance(given, Architecture)]:
        raise InputError(f"{strays[0]!r} is not a townsfolk.Architecture.")
    return sorted(architectures, key=lambda change: change.residents is not None)


def _names(world: World, change: Architecture) -> tuple[str, ...]:
    if change.residents is None:
        return ()
    if not change.residents:
        raise InputError('An architecture\'s "residents" is empty. Name some, or leave it out for all.')
    known = [sheet.name for sheet in world.residents]
    return tuple(dict.fromkeys(name_in(known, name) for name in listed(change.residents)))


def _with_data(world: World, change: Architecture, names: tuple[str, ...]) -> World:
    prompts, spec = _checked_prompts(change.prompts), _checked_parameters(change.parameters)
    off = [name for name, on in without(change.without) if not on]
    if not (prompts or change.parameters or (names and off)):
        return world
    sheets = []
    for sheet in world.residents:
        own: dict[str, object] = {"parameters": tuned(sheet.parameters, spec)}
        if names:
            own |= {"prompts": sheet.prompts | prompts, "without": tuple(sorted({*sheet.without, *off}))}
        sheets.append(sheet.model_copy(update=own) if sheet.name in (names or (sheet.name,)) else sheet)
    world = world.revised(residents=tuple(sheets))
    if names:
        return world
    return world.revised(prompts=world.prompts | prompts, parameters=tuned(world.parameters, spec))


def _checked_prompts(prompts: Mapping[str, str]) -> dict[str, str]:
    from townsfolk_workers.models.prompts import wording_problems

    if not isinstance(prompts, Mapping) or not all(
        isinstance(t, str) for pair in prompts.items() for t in pair
    ):
        raise InputError('"prompts" maps the name of a prompt to its template, both as text.')
    if problems := wording_problems(prompts):
        raise InputError(problems[0])
    return dict(prompts)


def _checked_parameters(parameters: Mapping[str, Any]) -> ParametersSpec:
    if not isinstance(parameters, Mapping):
        raise InputError('"parameters" maps names to values, such as {"temperature": 0}.')
    cursor = Cursor([], "parameters")
    spec = validate({str(key): value for key, value in parameters.items()}, ParametersSpec, cursor)
    if spec is None or cursor.problems:
        raise InputError(str(cursor.problems[0]))
    return spec
