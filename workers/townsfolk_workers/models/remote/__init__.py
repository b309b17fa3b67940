"""A model on an OpenAI-compatible server, near or far."""

import asyncio
import socket
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

import openai

from townsfolk_workers.address import Address
from townsfolk_workers.models.engine import (
    LEAST_TOKENS,
    Completion,
    ModelError,
    NoSuchModelError,
    OnText,
    Request,
    count_tokens,
)
from townsfolk_workers.models.remote.catalogue import NOTHING, catalogue_of
from townsfolk_workers.models.remote.client import async_client
from townsfolk_workers.models.remote.dialect import Body, Dialect
from townsfolk_workers.models.remote.errors import RefusedFormError, explain, explain_answer
from townsfolk_workers.models.remote.prices import Tariff, listed_tariff, own_tariff
from townsfolk_workers.models.remote.response import Response
from townsfolk_workers.settings import ModelSettings

HELLO = Request((("system", "You are brief."), ("user", "Say yes.")), LEAST_TOKENS)
THOUGHT_TOO_LONG = "output limit was reached"
"""OpenAI refuses, where others return an empty answer."""


class RemoteEngine:
    def __init__(self, url: str, name: str, settings: ModelSettings) -> None:
        self.name, self.slots = name, settings.llm_slots or 1
        self.address = address = Address(url, settings.llm_api_key)
        # Each machine's localhost is an endpoint of its own.
        host = socket.gethostname() if address.is_loopback else address.host
        self.endpoint = str(address).replace(address.host, host, 1)
        self._timeout, self._thinking = settings.llm_timeout, settings.llm_thinking
        self._own_tariff = own_tariff(name, settings.llm_prices)
        self._client, self._dialect = async_client(address, settings.llm_timeout), Dialect()

    async def load(self, progress: OnText) -> None:
        progress(f"Waiting for {self.name} to load.")
        await self.complete(HELLO)

    async def complete(self, request: Request, on_text: OnText | None = None) -> Completion:
        try:
            async with asyncio.timeout(self._timeout):
                body = self._body(request, stream=on_text is not None)
                return await self._dialect.ask(body, partial(self._send, on_text=on_text))
        except TimeoutError as error:
            raise explain(error, self.address, self.name) from error
        except NoSuchModelError as error:
            catalogue = NOTHING
            with suppress(ModelError):
                catalogue = await catalogue_of(self.address)
            raise NoSuchModelError(f"{error}: {catalogue.advice(self.name)}.") from error

    async def close(self) -> None:
        await self._client.close()

    @cached_property
    def _tariff(self) -> Tariff | None:
        return self._own_tariff or listed_tariff(self.name, self.address)

    def cost(self, tokens_in: int, tokens_out: int, tokens_cached: int = 0) -> float | None:
        return self._tariff(tokens_in, tokens_out, tokens_cached) if self._tariff else None

    def _body(self, request: Request, *, stream: bool) -> Body:
        body: Body = {
            "model": self.name,
            "messages": [{"role": role, "content": content} for role, content in request.messages],
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "seed": request.seed,
        }
        if not self._thinking:
            body["reasoning_effort"] = "none"
        if request.top_p is not None:
            body["top_p"] = request.top_p
        if request.stop:
            body["stop"] = list(request.stop)
        if request.schema:
            shape = {"name": request.schema["title"], "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        if stream:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        return body

    async def _send(self, body: Body, on_text: OnText | None) -> Completion:
        answer = Response()
        # `post` skips the SDK's walk over the body, which costs more than the rest of a call.
        post = partial(self._client.post, "/chat/completions", body=body, cast_to=Body)
        try:
            if on_text and body.get("stream"):
                async with await post(stream=True, stream_cls=openai.AsyncStream[Body]) as chunks:
                    async for chunk in chunks:
                        if answer.add(chunk, "delta"):
                            on_text(answer.text)
            elif error := (whole := await post()).get("error"):
                raise explain_answer(None, error, self.address, self.name)
            else:
                answer.add({**whole, "choices": [whole["choices"][0]]}, "message")
            return self._priced(answer, body)
        except Exception as error:
            failure = explain(error, self.address, self.name)
            if isinstance(failure, RefusedFormError) and THOUGHT_TOO_LONG in failure.reason:
                limit = body.get("max_tokens") or body["max_completion_tokens"]
                return self._priced(Response(finish="length", usage={"completion_tokens": limit}), body)
            raise failure from error

    def _priced(self, answer: Response, body: Body) -> Completion:
        done = answer.completion(sum(count_tokens(message["content"]) for message in body["messages"]))
        # OpenRouter says what it has charged.
        charged = answer.usage.get("cost")
        if self._own_tariff or not isinstance(charged, int | float):
            charged = self.cost(done.tokens_in, done.tokens_out, done.tokens_cached)
        return replace(done, dollars=charged)
