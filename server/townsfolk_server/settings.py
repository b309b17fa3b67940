"""The server's settings, from the environment or a `.env` file in the current folder."""

from typing import Any

from pydantic import Field, ValidationError

from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.errors import suggest


class SettingsError(Exception):
    """The text is a sentence for the user."""


class Settings(ModelSettings):
    townsfolk_admin_token: str = ""
    townsfolk_hosts: str = ""
    """Names, with commas between, to answer to. With none, a server on loopback answers only to localhost."""
    townsfolk_idle_seconds: float = Field(300, gt=0)
    townsfolk_max_connections: int = Field(2000, ge=1)
    townsfolk_verbose: bool = False
    """Write the log to standard error too."""
    llm_token_budget: int | None = Field(None, ge=0)

    def for_workers(self) -> ModelSettings:
        return ModelSettings.model_construct(
            **{name: getattr(self, name) for name in ModelSettings.model_fields}
        )


def read_settings(**given: Any) -> Settings:
    """What is `given`, in any letter case, goes before the environment; None counts as not given."""
    given = {name.lower(): value for name, value in given.items() if value is not None}
    for name in given.keys() - Settings.model_fields:
        known = map(str.upper, Settings.model_fields)
        raise SettingsError(f"There is no setting called {name.upper()}. {suggest(name, known)}")
    try:
        return Settings(**given)
    except UnicodeDecodeError as error:
        raise SettingsError("The .env file is not UTF-8 text; save it as UTF-8.") from error
    except ValidationError as error:
        first = error.errors()[0]
        raise SettingsError(
            f"{str(first['loc'][0]).upper()} cannot be {first['input']!r}: {first['msg']}."
        ) from error
