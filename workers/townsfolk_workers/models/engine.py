"""The one narrow interface to a language model."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

OnText = Callable[[str], None]
LEAST_TOKENS = 16
"""Some providers refuse to write fewer."""


@dataclass(frozen=True)
class Request:
    messages: tuple[tuple[str, str], ...]
    """Role and content. A last message from the assistant is to be continued."""
    max_tokens: int
    schema: dict[str, Any] | None = None
    temperature: float = 0.7
    seed: int = 0
    stop: tuple[str, ...] = ()
    top_p: float | None = None

    @cached_property
    def key(self) -> str:
        return hashlib.sha256(json.dumps([self.messages, self.seed]).encode()).hexdigest()[:24]

    @property
    def tokens(self) -> int:
        return sum(count_tokens(content) for _, content in self.messages)


@dataclass(frozen=True)
class Completion:
    text: str
    tokens_in: int
    tokens_out: int
    cut: bool = False
    """It ran into `max_tokens`."""
    tokens_cached: int = 0
    """Those of `tokens_in` that the server had read before."""
    tokens_reasoning: int = 0
    """Those of `tokens_out` that were spent thinking."""
    dollars: float | None = 0
    """None if the price is unknown."""


class ModelError(Exception):
    """A model gave no answer. The text is a sentence for the user, with the cause and the fix."""

    def __init__(self, text: str, retry_after: float | None = None) -> None:
        super().__init__(text)
        self.retry_after = retry_after


class SetupError(ModelError):
    """Waiting will not help: the user must change a setting, or see to an account."""


class NoSuchModelError(SetupError):
    """The name is wrong."""


class BusyError(ModelError):
    """The provider is limiting our calls. The same one should work later."""


class PromptError(ModelError):
    """What was in one prompt is refused, which says nothing of the model's health."""


class Engine(Protocol):
    name: str
    endpoint: str
    """Workers with the same endpoint share its slots."""
    slots: int

    async def load(self, progress: OnText) -> None:
        """Get ready, or raise `ModelError`. May be called again."""

    async def complete(self, request: Request, on_text: OnText | None = None) -> Completion:
        """Answer, or raise `ModelError`. `on_text` gets the text so far. Cancelling stops the model."""

    def cost(self, tokens_in: int, tokens_out: int, tokens_cached: int = 0) -> float | None:
        """In US dollars; None if the price is unknown."""

    async def close(self) -> None: ...


def without_system_role(messages: list[dict[str, str]]) -> list[dict[str, str]]:
    """For a model that has none: the system's words open the user's first turn."""
    if len(messages) < 2 or messages[0]["role"] != "system":
        return messages
    system, first, *rest = messages
    return [{**first, "content": f"{system['content']}\n\n{first['content']}"}, *rest]


def count_tokens(text: str) -> int:
    """A generous guess, for when the tokenizer is on another machine."""
    return len(text) * 2 // 7 + (len(text.encode()) - len(text)) * 2 // 3 + 4
