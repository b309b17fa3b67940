"""Everyone connected. A frame is encoded once, and a viewer who cannot take it delays nobody."""

from asyncio import WriteTransport
from collections.abc import Callable, Mapping
from functools import cache

import msgpack

from townsfolk_server.core.frames import EVERYWHERE, REGION, Region
from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.wire import Stream, Streams, as_json, farewell, framed
from townsfolk_server.protocol import Clock, Notice, Part, Status

MIND_EVENTS = frozenset(
    {"insight", "dream", "plan", "whisper", "currently", "promise", "invitation", "ballot"}
)
"""Kinds of event that show a mind, and so are held back while minds are hidden."""
Regions = frozenset[Region] | None
"""None for all."""
BACKLOG = 32_000
"""Bytes that may wait for a viewer, on top of its last keyframe."""


class Viewer:
    """One connection, after its handshake. `origin` is its address, or empty on the server's own machine."""

    def __init__(
        self, line: WriteTransport, origin: str = "", *, inflates: bool = False, json: bool = False
    ) -> None:
        self.origin, self.inflates, self.json = origin, inflates and not json, json
        self.role = ""
        self.knew: str | None = None
        """The digest of the door's password, as it was when they gave it."""
        self.stream: Stream | None = None
        """The one that it has had every message of."""
        self.regions: Regions = None
        self.stale = True
        """It has missed something, and gets a keyframe next."""
        self.live = True
        self.player = ""
        self._line, self._room = line, BACKLOG

    def put(self, message: bytes) -> bool:
        """Send what is `framed` already, at once or not at all."""
        line = self._line
        if line.is_closing() or line.get_write_buffer_size() > self._room:
            self.stale = True
            return False
        line.write(as_json(message) if self.json else message)
        return True

    def is_invited(self, password: str) -> bool:
        return bool(self.role) or (bool(password) and self.knew == password)

    def hang_up(self, reason: str) -> None:
        if not self._line.is_closing():
            self._line.write(farewell(1008, reason))
            self._line.close()

    def refuse(self, refusal: RefusedError) -> None:
        self.tell(Notice(t="refused", code=refusal.code, text=str(refusal)))

    def is_drained(self) -> bool:
        return not self._line.get_write_buffer_size()

    def catch_up(self, key: bytes) -> None:
        self._room, self.stream = BACKLOG + len(as_json(key) if self.json else key), None
        self.stale = not self.put(key)

    def tell(self, message: Mapping[str, object]) -> bool:
        return self.put(framed(msgpack.packb(message)))

    def look_at(self, x: int, y: int, width: int, height: int, bounds: tuple[int, int]) -> None:
        columns = range(max(x, 0) // REGION, min(x + width, bounds[0] - 1) // REGION + 1)
        rows = range(max(y, 0) // REGION, min(y + height, bounds[1] - 1) // REGION + 1)
        regions = frozenset((column, row) for column in columns for row in rows)
        whole = len(regions) == -(-bounds[0] // REGION) * -(-bounds[1] // REGION)
        chosen = None if whole else regions | {EVERYWHERE}
        self.regions, self.stale = chosen, self.stale or chosen != self.regions


def without_minds(part: Part) -> Part:
    if "events" not in part:
        return part
    public = part.copy()
    public["events"] = [event for event in part["events"] if event["kind"] not in MIND_EVENTS]
    return public


def encoder(kind: str, clock: Clock, parts: Mapping[Region, Part]) -> Callable[[Regions], bytes]:
    """Gives the frame for a set of regions. Each region's part is packed only once."""
    opening: bytes = msgpack.packb({"t": kind, "clock": clock, "parts": []})[:-1]
    packed = cache(lambda region: msgpack.packb(parts[region]))

    @cache
    def encode(regions: Regions) -> bytes:
        chosen = [packed(region) for region in parts if regions is None or region in regions]
        return b"".join([opening, msgpack.Packer().pack_array_header(len(chosen)), *chosen])

    return encode


def _for_the_line(encode: Callable[[Regions], bytes]) -> Callable[[Regions], bytes]:
    return cache(lambda regions: framed(encode(regions)))


class Audience:
    def __init__(self) -> None:
        self.viewers: set[Viewer] = set()
        self._streams: dict[Regions, Stream] = {}

    def tell(self, message: Mapping[str, object], region: Region | None = None) -> None:
        """Everyone, or those who are watching a region live."""
        data = framed(msgpack.packb(message))
        for viewer in self.viewers:
            if region is None or (viewer.live and (viewer.regions is None or region in viewer.regions)):
                viewer.put(data)

    def tell_status(self, status: Status, for_admin: Status) -> None:
        usual, whole = (framed(msgpack.packb(message)) for message in (status, for_admin))
        for viewer in self.viewers:
            viewer.put(whole if viewer.role == "admin" else usual)

    def show(
        self,
        clock: Clock,
        delta: Mapping[Region, Part] | None,
        key: Callable[[], Mapping[Region, Part]],
        status: Status,
        for_admin: Status | None = None,
    ) -> None:
        """Send a delta, if there is one, and a keyframe to whoever needs that instead."""
        encode = encoder("delta", clock, delta or {})
        plain, streams = _for_the_line(encode), Streams(self._streams, encode)
        encode_key = None
        for viewer in self.viewers:
            if not viewer.live:
                continue
            if viewer.stale:
                own = for_admin if for_admin and viewer.role == "admin" else status
                if viewer.is_drained() and viewer.tell(own):
                    encode_key = encode_key or _for_the_line(encoder("key", clock, key()))
                    viewer.catch_up(encode_key(viewer.regions))
            elif delta is None:
                continue
            elif not viewer.inflates:
                viewer.put(plain(viewer.regions))
            elif (stream := streams[viewer.regions]) is viewer.stream or stream.count == 1:
                viewer.stream = stream
                viewer.put(stream.latest)
            else:
                stream.awaited = True
                viewer.put(plain(viewer.regions))
        if delta is not None:
            self._streams = streams
