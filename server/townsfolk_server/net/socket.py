"""`/ws`: one connection's life, from its welcome to its close."""

import asyncio
import json
from abc import ABC, abstractmethod
from collections import Counter
from functools import lru_cache
from typing import Any

import msgpack
from pydantic import TypeAdapter, ValidationError
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from townsfolk_server import protocol
from townsfolk_server.core.frames import REGION
from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.allowance import Allowance
from townsfolk_server.live.audience import Viewer
from townsfolk_server.live.door import network_of
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.archive import Archive
from townsfolk_server.net.callers import Caller
from townsfolk_server.net.complaints import in_words
from townsfolk_server.net.replay import ReplaySession
from townsfolk_server.protocol import Welcome

MESSAGES_PER_SECOND, MESSAGES_AT_ONCE = 40, 120
JOINS_PER_SECOND, JOINS_AT_ONCE = 0.5, 10
JOINS_PER_ADDRESS = 60
"""At once. A class may share an address, and a new connection must not buy new guesses at the password."""
CONNECTIONS_PER_ADDRESS = 100
CONNECTIONS_PER_SEAT = 3
"""An address that has been given many seats may have more."""
LINGER = 15
"""Seconds that a closed connection has for taking what was sent to it."""
REQUESTS: TypeAdapter[protocol.Request] = TypeAdapter(protocol.ClientMessage)


class FarewellError(Exception):
    """Closes the connection, with a WebSocket code and a short sentence."""


def _decoded(data: bytes | str | None) -> Any:
    try:
        # Through msgpack, so that JSON can say nothing that it cannot: half a surrogate pair, say.
        return msgpack.unpackb(msgpack.packb(json.loads(data)) if isinstance(data, str) else data)
    except (ValueError, TypeError, OverflowError, RecursionError, msgpack.UnpackException) as error:
        wanted = "JSON object" if isinstance(data, str) else "msgpack map, in a binary frame"
        raise FarewellError(1003, f"Each message must be one {wanted}.") from error


def read_request(data: bytes | str | None) -> protocol.Request:
    """Raises `FarewellError` for what is no message at all, and `RefusedError` for a wrong one."""
    message = _decoded(data)
    try:
        return REQUESTS.validate_python(message)
    except ValidationError as error:
        raise RefusedError("invalid", in_words(error.errors(include_input=False)[0], "t")) from error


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
        caller: Caller = scope["state"]["caller"]
        protocols = {"subprotocol": "json"} if "json" in scope.get("subprotocols", ()) else {}
        as_json = bool(protocols) or HTTPConnection(scope).query_params.get("format") == "json"
        viewer = Viewer(line, caller.origin, inflates=scope["state"]["inflates"](), json=as_json)
        viewer.role, viewer.knew = caller.role, self._archive.door().password if caller.invited else None
        await receive()
        await send({"type": "websocket.accept", **protocols})
        try:
            try:
                await self._host(viewer, receive)
            finally:
                asyncio.get_running_loop().call_later(LINGER, line.abort)
        except FarewellError as farewell:
            await send({"type": "websocket.close", "code": farewell.args[0], "reason": farewell.args[1]})

    async def _host(self, viewer: Viewer, receive: Receive) -> None:
        network, seats = network_of(viewer.origin), self._archive.door().seats_per_address or 0
        crowded = network and self._from[network] >= max(
            CONNECTIONS_PER_ADDRESS, seats * CONNECTIONS_PER_SEAT
        )
        if crowded or self._open >= self._max_connections:
            raise FarewellError(1013, "This town has too many connections; try again later.")
        session = ReplaySession(viewer, self._archive)
        self._open += 1
        self._from[network] += 1
        try:
            self.greet(viewer, session)
            await self._listen(viewer, session, receive)
        finally:
            self._open -= 1
            self._from -= Counter([network])
            session.stop()
            self.part(viewer)

    async def _listen(self, viewer: Viewer, session: ReplaySession, receive: Receive) -> None:
        messages = Allowance(MESSAGES_PER_SECOND, MESSAGES_AT_ONCE)
        joins = Allowance(JOINS_PER_SECOND, JOINS_AT_ONCE)
        while (message := await receive())["type"] == "websocket.receive":
            if not messages.spend():
                raise FarewellError(1008, f"More than {MESSAGES_PER_SECOND} messages a second.")
            try:
                text = message.get("text") if viewer.json else None
                match request := read_request(message.get("bytes") if text is None else text):
                    case protocol.Seek():
                        session.seek(request)
                    case protocol.GoLive():
                        session.go_live()
                    case protocol.Join() if not (joins.spend() and self._may_try(viewer, request)):
                        raise RefusedError("rate", "That is too fast; wait a moment.")
                    case _:
                        self.obey(viewer, request)
            except RefusedError as refusal:
                viewer.refuse(refusal)

    def _may_try(self, viewer: Viewer, request: protocol.Join) -> bool:
        """A returning player with no password to guess is not held up by others at their address."""
        door = self._archive.door()
        known = (not door.password or viewer.is_invited(door.password)) and door.holder_of(request.key)
        return bool(known or not viewer.origin or self._joins_from(network_of(viewer.origin)).spend())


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
            case _:
                live.visitors.act(viewer, request)
        live.run.flush()
