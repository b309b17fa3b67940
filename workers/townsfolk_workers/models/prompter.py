"""Putting a prompt to the language model in a resident's name."""

from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar

from pydantic import BaseModel, ValidationError

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.models.answers import UnusableError, read_json
from townsfolk_workers.models.asking import TRIES, Asker
from townsfolk_workers.models.engine import Completion, OnText, Request
from townsfolk_workers.models.prompts import render
from townsfolk_workers.models.schemas import Limits, schema_for
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.decency import is_child, is_romantic, names_a_child

if TYPE_CHECKING:
    from townsfolk_workers.thinking import Thinking

T = TypeVar("T")
A = TypeVar("A", bound=BaseModel)
NO_LIMITS = Limits()


class Prompter:
    def __init__(self, thinking: "Thinking", asker: Asker, on_words: OnText | None) -> None:
        self._thinking, self._asker, self.calls = thinking, asker, asker.calls
        company = {thinking.name, *getattr(thinking.job.question, "others", ())}
        self._among_children = any(is_child(s) for s in thinking.world.residents if s.name in company)
        # Streamed words are seen before they can be checked.
        self.on_words = None if self._among_children else on_words
        self.continues = asker.model.continues
        """Whether the model carries on from an answer that is begun for it."""

    async def ask(
        self,
        prompt: str,
        answer: type[A],
        use: Callable[[A], Awaitable[T]],
        *,
        max_tokens: int,
        limits: Limits = NO_LIMITS,
        on_text: OnText | None = None,
        temperature: float = 0.7,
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

        return await self.call(
            prompt,
            values,
            read,
            max_tokens,
            schema=schema_for(answer, limits),
            on_text=on_text,
            temperature=temperature,
        )

    async def call(
        self,
        prompt: str,
        values: dict[str, Any],
        read: Callable[[Completion], Awaitable[T]],
        max_tokens: int,
        *,
        schema: dict[str, Any] | None = None,
        on_text: OnText | None = None,
        temperature: float = 0.5,
        tries: int = TRIES,
        stop: tuple[str, ...] = (),
        last_resort: bool = True,
        source: Source = "model",
    ) -> T | None:
        """What `read` makes of the first usable answer. None is a fallback if this is the `last_resort`."""
        thinking, model = self._thinking, self._asker.model
        world, parameters = thinking.world, thinking.sheet.parameters

        async def screened(completion: Completion) -> T:
            text = values.get("opening", "") + completion.text
            if (self._among_children or names_a_child(text, world.residents)) and is_romantic(text):
                raise UnusableError("unfit for a child")
            return await read(completion)

        # Most other scripts take about twice the tokens.
        max_tokens = min(max_tokens * (1 if world.in_english else 2), model.context * 2 // 3)
        wording = world.prompts | thinking.sheet.prompts
        messages = render(prompt, self._with_shared(values), wording, model.context - max_tokens - 40)
        purpose, found = prompt.removesuffix("_small"), None
        if messages is not None:
            if messages[-1][0] == "assistant" and not model.continues:
                request = f"{messages[-2][1]}\n\n{messages[-1][1]}…\n\nWrite out that last quotation in full."
                messages = (*messages[:-2], ("user", request))
            asked = Request(
                messages,
                max_tokens,
                schema,
                temperature=temperature if parameters.temperature is None else parameters.temperature,
                seed=thinking.chance(f"{prompt}:{len(thinking.decisions)}:{len(self.calls)}").getrandbits(30),
                stop=stop if model.continues else (),
                top_p=parameters.top_p,
            )
            found = await self._asker.ask(purpose, asked, screened, on_text, tries)
        if found is not None:
            thinking.decided(purpose, source, phrased=source != "model")
        elif last_resort:
            thinking.decided(purpose, "estimate", fallback=True)
        return found

    def _with_shared(self, values: dict[str, Any]) -> dict[str, Any]:
        """With the values that every prompt may use."""
        thinking, world = self._thinking, self._thinking.world
        return {
            "me": thinking.sheet,
            "currently": thinking.currently,
            "concept": " ".join(filter(None, (faculty.describe(thinking) for faculty in thinking.faculties))),
            "children": self._among_children,
            "town": world.name,
            "language": "" if world.in_english else world.language,
            "today": world.calendar.day_name(thinking.now),
            "now": thinking.now,
            "here": world.label(thinking.job.address),
            "doing": thinking.job.activity,
            **values,
            "memories": [_dated(memory, thinking.now) for memory in values.get("memories", ())],
        }


def _dated(memory: Memory, now: float) -> str:
    """A memory as a prompt gives it. A past day is named, or its "tomorrow" would mislead."""
    days = int(now // DAY - memory.created // DAY)
    if memory.origin == "known" or days < 1 or now - memory.created < 3 * HOUR:
        return memory.text
    return f"({'yesterday' if days == 1 else f'{days} days ago'}) {memory.text}"
