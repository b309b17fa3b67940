"""Secrets: one stays out of every prompt for speech until trust opens it. Words can give an offence away."""

from collections.abc import Sequence
from random import Random

from townsfolk_workers.contract.entries import Memory, Suspected
from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.faculties.base import Faculty, Hearing
from townsfolk_workers.faculties.declarations import has_the_floor
from townsfolk_workers.policies.choices import Declaration
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.lore import stance_at

DAYS_TO_TRUST = 3
"""Talking on so many days adds one to trust, twice over."""

CAUGHT = 0.2
"""The chance that a bystander makes out what is said in confidence."""
URGE_TO_TELL_FORBIDDEN, URGE_TO_TELL_OWN = 0.25, 0.05
"""The chance of confiding, at each line at which something may be brought up."""


class Secrets(Faculty):
    async def listen(self, thinking: Thinking, hearing: Hearing) -> None:
        policy, percept = thinking.policy, hearing.percept
        line, teller = percept.text, percept.subject
        hearing.secret = is_discreet(thinking) and percept.kind != "whisper" and policy.is_in_confidence(line)
        if hearing.secret and percept.kind == "overheard" and thinking.chance(line).random() >= CAUGHT:
            hearing.done = True
            return
        charge = await policy.charge_in(thinking, line, teller)
        if stated := charge.words if charge else policy.main_statement(line) if hearing.secret else "":
            hearing.importance, hearing.news = 8, policy.retold(stated, teller or thinking.name)
        if charge:

            async def grow_suspicious(words: Memory) -> None:
                suspect(thinking, charge.person, charge.offence, words, proof=charge.proof)

            hearing.accuses = True
            hearing.consequences.append(grow_suspicious)

    async def reply(self, thinking: Thinking, talk: Speak) -> Declaration | None:
        secret = (
            await thinking.policy.pried_after(thinking, talk.lines[-1].text)
            if is_discreet(thinking)
            else None
        )
        if secret and not may_tell(thinking, secret, talk.others):
            return Declaration("deflect")
        if secret and secret in _untold(thinking, talk.others):
            return Declaration("confide", secret.news or secret.text, secret)
        return None

    def volunteer(self, thinking: Thinking, talk: Speak, chance: Random) -> Declaration | None:
        if not (is_discreet(thinking) and has_the_floor(thinking, talk)):
            return None
        if any(thinking.policy.is_in_confidence(line.text) for line in talk.lines):
            return None
        untold = [m for m in _untold(thinking, talk.others) if not _is_scorned(thinking, m)]
        # What was learnt last burns most to be told.
        secret = max(untold, key=lambda memory: (memory.predicate == "learnt", memory.id), default=None)
        if secret and chance.random() < (
            URGE_TO_TELL_FORBIDDEN if secret.predicate == "learnt" else URGE_TO_TELL_OWN
        ):
            return Declaration("confide", secret.news or secret.text, secret)
        return None

    async def object_to(self, thinking: Thinking, talk: Speak, line: str) -> Declaration | None:
        slips = is_discreet(thinking) and await thinking.policy.gives_away(thinking, line, talk.others)
        return Declaration("deflect") if slips else None


def is_discreet(thinking: Thinking) -> bool:
    """Whether secrets are confided, pried after and guarded, rather than only left unsaid."""
    return thinking.enabled.secrets and thinking.sheet.parameters.trust is not None


def trust(thinking: Thinking, person: str) -> int:
    warmth = thinking.mind.warmth(person)
    days, _ = thinking.mind.growth.acquaintance.get(person, (0, 0))
    return warmth + (min(days // DAYS_TO_TRUST, 2) if warmth > 0 else 0)


def trusts(thinking: Thinking, people: Sequence[str], *, wholly: bool) -> bool:
    """One's own secret takes whole trust. Forbidden knowledge or a private doubt takes one less."""
    needed = thinking.sheet.parameters.trust
    needed = (3 if needed is None else needed) - (not wholly)
    return all(trust(thinking, person) >= needed for person in people)


def kept(thinking: Thinking) -> dict[str, Memory]:
    """By how each would be said. A thought that merely rests on a secret is not among them."""
    mind = thinking.mind
    hidden = (m for m in thinking.memory.stream() if m.secret and m.id not in mind.dormant)
    return {m.news or m.text: m for m in hidden if m.news or m.origin in ("known", "whispered")}


def may_tell(thinking: Thinking, secret: Memory, people: Sequence[str]) -> bool:
    """What another confided of their own is not one's to pass on."""
    if secret.predicate == "learnt":
        return trusts(thinking, people, wholly=False)
    return not secret.teller and trusts(thinking, people, wholly=True)


def _untold(thinking: Thinking, people: Sequence[str]) -> list[Memory]:
    """The secrets that these people could be told and have not been."""
    had = thinking.mind.shared.get(people[0], frozenset())
    return [m for m in kept(thinking).values() if m.id not in had and may_tell(thinking, m, people)]


def suspect(thinking: Thinking, person: str, of: str, words: Memory, *, proof: bool) -> None:
    before = thinking.mind.growth.suspicions.get(person)
    if not (before and before.proof):
        thinking.record(Suspected(person=person, of=of, proof=proof, time=thinking.now, evidence=(words.id,)))


def _is_scorned(thinking: Thinking, memory: Memory) -> bool:
    """Whether it is of a fact that tells against a doctrine which the resident still holds to."""
    lore, growth = thinking.world.lore, thinking.mind.growth
    learnt = [
        one for one in growth.facts.values() if memory.id in one.evidence and one.domain in lore.domains
    ]
    against = {
        fact.against for one in learnt for fact in lore.domains[one.domain].facts if fact.text == one.fact
    }
    return thinking.enabled.dissent and any(
        stance_at(growth.conviction(thinking.sheet, lore.doctrines[name])) == "faithful"
        for name in against
        if name
    )
