"""From a name and some options to a town whose model is ready."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path

from townsfolk_server.run import Run
from townsfolk_server.runs.format import InputError
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.driver import Driver, drive
from townsfolk_server.simulation.measuring import need_minds
from townsfolk_server.simulation.opening import (
    RunOptions,
    choose_workers,
    code_for,
    prepare_run,
    settings_for,
)
from townsfolk_server.simulation.run_log import logging_to


@dataclass
class Start:
    """With neither `workers` nor `redis`, minds think in this process."""

    path: Path
    options: RunOptions
    settings: Settings
    workers: int | None
    redis: str | None
    patience: float
    allow_code: bool
    keeps_model: bool
    """Whether a run that was made to try a model goes on with it."""
    detail: str = "Starting."
    """What is being waited for."""
    warnings: list[str] = field(default_factory=list)

    @contextlib.asynccontextmanager
    async def driver(self) -> AsyncIterator[Driver]:
        path, settings, new = self.path, self.settings, not self.path.exists()
        local = self.workers is None and self.redis is None
        code = code_for(path, self.options, allowed=self.allow_code)
        if code and not local:
            raise InputError("Your own code runs in this process, so leave out workers and redis.")
        if not new:
            with Records(path) as records:
                need_minds(records)
                settings = settings_for(records, settings) if self.keeps_model else settings
        count = 1 if self.workers is None else self.workers
        pool = await choose_workers(settings, "none" if local else self.redis, count, patient=False)
        self.warnings = prepare_run(path, self.options, settings)[0 if new else 1 :]
        try:
            with Run(path, settings.llm_token_budget, settings.llm_cost_budget) as run, logging_to(path):
                async with drive(run, pool, self.patience, code if local else None) as driver:
                    driver.watchers = [lambda: setattr(self, "detail", run.scheduler.status()["detail"])]
                    await driver.wait_for_model()
                    new = False
                    yield driver
        finally:
            # A run that never began would hold its name to a model that may be misspelt.
            if new:
                path.unlink(missing_ok=True)
