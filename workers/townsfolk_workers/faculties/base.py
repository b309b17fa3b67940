"""The points at which a faculty joins in with the stages."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Percept, Question, Speak
from townsfolk_workers.policies.choices import Declaration, Impression
from townsfolk_workers.thinking import Thinking


@dataclass
class Hearing:
    """Words on their way into memory, as the faculties make of them in turn."""

    percept: Percept
    importance: int = 0
    """While it is 0, no faculty cares, and they are ordinary words."""
    secret: bool = False
    news: str = ""
    accuses: bool = False
    """They are a confession or an accusation, which outweighs whatever else they say."""
    done: bool = False
    """A faculty has stored them itself, or they were not caught."""
    consequences: list[Callable[[Memory], Awaitable[None]]] = field(default_factory=list)
    """Each is called with the memory, once it is stored."""

    @property
    def text(self) -> str:
        percept = self.percept
        verb = {"heard": "told me", "overheard": "said, in my hearing"}.get(percept.kind, "announced")
        return percept.text if percept.kind == "whisper" else f'{percept.subject} {verb}: "{percept.text}"'

    @property
    def fields(self) -> dict[str, Any]:
        """Where the memory came from."""
        percept = self.percept
        origin = "whispered" if percept.kind == "whisper" else "heard"
        return {"origin": origin, "teller": percept.subject, "created": percept.time, "talk": percept.talk}


class Faculty:
    """Something that a mind does besides the paper's stages. Subclass it, and override what it needs.

    One object serves many residents, and a job can be done twice. So keep what must last in memories, and
    not in attributes.
    """

    async def awaken(self, thinking: Thinking) -> None:
        """Called once, as a new mind is filled from its sheet."""

    async def perceive(self, thinking: Thinking, percept: Percept) -> bool:
        """Called for all that is seen or heard. Return True to keep it from becoming an ordinary memory."""
        return False

    def describe(self, thinking: Thinking) -> str:
        """A sentence in the first person, which stands in every prompt."""
        return ""

    async def after(self, thinking: Thinking) -> None:
        """Called at the end of every job but an interview."""

    async def answer(self, thinking: Thinking, question: Question) -> bool:
        """Called before a job's stage. Return True to take its place."""
        return False

    async def listen(self, thinking: Thinking, hearing: Hearing) -> None:
        """Called for words that are about to be stored."""

    async def arrange(self, thinking: Thinking, made_of: Impression) -> None:
        """Called for words that propose, accept, move or call off a meeting."""

    async def oblige(self, thinking: Thinking, made_of: Impression) -> None:
        """Called for words that ask for something to be done, or offer a thing."""

    async def reply(self, thinking: Thinking, talk: Speak) -> Declaration | None:
        """What the last line calls for, in place of ordinary talk."""
        return None

    def volunteer(self, thinking: Thinking, talk: Speak, chance: Random) -> Declaration | None:
        """What to bring up unasked."""
        return None

    async def object_to(self, thinking: Thinking, talk: Speak, line: str) -> Declaration | None:
        """What to say instead, if a line must not be said."""
        return None
