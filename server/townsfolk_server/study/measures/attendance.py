"""From hearing of a gathering to coming: where each resident stopped, and why."""

from collections import Counter
from dataclasses import dataclass, field

from pydantic import BaseModel

from townsfolk_server.runs import upgrade
from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading import logs
from townsfolk_server.study.reading.occasions import Engagement, engagement_for, engagements
from townsfolk_server.study.reading.past import maze_of
from townsfolk_server.study.reading.playback import scenes
from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.contract.jobs import Commitment
from townsfolk_worlds.address import Address, arena_of, within
from townsfolk_worlds.calendar import MINUTE
from townsfolk_worlds.maze import Maze

STAGES = ("heard", "invited", "accepted", "planned", "came")
BEFORE = 10 * MINUTE


class Progress(BaseModel):
    """How far one resident got."""

    name: str
    heard: bool
    invited: bool
    accepted: bool
    planned: bool
    came: bool
    reason: str
    """Why they did not come; empty if they did, or still may."""
    recorded: bool
    """The reason is the resident's own, and not just where they were instead."""


class Attendance(BaseModel):
    """The counts are of guests, so the host is in none."""

    what: str
    address: Address
    place: str
    start: float
    end: float
    host: str
    over: bool
    heard: int
    invited: int
    accepted: int
    planned: int
    came: int
    """Of those invited."""
    unexplained: int
    """Those who accepted and stayed away with no reason recorded."""
    also_there: list[str]
    """Those who were in the room without an invitation."""
    guests: list[Progress]


@dataclass
class _Reach:
    heard: set[str] = field(default_factory=set)
    invited: set[str] = field(default_factory=set)


def attendances(records: Records, at: float) -> list[Attendance]:
    """Every gathering that anyone spoke or knew of, the best known first."""
    known = engagements(records, at)
    sheets = {sheet.name: sheet for sheet in records.world.residents}
    reach: dict[Gathering, _Reach] = {}
    for resident, _, memory in logs.entries(records, "memory", at):
        if memory["gathering"]:
            gathering = engagement_for(known, Gathering(**memory["gathering"])).gathering
            reached = reach.setdefault(gathering, _Reach())
            if memory["created"] < gathering.end:
                reached.heard.add(resident)
                # Without commitments, the words are the only trace that an invitation leaves.
                if not records.info.faculties.of(sheets[resident]).commitments and upgrade.was_invited(
                    memory
                ):
                    reached.invited.add(resident)
    maze = maze_of(records)
    found = [_attendance(records, maze, e, reach.get(e.gathering, _Reach()), at) for e in known]
    return sorted(found, key=lambda attendance: (-attendance.heard, attendance.start))


def _attendance(records: Records, maze: Maze, engagement: Engagement, reach: _Reach, at: float) -> Attendance:
    gathering, answers, over = engagement.gathering, engagement.answers, at >= engagement.gathering.end
    present, instead = _whereabouts(records, maze, gathering, at)
    planners = _planners(records, gathering, at)
    guests = []
    for name in sorted((reach.heard | answers.keys()) - {gathering.host}):
        said = answers.get(name, [])
        states = {commitment.state for commitment in said}
        invited, there = bool(said) or name in reach.invited, name in present or "attended" in states
        own = "" if there else _own_reason(said)
        stopped = "Invited, but promised nothing" if invited else "Heard of it, but was not invited"
        stopped = "Accepted, but gave no reason" if "accepted" in states else stopped
        guests.append(
            Progress(
                name=name,
                heard=True,
                invited=invited,
                accepted="accepted" in states,
                planned=invited and (name in planners or "attended" in states),
                came=there,
                reason=own or (f"{stopped}{instead.get(name, '')}." if over and not there else ""),
                recorded=bool(own),
            )
        )
    invitees = {guest.name for guest in guests if guest.invited}
    return Attendance(
        **gathering.model_dump(),
        place=records.world.label(gathering.address),
        over=over,
        heard=len(guests),
        invited=len(invitees),
        accepted=sum(guest.accepted for guest in guests),
        planned=sum(guest.planned for guest in guests),
        came=sum(guest.came and guest.invited for guest in guests),
        unexplained=sum(over and g.accepted and not g.came and not g.recorded for g in guests),
        also_there=sorted(present - invitees - {gathering.host}),
        guests=sorted(guests, key=lambda guest: [not getattr(guest, stage) for stage in STAGES[1:]]),
    )


def _own_reason(said: list[Commitment]) -> str:
    if not said or said[-1].state not in ("declined", "dropped", "cancelled", "moved") or not said[-1].reason:
        return ""
    return f"{said[-1].state.capitalize()}: {said[-1].reason}"


def _whereabouts(
    records: Records, maze: Maze, gathering: Gathering, at: float
) -> tuple[set[str], dict[str, str]]:
    """Who stopped in the room while it lasted, and what each of the others mostly did."""
    present: set[str] = set()
    doings: dict[str, Counter[tuple[str, Address]]] = {}
    minutes = range(int(max(gathering.start, records.first_time())), int(min(gathering.end, at)), MINUTE)
    for _, scene in scenes(records, minutes):
        for body in scene.residents():
            arena = maze.arena_at(scene.tile_of(body))
            if within(arena, arena_of(gathering.address)) and not body["path"]:
                present.add(body["name"])
            doings.setdefault(body["name"], Counter())[body["action"], arena] += 1
    mostly = {name: counts.most_common(1)[0][0] for name, counts in doings.items()}
    label = records.world.label
    return present, {name: f"; was {action} at {label(arena)}" for name, (action, arena) in mostly.items()}


def _planners(records: Records, gathering: Gathering, at: float) -> set[str]:
    """Whose agenda had them there, shortly before it began or half-way through."""
    moments = {min(at, gathering.start - BEFORE), min(at, (gathering.start + gathering.end) / 2)}
    return {
        resident.name
        for moment in moments
        for resident in records.state(moment).residents.values()
        for block in resident.agenda
        if block.start < gathering.end
        and gathering.start < block.end
        and within(block.address, arena_of(gathering.address))
    }
