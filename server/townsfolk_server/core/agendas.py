"""Carrying out agendas, within the town's norms. None of it waits for a mind."""

from townsfolk_server.core import lessons, meetings, mind_jobs, promises, senses, walking
from townsfolk_server.core.deeds import tasks, things
from townsfolk_server.core.state import Player, Resident
from townsfolk_server.core.town import Town
from townsfolk_workers.contract.jobs import Awaken, Dream, Percept, Plan, Pursue
from townsfolk_worlds.address import arena_of, name_of, sector_of
from townsfolk_worlds.agenda import Block, Step, block_at, overlay
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, day_of
from townsfolk_worlds.routine import routine_day
from townsfolk_worlds.sheet import Sheet


def move_in(town: Town, sheet: Sheet, log_length: int = 0) -> Resident:
    """Add a resident, at the place their routine has them now."""
    state = town.state
    state.last_body += 1
    resident = Resident(
        id=state.last_body,
        name=sheet.name,
        look=sheet.look,
        tile=sheet.start,
        arena=town.maze.arena_at(sheet.start),
        log_length=log_length,
        rated_at=state.time,
        last_day=day_of(state.time - sheet.wakes) - 1,
    )
    state.residents[sheet.name] = resident
    town.admit(resident)
    things.top_up(town, resident)
    if not log_length:
        mind_jobs.want(town, resident, Awaken(), 0)
    _extend(town, resident)
    if block := block_at(resident.agenda, state.time):
        town.hold(resident, walking.free_spot(town, resident, block.step_at(state.time).address))
        town.place(resident, resident.spot or resident.tile)
    return resident


def start_over(town: Town, resident: Resident) -> None:
    """Make the day again from a sheet that has changed. Promises stay."""
    resident.last_day = day_of(town.state.time - town.sheets[resident.name].wakes) - 1
    resident.agenda, resident.next_at = [], town.state.time
    resident.stepped_until = min(resident.stepped_until, town.state.time)
    _extend(town, resident)


def is_done_visiting(town: Town, resident: Resident) -> bool:
    """Whether they came for the day, and have had it. Someone who arrives by night has the next."""
    if town.sheets[resident.name].stay != "day" or resident.talk or resident.name not in resident.noticed:
        return False
    block = block_at(resident.agenda, town.state.time)
    return block is not None and block.kind == "sleep"


def _extend(town: Town, resident: Resident) -> None:
    """From bedtime on, the next day's routine stands on the agenda, and its plan is asked for."""
    sheet, now = town.sheets[resident.name], town.state.time
    dreams = bool(resident.agenda) and town.faculties_of(resident).dreams and sheet.parameters.dreams
    while now >= resident.last_day * DAY + sheet.sleeps:
        if dreams:
            mind_jobs.want(town, resident, Dream(day=resident.last_day), HOUR)
        resident.last_day += 1
        # Without planning or routine, a day is still got up for and gone to bed after.
        habits = (
            sheet
            if town.faculties_of(resident).routine
            else sheet.model_copy(update={"habits": (), "pastimes": ()})
        )
        blocks = routine_day(town.world, habits, resident.last_day, town.state.seed)
        start = blocks[0].start
        resident.agenda = [
            b.cut(b.start, start) for b in resident.agenda if b.end > now and b.start < start
        ] + blocks
        promises.lay_all(town, resident)
        if town.faculties_of(resident).planning and now < resident.last_day * DAY + sheet.sleeps:
            mind_jobs.want(
                town, resident, Plan(day=resident.last_day, routine=()), min(start - now - HOUR, 3 * HOUR)
            )


def schedule(town: Town, resident: Resident, blocks: tuple[Block, ...]) -> None:
    """Lay a plan over the agenda from now on. Promises and emergencies stay on top."""
    now = town.state.time
    kept = [block for block in resident.agenda if block.kind in ("promise", "reaction") and block.end > now]
    for block in blocks:
        if block.end > now and block.address.startswith(town.world.name):
            resident.agenda = overlay(
                resident.agenda, block if block.start >= now else block.cut(now, block.end)
            )
            resident.stepped_until = min(resident.stepped_until, max(block.start, now))
    for block in kept:
        resident.agenda = overlay(resident.agenda, block)
    promises.lay_all(town, resident)
    resident.next_at = now


def refine(town: Town, resident: Resident, refined: tuple[Block, ...]) -> None:
    """Give steps to the blocks that are still what they were when the steps were asked for."""
    for block in refined:
        for index, standing in enumerate(resident.agenda):
            if (
                standing.start < block.end
                and block.start < standing.end
                and standing.activity == block.activity
            ):
                before = (
                    standing.cut(standing.start, block.start).steps if standing.start < block.start else ()
                )
                after = standing.cut(block.end, standing.end).steps if block.end < standing.end else ()
                steps = (*before, *block.cut(standing.start, standing.end).steps, *after)
                resident.agenda[index] = standing.model_copy(update={"steps": steps})
    resident.next_at = town.state.time


def interrupt(town: Town, resident: Resident, block: Block, *, mends: bool) -> None:
    """Drop the task. The reaction starts now, however long the mind took."""
    now = town.state.time
    if block.address in town.world.thing and block.address not in town.state.marked:
        return
    block = block.model_copy(update={"start": now, "end": now + block.end - block.start})
    resident.agenda, resident.next_at = overlay(resident.agenda, block), now
    resident.mending = block.address if mends else ""
    town.note("reaction", resident, block.activity, source=block.source, why=block.why)


def attend(town: Town, resident: Resident) -> None:
    """Bring a resident in line with their agenda, and note when to look again."""
    now = town.state.time
    _extend(town, resident)
    block = block_at(resident.agenda, now)
    if block is None:
        resident.next_at = now + MINUTE
        return
    if resident.mending and block.kind != "reaction":
        mended, resident.mending = resident.mending, ""
        if resident.arena == arena_of(mended):
            senses.mark(town, mended, "")
    if resident.task and tasks.carry_on(town, resident, block):
        resident.next_at = now
        return
    step = _allowed(town, resident, block, block.step_at(now))
    resident.next_at = min(step.end, block.end)
    if resident.talk:
        return
    current = resident.step
    if (
        current is None
        or resident.waiting
        or (step.activity, step.address) != (current.activity, current.address)
    ):
        _begin(town, resident, block, step)
    else:
        resident.step = step


def _allowed(town: Town, resident: Resident, block: Block, step: Step) -> Step:
    """Nobody goes into a closed shop or another's room, whatever a mind asks."""
    world, now = town.world, town.state.time
    invited = block.kind in ("promise", "reaction") and sector_of(step.address) == sector_of(block.address)
    if (invited and arena_of(step.address) == arena_of(block.address)) or world.admits(
        resident.name, step.address, now
    ):
        return step
    home, activity = town.sheets[resident.name].home, world.worded("spending time at home", "🏠")
    return Step(start=step.start, end=step.end, activity=activity, address=home, emoji="🙂")


def _is_taken(town: Town, resident: Resident, step: Step) -> bool:
    arena = arena_of(step.address)
    place = town.world.place.get(arena)
    if place is None or place.capacity is None or resident.arena == arena:
        return False
    inside = {n for n in town.in_arena[arena] if isinstance(town.bodies[n], Player) or town.bodies[n].path}
    bound = {town.spots[spot] for spot in town.spots if town.maze.arena_at(spot) == arena}
    return len((inside | bound) - {resident.id}) >= place.capacity


def _begin(town: Town, resident: Resident, block: Block, step: Step) -> None:
    now = town.state.time
    if _is_taken(town, resident, step):
        resident.next_at = now + MINUTE / 2
        if not resident.waiting:
            resident.waiting, resident.asleep, resident.step = True, False, step
            room = name_of(arena_of(step.address))
            resident.action, resident.emoji = (
                town.world.worded("waiting for the {place}", "⏳", place=room),
                "⏳",
            )
            at_hand = sector_of(resident.arena) == sector_of(step.address) and not resident.path
            town.use(resident, "")
            if not at_hand:
                walking.set_out(
                    town, resident, walking.free_spot(town, resident, town.sheets[resident.name].home)
                )
            resident.pose = "stand"
            town.touch(resident)
        return
    if resident.step is None or resident.step.start < block.start:
        _note_block(town, resident, block)
        _pursue(town, resident, block)
    resident.step, resident.waiting = step, False
    resident.action, resident.emoji, resident.address = step.activity, step.emoji, step.address
    resident.asleep = False
    # With nowhere to sit or no way there, they do it where they are.
    spot = walking.free_spot(town, resident, step.address, mingling=block.kind == "promise")
    if walking.set_out(town, resident, spot):
        walking.take_pose(town, resident, step.address)
    town.touch(resident)
    if not resident.path:
        arrive(town, resident)


def _note_block(town: Town, resident: Resident, block: Block) -> None:
    """Residents remember what they did, a block at a time."""
    if (
        block.kind not in ("sleep", "care")
        and resident.noticed.get(resident.name, ("", 0))[0] != block.activity
    ):
        resident.noticed[resident.name] = block.activity, town.state.time
        did = Percept(
            time=town.state.time,
            kind="did",
            subject=resident.name,
            text=block.activity,
            address=block.address,
        )
        senses.sense(town, resident, did)


def _pursue(town: Town, resident: Resident, block: Block) -> None:
    """Every other day, the first free hour is a chance to take a step towards a goal."""
    if block.kind != "open" or resident.pursued >= resident.last_day or not town.state.tick:
        return
    resident.pursued, faculties = resident.last_day, town.faculties_of(resident)
    has_self = faculties.concept and town.sheets[resident.name].parameters.concept
    if faculties.aims and faculties.planning and has_self and (resident.last_day + resident.id) % 2 == 0:
        mind_jobs.want(town, resident, Pursue(), 10 * MINUTE)


def arrive(town: Town, resident: Resident) -> None:
    if not (resident.talk or resident.waiting or resident.task):
        thing, block = town.world.thing.get(resident.address), block_at(resident.agenda, town.state.time)
        town.use(resident, thing.address if thing and resident.tile in thing.spots else "")
        resident.asleep = block is not None and block.kind == "sleep"
        if block and block.kind == "meal":
            things.order_meal(town, resident, block)
    senses.enter(town, resident)
    lessons.visit(town, resident)
    meetings.stir(town, resident)
