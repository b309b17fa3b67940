"""`/api/door`: where a page shows its password or token, and gets a cookie for it."""

from fastapi import APIRouter, Request, Response

from townsfolk_server.hosting_shapes import Entrance, Knock
from townsfolk_server.net.archive import Runs
from townsfolk_server.net.callers import Credentials, cookie_name
from townsfolk_server.net.gate import uninvited

router = APIRouter()


@router.post("/api/door", response_model=Entrance)
async def knock(given: Knock, request: Request, response: Response, archive: Runs) -> Entrance | Response:
    credentials: Credentials = request.app.state.credentials
    door = archive.door()
    caller = credentials.identify(request, door, given.password)
    if caller.throttled:
        return uninvited(caller, "")
    secure = request.url.scheme == "https"
    ticket = credentials.pass_for(caller, door)
    response.set_cookie(cookie_name(request), ticket, httponly=True, samesite="strict", secure=secure)
    return Entrance(
        private=door.private, has_password=bool(door.password), invited=caller.invited, role=caller.role
    )
