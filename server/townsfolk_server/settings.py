"""The server's settings: from the environment, a `.env` file in this folder, and the admin's choice."""

import os
import re
import tempfile
import warnings
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, TypeVar
from urllib.parse import urlsplit

from dotenv import dotenv_values
from pydantic import AfterValidator, Field, ValidationError, field_validator

from townsfolk_workers.address import Address
from townsfolk_workers.settings import Key, ModelSettings, PriceList, Url
from townsfolk_worlds.errors import suggest
from townsfolk_worlds.frozen import Frozen

S = TypeVar("S", bound=ModelSettings)
CHOICE_FILE = "model.json"
FOR_COMPOSE = {f"townsfolk_{name}" for name in ("world", "workers", "bind", "port", "domain")}
SLIP = 0.87
"""How alike two names are when they differ by a slip of the finger."""
SECRET = ("_key", "_url", "_servers", "_token", "_password")
"""Endings of the settings whose values are never repeated."""


class SettingsError(Exception):
    """The text is a sentence for the user."""


def _origins(text: str) -> str:
    """As browsers send them. People paste a page's whole address, or leave out its scheme."""
    found = []
    for site in text.replace(",", " ").lower().split():
        parts = urlsplit(site if "://" in site else f"https://{site}")
        if parts.scheme not in ("http", "https") or not parts.hostname or "*" in site or "@" in parts.netloc:
            raise ValueError("name each site, as in https://game.example, http://localhost:5173")
        usual = parts.port == {"http": 80, "https": 443}[parts.scheme]
        found.append(f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual else parts.netloc}")
    return ",".join(found)


class Settings(ModelSettings):
    townsfolk_admin_token: str = ""
    townsfolk_moderator_token: str = ""
    """One token, or "ann:TOKEN, bob:TOKEN"."""
    townsfolk_password: str = Field("", max_length=200)
    townsfolk_public: bool = False
    townsfolk_private: bool = False
    townsfolk_origins: Annotated[str, AfterValidator(_origins)] = ""
    """Other sites, with commas between, whose pages may use the API and the socket."""
    townsfolk_moderation_url: Url = ""
    townsfolk_moderation_key: Key = ""
    townsfolk_moderation_model: str = ""
    townsfolk_hosts: str = ""
    """Names, with commas between, to answer to. With none, a server on loopback answers only to localhost."""
    townsfolk_idle_seconds: float = Field(300, gt=0)
    townsfolk_keep_days: float | None = Field(None, ge=1, allow_inf_nan=False)
    """Game days of replay, prompts and forgotten memories that a run keeps. With none, it keeps all."""
    townsfolk_max_connections: int = Field(2000, ge=1)
    townsfolk_verbose: bool = False
    """Write the log to standard error too."""
    llm_token_budget: int | None = Field(None, ge=0)
    llm_cost_budget: float | None = Field(None, ge=0, allow_inf_nan=False)
    """US dollars."""
    _remembered: bool = False

    @field_validator("llm_token_budget", "llm_cost_budget", mode="before")
    @classmethod
    def _without_thousands_marks(cls, value: object) -> object:
        grouped = re.fullmatch(r"[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?", str(value).strip())
        return re.sub("[, ]", "", grouped[0]) if grouped else value

    @property
    def names_a_model(self) -> bool:
        return not self._remembered and bool(self.llm_model or self.llm_base_url or self.llm_models)

    def for_workers(self) -> ModelSettings:
        return ModelSettings.model_construct(
            **{name: getattr(self, name) for name in ModelSettings.model_fields}
        )


class ModelChoice(Frozen):
    """A model as the admin has chosen it in the console."""

    model: str
    base_url: Url = ""
    api_key: Key = ""
    slots: int | None = Field(None, ge=1, le=256)
    prices: PriceList = ""

    def laid_over(self, settings: S) -> S:
        """What was set for another server does not come along."""
        old, new = (url and Address(url).origin for url in (settings.llm_base_url, self.base_url))
        own = {f"llm_{name}": value for name, value in self}
        if old == new or not settings.llm_model:
            own["llm_slots"] = self.slots or settings.llm_slots
        else:
            own["llm_models"] = ""
        if settings.llm_model in ("", self.model):
            own["llm_prices"] = self.prices or settings.llm_prices
        return settings.model_copy(update=own | {"embedding_api_key": settings.embedding_key})


def remember_choice(home: Path, choice: ModelChoice | None) -> None:
    """In a file that only this user can read, since it may hold a key. None forgets. Raises `OSError`."""
    if choice is None:
        (home / CHOICE_FILE).unlink(missing_ok=True)
        return
    home.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=home, delete=False) as draft:
        draft.write(choice.model_dump_json(indent=1))
    Path(draft.name).replace(home / CHOICE_FILE)


def read_settings(**given: Any) -> Settings:
    """What is `given`, in any letter case, goes before the environment; None counts as not given."""
    given = {name.lower(): value for name, value in given.items() if value is not None}
    for name in given.keys() - Settings.model_fields:
        known = map(str.upper, Settings.model_fields)
        raise SettingsError(f"There is no setting called {name.upper()}. {suggest(name, known)}")
    try:
        settings = Settings(**given)
    except UnicodeDecodeError as error:
        raise SettingsError("The .env file is not UTF-8 text; save it as UTF-8.") from error
    except ValidationError as error:
        first = error.errors()[0]
        name, reason = str(first["loc"][0]), first["msg"].removeprefix("Value error, ")
        value = "used" if name.endswith(SECRET) else repr(first["input"])
        raise SettingsError(f"{name.upper()} cannot be {value}: {reason}.") from None
    _check_spelling(settings)
    return settings if settings.names_a_model else _with_remembered(settings)


def _check_spelling(settings: Settings) -> None:
    """Other programs have such variables too, so only a budget that would be lost is an error."""
    written = [*os.environ, *(dotenv_values(".env", encoding="utf-8-sig") if Path(".env").is_file() else ())]
    for name in sorted({name.lower() for name in written} - Settings.model_fields.keys() - FOR_COMPOSE):
        if name.endswith(tuple(Settings.model_fields)):
            continue
        ours = name.startswith(("llm_", "embedding_", "townsfolk_"))
        for meant in get_close_matches(name, Settings.model_fields, n=1, cutoff=0.7 if ours else SLIP):
            text = f"There is no setting called {name.upper()}. Did you mean {meant.upper()}?"
            if (
                meant.endswith("_budget")
                and getattr(settings, meant) is None
                and get_close_matches(name, [meant], cutoff=SLIP)
            ):
                raise SettingsError(text)
            warnings.warn(text, stacklevel=1)


def _with_remembered(settings: Settings) -> Settings:
    path = settings.townsfolk_home / CHOICE_FILE
    try:
        chosen = ModelChoice.model_validate_json(path.read_bytes()).laid_over(settings)
    except (FileNotFoundError, NotADirectoryError):
        return settings
    except (OSError, ValueError):
        raise SettingsError(f"The remembered choice of model cannot be read; delete {path}.") from None
    chosen._remembered = True
    return chosen
