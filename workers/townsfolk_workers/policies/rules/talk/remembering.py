"""Taking stock of a talk by rule."""

from townsfolk_workers.contract.jobs import Remember
from townsfolk_workers.faculties import commitments
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.choices import Heard, Stock
from townsfolk_workers.policies.rules.invitations import heard_in
from townsfolk_workers.policies.rules.language import hearsay
from townsfolk_workers.policies.rules.language.invitations import LONG_AGO, particulars
from townsfolk_workers.policies.rules.phrasing import phrase
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source

GROUNDED = 0.2
"""How like what was said a small model's memo must be."""


async def take_stock(thinking: Thinking, talk: Remember) -> tuple[Stock, Source, Heard]:
    stock = await summarise(thinking, talk)
    stock.memo = await _memo(thinking, talk) or ""
    return stock, "estimate", heard_in(thinking, talk.lines)


async def summarise(thinking: Thinking, talk: Remember) -> Stock:
    """The summary is the weightiest thing the others said, and the plan is what was promised."""
    thinking.decided("remember", "estimate")
    theirs = [
        line
        for line in talk.lines
        if line.speaker != thinking.name and not hearsay.claims_shared_past(line.text)
    ]
    rated = [
        (await thinking.policy.importance(thinking, statement), line.speaker, statement)
        for line in theirs
        for statement in hearsay.statements(line.text)
    ]
    best = max(rated, key=lambda item: item[0], default=None)
    promised = [c for c in commitments.held(thinking) if c.inviter in talk.others and c.state == "accepted"]
    noted = {m.text for m in thinking.memory.stream() if m.predicate == "plans"}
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


async def _memo(thinking: Thinking, talk: Remember) -> str | None:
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
        if thinking.world.in_english and (
            hearsay.OWN.search(memo)
            or await thinking.embedder.similarity(memo.removeprefix(opening), about) < GROUNDED
        ):
            raise UnusableError("not borne out by what was said")
        return memo

    openings = (f"{other} seems keen on", f"{other} has been thinking about", f"{other} cares about")
    opening = thinking.chance("memo").choice(openings) if thinking.world.in_english else other
    return await phrase(
        thinking,
        "memo_small",
        opening,
        use,
        max_tokens=18,
        tries=1,
        one_sentence=True,
        listener=other,
        said=about,
    )
