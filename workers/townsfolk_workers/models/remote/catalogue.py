"""What a server offers, and which program it is. Only Ollama is asked through an API of its own."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import httpx2
import openai

from townsfolk_workers.address import Address
from townsfolk_workers.models.engine import ModelError, NoSuchModelError, SetupError
from townsfolk_workers.models.remote.client import async_client
from townsfolk_workers.models.remote.errors import OLLAMA_PORT, explain

PATIENCE = 8
OLLAMA = "Ollama"
BY_OWNER = {"llamacpp": "llama.cpp", "organization_owner": "LM Studio"}
"""These answer to any name, with whatever model they have loaded."""
NOT_FOR_CHAT = (
    *("embed", "minilm", "bge", "rerank", "paraphrase", "whisper", "tts", "transcribe", "audio", "realtime"),
    *("dall-e", "image", "moderation", "sora", "veo-"),
)


class UnlistedError(ModelError):
    """The server answers, but does not show its models. It may still run one that is named."""


class Catalogue(NamedTuple):
    program: str
    """Empty if it is none that we know."""
    models: list[str]
    """The newest first."""
    aliases: dict[str, str]
    cloud: list[str]
    """Those of `models` that the server runs on another machine."""

    @property
    def chat_models(self) -> list[str]:
        return [model for model in self.models if not any(word in model.lower() for word in NOT_FOR_CHAT)]

    def spelling(self, name: str) -> str | None:
        """The name as the server writes it, if it is listed."""
        known = {_bare(alias): model for alias, model in self.aliases.items()}
        known |= {_bare(model): model for model in self.models}
        if name in self.models or f"{name}:latest" in self.models:
            return name
        return known.get(_bare(name))

    def advice(self, name: str) -> str:
        """For a model that the server lacks."""
        stem = _bare(name)[:4]
        offered = ", ".join(sorted(self.chat_models, key=lambda model: not _bare(model).startswith(stem))[:8])
        other = f"set LLM_MODEL to one it has ({offered})" if offered else "check LLM_BASE_URL and LLM_MODEL"
        return f"run `ollama pull {name}`, or {other}" if self.program == OLLAMA else other


NOTHING = Catalogue("", [], {}, [])


def _bare(name: str) -> str:
    return name.casefold().removeprefix("models/").removesuffix(":latest")


async def catalogue_of(address: Address) -> Catalogue:
    """Raises `ModelError`."""
    async with async_client(address, PATIENCE) as client:
        try:
            answer: Any = (await client.get("/models", cast_to=httpx2.Response)).json()
            rows = answer if isinstance(answer, list) else answer["data"] or []
            rows.sort(key=lambda row: -(row.get("created") or 0))
            models = [str(row["id"]).removeprefix("models/") for row in rows]
            aliases = {str(alias): row["id"] for row in rows for alias in row.get("aliases") or ()}
        except openai.APIConnectionError as error:
            raise explain(error, address, "") from error
        except Exception as error:
            if isinstance(failure := explain(error, address, ""), NoSuchModelError):
                raise UnlistedError(f"{address} lists no models; check LLM_BASE_URL, or name one.") from error
            raise UnlistedError(str(failure)) from error
        program = next((BY_OWNER[row["owned_by"]] for row in rows if row.get("owned_by") in BY_OWNER), "")
        cloud = [model for model in models if model.endswith(("-cloud", ":cloud"))]
        if not program and (address.is_nearby or address.port == OLLAMA_PORT):
            with suppress(openai.OpenAIError, ValueError, LookupError, TypeError):
                tags = (await client.get(_native(address, "tags"), cast_to=httpx2.Response)).json()["models"]
                # A copy of a cloud model can have any name.
                cloud += [tag["name"] for tag in tags or () if tag.get("remote_host")]
                program = OLLAMA
    return Catalogue(program, models, aliases, cloud)


def _native(address: Address, route: str) -> str:
    return f"{address.url.removesuffix('/v1')}/api/{route}"


async def pull(address: Address, model: str, progress: Callable[[int, int], None]) -> None:
    """Have Ollama download a model. `progress` gets the bytes so far, and in all. Raises `ModelError`."""
    layers: dict[str, tuple[int, int]] = {}
    async with async_client(address, None) as client:
        try:
            answer = await client.post(
                _native(address, "pull"), body={"model": model}, cast_to=httpx2.Response, stream=True
            )
            async for line in answer.aiter_lines():
                news = json.loads(line or "{}")
                if "error" in news:
                    reason = address.without_secrets(str(news["error"]))
                    raise SetupError(
                        f'Ollama could not pull {model} ("{reason}"); check the name and the network.'
                    )
                if news.get("status") == "success":
                    return
                if news.get("total"):
                    layers[news.get("digest", "")] = news.get("completed", 0), news["total"]
                    progress(*map(sum, zip(*layers.values(), strict=True)))
        except openai.NotFoundError as error:
            raise SetupError(f"{address} is not Ollama, so it cannot pull a model.") from error
        except Exception as error:
            raise explain(error, address, model) from error
    raise ModelError(f"Ollama broke off pulling {model}; pull it again, and it goes on from there.")
