"""JSON Schemas for answers, narrowed to the options that really exist."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pydantic import BaseModel


@dataclass(frozen=True)
class Limits:
    """By field name. These guide the model; a stage still checks, since a server may ignore them."""

    options: Mapping[str, Sequence[object]] = field(default_factory=dict)
    """The values that a field, or each of its items, may take."""
    keys: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The keys that a mapping must have."""
    counts: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """The least and most items of a list, which may be a field or stand under a key."""


@cache
def _schema(answer: type[BaseModel]) -> dict[str, Any]:
    return answer.model_json_schema()


def schema_for(answer: type[BaseModel], limits: Limits) -> dict[str, Any]:
    def narrow(node: dict[str, Any], name: str = "") -> dict[str, Any]:
        node = {key: value for key, value in node.items() if key not in ("title", "description", "default")}
        if name in limits.keys:
            node["properties"] = dict.fromkeys(limits.keys[name], node["additionalProperties"])
        if "properties" in node:
            node["properties"] = {key: narrow(value, key) for key, value in node["properties"].items()}
            node |= {"required": list(node["properties"]), "additionalProperties": False}
        if name in limits.counts:
            node["minItems"], node["maxItems"] = limits.counts[name]
        # Ollama writes invalid JSON for an empty enum.
        if options := list(limits.options.get(name, ())):
            node |= {"items": {**node["items"], "enum": options}} if "items" in node else {"enum": options}
        if "$defs" in node:
            node["$defs"] = {key: narrow(value) for key, value in node["$defs"].items()}
        return node

    return {"title": answer.__name__, **narrow(_schema(answer))}
