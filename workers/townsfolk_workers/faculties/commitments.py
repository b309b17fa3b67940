"""Commitments: a yes is a promise, which the core lays on the agenda."""

from typing import Literal

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.contract.jobs import Commit, Commitment, Question, Reconsider
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.policies.choices import BUSY, Availability, Reply
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Block, Source
from townsfolk_worlds.calendar import DAY, day_of, spoken_time

STATES: dict[Reply, Literal["accepted", "declined", "maybe"]] = {
    "yes": "accepted",
    "no": "declined",
    "maybe": "maybe",
}


class Commitments(Faculty):
    async def answer(self, thinking: Thinking, question: Question) -> bool:
        if isinstance(question, Reconsider):
            await consider(thinking, question.commitment, question.commitment.inviter, final=True)
        return isinstance(question, Reconsider)


def held(thinking: Thinking) -> list[Commitment]:
    """Those the job came with, and those it has made."""
    return [*(i.commitment for i in thinking.intents if isinstance(i, Commit)), *thinking.job.commitments]


def standing(thinking: Thinking, gathering: Gathering) -> Commitment | None:
    return next((c for c in held(thinking) if c.same_as(gathering)), None)


def decide(
    thinking: Thinking, gathering: Gathering, inviter: str, reply: Reply, reason: str, source: Source
) -> None:
    if thinking.enabled.commitments:
        facts = gathering.model_dump(include=set(Gathering.model_fields))
        made = Commitment(
            **facts, inviter=inviter, state=STATES[reply], reason=reason, source=source, why=thinking.job.id
        )
        thinking.intents.append(Commit(commitment=made))


def intend(thinking: Thinking, gathering: Gathering) -> None:
    """Whoever has the idea, or does the inviting, comes."""
    known = standing(thinking, gathering)
    if known is None or known.state == "maybe":
        decide(
            thinking,
            gathering,
            known.inviter if known else thinking.name,
            "yes",
            "It was my idea.",
            "estimate",
        )


def calendar_for(thinking: Thinking, gathering: Gathering, inviter: str) -> Availability:
    """What stands in the way of coming."""
    world, sheet = thinking.world, thinking.sheet
    if not any(
        world.admits(who, gathering.address, gathering.start) for who in (sheet.name, gathering.host, inviter)
    ):
        return Availability(f"{world.label(gathering.address)} isn't open to me then.", impossible=True)
    for other in held(thinking):
        overlaps = other.start < gathering.end and gathering.start < other.end
        if overlaps and other.state == "accepted" and not other.same_as(gathering):
            return Availability(
                f"I've promised to be at {other.what} at {spoken_time(other.start)}.", impossible=True
            )

    def share(block: Block) -> float:
        overlap = min(block.end, gathering.end) - max(block.start, gathering.start)
        return max(0, overlap) / (gathering.end - gathering.start)

    blocks = [*thinking.routine(day_of(gathering.start - DAY)), *thinking.routine(day_of(gathering.start))]
    # Work at the very place is no obstacle.
    duties = [
        b for b in blocks if b.kind in ("work", "sleep") and not b.address.startswith(gathering.address)
    ]
    if (busy := sum(map(share, duties))) > BUSY:
        return Availability(f"I'll be {max(duties, key=share).activity} then.", busy)
    return Availability("I'm free then.", busy)


async def consider(thinking: Thinking, gathering: Gathering, inviter: str, *, final: bool = False) -> None:
    """Make up one's mind with nobody waiting for an answer. A `final` decision is never maybe."""
    decide(
        thinking,
        gathering,
        inviter,
        *await thinking.policy.consider(thinking, gathering, inviter, final=final),
    )
