"""Commitments: a promise is made, left open, moved, called off or broken. The core lays it on the agenda.

A resident's promise is theirs alone. The others hear of a change only by being told.
"""

from typing import Any, Literal

from townsfolk_workers.contract.entries import Gathering, Outcome, Retracted
from townsfolk_workers.contract.jobs import Commit, Commitment, Percept, Question, Reconsider
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.faculties.deeds import ties
from townsfolk_workers.policies.choices import BUSY, Arrangement, Availability, Impression, Reply
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Block, Source
from townsfolk_worlds.calendar import DAY, day_of, spoken_time

STATES: dict[Reply, Literal["accepted", "declined", "maybe"]] = {
    "yes": "accepted",
    "no": "declined",
    "maybe": "maybe",
}
OUTCOMES: dict[Reply, Outcome] = {"yes": "agreed", "no": "declined", "maybe": "open"}


class Commitments(Faculty):
    async def answer(self, thinking: Thinking, question: Question) -> bool:
        if not isinstance(question, Reconsider):
            return False
        left_open = question.commitment
        # It may have been settled or called off since the question was put.
        if any(c.state == "maybe" and c.same_as(left_open) for c in held(thinking)):
            reply, reason, source = await thinking.policy.consider(
                thinking, left_open, left_open.inviter, final=True
            )
            _commit(thinking, left_open, source, state=STATES[reply], reason=reason)
        return True

    async def perceive(self, thinking: Thinking, percept: Percept) -> bool:
        if percept.kind == "absence":
            await _be_stood_up(thinking, percept)
        return percept.kind == "absence"

    async def arrange(self, thinking: Thinking, made_of: Impression) -> None:
        change, source = made_of.arrangement, made_of.source
        assert change
        if change.kind == "cancel" and change.promise:
            outcome = await _call_off(thinking, change.promise, change.person, source)
        elif change.kind == "accept" and change.gathering:
            outcome = _expect(thinking, change.gathering, change.person, source)
        elif change.gathering:
            outcome = await _answer(thinking, change, change.gathering, source)
        else:
            return
        made_of.acts = [
            a.model_copy(update={"outcome": outcome}) if a.kind == change.kind else a for a in made_of.acts
        ]


def held(thinking: Thinking) -> list[Commitment]:
    """The latest word on each, with those that this job has changed."""
    found = list(thinking.job.commitments)
    for made in (intent.commitment for intent in thinking.intents if isinstance(intent, Commit)):
        found = [*(other for other in found if not other.same_as(made)), made]
    return found


def standing(thinking: Thinking, gathering: Gathering) -> Commitment | None:
    """The resident's answer on this gathering, unless that was called off or moved since."""
    return next(
        (c for c in held(thinking) if c.same_as(gathering) and c.state not in ("cancelled", "moved")), None
    )


def ahead(thinking: Thinking, person: str = "") -> list[Commitment]:
    """The promises that stand and are not over, the soonest first: all, or those with a person."""
    promises = (c for c in held(thinking) if c.stands and c.end > thinking.now)
    return sorted((c for c in promises if not person or c.is_with(person)), key=lambda c: c.start)


def calendar_for(
    thinking: Thinking, gathering: Gathering, inviter: str, moving: Commitment | None = None
) -> Availability:
    """What stands in the way of coming."""
    world, sheet = thinking.world, thinking.sheet
    if not any(
        world.admits(who, gathering.address, gathering.start) for who in (sheet.name, gathering.host, inviter)
    ):
        return Availability(f"{world.label(gathering.address)} isn't open to me then.", impossible=True)
    for other in held(thinking):
        overlaps = other.start < gathering.end and gathering.start < other.end
        if overlaps and other.state == "accepted" and not other.same_as(gathering) and other != moving:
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


def _commit(thinking: Thinking, gathering: Gathering, source: Source, **fields: Any) -> None:
    made = Commitment(**gathering.model_dump() | fields | {"source": source, "why": thinking.job.id})
    thinking.intents.append(Commit(commitment=made))


def _others(thinking: Thinking, *people: str) -> tuple[str, ...]:
    """Those of them who can be met, as the town crier cannot."""
    known = {sheet.name for sheet in thinking.world.residents} | set(
        getattr(thinking.job.question, "others", ())
    )
    return tuple(name for name in dict.fromkeys(people) if name in known and name != thinking.name)


def _expect(thinking: Thinking, gathering: Gathering, guest: str, source: Source) -> Outcome:
    """Whoever has the idea comes, and expects those who say yes to it."""
    known, guests = standing(thinking, gathering), _others(thinking, guest)
    if known and known.stands:
        company = tuple(dict.fromkeys((*known.company, *guests)))
        if company != known.company or known.state == "maybe":
            _commit(
                thinking,
                known,
                source,
                state="accepted" if known.state == "maybe" else known.state,
                company=company,
            )
    elif known is None:
        _commit(
            thinking,
            gathering,
            source,
            inviter=thinking.name,
            state="accepted",
            reason="It was my idea.",
            company=guests,
        )
    return "agreed" if known is None or known.stands else ""


async def _answer(thinking: Thinking, change: Arrangement, gathering: Gathering, source: Source) -> Outcome:
    old, known = change.promise, standing(thinking, gathering)
    if known and known.state in ("accepted", "attended") and (old is None or not known.same_as(old)):
        return _expect(thinking, gathering, change.person, source)
    reply, reason = change.reply, change.reason
    if reply is None and old:
        reply = "yes" if calendar_for(thinking, gathering, change.person, old).is_free else "no"
    elif reply is None:
        reply, reason, source = await thinking.policy.consider(
            thinking, gathering, change.person, final=False
        )
    if old and reply != "yes":
        return "declined"
    if old:
        _commit(thinking, old, source, state="moved", reason=f"Moved to {_title(thinking, gathering)}.")
    company = tuple(dict.fromkeys((*(old.company if old else ()), *_others(thinking, change.person))))
    _commit(
        thinking,
        gathering,
        source,
        inviter=old.inviter if old else change.person,
        state=STATES[reply],
        reason=reason,
        company=company,
    )
    return "moved" if old else OUTCOMES[reply]


async def _call_off(thinking: Thinking, promise: Commitment, by: str, source: Source) -> Outcome:
    """A guest who backs out does not end another's gathering."""
    staying = tuple(name for name in promise.company if name != by)
    if (
        by in promise.company
        and by != promise.host
        and (staying or promise.host not in ("", *promise.company))
    ):
        _commit(thinking, promise, source, company=staying)
        return ""
    own = by == thinking.name
    _commit(
        thinking,
        promise,
        source,
        state="cancelled",
        reason="I changed my mind." if own else f"{by} called it off.",
    )
    off = [m.id for m in thinking.memory.news() if m.gathering and m.gathering.same_as(promise)]
    if off and (not own or promise.host == by):
        thinking.record(Retracted(memories=tuple(off), time=thinking.now))
    title = _title(thinking, promise)
    for person in promise.company if own else ():
        news = f"I have to call off {title}."
        await thinking.memory.infer(
            f"I must tell {person} that I am not coming to {title}.",
            (thinking.name, "calls off", person),
            importance=6,
            news=news,
            audience=person,
            expires=promise.end,
        )
    return "cancelled"


async def _be_stood_up(thinking: Thinking, percept: Percept) -> None:
    person, meeting = percept.subject, f"{percept.text} at {thinking.world.label(percept.address)}"
    await thinking.memory.store(
        f"{person} did not come to {meeting}, though we had agreed on it.",
        (person, "stood up", thinking.name),
        created=percept.time,
        importance=6,
        news=f"You did not come to {meeting}, and I was expecting you.",
        audience=person,
    )
    ties.shift(thinking, person, -1, f"{person} once stood me up.")


def _title(thinking: Thinking, gathering: Gathering) -> str:
    world = thinking.world
    when = f"{world.calendar.day_name(gathering.start)} at {spoken_time(gathering.start)}"
    return f"{gathering.what} at {world.label(gathering.address)} on {when}"
