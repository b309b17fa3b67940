"""Copies of the town's state: quick to take on the tick loop, and packed later by the writer's thread.

Packing a thousand residents takes many ticks' time, though little of them changes between two saves.
So a copy shares with the one before whatever is unchanged, along with the bytes that it was packed to.
The result reads back as that of `format.pack_state` does.
"""

import dataclasses
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from operator import attrgetter
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import msgpack
from pydantic import BaseModel

from townsfolk_server.core.state import State

PLAIN = frozenset({str, int, float, bool, tuple, type(None)})
"""These, like the frozen models, never change and hold nothing that does."""
_VALUE = attrgetter("value")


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
    def packed(self) -> tuple[bytes, ...]:
        """A tuple of bytes, unlike a list, is passed over by the garbage collector."""
        return (msgpack.packb(self.value, default=_plain),)


class _Layout:
    """A dataclass's fields, as those that can only be replaced and those that can change in place."""

    def __init__(self, kind: Any) -> None:
        changeable = {field.name: _is_changeable(field.type) for field in dataclasses.fields(kind)}
        self.fixed = tuple(name for name in changeable if not changeable[name])
        self.parts = tuple(name for name in changeable if changeable[name])
        self.read_fixed, self.read_parts = _reader(self.fixed), _reader(self.parts)


def _is_changeable(annotation: Any) -> bool:
    origin = get_origin(annotation) or annotation
    if origin in (Union, UnionType):
        return any(map(_is_changeable, get_args(annotation)))
    is_frozen = isinstance(origin, type) and issubclass(origin, BaseModel)
    return not (origin in PLAIN or origin is Literal or is_frozen)


def _reader(names: tuple[str, ...]) -> Callable[[Any], tuple[Any, ...]]:
    """`attrgetter` gives a tuple only for two names or more."""
    return attrgetter(*names) if len(names) > 1 else lambda item: tuple(getattr(item, n) for n in names)


_layout: Callable[[Any], _Layout] = cache(_Layout)


class _Record:
    """A dataclass. Its lists and dicts are kept apart, since a step changes none of them."""

    def __init__(
        self, layout: _Layout, fixed: tuple[Any, ...], parts: tuple[_Value, ...], values: tuple[Any, ...]
    ) -> None:
        self.layout, self.fixed, self.parts, self.values = layout, fixed, parts, values

    @staticmethod
    def of(item: Any) -> "_Record":
        layout = _layout(type(item))
        parts = tuple(map(_Value, layout.read_parts(item)))
        return _Record(layout, layout.read_fixed(item), parts, tuple(map(_VALUE, parts)))

    def brought_up_to(self, item: Any) -> "_Record":
        """Itself if nothing has changed."""
        layout = self.layout
        fixed, values = layout.read_fixed(item), layout.read_parts(item)
        if values == self.values:
            return self if fixed == self.fixed else _Record(layout, fixed, self.parts, self.values)
        pairs = zip(self.parts, values, strict=True)
        parts = tuple([part if part.value == value else _Value(value) for part, value in pairs])
        return _Record(layout, fixed, parts, tuple(map(_VALUE, parts)))

    @cached_property
    def packed(self) -> tuple[bytes, ...]:
        layout = self.layout
        header = msgpack.Packer().pack_map_header(len(layout.fixed) + len(layout.parts))
        chunks = [header + _without_header(dict(zip(layout.fixed, self.fixed, strict=True)))]
        for name, part in zip(layout.parts, self.parts, strict=True):
            chunks += (_key(name), *part.packed)
        return tuple(chunks)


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
        if type(old) is _Record:
            table[key] = old.brought_up_to(item)
        elif type(old) is _Value and old.value is item:
            table[key] = old
        else:
            table[key] = _Value(item) if _is_fixed(item) else _Record.of(item)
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
