"""Ties warm and cool with what people do. What they say is weighed after each talk, in `converse`."""

from townsfolk_workers.contract.entries import Bond
from townsfolk_workers.contract.jobs import Percept
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.thinking import Thinking

FONDEST, COLDEST = 2, -3
"""Good turns make a friend, and no more than that."""


class Ties(Faculty):
    async def perceive(self, thinking: Thinking, percept: Percept) -> bool:
        deed, person = percept.deed, percept.subject
        if deed and deed.kind in ("gift", "favour", "kept"):
            shift(thinking, person, 1, percept.text)
        elif deed and deed.kind == "theft":
            shift(thinking, person, -2 if deed.owner == thinking.name else -1, percept.text)
        return False


def shift(thinking: Thinking, person: str, by: int, first_impression: str) -> None:
    bond, warmth = thinking.mind.bonds.get(person), thinking.mind.warmth(person)
    moved = max(min(warmth + by, max(warmth, FONDEST)), COLDEST)
    if thinking.enabled.ties and moved != warmth:
        thinking.record(Bond(person=person, summary=bond.summary if bond else first_impression, warmth=moved))
