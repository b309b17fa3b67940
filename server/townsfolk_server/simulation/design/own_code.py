"""A researcher's own retrievers, policies and faculties. A name in a file is imported only when allowed."""

import hashlib
import inspect
import pkgutil
import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from townsfolk_server.runs.format import BUILT_IN_POLICIES, InputError, RunError, own_parts
from townsfolk_workers.contract.messages import Part

NAME = re.compile(r"\w+(\.\w+)*:\w+(\.\w+)*")


def name_of(role: str, given: object, objects: dict[str, object]) -> str:
    """An object is added to `objects`. Raises `InputError`."""
    if isinstance(given, str):
        if NAME.fullmatch(given) or (role == "policy" and given in BUILT_IN_POLICIES):
            return given
        others = ', or "model" or "rules"' * (role == "policy")
        raise InputError(f'"{given}" is not a {role}. Name a class, such as "my_study:MyClass"{others}.')
    instance = _instance(role, given, repr(given))
    name = first = f"{type(instance).__module__}:{type(instance).__qualname__}"
    # Two objects of one class may have been made with different arguments.
    while objects.setdefault(name, instance) is not instance:
        name = f"{first}#{len(objects) + 1}" if name == first else f"{name}+"
    return name


def load(
    whose: str, parts: Sequence[Part], objects: Mapping[str, object], folder: Path | None
) -> dict[str, object]:
    """The object for each part. Those not among `objects` are imported, if there is a `folder` to look in.

    Raises `RunError`.
    """
    missing = [part for part in own_parts(parts) if part.name not in objects]
    if missing and folder is None:
        names = ", ".join(dict.fromkeys(part.name for part in missing))
        raise RunError(
            f"{whose} thinks with code that is not part of Townsfolk ({names}). If you trust it, "
            "give --allow-code, or in Python allow_code=True or the same architecture."
        )
    return {**objects, **{part.name: _imported(part, folder or Path()) for part in missing}}


def digests(code: Mapping[str, object]) -> dict[str, str]:
    """Of each class's source, where Python has that."""
    found = {}
    for name, instance in code.items():
        try:
            found[name] = hashlib.sha256(inspect.getsource(type(instance)).encode()).hexdigest()[:8]
        except (OSError, TypeError):
            continue
    return found


def _imported(part: Part, folder: Path) -> object:
    if not NAME.fullmatch(part.name):
        raise RunError(f"{part.name} cannot be imported; in Python, give the same architecture again.")
    sys.path.insert(0, place := str(folder.resolve()))
    try:
        found = pkgutil.resolve_name(part.name)
    except Exception as error:
        raise RunError(
            f"{part.name} cannot be imported from {place} or the installed packages: {error!r}."
        ) from error
    finally:
        sys.path.remove(place)
    return _instance(part.role, found, part.name)


def _instance(role: str, given: object, shown: str) -> object:
    from townsfolk_workers.faculties.base import Faculty
    from townsfolk_workers.policies.rules import RulesPolicy
    from townsfolk_workers.stages.retrieve import Retriever

    base = {"retriever": Retriever, "policy": RulesPolicy, "faculty": Faculty}[role]
    if isinstance(given, type) and issubclass(given, base):
        try:
            return given()
        except Exception as error:
            raise InputError(f"{shown} cannot be made without arguments: {error!r}.") from error
    if not isinstance(given, base):
        raise InputError(f"{shown} is not a {role}; subclass townsfolk.{base.__name__}.")
    return given
