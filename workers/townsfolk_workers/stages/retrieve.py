"""Retrieve: which memories come to mind. The paper's score is in `memory/ranking.py`."""

from collections.abc import Iterable
from dataclasses import dataclass

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.memory import ranking
from townsfolk_workers.memory.mind import Mind, Vector
from townsfolk_worlds.sheet import Sheet


@dataclass(frozen=True)
class Query:
    """What a retriever is asked.

    With a `text`, a stage wants the `count` memories that bear on it most. With none, a stage is about to
    look through `memories` (for news to tell, or for what to reflect on), and gets those that are returned.
    """

    resident: Sheet
    _mind: Mind
    now: float
    """Game seconds from the first midnight, like `Memory.created`."""
    count: int
    text: str = ""
    vector: Vector | None = None
    secrets: bool = True
    among: list[Memory] | None = None

    @property
    def memories(self) -> list[Memory]:
        """Those to choose from, oldest first."""
        if self.among is not None:
            return self.among
        lasting = (m for m in self._mind.memories if m.expires is None or m.expires > self.now)
        return [m for m in lasting if (self.secrets or not m.secret) and m.id not in self._mind.dormant]

    def relevance(self, memory: Memory) -> float:
        """Its cosine similarity to the text; 0 if there is none."""
        return 0 if self.vector is None else float(self._mind.vector(memory) @ self.vector)

    def importance(self, memory: Memory) -> int:
        """From 1 to 10, as last rated."""
        return self._mind.importance(memory)

    def accessed(self, memory: Memory) -> float:
        """When it was last recalled, or else stored."""
        return self._mind.accessed(memory)

    def ranked(self) -> list[Memory]:
        """The best `count` by the paper's score of recency, relevance and importance."""
        if self.vector is None:
            return self.memories
        parameters = self.resident.parameters
        hits = ranking.retrieve(
            self._mind, self.vector, self.now, parameters, self.count, secrets=self.secrets
        )
        return [hit.memory for hit in hits]


class Retriever:
    """Every read of a resident's memories goes through this. Subclass it to change what they recall."""

    def retrieve(self, query: Query) -> Iterable[Memory]:
        """Some of `query.memories`, the best first."""
        return query.ranked()


class LatestRetriever(Retriever):
    """For `without: retrieval`."""

    def retrieve(self, query: Query) -> Iterable[Memory]:
        return query.memories[::-1][: query.count]


class EmptyRetriever(Retriever):
    """For `without: memory`."""

    def retrieve(self, query: Query) -> Iterable[Memory]:
        return ()
