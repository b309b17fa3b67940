"""`townsfolk experiment`."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from townsfolk_server.cli import options
from townsfolk_server.cli.progress import cost_of, drive
from townsfolk_server.cli.recordings import AsJson, ByWords, measured, print_figures
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.run import Run
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings, read_settings
from townsfolk_server.simulation.opening import (
    RunOptions,
    choose_workers,
    describe_model,
    keep_log,
    prepare_run,
)
from townsfolk_server.study import exports
from townsfolk_server.study.experiments import interviews
from townsfolk_server.study.experiments.files import Experiment, Trial, read_experiment, shipped
from townsfolk_server.study.experiments.target import RunTarget, target_of
from townsfolk_server.study.measures.topics import Topic
from townsfolk_server.study.reading.past import town_at
from townsfolk_server.study.reports import comparison, pages
from townsfolk_server.study.reports.comparison import Comparison
from townsfolk_server.study.reports.report import Report, events_named
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.calendar import MINUTE


def experiment(
    file: Annotated[str, Argument(metavar="FILE", help=f"A YAML file, or one of {', '.join(shipped())}.")],
    name: Annotated[str, Option(help="What its runs' names begin with.", show_default="the file's")] = "",
    output: Annotated[
        Path | None, Option("--output", "-o", help="A folder.", show_default="NAME-report")
    ] = None,
    as_json: AsJson = False,
    by_words: ByWords = False,
    redis: options.Redis = None,
    workers: options.Workers = 1,
    patience: Annotated[float, Option(min=0, help="Minutes that the model may be down.")] = 15,
) -> None:
    """Run each condition of an experiment, and report them side by side. The same command continues it."""
    settings, plan = read_settings(), read_experiment(file, name)
    runs, folder = RunFolder(settings.townsfolk_home), output or Path(f"{plan.name}-report")
    paths = {trial.run: runs.locate(trial.run) for trial in plan.trials}
    to_do = [trial for trial in plan.trials if not _is_done(plan, trial, paths[trial.run])]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RunError(f"{folder} cannot be made a folder ({error.strerror}); choose another.") from error

    async def work() -> None:
        # A misspelt model is better found now than after the conditions before it.
        pools = {
            model: await choose_workers(_with_model(settings, model), redis, workers, patient=False)
            for model in dict.fromkeys(trial.model for trial in to_do)
        }
        for trial in to_do:
            path, pool, number = paths[trial.run], pools[trial.model], plan.trials.index(trial) + 1
            print(f"Run {number} of {len(paths)}: {trial.run}, on {describe_model(pool)}")
            chosen = RunOptions("headless", plan.world, plan.spec.start, trial.seed, trial.faculties)
            for note in prepare_run(path, chosen, settings):
                print(note)
            with Run(path, settings.llm_token_budget) as run:
                RunTarget(until=plan.until, model=trial.model, recipe=trial.recipe).store(run.recorder)
                run.save()
                keep_log(path)
                async with run.with_workers(pool):
                    await drive(run, plan.until, patience * MINUTE, trial.interventions)
            if plan.spec.questions:
                await _interview(plan, path, pool.settings)
            print(f"Done: {run.town.state.last_talk} conversations, {cost_of(run)}.")

    with contextlib.redirect_stdout(sys.stderr if as_json else sys.stdout):
        if not run_until_stopped(work()):
            print("Stopped. The runs are saved, and the same command continues them.")
            raise Exit(130)
    found = _compare(plan, paths, settings, by_words=by_words)
    links = {}
    for report in (report for seeds in found.conditions.values() for report in seeds):
        links[report.run] = f"{report.run}.html"
        exports.write_file(folder / links[report.run], [pages.report_page(report)])
    exports.write_file(folder / "index.html", [pages.comparison_page(found, links)])
    exports.write_file(folder / "results.json", [found.model_dump_json(indent=1), "\n"])
    if as_json:
        print(found.model_dump_json(indent=1))
    else:
        print_figures(found.figures)
        print(f"Report  {(folder / 'index.html').resolve()}")


def _with_model(settings: Settings, model: str) -> Settings:
    return settings.model_copy(update={"llm_model": model or settings.llm_model})


def _is_done(plan: Experiment, trial: Trial, path: Path) -> bool:
    """Raises `RunError` if the name belongs to a run that was made for something else."""
    if not path.exists():
        return False
    with Records(path) as records:
        info, recipe = records.info, target_of(records).recipe
        # A run that was killed as it began has had no time to note its recipe.
        blank = not recipe and records.last_time() == info.began and info.faculties == trial.faculties
        if (
            not (recipe == trial.recipe or blank)
            or info.world != RunOptions("headless", plan.world).world_name
        ):
            raise RunError(f"The run {trial.run} was begun with other settings; give --name to start afresh.")
        return records.last_time() >= plan.until and not _unasked(plan, records)


def _unasked(plan: Experiment, records: Records) -> list[tuple[str, str]]:
    asked = {(a.resident, a.question) for a in interviews.kept(records, plan.until) if a.time == plan.until}
    return [
        (sheet.name, question)
        for sheet in records.world.residents
        for question in interviews.spelt_out(records.world, sheet.name, plan.spec.questions)
        if (sheet.name, " ".join(question.split())) not in asked
    ]


async def _interview(plan: Experiment, path: Path, settings: ModelSettings) -> None:
    # The model's SDK takes a second to import, which commands without a model should not pay.
    from townsfolk_server.cli.in_process import consultant

    with Records(path) as records:
        town, questions = town_at(records, plan.until)[0], _unasked(plan, records)
        print(f"Asking {len(questions)} questions.")
        own = settings.model_copy(update={"embedding_model": records.info.embedding_model})
        async with consultant(own, lambda _: None) as ask:
            for name, question in questions:
                job = interviews.job_for(town, name, question)
                result = await ask(job, interviews.aside_for(records, job))
                interviews.keep(path, interviews.answer_of(job, result, records.mind(name, plan.until)))


def _compare(plan: Experiment, paths: dict[str, Path], settings: Settings, *, by_words: bool) -> Comparison:
    conditions: dict[str, list[Report]] = {}
    rows: dict[str, list[list[tuple[str, float, bool]]]] = {}
    with contextlib.ExitStack() as stack:
        runs = [(stack.enter_context(Records(paths[trial.run])), plan.until) for trial in plan.trials]
        reports = measured(runs, plan.spec.topics, settings, by_words=by_words)
        wanted = [Topic.of(text, runs[0][0].world) for text in plan.spec.events]
    for trial, report in zip(plan.trials, reports, strict=True):
        events = {
            t.text: next((report.events[n] for n in events_named(t, report.events)), None) for t in wanted
        }
        conditions.setdefault(trial.condition, []).append(report)
        rows.setdefault(trial.condition, []).append(comparison.headline(report, events))
    figures = comparison.figures_of(rows)
    return Comparison(
        title=plan.name, description=plan.spec.description, figures=figures, conditions=conditions
    )
