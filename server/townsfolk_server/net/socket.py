"""`/ws`: one connection's life, from its welcome to its close."""

import asyncio
from abc import ABC, abstractmethod
from collections import Counter
from functools import lru_cache

import msgpack
from pydantic import TypeAdapter, ValidationError
from starlette.types import Receive, Scope, Send

from townsfolk_server import protocol
from townsfolk_server.core.frames import REGION
from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.allowance import Allowance
from townsfolk_server.live.audience import Viewer
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.archive import Archive
from townsfolk_server.net.guard import is_loopback
from townsfolk_server.net.replay import ReplaySession
from townsfolk_server.protocol import Notice, Welcome

MESSAGES_PER_SECOND, MESSAGES_AT_ONCE = 40, 120
JOINS_PER_SECOND, JOINS_AT_ONCE = 0.5, 10
JOINS_PER_ADDRESS = 60
"""At once. A class may share an address, and a new connection must not buy new guesses at the password."""
CONNECTIONS_PER_ADDRESS = 100
LINGER = 15
"""Seconds that a closed connection has for taking what was sent to it."""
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


class Sockets(ABC):
    """The limits that hold for every connection, to a live town or to a recording."""

    def __init__(self, archive: Archive, max_connections: int) -> None:
        self._archive, self._max_connections = archive, max_connections
        self._open = 0
        self._from: Counter[str] = Counter()
        self._joins_from = lru_cache(4096)(lambda origin: Allowance(JOINS_PER_SECOND, JOINS_PER_ADDRESS))

    @abstractmethod
    def greet(self, viewer: Viewer, session: ReplaySession) -> None: ...

    @abstractmethod
    def obey(self, viewer: Viewer, request: protocol.Request) -> None:
        """Carry out anything but a seek, or raise `RefusedError`."""

    @abstractmethod
    def part(self, viewer: Viewer) -> None: ...

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        line: asyncio.WriteTransport = scope["state"]["line"]
        address = (scope.get("client") or ("",))[0]
        viewer = Viewer(line, "" if is_loopback(address) else address, inflates=scope["state"]["inflates"]())
        await receive()
        await send({"type": "websocket.accept"})
        try:
            try:
                await self._host(viewer, receive)
            finally:
                asyncio.get_running_loop().call_later(LINGER, line.abort)
        except FarewellError as farewell:
            await send({"type": "websocket.close", "code": farewell.args[0], "reason": farewell.args[1]})

    async def _host(self, viewer: Viewer, receive: Receive) -> None:
        crowded = viewer.origin and self._from[viewer.origin] >= CONNECTIONS_PER_ADDRESS
        if crowded or self._open >= self._max_connections:
            raise FarewellError(1013, "This town has too many connections; try again later.")
        session = ReplaySession(viewer, self._archive)
        self._open += 1
        self._from[viewer.origin] += 1
        try:
            self.greet(viewer, session)
            await self._listen(viewer, session, receive)
        finally:
            self._open -= 1
            self._from -= Counter([viewer.origin])
            session.stop()
            self.part(viewer)

    async def _listen(self, viewer: Viewer, session: ReplaySession, receive: Receive) -> None:
        messages = Allowance(MESSAGES_PER_SECOND, MESSAGES_AT_ONCE)
        joins = [Allowance(JOINS_PER_SECOND, JOINS_AT_ONCE)]
        if viewer.origin:
            joins.append(self._joins_from(viewer.origin))
        while (message := await receive())["type"] == "websocket.receive":
            if not messages.spend():
                raise FarewellError(1008, f"More than {MESSAGES_PER_SECOND} messages a second.")
            try:
                match request := read_request(message.get("bytes")):
                    case protocol.Seek():
                        session.seek(request)
                    case protocol.GoLive():
                        session.go_live()
                    case protocol.Join() if not all(limit.spend() for limit in joins):
                        raise RefusedError("rate", "That is too fast; wait a moment.")
                    case _:
                        self.obey(viewer, request)
            except RefusedError as refusal:
                viewer.tell(Notice(t="refused", code=refusal.code, text=str(refusal)))


class LiveSockets(Sockets):
    def __init__(self, live: LiveTown, archive: Archive, max_connections: int) -> None:
        super().__init__(archive, max_connections)
        self._live = live

    def greet(self, viewer: Viewer, session: ReplaySession) -> None:
        viewer.tell(Welcome(t="welcome", version=protocol.VERSION, run=self._live.run.name, region=REGION))
        self._live.audience.viewers.add(viewer)

    def part(self, viewer: Viewer) -> None:
        self._live.audience.viewers.discard(viewer)
        self._live.visitors.drop(viewer)

    def obey(self, viewer: Viewer, request: protocol.Request) -> None:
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
