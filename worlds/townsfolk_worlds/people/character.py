"""Someone as another file describes them, before they have a place in any town."""

import re
from dataclasses import dataclass, field
from typing import Any

from townsfolk_worlds.errors import Problem
from townsfolk_worlds.files.values import tidy

_UNPRINTABLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """Without control codes, and without the half of an emoji that a careless cut leaves in JSON."""
    return _UNPRINTABLE.sub("", text)


@dataclass
class Character:
    file: str
    line: int | None = None
    keys: dict[str, Any] = field(default_factory=dict)
    """Those of a resident's file that need no town to be understood. `home` and `works_at` are wishes."""
    facts: list[str] = field(default_factory=list)
    """Sentences in any person, which become memories, secrets, news and ties as whispers do."""
    lifestyle: str = ""
    plan: str = ""
    """Prose on when they wake, eat and sleep, and on what they do in a day."""
    hobbies: list[str] = field(default_factory=list)
    pictures: dict[str, bytes] = field(default_factory=dict)
    """A `portrait` and a `sprite`, as PNGs."""
    notes: list[str] = field(default_factory=list)
    """A sentence on each thing that was guessed, or could not be carried over."""

    @property
    def name(self) -> str:
        return str(self.keys.get("name", ""))

    def call(self, name: str) -> None:
        self.keys["name"] = tidy(re.sub(r"[:：]|&nbsp;", " ", re.sub(r"\*\*|</?\w+>", "", name)))

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, message)

    def leave_out(self, what: list[str]) -> None:
        if what:
            self.notes.append(f"Not carried over: {', '.join(dict.fromkeys(what))}.")
