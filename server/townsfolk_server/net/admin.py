"""The routes under `/api/admin`. The token is checked before any of them is looked for."""

import logging
from collections.abc import Callable
from typing import Any

import numpy as np
from fastapi import APIRouter

from townsfolk_server import shapes
from townsfolk_server.live import commands
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.access import Live
from townsfolk_server.net.public import status_of
from townsfolk_server.shapes import DoorShape, Health, PlayerRow

log = logging.getLogger(__name__)
PREFIX = "/api/admin"
router = APIRouter(prefix=PREFIX)
ORDERS: dict[str, tuple[type[shapes.Order], Callable[[LiveTown, Any], None]]] = {
    "clock": (shapes.ClockOrder, commands.clock),
    "whisper": (shapes.MindOrder, commands.whisper),
    "currently": (shapes.MindOrder, commands.currently),
    "object": (shapes.ObjectOrder, commands.set_object),
    "announce": (shapes.Announcement, commands.announce),
    "vote": (shapes.VoteOrder, commands.call_vote),
    "player": (shapes.PlayerOrder, commands.player),
    "door": (shapes.DoorOrder, commands.door),
    "budget": (shapes.BudgetOrder, commands.budget),
    "add-resident": (shapes.Newcomer, commands.add_resident),
    "send-away": (shapes.Departure, commands.send_away),
}


@router.get("/health")
async def health(live: Live) -> Health:
    door, ledger, scheduler = live.door, live.run.ledger, live.run.scheduler
    ticks = np.array(live.tick_seconds or [0]) * 1000
    daily = next((worker.said.day_dollars for worker in scheduler.roster.ready()), None)
    return Health(
        status=status_of(live),
        tick_ms=float(ticks.mean()),
        tick_ms_p99=float(np.percentile(ticks, 99)),
        viewers=len(live.audience.viewers),
        queued=len(scheduler.queue),
        running=len(scheduler.running),
        lateness=live.lateness,
        model_latency=ledger.latency,
        costs=sorted(ledger.costs.values(), key=lambda cost: -cost.calls),
        day_dollars=None if daily is None else daily * len(live.town.state.residents),
        cost_budget=live.run.budget.dollars,
        fallback_share=ledger.fallback_share,
        errors=list(ledger.troubles),
        players=[
            PlayerRow(name=g.name, present=g.name in live.visitors.visits, muted=g.muted, banned=g.banned)
            for g in door.guests.values()
        ],
        door=DoorShape(
            open=door.open,
            has_password=bool(door.password),
            max_players=door.max_players,
            minds_hidden=door.minds_hidden,
        ),
    )


def _add_route(kind: str, shape: type[shapes.Order], carry_out: Callable[[LiveTown, Any], None]) -> None:
    async def obey(order: Any, live: Live) -> Health:
        carry_out(live, order)
        live.run.recorder.order(live.run.now(), kind, order)
        log.info("The admin gave an order: %s.", kind)
        live.keep_door()
        live.run.flush()
        return await health(live)

    obey.__annotations__["order"] = shape
    router.post(f"/{kind}", name=kind)(obey)


for _kind, (_shape, _carry_out) in ORDERS.items():
    _add_route(_kind, _shape, _carry_out)
