"""Things: what a resident can name, where they would get one, and what they make of a gift or a theft."""

from townsfolk_workers.contract.deeds import Item
from townsfolk_workers.contract.jobs import Greet, Percept, Question
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import distance
from townsfolk_worlds.calendar import DAY
from townsfolk_worlds.goods import Supply

MOST_NAMED = 20
THEFT = 7
"""The importance of seeing one."""


class Things(Faculty):
    async def answer(self, thinking: Thinking, question: Question) -> bool:
        if not (isinstance(question, Greet) and question.gift):
            return False
        thanks = f"Thank you for the {question.gift}."
        thinking.intents.append(await thinking.policy.word_errand(thinking, question.other, thanks))
        return True

    async def perceive(self, thinking: Thinking, percept: Percept) -> bool:
        """A theft is news for all. A witness means to tell the owner, and the owner to tell off the thief."""
        deed, thief = percept.deed, percept.subject
        if deed is None or deed.kind != "theft":
            return False
        mine = deed.owner == thinking.name
        text = f"{thief} took my {deed.thing} without asking." if mine else percept.text
        seen = await thinking.memory.store(
            text, (thief, "took", deed.thing), importance=THEFT, created=percept.time, news=text
        )
        audience = thief if mine else deed.owner
        await thinking.memory.infer(
            f"I must have a word with {audience} about the {deed.thing}.",
            (thinking.name, "must tell", audience),
            [seen],
            importance=THEFT - 1,
            news=f"That {deed.thing} is mine, and I want it back."
            if mine
            else f"I saw {thief} take your {deed.thing}.",
            audience=audience,
            expires=thinking.now + 3 * DAY,
        )
        return True


def nameable(thinking: Thinking) -> list[str]:
    """What either side of a talk carries, what lies here, and what is to be had at a place that is known."""
    if not thinking.enabled.things:
        return []
    situation, kinds = thinking.job.situation, thinking.world.goods.kinds
    near = [item.name for item in (*situation.carrying, *situation.lying)]
    near += [name for names in situation.held.values() for name in names]
    to_be_had = [name for name in kinds if _known_sources(thinking, name)]
    chosen = list(dict.fromkeys([*near, *to_be_had]))[:MOST_NAMED]
    return [name for name in kinds if name in chosen]


def carried(thinking: Thinking, name: str) -> Item | None:
    return next((item for item in thinking.job.situation.carrying if item.name == name), None)


def _known_sources(thinking: Thinking, name: str) -> list[Supply]:
    me, kind = thinking.name, thinking.world.goods.kinds.get(name)
    if kind is None:
        return []
    here, lying = thinking.job.address, thinking.job.situation.lying
    usual = [Supply(address=p.address) for p in kind.placed if p.address != here and p.owner in ("", me)]
    found = [s for s in (*kind.supplies, *usual) if s.address in thinking.mind.places or s.address == here]
    if any(item.name == name and item.owner in ("", me) for item in lying):
        found.insert(0, Supply(address=here))
    return found


def sources(thinking: Thinking, name: str) -> list[Supply]:
    """Where the resident would look for one that is not someone else's: open places first, then the near."""
    world, me, here = thinking.world, thinking.name, thinking.job.address
    return sorted(
        _known_sources(thinking, name),
        key=lambda s: (
            not world.admits(me, s.address, thinking.now),
            distance(world.tile_of(s.address), world.tile_of(here)),
        ),
    )
