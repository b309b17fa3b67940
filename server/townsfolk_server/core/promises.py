"""Commitments. A yes goes on the agenda with time to walk, and ends as attended or dropped with a reason."""

from townsfolk_server.core import mind_jobs, senses, walking
from townsfolk_server.core.state import Resident
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.deeds import Deed
from townsfolk_workers.contract.jobs import Commitment, Decompose, Greet, Job, Percept, React, Reconsider
from townsfolk_worlds.address import sector_of, within
from townsfolk_worlds.agenda import Block, block_at, overlay
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, day_of, spoken_time
from townsfolk_worlds.emoji import emoji_for
from townsfolk_worlds.routine import routine_day

SPARE = 8 * MINUTE
"""Enough to finish a sentence and still be on time."""
DECIDE_BY = 2 * HOUR
KEPT = 2 * DAY
LONGEST = 12 * HOUR


def commit(town: Town, resident: Resident, made: Commitment) -> None:
    """Take a mind's decision on an invitation, checked against the present."""
    before = next((c for c in resident.commitments if c.same_as(made)), None)
    if made.state in ("cancelled", "moved"):
        if before and before.stands:
            _record(town, resident, made)
            _lift(town, resident, before)
        return
    if before and before.state in ("accepted", "attended"):
        if made.state in ("accepted", "attended"):
            _amend(resident, before, company=made.company)
        return
    if before is None and made.inviter != resident.name:
        town.note("invitation", resident, _title(town, made), made.inviter)
    if made.state in ("accepted", "maybe") and (obstacle := _obstacle(town, resident, made)):
        made = made.model_copy(update={"state": "dropped", "reason": obstacle})
    _record(town, resident, made)
    if (
        made.state == "accepted"
        and (block := _lay(town, resident, made))
        and block.start < resident.stepped_until
    ):
        mind_jobs.want(town, resident, Decompose(blocks=(block,)), 15 * MINUTE)


def give_up(town: Town, resident: Resident, commitment: Commitment, reason: str) -> None:
    _record(town, resident, commitment.model_copy(update={"state": "dropped", "reason": reason}))


def _obstacle(town: Town, resident: Resident, made: Commitment) -> str:
    if made.end <= town.state.time or not 0 < made.end - made.start <= LONGEST:
        return "There was no time left for it."
    sponsors = (resident.name, made.host, made.inviter)
    if made.address not in town.world.place or not any(
        town.world.admits(p, made.address, made.start) for p in sponsors
    ):
        return f"{town.world.label(made.address)} isn't open to me then."
    for other in resident.commitments:
        if other.state == "accepted" and other.start < made.end and made.start < other.end:
            return f"I had already promised to be at {other.what}."
    return ""


def _title(town: Town, commitment: Commitment) -> str:
    when = f"{town.world.calendar.day_name(commitment.start)}, {spoken_time(commitment.start)}"
    return f"{commitment.what} at {town.world.label(commitment.address)}, {when}"


def _record(town: Town, resident: Resident, commitment: Commitment) -> None:
    resident.commitments = [*(c for c in resident.commitments if not c.same_as(commitment)), commitment]
    town.out.commitments.append((resident.name, commitment))
    title, others = (
        _title(town, commitment),
        sorted({commitment.inviter, *commitment.company} - {resident.name}),
    )
    if commitment.state == "attended":
        town.note("arrival", resident, f"came to {title}", *others)
        return
    verb = {
        "accepted": "will go to",
        "maybe": "might go to",
        "declined": "will not go to",
        "dropped": "misses",
        "cancelled": "no longer goes to",
        "moved": "no longer goes to",
    }
    own_idea = not others and commitment.stands
    text = f"plans {title}" if own_idea else f"{verb[commitment.state]} {title}. {commitment.reason}"
    town.note("promise", resident, text.strip(), *others, source=commitment.source, why=commitment.why)


def _amend(resident: Resident, commitment: Commitment, **changes: tuple[str, ...]) -> Commitment:
    """Change who is expected or has come, which is no change of state."""
    amended = commitment.model_copy(update=changes)
    resident.commitments[resident.commitments.index(commitment)] = amended
    return amended


def _lift(town: Town, resident: Resident, commitment: Commitment) -> None:
    """Give a promise's time back to the routine."""
    now, sheet = town.state.time, town.sheets[resident.name]
    if not town.faculties_of(resident).routine:
        sheet = sheet.model_copy(update={"habits": (), "pastimes": ()})
    for freed in [
        b
        for b in resident.agenda
        if b.kind == "promise" and b.end > now and within(b.address, commitment.address)
    ]:
        if freed.end <= commitment.start or freed.start >= commitment.end:
            continue
        for day in (day_of(freed.start) - 1, day_of(freed.start), day_of(freed.start) + 1):
            for usual in routine_day(town.world, sheet, day, town.state.seed):
                if usual.start < freed.end and usual.end > freed.start:
                    resident.agenda = overlay(resident.agenda, usual.cut(freed.start, freed.end))
    resident.next_at = now
    lay_all(town, resident)


def lay_all(town: Town, resident: Resident) -> None:
    """Put the promises back over an agenda that has changed."""
    for commitment in resident.commitments:
        if commitment.state in ("accepted", "attended") and commitment.end > town.state.time:
            _lay(town, resident, commitment)


def _lay(town: Town, resident: Resident, commitment: Commitment) -> Block | None:
    now = town.state.time
    if commitment.start >= resident.agenda[-1].end:
        return None
    # They may be at any of the places of the hour before.
    earlier = [
        b.address for b in resident.agenda if b.start < commitment.start and b.end > commitment.start - HOUR
    ]
    goal = town.world.tile_of(commitment.address)
    walks = (town.maze.path(town.world.tile_of(address), goal) or () for address in earlier)
    lead = max(map(len, walks), default=0) * walking.SECONDS_PER_TILE + SPARE
    start = max(now // MINUTE * MINUTE, (commitment.start - lead) // MINUTE * MINUTE)
    standing = [b for b in resident.agenda if b.start < commitment.end and b.end > max(start, now)]
    if all(block.kind in ("promise", "reaction") for block in standing):
        return None
    if commitment.host == resident.name:
        activity = f"hosting {commitment.what}"
    else:
        activity = (
            f"attending {commitment.what}" if " " in commitment.what else f"meeting for {commitment.what}"
        )
    kept = [b for b in standing if b.kind == "promise" and not within(b.address, commitment.address)]
    block = Block(
        start=max([start, *(min(b.end, commitment.start) for b in kept)]),
        end=commitment.end,
        activity=activity,
        address=commitment.address,
        emoji=emoji_for(commitment.what),
        kind="promise",
        source=commitment.source,
        why=commitment.why,
    )
    resident.agenda, resident.next_at = overlay(resident.agenda, block), now
    return block


def is_hosting(town: Town, resident: Resident) -> bool:
    return any(
        c.host == resident.name and c.state == "accepted" and c.start > town.state.time
        for c in resident.commitments
    )


def hurrying(town: Town, resident: Resident) -> Commitment | None:
    """The promise that the resident must be on the way to."""
    block = block_at(resident.agenda, town.state.time) if resident.commitments else None
    if (
        block is None
        or block.kind != "promise"
        or (within(block.address, resident.arena) and resident.arena in town.world.place)
    ):
        return None
    return next(
        (c for c in resident.commitments if c.state == "accepted" and within(block.address, c.address)), None
    )


def review(town: Town, resident: Resident) -> None:
    """Once a game minute: bring each open commitment towards its end."""
    now = town.state.time
    for commitment in list(resident.commitments):
        change: dict[str, str] = {}
        if commitment.state == "attended" and commitment.company != commitment.met:
            commitment = _wait_for_company(town, resident, commitment)
        if commitment.state == "accepted" and commitment.start <= now < commitment.end:
            change = {"state": "attended"} if resident.arena == commitment.address else {}
        elif commitment.state == "accepted" and now >= commitment.end:
            change = {"state": "dropped", "reason": f"I did not get there in time; I was {resident.action}."}
        elif commitment.state == "maybe" and now >= commitment.start:
            change = {"state": "dropped", "reason": "I never made up my mind."}
        elif commitment.state == "maybe" and now >= commitment.start - DECIDE_BY:
            running = town.state.jobs.get(resident.background)
            if not (running and isinstance(running.question, Reconsider)):
                mind_jobs.want(town, resident, Reconsider(commitment=commitment), 5 * MINUTE)
        elif now > commitment.end + KEPT:
            resident.commitments.remove(commitment)
        if change:
            _record(town, resident, commitment.model_copy(update=change))


def _wait_for_company(town: Town, resident: Resident, commitment: Commitment) -> Commitment:
    """Note who has come. At the end, the resident notices who has not."""
    now, awaited = town.state.time, [name for name in commitment.company if name not in commitment.met]
    if now < commitment.end:
        came = [
            name
            for name in awaited
            if (body := town.named(name)) and sector_of(body.arena) == sector_of(commitment.address)
        ]
        for name in came:
            senses.tell(
                town, resident, name, f"{name} came to {commitment.what}, as promised.", Deed(kind="kept")
            )
        return _amend(resident, commitment, met=(*commitment.met, *came)) if came else commitment
    for name in awaited:
        senses.sense(
            town,
            resident,
            Percept(time=now, kind="absence", subject=name, text=commitment.what, address=commitment.address),
        )
    if awaited:
        mind_jobs.want(town, resident, React(), 5 * MINUTE)
    return _amend(resident, commitment, company=commitment.met) if awaited else commitment


def tell_players(town: Town, resident: Resident, job: Job) -> None:
    """A player knows of a promise, and of its end, only from talking with the resident who made it."""
    names = (job.question.other,) if isinstance(job.question, Greet) else getattr(job.question, "others", ())
    for player in filter(
        None, (town.state.players.get(name) or town.state.absent.get(name) for name in names)
    ):
        own = [(resident.name, c) for c in resident.commitments if c.stands and player.name in c.company]
        others = [(name, c) for name, c in player.promises if name != resident.name]
        player.promises = [(name, c) for name, c in (*others, *own) if c.end > town.state.time]
