"""Learn: mastery of a domain grows a fact at a time, by talk, reading and exploring, within one's trade."""

from typing import Any

from townsfolk_workers.contract.entries import Learnt, Memory, Shared
from townsfolk_workers.contract.jobs import Percept
from townsfolk_workers.hearing import gist
from townsfolk_workers.stages import believe
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import name_of
from townsfolk_worlds.lore import Domain, Fact

GRASP = 3
"""How far above their mastery a fact can be for a resident to follow it."""
ASKS_AFTER = 0.55
"""A question this like a fact is answered by it."""


def facts(thinking: Thinking) -> dict[str, tuple[Domain, Fact]]:
    """All that the world holds, by its wording."""
    domains = thinking.world.lore.domains.values() if thinking.faculties.knowledge else ()
    return {fact.text: (domain, fact) for domain in domains for fact in domain.facts}


def can_follow(thinking: Thinking, domain: Domain, fact: Fact) -> bool:
    allowed = not domain.kinds or thinking.sheet.kind in domain.kinds
    return allowed and fact.level <= thinking.mind.growth.mastery_of(thinking.sheet, domain.name) + GRASP


async def endow(thinking: Thinking) -> None:
    """A new mind has common sense, and the facts that its mastery reaches."""
    known: dict[str, Any] = {"kind": "thought", "origin": "known", "source": "routine"}
    for text in thinking.world.lore.common_sense if thinking.faculties.knowledge else ():
        await thinking.store(text, (thinking.name, "knows", text), importance=4, **known)
    for domain, fact in facts(thinking).values():
        mastery = thinking.sheet.knowledge.get(domain.name, 0)
        if fact.level <= mastery:
            await _keep(thinking, domain, fact, fact.text, fact.text, mastery, importance=4, **known)


async def _keep(
    thinking: Thinking, domain: Domain, fact: Fact, text: str, news: str, mastery: int, **fields: Any
) -> Memory:
    fields |= {"importance": 8} if domain.forbidden else {}
    secret = domain.forbidden and thinking.faculties.secrets
    memory = await thinking.store(
        text, (thinking.name, "learnt", domain.name), news=news, secret=secret, **fields
    )
    thinking.record(
        Learnt(domain=domain.name, fact=fact.text, mastery=mastery, time=thinking.now, evidence=(memory.id,))
    )
    return memory


async def learn(thinking: Thinking, domain: Domain, fact: Fact, text: str, news: str, **fields: Any) -> None:
    """`text` is the memory of it, and `news` how it would be passed on."""
    mastery = thinking.mind.growth.mastery_of(thinking.sheet, domain.name)
    mastery += fact.level > mastery
    memory = await _keep(thinking, domain, fact, text, news, mastery, importance=6, **fields)
    believe.sway(thinking, fact.against, believe.EVIDENCE, memory)
    if memory.teller:
        thinking.record(Shared(person=memory.teller, memories=(memory.id,)))


async def fact_in(thinking: Thinking, line: str) -> tuple[Domain, Fact, str] | None:
    """The fact that a line states, with the sentence that states it."""
    known = facts(thinking)
    said, text, likeness = await gist.closest(thinking.embedder, gist.assertions(line), list(known))
    if likeness < gist.SAME or (text.rstrip(".") not in said and gist.denies(said) != gist.denies(text)):
        return None
    # Whoever has heard it word for word passes it on without the teller's additions.
    exact = text.rstrip(".").casefold() in said.casefold()
    return *known[text], text if exact else said[0].upper() + said[1:]


def is_scorned(thinking: Thinking, memory: Memory) -> bool:
    """Whether it is of a fact that tells against a doctrine which the resident still holds to."""
    learnt = next((one for one in thinking.mind.growth.facts.values() if memory.id in one.evidence), None)
    against = facts(thinking)[learnt.fact][1].against if learnt else ""
    return any(
        doctrine.name == against and believe.stance(thinking, doctrine) == "faithful"
        for doctrine in believe.doctrines(thinking)
    )


async def is_beyond(thinking: Thinking, line: str) -> bool:
    """Whether a question is about something that the resident does not know."""
    if not gist.asks(line):
        return False
    _, text, likeness = await gist.closest(thinking.embedder, [line], list(facts(thinking)), loosely=True)
    if likeness < ASKS_AFTER or text in thinking.mind.growth.facts:
        return False
    vector, mind = await thinking.vector(line), thinking.mind
    held = (m for m in mind.memories if m.origin == "known" or m.predicate == "learnt")
    return all(mind.vector(memory) @ vector < likeness - 0.05 for memory in held)


async def oversteps(thinking: Thinking, line: str) -> bool:
    """Whether a line states a fact that its speaker has never met with, as a model can by luck."""
    found = await fact_in(thinking, line)
    if found is None or found[1].text in thinking.mind.growth.facts or not thinking.mind.memories:
        return False
    return float((thinking.mind.vectors @ await thinking.vector(line)).max()) < gist.SAME


async def draw(thinking: Thinking, percept: Percept) -> None:
    """Take what a book, a spot or an animal has next: the easiest fact not yet known."""
    name, place = name_of(percept.address), thinking.world.label(percept.address)
    for fount in thinking.world.lore.founts:
        if fount.address != percept.address or (fount.needs and fount.needs != percept.subject):
            continue
        lead = {"read": f"I read in the {name}", "listen": f"I heard from the {name}"}.get(fount.way)
        lead = f"{lead or 'I found out'} at {place}"
        origin = {"read": "read", "listen": "heard", "explore": "seen"}[fount.way]
        fields: dict[str, Any] = {"origin": origin, "created": percept.time}
        fresh = [
            (domain, fact)
            for domain, fact in facts(thinking).values()
            if domain.name == fount.domain
            and fact.level <= fount.up_to
            and fact.text not in thinking.mind.growth.facts
            and can_follow(thinking, domain, fact)
        ]
        if fresh:
            domain, fact = min(fresh, key=lambda pair: pair[1].level)
            await learn(thinking, domain, fact, f"{lead}: {fact.text}", fact.text, **fields)
        elif percept.text in fount.says:
            text = f"{lead}: {percept.text}"
            if all(memory.text != text for memory in thinking.mind.memories):
                news = f"The {name} says: {percept.text}" if fount.way == "listen" else percept.text
                await thinking.store(text, (name, "tells", percept.text), importance=6, news=news, **fields)
