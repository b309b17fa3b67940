"""Everyone connected. A frame is encoded once, and a viewer who cannot take it delays nobody."""

from collections.abc import Callable, Coroutine, Mapping
from functools import cache
from typing import Any

import msgpack

from townsfolk_server.core.frames import EVERYWHERE, REGION, Region
from townsfolk_server.protocol import Clock, Part, Status

MIND_EVENTS = frozenset({"insight", "dream", "plan", "whisper", "promise", "invitation"})
"""Kinds of event that show a mind, and so are held back while minds are hidden."""
Regions = frozenset[Region] | None
"""None for all."""
Send = Callable[[dict[str, Any]], Coroutine[Any, Any, None]]


class Viewer:
    """One connection. `send` is the ASGI server's own."""

    def __init__(self, send: Send, origin: str = "") -> None:
        self.origin = origin
        self.regions: Regions = None
        self.stale = True
        """It has missed something, and gets a keyframe next."""
        self.live = True
        self.player = ""
        self._send = send

    def write(self, data: bytes) -> bool:
        """Send at once or not at all: the server's `send` only ever waits when the socket is full."""
        sending = self._send({"type": "websocket.send", "bytes": data})
        try:
            sending.send(None)
        except StopIteration:
            return True
        except (OSError, RuntimeError):
            return False
        sending.close()
        self.stale = True
        return False

    def tell(self, message: Mapping[str, object]) -> bool:
        return self.write(msgpack.packb(message))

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
    packed = {region: msgpack.packb(part) for region, part in parts.items()}
    opening: bytes = msgpack.packb({"t": kind, "clock": clock, "parts": []})[:-1]

    @cache
    def encode(regions: Regions) -> bytes:
        chosen = [data for region, data in packed.items() if regions is None or region in regions]
        return b"".join([opening, msgpack.Packer().pack_array_header(len(chosen)), *chosen])

    return encode


class Audience:
    def __init__(self) -> None:
        self.viewers: set[Viewer] = set()

    def tell(self, message: Mapping[str, object], region: Region | None = None) -> None:
        """Everyone, or those who are watching a region live."""
        data = msgpack.packb(message)
        for viewer in self.viewers:
            if region is None or (viewer.live and (viewer.regions is None or region in viewer.regions)):
                viewer.write(data)

    def show(
        self,
        clock: Clock,
        delta: Mapping[Region, Part] | None,
        key: Callable[[], Mapping[Region, Part]],
        status: Status,
    ) -> None:
        """Send a delta, if there is one, and a keyframe to whoever needs that instead."""
        encode = None if delta is None else encoder("delta", clock, delta)
        encode_key = None
        for viewer in self.viewers:
            if not viewer.live:
                continue
            if viewer.stale:
                if viewer.tell(status):
                    encode_key = encode_key or encoder("key", clock, key())
                    viewer.stale = not viewer.write(encode_key(viewer.regions))
            elif encode:
                viewer.write(encode(viewer.regions))
