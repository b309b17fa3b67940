"""Having a small model finish a sentence that the rules have begun."""

import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from townsfolk_workers.models.answers import UnusableError, invents_a_name, punctuated
from townsfolk_workers.models.engine import Completion, OnText
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.calendar import MONTHS, WEEKDAYS

T = TypeVar("T")


def author_of(opening: str) -> Source:
    """Words that the rules began are theirs, however the model ended them."""
    return "estimate" if opening else "model"


async def phrase(
    thinking: Thinking,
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
    model, english = thinking.model, thinking.world.in_english
    brief = one_sentence and english and model.continues

    def whole(text: str) -> str:
        if model.continues:
            return re.split(r'["”\n]', opening + text)[0]
        return re.split(r'["”\n]', re.sub(r'^(?:[^"“\n]*:)?\s*["“]', "", text.strip()))[0]

    async def read(completion: Completion) -> T:
        text, prompted = whole(completion.text), str(model.calls[-1].messages)
        if english and not inventive and invents_a_name(text, f"{prompted} {WEEKDAYS} {MONTHS}"):
            raise UnusableError("an invented name")
        return await use(punctuated(text) if brief and not completion.cut else text, completion.cut)

    return await model.call(
        prompt,
        {**values, "opening": opening},
        read,
        max_tokens,
        on_text=on_text and (lambda text: on_text(whole(text))),
        tries=tries,
        stop=(".", "!", "?", '"') if brief else ('"', "\n"),
        last_resort=last_resort,
        source=author_of(opening),
    )
