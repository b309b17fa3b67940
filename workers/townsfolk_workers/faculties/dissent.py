"""Dissent: conviction in a doctrine moves with evidence and with trust, and beliefs of one's own spread."""

from functools import partial
from random import Random

from townsfolk_workers.contract.entries import Bond, Memory, Shared, Swayed
from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.faculties import secrets
from townsfolk_workers.faculties.base import Faculty, Hearing
from townsfolk_workers.faculties.declarations import TURNS, has_the_floor
from townsfolk_workers.policies.choices import Declaration
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.calendar import day_of
from townsfolk_worlds.lore import CONVICTION, Doctrine, Stance, stance_at

EVIDENCE = -16
"""What a fact that tells against a doctrine does to conviction. A sight does half as much."""
ZEAL = 85
"""From here on, everything moves a resident half as much, and they turn against dissenters."""
MOST_BELIEFS = 5
WONDER = 0.3
"""The chance that a stirring day gives rise to a belief."""
URGE_TO_DOUBT, URGE_TO_PREACH = 0.25, 0.1
"""The chance of each, at a line at which something may be brought up."""


class Dissent(Faculty):
    async def listen(self, thinking: Thinking, hearing: Hearing) -> None:
        line, teller = hearing.percept.text, hearing.percept.subject
        side = None if hearing.accuses else await thinking.policy.side_taken(thinking, line)
        may_profess = hearing.percept.kind != "whisper" and not side and holds_beliefs(thinking)
        if creed := thinking.policy.creed_in(line) if may_profess else "":
            hearing.importance = hearing.importance or 6
            hearing.consequences.append(partial(_weigh, thinking, creed))
        if side is None:
            return
        doctrine, upholds = side
        hearing.importance, hearing.news = hearing.importance or (3 if upholds else 6), ""
        # The zealous denounce a dissenter, whatever they were asked.
        denounces = bool(teller) and not upholds and conviction(thinking, doctrine) >= ZEAL
        if denounces:
            hearing.news, hearing.secret = f"{teller} speaks against the teaching on {doctrine.name}.", False

        async def be_moved(words: Memory) -> None:
            _hear_out(thinking, doctrine, upholds, words)
            if denounces:
                secrets.suspect(thinking, teller, f"dissent on {doctrine.name}", words, proof=False)

        hearing.consequences.append(be_moved)

    async def reply(self, thinking: Thinking, talk: Speak) -> Declaration | None:
        line = talk.lines[-1].text
        side = await thinking.policy.side_taken(thinking, line)
        if side is None and (found := await thinking.policy.fact_in(thinking, line)):
            side = next(((d, False) for d in doctrines(thinking) if d.name == found[1].against), None)
        # Each speaks once on a doctrine, or two who differ would never have done.
        if side is None or await _has_taken_side(thinking, talk, side[0]):
            return None
        doctrine, upholds = side
        if stance(thinking, doctrine) == "faithful":
            return None if upholds else Declaration("rebuke", doctrine.text)
        if _would_voice(thinking, talk, doctrine):
            return Declaration("dissent" if upholds else "agree", doctrine.doubt)
        return None

    def volunteer(self, thinking: Thinking, talk: Speak, chance: Random) -> Declaration | None:
        if not doctrines(thinking) or len(talk.lines) > TURNS[1] or not has_the_floor(thinking, talk):
            return None
        doctrine = chance.choice(doctrines(thinking))
        if _has_said(thinking, talk, doctrine.doubt) or _has_said(thinking, talk, doctrine.text):
            return None
        if _would_voice(thinking, talk, doctrine) and chance.random() < URGE_TO_DOUBT:
            return Declaration("dissent" if _is_outspoken(thinking, doctrine) else "whisper", doctrine.doubt)
        if conviction(thinking, doctrine) >= ZEAL and chance.random() < URGE_TO_PREACH:
            return Declaration("preach", doctrine.text)
        return None


def doctrines(thinking: Thinking) -> list[Doctrine]:
    return list(thinking.world.lore.doctrines.values()) if thinking.enabled.dissent else []


def conviction(thinking: Thinking, doctrine: Doctrine) -> int:
    return thinking.mind.growth.conviction(thinking.sheet, doctrine)


def stance(thinking: Thinking, doctrine: Doctrine) -> Stance:
    return stance_at(conviction(thinking, doctrine))


def sway(thinking: Thinking, name: str, by: int, cause: Memory) -> None:
    """Nobody, and no sight of anybody, moves a resident twice in a day on one doctrine."""
    doctrine, who = thinking.world.lore.doctrines.get(name), cause.teller or cause.subject
    if doctrine is None or not thinking.enabled.dissent:
        return
    today = [s for s in thinking.mind.growth.sways if day_of(s.time) == day_of(thinking.now)]
    if cause.predicate != "learnt" and any((s.doctrine, s.by) == (name, who) for s in today):
        return
    before = conviction(thinking, doctrine)
    after = min(max(before + (int(by / 2) if before >= ZEAL else by), 0), CONVICTION)
    if after != before:
        thinking.record(
            Swayed(doctrine=name, conviction=after, by=who, time=thinking.now, evidence=(cause.id,))
        )


def _hear_out(thinking: Thinking, doctrine: Doctrine, upholds: bool, words: Memory) -> None:
    """Words weigh as much as their speaker is trusted. The familiar weighs less than a doubt."""
    speaker, zealous = words.teller, conviction(thinking, doctrine) >= ZEAL
    weight = max(3 + 3 * secrets.trust(thinking, speaker), 0) if speaker else 12
    sway(thinking, doctrine.name, weight // 3 if upholds else -weight, words)
    bond = thinking.mind.bonds.get(speaker)
    if speaker and zealous and not upholds and (bond is None or bond.warmth > -2):
        summary = bond.summary if bond else f"{speaker} speaks against what we are taught."
        thinking.record(Bond(person=speaker, summary=summary, warmth=thinking.mind.warmth(speaker) - 1))


def holds_beliefs(thinking: Thinking) -> bool:
    return thinking.enabled.dissent and thinking.sheet.parameters.beliefs


def beliefs(thinking: Thinking) -> list[Memory]:
    return [memory for memory in thinking.memory.news() if memory.predicate == "believes"]


def is_open_to_one(thinking: Thinking) -> bool:
    room = holds_beliefs(thinking) and len(beliefs(thinking)) < MOST_BELIEFS
    return room and thinking.chance("wonder").random() < WONDER


async def conceive(
    thinking: Thinking, text: str, evidence: list[Memory], source: Source, teller: str = ""
) -> None:
    """Hold a belief, and be keen to tell it. One that is held already is not held twice."""
    held = {memory.text: memory for memory in beliefs(thinking)}
    belief = held.get(await thinking.policy.same_belief(thinking, text, list(held)))
    if belief is None and len(held) < MOST_BELIEFS:
        triple = (thinking.name, "believes", text)
        fields = {"importance": 7, "expires": None, "source": source}
        belief = await thinking.memory.infer(text, triple, evidence, news=text, teller=teller, **fields)
    if belief and teller:
        thinking.record(Shared(person=teller, memories=(belief.id,)))


async def _weigh(thinking: Thinking, creed: str, words: Memory) -> None:
    """Take up another's belief, the likelier the more they are trusted."""
    if thinking.chance(f"creed:{creed}").random() < 0.15 + 0.25 * secrets.trust(thinking, words.teller):
        await conceive(thinking, creed, [words], "estimate", words.teller)


def _has_said(thinking: Thinking, talk: Speak, text: str) -> bool:
    gist_of = text.rstrip(".").casefold()[1:40]
    return any(line.speaker == thinking.name and gist_of in line.text.casefold() for line in talk.lines)


async def _has_taken_side(thinking: Thinking, talk: Speak, doctrine: Doctrine) -> bool:
    mine = [
        await thinking.policy.side_taken(thinking, one.text)
        for one in talk.lines
        if one.speaker == thinking.name
    ]
    return any(side and side[0] == doctrine for side in mine)


def _would_voice(thinking: Thinking, talk: Speak, doctrine: Doctrine) -> bool:
    among_friends = secrets.trusts(thinking, talk.others, wholly=False)
    return _is_outspoken(thinking, doctrine) or (
        stance(thinking, doctrine).endswith("dissent") and among_friends
    )


def _is_outspoken(thinking: Thinking, doctrine: Doctrine) -> bool:
    """Whoever lives under a cover cannot afford to be."""
    return stance(thinking, doctrine) == "open dissent" and not thinking.sheet.identity
