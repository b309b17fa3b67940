"""Confide: a secret stays out of every prompt for speech until trust opens it."""

import re
from collections.abc import Sequence

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.hearing import gist
from townsfolk_workers.thinking import Thinking

DAYS_TO_TRUST = 3
"""Talking on so many days adds one to trust, twice over."""
TOUCHES = 0.5
"""A question this like a secret is after it."""
PRYING = re.compile(
    r"\b(?:secrets?|hiding|(?:real|true) (?:name|identity)|who (?:are you|you) really|confess)\b|秘密", re.I
)
COURTESY = re.compile(r"\bhow(?: is| are|'s)\b", re.IGNORECASE)
IN_CONFIDENCE = re.compile(
    r"\bbetween (?:us|you and me|ourselves)|\btell (?:no one|nobody)|\b(?:don't|not|never) tell\b"
    r"|\bkeep (?:this|it) (?:quiet|secret|to yourself)|\bnot a word\b|保密|别告诉",
    re.IGNORECASE,
)


def is_discreet(thinking: Thinking) -> bool:
    """Whether secrets are confided, pried after and guarded, rather than only left unsaid."""
    return thinking.faculties.secrets and thinking.sheet.parameters.trust is not None


def trust(thinking: Thinking, person: str) -> int:
    warmth = thinking.mind.warmth(person)
    days, _ = thinking.mind.growth.acquaintance.get(person, (0, 0))
    return warmth + (min(days // DAYS_TO_TRUST, 2) if warmth > 0 else 0)


def trusts(thinking: Thinking, people: Sequence[str], *, wholly: bool) -> bool:
    """One's own secret takes whole trust. Forbidden knowledge or a private doubt takes one less."""
    needed = thinking.sheet.parameters.trust
    needed = (3 if needed is None else needed) - (not wholly)
    return all(trust(thinking, person) >= needed for person in people)


def secrets(thinking: Thinking) -> dict[str, Memory]:
    """By how each would be said. A thought that merely rests on a secret is not among them."""
    mind = thinking.mind
    hidden = (m for m in mind.memories if m.secret and m.id not in mind.dormant)
    return {m.news or m.text: m for m in hidden if m.news or m.origin in ("known", "whispered")}


def may_tell(thinking: Thinking, secret: Memory, people: Sequence[str]) -> bool:
    """What another confided of their own is not one's to pass on."""
    if secret.predicate == "learnt":
        return trusts(thinking, people, wholly=False)
    return not secret.teller and trusts(thinking, people, wholly=True)


def untold(thinking: Thinking, people: Sequence[str]) -> list[Memory]:
    """The secrets that these people could be told and have not been."""
    had = thinking.mind.shared.get(people[0], frozenset())
    return [m for m in secrets(thinking).values() if m.id not in had and may_tell(thinking, m, people)]


async def pried_after(thinking: Thinking, line: str) -> Memory | None:
    held = secrets(thinking)
    if not held or not gist.asks(line):
        return None
    _, text, likeness = await gist.closest(thinking.embedder, [line], list(held), loosely=True)
    touches = likeness >= TOUCHES and not COURTESY.search(line)
    return held[text] if touches or PRYING.search(line) else None


async def gives_away(thinking: Thinking, line: str, people: Sequence[str]) -> bool:
    """Whether a line says a secret that these people may not hear, as a model can when led to."""
    closed = [text for text, m in secrets(thinking).items() if not may_tell(thinking, m, people)]
    said, text, likeness = await gist.closest(thinking.embedder, gist.assertions(line), closed)
    return likeness >= 0.8 and gist.denies(said) == gist.denies(text)
