"""YAML to a checked model, with a line number for every problem.

Every scalar is read as text and typed by the schema, so `17:30` stays a time and `No` a name.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar, get_args, get_origin

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from townsfolk_worlds.errors import Cursor, Key, Problem, WorldError, suggest
from townsfolk_worlds.files import limits

Model = TypeVar("Model", bound=BaseModel)

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MOST_PROBLEMS = 200
_SENTENCE_LISTS = {"memories", "news", "secrets", "rules", "common_sense", "facts", "says", "questions"}
_ENDINGS = tuple(".!?。！？")


def read_document(text: str, model: type[Model], cursor: Cursor) -> tuple[Model | None, Cursor]:
    """What is sound in `text`, and a cursor that knows its lines. The rest is reported."""
    data, cursor = read_mapping(text, cursor)
    return None if data is None else validate(data, model, cursor), cursor


def read_mapping(text: str, cursor: Cursor) -> tuple[dict[str, Any] | None, Cursor]:
    """As `read_document`, with the keys and values unchecked."""
    cursor = replace(cursor, lines={})
    try:
        data = parse_yaml(text, cursor)
    except yaml.MarkedYAMLError as error:
        mark = error.context_mark if "simple key" in (error.context or "") else error.problem_mark
        cursor.problems.append(
            Problem(cursor.file, mark.line + 1 if mark else None, _explain_syntax(error, text))
        )
        return None, cursor
    except yaml.YAMLError:
        cursor.report("This holds characters that are not text. Save it again as UTF-8.")
        return None, cursor
    except WorldError as error:
        cursor.report(str(error))
        return None, cursor
    if not isinstance(data, dict):
        cursor.report('This should be lines of "key: value", starting with "name:".')
        return None, cursor
    return data, cursor


def parse_yaml(text: str, cursor: Cursor) -> Any:
    """Plain lists, dicts and strings. Fills in the cursor's lines."""
    events = yaml.parse(text, Loader=_LOADER)
    builder = _Builder(events, text, cursor)
    documents = [
        builder.value(next(events), ()) for event in events if isinstance(event, yaml.DocumentStartEvent)
    ]
    documents = [document for document in documents if document is not None]
    if len(documents) > 1:
        raise WorldError('This holds several documents, parted by "---". Give each a file of its own.')
    return documents[0] if documents else None


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], text: str, cursor: Cursor) -> None:
        self._lines = re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text)
        self._events = events
        self._cursor = cursor
        self._anchors: dict[str | None, tuple[Any, int]] = {}
        self._count = 0

    def value(self, event: Any, path: tuple[Key, ...]) -> Any:
        self._cursor.lines.setdefault(path, event.start_mark.line + 1)
        before = self._count
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise WorldError(
                    f'Nothing is marked "&{event.anchor}". Put text that starts with * in quotes.'
                )
            value, size = self._anchors[event.anchor]
            self._spend(size, path)
            return _copy(value)
        self._spend(1, path)
        if isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in ("", "~", "null") else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(path, bracketed=bool(event.flow_style))
        else:
            value = self._mapping(path, bracketed=bool(event.flow_style))
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - before
        return value

    def _list(self, path: tuple[Key, ...], bracketed: bool) -> list[Any]:
        items: list[Any] = []
        of_sentences, before = bracketed and bool(path) and str(path[-1]).lower() in _SENTENCE_LISTS, ""
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            items.append(self.value(event, (*path, len(items))))
            text = _unquoted(event)
            if of_sentences and _is_one_sentence(before, text):
                self._report_comma(before, text, event)
            before = text
        return items

    def _report_comma(self, before: str, after: str, event: Any) -> None:
        whole = f"{before[-40:]}, {after[:40]}"
        message = f'The comma in "{whole}" cuts it in two. Inside brackets, put text with a comma in quotes.'
        self._cursor.problems.append(Problem(self._cursor.file, event.start_mark.line + 1, message))

    def _has_colon(self, key: Any) -> bool:
        line = "".join(self._lines[key.end_mark.line : key.end_mark.line + 1])
        return line[key.end_mark.column :].lstrip().startswith(":")

    def _mapping(self, path: tuple[Key, ...], bracketed: bool) -> dict[str, Any]:
        before = ""
        mapping: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            line = event.start_mark.line + 1 if event.start_mark else 0
            if not isinstance(event, yaml.ScalarEvent):
                raise WorldError(f"The key on line {line} is not plain text. Put it in quotes.")
            key = event.value.strip()
            if bracketed and before and not self._has_colon(event):
                self._report_comma(before, key, event)
                self.value(next(self._events), (*path, key))
                before = f"{before}, {key}"
                continue
            if key in mapping:
                message = f'"{key}" is given twice. Rename one, or join the two.'
                self._cursor.problems.append(Problem(self._cursor.file, line, message))
            self._cursor.lines.setdefault((*path, key), line)
            value = self.value(given := next(self._events), (*path, key))
            before = _unquoted(given)
            if key == "<<" and isinstance(value, dict):
                merged |= value
            else:
                mapping.setdefault(key, value)
        return merged | mapping

    def _spend(self, size: int, path: tuple[Key, ...]) -> None:
        self._count += size
        if self._count > limits.YAML_VALUES:
            raise WorldError(f"This holds over {limits.YAML_VALUES:,} values. Make it smaller.")
        if len(path) > limits.YAML_DEPTH:
            raise WorldError(f"This is nested over {limits.YAML_DEPTH} deep. Check its brackets.")


def _unquoted(event: yaml.Event) -> str:
    return event.value if isinstance(event, yaml.ScalarEvent) and not event.style else ""


def _is_one_sentence(before: str, after: str) -> bool:
    """Whether two items of a list read as the halves of a sentence."""
    if " " not in before or not after or before.endswith(_ENDINGS):
        return False
    return after.endswith(_ENDINGS) or (before[0].isupper() and (after[0].islower() or after[0].isdecimal()))


def _copy(value: Any, depth: int = 0) -> Any:
    if depth > limits.YAML_DEPTH:
        raise WorldError(f"This is nested over {limits.YAML_DEPTH} deep. Check its aliases.")
    if isinstance(value, dict):
        return {key: _copy(item, depth + 1) for key, item in value.items()}
    return [_copy(item, depth + 1) for item in value] if isinstance(value, list) else value


def validate(data: dict[str, Any], model: type[Model], cursor: Cursor) -> Model | None:
    """Reports each faulty value and goes on without it, so that one slip does not hide the next."""
    dropped: set[tuple[Key, ...]] = set()
    while len(dropped) < _MOST_PROBLEMS:
        try:
            return model.model_validate(data)
        except ValidationError as failure:
            errors = failure.errors()[:_MOST_PROBLEMS]
        paths = [_existing_part(data, error["loc"]) for error in errors]
        for error, path in zip(errors, paths, strict=True):
            if not any(_follows_from(path, gone) for gone in dropped):
                replace(cursor, path=path).report(_explain(error, model))
        if () in paths:
            break
        for path in sorted(set(paths), key=len, reverse=True):
            _drop(data, path)
            dropped.add(path)
    return None


def _follows_from(path: tuple[Key, ...], gone: tuple[Key, ...]) -> bool:
    """Whether a fault comes of dropping a value: it is around that value, or in the same list."""
    return gone[: len(path)] == path or (isinstance(gone[-1], int) and path[: len(gone) - 1] == gone[:-1])


def _existing_part(data: Any, location: tuple[Key, ...]) -> tuple[Key, ...]:
    for depth, key in enumerate(location):
        in_list = isinstance(data, list) and isinstance(key, int) and key < len(data)
        if not (in_list or (isinstance(data, dict) and key in data)):
            return location[:depth]
        data = data[key]
    return location


def _drop(data: Any, path: tuple[Key, ...]) -> None:
    for key in path[:-1]:
        data = data[key]
    if isinstance(data, list) and data and data[int(path[-1])] is not None:
        # Emptied rather than removed, so that later items keep their line numbers.
        data[int(path[-1])] = None
    elif isinstance(data, list):
        data.clear()
    else:
        del data[path[-1]]


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    key = next((part for part in reversed(error["loc"]) if isinstance(part, str) and part != "[key]"), "")
    found = error["input"]
    if error["type"] == "value_error":
        return str(error["ctx"]["error"])
    if error["type"] == "extra_forbidden":
        return f'"{key}" is not a key here. {suggest(key, _keys_at(model, error["loc"][:-1]))}'
    if error["type"] == "missing":
        counted = isinstance(error["loc"][-1], int)
        return f'"{key}" has too few numbers.' if counted else f'"{key}" is missing. Add it.'
    if error["type"] == "string_type" and isinstance(found, dict):
        return f'"{key}" should be text. Put text that holds ": " in quotes.'
    if error["type"] in ("model_type", "dict_type"):
        return f'"{key}" should hold indented lines of "key: value".'
    if error["type"] in ("list_type", "tuple_type"):
        return f'"{key}" should be a list, such as [1, 2].'
    advice = error["msg"].replace("Input should", "It should").split(", unable")[0]
    shown = f'"{found[:40]}"' if isinstance(found, str) else "this"
    return f'"{key}" cannot be {shown}. {advice}.'


def _keys_at(model: type[BaseModel], location: tuple[Key, ...]) -> list[str]:
    """The keys of the model that holds a location. Names and indexes on the way are passed over."""
    named = False
    for key in location:
        if named or key not in model.model_fields:
            named = False
            continue
        annotation = model.model_fields[str(key)].annotation
        named = get_origin(annotation) is dict
        model = next(_models_in(annotation), model)
    return list(model.model_fields)


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)


def _explain_syntax(error: yaml.MarkedYAMLError, text: str) -> str:
    lines = text.splitlines()
    line = lines[min(error.problem_mark.line, len(lines) - 1)] if error.problem_mark else ""
    if line.lstrip(" ").startswith("\t"):
        return "This line is indented with a tab. Indent with spaces."
    if line.lstrip().startswith("```"):
        return "This line is a Markdown fence. Remove it."
    if re.search(r"(?m)^ *(?:[\w ]+:|-)?\u00a0", text):
        return "This file has no-break spaces, as text copied from a web page does. Type plain ones."
    if "mapping values" in (error.problem or ""):
        return 'This line has a stray ": ". Put the text in quotes, or check its indentation.'
    return f"This is not valid YAML ({error.problem}). Check the indentation, quotes and brackets."
