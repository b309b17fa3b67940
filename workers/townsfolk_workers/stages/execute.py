"""Execute: tie an activity to a real place and object. The town core then does the walking."""

from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address, arena_of, name_of, sector_of
from townsfolk_worlds.places import Thing


def destinations(thinking: Thinking) -> dict[str, Address]:
    """Where the resident can plan to be, by label: the public arenas they know of, and home."""
    world, home = thinking.world, sector_of(thinking.sheet.home)
    found = {"home": thinking.sheet.home}
    for address in thinking.mind.places:
        place = world.place.get(address)
        usable = place and (place.public or thinking.name in place.owners) and not place.capacity
        if usable and sector_of(address) != home and world.things_in.get(address):
            found[world.label(address)] = address
    return found


def label_of(thinking: Thinking, address: Address) -> str:
    return "home" if sector_of(address) == sector_of(thinking.sheet.home) else thinking.world.label(address)


def things_at(thinking: Thinking, address: Address, *, washing: bool = False) -> dict[str, Thing]:
    """What the resident may use there, by name. At home, all their rooms; the bathroom only if `washing`."""
    world, arenas = thinking.world, [arena_of(address)]
    if label_of(thinking, address) == "home":
        own = (a for a in world.arenas_in[sector_of(address)] if thinking.name in a.owners)
        arenas += [arena.address for arena in own if washing or arena.kind != "bathroom"]
    things = [thing for arena in arenas for thing in world.things_in.get(arena, ())]
    return {name_of(t.address): t for t in reversed(things) if world.lets_use(thinking.name, t.address)}


async def locate(thinking: Thinking, activity: str, place: Address) -> Address:
    """The object there that best fits the activity, or else the place itself."""
    things = things_at(thinking, place)
    fitting = await thinking.policy.object_for(thinking, activity, things) if things else None
    return fitting.address if fitting else place
