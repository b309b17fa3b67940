"""What each body notices. Percepts wait in a buffer and ride on the resident's next job."""

from townsfolk_server.core import children, mind_jobs
from townsfolk_server.core.state import Body, Player, Resident
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.deeds import Deed
from townsfolk_workers.contract.jobs import Percept, React
from townsfolk_worlds.address import Address, arena_of, distance, name_of
from townsfolk_worlds.calendar import HOUR, MINUTE

GLANCE_AGAIN = 45 * MINUTE
"""How long before the same person's next doings are worth a memory."""
UNCHANGED = 4 * HOUR
"""How long before the very same sight is."""
BUFFER = 200
FLUSH_AT = 40
ONLOOKERS = 3
"""How many of a deed's witnesses think at once about what to do."""


def sense(town: Town, resident: Resident, percept: Percept) -> None:
    if children.is_one(town, resident) and children.forbids(town, percept.text, resident):
        return
    percepts = resident.percepts
    percepts.append(percept)
    # Only with no model for a long time. Words and anything from outside outlast passing sights.
    if len(percepts) > BUFFER:
        percepts.remove(next((p for p in percepts if p.kind in ("did", "saw") and not p.player), percepts[0]))
    if len(percepts) == FLUSH_AT:
        mind_jobs.want(town, resident, React(), HOUR)


def tell(town: Town, resident: Resident, subject: str, text: str, deed: Deed) -> None:
    """Have a resident notice a deed, where they are."""
    percept = Percept(
        time=town.state.time,
        kind="deed",
        subject=subject,
        text=text,
        address=resident.arena,
        player=subject in town.state.players,
        deed=deed,
    )
    sense(town, resident, percept)


def witness(town: Town, actor: Body, text: str, deed: Deed) -> None:
    """Everyone who can see the actor notices. Whoever is wronged, and the nearest few, react at once."""
    near = [
        body for body in town.around(actor, town.maze.width + town.maze.height) if isinstance(body, Resident)
    ]
    seeing = [
        resident
        for resident in near
        if not resident.asleep
        and max(abs(a - b) for a, b in zip(resident.tile, actor.tile, strict=True))
        <= town.sheets[resident.name].parameters.vision
    ]
    for rank, resident in enumerate(seeing):
        tell(town, resident, actor.name, text, deed)
        resident.quiet_until.pop(actor.name, None)
        if rank < ONLOOKERS or resident.name == deed.owner:
            mind_jobs.want(town, resident, React(), 0)


def enter(town: Town, resident: Resident) -> None:
    if resident.arena in town.world.place and resident.arena not in resident.visited:
        resident.visited.append(resident.arena)
        sense(
            town,
            resident,
            Percept(time=town.state.time, kind="place", subject="", text="", address=resident.arena),
        )


def look(town: Town, resident: Resident) -> list[Body]:
    """Notice the nearest few events in this arena that are not fresh in mind. Returns who is in sight."""
    if resident.asleep:
        return []
    parameters = town.sheets[resident.name].parameters
    near = town.around(resident, parameters.vision)
    # Distance, subject, what, address, from outside. The unusual draws the eye first.
    events: list[tuple[int, str, str, Address, bool]] = []
    for other in near:
        if isinstance(other, Player):
            events.append((0, other.name, other.action or "visiting", other.arena, True))
        elif len(events) >= parameters.bandwidth:
            # The nearest come first, so in a crowd the rest would only be cut off below.
            continue
        elif not other.path and not other.talk and other.action:
            events.append((distance(other.tile, resident.tile), other.name, other.action, other.arena, False))
        if other.using and other.using not in town.state.marked and town.state_of(other.using) != "in use":
            events.append(
                (distance(other.tile, resident.tile), "", town.state_of(other.using), other.using, False)
            )
    for address, state in town.state.marked.items():
        if arena_of(address) == resident.arena:
            x, y = town.world.tile_of(address)
            if max(abs(x - resident.tile[0]), abs(y - resident.tile[1])) <= parameters.vision:
                events.append((-1, "", state, address, True))
    events.sort(key=lambda event: event[0])
    for _, person, text, address, outside in events[: parameters.bandwidth]:
        if _is_fresh(town, resident, person or address, text, outside):
            subject, now = person or name_of(address), town.state.time
            kind = "saw" if person else "state"
            if person:
                resident.seen_at[person] = address
            percept = Percept(
                time=now, kind=kind, subject=subject, text=text, address=address, player=outside
            )
            sense(town, resident, percept)
            if outside and not person:
                mind_jobs.want(town, resident, React(), 0)
    return near


def _is_fresh(town: Town, resident: Resident, subject: str, text: str, outside: bool) -> bool:
    now, key = town.state.time, f"{subject}: {text}"
    before, when = resident.noticed.get(subject, ("", -UNCHANGED * 2))
    if now - when < (UNCHANGED if text == before else 0 if outside else GLANCE_AGAIN):
        return False
    if key in resident.retained and not outside:
        return False
    resident.noticed[subject] = text, now
    resident.retained.append(key)
    del resident.retained[: max(len(resident.retained) - town.sheets[resident.name].parameters.retention, 0)]
    return True


def mark(town: Town, address: Address, state: str) -> None:
    """Leave an object in a state, or with none put it back to normal."""
    if state:
        town.state.marked[address] = state
    else:
        town.state.marked.pop(address, None)
    town.out.things.add(address)
    for resident in town.state.residents.values():
        resident.noticed.pop(address, None)
    for resident in residents_in(town, arena_of(address)):
        look(town, resident)


def residents_in(town: Town, arena: Address) -> list[Resident]:
    bodies = (town.bodies[number] for number in sorted(town.in_arena[arena]))
    return [body for body in bodies if isinstance(body, Resident)]
