"""The kinds of value that a world's files hold, in the spellings people give them."""

import re
import unicodedata
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from townsfolk_worlds.files import limits
from townsfolk_worlds.times import parse_span, parse_time_of_day


def tidy(text: str) -> str:
    """With single spaces, plain apostrophes and composed accents."""
    return " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split())


def fold(text: str) -> str:
    """The form in which names are compared."""
    return tidy(text).casefold()


def _name(text: str) -> str:
    if ":" in text or not text.strip():
        raise ValueError(f'"{text}" cannot be a name: it must have a letter, and no colon.')
    return tidy(text)


def _readable_by(parse: Callable[[str], object]) -> AfterValidator:
    def check(text: str) -> str:
        parse(text)
        return text

    return AfterValidator(check)


def _one_or_more(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _points(value: Any) -> Any:
    nested = isinstance(value, list | tuple) and all(isinstance(item, list | tuple) for item in value)
    return value if nested else [value]


def _comma_list(value: Any) -> Any:
    return [part for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _joined(value: Any) -> Any:
    listed = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return ", ".join(value) if listed else value


def _attribute(value: Any) -> str | int | float | bool:
    """Text becomes a number only if it is written plainly, so that a code such as 007 keeps its zeros."""
    if isinstance(value, str):
        if len(text := tidy(value)) > limits.TEXT_LENGTH:
            raise ValueError(f"An attribute is over {limits.TEXT_LENGTH:,} characters. Shorten it.")
        if number := re.fullmatch(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]+)?", text):
            return float(text) if number[1] else int(text)
        return {"true": True, "false": False}.get(text.lower(), text)
    if not isinstance(value, int | float):
        raise ValueError("An attribute needs one value: a text, a number, true or false.")
    if not -1e15 < value < 1e15:
        raise ValueError("An attribute's number must be finite, with at most 15 digits. Give it as text.")
    return value


Lower = BeforeValidator(lambda value: fold(value) if isinstance(value, str) else value)
Text = Annotated[str, StringConstraints(max_length=limits.TEXT_LENGTH), AfterValidator(tidy)]
Name = Annotated[str, StringConstraints(max_length=limits.NAME_LENGTH), AfterValidator(_name)]
Word = Annotated[Text, Lower]
Words = Annotated[Text, BeforeValidator(_joined, json_schema_input_type=str | list[str])]
Names = Annotated[list[Text], BeforeValidator(_comma_list, json_schema_input_type=str | list[str])]
Sentences = Annotated[
    list[Text | None],
    Field(max_length=limits.MEMORIES),
    BeforeValidator(_one_or_more, json_schema_input_type=str | list[str]),
]
Attribute = Annotated[str | int | float | bool, BeforeValidator(_attribute)]
Time = Annotated[Text, _readable_by(parse_time_of_day)]
Span = Annotated[Text, _readable_by(parse_span)]
Coordinate = Annotated[int, Field(ge=0, le=limits.MAP_SIDE)]
Length = Annotated[int, Field(ge=1, le=limits.MAP_SIDE)]
Point = tuple[Coordinate, Coordinate]
Points = Annotated[list[Point], BeforeValidator(_points, json_schema_input_type=Point | list[Point])]
Size = tuple[Length, Length]
Area = tuple[Coordinate, Coordinate, Length, Length]


class Spec(BaseModel):
    """Part of a file. Keys may be in any letter case, and a key left empty takes its default."""

    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        # In place, so that the location of an error can be found in the data again.
        for key, value in list(data.items()):
            spelt = key.lower().replace(" ", "_").replace("-", "_")
            if value is None:
                del data[key]
            elif spelt != key and spelt in cls.model_fields and spelt not in data:
                data[spelt] = data.pop(key)
        return data
