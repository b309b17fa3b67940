"""What happens before a town ticks: find or found the run, and check what was named."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Literal

from townsfolk_server.dispatch.links import WorkerPool
from townsfolk_server.run import Run, found_run
from townsfolk_server.runs.format import InputError, RunError, RunInfo
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.world_changes import as_stored, digest_of, has_changed, world_differences
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.design import own_code
from townsfolk_server.simulation.design.architecture import Architecture, build, parts_of
from townsfolk_server.simulation.design.cast import Cast, cast_world
from townsfolk_server.study.experiments import interviews
from townsfolk_server.study.experiments.target import target_of
from townsfolk_workers.address import Address
from townsfolk_workers.contract.messages import Faculties
from townsfolk_workers.contract.redis_access import connect
from townsfolk_workers.settings import EMBEDDED, parts_in, roles_of
from townsfolk_worlds.calendar import DAY, MINUTE
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.load import built_in_worlds, find_world, load_world
from townsfolk_worlds.times import parse_moment
from townsfolk_worlds.world import World

DEFAULT_WORLD = "the_ville"


@dataclass(frozen=True)
class RunOptions:
    """What the user said of a run; None where they said nothing."""

    mode: Literal["live", "headless"]
    world: str | None = None
    start: str | datetime | None = None
    seed: int | None = None
    cast: Cast = field(default_factory=Cast)
    architectures: Sequence[Architecture] = ()

    @property
    def world_name(self) -> str:
        """The same however a folder is spelt. Raises `WorldError`."""
        world = self.world or DEFAULT_WORLD
        return world if world in built_in_worlds() else str(find_world(world).resolve())


def waking_hour(world: World) -> float:
    """When most are up, and some are setting out."""
    wakes = sorted(sheet.wakes for sheet in world.residents)
    return (wakes[len(wakes) * 3 // 4] + 45 * MINUTE) // (30 * MINUTE) * 30 * MINUTE % DAY


def moment_in(world: World, moment: str | datetime) -> float:
    """Game seconds. Raises `InputError`."""
    text = f"{moment.date()} {moment:%H:%M:%S}" if isinstance(moment, datetime) else str(moment)
    try:
        return parse_moment(text, world.calendar)
    except ValueError as error:
        raise InputError(str(error)) from error


def prepare_run(
    path: Path, options: RunOptions, settings: Settings, source: World | None = None
) -> list[str]:
    """Found the run unless it exists, from `source` if the world is loaded already.

    Returns what the user should know. For a run that exists, the first note says where it resumes.
    """
    if path.exists():
        with Records(path) as records:
            return _check_resume(records, options, settings) + _check_casting(records.world, settings)
    source = source or load_world(options.world or DEFAULT_WORLD)
    check_wording(source)
    cast = cast_world(options.world_name, source, options.cast)
    world, faculties, parts = build(cast, Faculties(), options.architectures)
    usual = waking_hour(world) if options.mode == "live" else 0
    info = RunInfo(
        world=options.world_name,
        world_digest=digest_of(source),
        mode=options.mode,
        seed=options.seed or 0,
        embedding_model=settings.embedding_for(world.language),
        faculties=faculties,
        parts=parts,
        began=moment_in(world, options.start) if options.start else usual,
        cast=options.cast.digest,
    )
    found_run(path, world, info)
    interviews.set_aside(path)
    return _check_casting(world, settings)


def open_run(path: Path, settings: Settings) -> Run:
    """With the owner's budgets and retention, for `serve` and `simulate`."""
    return Run(path, settings.llm_token_budget, settings.llm_cost_budget, settings.townsfolk_keep_days)


def describe_run(path: Path, settings: Settings) -> str:
    days = settings.townsfolk_keep_days
    return f"{path}" + (f", which keeps {days:g} game days of its past (TOWNSFOLK_KEEP_DAYS)" if days else "")


def check_wording(world: World) -> None:
    from townsfolk_workers.models.prompts import wording_problems

    if problems := wording_problems(world.prompts):
        raise WorldError(problems[0])


def _check_casting(world: World, settings: Settings) -> list[str]:
    """Only a note, since one setting may serve several worlds, and residents may move in later."""
    known = {role for sheet in world.residents for role in roles_of(sheet)}
    return [
        f'LLM_MODELS names "{role}", which is no resident or kind of resident in {world.name}.'
        for role in parts_in(settings.llm_models)
        if role not in known
    ]


def _check_resume(records: Records, options: RunOptions, settings: Settings) -> list[str]:
    info, name = records.info, records.name
    notes = [f"Resuming {name} at {records.world.calendar.moment(records.last_time()):%Y-%m-%d %H:%M}."]
    notes += records.cautions()
    if options.world and options.world_name != info.world and has_changed(records, load_world(options.world)):
        raise RunError(
            f"{name} is a run of {info.world}; leave out --world to resume it, or name another run."
        )
    if settings.embedding_model not in ("", info.embedding_model):
        raise RunError(
            f"{name} remembers with {info.embedding_model}; unset EMBEDDING_MODEL, or start a new run."
        )
    _check_design(records, options)
    if options.seed not in (None, info.seed) or (
        options.start and moment_in(records.world, options.start) != info.began
    ):
        notes.append("It keeps its own start and seed; --start and --seed are for a new run.")
    try:
        changed = has_changed(records, load_world(info.world))
    except WorldError:
        changed = True
    if changed:
        notes.append(
            "The world's files have changed since it began. It keeps the old ones. To take the new with "
            f"everyone's memories, stop it and run: townsfolk runs move {shlex.quote(str(records.path))}"
        )
    return notes


def _check_design(records: Records, options: RunOptions) -> None:
    """A cast or an architecture can be left out on resuming, but not changed."""
    info, found = records.info, ["the cast"] if options.cast.digest not in ("", records.info.cast) else []
    if options.architectures and not found:
        built = build(records.world, info.faculties, options.architectures)
        found += world_differences(as_stored(records.world), as_stored(built.world))
        found += ["the faculties"] * (built.faculties != info.faculties)
        found += ["the retriever, policy or added faculties"] * (built.parts not in ((), info.parts))
    if found:
        raise InputError(
            f"The run {records.name} exists, and differs in {'; '.join(found)}. "
            "Name another run, or resume it as it is."
        )


def settings_for(records: Records, settings: Settings) -> Settings:
    """A run that was made to try a model keeps to it."""
    target = target_of(records)
    own = {"llm_model": target.model, "llm_judgement": target.judgement}
    return settings.model_copy(update={name: value for name, value in own.items() if value})


def code_for(path: Path, options: RunOptions, *, allowed: bool) -> dict[str, object]:
    """The researcher's own parts of a run that exists or is about to. Raises `RunError`."""
    objects: dict[str, object] = {}
    parts = parts_of(options.architectures, objects)
    if path.exists():
        with Records(path) as records:
            _check_design(records, options)
            parts = list(records.info.parts)
    return own_code.load(path.stem, parts, objects, Path() if allowed else None)


async def choose_workers(settings: Settings, redis: str | None, workers: int, *, patient: bool) -> WorkerPool:
    """Check the Redis and the model that were named, and choose a model if none was.

    If `patient`, a model server that does not answer is left for the workers to wait for.
    """
    # The SDK takes a second to import, which commands without a model should not pay.
    from townsfolk_workers.models.choice import check_choice

    url = redis or settings.redis_url
    if url and url != "none":
        await (await connect(url)).aclose(close_connection_pool=True)
    chosen = settings.for_workers()
    if workers:
        chosen = await check_choice(chosen, patient=patient)
    return WorkerPool(chosen, workers, url)


def describe_model(pool: WorkerPool) -> str:
    settings = pool.settings
    if not pool.workers:
        return "that of the workers which join" if pool.redis not in ("", "none") else "none (no workers)"
    if settings.llm_model == EMBEDDED:
        return "embedded: the best that this machine runs. Ollama or a hosted model may do better"
    if settings.llm_model.startswith("hf:"):
        return f"{settings.llm_model.removeprefix('hf:')}, embedded"
    if not settings.llm_base_url:
        return "none yet. Choose one in the admin console"
    return f"{settings.llm_model or 'the newest'} at {Address(settings.llm_base_url, settings.llm_api_key)}"
