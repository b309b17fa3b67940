"""What every request must pass, so that an unnamed site cannot use a visitor's browser against the server."""

from collections.abc import Collection
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from townsfolk_worlds.files import limits

MAX_BODY = 100_000
LARGER_BODIES = {
    "/api/admin/cast/read": limits.CARD_BYTES,
    **{
        f"/api/admin/{route}": limits.RESIDENT_BYTES
        for route in ("cast/draft", "add-resident", "edit-resident")
    },
}
"""The admin's token is checked before any of these is read."""
PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; "
        "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def _is_a_number(host: str) -> bool:
    try:
        return bool(ip_address(host).version)
    except ValueError:
        return False


def _is_embedded_elsewhere(headers: Headers) -> bool:
    """An image or a script on another site comes without an Origin. A link from there is welcome."""
    foreign = headers.get("sec-fetch-site") in ("cross-site", "same-site")
    return foreign and headers.get("sec-fetch-dest", "document") != "document"


class Guard:
    """With `names`, no other name but localhost is served: it may be a stranger's, pointed here.

    Pages from `origins` are let in, but not with the visitor's cookie.
    The socket bypasses the framework, whose layers would cost more than the send itself.
    """

    def __init__(
        self, app: ASGIApp, socket: ASGIApp, names: Collection[str] | None, origins: Collection[str] = ()
    ) -> None:
        self._app, self._socket, self._names, self._origins = app, socket, names, origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(PAGE_HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        refusal, origin = self._refusal(headers, scope["path"]), headers.get("origin", "")
        if origin in self._origins and urlsplit(origin).netloc != headers.get("host", "").lower():
            del MutableHeaders(scope=scope)["cookie"]
        if scope["type"] == "websocket":
            if refusal or scope["path"] != "/ws":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await self._socket(scope, receive, send)
        elif refusal:
            await JSONResponse({"detail": refusal[1]}, refusal[0])(scope, receive, send)
        else:
            await self._app(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers, path: str) -> tuple[int, str] | None:
        host = headers.get("host", "").lower()
        try:
            name = urlsplit(f"//{host}").hostname or ""
            foreign = "origin" in headers and urlsplit(headers["origin"]).netloc.lower() != host
        except ValueError:
            return 400, "The Host or Origin header is malformed."
        if self._names is not None and not (is_loopback(name) or _is_a_number(name) or name in self._names):
            return 403, "This server does not answer to that name; add it to TOWNSFOLK_HOSTS."
        if (foreign or _is_embedded_elsewhere(headers)) and headers.get("origin") not in self._origins:
            return 403, "Pages of other sites may not use this server, unless TOWNSFOLK_ORIGINS names them."
        if "transfer-encoding" in headers:
            return 411, "A request must give its Content-Length."
        if int(headers.get("content-length", 0)) > (most := LARGER_BODIES.get(path, MAX_BODY)):
            return 413, f"A request is limited to {most} bytes."
        return None
