"""Things: what a resident can name, and where they would get one."""

from townsfolk_workers.contract.deeds import Item
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import distance
from townsfolk_worlds.goods import Supply

MOST_NAMED = 20


def nameable(thinking: Thinking) -> list[str]:
    """What either side of a talk carries, what lies here, and what is to be had at a place that is known."""
    if not thinking.enabled.things:
        return []
    situation, kinds = thinking.job.situation, thinking.world.goods.kinds
    near = [item.name for item in (*situation.carrying, *situation.lying)]
    near += [name for names in situation.held.values() for name in names]
    chosen = list(dict.fromkeys([*near, *(name for name in kinds if sources(thinking, name))]))[:MOST_NAMED]
    return [name for name in kinds if name in chosen]


def carried(thinking: Thinking, name: str) -> Item | None:
    return next((item for item in thinking.job.situation.carrying if item.name == name), None)


def sources(thinking: Thinking, name: str) -> list[Supply]:
    """Where the resident would look for one that is not someone else's: open places first, then the near."""
    world, me, kind = thinking.world, thinking.name, thinking.world.goods.kinds.get(name)
    if kind is None:
        return []
    here, lying = thinking.job.address, thinking.job.situation.lying
    usual = [Supply(address=p.address) for p in kind.placed if p.address != here and p.owner in ("", me)]
    found = [s for s in (*kind.supplies, *usual) if s.address in thinking.mind.places or s.address == here]
    if any(item.name == name and item.owner in ("", me) for item in lying):
        found.insert(0, Supply(address=here))
    return sorted(
        found,
        key=lambda s: (
            not world.admits(me, s.address, thinking.now),
            distance(world.tile_of(s.address), world.tile_of(here)),
        ),
    )
