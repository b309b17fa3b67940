"""A mind at one moment: the fold of its log. Needs numpy and no model, so the server can read it too."""

import copy
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from townsfolk_workers.contract.entries import (
    Bond,
    Currently,
    Dropped,
    Entry,
    Forgot,
    Found,
    Memory,
    Outline,
    Rated,
    Recalled,
    Reflected,
    Retracted,
    Said,
    Shared,
)
from townsfolk_workers.contract.messages import unpack
from townsfolk_workers.memory.growth import Growth
from townsfolk_worlds.address import Address
from townsfolk_worlds.calendar import HOUR

Vector = NDArray[np.float32]
ENTRIES: TypeAdapter[Entry] = TypeAdapter(Entry)
TALKS_KEPT = 50
LINES_KEPT = 80
DROPPED = Dropped()
IMPORTANCE, ACCESSED, EXPIRES, SECRET = range(4)


def read_entry(data: bytes) -> Entry:
    """No bytes at all stand for a dropped entry."""
    return unpack(ENTRIES, data) if data else DROPPED


class Mind:
    """The memory stream, the spatial tree and the relationships of one resident.

    Row n of `vectors` and column n of `figures` belong to `memories[n]`. Times in `figures` are in hours.
    """

    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.length = 0
        self.memories: list[Memory] = []
        self.row: dict[int, int] = {}
        self.news: list[Memory] = []
        self.rated: set[int] = set()
        self.places: dict[Address, None] = {}
        self.bonds: dict[str, Bond] = {}
        self.shared: dict[str, frozenset[int]] = {}
        self.retracted: set[int] = set()
        self.said: list[str] = []
        """The resident's own latest lines."""
        self.talks: list[Memory] = []
        """The summaries of the latest conversations."""
        self.currently = ""
        self.outlines: dict[int, tuple[str, ...]] = {}
        self.unreflected = 0
        """Importance gathered since the last reflection."""
        self._reflected_at = 0
        self.growth = Growth()
        self.dormant: dict[int, float] = {}
        """The memories that are out of reach but not yet shed, with when they went."""
        self._vectors: Vector = np.empty((0, 0), np.float32)
        self._figures: Vector = np.empty((4, 0), np.float32)
        for entry in entries:
            self.apply(entry)

    @property
    def vectors(self) -> Vector:
        """Made when asked for, so a mind that is only kept holds each vector once, in its memory."""
        if new := self.memories[len(self._vectors) :]:
            halves = np.frombuffer(b"".join([memory.vector for memory in new]), np.float16)
            rows = halves.reshape(len(new), -1).astype(np.float32)
            self._vectors = np.concatenate((self._vectors, rows)) if len(self._vectors) else rows
        return self._vectors

    def drop_vectors(self) -> None:
        """To save room, until they are next asked for."""
        self._vectors = np.empty((0, 0), np.float32)

    @property
    def figures(self) -> Vector:
        return self._figures[:, : len(self.memories)]

    def memory(self, number: int) -> Memory:
        return self.memories[self.row[number]]

    def vector(self, memory: Memory) -> Vector:
        vector: Vector = self.vectors[self.row[memory.id]]
        return vector

    def importance(self, memory: Memory) -> int:
        return int(self._figures[IMPORTANCE, self.row[memory.id]])

    def accessed(self, memory: Memory) -> float:
        return round(float(self._figures[ACCESSED, self.row[memory.id]]) * HOUR)

    def warmth(self, person: str) -> int:
        return self.bonds[person].warmth if person in self.bonds else 0

    def fork(self) -> "Mind":
        """A copy that a job may add to."""
        twin = Mind()
        # The vectors are replaced rather than changed, so they can be shared.
        twin.__dict__ = {k: v if v is self._vectors else copy.copy(v) for k, v in self.__dict__.items()}
        return twin

    def shed(self) -> "Mind":
        """Drop the dormant memories, as a worker does: thinking then costs the same at any age."""
        if self.dormant:
            rows = [row for row, memory in enumerate(self.memories) if memory.id not in self.dormant]
            self._vectors = self._vectors[[row for row in rows if row < len(self._vectors)]]
            self._figures = self._figures.take(rows, axis=1)
            self.memories = [self.memories[row] for row in rows]
            self.row = {memory.id: row for row, memory in enumerate(self.memories)}
            self.shared = {person: frozenset(self.row.keys() & had) for person, had in self.shared.items()}
            self.rated, self.dormant = self.rated & self.row.keys(), {}
        return self

    def apply(self, entry: Entry) -> None:
        self.length += 1
        if entry is DROPPED:
            return
        self.growth = self.growth.after(entry, self.length)
        match entry:
            case Memory():
                self._store(entry)
            case Recalled():
                self._figures[ACCESSED, self._rows(entry.memories)] = entry.time / HOUR
            case Forgot():
                self._figures[EXPIRES, self._rows(entry.memories)] = -np.inf
                self.dormant.update({n: entry.time for n in entry.memories if n in self.row})
                self.news = [memory for memory in self.news if memory.id not in self.dormant]
            case Retracted():
                self.retracted.update(entry.memories)
                self.news = [memory for memory in self.news if memory.id not in self.retracted]
            case Said():
                self.said = [*self.said[-LINES_KEPT:], entry.text]
            case Rated():
                for number, importance in zip(entry.memories, entry.importance, strict=True):
                    if number in self.row:
                        self._rate(self.memory(number), importance)
            case Found():
                self.places.update(dict.fromkeys(entry.places))
                for address in entry.gone:
                    self.places.pop(address, None)
            case Bond():
                self.bonds[entry.person] = entry
            case Shared():
                self.shared[entry.person] = self.shared.get(entry.person, frozenset()).union(entry.memories)
            case Currently():
                self.currently = entry.text
            case Outline():
                self.outlines[entry.day] = entry.aims
            case Reflected():
                self.unreflected, self._reflected_at = 0, self.length

    def _rows(self, numbers: Iterable[int]) -> list[int]:
        """A job may name a memory that another job has let go of since."""
        return [self.row[number] for number in numbers if number in self.row]

    def _store(self, memory: Memory) -> None:
        row = len(self.memories)
        if row == self._figures.shape[1]:
            self._figures = np.pad(self._figures, ((0, 0), (0, row // 4 + 64)))
        expires = np.inf if memory.expires is None else memory.expires / HOUR
        self._figures[:, row] = (memory.importance, memory.created / HOUR, expires, memory.secret)
        self.row[memory.id] = row
        self.memories.append(memory)
        if memory.kind == "chat":
            self.talks = [*self.talks[-TALKS_KEPT:], memory]
        if memory.news:
            self.news.append(memory)
        if is_experience(memory):
            self.unreflected += memory.importance

    def _rate(self, memory: Memory, importance: int) -> None:
        if is_experience(memory) and memory.id >= self._reflected_at:
            self.unreflected += importance - self.importance(memory)
        self._figures[IMPORTANCE, self.row[memory.id]] = importance
        self.rated.add(memory.id)


def is_experience(memory: Memory) -> bool:
    """Whether it happened to the resident, as against being known from the start or thought up."""
    return memory.origin not in ("known", "inferred")
