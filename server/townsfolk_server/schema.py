"""Prints the socket and HTTP formats as one JSON Schema, from which the client's types are made."""

import json
from types import ModuleType
from typing import Any, get_args

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from townsfolk_server import (
    cast_shapes,
    chronicle_shapes,
    hosting_shapes,
    model_shapes,
    protocol,
    shapes,
    study_shapes,
)
from townsfolk_server.net import art
from townsfolk_worlds.emoji import EMOJI

SHAPE_MODULES: tuple[ModuleType, ...] = (
    shapes,
    cast_shapes,
    chronicle_shapes,
    hosting_shapes,
    model_shapes,
    study_shapes,
    art,
)


class WireSchema(GenerateJsonSchema):
    """Describes what really travels: the server sends every field, and a client may leave out defaults."""

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        if not issubclass(schema["cls"], protocol.Request | shapes.Order):
            described["required"] = list(described["properties"])
        return described

    def field_title_should_be_set(self, schema: object) -> bool:
        # Each title would become a type alias of its own.
        return False


def describe() -> dict[str, Any]:
    """Every message and shape, with the protocol's limits and the emoji under `constants`."""
    bodies = tuple(
        member
        for module in SHAPE_MODULES
        for member in vars(module).values()
        if isinstance(member, type) and issubclass(member, BaseModel) and member.__module__ == module.__name__
    )
    unions = {"ServerMessage": protocol.ServerMessage, "ClientMessage": get_args(protocol.ClientMessage)[0]}
    roots: dict[str, Any] = unions | {body.__name__: body for body in bodies}
    found, schema = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(root)) for name, root in roots.items()], schema_generator=WireSchema
    )
    schema["$defs"] |= {name: found[name, "validation"] for name in unions}
    constants = {name: value for name, value in vars(protocol).items() if name.isupper()}
    return schema | {"constants": constants | {"EMOJI": list(EMOJI)}}


if __name__ == "__main__":
    print(json.dumps(describe(), indent=1))
