"""Calling the model for one job: bounded retries, the token allowance, and a record of every call."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from townsfolk_workers.contract.jobs import Call
from townsfolk_workers.models.answers import UnusableError, without_thinking
from townsfolk_workers.models.engine import Completion, Engine, ModelError, OnText, Request, count_tokens

T = TypeVar("T")
Judgement = Literal["model", "estimate"]
"""Whether a model makes the decisions, or only phrases what the rules decide."""
TRIES = 3
BACKOFF = 0.25
THINKING_ROOM = 1500
"""Extra answer tokens for a model that thinks first."""


class OverBudgetError(Exception):
    """The next call could take the run past its token budget."""


@dataclass
class Model:
    """An engine, with what a worker has learnt about it."""

    engine: Engine
    judgement: Judgement
    context: int = 4096
    continues: bool = True
    thinks: bool = False
    _asked: dict[str, asyncio.Future[Completion | None]] = field(default_factory=dict)

    async def complete(self, request: Request, on_text: OnText | None) -> Completion:
        """Identical requests in flight together are asked, and paid for, once."""
        key = request.key
        if key in self._asked and (shared := await asyncio.shield(self._asked[key])):
            return replace(shared, tokens_in=0, tokens_out=0)
        self._asked[key] = promise = asyncio.get_running_loop().create_future()
        completion = None
        try:
            completion = await self.engine.complete(request, on_text)
            return completion
        finally:
            promise.set_result(completion)
            self._asked.pop(key, None)


class Asker:
    def __init__(self, model: Model, allowance: int | None = None) -> None:
        self.model = model
        self.calls: list[Call] = []
        self._allowance = allowance

    async def ask(
        self,
        purpose: str,
        request: Request,
        read: Callable[[Completion], Awaitable[T]],
        on_text: OnText | None = None,
        tries: int = TRIES,
    ) -> T | None:
        """What `read` makes of the first usable answer, or None if the tries run out.

        Raises `ModelError` if the model is down altogether, so that the job is done again later
        instead of falling back.
        """
        failure: ModelError | None = None
        for attempt in range(tries):
            if failure:
                await asyncio.sleep(failure.retry_after or BACKOFF * 2**attempt)
            try:
                completion = await self._call(purpose, replace(request, seed=request.seed + attempt), on_text)
                failure = None
                return await read(completion)
            except ModelError as error:
                failure = error
            except UnusableError as error:
                self.calls[-1] = self.calls[-1].model_copy(update={"error": f"Unusable answer: {error}."})
        if failure:
            await self.model.engine.load(lambda _: None)
        return None

    async def _call(self, purpose: str, request: Request, on_text: OnText | None) -> Completion:
        prompt_tokens = sum(count_tokens(content) for _, content in request.messages)
        if self.model.thinks:
            room = min(request.max_tokens + THINKING_ROOM, self.model.context - prompt_tokens)
            request = replace(request, max_tokens=room, stop=())
        spent = sum(call.tokens_in + call.tokens_out for call in self.calls)
        if self._allowance is not None and spent + self.model.context > self._allowance:
            raise OverBudgetError
        # If it is cancelled, what the server did is unknown, so it is charged in full.
        completion, error, began = (
            Completion("", prompt_tokens, request.max_tokens),
            "Cancelled.",
            time.monotonic(),
        )
        try:
            completion, error = await self.model.complete(request, on_text), ""
        except ModelError as failure:
            completion, error = Completion("", 0, 0), str(failure)
            raise
        finally:
            self.calls.append(
                Call(
                    purpose=purpose,
                    model=self.model.engine.name,
                    messages=request.messages,
                    key=request.key,
                    answer=completion.text,
                    tokens_in=completion.tokens_in,
                    tokens_out=completion.tokens_out,
                    seconds=round(time.monotonic() - began, 3),
                    cut=completion.cut,
                    error=error,
                )
            )
        if completion.cut and not without_thinking(completion.text).strip():
            self.model.thinks = True
        return completion
