"""The one gate to a resident's memories. Every read goes through their retriever."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.stages.retrieve import Query, Retriever
from townsfolk_worlds.calendar import DAY

if TYPE_CHECKING:
    from townsfolk_workers.thinking import Thinking

THOUGHTS_LAST = 30 * DAY


class MemoryGate:
    def __init__(self, thinking: "Thinking", retriever: Retriever) -> None:
        self._thinking, self._mind, self._retriever = thinking, thinking.mind, retriever
        self.recalled: dict[int, None] = {}
        """The numbers of the memories that this job has put to use, in order."""

    async def store(self, text: str, triple: tuple[str, str, str] | None = None, **fields: Any) -> Memory:
        """Add a memory. `triple` is its subject, predicate and object, and `fields` are those of `Memory`.

        Unless they say otherwise, it is an event that the resident saw just now, of estimated importance.
        """
        thinking = self._thinking
        subject, predicate, about = triple or (thinking.name, "notes", text)
        vector = await thinking.embedder.vector(text)
        if "importance" not in fields:
            fields["importance"] = await thinking.policy.importance(thinking, text)
        memory = Memory(
            id=self._mind.length,
            text=text,
            subject=subject,
            predicate=predicate,
            object=about[:80],
            vector=vector.astype(np.float16).tobytes(),
            why=thinking.job.id,
            **{"kind": "event", "origin": "seen", "created": thinking.now, **fields},
        )
        thinking.record(memory)
        return memory

    async def infer(
        self,
        text: str,
        triple: tuple[str, str, str] | None = None,
        evidence: Sequence[Memory] = (),
        **fields: Any,
    ) -> Memory:
        """Add a thought. What rests on a secret is one too."""
        return await self.store(
            text,
            triple,
            kind="thought",
            origin="inferred",
            evidence=tuple(memory.id for memory in evidence),
            depth=1 + max((memory.depth for memory in evidence), default=0),
            secret=any(memory.secret for memory in evidence),
            **{"expires": self._thinking.now + THOUGHTS_LAST, **fields},
        )

    async def recall(
        self,
        text: str,
        count: int,
        *,
        secrets: bool | None = None,
        keep: Callable[[Memory], bool] = lambda _: True,
    ) -> list[Memory]:
        """The best `count` unlike memories that pass `keep`, of those retrieved. They count as accessed.

        Where secrets are guarded, they stay out unless asked for: plans and thoughts get seen and said.
        """
        thinking, mind, parameters = self._thinking, self._mind, self._thinking.sheet.parameters
        secrets = parameters.trust is None if secrets is None else secrets
        many, vector = max(count, parameters.retrieval_count), await thinking.embedder.vector(text)
        found = self._retriever.retrieve(
            Query(thinking.sheet, mind, thinking.now, many, text, vector, secrets)
        )
        fit = [
            m
            for m in found
            if m.id in mind.row and m.id not in mind.retracted and (secrets or not m.secret) and keep(m)
        ]
        chosen = thinking.policy.distinct(thinking, fit, count)
        self.attend(chosen)
        return chosen

    def allowed(self, memories: list[Memory]) -> list[Memory]:
        """Those of the memories that the retriever lets through, in the same order."""
        query = Query(self._thinking.sheet, self._mind, self._thinking.now, len(memories), among=memories)
        found = self._retriever.retrieve(query)
        if found is memories:
            return memories
        numbers = {memory.id for memory in found}
        return [memory for memory in memories if memory.id in numbers]

    def stream(self, last: int = 0) -> list[Memory]:
        """Oldest first: all, or of the `last` so many."""
        return self.allowed(self._mind.memories[-last:])

    def news(self) -> list[Memory]:
        """What is worth passing on, oldest first."""
        return self.allowed(self._mind.news)

    def relationship(self, person: str) -> str:
        """What the resident remembers someone being to them, in a sentence; or nothing."""
        bond = self._mind.bonds.get(person)
        return bond.summary if bond and self._thinking.enabled.memory else ""

    def has_met(self, person: str) -> bool:
        thinking = self._thinking
        return (person in self._mind.bonds and thinking.enabled.memory) or (
            thinking.sheet.parameters.acquainted and any(s.name == person for s in thinking.world.residents)
        )

    def attend(self, memories: Iterable[Memory]) -> None:
        """Count these as accessed."""
        self.recalled.update(dict.fromkeys(memory.id for memory in memories))
