"""Which models a worker uses, from the environment or a `.env` file in the current folder."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field
from pydantic_settings import BaseSettings, SettingsConfigDict

ENGLISH_EMBEDDINGS = "all-MiniLM-L6-v2"
MULTILINGUAL_EMBEDDINGS = "paraphrase-multilingual-MiniLM-L12-v2"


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
