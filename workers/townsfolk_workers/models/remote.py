"""Ollama, or any other OpenAI-compatible server."""

import asyncio
import socket
from typing import Any
from urllib.parse import urlsplit

import openai

from townsfolk_workers.contract.redis_access import shown
from townsfolk_workers.models.engine import (
    Completion,
    ModelError,
    NoSuchModelError,
    OnText,
    Request,
    count_tokens,
)
from townsfolk_workers.settings import ModelSettings

OPTIONAL = (("reasoning_effort",), ("response_format",), ("seed", "stream_options", "stop"))
"""Parameters that some servers reject, in the order we try doing without them."""


def api_url(url: str) -> str:
    """The API's root, also when given as `localhost:11434`."""
    url = url if "://" in url else f"http://{url}"
    return url.rstrip("/") if urlsplit(url).path.strip("/") else url.rstrip("/") + "/v1"


class RemoteEngine:
    def __init__(self, url: str, name: str, settings: ModelSettings) -> None:
        self.name = name
        self.url = shown(api_url(url))
        self.slots = settings.llm_slots
        # Each machine's localhost is an endpoint of its own.
        host = urlsplit(self.url).hostname or ""
        local = host in ("localhost", "127.0.0.1")
        self.endpoint = self.url.replace(host, socket.gethostname(), 1) if local else self.url
        self._timeout = settings.llm_timeout
        self._rejected: set[str] = {"reasoning_effort"} if settings.llm_thinking else set()
        self._client = openai.AsyncOpenAI(
            base_url=api_url(url), api_key=settings.llm_api_key, max_retries=0, timeout=settings.llm_timeout
        )

    async def models(self) -> list[str]:
        """What the server offers, newest first; nothing if it does not say."""
        try:
            page = await self._client.models.list(timeout=5)
        except (openai.NotFoundError, ValueError, AttributeError):
            return []
        except openai.OpenAIError as error:
            raise self._explain(error) from error
        return [model.id for model in sorted(page.data or [], key=lambda model: -(model.created or 0))]

    async def load(self, progress: OnText) -> None:
        progress(f"Waiting for {self.name} to load.")
        await self.complete(Request((("user", "Say yes."),), max_tokens=2))

    async def complete(self, request: Request, on_text: OnText | None = None) -> Completion:
        try:
            async with asyncio.timeout(self._timeout):
                return await self._negotiate(request, on_text)
        except openai.NotFoundError as error:
            raise await self.missing() from error
        except (openai.OpenAIError, TimeoutError) as error:
            raise self._explain(error) from error
        except Exception as error:
            # The SDK passes on whatever a broken stream or a body of the wrong shape raises.
            raise ModelError(f"{self.url} did not answer like a model server; check LLM_BASE_URL.") from error

    async def close(self) -> None:
        await self._client.close()

    async def missing(self) -> ModelError:
        offered = ", ".join((await self.models())[:8])
        other = f"set LLM_MODEL to one it has ({offered})" if offered else "check LLM_BASE_URL and LLM_MODEL"
        return NoSuchModelError(
            f"{self.url} has no model named {self.name}: run `ollama pull {self.name}`, or {other}."
        )

    async def _negotiate(self, request: Request, on_text: OnText | None) -> Completion:
        """Send the request with as many of the optional parameters as the server takes."""
        known = frozenset(self._rejected)
        tries = [known, *(known.union(names) for names in OPTIONAL), known.union(*OPTIONAL)]
        *earlier, last = dict.fromkeys(tries)
        for without in earlier:
            try:
                return await self._send(request, on_text, without)
            except (openai.BadRequestError, openai.UnprocessableEntityError):
                continue
        return await self._send(request, on_text, last)

    async def _send(self, request: Request, on_text: OnText | None, without: frozenset[str]) -> Completion:
        body: dict[str, Any] = {
            "model": self.name,
            "messages": [{"role": role, "content": content} for role, content in request.messages],
            "max_tokens": request.max_tokens,
            "temperature": request.temperature,
            "seed": request.seed,
            "reasoning_effort": "none",
        }
        if request.top_p is not None:
            body["top_p"] = request.top_p
        if request.stop:
            body["stop"] = list(request.stop)
        if request.schema:
            shape = {"name": request.schema["title"], "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        if on_text:
            body |= {"stream": True, "stream_options": {"include_usage": True}}
        body = {name: value for name, value in body.items() if name not in without}

        # `post` skips the SDK's walk over the body, which costs more than the rest of a call.
        if on_text is None:
            answer = await self._client.post("/chat/completions", body=body, cast_to=dict[str, Any])
            choice, usage = answer["choices"][0], answer.get("usage")
            text, finish = choice["message"].get("content") or "", choice.get("finish_reason")
        else:
            text, finish, usage = await self._stream(body, on_text)
        self._rejected |= without
        usage = usage or {}
        return Completion(
            text,
            usage.get("prompt_tokens") or sum(count_tokens(content) for _, content in request.messages),
            usage.get("completion_tokens") or count_tokens(text),
            cut=finish == "length",
        )

    async def _stream(self, body: dict[str, Any], on_text: OnText) -> tuple[str, str | None, Any]:
        text, finish, usage = "", None, None
        async with await self._client.chat.completions.create(**body) as chunks:
            async for chunk in chunks:
                usage = chunk.usage.model_dump() if chunk.usage else usage
                for choice in chunk.choices or ():
                    finish = choice.finish_reason or finish
                    if choice.delta.content:
                        text += choice.delta.content
                        on_text(text)
        return text, finish, usage

    def _explain(self, error: Exception) -> ModelError:
        match error:
            case TimeoutError() | openai.APITimeoutError():
                return ModelError(
                    f"{self.name} gave no answer in time; check its server, or raise LLM_TIMEOUT."
                )
            case openai.APIConnectionError():
                return ModelError(
                    f"Nothing answers at {self.url}: start it (`ollama serve`) or fix LLM_BASE_URL."
                )
            case openai.AuthenticationError() | openai.PermissionDeniedError():
                return ModelError(f"{self.url} refused the key; check LLM_API_KEY.")
            case openai.RateLimitError():
                wait = error.response.headers.get("retry-after", "")
                text = f"{self.url} is limiting our calls (429); wait, or lower LLM_SLOTS."
                return ModelError(text, min(int(wait), 30) if wait.isdecimal() else None)
            case openai.APIStatusError():
                return ModelError(
                    f"{self.url} answered with error {error.status_code}; see that server's log."
                )
        return ModelError(f"{self.url} broke off its answer; see that server's log.")
