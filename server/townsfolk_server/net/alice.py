"""ALICE's replay routes, in its shapes, for the runs on the shelf."""

from collections.abc import AsyncIterator
from typing import Any
from uuid import uuid4

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response, StreamingResponse

from townsfolk_server.core.town import RefusedError
from townsfolk_server.net.access import Asking
from townsfolk_server.net.archive import Runs
from townsfolk_server.net.inquiries import inquiries_of
from townsfolk_server.study.movements.exporting import meta_of
from townsfolk_server.study.reading import piecemeal

router = APIRouter(prefix="/api")


def _missing(refusal: RefusedError) -> Response:
    return JSONResponse({"error": str(refusal), "detail": str(refusal)}, 404)


@router.get("/replays")
async def replays(archive: Runs, caller: Asking) -> list[dict[str, Any]]:
    found = await archive.read(
        archive.each, lambda records: meta_of(records) | {"name": records.name}, admin=caller.role == "admin"
    )
    return sorted(found, key=lambda meta: meta["name"])


@router.get("/replay/{name}/meta")
async def meta(name: str, archive: Runs, caller: Asking) -> Response:
    admin = caller.role == "admin"
    try:
        return JSONResponse(await archive.read(lambda: meta_of(archive.open(name, admin=admin))))
    except RefusedError as refusal:
        return _missing(refusal)


@router.get("/replay/{name}/movements")
async def movements(name: str, request: Request, archive: Runs, caller: Asking) -> Response:
    inquiries_of(request).downloads.spend(caller)
    try:
        records = await archive.read(archive.open, name, admin=caller.role == "admin")
    except RefusedError as refusal:
        return _missing(refusal)
    download, outline = uuid4().hex, await archive.read(meta_of, records)
    first = await archive.study(piecemeal.movements, records, download, outline)

    async def pieces() -> AsyncIterator[str]:
        yield first
        while piece := await archive.study(piecemeal.movements, records, download, None):
            yield piece

    return StreamingResponse(pieces(), media_type="application/json")
