"""The routes that describe the town to anyone."""

import asyncio
from collections import Counter

from fastapi import APIRouter

from townsfolk_server.core.orders import resident_named
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.access import Live, SeesMinds
from townsfolk_server.net.portraits import detail_of, row_of
from townsfolk_server.shapes import ResidentDetail, ResidentRow, TownStatus, WorkerShape, WorldMap
from townsfolk_worlds.places import GROUNDS
from townsfolk_worlds.world import World

router = APIRouter()


def status_of(live: LiveTown) -> TownStatus:
    run, pace, scheduler = live.run, live.pace, live.run.scheduler
    busy = Counter(attempt.hand.said.worker for attempt in scheduler.running.values())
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
            for name, h in scheduler.crew.hands.items()
        ],
    )


def map_of(world: World) -> WorldMap:
    return WorldMap(
        grounds=GROUNDS, **{name: value for name, value in world if name in WorldMap.model_fields}
    )


@router.get("/healthz")
async def healthz(live: Live) -> dict[str, str]:
    """Answers for as long as the town ticks, whatever the model is doing."""
    return {"status": "ok", "model": live.run.scheduler.status()["state"]}


@router.get("/api/status")
async def status(live: Live) -> TownStatus:
    return status_of(live)


@router.get("/api/world")
async def world(live: Live) -> WorldMap:
    return map_of(live.town.world)


@router.get("/api/residents")
async def residents(live: Live) -> list[ResidentRow]:
    return [row_of(live.town, resident) for resident in live.town.state.residents.values()]


@router.get("/api/residents/{name}")
async def resident(name: str, live: Live, sees_minds: SeesMinds) -> ResidentDetail:
    found = resident_named(live.town, name)
    mind = await asyncio.to_thread(live.run.records.mind, found.name) if sees_minds else None
    return detail_of(live.town, resident_named(live.town, found.name), mind)
