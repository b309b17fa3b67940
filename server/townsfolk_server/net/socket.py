"""`/ws`: one connection's life, from its welcome to its close."""

from collections import Counter
from typing import cast

import msgpack
from pydantic import TypeAdapter, ValidationError
from starlette.types import Receive, Scope, Send

from townsfolk_server import protocol
from townsfolk_server.core.frames import REGION
from townsfolk_server.core.town import RefusedError
from townsfolk_server.live import audience
from townsfolk_server.live.allowance import Allowance
from townsfolk_server.live.audience import Viewer
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.guard import is_loopback
from townsfolk_server.protocol import Notice, Welcome

MESSAGES_PER_SECOND, MESSAGES_AT_ONCE = 40, 120
JOINS_PER_SECOND, JOINS_AT_ONCE = 0.5, 10
CONNECTIONS_PER_ADDRESS = 100
REQUESTS: TypeAdapter[protocol.Request] = TypeAdapter(protocol.ClientMessage)


class FarewellError(Exception):
    """Closes the connection, with a WebSocket code and a short sentence."""


def read_request(data: bytes | None) -> protocol.Request:
    """Raises `FarewellError` for what is no message at all, and `RefusedError` for a wrong one."""
    try:
        message = msgpack.unpackb(data)
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise FarewellError(1003, "Each message must be one msgpack map, in a binary frame.") from error
    try:
        return REQUESTS.validate_python(message)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        field = ".".join(map(str, first["loc"][1:])) or "t"
        raise RefusedError("invalid", f"{field}: {first['msg'][:200]}.") from error


class Sockets:
    def __init__(self, live: LiveTown, max_connections: int) -> None:
        self._live, self._max_connections = live, max_connections
        self._from: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        live, address = self._live, (scope.get("client") or ("",))[0]
        viewer = Viewer(cast(audience.Send, send), "" if is_loopback(address) else address)
        await receive()
        await send({"type": "websocket.accept"})
        self._from[viewer.origin] += 1
        try:
            crowded = viewer.origin and self._from[viewer.origin] > CONNECTIONS_PER_ADDRESS
            if crowded or len(live.audience.viewers) >= self._max_connections:
                raise FarewellError(1013, "This town has too many connections; try again later.")
            viewer.tell(Welcome(t="welcome", version=protocol.VERSION, run=live.run.name, region=REGION))
            live.audience.viewers.add(viewer)
            await self._listen(viewer, receive)
        except FarewellError as farewell:
            self._part(viewer)
            await send({"type": "websocket.close", "code": farewell.args[0], "reason": farewell.args[1]})
        finally:
            self._part(viewer)
            self._from -= Counter([viewer.origin])

    def _part(self, viewer: Viewer) -> None:
        self._live.audience.viewers.discard(viewer)
        self._live.visitors.drop(viewer)
        viewer.player = ""

    async def _listen(self, viewer: Viewer, receive: Receive) -> None:
        messages = Allowance(MESSAGES_PER_SECOND, MESSAGES_AT_ONCE)
        joins = Allowance(JOINS_PER_SECOND, JOINS_AT_ONCE)
        while (message := await receive())["type"] == "websocket.receive":
            if not messages.spend():
                raise FarewellError(1008, f"More than {MESSAGES_PER_SECOND} messages a second.")
            try:
                request = read_request(message.get("bytes"))
                if isinstance(request, protocol.Join) and not joins.spend():
                    raise RefusedError("rate", "That is too fast; wait a moment.")
                self._obey(viewer, request)
            except RefusedError as refusal:
                viewer.tell(Notice(t="refused", code=refusal.code, text=str(refusal)))

    def _obey(self, viewer: Viewer, request: protocol.Request) -> None:
        live = self._live
        match request:
            case protocol.View():
                bounds = live.town.maze.width, live.town.maze.height
                viewer.look_at(request.x, request.y, request.width, request.height, bounds)
            case protocol.Join():
                live.visitors.join(viewer, request)
                live.keep_door()
            case _:
                live.visitors.act(viewer, request)
        live.run.flush()
