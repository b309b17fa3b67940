"""Heed: words that bear on the world's lore or on a secret, and feats that were witnessed."""

from typing import Any

from townsfolk_workers.contract.entries import Attempted, Shared, Suspected
from townsfolk_workers.contract.jobs import Percept
from townsfolk_workers.hearing import gist, hearsay
from townsfolk_workers.stages import attempt, believe, confide, learn
from townsfolk_workers.thinking import Thinking

CAUGHT = 0.2
"""The chance that a bystander makes out what is said in confidence."""


async def heed(thinking: Thinking, percept: Percept) -> bool:
    """True if the percept is dealt with, and needs no ordinary memory."""
    if percept.kind == "lesson":
        await learn.draw(thinking, percept)
    elif percept.kind == "feat":
        await _witness(thinking, percept)
    elif percept.kind in ("heard", "overheard", "whisper", "announcement"):
        return await _listen(thinking, percept)
    return percept.kind in ("lesson", "feat")


async def _listen(thinking: Thinking, percept: Percept) -> bool:
    line, teller, whispered = percept.text, percept.subject, percept.kind == "whisper"
    verb = {"heard": "told me", "overheard": "said, in my hearing"}.get(percept.kind, "announced")
    text = line if whispered else f'{teller} {verb}: "{line}"'
    fields: dict[str, Any] = {"teller": teller, "created": percept.time, "talk": percept.talk}
    fields["origin"] = "whispered" if whispered else "heard"
    confided = confide.is_discreet(thinking) and not whispered and bool(confide.IN_CONFIDENCE.search(line))
    if confided and percept.kind == "overheard" and thinking.chance(line).random() >= CAUGHT:
        return True
    charge = await attempt.charge_in(thinking, line, teller)

    if not charge and (found := await learn.fact_in(thinking, line)):
        domain, fact, stated = found
        if known := thinking.mind.growth.facts.get(fact.text):
            thinking.record(Shared(person=teller, memories=known.evidence))
        elif learn.can_follow(thinking, domain, fact):
            await learn.learn(thinking, domain, fact, text, stated, **fields)
            return True
        secret = domain.forbidden and thinking.faculties.secrets
        await thinking.store(text, (teller, "said", stated), importance=3, secret=secret, **fields)
        return True

    side = None if charge else await believe.side_taken(thinking, line)
    creed = "" if whispered or side else believe.creed_in(thinking, line)
    stated = max(gist.assertions(line), key=len, default="")
    if not (charge or side or creed or (confided and stated)):
        return False
    news, importance = "", 8 if charge or confided else 6 if creed or (side and not side[1]) else 3
    if side and not side[1] and teller and believe.conviction(thinking, side[0]) >= believe.ZEAL:
        # The zealous denounce a dissenter, whatever they were asked.
        news, confided = f"{teller} speaks against the teaching on {side[0].name}.", False
    elif charge or (confided and not side):
        news = hearsay.reported(charge.words if charge else stated, teller or thinking.name)
    words = await thinking.store(
        text, (teller, "said", stated), importance=importance, secret=confided, news=news, **fields
    )
    if news and teller:
        thinking.record(Shared(person=teller, memories=(words.id,)))
    if charge:
        attempt.suspect(thinking, charge.person, charge.offence, words, proof=charge.proof)
    if side:
        believe.hear_out(thinking, *side, words)
        if news and teller:
            attempt.suspect(thinking, teller, f"dissent on {side[0].name}", words, proof=False)
    if creed:
        await believe.weigh(thinking, creed, words)
    return True


async def _witness(thinking: Thinking, percept: Percept) -> None:
    feat, own = percept.feat, percept.subject == thinking.name
    ability = feat and thinking.world.lore.abilities.get(feat.ability)
    if not feat or not ability:
        return
    what = percept.text.replace(f"{thinking.name}'s", "my").replace(thinking.name, "me")
    end = "." if feat.worked else ", and nothing came of it."
    lead = "I was" if own else f"I saw {percept.subject}"
    text = f"{lead} {what} at {thinking.world.label(percept.address)}{end}"
    memory = await thinking.store(
        text,
        (percept.subject, "used", ability.name),
        origin="seen",
        created=percept.time,
        importance=8 if feat.target == thinking.name else 7,
        news="" if own else text,
        secret=own,
    )
    if not own:
        believe.sway(thinking, ability.against, believe.EVIDENCE // 2, memory)
    elif ability.aimed:
        thinking.record(
            Attempted(ability=ability.name, target=feat.target, worked=feat.worked, time=percept.time)
        )
        if not feat.worked and feat.target not in thinking.mind.growth.suspicions:
            reason = f"withstanding the {ability.name}"
            thinking.record(
                Suspected(person=feat.target, of=reason, time=thinking.now, evidence=(memory.id,))
            )
