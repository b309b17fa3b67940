"""Abilities: whether to turn one on someone, and what witnesses make of it. The core rolls the check."""

from townsfolk_workers.contract.entries import Attempted, Suspected
from townsfolk_workers.contract.jobs import Divulge, Greet, Percept, Question, React, Remember, Speak
from townsfolk_workers.faculties import dissent, secrets
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.faculties.declarations import declare
from townsfolk_workers.policies.choices import Declaration
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.lore import Ability

AGAIN_AFTER = 3 * DAY
"""How long before the same thing is tried on the same person."""
ON_SUSPICION = 0.4


class Abilities(Faculty):
    async def perceive(self, thinking: Thinking, percept: Percept) -> bool:
        if percept.kind == "feat":
            await _witness(thinking, percept)
        return percept.kind == "feat"

    async def answer(self, thinking: Thinking, question: Question) -> bool:
        if isinstance(question, Divulge):
            await _divulge(thinking, question)
            return True
        # An ability turned on someone takes the place of a greeting.
        return await _attempt(thinking) and isinstance(question, Greet)


async def _attempt(thinking: Thinking) -> bool:
    """On meeting someone, or on hearing them confess. True if something is to be tried."""
    known, effects = thinking.world.lore.abilities, thinking.world.lore.effects
    held = [known[name] for name in thinking.sheet.abilities if known[name].aimed]
    residents = {sheet.name for sheet in thinking.world.residents} if held else set()
    for target in filter(residents.__contains__, _at_hand(thinking)):
        chance = thinking.chance(f"attempt:{target}")
        options = [ability for ability in held if chance.random() < _inclination(thinking, ability, target)]
        options.sort(
            key=lambda ability: (not effects[ability.effect].removes, not effects[ability.effect].reveals)
        )
        if options and (chosen := await thinking.policy.choose_ability(thinking, options, target)):
            thinking.intents.append(chosen)
            return True
    return False


def _inclination(thinking: Thinking, ability: Ability, target: str) -> float:
    growth, now = thinking.mind.growth, thinking.now
    suspicion = growth.suspicions.get(target)
    tried = [one for one in growth.attempts.values() if one.ability == ability.name]
    if any(now - one.time < ability.rest * HOUR for one in tried):
        return 0
    needed = thinking.world.lore.effects[ability.effect].grounds
    if needed == "proof":
        # The law is not turned on one's nearest.
        return float(suspicion is not None and suspicion.proof and thinking.mind.warmth(target) < 3)
    if any(one.target == target and now - one.time < AGAIN_AFTER for one in tried):
        return 0
    grounds = suspicion or (needed == "hunch" and target in thinking.sheet.suspects)
    return max(ON_SUSPICION, ability.readiness) if grounds else ability.readiness


def _at_hand(thinking: Thinking) -> list[str]:
    question = thinking.job.question
    if isinstance(question, Greet):
        return [] if question.player else [question.other]
    if not isinstance(question, Remember | React):
        return []
    spoke = [p.subject for p in thinking.job.percepts if p.kind in ("heard", "overheard") and not p.player]
    suspicions = thinking.mind.growth.suspicions
    present = (*question.others, *spoke) if isinstance(question, Remember) else spoke
    return [name for name in dict.fromkeys(present) if name in suspicions and suspicions[name].proof]


async def _witness(thinking: Thinking, percept: Percept) -> None:
    feat, own = percept.feat, percept.subject == thinking.name
    ability = feat and thinking.world.lore.abilities.get(feat.ability)
    if not feat or not ability:
        return
    what = percept.text.replace(f"{thinking.name}'s", "my").replace(thinking.name, "me")
    end = "." if feat.worked else ", and nothing came of it."
    lead = "I was" if own else f"I saw {percept.subject}"
    text = f"{lead} {what} at {thinking.world.label(percept.address)}{end}"
    memory = await thinking.memory.store(
        text,
        (percept.subject, "used", ability.name),
        origin="seen",
        created=percept.time,
        importance=8 if feat.target == thinking.name else 7,
        news="" if own else text,
        secret=own,
    )
    if not own:
        dissent.sway(thinking, ability.against, dissent.EVIDENCE // 2, memory)
    elif ability.aimed:
        thinking.record(
            Attempted(ability=ability.name, target=feat.target, worked=feat.worked, time=percept.time)
        )
        if not feat.worked and feat.target not in thinking.mind.growth.suspicions:
            reason = f"withstanding the {ability.name}"
            thinking.record(
                Suspected(person=feat.target, of=reason, time=thinking.now, evidence=(memory.id,))
            )


async def _divulge(thinking: Thinking, question: Divulge) -> None:
    """Secrets come out whoever is listening: one's own first, and the weightiest news last."""
    chance, mind = thinking.chance("divulge"), thinking.mind
    held = sorted(secrets.kept(thinking).values(), key=lambda m: (m.predicate != "hides", chance.random()))
    news = [
        m for m in thinking.memory.news() if not m.secret and not thinking.policy.is_about(m, question.to)
    ]
    held += sorted(news, key=lambda m: -mind.importance(m))[:1]
    talk = Speak(talk=0, others=(question.to,), lines=())
    for memory in held[: question.count]:
        thinking.memory.attend([memory])
        await declare(thinking, Declaration("divulge", memory.news or memory.text), talk)
