"""Which models a worker uses, from the environment or a `.env` file in the current folder."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from townsfolk_worlds.decency import is_child
from townsfolk_worlds.sheet import Sheet

ENGLISH_EMBEDDINGS = "all-MiniLM-L6-v2"
MULTILINGUAL_EMBEDDINGS = "paraphrase-multilingual-MiniLM-L12-v2"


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


def _readable_parts(text: str) -> str:
    parts_in(text)
    return text


class ModelSettings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    townsfolk_home: Path = user_data_path("townsfolk", appauthor=False)
    redis_url: str = ""
    llm_base_url: str = ""
    llm_model: str = ""
    llm_models: Annotated[str, AfterValidator(_readable_parts)] = ""
    llm_api_key: str = "none"
    llm_judgement: Annotated[Literal["probe", "model", "estimate"], BeforeValidator(str.lower)] = "probe"
    llm_context: int = Field(4096, ge=1024)
    llm_slots: int = Field(1, ge=1, le=256)
    llm_timeout: float = Field(180, gt=0)
    llm_thinking: bool = False
    llm_threads: int = Field(0, ge=0)
    embedding_model: str = ""
    embedding_base_url: str = ""

    def embedding_for(self, language: str) -> str:
        english = language.casefold().startswith("en")
        return self.embedding_model or (ENGLISH_EMBEDDINGS if english else MULTILINGUAL_EMBEDDINGS)
