"""The one narrow interface to a language model."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

OnText = Callable[[str], None]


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

    @property
    def key(self) -> str:
        return hashlib.sha256(json.dumps([self.messages, self.seed]).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Completion:
    text: str
    tokens_in: int
    tokens_out: int
    cut: bool = False
    """It ran into `max_tokens`."""


class ModelError(Exception):
    """A model gave no answer. The text is a sentence for the user, with the cause and the fix."""

    def __init__(self, text: str, retry_after: float | None = None) -> None:
        super().__init__(text)
        self.retry_after = retry_after


class NoSuchModelError(ModelError):
    """Waiting will not help: the name is wrong."""


class Engine(Protocol):
    name: str
    endpoint: str
    """Workers with the same endpoint share its slots."""
    slots: int

    async def load(self, progress: OnText) -> None:
        """Get ready, or raise `ModelError`. May be called again."""

    async def complete(self, request: Request, on_text: OnText | None = None) -> Completion:
        """Answer, or raise `ModelError`. `on_text` gets the text so far. Cancelling stops the model."""

    async def close(self) -> None: ...


def count_tokens(text: str) -> int:
    """A generous guess, for when the tokenizer is on another machine."""
    return len(text) * 2 // 7 + (len(text.encode()) - len(text)) * 2 // 3 + 4
