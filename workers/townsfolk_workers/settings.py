"""Which models a worker uses, from the environment or a `.env` file in the current folder."""

import math
import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from townsfolk_workers.address import Address
from townsfolk_worlds.decency import is_child
from townsfolk_worlds.sheet import Sheet

ENGLISH_EMBEDDINGS = "all-MiniLM-L6-v2"
MULTILINGUAL_EMBEDDINGS = "paraphrase-multilingual-MiniLM-L12-v2"
LOCAL_SERVERS = "localhost:11434, localhost:1234, localhost:8080"
"""Where Ollama, LM Studio and llama.cpp listen unless told otherwise."""
EMBEDDED = "hf:auto"
"""The embedded engine, on the best model that the hardware runs."""


def parts_in(text: str) -> dict[str, str]:
    """Models by resident or kind, from "Ada=big, child=small". Raises `ValueError`."""
    pairs = [[side.strip() for side in part.split("=")] for part in text.split(",") if part.strip()]
    if any(len(pair) != 2 or not all(pair) for pair in pairs):
        raise ValueError('write it as "resident=model, kind=model"')
    return {who.casefold(): model for who, model in pairs}


def roles_of(sheet: Sheet) -> list[str]:
    """What `LLM_MODELS` may call a resident, the most particular first."""
    roles = (sheet.name, sheet.first_name, sheet.kind, "child" if is_child(sheet) else "")
    return [role.casefold() for role in roles if role]


class Prices(NamedTuple):
    """US dollars for a million tokens."""

    read: float
    written: float
    cached: float


def prices_in(text: str) -> dict[str, Prices]:
    """By model, from "big=3/15/0.3, 0.1/0.4". Those for any model are under "". Raises `ValueError`."""
    found = {}
    for part in filter(str.strip, text.split(",")):
        model, _, figures = part.rpartition("=")
        try:
            prices = [float(figure.strip(" $")) for figure in figures.split("/")]
        except ValueError:
            prices = []
        if len(prices) not in (2, 3) or not all(0 <= price < math.inf for price in prices):
            raise ValueError('write dollars for a million tokens read/written/cached, as in "0.25/2/0.025"')
        found[model.strip().casefold()] = Prices(*[*prices, prices[0]][:3])
    return found


def addresses_in(text: str) -> list[Address]:
    return [Address(part.strip()) for part in text.split(",") if part.strip()]


def _check_key(text: str) -> None:
    if not (text.isascii() and text.isprintable()):
        raise ValueError("it has a character that no key has; copy it again")


def _checked(read: Callable[[str], object]) -> AfterValidator:
    def check(text: str) -> str:
        if text:
            read(text)
        return text

    return AfterValidator(check)


Url = Annotated[str, _checked(Address)]
Key = Annotated[str, _checked(_check_key), Field(repr=False)]
PriceList = Annotated[str, _checked(prices_in)]


class ModelSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
        hide_input_in_errors=True,
    )

    townsfolk_home: Path = user_data_path("townsfolk", appauthor=False)
    townsfolk_localhost: str = ""
    """In a container: the host that a model's address means by localhost."""
    redis_url: str = ""
    llm_base_url: Url = ""
    llm_model: str = ""
    llm_models: Annotated[str, _checked(parts_in)] = ""
    llm_api_key: Key = ""
    llm_prices: PriceList = ""
    llm_local_servers: Annotated[str, _checked(addresses_in)] = LOCAL_SERVERS
    llm_judgement: Annotated[Literal["probe", "model", "estimate"], BeforeValidator(str.lower)] = "probe"
    llm_context: int = Field(4096, ge=1024)
    llm_slots: int | None = Field(None, ge=1, le=256)
    llm_timeout: float = Field(180, gt=0)
    llm_thinking: bool = False
    llm_threads: int = Field(0, ge=0)
    embedding_model: str = ""
    embedding_base_url: Url = ""
    embedding_api_key: Key = ""

    @field_validator("llm_base_url", "embedding_base_url")
    @classmethod
    def _leave_container(cls, url: str, known: ValidationInfo) -> str:
        host = known.data.get("townsfolk_localhost")
        if not (host and url and (address := Address(url)).is_loopback):
            return url
        whole = f"http://{url}" if address.guessed else url
        return re.sub(rf"(?<=[/@])\[?{re.escape(address.host)}\]?", host, whole, count=1, flags=re.IGNORECASE)

    @property
    def embedding_key(self) -> str:
        """The language model's key goes to no other host."""
        if self.embedding_api_key or not (self.embedding_base_url and self.llm_api_key):
            return self.embedding_api_key
        urls = self.llm_base_url or "localhost", self.embedding_base_url
        chat, embeddings = (Address(url, self.llm_api_key) for url in urls)
        return self.llm_api_key if chat.may_share_key_with(embeddings) else ""

    def embedding_for(self, language: str) -> str:
        english = language.casefold().startswith("en")
        return self.embedding_model or (ENGLISH_EMBEDDINGS if english else MULTILINGUAL_EMBEDDINGS)
