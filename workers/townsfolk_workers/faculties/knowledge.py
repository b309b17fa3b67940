"""Knowledge: mastery of a domain grows a fact at a time, by talk, reading and exploring."""

from typing import Any

from townsfolk_workers.contract.entries import Learnt, Memory, Shared
from townsfolk_workers.contract.jobs import Percept, Speak
from townsfolk_workers.faculties import dissent
from townsfolk_workers.faculties.base import Faculty, Hearing
from townsfolk_workers.policies.choices import Declaration
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import name_of
from townsfolk_worlds.lore import Domain, Fact

GRASP = 3
"""How far above their mastery a fact can be for a resident to follow it."""


class Knowledge(Faculty):
    async def awaken(self, thinking: Thinking) -> None:
        """A new mind has common sense, and the facts that its mastery reaches."""
        known: dict[str, Any] = {"kind": "thought", "origin": "known", "source": "routine"}
        for text in thinking.world.lore.common_sense:
            await thinking.memory.store(text, (thinking.name, "knows", text), importance=4, **known)
        for domain, fact in facts(thinking).values():
            mastery = thinking.sheet.knowledge.get(domain.name, 0)
            if fact.level <= mastery:
                await _keep(thinking, domain, fact, fact.text, fact.text, mastery, importance=4, **known)

    async def perceive(self, thinking: Thinking, percept: Percept) -> bool:
        if percept.kind == "lesson":
            await _take_lesson(thinking, percept)
        return percept.kind == "lesson"

    async def listen(self, thinking: Thinking, hearing: Hearing) -> None:
        found = None if hearing.accuses else await thinking.policy.fact_in(thinking, hearing.percept.text)
        if found is None:
            return
        (domain, fact, stated), teller, hearing.done = found, hearing.percept.subject, True
        if known := thinking.mind.growth.facts.get(fact.text):
            thinking.record(Shared(person=teller, memories=known.evidence))
        elif _can_follow(thinking, domain, fact):
            await _learn(thinking, domain, fact, hearing.text, stated, **hearing.fields)
            return
        secret = domain.forbidden and thinking.enabled.secrets
        await thinking.memory.store(
            hearing.text, (teller, "said", stated), importance=3, secret=secret, **hearing.fields
        )

    async def reply(self, thinking: Thinking, talk: Speak) -> Declaration | None:
        beyond = await thinking.policy.asks_beyond_knowledge(thinking, talk.lines[-1].text)
        return Declaration("ignorant") if beyond else None

    async def object_to(self, thinking: Thinking, talk: Speak, line: str) -> Declaration | None:
        return Declaration("ignorant") if await thinking.policy.oversteps(thinking, line) else None


def facts(thinking: Thinking) -> dict[str, tuple[Domain, Fact]]:
    """All that the world holds, by its wording."""
    domains = thinking.world.lore.domains.values() if thinking.enabled.knowledge else ()
    return {fact.text: (domain, fact) for domain in domains for fact in domain.facts}


def _can_follow(thinking: Thinking, domain: Domain, fact: Fact) -> bool:
    allowed = not domain.kinds or thinking.sheet.kind in domain.kinds
    return allowed and fact.level <= thinking.mind.growth.mastery_of(thinking.sheet, domain.name) + GRASP


async def _keep(
    thinking: Thinking, domain: Domain, fact: Fact, text: str, news: str, mastery: int, **fields: Any
) -> Memory:
    fields |= {"importance": 8} if domain.forbidden else {}
    secret = domain.forbidden and thinking.enabled.secrets
    memory = await thinking.memory.store(
        text, (thinking.name, "learnt", domain.name), news=news, secret=secret, **fields
    )
    thinking.record(
        Learnt(domain=domain.name, fact=fact.text, mastery=mastery, time=thinking.now, evidence=(memory.id,))
    )
    return memory


async def _learn(thinking: Thinking, domain: Domain, fact: Fact, text: str, news: str, **fields: Any) -> None:
    """`text` is the memory of it, and `news` how it would be passed on."""
    mastery = thinking.mind.growth.mastery_of(thinking.sheet, domain.name)
    mastery += fact.level > mastery
    memory = await _keep(thinking, domain, fact, text, news, mastery, importance=6, **fields)
    dissent.sway(thinking, fact.against, dissent.EVIDENCE, memory)
    if memory.teller:
        thinking.record(Shared(person=memory.teller, memories=(memory.id,)))


async def _take_lesson(thinking: Thinking, percept: Percept) -> None:
    """Take what a book, a spot or an animal has next: the easiest fact not yet known."""
    name, place = name_of(percept.address), thinking.world.label(percept.address)
    for spot in thinking.world.lore.founts:
        if spot.address != percept.address or (spot.needs and spot.needs != percept.subject):
            continue
        lead = {"read": f"I read in the {name}", "listen": f"I heard from the {name}"}.get(spot.way)
        lead = f"{lead or 'I found out'} at {place}"
        origin = {"read": "read", "listen": "heard", "explore": "seen"}[spot.way]
        fields: dict[str, Any] = {"origin": origin, "created": percept.time}
        fresh = [
            (domain, fact)
            for domain, fact in facts(thinking).values()
            if domain.name == spot.domain
            and fact.level <= spot.up_to
            and fact.text not in thinking.mind.growth.facts
            and _can_follow(thinking, domain, fact)
        ]
        if fresh:
            domain, fact = min(fresh, key=lambda pair: pair[1].level)
            await _learn(thinking, domain, fact, f"{lead}: {fact.text}", fact.text, **fields)
        elif percept.text in spot.says:
            text = f"{lead}: {percept.text}"
            if all(memory.text != text for memory in thinking.memory.stream()):
                news = f"The {name} says: {percept.text}" if spot.way == "listen" else percept.text
                await thinking.memory.store(
                    text, (name, "tells", percept.text), importance=6, news=news, **fields
                )
