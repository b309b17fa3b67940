"""Attempt: whom a resident suspects, and whether to turn an ability on them. The core rolls the check."""

import re
from typing import NamedTuple

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory, Suspected
from townsfolk_workers.contract.jobs import Attempt, Greet, React, Remember
from townsfolk_workers.hearing import gist
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY, HOUR
from townsfolk_worlds.lore import Ability

AGAIN_AFTER = 3 * DAY
"""How long before the same thing is tried on the same person."""
ON_SUSPICION = 0.4
NOTHING = "nothing"
OF_ONESELF = re.compile(r"\b(?:I|my)\b|我", re.IGNORECASE)


class Charge(NamedTuple):
    person: str
    offence: str
    proof: bool
    """Only a confession heard with one's own ears is proof."""
    words: str


class Choice(BaseModel):
    use: str


async def charge_in(thinking: Thinking, line: str, speaker: str) -> Charge | None:
    """The confession or accusation in a line."""
    offences = thinking.world.lore.offences.values() if thinking.faculties.secrets else ()
    for offence in offences:
        for sentence in gist.assertions(line):
            if gist.denies(sentence) or not any(s.casefold() in sentence.casefold() for s in offence.signs):
                continue
            if speaker and OF_ONESELF.search(sentence):
                plain = sentence.replace("I'm", "I am")
                _, _, likeness = await gist.closest(thinking.embedder, [plain], [offence.confession])
                opening = " ".join(offence.confession.split()[:3]).casefold()
                if likeness >= 0.85 or (likeness >= 0.55 and opening in plain.casefold()):
                    return Charge(speaker, offence.name, True, sentence)
            named = [
                (found.start(), sheet.name)
                for sheet in thinking.world.residents
                if sheet.name not in (speaker, thinking.name)
                and (found := re.search(rf"\b{re.escape(sheet.first_name)}\b(?!,)", sentence))
            ]
            if named:
                return Charge(max(named)[1], offence.name, False, sentence)
    return None


def suspect(thinking: Thinking, person: str, of: str, words: Memory, *, proof: bool) -> None:
    before = thinking.mind.growth.suspicions.get(person)
    if not (before and before.proof):
        thinking.record(Suspected(person=person, of=of, proof=proof, time=thinking.now, evidence=(words.id,)))


def _inclination(thinking: Thinking, ability: Ability, target: str) -> float:
    growth, now = thinking.mind.growth, thinking.now
    suspicion = growth.suspicions.get(target)
    tried = [one for one in growth.attempts.values() if one.ability == ability.name]
    if any(now - one.time < ability.rest * HOUR for one in tried):
        return 0
    if ability.effect == "seize":
        # The law is not turned on one's nearest.
        return float(suspicion is not None and suspicion.proof and thinking.mind.warmth(target) < 3)
    if any(one.target == target and now - one.time < AGAIN_AFTER for one in tried):
        return 0
    # An old suspicion is enough to look into someone, but not to force them.
    grounds = suspicion or (ability.effect == "trance" and target in thinking.sheet.suspects)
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


async def attempt(thinking: Thinking) -> bool:
    """On meeting someone, or on hearing them confess. True if something is to be tried."""
    known = thinking.world.lore.abilities
    held = [known[name] for name in thinking.sheet.abilities if known[name].aimed]
    residents = {sheet.name for sheet in thinking.world.residents} if held else set()
    for target in filter(residents.__contains__, _at_hand(thinking) if thinking.faculties.abilities else ()):
        chance = thinking.chance(f"attempt:{target}")
        options = [ability for ability in held if chance.random() < _inclination(thinking, ability, target)]
        options.sort(key=lambda ability: ("seize", "trance", "command").index(ability.effect))
        if options and (chosen := await _choose(thinking, options, target)):
            thinking.intents.append(chosen)
            return True
    return False


async def _choose(thinking: Thinking, options: list[Ability], target: str) -> Attempt | None:
    async def use(answer: Choice) -> str:
        return answer.use if any(answer.use == ability.name for ability in options) else NOTHING

    name = None
    if thinking.capable:
        suspicion = thinking.mind.growth.suspicions.get(target)
        name = await thinking.ask(
            "attempt",
            Choice,
            use,
            max_tokens=40,
            limits=Limits(options={"use": [*(ability.name for ability in options), NOTHING]}),
            target=target,
            suspicion=suspicion,
            options=[f'"{a.name}": {a.doing.replace("{target}", target)}' for a in options],
            memories=await thinking.recall(f"{target}. {options[0].name}", 4, secrets=True),
        )
    else:
        thinking.decided("attempt", "estimate")
    if name == NOTHING:
        return None
    return Attempt(ability=name or options[0].name, target=target, source="model" if name else "estimate")
