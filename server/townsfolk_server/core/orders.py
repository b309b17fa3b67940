"""What the admin or an experiment can do to a town. A name that is not there raises `RefusedError`."""

from collections.abc import Collection
from contextlib import suppress
from difflib import get_close_matches

from townsfolk_server.core import agendas, children, mind_jobs, senses, talks
from townsfolk_server.core.deeds import tasks, things
from townsfolk_server.core.state import Resident
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_workers.contract.entries import Bond, Currently
from townsfolk_workers.contract.jobs import Awaken, Percept, React
from townsfolk_worlds.address import Address, name_of
from townsfolk_worlds.calendar import MINUTE
from townsfolk_worlds.sheet import Sheet
from townsfolk_worlds.voice import first_person
from townsfolk_worlds.world import World

CRIER = "The town crier"
_DAILY_LIFE = ("home", "bed", "stay", "wakes", "sleeps", "habits", "pastimes", "trips")


def resident_named(town: Town, name: str) -> Resident:
    present = town.state.residents
    with suppress(RefusedError):
        return present[name_among(present, name)]
    gone = name_among(town.sheets, name)
    raise RefusedError("unknown", f"{gone} has left town.")


def among_those_present(town: Town) -> World:
    """The world as a newcomer finds it: whoever has left holds no bed, and no name."""
    return town.world.revised(
        residents=tuple(s for s in town.world.residents if s.name in town.state.residents)
    )


def name_among(residents: Collection[str], name: str) -> str:
    """By full name, or a first name that only one has, in any letter case."""
    wanted = " ".join(name.casefold().split())
    found = [known for known in residents if known.casefold() == wanted]
    found = found or [known for known in residents if known.casefold().split()[0] == wanted]
    if len(found) == 1:
        return found[0]
    near = found or get_close_matches(name[:80], residents, 1, 0.5)
    raise RefusedError(
        "unknown", f"No resident is called {name}" + (f"; did you mean {' or '.join(near)}?" if near else ".")
    )


def whisper(town: Town, name: str, text: str) -> None:
    """Put a thought in a resident's head. "You" and their own name both become "I"."""
    resident = resident_named(town, name)
    children.check(town, text, resident)
    text = first_person(text, resident.name)
    percept = Percept(
        time=town.state.time, kind="whisper", subject="", text=text, address=resident.arena, player=True
    )
    senses.sense(town, resident, percept)
    mind_jobs.want(town, resident, React(), 0)
    town.note("whisper", resident, text)


def set_currently(town: Town, name: str, text: str) -> None:
    resident = resident_named(town, name)
    children.check(town, text, resident)
    town.append(resident, Currently(text=text))
    town.note("currently", resident, text)


def set_object(town: Town, address: Address, state: str) -> None:
    if address not in town.world.thing:
        near = get_close_matches(address[:200], town.world.thing, 1)
        raise RefusedError(
            "unknown",
            f"No object has the address {address}" + (f"; did you mean {near[0]}?" if near else "."),
        )
    senses.mark(town, address, state)
    text = f"The {name_of(address)} at {town.world.label(address)} is {state or 'as it should be'}."
    town.note("use", None, text, thing=address)


def announce(town: Town, text: str) -> None:
    """Everyone hears it, asleep or not."""
    for resident in town.state.residents.values():
        percept = Percept(
            time=town.state.time,
            kind="announcement",
            subject=CRIER,
            text=text,
            address=town.world.name,
            player=True,
        )
        senses.sense(town, resident, percept)
        mind_jobs.want(town, resident, React(), 5 * MINUTE)
    town.note("announcement", None, text)


def add_resident(town: Town, world: World, name: str, log_length: int = 0) -> None:
    """`world` is the town's own with the newcomer's sheet in it. Someone who comes back has a mind log."""
    if name.casefold() in {
        known.casefold() for known in (*town.state.residents, *town.state.players, *town.state.absent)
    }:
        raise RefusedError("name_taken", f"Someone in this town is already called {name}.")
    town.recast(world)
    how = "came for the day" if town.sheets[name].stay == "day" else "moved to town"
    town.note(
        "join", agendas.move_in(town, town.sheets[name], log_length), "came back" if log_length else how
    )


def revise_resident(town: Town, world: World, name: str) -> None:
    """`world` is the town's own with their new sheet in it. What the old one gave them to remember stays."""
    resident, old = town.state.residents[name], town.sheets[name]
    town.recast(world)
    new = town.sheets[name]
    resident.look = new.look
    town.touch(resident)
    tell_of_new_sheet(town, resident, old)
    if any(getattr(new, field) != getattr(old, field) for field in _DAILY_LIFE):
        agendas.start_over(town, resident)


def tell_of_new_sheet(town: Town, resident: Resident, old: Sheet) -> None:
    """Their mind takes in what their sheet now says, and the old one did not."""
    new = town.sheets[resident.name]
    if new.currently != old.currently:
        town.append(resident, Currently(text=new.currently))
    for tie in new.ties:
        if tie not in old.ties:
            town.append(resident, Bond(person=tie.person, summary=tie.summary, warmth=tie.warmth))
    yet_to_read_it = any(isinstance(errand.question, Awaken) for errand in resident.errands)
    if not yet_to_read_it and (set(new.sentences) - set(old.sentences) or set(new.knows) - set(old.knows)):
        mind_jobs.want(town, resident, Awaken(known=old.sentences), 0)


def send_away(town: Town, name: str, how: str = "left town") -> None:
    """Their sheet and mind stay in the run, and others remember them."""
    resident = resident_named(town, name)
    talks.leave(town, resident)
    if resident.task:
        tasks.end(town, resident, "I left town.")
    things.leave_behind(town, resident)
    for commitment in resident.commitments:
        if commitment.state in ("accepted", "maybe"):
            dropped = commitment.model_copy(update={"state": "dropped", "reason": "I left town."})
            town.out.commitments.append((resident.name, dropped))
    for job in [job for job in town.state.jobs.values() if job.resident == resident.name]:
        mind_jobs.withdraw(town, job)
    town.note("leave", resident, how)
    town.dismiss(resident)
    del town.state.residents[resident.name]
