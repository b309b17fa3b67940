"""Copies of the town's state: quick to take on the tick loop, and packed later by the writer's thread.

Packing a thousand residents takes many ticks' time, though little of them changes between two saves.
So a copy shares with the one before whatever is unchanged, along with the bytes that it was packed to.
The result reads back as that of `format.pack_state` does.
"""

import dataclasses
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from operator import attrgetter
from typing import Any

import msgpack
from pydantic import BaseModel

from townsfolk_server.core.state import State

PLAIN = frozenset({str, int, float, bool, tuple, type(None)})
"""These, like the frozen models, never change and hold nothing that does."""


def _read_fields(kind: Any) -> tuple[tuple[str, ...], Callable[[Any], tuple[Any, ...]]]:
    names = tuple(field.name for field in dataclasses.fields(kind))
    return names, attrgetter(*names)


_fields: Callable[[Any], tuple[tuple[str, ...], Callable[[Any], tuple[Any, ...]]]] = cache(_read_fields)


def _is_fixed(value: Any) -> bool:
    return type(value) in PLAIN or BaseModel in type(value).__mro__


def _detached(value: Any) -> Any:
    """A copy that nothing in the town can change. The items of a list or a dict are all of a kind."""
    kind = type(value)
    if kind is list:
        return value.copy() if not value or _is_fixed(value[0]) else list(map(_detached, value))
    if kind is dict:
        fixed = _is_fixed(next(iter(value.values()), None))
        return value.copy() if fixed else {key: _detached(item) for key, item in value.items()}
    if _is_fixed(value):
        return value
    names, read = _fields(kind)
    return kind(**dict(zip(names, map(_detached, read(value)), strict=True)))


def _plain(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump()
    names, read = _fields(type(value))
    return dict(zip(names, read(value), strict=True))


class _Value:
    def __init__(self, value: Any) -> None:
        self.value = _detached(value)

    @cached_property
    def packed(self) -> list[bytes]:
        return [msgpack.packb(self.value, default=_plain)]


class _Record:
    """A dataclass. Its lists and dicts are kept apart, since a step changes none of them."""

    def __init__(self, names: tuple[str, ...], values: tuple[Any, ...], before: "_Record | None") -> None:
        self.names, self.parts, kept = names, dict[int, _Value](), list(values)
        parts = before.parts if before else {}
        for number, value in enumerate(values):
            if type(value) not in PLAIN:
                part = parts.get(number)
                if part is None or not (part.value is value or part.value == value):
                    part = _Value(value)
                self.parts[number], kept[number] = part, part.value
        self.values: tuple[Any, ...] = tuple(kept)

    @cached_property
    def packed(self) -> list[bytes]:
        plain = {name: self.values[n] for n, name in enumerate(self.names) if n not in self.parts}
        packer = msgpack.Packer(default=_plain)
        chunks = [packer.pack_map_header(len(self.names)) + _without_header(plain)]
        for number, part in self.parts.items():
            chunks += (_key(self.names[number]), *part.packed)
        return chunks


def _without_header(values: dict[str, Any]) -> bytes:
    packer = msgpack.Packer(default=_plain)
    packed: bytes = packer.pack(values)[len(packer.pack_map_header(len(values))) :]
    return packed


@cache
def _key(name: str) -> bytes:
    packed: bytes = msgpack.packb(name)
    return packed


_Table = dict[Any, _Value | _Record]


def _table(items: dict[Any, Any], before: _Table) -> _Table:
    table: _Table = {}
    for key, item in items.items():
        old = before.get(key)
        if isinstance(old, _Value) and old.value is item:
            table[key] = old
        elif _is_fixed(item):
            table[key] = _Value(item)
        else:
            names, read = _fields(type(item))
            values, record = read(item), old if isinstance(old, _Record) else None
            table[key] = record if record and record.values == values else _Record(names, values, record)
    return table


@dataclasses.dataclass
class StateCopy:
    tables: dict[str, _Table]
    rest: dict[str, Any]

    def pack(self) -> bytes:
        return b"".join(self._chunks())

    def _chunks(self) -> Iterator[bytes]:
        packer = msgpack.Packer()
        yield packer.pack_map_header(len(self.tables) + len(self.rest)) + _without_header(self.rest)
        for name, table in self.tables.items():
            yield _key(name) + packer.pack_map_header(len(table))
            for key, item in table.items():
                yield packer.pack(key)
                yield from item.packed


class StateCopier:
    def __init__(self) -> None:
        self._last = StateCopy({}, {})

    def take(self, state: State) -> StateCopy:
        copy, (names, read) = StateCopy({}, {}), _fields(State)
        for name, value in zip(names, read(state), strict=True):
            if isinstance(value, dict):
                copy.tables[name] = _table(value, self._last.tables.get(name, {}))
            else:
                copy.rest[name] = _detached(value)
        self._last = copy
        return copy
