"""An experiment pools only runs that were made the same way. Where they were not, it says what differs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from townsfolk_server.runs import manifest
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.manifest import Stretch
from townsfolk_server.runs.records import Records
from townsfolk_server.runs.world_changes import as_stored, has_changed, world_differences
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.experiments.plan import Experiment, Trial
from townsfolk_server.study.experiments.target import target_of
from townsfolk_worlds.load import built_in_worlds
from townsfolk_worlds.world import World

ADVICE = "Put it back as it was, or give --name to start afresh."


@dataclass(frozen=True)
class Made:
    """How one run was made, or is about to be."""

    trial: Trial
    world: World
    embedding_model: str
    stretches: list[Stretch]


def made_so_far(plan: Experiment, paths: Mapping[str, Path]) -> list[Made]:
    """Raises `RunError` if a name belongs to a run that was made for something else."""
    found = []
    for trial in (trial for trial in plan.trials if paths[trial.run].exists()):
        with Records(paths[trial.run]) as records:
            _check_recipe(plan, trial, records)
            found.append(
                Made(trial, records.world, records.info.embedding_model, manifest.stretches_of(records))
            )
    return found


def _check_recipe(plan: Experiment, trial: Trial, records: Records) -> None:
    info, recipe, built = records.info, target_of(records).recipe, trial.built
    # A run that was killed as it began has had no time to note its recipe.
    blank = not recipe and records.last_time() == info.began
    facts = {
        "world": (info.world, trial.options.world_name),
        "start": (info.began, plan.began),
        "faculties": (info.faculties, built.faculties),
        "retriever, policy or added faculties": (info.parts, built.parts),
    }
    found = [name for name, (was, now) in facts.items() if was != now]
    if found or not (recipe == trial.recipe or blank):
        found = found or world_differences(records.world, as_stored(built.world))
        what = "; ".join(found) or "interventions, model or judgement"
        raise RunError(f"The run {trial.run} was begun with other settings: {what}. {ADVICE}")


def source_for_new_runs(plan: Experiment, paths: Mapping[str, Path]) -> World:
    """The world that those still to be begun start from. Raises `RunError` if it has been edited."""
    for trial in (trial for trial in plan.trials if paths[trial.run].exists()):
        with Records(paths[trial.run]) as records:
            if not has_changed(records, plan.source):
                continue
            # A built-in world changes with an upgrade, which the user cannot put back.
            if plan.world in built_in_worlds() and all(t.built.world is plan.source for t in plan.trials):
                return records.world
            found = world_differences(records.world, as_stored(trial.built.world)) or ["its other residents"]
            raise RunError(f"The world has changed since {trial.run} was begun: {'; '.join(found)}. {ADVICE}")
    return plan.source


def planned(trial: Trial, settings: Settings) -> Made:
    world = trial.built.world
    return Made(trial, world, settings.embedding_for(world.language), [])


def check_pooled(runs: list[Made]) -> None:
    """Runs may differ in what their conditions say, and in nothing else. Raises `RunError`."""
    for number, run in enumerate(runs):
        for other in runs[:number]:
            _refuse(other, run, _differences(other, run))
        # The first run with the same cast and architecture stands for the rest.
        if twin := next((other for other in runs[:number] if other.trial.design == run.trial.design), None):
            _refuse(twin, run, world_differences(twin.world, run.world))


def check_joining(run: Made, stretch: Stretch | None, others: list[Made]) -> None:
    """Before a run is thought for by what `stretch` describes. Raises `RunError`."""
    coming = replace(run, stretches=[stretch] if stretch else [])
    for other in others:
        _refuse(other, coming, _differences(other, coming))


def _differences(a: Made, b: Made) -> list[str]:
    ours, theirs = (
        manifest.thinking_of(run.stretches) | {"embedding model": run.embedding_model} for run in (a, b)
    )
    if a.trial.design == b.trial.design:
        ours, theirs = ours | manifest.sampling_of(a.world), theirs | manifest.sampling_of(b.world)
    else:
        ours.pop(manifest.CODE, None)
    # Without a manifest, it is not known which resident had which of several models.
    vague = any(sum(stretch.version is None for stretch in run.stretches) > 1 for run in (a, b))
    if vague or a.trial.model != b.trial.model:
        del ours[manifest.MODEL]
    if vague or (a.trial.model, a.trial.judgement) != (b.trial.model, b.trial.judgement):
        del ours[manifest.JUDGEMENT]
    return manifest.differences(ours, theirs)


def _refuse(a: Made, b: Made, found: list[str]) -> None:
    if found:
        which = f"{a.trial.run} cannot " + (
            "be continued" if a.trial is b.trial else f"be pooled with {b.trial.run}"
        )
        raise RunError(f"The run {which}, since these differ: {'; '.join(found)}. {ADVICE}")
