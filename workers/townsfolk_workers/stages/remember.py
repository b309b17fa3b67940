"""After a conversation: a summary, a memo, a planning thought, and how one now stands to the other."""

import re

from pydantic import BaseModel

from townsfolk_workers import estimates
from townsfolk_workers.contract.entries import Bond, Gathering
from townsfolk_workers.contract.jobs import Remember
from townsfolk_workers.hearing import hearsay
from townsfolk_workers.hearing.invitations import LONG_AGO, particulars
from townsfolk_workers.hearing.places import where
from townsfolk_workers.hearing.times import when
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.stages import commit, execute, moves
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source

GROUNDED = 0.2
"""How like what was said a small model's memo must be."""
NAMES_A_TIME = re.compile(r"\d|\b(?:tomorrow|tonight|noon|o'clock)\b", re.IGNORECASE)


class Stock(BaseModel):
    summary: str
    memo: str = ""
    plan: str = ""
    relationship: str = ""
    feeling: int = 0


class Appointment(BaseModel):
    what: str
    place: str
    time: str


class StockWithAppointment(Stock):
    appointments: list[Appointment] = []


async def remember(thinking: Thinking, talk: Remember) -> None:
    others, me = " and ".join(talk.others), thinking.name
    # An invitation in the last line went unanswered, but not unheard.
    if (invitation := moves.invitation_in(thinking, talk.lines)) and not commit.standing(
        thinking, invitation[0]
    ):
        await commit.consider(thinking, *invitation)
    stock = await _take_stock(thinking, talk) if thinking.capable else None
    source: Source = "model" if stock else "estimate"
    stock = stock or await _estimate(thinking, talk)

    heard = [m for m in thinking.mind.memories[-80:] if m.talk == talk.talk]
    chat = await thinking.store(
        f"I talked with {others} at {thinking.world.label(talk.address)}. {stock.summary}".strip(),
        (me, "talked with", others),
        kind="chat",
        origin="heard",
        teller=talk.others[0],
        talk=talk.talk,
        evidence=tuple(memory.id for memory in heard),
        secret=any(memory.secret for memory in heard),
        importance=max([3, *(thinking.mind.importance(memory) - 1 for memory in heard)]),
        source=source,
    )
    for visitor in dict.fromkeys(line.speaker for line in talk.lines if line.player):
        for line in [line for line in talk.lines if line.speaker == me][-6:]:
            text = f'I told {visitor}: "{line.text}"'
            await thinking.store(text, (me, "told", visitor), origin="seen", importance=2, talk=talk.talk)
    if not thinking.capable:
        stock.memo = await _memo_in_words(thinking, talk) or ""
    if stock.memo:
        await thinking.infer(stock.memo, (me, "notes of", others), [chat], source="model")
    if stock.plan:
        await thinking.infer(stock.plan, (me, "plans", stock.plan), [chat], source=source)
    _revise_bonds(thinking, talk, stock)


def _revise_bonds(thinking: Thinking, talk: Remember, stock: Stock) -> None:
    for index, person in enumerate(talk.others):
        old = thinking.mind.bonds.get(person)
        summary = (stock.relationship if index == 0 else "") or (old and old.summary)
        summary = summary or f"I met {person} at {thinking.world.label(talk.address)}."
        warmth = old.warmth if old else 0
        # One talk can make or spoil an acquaintance, but it does not make a love or a hatred.
        moved = warmth + max(-1, min(1, stock.feeling))
        warmth = moved if abs(moved) < 2 or abs(moved) < abs(warmth) else warmth
        if old is None or (summary, warmth) != (old.summary, old.warmth):
            thinking.record(Bond(person=person, summary=summary, warmth=warmth))


async def _take_stock(thinking: Thinking, talk: Remember) -> Stock | None:
    # The rules in `hearing` know two languages and the usual phrases; the model catches what they miss.
    said = " ".join(line.text for line in talk.lines)
    named = where(said, thinking.world)
    settled = any(c.address == named for c in commit.commitments(thinking))
    unsure = not thinking.english or bool(NAMES_A_TIME.search(said) and not settled)
    places = {k: v for k, v in execute.destinations(thinking).items() if k != "home"}

    async def use(answer: Stock) -> Stock:
        texts = {name: getattr(answer, name).strip() for name in ("memo", "plan", "relationship")}
        cleaned = {name: answers.prose(text) if len(text) > 5 else "" for name, text in texts.items()}
        stock = Stock(summary=answers.prose(answer.summary), feeling=answer.feeling, **cleaned)
        for appointment in answer.appointments[:1] if isinstance(answer, StockWithAppointment) else ():
            span, address = (
                when(appointment.time, thinking.world.calendar, thinking.now),
                places.get(appointment.place),
            )
            if span and address:
                gathering = Gathering(
                    what=answers.activity(appointment.what, thinking.name),
                    address=address,
                    start=span[0],
                    end=span[1],
                )
                if not commit.standing(thinking, gathering):
                    commit.decide(thinking, gathering, talk.others[0], "yes", "We agreed on it.", "model")
        return stock

    bond = thinking.mind.bonds.get(talk.others[0])
    return await thinking.ask(
        "remember",
        StockWithAppointment if unsure else Stock,
        use,
        max_tokens=300,
        limits=Limits(
            options={"feeling": (-1, 0, 1), "place": list(places)}, counts={"appointments": (0, 1)}
        ),
        others=talk.others,
        listener=talk.others[0],
        bond=bond.summary if bond else "",
        visitor=any(line.player for line in talk.lines),
        lines=talk.lines,
        appointments=unsure,
    )


async def _estimate(thinking: Thinking, talk: Remember) -> Stock:
    """The summary is the weightiest thing the others said, and the plan is what was promised."""
    thinking.decided("remember", "estimate")
    theirs = [
        line
        for line in talk.lines
        if line.speaker != thinking.name and not hearsay.claims_shared_past(line.text)
    ]
    rated = [
        (await estimates.importance(thinking.embedder, statement), line.speaker, statement)
        for line in theirs
        for statement in hearsay.statements(line.text)
    ]
    best = max(rated, key=lambda item: item[0], default=None)
    promised = [c for c in commit.commitments(thinking) if c.inviter in talk.others and c.state == "accepted"]
    noted = {m.text for m in thinking.mind.memories if m.predicate == "plans"}
    plans = [
        f"I will go to {c.what} {particulars(c, thinking.world, LONG_AGO)}."
        for c in promised
        if c.start > thinking.now
    ]
    return Stock(
        summary=f'{best[1].split()[0]} said: "{best[2]}"' if best else "",
        plan=next((plan for plan in plans if plan not in noted), ""),
        feeling=int(len(talk.lines) >= 5 and thinking.mind.warmth(talk.others[0]) == 0),
    )


async def _memo_in_words(thinking: Thinking, talk: Remember) -> str | None:
    """What the other's own news says about them."""
    other = talk.others[0]
    theirs = [
        line for line in talk.lines if line.speaker == other and not hearsay.claims_shared_past(line.text)
    ]
    stated = [statement for line in theirs for statement in hearsay.statements(line.text)]
    about = next(filter(hearsay.is_own_news, stated), None)
    if about is None:
        return None

    async def use(text: str, cut: bool) -> str:
        memo = answers.first_clause(text, cut=cut)
        if thinking.english and (
            hearsay.OWN.search(memo)
            or await thinking.similarity(memo.removeprefix(opening), about) < GROUNDED
        ):
            raise UnusableError("not borne out by what was said")
        return memo

    openings = (f"{other} seems keen on", f"{other} has been thinking about", f"{other} cares about")
    opening = thinking.chance("memo").choice(openings) if thinking.english else other
    return await thinking.phrase(
        "memo_small", opening, use, max_tokens=18, tries=1, one_sentence=True, listener=other, said=about
    )
