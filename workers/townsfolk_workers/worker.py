"""A worker, whatever carries its messages: it loads models, keeps minds cached and runs jobs."""

import asyncio
import contextlib
import logging
from collections import deque
from collections.abc import Callable, Mapping
from typing import Literal
from uuid import uuid4

from threadpoolctl import threadpool_limits

from townsfolk_workers.assembly import assemble
from townsfolk_workers.contract.messages import (
    HEARTBEAT,
    Announcement,
    Checked,
    Delivery,
    Finished,
    Report,
    Setup,
    Unfinished,
    Words,
)
from townsfolk_workers.memory.log_cache import LackingError, LogCache
from townsfolk_workers.memory.mind import Mind
from townsfolk_workers.models.asking import Asker, Model, OverBudgetError
from townsfolk_workers.models.casting import Casting, examine
from townsfolk_workers.models.choice import choose_model, engine_for
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import Engine, ModelError, SetupError
from townsfolk_workers.models.estimates import day_dollars, dearest_token
from townsfolk_workers.settings import ModelSettings
from townsfolk_workers.think import think
from townsfolk_workers.thinking import Thinking

log = logging.getLogger(__name__)
RETRY_LOAD = 3.0


class Worker:
    """`report` must not block. With an `epoch`, the worker serves only that town.

    With the `model` that stands on its `engine`, it does not examine what that can do. `code` holds
    the retrievers, policies and faculties that a run names in its `parts`.
    """

    def __init__(
        self,
        settings: ModelSettings,
        report: Callable[[Report], None],
        epoch: str = "",
        engine: Engine | None = None,
        model: Model | None = None,
        code: Mapping[str, object] | None = None,
        cast: Mapping[str, Model] | None = None,
        group: str = "",
    ) -> None:
        self.id = uuid4().hex[:8]
        self._settings, self._report, self._epoch, self._engine = settings, report, epoch, engine
        self._state: Literal["loading", "ready", "down"] = "loading"
        self._detail, self._hopeless = "Starting a worker.", False
        self._group, self._failed_ticket = group, ""
        self._model, self._code = model, code or {}
        self._casting = Casting(settings, cast)
        self._embedders: dict[str, Embedder] = {}
        self._cache = LogCache()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._cancelled: deque[str] = deque(maxlen=64)
        self._broken = asyncio.Event()
        self._wanted_embedder = settings.embedding_for("English")

    async def run(self) -> None:
        """Announce this worker and keep its models loaded, until cancelled."""
        # A mind's products are small, and BLAS's other threads would spin on cores that the model needs.
        threadpool_limits(1, "blas")
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(self._keep_loaded())
                while True:
                    self._announce()
                    await asyncio.sleep(HEARTBEAT)
        finally:
            for task in self._tasks.values():
                task.cancel()
            if self._engine:
                await self._engine.close()
            await self._casting.close()

    def accept(self, delivery: Delivery) -> None:
        """Start on a job. Exactly one `Finished` or `Unfinished` report follows."""
        ticket = delivery.ticket
        try:
            setup, mind = self._cache.catch_up(delivery)
        except LackingError as lack:
            self._report(Unfinished(ticket=ticket, cause=lack.cause))
            return
        except ValueError:
            detail = "The mind log cannot be read: it is damaged, or this worker is of another version."
            self._report(Unfinished(ticket=ticket, cause="fault", detail=detail))
            return
        if ticket in self._cancelled:
            self._report(Unfinished(ticket=ticket, cause="cancelled"))
        elif self._model is None:
            self._report(Unfinished(ticket=ticket, cause="down", detail=self._detail))
        else:
            sheets = (s for s in setup.world.residents if s.name == delivery.job.resident)
            model = next((self._casting.model_for(sheet, self._model) for sheet in sheets), self._model)
            asker = Asker(model, delivery.allowance)
            task = asyncio.create_task(self._work(delivery, setup, mind, asker))
            self._tasks[ticket] = task
            task.add_done_callback(lambda _: self._conclude(ticket, asker))

    def cancel(self, ticket: str) -> None:
        # It may overtake its job, which travels by another route.
        self._cancelled.append(ticket)
        if ticket in self._tasks:
            self._tasks[ticket].cancel()

    async def _work(self, delivery: Delivery, setup: Setup, mind: Mind, asker: Asker) -> None:
        def stream(text: str) -> None:
            if text:
                self._report(Words(ticket=delivery.ticket, text=text))

        job = delivery.job
        self._wanted_embedder = setup.embedding_model
        embedder = self._embedder(setup.embedding_model)
        if mind.memories:
            embedder.expect(mind.vectors.shape[1])
        assembly = assemble(setup, job.resident, asker.model.judgement, self._code)
        on_words = stream if delivery.stream else None
        with contextlib.closing(Thinking(job, setup, mind, assembly, asker, embedder, on_words)) as thinking:
            result = await think(thinking)
        self._report(Finished(ticket=delivery.ticket, result=result))

    def _conclude(self, ticket: str, asker: Asker) -> None:
        task, calls = self._tasks.pop(ticket), tuple(asker.calls)
        if task.cancelled():
            self._report(Unfinished(ticket=ticket, cause="cancelled", calls=calls))
        elif isinstance(error := task.exception(), OverBudgetError):
            self._report(Unfinished(ticket=ticket, cause="budget", calls=calls))
        elif isinstance(error, ModelError):
            self._failed_ticket = ticket
            self._become(error)
            self._broken.set()
            self._report(Unfinished(ticket=ticket, cause="down", detail=str(error), calls=calls))
        elif error:
            log.error("A job failed.", exc_info=error)
            self._report(Unfinished(ticket=ticket, cause="fault", detail=repr(error), calls=calls))

    def _embedder(self, name: str) -> Embedder:
        if name not in self._embedders:
            self._embedders[name] = Embedder(name, self._settings)
        return self._embedders[name]

    async def _keep_loaded(self) -> None:
        while True:
            try:
                await self._load()
                self._broken.clear()
                self._become(None)
                await self._broken.wait()
            except ModelError as error:
                self._become(error)
                await asyncio.sleep(error.retry_after or 0)
            await asyncio.sleep(RETRY_LOAD)

    async def _load(self) -> None:
        def progress(text: str) -> None:
            # A model that is down stays so on the page until it is really back.
            if self._state == "loading":
                self._detail = text

        if self._engine is None:
            self._settings = await choose_model(self._settings)
            self._engine = engine_for(self._settings)
        embedder = self._embedder(self._wanted_embedder)
        await embedder.load(progress)
        await self._engine.load(progress)
        model = self._model or await examine(self._engine, self._settings, embedder, progress)
        await self._casting.load(model, embedder, progress)
        for suspect in self._casting.all(model):
            await (asker := Asker(suspect)).recheck()
            for call in asker.calls:
                self._report(Checked(ticket=self._failed_ticket, call=call))
        self._model = model

    def _become(self, error: ModelError | None) -> None:
        """Down, or without an error ready."""
        state: Literal["ready", "down"] = "down" if error else "ready"
        detail, self._hopeless = str(error or ""), isinstance(error, SetupError)
        if (state, detail) != (self._state, self._detail):
            log.info("The model is %s. %s", state, detail)
        self._state, self._detail = state, detail
        self._announce()

    def _announce(self) -> None:
        engine, model = self._engine, self._model
        rates = [dearest_token(other.engine) for other in self._casting.all(model)] if model else [None]
        self._report(
            Announcement(
                worker=self.id,
                epoch=self._epoch,
                state=self._state,
                detail=self._detail,
                model=engine.name if engine else self._settings.llm_model,
                endpoint=engine.endpoint if engine else "",
                slots=engine.slots if engine else 0,
                judgement=model.judgement if model else None,
                tickets=tuple(self._tasks),
                models=self._casting.facts(model) if model else (),
                hopeless=self._hopeless,
                dearest_token=None if None in rates else max(filter(None, rates), default=0),
                day_dollars=day_dollars(model.engine, model.judgement, 1) if model else None,
                group=self._group,
            )
        )
