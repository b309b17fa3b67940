"""One job under way: the resident, their mind, and the means every stage shares."""

import re
from collections.abc import Awaitable, Callable
from itertools import islice
from random import Random
from typing import Any, TypeVar

import numpy as np
from pydantic import BaseModel, ValidationError

from townsfolk_workers import estimates
from townsfolk_workers.contract.entries import Entry, Memory, Recalled
from townsfolk_workers.contract.jobs import Decision, Intent, Job, Result
from townsfolk_workers.contract.messages import Setup
from townsfolk_workers.memory.mind import Mind, Vector
from townsfolk_workers.memory.ranking import retrieve
from townsfolk_workers.models.answers import UnusableError, invents_a_name, punctuated, read_json
from townsfolk_workers.models.asking import TRIES, Asker
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import Completion, OnText, Request
from townsfolk_workers.models.prompts import render
from townsfolk_workers.models.schemas import Limits, schema_for
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.calendar import DAY, HOUR, MONTHS, WEEKDAYS
from townsfolk_worlds.decency import is_child, is_romantic, names_a_child

T = TypeVar("T")
A = TypeVar("A", bound=BaseModel)
NO_LIMITS = Limits()
THOUGHTS_LAST = 30 * DAY
ALIKE = 0.92
"""Two memories this similar would only take up room beside each other in a prompt."""


class Thinking:
    """`mind` is this job's own copy: what a stage records is seen at once by the stages after it."""

    def __init__(
        self,
        job: Job,
        setup: Setup,
        mind: Mind,
        asker: Asker,
        embedder: Embedder,
        on_words: OnText | None = None,
    ) -> None:
        self.job, self.mind, self.now = job, mind, job.time
        self.world, self.seed, self.faculties = setup.world, setup.seed, setup.faculties
        self.sheet = next(sheet for sheet in self.world.residents if sheet.name == job.resident)
        self.name = job.resident
        self.embedder = embedder
        self.capable = asker.model.judgement == "model" or not self.faculties.estimates
        self.english = self.world.language.casefold().startswith("en")
        self.intents: list[Intent] = []
        self.has_concept = self.faculties.concept and self.sheet.parameters.concept
        company = {self.name, *getattr(job.question, "others", ())}
        self.among_children = any(is_child(s) for s in self.world.residents if s.name in company)
        # Streamed words are seen before they can be checked.
        self.on_words = None if self.among_children else on_words
        self._asker = asker
        self._entries: list[Entry] = []
        self._recalled: dict[int, None] = {}
        self._decisions: list[Decision] = []

    def result(self, *, lasting: bool = True) -> Result:
        """Unless `lasting`, it leaves the mind as it was."""
        if self._recalled:
            self.record(Recalled(memories=tuple(self._recalled), time=self.now))
        return Result(
            job=self.job.id,
            entries=tuple(self._entries) if lasting else (),
            intents=tuple(self.intents),
            recalled=tuple(n for n in self._recalled if lasting or n < self.job.log_length),
            calls=tuple(self._asker.calls),
            decisions=tuple(self._decisions),
        )

    def chance(self, purpose: str) -> Random:
        """Dice that fall the same way on any worker."""
        return Random(f"{self.seed}:{self.name}:{self.now:.0f}:{purpose}")

    def decided(self, purpose: str, source: Source) -> None:
        self._decisions.append(Decision(purpose=purpose, source=source))

    @property
    def currently(self) -> str:
        return self.mind.currently or self.sheet.currently

    def has_met(self, person: str) -> bool:
        return person in self.mind.bonds or (
            self.sheet.parameters.acquainted and any(sheet.name == person for sheet in self.world.residents)
        )

    # Memory

    def record(self, entry: Entry) -> None:
        self._entries.append(entry)
        self.mind.apply(entry)

    async def vector(self, text: str) -> Vector:
        vector: Vector = (await self.embedder.embed([text]))[0]
        return vector

    async def similarity(self, a: str, b: str) -> float:
        vectors = await self.embedder.embed([a, b])
        return float(vectors[0] @ vectors[1])

    async def store(self, text: str, triple: tuple[str, str, str], **fields: Any) -> Memory:
        """Add a memory. `fields` are those of `Memory`; importance is estimated unless given."""
        vector = await self.vector(text)
        if "importance" not in fields:
            fields["importance"] = await estimates.importance(self.embedder, text)
        words = re.findall(r"\w{4,}", triple[2].casefold())[:5]
        memory = Memory(
            id=self.mind.length,
            text=text,
            subject=triple[0],
            predicate=triple[1],
            object=triple[2][:80],
            keywords=tuple(dict.fromkeys([triple[0].casefold(), *words])),
            vector=vector.astype(np.float16).tobytes(),
            why=self.job.id,
            **{"kind": "event", "created": self.now, **fields},
        )
        self.record(memory)
        return memory

    async def infer(
        self, text: str, triple: tuple[str, str, str], evidence: list[Memory], **fields: Any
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
            **{"expires": self.now + THOUGHTS_LAST, **fields},
        )

    async def recall(
        self,
        query: str,
        count: int,
        *,
        secrets: bool | None = None,
        keep: Callable[[Memory], bool] = lambda _: True,
    ) -> list[Memory]:
        """The best `count` unlike memories that pass `keep`, of those retrieved. They count as accessed.

        Where secrets are guarded, they stay out unless asked for: plans and thoughts get seen and said.
        """
        parameters = self.sheet.parameters
        secrets = parameters.trust is None if secrets is None else secrets
        if not self.faculties.memory:
            return []
        if self.faculties.retrieval:
            many = max(count, parameters.retrieval_count)
            hits = retrieve(self.mind, await self.vector(query), self.now, parameters, many, secrets=secrets)
            ranked = [hit.memory for hit in hits]
        else:
            ranked = [
                m for m in self.mind.memories[: -parameters.retrieval_count : -1] if secrets or not m.secret
            ]
        chosen = self.unlike([memory for memory in ranked if keep(memory)], count)
        self.attend(chosen)
        return chosen

    def unlike(self, memories: list[Memory], count: int) -> list[Memory]:
        """The first `count` memories that do not repeat an earlier one."""
        if not memories:
            return []
        vectors = self.mind.vectors[[self.mind.row[memory.id] for memory in memories]]
        fresh = (m for n, m in enumerate(memories) if not n or (vectors[:n] @ vectors[n]).max() <= ALIKE)
        return list(islice(fresh, count))

    def attend(self, memories: list[Memory]) -> None:
        self._recalled.update(dict.fromkeys(memory.id for memory in memories))

    def dated(self, memory: Memory) -> str:
        """A memory as a prompt gives it. A past day is named, or its "tomorrow" would mislead."""
        days = int(self.now // DAY - memory.created // DAY)
        if memory.origin == "known" or days < 1 or self.now - memory.created < 3 * HOUR:
            return memory.text
        return f"({'yesterday' if days == 1 else f'{days} days ago'}) {memory.text}"

    # The model

    async def ask(
        self,
        prompt: str,
        answer: type[A],
        use: Callable[[A], Awaitable[T]],
        *,
        max_tokens: int,
        limits: Limits = NO_LIMITS,
        on_text: OnText | None = None,
        **values: Any,
    ) -> T | None:
        """Put a constrained question. `use` may raise `UnusableError` to have it asked again.

        None is a fallback, and is counted as one.
        """

        async def read(completion: Completion) -> T:
            try:
                return await use(answer.model_validate(read_json(completion.text)))
            except ValidationError as error:
                raise UnusableError("not of the shape asked for") from error

        return await self._call(prompt, values, read, max_tokens, schema_for(answer, limits), on_text, TRIES)

    async def phrase(
        self,
        prompt: str,
        opening: str,
        use: Callable[[str, bool], Awaitable[T]],
        *,
        max_tokens: int = 44,
        on_text: OnText | None = None,
        tries: int = 2,
        last_resort: bool = True,
        one_sentence: bool = False,
        inventive: bool = False,
        **values: Any,
    ) -> T | None:
        """Have the model finish a quotation that starts with `opening`.

        `use` gets the whole of it, and whether it was cut off. Unless this is the `last_resort`,
        failing is no fallback. A small model strays with each sentence, which `one_sentence` prevents.
        Unless `inventive`, it may name nobody and nothing that its prompt does not.
        """

        def whole(text: str) -> str:
            if self._asker.model.continues:
                return re.split(r'["”\n]', opening + text)[0]
            return re.split(r'["”\n]', re.sub(r'^(?:[^"“\n]*:)?\s*["“]', "", text.strip()))[0]

        async def read(completion: Completion) -> T:
            text, prompted = whole(completion.text), str(self._asker.calls[-1].messages)
            if self.english and not inventive and invents_a_name(text, f"{prompted} {WEEKDAYS} {MONTHS}"):
                raise UnusableError("an invented name")
            return await use(punctuated(text) if brief and not completion.cut else text, completion.cut)

        brief = one_sentence and self.english and self._asker.model.continues
        stop = (".", "!", "?", '"') if brief else ('"', "\n")
        tell = on_text and (lambda text: on_text(whole(text)))
        values = {**values, "opening": opening}
        return await self._call(prompt, values, read, max_tokens, None, tell, tries, stop, last_resort)

    async def _call(
        self,
        prompt: str,
        values: dict[str, Any],
        read: Callable[[Completion], Awaitable[T]],
        max_tokens: int,
        schema: dict[str, Any] | None,
        on_text: OnText | None,
        tries: int,
        stop: tuple[str, ...] = (),
        last_resort: bool = True,
    ) -> T | None:
        async def screened(completion: Completion) -> T:
            text = values.get("opening", "") + completion.text
            if (self.among_children or names_a_child(text, self.world.residents)) and is_romantic(text):
                raise UnusableError("unfit for a child")
            return await read(completion)

        model = self._asker.model
        # Most other scripts take about twice the tokens.
        max_tokens = min(max_tokens * (1 if self.english else 2), model.context * 2 // 3)
        shared = {
            "me": self.sheet,
            "currently": self.currently,
            "concept": self.mind.growth.concept(self.sheet) if self.has_concept else "",
            "children": self.among_children,
            "town": self.world.name,
            "language": "" if self.english else self.world.language,
            "today": self.world.calendar.day_name(self.now),
            "now": self.now,
            "here": self.world.label(self.job.address),
            "doing": self.job.activity,
        }
        values = {
            **shared,
            **values,
            "memories": [self.dated(memory) for memory in values.get("memories", ())],
        }
        messages = render(prompt, values, self.world.prompts, model.context - max_tokens - 40)
        purpose, found = prompt.removesuffix("_small"), None
        if messages is not None:
            stop, temperature = stop if model.continues else (), 0.7 if schema else 0.5
            if messages[-1][0] == "assistant" and not model.continues:
                request = f"{messages[-2][1]}\n\n{messages[-1][1]}…\n\nWrite out that last quotation in full."
                messages = (*messages[:-2], ("user", request))
            seed = self.chance(f"{prompt}:{len(self._decisions)}:{len(self._asker.calls)}").getrandbits(30)
            asked = Request(messages, max_tokens, schema, temperature, seed, stop)
            found = await self._asker.ask(purpose, asked, screened, on_text, tries)
        if found is not None:
            self.decided(purpose, "model")
        elif last_resort:
            self._decisions.append(Decision(purpose=purpose, source="estimate", fallback=True))
        return found
