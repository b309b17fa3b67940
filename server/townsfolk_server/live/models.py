"""Finding, testing, pulling and switching models, for the admin of a running town.

Whatever talks to a model does so in a child process, so that the town's loop waits for no SDK and no torch.
"""

import asyncio
import contextlib
import logging
import re
import sys
from collections.abc import AsyncGenerator, Awaitable, Callable
from functools import partial

from townsfolk_server.core.town import RefusedError
from townsfolk_server.dispatch.local_workers import LocalWorkers
from townsfolk_server.model_shapes import ModelOrder, ModelsView, ModelTask, ServerOrder
from townsfolk_server.run import Run
from townsfolk_server.settings import ModelChoice, Settings, remember_choice
from townsfolk_workers.address import Address
from townsfolk_workers.contract.inspection import (
    NEWS,
    Failure,
    Finding,
    Inspection,
    ModelServer,
    News,
    Progress,
)
from townsfolk_workers.settings import ModelSettings

log = logging.getLogger(__name__)
LOOK_EVERY = 0.1
LAST_WORDS = 0.5
"""Seconds for retired workers to report what their cancelled calls have cost."""
LONGEST_LINE = 2**24
FIELDS = {"LLM_BASE_URL": "the address", "LLM_API_KEY": "the key", "LLM_MODEL": "the model name"}


class FailedError(Exception):
    """The text is a sentence for the admin."""

    def __init__(self, text: str) -> None:
        super().__init__(_for_the_form(text))


def _for_the_form(text: str) -> str:
    """Advice names settings, where the admin has fields to fill in."""
    return re.sub(r"\bLLM_\w+", lambda name: FIELDS.get(name[0], name[0]), text)


class ModelDesk:
    """`chosen` is what the first `workers` were started on."""

    def __init__(self, run: Run, workers: LocalWorkers, settings: Settings, chosen: ModelSettings) -> None:
        self._run, self._workers, self._named = run, workers, settings.names_a_model
        self._settings = run.worker_settings(chosen)
        self._task: ModelTask | None = None
        self._running: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()

    def view(self) -> ModelsView:
        now = self._settings
        remote = now.llm_base_url and not now.llm_model.startswith("hf:")
        return ModelsView(
            switchable=self._workers.count > 0,
            base_url=str(Address(now.llm_base_url, now.llm_api_key)) if remote else "",
            has_key=bool(remote and now.llm_api_key),
            named=self._named,
            task=self._task,
        )

    async def find(self) -> list[ModelServer]:
        """The local servers that answer. None is sent a key."""
        return await self._servers(Inspection(kind="find", settings=self._settings))

    async def list_models(self, order: ServerOrder) -> list[ModelServer]:
        choice = self._choice(ModelOrder(model="any", base_url=order.base_url, api_key=order.api_key))
        return await self._servers(Inspection(kind="list", settings=choice.laid_over(self._settings)))

    async def begin(self, task: ModelTask, order: ModelOrder) -> None:
        """Stops the task under way. Raises `RefusedError`."""
        choice = self._choice(order)
        settings = choice.laid_over(self._settings)
        work: Callable[[ModelTask], Awaitable[None]]
        if task.kind == "use":
            work = partial(self._switch, settings, choice if order.remember else None)
        else:
            residents = len(self._run.town.state.residents)
            work = partial(self._follow, Inspection(kind=task.kind, settings=settings, residents=residents))
        await self.stop()
        self._task, self._running = task, asyncio.create_task(self._see_through(task, work))

    async def stop(self) -> None:
        async with self._turn:
            if self._running and self._running.cancel():
                await asyncio.wait([self._running])
            if self._task and self._task.state == "running":
                self._task.state = "stopped"

    def _choice(self, order: ModelOrder) -> ModelChoice:
        if not self._workers.count:
            raise RefusedError("workers", "This town's workers run elsewhere; set their model there.")
        if order.model.startswith("hf:"):
            return ModelChoice(model=order.model, slots=order.slots)
        if not order.base_url:
            raise RefusedError("address", "Give the address of the model's server.")
        now, url, key = self._settings, order.base_url, order.api_key
        if now.llm_base_url:
            old, new = (Address(text, key or now.llm_api_key) for text in (now.llm_base_url, url))
            # The page is never told the password or the query of the address in use.
            url = now.llm_base_url if url == str(old) else url
            key = key or (now.llm_api_key if old.origin == new.origin else "")
        return ModelChoice(
            base_url=url, model=order.model, api_key=key, slots=order.slots, prices=order.prices
        )

    async def _see_through(self, task: ModelTask, work: Callable[[ModelTask], Awaitable[None]]) -> None:
        try:
            await work(task)
            task.state = "done" if all(finding.sound for finding in task.findings) else "failed"
            task.detail = ""
        except FailedError as error:
            task.state, task.detail = "failed", str(error)

    async def _switch(self, settings: ModelSettings, kept: ModelChoice | None, task: ModelTask) -> None:
        """The old workers think until a new one is ready, and stay if none gets there."""
        scheduler, old = self._run.scheduler, list(self._workers.groups)
        leaving = [new := self._workers.start(settings)]
        try:
            while True:
                await asyncio.sleep(LOOK_EVERY)
                said = [
                    worker.said for worker in scheduler.roster.workers.values() if worker.said.group == new
                ]
                if any(worker.state == "ready" for worker in said):
                    break
                if down := [worker.detail for worker in said if worker.state == "down"]:
                    raise FailedError(down[0])
                task.detail = said[0].detail if said else ""
            leaving, self._settings, task.state = old, settings, "done"
            log.info("The admin has switched the model to %s.", task.model)
            try:
                remember_choice(settings.townsfolk_home, kept)
            except OSError as error:
                self._run.on_trouble(
                    f"The choice of model cannot be kept for later starts ({error.strerror})."
                )
        finally:
            scheduler.retire(leaving)
            try:
                await asyncio.sleep(LAST_WORDS)
            finally:
                await self._workers.stop(*leaving)

    async def _follow(self, inspection: Inspection, task: ModelTask) -> None:
        async with contextlib.aclosing(self._news_of(inspection)) as stream:
            async for news in stream:
                if isinstance(news, Progress):
                    task.detail, task.progress = news.text, news.steps
                elif isinstance(news, Finding):
                    values = {name: _for_the_form(value) for name, value in news.values.items()}
                    news = news.model_copy(update={"values": values})
                    task.findings, task.detail, task.progress = [*task.findings, news], "", None

    async def _servers(self, inspection: Inspection) -> list[ModelServer]:
        try:
            return [news async for news in self._news_of(inspection) if isinstance(news, ModelServer)]
        except FailedError as error:
            raise RefusedError("model", str(error)) from error

    async def _news_of(self, inspection: Inspection) -> AsyncGenerator[News, None]:
        with self._workers.errors.open("ab") as errors:
            child = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "townsfolk_workers.inspecting"),
                stdin=asyncio.subprocess.PIPE,
                stdout=asyncio.subprocess.PIPE,
                stderr=errors,
                limit=LONGEST_LINE,
                start_new_session=True,
            )
        assert child.stdin and child.stdout
        try:
            # By standard input, since other users can read a command line.
            child.stdin.write(inspection.model_dump_json().encode() + b"\n")
            async for line in child.stdout:
                if isinstance(news := NEWS.validate_json(line), Failure):
                    raise FailedError(news.text)
                yield news
            if await child.wait():
                raise FailedError("The check ended suddenly, perhaps for lack of memory; see the run's log.")
        finally:
            with contextlib.suppress(ProcessLookupError):
                child.kill()
            await child.wait()
