"""Which language model to use. One that was named and fails is reported, never replaced."""

import asyncio

from townsfolk_workers.address import Address
from townsfolk_workers.models.downloads import look_up
from townsfolk_workers.models.embedded import EmbeddedEngine, check_installed
from townsfolk_workers.models.engine import Engine, ModelError, NoSuchModelError, SetupError
from townsfolk_workers.models.remote import RemoteEngine
from townsfolk_workers.models.remote.catalogue import BY_OWNER, Catalogue, UnlistedError, catalogue_of
from townsfolk_workers.settings import EMBEDDED, ModelSettings

PREFERRED = "qwen3:14b"


def _address_text(settings: ModelSettings) -> str:
    return settings.llm_base_url or settings.llm_local_servers.split(",")[0].strip()


async def choose_model(settings: ModelSettings) -> ModelSettings:
    """The settings with the model and its endpoint filled in. Raises `ModelError`."""
    if settings.llm_model.startswith("hf:"):
        return settings
    chosen = settings.model_copy(update={"llm_base_url": _address_text(settings)})
    address = Address(chosen.llm_base_url, chosen.llm_api_key)
    if settings.llm_model:
        return chosen.model_copy(update={"llm_model": await _as_listed(chosen, address)})
    try:
        if name := _best_of(await catalogue_of(address)):
            return chosen.model_copy(update={"llm_model": name})
        raise SetupError(f"{address} lists no chat model of its own: give it one, or name one in LLM_MODEL.")
    except ModelError:
        if settings.llm_base_url:
            raise
    return settings.model_copy(update={"llm_model": EMBEDDED})


def _best_of(catalogue: Catalogue) -> str:
    """Never a cloud model: what players say leaves the machine only for a model that was named."""
    own = [model for model in catalogue.chat_models if model not in catalogue.cloud]
    return PREFERRED if PREFERRED in own else next(iter(own), "")


async def _as_listed(settings: ModelSettings, address: Address) -> str:
    """Aliases and variants are in no list, so the server has the last word on a name."""
    name = settings.llm_model
    try:
        catalogue = await catalogue_of(address)
    except UnlistedError:
        return name
    if listed := catalogue.spelling(name):
        return listed
    if catalogue.program in BY_OWNER.values():
        raise NoSuchModelError(f"{address} has no model named {name}: {catalogue.advice(name)}.")
    engine = RemoteEngine(settings.llm_base_url, name, settings)
    try:
        await engine.load(lambda _: None)
    finally:
        await engine.close()
    return name


async def check_choice(settings: ModelSettings, *, patient: bool) -> ModelSettings:
    """As `choose_model`, and an embedded model must exist. If `patient`, only a wrong name is an error."""
    try:
        chosen = await choose_model(settings)
        if chosen.llm_model.startswith("hf:"):
            check_installed()
            if chosen.llm_model != EMBEDDED:
                await asyncio.to_thread(look_up, chosen.llm_model.removeprefix("hf:"), "LLM_MODEL")
    except ModelError as error:
        if isinstance(error, NoSuchModelError) or not patient:
            raise
        named = settings.llm_model and not settings.llm_model.startswith("hf:")
        return settings.model_copy(update={"llm_base_url": _address_text(settings)}) if named else settings
    return chosen


def engine_for(chosen: ModelSettings) -> Engine:
    if chosen.llm_model.startswith("hf:"):
        return EmbeddedEngine(chosen.llm_model.removeprefix("hf:"), chosen.llm_threads, chosen.llm_slots)
    return RemoteEngine(chosen.llm_base_url, chosen.llm_model, chosen)
