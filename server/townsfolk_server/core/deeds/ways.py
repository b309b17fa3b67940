"""Getting somewhere on a task: to a place, or to a person, by what the resident knows or can find out."""

from townsfolk_server.core import talks, walking
from townsfolk_server.core.state import Body, Progress, Resident, Utterance
from townsfolk_server.core.town import Town
from townsfolk_worlds.address import Address, Tile, arena_of, distance, sector_of
from townsfolk_worlds.agenda import block_at
from townsfolk_worlds.calendar import HOUR, day_of
from townsfolk_worlds.routine import routine_day

BESIDE = 3
SIGHT = 20
FRESH = 2 * HOUR
"""How long it is worth looking where someone was last seen."""
MOST_STOPS = 5


class StuckError(Exception):
    """A step cannot be done. The text is the reason, in the resident's own words."""


def head_for(town: Town, resident: Resident, progress: Progress, goal: Tile, *, let_in: bool = False) -> None:
    """Walk as far towards a tile as is free. Unless `let_in`, a closed or private room's door is the end."""
    now, progress.goal = town.state.time, goal
    path = list(town.maze.path(resident.tile, goal) or [resident.tile])

    def may_stop(tile: Tile) -> bool:
        free = town.spots.get(tile, resident.id) == resident.id
        taken = any(player.tile == tile for player in town.state.players.values())
        return (
            free and not taken and (let_in or town.world.admits(resident.name, town.maze.arena_at(tile), now))
        )

    while len(path) > 1 and not may_stop(path[-1]):
        path.pop()
    before = resident.path
    part_step = (town.state.stride - resident.since) % 1 if before else 0
    walking.set_out(town, resident, path[-1])
    # Someone who changes course at every step would otherwise never finish one.
    if resident.path and resident.path is not before:
        resident.since -= part_step


def go(town: Town, resident: Resident, progress: Progress, place: Address) -> bool:
    """True once there."""
    if not walk_to(town, resident, progress, place):
        return False
    if resident.arena != arena_of(place):
        raise StuckError(f"I could not get into {town.world.label(place)}.")
    return True


def walk_to(town: Town, resident: Resident, progress: Progress, place: Address) -> bool:
    """True once there, or as near as the resident may come."""
    if progress.goal is None:
        resident.address = place
        head_for(town, resident, progress, walking.free_spot(town, resident, place) or resident.tile)
    return not resident.path


def keep_up(town: Town, resident: Resident, progress: Progress, other: Body, *, let_in: bool = False) -> bool:
    """True while beside them."""
    near = distance(resident.tile, other.tile) <= BESIDE and resident.arena == other.arena
    goal = other.spot or other.tile
    if near and not other.path:
        progress.goal = None
        walking.halt(town, resident)
    elif progress.goal is None or distance(progress.goal, goal) > (1 if resident.path else 0):
        resident.address = town.maze.arena_at(goal)
        head_for(town, resident, progress, goal, let_in=let_in)
    return near and not other.path


def _in_sight(town: Town, resident: Resident, other: Body) -> bool:
    if sector_of(resident.arena) == sector_of(other.arena) != town.world.name:
        return True
    rooms = [town.world.place.get(body.arena) for body in (resident, other)]
    return distance(resident.tile, other.tile) <= SIGHT and all(not room or room.public for room in rooms)


def reach(town: Town, resident: Resident, progress: Progress, name: str, hint: Address = "") -> Body | None:
    """Look for someone, and come up to them. Returns them once the resident is beside them."""
    other = town.named(name)
    if other is resident:
        raise StuckError("I can hardly go looking for myself.")
    if other and progress.found != name and _in_sight(town, resident, other):
        progress.found, progress.goal = name, None
    if other is None or progress.found != name:
        _search(town, resident, progress, name, hint)
        return None
    if isinstance(other, Resident) and other.asleep:
        raise StuckError(f"{name} was asleep.")
    room = town.world.place.get(town.maze.arena_at(other.spot or other.tile))
    if room and room.capacity:
        progress.goal = None
        walking.halt(town, resident)
        return None
    return other if keep_up(town, resident, progress, other, let_in=isinstance(other, Resident)) else None


def _search(town: Town, resident: Resident, progress: Progress, name: str, hint: Address) -> None:
    """Try each likely place in turn, and ask someone at each. At a private house, knock."""
    if name == progress.task.asker and progress.stage != "returned":
        # An asker is first looked for on the very spot, which may be in the street.
        if progress.goal is None:
            head_for(town, resident, progress, progress.asked_at)
        if not resident.path:
            progress.stage, progress.goal = "returned", None
        return
    if progress.leads is None:
        progress.leads = [hint, *whereabouts(town, resident, name)]
        progress.searched = [sector_of(resident.arena)]
    elif progress.leads:
        if not walk_to(town, resident, progress, progress.leads[0]):
            return
        progress.searched.append(sector_of(progress.leads.pop(0)))
        other = town.named(name)
        if other and sector_of(other.arena) == progress.searched[-1]:
            progress.found, progress.goal = name, None
            return

    def untried(places: list[Address]) -> list[Address]:
        return [p for p in places if p in town.world.place and sector_of(p) not in progress.searched]

    leads = untried(progress.leads)
    if len(progress.searched) > 1 or not leads:
        leads = [*untried(_ask_around(town, resident, progress, name)), *leads]
    progress.leads, progress.goal = leads or untried(_open_places(town, resident))[:1], None
    if not progress.leads or len(progress.searched) > MOST_STOPS:
        raise StuckError(f"I could not find {name}.")


def whereabouts(town: Town, resident: Resident, name: str) -> list[Address]:
    """Where a resident believes someone to be, the likeliest first. A tie means knowing their habits."""
    now, own, sheet = town.state.time, town.sheets[resident.name], town.sheets.get(name)
    fresh = name in resident.seen_at and now - resident.noticed[name][1] < FRESH
    seen = [resident.seen_at[name]] if fresh else []
    if sheet is None or not (own.parameters.acquainted or any(tie.person == name for tie in own.ties)):
        return seen
    days = (day_of(now) - 1, day_of(now))
    usual = block_at([b for day in days for b in routine_day(town.world, sheet, day, town.state.seed)], now)
    habit = [arena_of(usual.address)] if usual and usual.kind != "open" else []
    return [*habit, *seen, sheet.workplace, sheet.home]


def _open_places(town: Town, resident: Resident) -> list[Address]:
    known = dict.fromkeys((*town.sheets[resident.name].knows, *resident.visited))
    rooms = [room for room in known if town.world.admits("", room, town.state.time)]
    return sorted(rooms, key=lambda room: distance(town.world.tile_of(room), resident.tile))


def _ask_around(town: Town, resident: Resident, progress: Progress, name: str) -> list[Address]:
    """Ask those who are near and free, until one has an idea. No model is asked."""
    for other in town.around(resident, SIGHT):
        if not isinstance(other, Resident) or other.asleep or other.talk or other.name in progress.asked:
            continue
        progress.asked.append(other.name)
        ideas = (p for p in whereabouts(town, other, name) if p in town.world.place)
        if idea := next((p for p in ideas if sector_of(p) not in progress.searched), ""):
            label = town.world.label(sector_of(idea))
            town.note("task", resident, f"asks {other.name} after {name}, and is sent to {label}", other.name)
            if town.world.in_english:
                talks.say(town, Utterance(resident.id, f"Have you seen {name}?", source="estimate"))
                talks.say(town, Utterance(other.id, f"Try {label}.", source="estimate"))
            return [idea]
    return []
