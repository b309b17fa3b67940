"""Commit: weigh an invitation against the calendar, the relationship and one's interests."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.contract.jobs import Commit, Commitment, Reconsider
from townsfolk_workers.hearing.invitations import particulars
from townsfolk_workers.models.answers import prose
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.calendar import DAY, day_of, spoken_time
from townsfolk_worlds.routine import routine_day

Reply = Literal["yes", "no", "maybe"]
STATES: dict[Reply, Literal["accepted", "declined", "maybe"]] = {
    "yes": "accepted",
    "no": "declined",
    "maybe": "maybe",
}
YES, MAYBE = 0.5, 0.35


class Leaning(NamedTuple):
    reply: Reply
    reason: str
    calendar: str
    """What stands in the calendar then, as a sentence."""
    forced: bool = False
    """Coming is impossible, whatever a model thinks."""


class Answer(BaseModel):
    reason: str
    answer: Reply


def commitments(thinking: Thinking) -> list[Commitment]:
    """Those the job came with, and those it has made."""
    return [*(i.commitment for i in thinking.intents if isinstance(i, Commit)), *thinking.job.commitments]


def standing(thinking: Thinking, gathering: Gathering) -> Commitment | None:
    return next((c for c in commitments(thinking) if c.same_as(gathering)), None)


def decide(
    thinking: Thinking, gathering: Gathering, inviter: str, reply: Reply, reason: str, source: Source
) -> None:
    if thinking.faculties.commitments:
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


async def weigh(thinking: Thinking, gathering: Gathering, inviter: str, *, final: bool = False) -> Leaning:
    """The estimate. A `final` one is never maybe."""
    world, sheet = thinking.world, thinking.sheet
    if not any(
        world.admits(who, gathering.address, gathering.start) for who in (sheet.name, gathering.host, inviter)
    ):
        shut = f"{world.label(gathering.address)} isn't open to me then."
        return Leaning("no", shut, shut, forced=True)
    for other in commitments(thinking):
        overlaps = other.start < gathering.end and gathering.start < other.end
        if overlaps and other.state == "accepted" and not other.same_as(gathering):
            promised = f"I've promised to be at {other.what} at {spoken_time(other.start)}."
            return Leaning("no", promised, promised, forced=True)

    def overlap(start: float, end: float) -> float:
        return max(0, min(end, gathering.end) - max(start, gathering.start)) / (
            gathering.end - gathering.start
        )

    days = (day_of(gathering.start - DAY), day_of(gathering.start))
    usual = sheet if thinking.faculties.routine else sheet.model_copy(update={"habits": ()})
    blocks = [block for day in days for block in routine_day(world, usual, day, thinking.seed)]
    # Work at the very place is no obstacle.
    duties = [
        b for b in blocks if b.kind in ("work", "sleep") and not b.address.startswith(gathering.address)
    ]
    busy = sum(overlap(block.start, block.end) for block in duties)
    duty = max(duties, key=lambda block: overlap(block.start, block.end))
    calendar = f"I'll be {duty.activity} then." if busy > 0.3 else "I'm free then."

    interests = f"{sheet.occupation}. {sheet.traits}. {sheet.background} {thinking.currently}"
    interest = min(max(await thinking.similarity(gathering.what, interests), 0), 0.4)
    warmths = [thinking.mind.warmth(person) for person in (inviter, gathering.host) if person]
    warmth = min(warmths) if min(warmths, default=0) < 0 else max(warmths, default=0)
    score = 0.5 + 0.12 * warmth + 0.5 * (sheet.parameters.sociability - 0.5) + 0.5 * interest - 0.6 * busy
    score += thinking.chance(f"mood:{gathering.start}").uniform(-0.1, 0.1)
    if score >= (YES + MAYBE) / 2 if final else score >= YES:
        return Leaning("yes", f"I like {inviter}." if warmth > 0 else "It sounds worth going to.", calendar)
    reason = (
        calendar
        if busy > 0.3
        else "I don't care for the company."
        if warmth < 0
        else "It's not really my thing."
    )
    if score >= MAYBE and not final:
        return Leaning("maybe", calendar if busy > 0.3 else "I haven't made up my mind.", calendar)
    return Leaning("no", reason, calendar)


async def consider(thinking: Thinking, gathering: Gathering, inviter: str, *, final: bool = False) -> None:
    """Make up one's mind with nobody waiting for an answer."""
    leaning = await weigh(thinking, gathering, inviter, final=final)

    async def use(answer: Answer) -> tuple[Reply, str]:
        return "no" if final and answer.answer == "maybe" else answer.answer, prose(answer.reason)

    choice = None
    if thinking.capable and not leaning.forced:
        options = ["yes", "no"] if final else ["yes", "no", "maybe"]
        choice = await thinking.ask(
            "consider",
            Answer,
            use,
            max_tokens=80,
            limits=Limits(options={"answer": options}),
            options=options,
            what=f"{gathering.what} {particulars(gathering, thinking.world, thinking.now)}",
            inviter=inviter,
            calendar=leaning.calendar,
            memories=await thinking.recall(f"{gathering.what}, {inviter} {gathering.host}", 4),
        )
    else:
        thinking.decided("consider", "estimate")
    reply, reason = choice or (leaning.reply, leaning.reason)
    decide(thinking, gathering, inviter, reply, reason, "model" if choice else "estimate")


async def reconsider(thinking: Thinking, question: Reconsider) -> None:
    await consider(thinking, question.commitment, question.commitment.inviter, final=True)
