"""Players' visits: joining, acting, dropping out and coming back, idling, and voting to skip ahead."""

import logging
import unicodedata
from dataclasses import dataclass, field
from typing import cast

from townsfolk_server import protocol
from townsfolk_server.core import players, talks
from townsfolk_server.core.deeds import attempts, handling, votes
from townsfolk_server.core.town import RefusedError, Town
from townsfolk_server.live import bags
from townsfolk_server.live.allowance import Allowance
from townsfolk_server.live.audience import Viewer
from townsfolk_server.live.door import Door
from townsfolk_server.live.pace import Pace
from townsfolk_server.protocol import Ack, Appointment, Joined, Journal, Notice, Skip, Understanding
from townsfolk_workers.contract.entries import Understood
from townsfolk_workers.contract.jobs import Greet, Job, Result
from townsfolk_worlds.calendar import DAY

log = logging.getLogger(__name__)
GRACE = 20.0
"""Real seconds that a player whose line has dropped stays in town."""
LINES_PER_SECOND, LINES_AT_ONCE = 0.5, 5
LONGEST_SKIP = 7 * DAY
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
    vote: float | None = None
    lines: Allowance = field(default_factory=lambda: Allowance(LINES_PER_SECOND, LINES_AT_ONCE))


class Visitors:
    """`idle` is the real seconds after which a player is warned. A fifth as long again, they are out."""

    def __init__(self, town: Town, door: Door, pace: Pace, idle: float) -> None:
        self._town, self._door, self._pace, self._idle = town, door, pace, idle
        self.visits = {name: Visit(None, town.state.real) for name in town.state.players}

    def join(self, viewer: Viewer, request: protocol.Join) -> None:
        town = self._town
        present = self.visits.keys()
        if viewer.player and viewer.player != request.name:
            raise RefusedError("joined", f"You are already in town as {viewer.player}; leave first.")
        if len(request.look.model_dump_json(exclude_defaults=True)) > LONGEST_LOOK:
            raise RefusedError("invalid", f"look: It is limited to {LONGEST_LOOK} letters.")
        guest, key = self._door.admit(
            request.name, request.key, request.password, viewer.origin, present, town.sheets
        )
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
        if visit := self.visits.get(viewer.player):
            visit.viewer, visit.active = None, self._town.state.real

    def send_home(self, name: str, code: str, text: str) -> None:
        if visit := self.visits.pop(name, None):
            log.info("%s has gone (%s).", name, code)
            self._unseat(visit, code, text)
            players.leave(self._town, self._town.state.players[name])

    @staticmethod
    def _unseat(visit: Visit, code: str, text: str) -> None:
        if visit.viewer:
            visit.viewer.tell(Notice(t="left", code=code, text=text))
            visit.viewer.player = ""

    def act(self, viewer: Viewer, request: protocol.Request) -> None:
        """Raises `RefusedError`."""
        town, visit = self._town, self.visits.get(viewer.player)
        if visit is None:
            raise RefusedError("spectator", "Join the town first.")
        player = town.state.players[viewer.player]
        visit.active, visit.warned = town.state.real, False
        if not isinstance(request, protocol.Walk | protocol.Bye | protocol.VoteSkip | protocol.Leave):
            self._check_voice(player.name, visit)
        match request:
            case protocol.Walk():
                if not self._pace.stalled:
                    players.step(town, player, request.facing)
                viewer.tell(Ack(t="ack", n=request.n, tile=player.tile))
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
                self._vote(visit, request.until)
            case protocol.Leave():
                self.send_home(player.name, "left", "You have left the town.")

    def _check_voice(self, name: str, visit: Visit) -> None:
        if self._door.guest(name).muted:
            raise RefusedError("muted", "The admin has muted you.")
        if self._pace.stalled:
            raise RefusedError("storage", "The town has stopped until its run can be saved again.")
        if not visit.lines.spend():
            raise RefusedError("rate", "That is too fast; wait a moment.")

    def _vote(self, visit: Visit, until: float | None) -> None:
        if until is not None and not 0 < until - self._town.state.time <= LONGEST_SKIP:
            raise RefusedError("time", "You can skip to a moment within the next seven days.")
        if until is not None and self._pace.paused:
            raise RefusedError("paused", "The admin has paused the town.")
        for other in self.visits.values():
            if until is not None and other.vote != until:
                other.vote = None
        visit.vote = until

    def skip(self) -> Skip | None:
        """The open vote. Everyone who is connected must agree."""
        votes = {name: visit.vote for name, visit in self.visits.items() if visit.viewer}
        until = next((vote for vote in votes.values() if vote and vote > self._town.state.time), None)
        if until is None:
            return None
        return Skip(
            until=until, agreed=[name for name, vote in votes.items() if vote == until], needed=len(votes)
        )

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
        if (skip := self.skip()) and len(skip["agreed"]) == skip["needed"] and not self._pace.paused:
            self._pace.run_to(skip["until"])
            for name, visit in self.visits.items():
                visit.vote = None
                talks.leave(self._town, self._town.state.players[name])
        self._pace.has_players = bool(self.visits)
