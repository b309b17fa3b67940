"""What the Python API raises. Each message names the cause and, where there is one, the fix."""

import contextlib
from collections.abc import Iterator

from pydantic import ValidationError

from townsfolk_server.core import town
from townsfolk_server.headless import ModelDownError
from townsfolk_server.runs import format as run_file
from townsfolk_server.settings import SettingsError
from townsfolk_workers.contract.redis_access import RedisUnreachableError
from townsfolk_workers.models import engine
from townsfolk_worlds.errors import WorldError


class TownsfolkError(Exception):
    """The base of all the others."""


class InputError(TownsfolkError, ValueError):
    """An argument, a setting or a world's file is wrong: an unknown name, say, or a time in the past."""


class RefusedError(TownsfolkError):
    """The town does not allow this just now, as when the resident is asleep. Nothing has changed."""


class RunError(TownsfolkError):
    """A run is missing, damaged, in use, closed, or cannot be saved."""


class ModelError(TownsfolkError):
    """A model, or the queue to its workers, cannot be reached or used. The run is saved."""


@contextlib.contextmanager
def public_errors() -> Iterator[None]:
    """Turn the internal packages' errors into those above."""
    try:
        yield
    except (run_file.InputError, SettingsError, WorldError) as error:
        raise InputError(str(error)) from None
    except town.RefusedError as error:
        raise (InputError if error.code in ("unknown", "name_taken") else RefusedError)(str(error)) from None
    except run_file.RunError as error:
        raise RunError(str(error)) from None
    except (engine.ModelError, ModelDownError, RedisUnreachableError) as error:
        raise ModelError(str(error)) from None
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise InputError(f'"{where}" cannot be {first["input"]!r:.60}: {first["msg"]}.') from error
