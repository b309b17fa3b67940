"""The routes under `/api/admin`. The token is checked before any of them is looked for."""

import logging
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

import numpy as np
from fastapi import APIRouter

from townsfolk_server import shapes
from townsfolk_server.core.town import RefusedError
from townsfolk_server.hosting_shapes import Players
from townsfolk_server.live import commands
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.access import Asking, Live
from townsfolk_server.net.gate import ADMIN
from townsfolk_server.net.public import status_of
from townsfolk_server.shapes import DoorShape, Health, PlayerRow

log = logging.getLogger(__name__)
PREFIX = ADMIN
MODERATORS_MAY = ("mute", "unmute", "kick", "ban", "unban")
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
    "held": (shapes.Verdict, commands.held),
    "budget": (shapes.BudgetOrder, commands.budget),
    "add-resident": (shapes.Newcomer, commands.add_resident),
    "edit-resident": (shapes.Revision, commands.edit_resident),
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
        longest_wait=max((time.monotonic() - job.began for job in scheduler.running.values()), default=0),
        departed=sorted(live.town.sheets.keys() - live.town.state.residents.keys()),
        costs=sorted(ledger.costs.values(), key=lambda cost: -cost.calls),
        day_dollars=None if daily is None else daily * len(live.town.state.residents),
        cost_budget=live.run.budget.dollars,
        fallback_share=ledger.fallback_share,
        errors=list(ledger.troubles),
        players=(await players(live)).players,
        door=DoorShape(**door.model_dump(exclude={"guests"}), has_password=bool(door.password)),
        held=live.review.held(),
        tokens_today=ledger.tokens - door.today.tokens,
        dollars_today=ledger.dollars - door.today.dollars,
    )


@router.get("/players")
async def players(live: Live) -> Players:
    guests = live.door.guests.values()
    untrusted = Counter(guest.origin for guest in guests if not guest.trusted)
    shut = {guest.origin for guest in guests if guest.banned and not guest.name_alone} - {""}
    rows = [
        PlayerRow(
            **guest.model_dump(include={"name", "muted", "banned", "trusted"}),
            present=guest.name in live.visitors.visits,
            address_banned=guest.origin in shut,
            neighbours=untrusted[guest.origin] - (not guest.trusted) if guest.origin else 0,
        )
        for guest in guests
    ]
    return Players(players=rows)


def _add_route(kind: str, shape: type[shapes.Order], carry_out: Callable[[LiveTown, Any], None]) -> None:
    async def obey(order: Any, live: Live, caller: Asking) -> Health | Players:
        if caller.role != "admin" and order.action not in MODERATORS_MAY:
            raise RefusedError("moderator", "A moderator can mute, kick, ban and erase.")
        async with live.erasing:
            earlier = len(live.town.out.events)
        carry_out(live, order)
        events = live.town.out.events[earlier:]
        live.run.recorder.order(live.run.now(), kind, order)
        details = order.model_dump_json(exclude_none=True)
        password = " with a new password" if "password" in order.model_fields_set else ""
        log.info("%s gave an order: %s %s%s.", caller, kind, details, password)
        live.keep_door()
        live.run.flush()
        if caller.role != "admin":
            return await players(live)
        return (await health(live)).model_copy(update={"events": events})

    obey.__annotations__["order"] = shape
    router.post(f"/{kind}", name=kind, response_model=Health | Players if kind == "player" else Health)(obey)


for _kind, (_shape, _carry_out) in ORDERS.items():
    _add_route(_kind, _shape, _carry_out)
