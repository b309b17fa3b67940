"""`/api/admin/erase`, and `/api/me/erase` for a visitor who erases themselves."""

import asyncio

from fastapi import APIRouter, Request

from townsfolk_server.core.town import RefusedError
from townsfolk_server.erasing import folder
from townsfolk_server.hosting_shapes import Erased, EraseOrder, SelfErasure
from townsfolk_server.live import erasure
from townsfolk_server.net.access import Asking, Live
from townsfolk_server.net.archive import Runs
from townsfolk_server.net.callers import Caller
from townsfolk_server.net.gate import ADMIN
from townsfolk_server.net.inquiries import inquiries_of
from townsfolk_server.net.own import Me

router = APIRouter()


@router.post(f"{ADMIN}/erase")
async def erase(order: EraseOrder, request: Request, caller: Asking, live: Live, archive: Runs) -> Erased:
    home = request.app.state.settings.townsfolk_home

    async def work() -> Erased:
        async with live.erasing:
            target = erasure.target_of(live, order.name, order.line)
            try:
                return await erasure.erase(live, target, home, str(caller) if caller.role else "A visitor")
            finally:
                archive.forget()

    if not order.dry_run:
        # It must end, once begun, even if the request does not.
        return _shown_to(caller, live, await asyncio.shield(work()))
    async with live.erasing:
        target = erasure.target_of(live, order.name, order.line)
        await erasure.save_now(live)
    if found := await archive.study(folder.preview, live.run.records, target, home):
        return _shown_to(caller, live, found)
    raise erasure.nothing_found()


@router.post("/api/me/erase")
async def erase_me(
    order: SelfErasure, me: Me, request: Request, caller: Asking, live: Live, archive: Runs
) -> Erased:
    inquiries = inquiries_of(request)
    inquiries.downloads.spend(caller)
    # The town stops meanwhile, so nobody may do it over and over under new names.
    if not (order.dry_run or inquiries.self_erasures(caller.network).spend()):
        raise RefusedError(
            "rate", "Many have erased themselves from your address; try later, or ask the admin."
        )
    return await erase(EraseOrder(name=me.name, dry_run=order.dry_run), request, caller, live, archive)


def _shown_to(caller: Caller, live: Live, erased: Erased) -> Erased:
    """Other runs and paths are the admin's business, and hidden minds stay hidden."""
    if caller.role != "admin":
        erased.copies, erased.left = [], ["A copy could not be cleared; tell the admin."] * bool(erased.left)
        if live.door.minds_hidden:
            erased.residents, erased.texts = [], [text for text in erased.texts if text.kind == "line"]
    return erased
