"""Which language model to use. One that was named and fails is reported, never replaced."""

import asyncio

from townsfolk_workers.models.downloads import look_up
from townsfolk_workers.models.embedded import EmbeddedEngine
from townsfolk_workers.models.engine import Engine, ModelError, NoSuchModelError
from townsfolk_workers.models.remote import RemoteEngine
from townsfolk_workers.settings import ModelSettings

OLLAMA = "http://localhost:11434/v1"
PREFERRED = "qwen3:14b"
EMBEDDED = "hf:HuggingFaceTB/SmolLM2-360M-Instruct"
NOT_FOR_CHAT = ("embed", "minilm", "bge", "rerank", "paraphrase")


async def choose_model(settings: ModelSettings, ollama: str = OLLAMA) -> ModelSettings:
    """The settings with the model and its endpoint filled in. Raises `ModelError`."""
    name, url = settings.llm_model, settings.llm_base_url or ollama
    if name.startswith("hf:"):
        return settings
    engine = RemoteEngine(url, name, settings)
    try:
        offered = await engine.models()
        if name and offered and not {name, f"{name}:latest"} & set(offered):
            raise await engine.missing()
    except ModelError:
        if name or settings.llm_base_url:
            raise
        offered = []
    finally:
        await engine.close()
    chatty = [model for model in offered if not any(word in model.lower() for word in NOT_FOR_CHAT)]
    name = name or (PREFERRED if PREFERRED in chatty else next(iter(chatty), ""))
    if name:
        return settings.model_copy(update={"llm_model": name, "llm_base_url": url})
    if settings.llm_base_url:
        raise ModelError(f"{engine.url} lists no chat model: pull one, or name it in LLM_MODEL.")
    return settings.model_copy(update={"llm_model": EMBEDDED})


async def check_choice(settings: ModelSettings, *, patient: bool) -> ModelSettings:
    """As `choose_model`, and an embedded model must exist. If `patient`, a server may be down for now."""
    try:
        chosen = await choose_model(settings)
    except ModelError as error:
        if isinstance(error, NoSuchModelError) or not patient:
            raise
        return settings.model_copy(update={"llm_base_url": settings.llm_base_url or OLLAMA})
    if settings.llm_model.startswith("hf:"):
        await asyncio.to_thread(look_up, settings.llm_model.removeprefix("hf:"), "LLM_MODEL")
    return chosen


def engine_for(chosen: ModelSettings) -> Engine:
    if chosen.llm_model.startswith("hf:"):
        return EmbeddedEngine(chosen.llm_model.removeprefix("hf:"), chosen.llm_threads)
    return RemoteEngine(chosen.llm_base_url, chosen.llm_model, chosen)
