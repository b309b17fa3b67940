"""Whether words bear on a secret, an offence, a fact or a doctrine of the world's lore."""

import re
from collections.abc import Sequence

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Attempt, Line
from townsfolk_workers.faculties import dissent, knowledge, secrets
from townsfolk_workers.policies.choices import Charge
from townsfolk_workers.policies.rules.language import gist, hearsay
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.lore import Ability, Doctrine, Domain, Fact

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

OF_ONESELF = re.compile(r"\b(?:I|my)\b|我", re.IGNORECASE)

ASKS_AFTER = 0.55
"""A question this like a fact is answered by it."""

CREED = re.compile(r"\bI (?:\w+ )?believe(?: that)?,? (?!you|in\b|it\b|so\b)(\S+(?: \S+){3,})|我相信(.{5,})")


def main_statement(line: str) -> str:
    return max(gist.assertions(line), key=len, default="")


def holds_the_floor(line: Line) -> bool:
    return (line.player and gist.asks(line.text)) or hearsay.takes_leave(line.text)


def is_in_confidence(line: str) -> bool:
    return IN_CONFIDENCE.search(line) is not None


async def pried_after(thinking: Thinking, line: str) -> Memory | None:
    held = secrets.kept(thinking)
    if not held or not gist.asks(line):
        return None
    _, text, likeness = await gist.closest(thinking.embedder, [line], list(held), loosely=True)
    touches = likeness >= TOUCHES and not COURTESY.search(line)
    return held[text] if touches or PRYING.search(line) else None


async def gives_away(thinking: Thinking, line: str, people: Sequence[str]) -> bool:
    """Whether a line says a secret that these people may not hear, as a model can when led to."""
    closed = [text for text, m in secrets.kept(thinking).items() if not secrets.may_tell(thinking, m, people)]
    said, text, likeness = await gist.closest(thinking.embedder, gist.assertions(line), closed)
    return likeness >= 0.8 and gist.denies(said) == gist.denies(text)


async def charge_in(thinking: Thinking, line: str, speaker: str) -> Charge | None:
    """The confession or accusation in a line."""
    for offence in thinking.world.lore.offences.values():
        for sentence in gist.assertions(line):
            if gist.denies(sentence) or not any(s.casefold() in sentence.casefold() for s in offence.signs):
                continue
            if speaker and OF_ONESELF.search(sentence):
                plain = sentence.replace("I'm", "I am")
                _, _, likeness = await gist.closest(thinking.embedder, [plain], [offence.confession])
                opening = " ".join(offence.confession.split()[:3]).casefold()
                if likeness >= 0.85 or (likeness >= 0.55 and opening in plain.casefold()):
                    return Charge(speaker, offence.name, True, sentence)
            named = [
                (found.start(), sheet.name)
                for sheet in thinking.world.residents
                if sheet.name not in (speaker, thinking.name)
                and (found := re.search(rf"\b{re.escape(sheet.first_name)}\b(?!,)", sentence))
            ]
            if named:
                return Charge(max(named)[1], offence.name, False, sentence)
    return None


async def fact_in(thinking: Thinking, line: str) -> tuple[Domain, Fact, str] | None:
    """The fact that a line states, with the sentence that states it."""
    known = knowledge.facts(thinking)
    said, text, likeness = await gist.closest(thinking.embedder, gist.assertions(line), list(known))
    if likeness < gist.SAME or (text.rstrip(".") not in said and gist.denies(said) != gist.denies(text)):
        return None
    # Whoever has heard it word for word passes it on without the teller's additions.
    exact = text.rstrip(".").casefold() in said.casefold()
    return *known[text], text if exact else said[0].upper() + said[1:]


async def asks_beyond_knowledge(thinking: Thinking, line: str) -> bool:
    """Whether a question is about something that the resident does not know."""
    if not gist.asks(line):
        return False
    _, text, likeness = await gist.closest(
        thinking.embedder, [line], list(knowledge.facts(thinking)), loosely=True
    )
    if likeness < ASKS_AFTER or text in thinking.mind.growth.facts:
        return False
    vector, mind = await thinking.embedder.vector(line), thinking.mind
    held = (m for m in thinking.memory.stream() if m.origin == "known" or m.predicate == "learnt")
    return all(mind.vector(memory) @ vector < likeness - 0.05 for memory in held)


async def oversteps(thinking: Thinking, line: str) -> bool:
    """Whether a line states a fact that its speaker has never met with, as a model can by luck."""
    found = await fact_in(thinking, line)
    if found is None or found[1].text in thinking.mind.growth.facts:
        return False
    vector = await thinking.embedder.vector(line)
    return all(thinking.mind.vector(memory) @ vector < gist.SAME for memory in thinking.memory.stream())


async def side_taken(thinking: Thinking, line: str) -> tuple[Doctrine, bool] | None:
    """The doctrine that a line speaks of, and whether it upholds it."""
    sides = {text: (d, text == d.text) for d in dissent.doctrines(thinking) for text in (d.text, d.doubt)}
    said, text, likeness = await gist.closest(thinking.embedder, gist.assertions(line), list(sides))
    if likeness < gist.SAME:
        return None
    # Embeddings hardly tell a sentence from its denial.
    doctrine, upholds = sides[text]
    return doctrine, upholds == (text.rstrip(".").casefold() in said.casefold() or _agree(said, text))


def _agree(said: str, text: str) -> bool:
    return gist.denies(said) == gist.denies(text)


def creed_in(line: str) -> str:
    """The belief that a line professes, in the first person."""
    for sentence in gist.assertions(line):
        if found := CREED.search(sentence):
            return f"I believe that {found[1]}" if found[1] else found[0]
    return ""


async def same_belief(thinking: Thinking, text: str, held: list[str]) -> str:
    _, nearest, likeness = await gist.closest(thinking.embedder, [text], held)
    return nearest if likeness >= 0.8 else ""


async def choose_ability(thinking: Thinking, options: list[Ability], target: str) -> Attempt | None:
    thinking.decided("attempt", "estimate")
    return Attempt(ability=options[0].name, target=target, source="estimate")
