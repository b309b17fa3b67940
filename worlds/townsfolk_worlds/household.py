"""The objects that a resident has to hand, and the small tasks done with them."""

from collections.abc import Iterable, Sequence

from townsfolk_worlds.address import Address, arena_of, sector_of
from townsfolk_worlds.emoji import emoji_for
from townsfolk_worlds.sheet import Task
from townsfolk_worlds.world import World

TABLES = ("common room table", "desk", "computer desk", "common room sofa")
SEATS_OUT = ("cafe customer seating", "bar customer seating", "garden chair", *TABLES)


def rooms_at_home(world: World, name: str, home: Address) -> list[Address]:
    """The rooms of their home that someone may use, their own first."""
    arenas = world.arenas_in[sector_of(home)]
    shared = [a for a in arenas if a.address != home and name in a.owners]
    # A spare bedroom is theirs too, but it is the last place they would look.
    return [home, *(a.address for a in sorted(shared, key=lambda a: a.kind == "bedroom"))]


def find_thing(world: World, rooms: Sequence[Address], kinds: Iterable[str]) -> Address | None:
    """An object of the first of the kinds that any of the rooms has."""
    things = [thing for room in rooms for thing in world.things_in.get(room, ())]
    return next((thing.address for kind in kinds for thing in things if thing.kind == kind), None)


def tasks_at(*steps: tuple[str, Address | None, int]) -> tuple[Task, ...]:
    """Tasks from activity, address and minutes, leaving out those with nowhere to be done."""
    return tuple(
        Task(activity=activity, address=address, emoji=emoji_for(activity), minutes=minutes)
        for activity, address, minutes in steps
        if address
    )


def home_meal(world: World, rooms: Sequence[Address], meal: str, table: Address) -> tuple[Task, ...]:
    def at(*kinds: str) -> Address | None:
        return find_thing(world, rooms, kinds)

    stove = at(*(["toaster"] if meal == "breakfast" else []), "cooking area", "cooking pot")
    cooking = {"breakfast": "making breakfast", "lunch": "fixing lunch"}.get(meal, f"cooking {meal}")
    return tasks_at(
        (
            "getting out the ingredients" if stove else f"putting a cold {meal} together",
            at("refrigerator", "larder barrel"),
            5,
        ),
        (cooking, stove, 12),
        (f"eating {meal}", table, 18),
        ("drinking a cup of tea", table if meal == "dinner" else None, 10),
        ("washing the dishes", at("kitchen sink", "washtub"), 6),
    )


def meal_out(world: World, meal: str, seat: Address) -> tuple[Task, ...]:
    kind = world.place[arena_of(seat)].kind
    served = seat if kind in ("cafe", "pub") else None
    return tasks_at(
        (f"ordering {meal}" if served else f"unpacking {meal}", seat, 7),
        (f"eating {meal}", seat, 20),
        ("lingering over a coffee" if kind == "cafe" else "finishing a drink", served, 15),
    )
