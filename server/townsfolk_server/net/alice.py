"""ALICE's replay routes, in its shapes, for the runs on the shelf."""

from collections.abc import AsyncIterator
from itertools import islice
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse, Response, StreamingResponse

from townsfolk_server.core.town import RefusedError
from townsfolk_server.net.archive import Runs
from townsfolk_server.net.inquiries import inquiries_of
from townsfolk_server.study.movements.exporting import meta_of, movement_json

router = APIRouter(prefix="/api")
STEPS_AT_ONCE = 50


def _missing(refusal: RefusedError) -> Response:
    return JSONResponse({"error": str(refusal), "detail": str(refusal)}, 404)


@router.get("/replays")
async def replays(archive: Runs) -> list[dict[str, Any]]:
    found = await archive.read(archive.each, lambda records: meta_of(records) | {"name": records.name})
    return sorted(found, key=lambda meta: meta["name"])


@router.get("/replay/{name}/meta")
async def meta(name: str, archive: Runs) -> Response:
    try:
        return JSONResponse(await archive.read(lambda: meta_of(archive.open(name))))
    except RefusedError as refusal:
        return _missing(refusal)


@router.get("/replay/{name}/movements")
async def movements(name: str, request: Request, archive: Runs) -> Response:
    inquiries_of(request).downloads.spend(request)
    try:
        records = await archive.read(archive.open, name)
    except RefusedError as refusal:
        return _missing(refusal)
    steps = movement_json(records, await archive.read(meta_of, records))

    async def pieces() -> AsyncIterator[str]:
        while piece := await archive.read(lambda: "".join(islice(steps, STEPS_AT_ONCE))):
            yield piece

    return StreamingResponse(pieces(), media_type="application/json")
