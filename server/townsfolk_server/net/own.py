"""The routes under `/api/me`. A player shows who they are with their key, in `X-Player-Key`."""

import logging
import secrets
import time
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request

from townsfolk_server.chronicle_shapes import Absence
from townsfolk_server.core.town import RefusedError
from townsfolk_server.hosting_shapes import Move, MoveCode, PlayerKey
from townsfolk_server.live.audience import MIND_EVENTS
from townsfolk_server.live.door import Guest
from townsfolk_server.live.moderation.names import skeleton
from townsfolk_server.net.access import Asking, Live
from townsfolk_server.net.archive import Runs
from townsfolk_server.net.callers import PLAYER_KEY
from townsfolk_server.net.inquiries import inquiries_of
from townsfolk_server.study.reading import chronicle

log = logging.getLogger(__name__)
router = APIRouter(prefix="/api/me")
CODE_LASTS = 600
CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"
"""None that is taken for another."""


async def _guest(caller: Asking) -> Guest:
    if caller.guest is None:
        raise HTTPException(403, f"This needs the key that you got on joining, in {PLAYER_KEY}.")
    return caller.guest


Me = Annotated[Guest, Depends(_guest)]


def _codes(request: Request) -> dict[str, tuple[str, Guest, float]]:
    """By player: the skeleton of their code, who they are, and when it lapses."""
    codes: dict[str, tuple[str, Guest, float]] = request.app.state.move_codes
    return codes


@router.get("/away")
async def away(me: Me, live: Live, archive: Runs) -> Absence:
    now = live.run.now()
    since, until = me.away or (now, now)
    hidden = MIND_EVENTS if live.door.minds_hidden else ()
    return await archive.read(chronicle.absence, archive.home, me.name, since, until or now, hidden)


@router.post("/code")
async def code(me: Me, request: Request) -> MoveCode:
    letters = "-".join("".join(secrets.choice(CODE_LETTERS) for _ in range(4)) for _ in range(2))
    _codes(request)[me.name] = skeleton(letters), me, time.monotonic() + CODE_LASTS
    return MoveCode(code=letters, seconds=CODE_LASTS)


@router.post("/move")
async def move(given: Move, request: Request, caller: Asking, live: Live) -> PlayerKey:
    inquiries_of(request).moves.spend(caller)
    for name, (wanted, guest, lapses) in _codes(request).items():
        # The name may since have been released to someone else.
        stands = time.monotonic() < lapses and live.door.guests.get(skeleton(name)) is guest
        if stands and secrets.compare_digest(wanted.encode(), skeleton(given.code).encode()):
            del _codes(request)[name]
            key = guest.add_key()
            live.keep_door()
            log.info("%s has moved to another device.", name)
            return PlayerKey(name=name, key=key)
    raise RefusedError("unknown", "That code is wrong, used or too old; get a new one on the first device.")
