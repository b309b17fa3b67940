"""The admin's orders to a live town. One that cannot be carried out raises `RefusedError` or `WorldError`."""

from base64 import b64decode

from townsfolk_server import shapes
from townsfolk_server.core import orders
from townsfolk_server.core.deeds import votes
from townsfolk_server.core.town import RefusedError
from townsfolk_server.house_rules import HouseRules
from townsfolk_server.live.door import PRIVATE
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.live.skips import LONGEST_SKIP
from townsfolk_server.live.visitors import one_line
from townsfolk_worlds.art import portrait_of
from townsfolk_worlds.calendar import DAY
from townsfolk_worlds.files.folder import open_picture
from townsfolk_worlds.load import move_in, read_resident, read_revision, revise
from townsfolk_worlds.times import parse_moment


def clock(live: LiveTown, order: shapes.ClockOrder) -> None:
    pace = live.pace
    until = None if order.until is None else _moment(live, order.until)
    pace.watching = order.watching_speed or (None if pace.has_players else order.speed) or pace.watching
    pace.playing = order.playing_speed or (order.speed if pace.has_players else None) or pace.playing
    if order.paused is not None:
        pace.pause(order.paused)
    if order.stop:
        pace.stop()
    if order.step:
        pace.step(live.run.now(), order.step)
    elif until is not None:
        pace.run_to(until)


def _moment(live: LiveTown, until: str | float) -> float:
    now = live.run.now()
    try:
        moment = parse_moment(until, live.town.world.calendar) if isinstance(until, str) else until
    except ValueError as error:
        raise RefusedError("time", str(error)) from error
    if isinstance(until, str) and "-" not in until:
        moment = now + (moment - now) % DAY
    if not 0 < moment - now <= LONGEST_SKIP:
        raise RefusedError("time", "The clock can run ahead to a moment within the next seven days.")
    return moment


def _words(text: str) -> str:
    if not (words := one_line(text)):
        raise RefusedError("invalid", "text: It has no words in it.")
    return words


def whisper(live: LiveTown, order: shapes.MindOrder) -> None:
    orders.whisper(live.town, order.resident, _words(order.text))


def currently(live: LiveTown, order: shapes.MindOrder) -> None:
    orders.set_currently(live.town, order.resident, _words(order.text))


def set_object(live: LiveTown, order: shapes.ObjectOrder) -> None:
    orders.set_object(live.town, order.address, one_line(order.state))


def announce(live: LiveTown, order: shapes.Announcement) -> None:
    orders.announce(live.town, _words(order.text))


def call_vote(live: LiveTown, order: shapes.VoteOrder) -> None:
    votes.call(live.town, order)


def player(live: LiveTown, order: shapes.PlayerOrder) -> None:
    guest, send_home = live.door.guest(order.name), live.visitors.send_home
    match order.action:
        case "mute" | "unmute":
            live.door.mute(guest, order.action == "mute")
        case "trust" | "distrust":
            guest.trusted = order.action == "trust"
        case "kick":
            send_home(guest.name, "kicked", "The admin has sent you out of town.")
        case "release":
            send_home(guest.name, "released", "The admin has freed your name; join again to take it.")
            live.door.release(guest.name)
        case "unban":
            guest.banned = False
        case "ban":
            guest.banned, guest.name_alone = True, order.by == "name" or not guest.origin
            for other in live.door.guests.values():
                beside = not guest.name_alone and other.origin == guest.origin and not other.trusted
                if other is guest or beside:
                    send_home(other.name, "banned", "You have been banned from this town.")


def door(live: LiveTown, order: shapes.DoorOrder) -> None:
    if order.public:
        live.door.make_public()
    for name, value in order.model_dump(exclude={"public"}).items():
        if value is not None or name in HouseRules.model_fields:
            setattr(live.door, name, value)
    if order.password is not None:
        live.door.set_password(order.password)
    for viewer in live.audience.viewers if live.door.private else ():
        if not viewer.is_invited(live.door.password):
            viewer.hang_up(PRIVATE)
    live.mind_the_rest()


def held(live: LiveTown, order: shapes.Verdict) -> None:
    live.review.decide(order.id, order.approve)


def add_resident(live: LiveTown, order: shapes.Newcomer) -> None:
    town = live.town
    sheet = read_resident(order.text, orders.among_those_present(town))
    try:
        portrait = (
            portrait_of(open_picture(b64decode(order.portrait), "portrait")) if order.portrait else None
        )
    except ValueError:
        raise RefusedError("invalid", "portrait: It is not in Base64.") from None
    if old := next((s for s in town.world.residents if s.name.casefold() == sheet.name.casefold()), None):
        sheet = sheet.model_copy(update={"name": old.name, "prompts": old.prompts, "without": old.without})
        orders.add_resident(town, revise(town.world, sheet), old.name, _log_length(live, old.name))
    else:
        orders.add_resident(town, move_in(town.world, sheet, portrait), sheet.name)
    live.run.recast()


def _log_length(live: LiveTown, name: str) -> int:
    ((saved,),) = live.run.records.query("SELECT max(number) FROM entries WHERE resident = ?", [name])
    return max([-1 if saved is None else int(saved), *live.run.recorder.recent_entries(name)]) + 1


def edit_resident(live: LiveTown, order: shapes.Revision) -> None:
    town = live.town
    # It is recorded under the full name.
    order.resident = orders.resident_named(town, order.resident).name
    sheet = read_revision(order.text, town.world, town.sheets[order.resident])
    orders.revise_resident(town, revise(town.world, sheet), sheet.name)
    live.run.recast()


def send_away(live: LiveTown, order: shapes.Departure) -> None:
    orders.send_away(live.town, order.resident)


def budget(live: LiveTown, order: shapes.BudgetOrder) -> None:
    live.run.cap_cost(order.dollars)
