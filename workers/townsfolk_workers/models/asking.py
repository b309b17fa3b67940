"""Calling the model for one job: bounded retries, the token allowance, and a record of every call."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from townsfolk_workers.contract.jobs import Call
from townsfolk_workers.models.answers import UnusableError, without_thinking
from townsfolk_workers.models.engine import (
    BusyError,
    Completion,
    Engine,
    ModelError,
    OnText,
    PromptError,
    Request,
    SetupError,
    count_tokens,
)

T = TypeVar("T")
Judgement = Literal["model", "estimate"]
"""Whether a model makes the decisions, or only phrases what the rules decide."""
TRIES = 3
BACKOFF = 0.25
THINKING_ROOM = (1500, 5000, 16_000)
"""Extra answer tokens for a model that thinks first. It gets the next when it runs out."""
FAILURES_IN_A_ROW = 3
"""Questions that got only errors, after which a model is down though it answers a trivial one."""


class OverBudgetError(Exception):
    """The next call could take the run past its budget."""


@dataclass
class Model:
    """An engine, with what a worker has learnt about it."""

    engine: Engine
    judgement: Judgement
    context: int = 4096
    continues: bool = True
    thinks: bool = False
    suspect: Request | None = None
    """While the model is down: a real request, which it must answer to count as back."""
    _room: int = 0
    _failures: int = 0
    _answered: Request | None = None
    _asked: dict[str, asyncio.Future[Completion | None]] = field(default_factory=dict)

    async def complete(self, request: Request, on_text: OnText | None) -> Completion:
        """Identical requests in flight together are asked, and paid for, once."""
        key = request.key
        if key in self._asked and (shared := await asyncio.shield(self._asked[key])):
            return Completion(shared.text, 0, 0, shared.cut)
        self._asked[key] = promise = asyncio.get_running_loop().create_future()
        completion = None
        try:
            completion = await self.engine.complete(request, on_text)
            self._failures, self._answered = 0, request
            return completion
        finally:
            promise.set_result(completion)
            self._asked.pop(key, None)

    def with_room(self, request: Request) -> Request:
        """For its thinking, if it thinks. Only a model that has run out once may go past `context`."""
        if not self.thinks:
            return request
        limit = request.max_tokens + THINKING_ROOM[self._room]
        if not self._room:
            limit = max(min(limit, self.context - request.tokens), request.max_tokens)
        return replace(request, max_tokens=limit, stop=())

    def ran_out(self, request: Request, sent: Request) -> None:
        """It spent the answer's tokens on thinking. Calls that were sent together count as one."""
        if self.with_room(request).max_tokens <= sent.max_tokens:
            self._room = min(self._room + self.thinks, len(THINKING_ROOM) - 1)
            self.thinks = True

    async def judge(self, request: Request, failure: ModelError) -> None:
        """Call when a question got only errors. Raises `ModelError` if the model is down."""
        if isinstance(failure, PromptError):
            return
        self._failures += 1
        if isinstance(failure, BusyError | SetupError):
            self.suspect = request
            raise failure
        if self._failures >= FAILURES_IN_A_ROW:
            # The failed prompt may be one that can never work.
            self.suspect = self._answered or request
            raise failure
        await self.engine.load(lambda _: None)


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
        failures: list[ModelError] = []
        attempt, spare = 0, len(THINKING_ROOM) - 1
        while attempt < tries:
            if failures:
                await asyncio.sleep(failures[-1].retry_after or BACKOFF * 2**attempt)
            seeded, attempt = replace(request, seed=request.seed + attempt), attempt + 1
            try:
                completion = await self._call(purpose, seeded, on_text)
            except ModelError as error:
                failures.append(error)
                if isinstance(error, SetupError):
                    break
                continue
            failures.clear()
            # A try that was all thinking has only shown that the model needs more room.
            if spare and completion.cut and not without_thinking(completion.text).strip():
                tries, spare = tries + 1, spare - 1
            try:
                return await read(completion)
            except UnusableError as error:
                self.calls[-1] = self.calls[-1].model_copy(update={"error": f"Unusable answer: {error}."})
        # One last try that happened to fail does not speak against a model that answered the others.
        if failures and (len(failures) == attempt or isinstance(failures[-1], SetupError)):
            await self.model.judge(request, failures[-1])
        elif failures and not isinstance(failures[-1], PromptError):
            await self.model.engine.load(lambda _: None)
        return None

    async def recheck(self) -> None:
        """Raises `ModelError` if a model that went down on real prompts still fails one."""
        if request := self.model.suspect:
            with suppress(PromptError):
                await self._call("check", request, None)
            self.model.suspect = None

    async def _call(self, purpose: str, asked: Request, on_text: OnText | None) -> Completion:
        engine, request = self.model.engine, self.model.with_room(asked)
        spent = sum(call.tokens_in + call.tokens_out for call in self.calls)
        most = max(self.model.context, request.tokens + request.max_tokens)
        if self._allowance is not None and spent + most > self._allowance:
            raise OverBudgetError
        completion, error, began = None, "Cancelled.", time.monotonic()
        try:
            completion, error = await self.model.complete(request, on_text), ""
        except ModelError as failure:
            completion, error = Completion("", 0, 0), str(failure)
            raise
        finally:
            # If it is cancelled, what the server did is unknown, so it is charged in full.
            full = request.tokens, request.max_tokens
            completion = completion or Completion("", *full, dollars=engine.cost(*full))
            self.calls.append(
                Call(
                    purpose=purpose,
                    model=engine.name,
                    messages=request.messages,
                    key=request.key,
                    answer=completion.text,
                    tokens_in=completion.tokens_in,
                    tokens_out=completion.tokens_out,
                    seconds=round(time.monotonic() - began, 3),
                    cut=completion.cut,
                    error=error,
                    tokens_cached=completion.tokens_cached,
                    tokens_reasoning=completion.tokens_reasoning,
                    dollars=completion.dollars,
                )
            )
        answer = without_thinking(completion.text)
        if completion.cut and (
            completion.tokens_reasoning
            or count_tokens(answer) * 2 < count_tokens(completion.text)
            or not answer.strip()
        ):
            self.model.ran_out(asked, request)
        return completion
