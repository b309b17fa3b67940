"""Players' visits: joining, acting, dropping out and coming back, and idling."""

import logging
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import cast

from townsfolk_server import protocol
from townsfolk_server.core import players, talks
from townsfolk_server.core.deeds import attempts, handling, votes
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_server.live import bags
from townsfolk_server.live.allowance import Allowance
from townsfolk_server.live.audience import Viewer
from townsfolk_server.live.door import Door, Guest, network_of
from townsfolk_server.live.moderation.names import clean_name, skeleton
from townsfolk_server.live.moderation.review import Review, Submission
from townsfolk_server.live.pace import Pace
from townsfolk_server.live.rest import check_awake
from townsfolk_server.live.shares import Kind, Shares
from townsfolk_server.live.skips import Skips
from townsfolk_server.protocol import Ack, Appointment, Joined, Journal, Notice, Skip, Understanding
from townsfolk_workers.contract.entries import Understood
from townsfolk_workers.contract.jobs import Greet, Job, Result

log = logging.getLogger(__name__)
GRACE = 20.0
"""Real seconds that a player whose line has dropped stays in town."""
LINES_PER_SECOND, LINES_AT_ONCE = 0.5, 5
LONGEST_LOOK = 200
"""Letters in all of a look, which every viewer is sent."""
REORDERING = {*map(chr, range(0x202A, 0x202F)), *map(chr, range(0x2066, 0x206A))}


def one_line(text: str) -> str:
    """Without line breaks or control characters, or marks that would turn the text around it backwards."""
    kept = (" " if unicodedata.category(c) == "Cc" or c in REORDERING else c for c in text)
    return " ".join("".join(kept).split())


@dataclass
class Visit:
    viewer: Viewer | None
    active: float
    """When they last did something, or their line dropped."""
    warned: bool = False
    notes: bool = False
    bag: tuple[object, ...] = ()
    """The sign of the last one sent."""
    lines: Allowance = field(default_factory=lambda: Allowance(LINES_PER_SECOND, LINES_AT_ONCE))


def _spending(request: protocol.Request) -> tuple[Kind | None, str, str]:
    """Whose share a request comes from; and the kind and the text of its words, if it has any."""
    match request:
        case protocol.Say():
            return "lines", "line", one_line(request.text)
        case protocol.Attempt():
            return "attempts", "attempt", one_line(request.text)
        case protocol.Use(state=str(state)):
            return "attempts", "state", one_line(state)
        case protocol.Handle(do="give" | "take"):
            # A gift or a theft has residents think, as a line does.
            return "lines", "", ""
    return None, "", ""


class Visitors:
    """`idle` is the real seconds after which a player is warned. A fifth as long again, they are out."""

    def __init__(
        self, town: Town, door: Door, pace: Pace, review: Review, idle: float, keep_door: Callable[[], None]
    ) -> None:
        self._town, self._door, self._pace, self._idle = town, door, pace, idle
        self._review, self._keep_door = review, keep_door
        self.visits = {name: Visit(None, town.state.real) for name in town.state.players}
        self.shares = Shares(door)
        self.skips = Skips(town, pace, door, self.shares)

    def join(self, viewer: Viewer, request: protocol.Join) -> None:
        """Raises `RefusedError`. A new name may have to wait for its review."""
        look = request.look.model_dump(exclude_defaults=True)
        if len(request.look.model_dump_json(exclude_defaults=True)) > LONGEST_LOOK:
            raise RefusedError("invalid", f"look: It is limited to {LONGEST_LOOK} letters.")
        guest = self._check_entry(viewer, request)
        self._review.check(", ".join([*look.pop("extras", ()), *look.values()]))
        if guest:
            self._enter(viewer, request)
        else:
            name = clean_name(request.name)
            self._review.submit(Submission(viewer, name, "name", name, lambda: self._enter(viewer, request)))

    def _check_entry(self, viewer: Viewer, request: protocol.Join) -> Guest | None:
        door = self._door
        if viewer.player and viewer.player != request.name:
            raise RefusedError("joined", f"You are already in town as {viewer.player}; leave first.")
        guest = door.check(request.name, request.key, viewer.origin, self.visits, self._town.sheets)
        returning = guest and guest.name in self.visits
        if door.password and not viewer.is_invited(door.password):
            if door.is_password(request.password):
                viewer.knew = door.password
            elif not returning:
                raise RefusedError("password", "That is not this town's password.")
        if not returning or self._pace.resting == "erasing":
            check_awake(self._pace.resting, door)
        return guest

    def _enter(self, viewer: Viewer, request: protocol.Join) -> None:
        town, known = self._town, self._check_entry(viewer, request)
        if known is None:
            self.shares.spend_name(network_of(viewer.origin))
        guest, key = self._door.admit(known, request.name, request.key, viewer.origin)
        if guest.away and guest.name not in self.visits:
            guest.away = guest.away[0], town.state.time
        self._keep_door()
        self.shares.take_seat(guest.name, network_of(viewer.origin))
        visit = self.visits.setdefault(guest.name, Visit(None, 0))
        if visit.viewer not in (None, viewer):
            self._unseat(visit, "elsewhere", "You have joined from somewhere else.")
        log.info("%s joined from %s.", guest.name, viewer.origin or "this machine")
        player = players.enter(town, guest.name, request.look)
        visit.viewer, visit.active, viewer.player = viewer, town.state.real, guest.name
        viewer.tell(Joined(t="joined", id=player.id, name=player.name, key=key, tile=player.tile))
        visit.notes, visit.bag = request.notes, ()
        self._send_journal(player.name)

    def send_notes(self, job: Job, result: Result) -> None:
        """Tell the players in a talk what was taken from their lines, and how their promises now stand."""
        for entry in result.entries:
            if isinstance(entry, Understood) and (viewer := self._reader_of_notes(entry.speaker)):
                acts = [cast(protocol.Act, act.model_dump()) for act in entry.acts]
                viewer.tell(Understanding(t="understood", resident=job.resident, line=entry.line, acts=acts))
        for name in (
            (job.question.other,) if isinstance(job.question, Greet) else getattr(job.question, "others", ())
        ):
            self._send_journal(name)

    def _reader_of_notes(self, name: str) -> Viewer | None:
        visit = self.visits.get(name)
        return visit.viewer if visit and visit.notes else None

    def _send_journal(self, name: str) -> None:
        if viewer := self._reader_of_notes(name):
            promises = [
                Appointment(
                    resident=resident,
                    what=c.what,
                    place=c.address,
                    start=c.start,
                    end=c.end,
                    sure=c.state != "maybe",
                )
                for resident, c in sorted(
                    self._town.state.players[name].promises, key=lambda pair: pair[1].start
                )
            ]
            viewer.tell(Journal(t="journal", promises=promises))

    def _send_bag(self, name: str, visit: Visit) -> None:
        player = self._town.state.players[name]
        if visit.viewer and visit.notes and (sign := bags.sign_of(self._town, player)) != visit.bag:
            visit.bag = sign
            visit.viewer.tell(bags.bag_of(self._town, player))

    def drop(self, viewer: Viewer) -> None:
        self._review.forget(viewer)
        if visit := self.visits.get(viewer.player):
            visit.viewer, visit.active = None, self._town.state.real

    def send_home(self, name: str, code: str, text: str) -> None:
        if visit := self.visits.pop(name, None):
            log.info("%s has gone (%s).", name, code)
            self._unseat(visit, code, text)
            self.shares.leave_seat(name)
            players.leave(self._town, self._town.state.players[name])
            if guest := self._door.guests.get(skeleton(name)):
                guest.away = self._town.state.time, None
                self._keep_door()

    def _unseat(self, visit: Visit, code: str, text: str) -> None:
        if visit.viewer:
            self._review.forget(visit.viewer)
            visit.viewer.tell(Notice(t="left", code=code, text=text))
            visit.viewer.player = ""

    def act(self, viewer: Viewer, request: protocol.Request) -> None:
        """Raises `RefusedError`. Words may have to wait for their review."""
        name, visit = viewer.player, self.visits.get(viewer.player)
        if visit is None:
            raise RefusedError("spectator", "Join the town first.")
        visit.active, visit.warned = self._town.state.real, False
        if isinstance(request, protocol.Walk | protocol.Bye | protocol.VoteSkip | protocol.Leave):
            self._perform(viewer, request)
            return
        self._check_voice(name)
        if not visit.lines.spend():
            raise RefusedError("rate", "That is too fast; wait a moment.")
        share, kind, text = _spending(request)
        if share and kind:
            self.shares.check_switch(share)
        if share:
            self.shares.spend(share, name)

        def proceed() -> None:
            try:
                self._check_voice(name)
                self._perform(viewer, request)
            except RefusedError:
                if share:
                    self.shares.give_back(share, name)
                raise

        if text:
            self._review.submit(Submission(viewer, name, kind, text, proceed, self._door.guest(name).trusted))
        else:
            proceed()

    def _perform(self, viewer: Viewer, request: protocol.Request) -> None:
        town, erasing = self._town, self._pace.resting == "erasing"
        player = town.state.players[viewer.player]
        match request:
            case protocol.Walk():
                if not (self._pace.stalled or erasing):
                    players.step(town, player, request.facing)
                viewer.tell(Ack(t="ack", n=request.n, tile=player.tile))
            case _ if erasing:
                check_awake("erasing", self._door)
            case protocol.Say() if text := one_line(request.text):
                players.say(town, player, text, request.to)
            case protocol.Approach():
                players.approach(town, player, request.to)
            case protocol.Bye():
                talks.leave(town, player)
            case protocol.Use():
                players.use(town, player, request.address, request.state and one_line(request.state))
            case protocol.Handle():
                handling.handle(town, player, request.do, request.thing, request.to)
            case protocol.Attempt() if text := one_line(request.text):
                attempts.begin(town, player, text)
            case protocol.CastBallot():
                votes.vote_as(town, player, request.poll, request.choice)
            case protocol.Stand():
                votes.stand(town, player, request.poll)
            case protocol.VoteSkip():
                self.skips.vote(player.name, request.until, self._connected())
            case protocol.Leave():
                self.send_home(player.name, "left", "You have left the town.")

    def _check_voice(self, name: str) -> None:
        if self._door.guest(name).muted:
            raise RefusedError("muted", "The admin has muted you.")
        if self._pace.stalled:
            raise RefusedError("storage", "The town has stopped until its run can be saved again.")
        check_awake(self._pace.resting, self._door)

    def _connected(self) -> list[str]:
        return [name for name, visit in self.visits.items() if visit.viewer]

    def skip(self) -> Skip | None:
        """The open vote."""
        return self.skips.open_vote(self._connected())

    def tend(self) -> None:
        """Every tick."""
        for name, visit in list(self.visits.items()):
            self._send_bag(name, visit)
            quiet = self._town.state.real - visit.active
            if quiet > (self._idle * 1.2 if visit.viewer else GRACE):
                self.send_home(name, "idle", "You were idle for a long time, so you are watching again.")
            elif visit.viewer and quiet > self._idle and not visit.warned:
                visit.warned = True
                visit.viewer.tell(
                    Notice(t="idle", code="idle", text="Still there? Move or speak to stay in town.")
                )
        self._pace.has_players = bool(self.visits)
        self.skips.tend(self._connected())
