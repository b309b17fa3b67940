"""JSON Schemas for answers, narrowed to the options that really exist."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel

T = TypeVar("T")


@dataclass(frozen=True)
class Limits:
    """By a field's name, or as "key.field" for the field under one key or class only.

    These guide the model. A policy still checks, since a server may ignore them.
    """

    options: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """The values that a field, or each of its items, may take."""
    patterns: Mapping[str, str] = field(default_factory=dict)
    """What a text without options, or each text of a list, must match."""
    keys: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The keys that a mapping must have."""
    counts: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """The least and most items of a list, which may be a field or stand under a key."""
    left_out: Sequence[str] = ()
    """Fields that are not asked for, and so keep their defaults; or classes that a union goes without."""


@cache
def _schema(answer: type[BaseModel]) -> dict[str, Any]:
    return answer.model_json_schema()


def schema_for(answer: type[BaseModel], limits: Limits) -> dict[str, Any]:
    whole = _schema(answer)

    def narrow(node: dict[str, Any], name: str = "", parent: str = "") -> dict[str, Any]:
        def limit(of: Mapping[str, T]) -> T | None:
            return of.get(f"{parent}.{name}", of.get(name))

        node = whole["$defs"][_referred(node)] if "$ref" in node else node
        node = {
            key: value
            for key, value in node.items()
            if key not in ("title", "description", "default", "$defs")
        }
        if name in limits.keys:
            node["properties"] = dict.fromkeys(limits.keys[name], node["additionalProperties"])
        if "anyOf" in node:
            kinds = [kind for kind in node["anyOf"] if _referred(kind) not in limits.left_out]
            node["anyOf"] = [narrow(kind, _referred(kind)) for kind in kinds]
        elif "properties" in node:
            asked = {
                key: value
                for key, value in node["properties"].items()
                if key not in limits.left_out and f"{name}.{key}" not in limits.left_out
            }
            node["properties"] = {key: narrow(value, key, name) for key, value in asked.items()}
            node |= {"required": list(asked), "additionalProperties": False}
        elif "items" in node:
            node["items"] = narrow(node["items"], name, parent)
            if counts := limit(limits.counts):
                node["minItems"], node["maxItems"] = counts
        # Ollama writes invalid JSON for an empty enum.
        elif options := list(limit(limits.options) or ()):
            node["enum"] = options
        elif pattern := limit(limits.patterns):
            node["pattern"] = pattern
        return node

    return {"title": answer.__name__, **narrow(whole, answer.__name__)}


def _referred(node: dict[str, Any]) -> str:
    return str(node.get("$ref", "")).rpartition("/")[2]
