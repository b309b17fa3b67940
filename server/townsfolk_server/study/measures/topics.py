"""A topic given in words, and whether a memory is about it."""

import math
import re
from dataclasses import dataclass

import numpy as np

from townsfolk_server.study.measures.words import terms
from townsfolk_server.study_shapes import Matching
from townsfolk_workers.memory.mind import Vector
from townsfolk_worlds.address import name_of
from townsfolk_worlds.world import World

ENOUGH_WORDS = 0.75
"""The share of a topic's own words that a text must have."""
TELLING = 3
"""So many words tell a topic from others by themselves. With fewer, the names in it must be there too."""
ALIKE = 0.6
"""The similarity at which a memory that has only some of the words is about the topic all the same."""
ALIKE_BY_NAME = 0.64
"""One that has only the names. A name alone brings any text to about 0.6."""
SAME = 0.8
"""And one that has nothing of it."""
ROOT = 5
"""Letters."""


@dataclass(frozen=True)
class Topic:
    text: str
    own: frozenset[str]
    """Its terms, without the names of people and places, which turn up in memories of anything."""
    names: frozenset[str]
    vector: Vector | None = None

    @classmethod
    def of(cls, text: str, world: World, vector: Vector | None = None) -> "Topic":
        """`vector` is the text's embedding by the run's model, if there is one to be had."""
        rest = text
        for sector in world.sectors:
            rest = re.sub(rf"(?<!\w){re.escape(name_of(sector.address))}(?!\w)", " ", rest, flags=re.I)
        for sheet in world.residents:
            name = f"{re.escape(sheet.name)}|{re.escape(sheet.first_name)}"
            rest = re.sub(rf"(?<![a-z])(?:{name})(?:['’]s)?(?![a-z])", " ", rest, flags=re.I)
        everything, own = terms(text), terms(rest) or terms(text)
        return cls(text, own, everything - own, vector)

    @property
    def matching(self) -> Matching:
        return "words" if self.vector is None else "meaning"

    def is_in(self, text: str, vector: bytes = b"", holder: str = "") -> bool:
        """`holder` is whose memory it is, since people call themselves "I"."""
        likeness = 0.0
        if self.vector is not None and len(vector) == 2 * len(self.vector):
            likeness = float(np.frombuffer(vector, np.float16).astype(np.float32) @ self.vector)
        folded = text.casefold()
        # A stem begins its word, so this spares nearly every text from being taken apart.
        if likeness < ALIKE and not any(term.removesuffix("y")[:ROOT] in folded for term in self.own):
            return False
        has = terms(text)
        shared = sum(any(_is_akin(term, other) for other in has) for term in self.own)
        speaker = terms(holder) if re.match(r"(?:i|my|we|our)\b|我", folded) else frozenset()
        if self.names and shared < TELLING and not self.names & (has | speaker):
            return False
        enough = shared > 0 and shared >= math.ceil(ENOUGH_WORDS * len(self.own))
        return enough or likeness >= (ALIKE if shared else ALIKE_BY_NAME if self.names else SAME)


def _is_akin(a: str, b: str) -> bool:
    """As "music" is to "musical"."""
    return a == b or (min(len(a), len(b)) >= ROOT and (a.startswith(b) or b.startswith(a)))
