"""From a name and some options to a town whose model is ready."""

import contextlib
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path

from townsfolk_server.run import Run
from townsfolk_server.settings import Settings
from townsfolk_server.simulation.driver import Driver, drive
from townsfolk_server.simulation.opening import RunOptions, choose_workers, prepare_run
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
    detail: str = "Starting."
    """What is being waited for."""
    warnings: list[str] = field(default_factory=list)

    @contextlib.asynccontextmanager
    async def driver(self) -> AsyncIterator[Driver]:
        local = self.workers is None and self.redis is None
        count = 1 if self.workers is None else self.workers
        pool = await choose_workers(self.settings, "none" if local else self.redis, count, patient=False)
        new = not self.path.exists()
        self.warnings = prepare_run(self.path, self.options, self.settings)[0 if new else 1 :]
        with Run(self.path, self.settings.llm_token_budget) as run, logging_to(self.path):
            async with drive(run, pool, self.patience, {} if local else None) as driver:
                driver.watch = lambda: setattr(self, "detail", run.scheduler.status()["detail"])
                await driver.wait_for_model()
                yield driver
