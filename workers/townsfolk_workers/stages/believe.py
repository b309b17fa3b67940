"""Believe: conviction in a doctrine moves with evidence and with trust, and beliefs of one's own spread."""

import re

from townsfolk_workers.contract.entries import Bond, Memory, Shared, Swayed
from townsfolk_workers.hearing import gist
from townsfolk_workers.stages import confide
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import day_of
from townsfolk_worlds.lore import CONVICTION, Doctrine, Stance, stance_at

EVIDENCE = -16
"""What a fact that tells against a doctrine does to conviction. A sight does half as much."""
ZEAL = 85
"""From here on, everything moves a resident half as much, and they turn against dissenters."""
MOST_BELIEFS = 5
WONDER = 0.3
"""The chance that a stirring day gives rise to a belief."""
CREED = re.compile(r"\bI (?:\w+ )?believe(?: that)?,? (?!you|in\b|it\b|so\b)(\S+(?: \S+){3,})|我相信(.{5,})")


def doctrines(thinking: Thinking) -> list[Doctrine]:
    return list(thinking.world.lore.doctrines.values()) if thinking.faculties.dissent else []


def conviction(thinking: Thinking, doctrine: Doctrine) -> int:
    return thinking.mind.growth.conviction(thinking.sheet, doctrine)


def stance(thinking: Thinking, doctrine: Doctrine) -> Stance:
    return stance_at(conviction(thinking, doctrine))


async def side_taken(thinking: Thinking, line: str) -> tuple[Doctrine, bool] | None:
    """The doctrine that a line speaks of, and whether it upholds it."""
    sides = {text: (d, text == d.text) for d in doctrines(thinking) for text in (d.text, d.doubt)}
    said, text, likeness = await gist.closest(thinking.embedder, gist.assertions(line), list(sides))
    if likeness < gist.SAME:
        return None
    # Embeddings hardly tell a sentence from its denial.
    doctrine, upholds = sides[text]
    return doctrine, upholds == (text.rstrip(".").casefold() in said.casefold() or _agree(said, text))


def _agree(said: str, text: str) -> bool:
    return gist.denies(said) == gist.denies(text)


def sway(thinking: Thinking, name: str, by: int, cause: Memory) -> None:
    """Nobody, and no sight of anybody, moves a resident twice in a day on one doctrine."""
    doctrine, who = thinking.world.lore.doctrines.get(name), cause.teller or cause.subject
    if doctrine is None or not thinking.faculties.dissent:
        return
    today = [s for s in thinking.mind.growth.sways if day_of(s.time) == day_of(thinking.now)]
    if cause.predicate != "learnt" and any((s.doctrine, s.by) == (name, who) for s in today):
        return
    before = conviction(thinking, doctrine)
    after = min(max(before + (int(by / 2) if before >= ZEAL else by), 0), CONVICTION)
    if after != before:
        thinking.record(
            Swayed(doctrine=name, conviction=after, by=who, time=thinking.now, evidence=(cause.id,))
        )


def hear_out(thinking: Thinking, doctrine: Doctrine, upholds: bool, words: Memory) -> None:
    """Words weigh as much as their speaker is trusted. The familiar weighs less than a doubt."""
    speaker, zealous = words.teller, conviction(thinking, doctrine) >= ZEAL
    weight = max(3 + 3 * confide.trust(thinking, speaker), 0) if speaker else 12
    sway(thinking, doctrine.name, weight // 3 if upholds else -weight, words)
    bond = thinking.mind.bonds.get(speaker)
    if speaker and zealous and not upholds and (bond is None or bond.warmth > -2):
        summary = bond.summary if bond else f"{speaker} speaks against what we are taught."
        thinking.record(Bond(person=speaker, summary=summary, warmth=thinking.mind.warmth(speaker) - 1))


def holds_beliefs(thinking: Thinking) -> bool:
    return thinking.faculties.dissent and thinking.sheet.parameters.beliefs


def beliefs(thinking: Thinking) -> list[Memory]:
    return [memory for memory in thinking.mind.news if memory.predicate == "believes"]


def is_open_to_one(thinking: Thinking) -> bool:
    room = holds_beliefs(thinking) and len(beliefs(thinking)) < MOST_BELIEFS
    return room and thinking.chance("wonder").random() < WONDER


async def conceive(thinking: Thinking, text: str, evidence: list[Memory], teller: str = "") -> None:
    """Hold a belief, and be keen to tell it. One that is held already is not held twice."""
    held = {memory.text: memory for memory in beliefs(thinking)}
    _, nearest, likeness = await gist.closest(thinking.embedder, [text], list(held))
    belief = held[nearest] if likeness >= 0.8 else None
    if belief is None and len(held) < MOST_BELIEFS:
        triple = (thinking.name, "believes", text)
        fields = {"importance": 7, "expires": None, "source": "estimate" if teller else "model"}
        belief = await thinking.infer(text, triple, evidence, news=text, teller=teller, **fields)
    if belief and teller:
        thinking.record(Shared(person=teller, memories=(belief.id,)))


def creed_in(thinking: Thinking, line: str) -> str:
    """The belief that a line professes, in the first person."""
    for sentence in gist.assertions(line) if holds_beliefs(thinking) else ():
        if found := CREED.search(sentence):
            return f"I believe that {found[1]}" if found[1] else found[0]
    return ""


async def weigh(thinking: Thinking, creed: str, words: Memory) -> None:
    """Take up another's belief, the likelier the more they are trusted."""
    if thinking.chance(f"creed:{creed}").random() < 0.15 + 0.25 * confide.trust(thinking, words.teller):
        await conceive(thinking, creed, [words], words.teller)
