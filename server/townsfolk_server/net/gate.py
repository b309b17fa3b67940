"""Finds out who is asking, and turns away whoever the door or a route is shut to. No route does it itself."""

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from townsfolk_server.live.door import PRIVATE
from townsfolk_server.net.archive import Archive
from townsfolk_server.net.callers import Caller, Credentials
from townsfolk_server.net.readers import ASKER

ADMIN = "/api/admin"
FOR_MODERATORS = {f"{ADMIN}/{route}" for route in ("players", "player", "erase")}
SAYING_NOTHING = {"/", "/admin", "/api/door", "/openapi.json", "/icon.svg", "/credits.txt", "/libraries.txt"}
"""With `/assets/`, these are the same for every town."""
CHALLENGE = {"WWW-Authenticate": "Bearer"}


class Gate:
    """Leaves the `Caller` in the request's state."""

    def __init__(self, app: ASGIApp, archive: Archive, credentials: Credentials) -> None:
        self._app, self._archive, self._credentials = app, archive, credentials

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        door, path = self._archive.door(), scope["path"]
        caller = self._credentials.identify(HTTPConnection(scope), door)
        scope["state"] = scope.get("state", {}) | {"caller": caller}
        ASKER.set(caller.role or caller.who)
        shut = door.private and not caller.invited
        if scope["type"] == "websocket":
            await (_hang_up(receive, send) if shut else self._app(scope, receive, send))
        elif path.startswith(ADMIN):
            await (_not_staff(caller, path) or self._app)(scope, receive, send)
        elif not shut or path in SAYING_NOTHING or path.startswith("/assets/"):
            await self._app(scope, receive, send)
        elif path == "/healthz":
            await (await self._bare_health(scope, receive))(scope, receive, send)
        else:
            await uninvited(caller, PRIVATE)(scope, receive, send)

    async def _bare_health(self, scope: Scope, receive: Receive) -> Response:
        """A container's health check has no password, and needs only the status."""
        sent: list[Message] = []

        async def keep(message: Message) -> None:
            sent.append(message)

        await self._app(scope, receive, keep)
        return JSONResponse({"status": "ok" if sent[0]["status"] == 200 else "unwell"}, sent[0]["status"])


def uninvited(caller: Caller, text: str) -> Response:
    if caller.throttled:
        detail = "Too many wrong passwords have come from your address; wait a moment."
        return JSONResponse({"detail": detail, "code": "rate"}, 429, {"Retry-After": "2"})
    return JSONResponse({"detail": text, "code": "password"}, 401, CHALLENGE)


def _not_staff(caller: Caller, path: str) -> Response | None:
    # A cookie is for looking. An order must bring the token itself.
    if not caller.role or caller.by_cookie:
        detail = "This needs the admin token: open the admin link that the server printed."
        return JSONResponse({"detail": detail}, 401, CHALLENGE)
    if caller.role == "moderator" and path not in FOR_MODERATORS:
        return JSONResponse(
            {"detail": "A moderator can mute, kick, ban and erase.", "code": "moderator"}, 403
        )
    return None


async def _hang_up(receive: Receive, send: Send) -> None:
    """After the handshake, since a browser cannot learn why one has failed."""
    await receive()
    await send({"type": "websocket.accept"})
    await send({"type": "websocket.close", "code": 1008, "reason": PRIVATE})
