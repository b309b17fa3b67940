"""Repeating a run: the same minds think again, and the recorded answers stand in for the model."""

import contextlib
from collections.abc import AsyncIterator, Mapping
from pathlib import Path

from townsfolk_server.headless import first_due
from townsfolk_server.run import Run, found_run
from townsfolk_server.runs import manifest, upgrade
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.design import own_code
from townsfolk_server.simulation.driver import Driver
from townsfolk_server.simulation.local_worker import local_link
from townsfolk_server.study.experiments.target import target_of
from townsfolk_server.study.reports.comparison import parting_of
from townsfolk_server.study.reports.pages import moment_text
from townsfolk_workers.contract.messages import ModelFacts, Report, Unfinished
from townsfolk_workers.models.asking import Model, OverBudgetError
from townsfolk_workers.models.engine import Completion, OnText, PromptError, Request


class UnrecordedError(OverBudgetError):
    """Like a spent budget, it ends a job with neither a fallback nor a fault."""


class RecordedEngine:
    """Answers as a run's model did, and fails where that failed."""

    endpoint, slots = "recorded", 16

    def __init__(self, records: Records, name: str, rows: Mapping[str, list[int]]) -> None:
        self._records, self.name, self._rows = records, f"{name} (recorded)", rows

    async def load(self, progress: OnText) -> None:
        return

    def cost(self, tokens_in: int, tokens_out: int, tokens_cached: int = 0) -> float:
        return 0

    async def close(self) -> None:
        return

    async def complete(self, request: Request, on_text: OnText | None = None) -> Completion:
        # A question that was put again after a stop counts as it was answered last.
        for row in reversed(self._rows.get(request.key, [])):
            (call,) = self._records.calls("id = ?", [row])
            if (outcome := upgrade.outcome_of(call)) == "failed":
                raise PromptError(call.error, retry_after=0.001)
            if outcome == "answered":
                return Completion(
                    call.answer,
                    call.tokens_in,
                    call.tokens_out,
                    call.cut,
                    call.tokens_cached,
                    call.tokens_reasoning,
                )
        raise UnrecordedError


def check_repeatable(original: Records, settings: Settings, code: Mapping[str, object]) -> None:
    """Raises `RunError`, and names what differs."""
    name, stretches = original.name, manifest.stretches_of(original)
    if original.info.mode == "live":
        raise RunError(f"{name} ran live, by the clock on the wall; only a headless run repeats.")
    if (time := target_of(original).faculties_changed) is not None:
        when = moment_text(original.world.calendar, time)
        raise RunError(f"{name} cannot be repeated: its faculties were changed by a fork on {when}.")
    if len({tuple((m.role, m.judgement, m.continues, m.context) for m in s.models) for s in stretches}) > 1:
        facts = "; ".join(f"{k} {v}" for k, v in manifest.thinking_of(stretches).items() if v)
        raise RunError(f"{name} cannot be repeated: it was not thought one way throughout ({facts}).")
    # The context is taken from the manifest, unless the user has named another.
    context = settings.llm_context if "llm_context" in settings.model_fields_set else 0
    for stretch in stretches:
        models = tuple(model.model_copy(update={"context": context}) for model in stretch.models)
        now = manifest.Stretch(since=0, models=models, code=own_code.digests(code))
        if found := manifest.differences(manifest.thinking_of([stretch]), manifest.thinking_of([now])):
            raise RunError(f"{name} cannot be repeated here, since these differ: {'; '.join(found)}.")


@contextlib.asynccontextmanager
async def repeating(
    original: Records, path: Path, settings: Settings, code: Mapping[str, object]
) -> AsyncIterator[Driver]:
    """The run at `path`, begun if need be. Its driver raises `RunError` for an unrecorded answer."""
    if path.exists() and path.samefile(original.path):
        raise RunError("A repeat is a run of its own; give --run another name.")
    if not path.exists():
        found_run(path, original.world, original.info)
    unanswered: set[int] = set()

    def receive(report: Report) -> None:
        if isinstance(report, Unfinished) and report.cause == "budget":
            if attempt := run.scheduler.running.pop(report.ticket, None):
                unanswered.add(attempt.request.job.id)
            run.scheduler.release()
        else:
            run.scheduler.receive(report)

    def check() -> None:
        # The original has no answer either for a job that it withdrew, or had yet to apply.
        if (job := first_due(run)) and job.id in unanswered:
            raise _parted(original, run.now())

    with Run(path) as run:
        if run.info != original.info:
            raise RunError(f"{run.name} is another run; give --run a new name.")
        run.code = own_code.digests(code)
        cast = _recorded_models(original, settings.llm_context)
        usual, own = cast.pop(""), run.worker_settings(settings.for_workers())
        async with run.linked(
            local_link(own, receive, engine=usual.engine, model=usual, cast=cast, code=code)
        ):
            driver = Driver(run, 0)
            driver.watchers.append(check)
            yield driver


def check_same(original: Records, path: Path, until: float) -> None:
    with Records(path) as again:
        if parting := parting_of({"original": original, "again": again}, until):
            raise _parted(original, parting.time)


def _recorded_models(original: Records, context: int) -> dict[str, Model]:
    """By role, each judging as it did."""
    rows: dict[str, list[int]] = {}
    for key, row in original.query("SELECT key, id FROM calls WHERE job > 0 ORDER BY id"):
        rows.setdefault(key, []).append(row)
    recorded = [facts for stretch in manifest.stretches_of(original) for facts in stretch.models]
    return {
        m.role: Model(
            RecordedEngine(original, m.name, rows), m.judgement or "model", m.context or context, m.continues
        )
        for m in recorded or [ModelFacts(name="none", judgement="model")]
    }


def _parted(original: Records, time: float) -> RunError:
    return RunError(
        f"The repeat parts from {original.name} on {moment_text(original.world.calendar, time)}; it needs "
        "the same version of Townsfolk, the same LLM_CONTEXT and the same embeddings."
    )
