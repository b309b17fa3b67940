"""The routes that describe the town to anyone."""

from collections import Counter

from fastapi import APIRouter, Response

from townsfolk_server.core.orders import resident_named
from townsfolk_server.core.town import Town
from townsfolk_server.live.discretion import model_for_visitors
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.access import Asking, Live
from townsfolk_server.net.archive import Moment, RunMoment
from townsfolk_server.net.residents import detail_of, row_of
from townsfolk_server.shapes import ResidentDetail, ResidentRow, TownStatus, WorkerShape, WorldMap
from townsfolk_server.study.reading.deeds import polls_at
from townsfolk_server.study.reading.past import town_at
from townsfolk_server.study_shapes import PollShape
from townsfolk_worlds.places import GROUNDS
from townsfolk_worlds.world import World

router = APIRouter()
live_router = APIRouter()
"""What only a live town can answer."""


def status_of(live: LiveTown) -> TownStatus:
    run, pace, scheduler = live.run, live.pace, live.run.scheduler
    busy = Counter(attempt.worker.said.worker for attempt in scheduler.running.values())
    return TownStatus(
        run=run.name,
        world=live.town.world.name,
        tick=live.town.state.tick,
        time=live.town.world.calendar.iso(run.now()),
        seconds=run.now(),
        speed=pace.asked,
        actual_speed=pace.speed,
        paused=pace.paused,
        reason=pace.reason,
        players=len(live.visitors.visits),
        model=scheduler.status(),
        workers=[
            WorkerShape(
                id=name, endpoint=h.said.endpoint, slots=h.said.slots, running=busy[name], model=h.status
            )
            for name, h in scheduler.roster.workers.items()
        ],
    )


def _for_visitors(status: TownStatus) -> TownStatus:
    """Workers are named after their machines, so they and their endpoints get numbers instead."""
    endpoints = list(dict.fromkeys(worker.endpoint for worker in status.workers))
    for number, worker in enumerate(status.workers, 1):
        worker.id, worker.endpoint = f"worker-{number}", f"endpoint-{endpoints.index(worker.endpoint) + 1}"
        worker.model = model_for_visitors(worker.model)
    status.model = model_for_visitors(status.model)
    return status


def map_of(world: World) -> WorldMap:
    return WorldMap(
        grounds=GROUNDS,
        wares={kind.name: kind.emoji for kind in world.goods.kinds.values()},
        currency=world.goods.currency,
        **{name: value for name, value in world if name in WorldMap.model_fields},
    )


@live_router.get("/healthz")
async def healthz(live: Live, response: Response) -> dict[str, str]:
    """Well for as long as the town ticks and can be saved. If anything has stalled, `cause` says why."""
    response.status_code = 503 if live.pace.stalled else 200
    model = model_for_visitors(live.run.scheduler.status())
    health = {"status": "storage" if live.pace.stalled else "ok", "model": model["state"]}
    cause = live.run.writer.hindrance() or model["detail"]
    return health | ({"cause": cause} if cause else {})


@live_router.get("/api/status")
async def status(live: Live, caller: Asking) -> TownStatus:
    return status_of(live) if caller.role == "admin" else _for_visitors(status_of(live))


@router.get("/api/world")
def world(moment: Moment) -> WorldMap:
    return map_of(moment.records.world)


async def _town(moment: RunMoment) -> tuple[Town, dict[str, str]]:
    if moment.present:
        return moment.present.town, {}
    return await moment.archive.read(town_at, moment.records, moment.at)


@router.get("/api/residents")
async def residents(moment: Moment) -> list[ResidentRow]:
    town, states = await _town(moment)
    rows = [row_of(town, resident) for resident in town.state.residents.values()]
    return [row.model_copy(update={"state": states.get(row.name, row.state)}) for row in rows]


@router.get("/api/votes")
async def votes(moment: Moment) -> list[PollShape]:
    state = moment.present.town.state if moment.present else await moment.archive.read(moment.records.state)
    polls = polls_at(state, state.time if moment.present else moment.at)
    return polls if moment.sees_minds else [poll.model_copy(update={"ballots": []}) for poll in polls]


@router.get("/api/residents/{name}")
async def resident(name: str, moment: Moment) -> ResidentDetail:
    town, states = await _town(moment)
    name = resident_named(town, name).name
    mind = await moment.archive.read(moment.records.mind, name, moment.at) if moment.sees_minds else None
    detail = detail_of(town, resident_named(town, name), mind)
    return detail.model_copy(update={"state": states.get(name, detail.state)})
