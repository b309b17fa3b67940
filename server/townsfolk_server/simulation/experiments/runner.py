"""Running an experiment's trials, as many at once as there are workers, and comparing them."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Protocol

from townsfolk_server.dispatch.ledger import Ledger
from townsfolk_server.dispatch.links import WorkerPool
from townsfolk_server.dispatch.scheduler import Scheduler
from townsfolk_server.run import Run
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.manifest import stretches_of
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.design import own_code
from townsfolk_server.simulation.driver import Driver, drive
from townsfolk_server.simulation.experiments import checks
from townsfolk_server.simulation.experiments.plan import Experiment, Trial
from townsfolk_server.simulation.measuring import measured
from townsfolk_server.simulation.opening import choose_workers, describe_model, prepare_run
from townsfolk_server.simulation.run_log import logging_to
from townsfolk_server.study.experiments import interviews
from townsfolk_server.study.experiments.interviews import Question
from townsfolk_server.study.experiments.target import RunTarget
from townsfolk_server.study.reading.past import town_at
from townsfolk_server.study.reports import comparison
from townsfolk_server.study.reports.comparison import Comparison
from townsfolk_server.study.reports.report import Report, events_named
from townsfolk_server.study.rumours.topics import Topic
from townsfolk_workers.memory.log_cache import TOWNS_KEPT


class Display(Protocol):
    def tell(self, text: str) -> None: ...
    def following(
        self, driver: Driver, until: float, label: str
    ) -> contextlib.AbstractContextManager[None]: ...


class Runner:
    """Making one raises `RunError` if the runs so far do not belong to the experiment, or together."""

    def __init__(self, plan: Experiment, settings: Settings, *, allow_code: bool = False) -> None:
        self._plan, self._settings = plan, settings
        self._paths = {t.run: RunFolder(settings.townsfolk_home).locate(t.run) for t in plan.trials}
        made = checks.made_so_far(plan, self._paths)
        checks.check_pooled(made)
        self._made = {run.trial.run: run for run in made}
        self._waiting = [trial for trial in plan.trials if not self._is_done(trial)]
        new = [trial for trial in self._waiting if trial.run not in self._made]
        self._source = checks.source_for_new_runs(plan, self._paths) if new else plan.source
        for trial in new:
            checks.check_joining(checks.planned(trial, settings), None, made)
        folder = plan.folder if allow_code else None
        self._code = {t.run: own_code.load(plan.name, t.built.parts, {}, folder) for t in self._waiting}
        self._schedulers: list[Scheduler] = []

    def _is_done(self, trial: Trial) -> bool:
        if trial.run not in self._made:
            return False
        with Records(self._paths[trial.run]) as records:
            return records.last_time() >= self._plan.until and not _unasked(trial, records)

    def failures(self) -> Iterator[str]:
        """A sentence for each run in which most thinking failed."""
        for name, path in self._paths.items():
            with Records(path) as records:
                if failure := Ledger(records).failure(stretches_of(records)):
                    yield f"{name}: {failure}"

    async def run(self, workers: int, redis: str | None, patience: float, display: Display) -> None:
        """Each of the workers started here takes a run. Each that has joined the Redis allows another."""
        # A misspelt model is better found now than after the conditions before it.
        pools: dict[tuple[str, str], WorkerPool] = {}
        for key in dict.fromkeys((trial.model, trial.judgement) for trial in self._waiting):
            own = {
                name: value for name, value in zip(("llm_model", "llm_judgement"), key, strict=True) if value
            }
            count = max(workers, any(self._code.values()))
            pools[key] = await choose_workers(
                self._settings.model_copy(update=own), redis, count, patient=False
            )
        at_once = max(min(workers, len(self._waiting)), 1)
        shares = [len(range(lane, workers, at_once)) for lane in range(at_once)]
        under_way: dict[asyncio.Task[None], int] = {}
        try:
            while self._waiting or under_way:
                while self._waiting and (shares or len(under_way) < min(self._joined(), TOWNS_KEPT)):
                    trial, share = self._waiting.pop(0), shares.pop(0) if shares else 0
                    pool = replace(pools[trial.model, trial.judgement], workers=share)
                    under_way[asyncio.create_task(self._try(trial, pool, patience, display))] = share
                done, _ = await asyncio.wait(under_way, timeout=0.5, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    if (share := under_way.pop(task)) or not (under_way or shares):
                        shares.append(share)
                    task.result()
        finally:
            for task in under_way:
                task.cancel()
            await asyncio.gather(*under_way, return_exceptions=True)

    def _joined(self) -> int:
        """Workers that serve any town on the Redis."""
        return len({w.said.worker for s in self._schedulers for w in s.roster.ready() if not w.said.epoch})

    async def _try(self, trial: Trial, pool: WorkerPool, patience: float, display: Display) -> None:
        plan, path, code = self._plan, self._paths[trial.run], self._code[trial.run]
        number = plan.trials.index(trial) + 1
        display.tell(f"Run {number} of {len(plan.trials)}: {trial.run}, on {describe_model(pool)}")
        for note in prepare_run(path, trial.options, self._settings, self._source):
            display.tell(note)
        budgets = self._settings.llm_token_budget, self._settings.llm_cost_budget
        with Run(path, *budgets) as run, logging_to(path):
            RunTarget(
                until=plan.until, model=trial.model, judgement=trial.judgement, recipe=trial.recipe
            ).store(run.recorder)
            run.save()
            async with drive(run, pool, patience, code or None) as driver:
                with (
                    run.scheduler.sharing_slots(self._schedulers),
                    display.following(driver, plan.until, trial.run),
                ):
                    await driver.wait_for_model(patient=True)
                    self._admit(trial, run)
                    await driver.follow(trial.interventions, plan.until)
                    for time, questions in _unasked(trial, await driver.records()).items():
                        display.tell(f"Asking {len(questions)} questions in {trial.run}.")
                        await driver.interview(questions, time)
        display.tell(f"Done: {trial.run}, {run.town.state.last_talk} conversations, {run.ledger}.")

    def _admit(self, trial: Trial, run: Run) -> None:
        """What a model can judge is known only once a worker has it."""
        made = checks.Made(trial, run.town.world, run.info.embedding_model, run.stretches)
        for worker in run.scheduler.roster.ready():
            checks.check_joining(made, run.stretch_for(worker.said), list(self._made.values()))
        self._made[trial.run] = made

    def compare(self, warn: Callable[[str], None], *, by_words: bool) -> Comparison:
        plan = self._plan
        checks.check_pooled(checks.made_so_far(plan, self._paths))
        conditions: dict[str, list[Report]] = {}
        rows: dict[str, list[list[tuple[str, float, bool]]]] = {}
        with contextlib.ExitStack() as stack:
            runs = [(stack.enter_context(Records(path)), plan.until) for path in self._paths.values()]
            reports = measured(runs, plan.spec.topics, self._settings, warn, by_words=by_words)
        wanted = [Topic.of(text, plan.source) for text in plan.spec.events]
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


def _unasked(trial: Trial, records: Records) -> dict[float, list[Question]]:
    """By moment. A mind is asked as it was then, so a question can be added after the run."""
    kept = interviews.kept(records, records.last_time())
    asked = {(a.time, Question(a.resident, a.question, tuple(a.choices))) for a in kept}
    found: dict[float, list[Question]] = {}
    present = {time: town_at(records, time)[0].state.residents for time in dict(trial.questions)}
    for time, question in trial.questions:
        if (time, question) not in asked and question.resident in present[time]:
            found.setdefault(time, []).append(question)
    return found
