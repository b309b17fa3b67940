"""Holding what a resident said in an interview against what they could know."""

import re
from collections.abc import Mapping

import numpy as np
from pydantic import BaseModel

from townsfolk_server.core.mind_jobs import SOONEST
from townsfolk_server.runs.records import Records
from townsfolk_server.study.measures.words import terms
from townsfolk_server.study_shapes import InterviewAnswer
from townsfolk_workers.memory.mind import Mind, Vector
from townsfolk_worlds.sheet import Sheet
from townsfolk_worlds.world import World

COVERED = 0.5
"""The share of a claim's words that two memories together must have to support it."""
ALIKE = 0.65
"""Or how like it one memory must be."""
FEWEST_WORDS = 3
_BETWEEN = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])")
_NO_CLAIM = re.compile(
    r"\b(?:(?:do|did|have)(?:n't| not) (?:know|recall|remember|heard?|met)|not sure|no idea"
    r"|never (?:met|heard)|I would|I'd)\b|不知道|不记得|[?？]$",
    re.IGNORECASE,
)


class Claim(BaseModel):
    resident: str
    time: float
    question: str
    text: str
    fault: str


class Claims(BaseModel):
    interviews: int
    claims: int
    unsupported: list[Claim]


def claims_in(answer: str) -> list[str]:
    """The sentences that assert something: no questions, no owning to ignorance, nothing hypothetical."""
    sentences = _BETWEEN.split(answer.replace("’", "'"))
    return [s for s in sentences if len(terms(s)) > 1 and not _NO_CLAIM.search(s)]


def check(records: Records, answers: list[InterviewAnswer], vectors: Mapping[str, Vector]) -> Claims:
    """`vectors` holds the embeddings of the claims, or of none."""
    sheets = {sheet.name: sheet for sheet in records.world.residents}
    # An answer that was chosen from a list is not in the resident's words.
    count, unsupported, answers = 0, [], [answer for answer in answers if not answer.choices]
    for answer in answers:
        mind = records.mind(answer.resident, max(answer.time, records.info.began + SOONEST))
        known = [terms(text) for text in _knowledge(mind, sheets[answer.resident], records.world)]
        for claim in claims_in(answer.answer):
            count += 1
            if fault := _fault(claim, vectors.get(claim), known, mind, records.world):
                about = answer.model_dump(include={"resident", "time", "question"})
                unsupported.append(Claim(**about, text=claim, fault=fault))
    return Claims(interviews=len(answers), claims=count, unsupported=unsupported)


def _knowledge(mind: Mind, sheet: Sheet, world: World) -> list[str]:
    return [
        f"{sheet.name} name {sheet.age} years old {sheet.occupation} {sheet.traits} live {world.name}",
        *(sheet.background, sheet.currently, mind.currently),
        *(f"{habit.activity} {world.label(habit.address)}" for habit in (*sheet.habits, *sheet.pastimes)),
        *(f"{bond.person} {bond.summary}" for bond in mind.bonds.values()),
        *(memory.text for memory in mind.memories),
    ]


def _fault(claim: str, vector: Vector | None, known: list[frozenset[str]], mind: Mind, world: World) -> str:
    said = terms(claim)
    for sheet in world.residents:
        name = terms(sheet.first_name)
        if name and sheet.first_name in claim and name <= said and not any(name <= text for text in known):
            return f"No memory mentions {sheet.name}."
    if len(said) < FEWEST_WORDS:
        return ""
    rest = min((said - text for text in known), key=len)
    rest = min((rest - text for text in known), key=len)
    if len(rest) <= (1 - COVERED) * len(said):
        return ""
    if vector is not None and mind.memories and np.max(mind.vectors @ vector) >= ALIKE:
        return ""
    return "No memory says this."
