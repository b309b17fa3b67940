"""WebSocket messages as they go down the line, made once for all the viewers who get them."""

import json
import zlib
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Generic, TypeVar

import msgpack
from websockets.frames import Close, Frame, Opcode

K = TypeVar("K", bound=Hashable)
COMPRESSED = 0x40
RENEW_AFTER = 20
"""Messages for which a newcomer to a stream may have to wait, and gets them uncompressed meanwhile."""


def framed(data: bytes) -> bytes:
    return Frame(Opcode.BINARY, data).serialize(mask=False)


@lru_cache(maxsize=32)
def as_json(message: bytes) -> bytes:
    """A `framed` message as a text frame, made once for all who have asked for JSON."""
    header = {126: 4, 127: 10}.get(message[1], 2)
    text = json.dumps(msgpack.unpackb(message[header:]), ensure_ascii=False, separators=(",", ":"))
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=False)


def farewell(code: int, reason: str) -> bytes:
    return Frame(Opcode.CLOSE, Close(code, reason).serialize()).serialize(mask=False)


class Stream:
    """permessage-deflate (RFC 7692) with one history for many sockets, instead of one for each.

    A message may refer to earlier ones, so a socket can only join at the first and must miss none.
    Uncompressed messages may come between.
    """

    def __init__(self) -> None:
        self.count, self.latest = 0, b""
        self.awaited = False
        """Someone came too late for this one."""
        self._deflate = zlib.compressobj(wbits=-zlib.MAX_WBITS)

    def add(self, data: bytes) -> None:
        message = framed((self._deflate.compress(data) + self._deflate.flush(zlib.Z_SYNC_FLUSH))[:-4])
        self.count, self.latest = self.count + 1, bytes([message[0] | COMPRESSED]) + message[1:]


class Streams(dict[K, Stream], Generic[K]):
    """One frame's streams, by what they show. Asking for one carries it on from the frame `before`."""

    def __init__(self, before: dict[K, Stream], encode: Callable[[K], bytes]) -> None:
        super().__init__()
        self._before, self._encode = dict(before), encode

    def __missing__(self, shown: K) -> Stream:
        stream = self._before.get(shown)
        if stream is None or (stream.awaited and stream.count >= RENEW_AFTER):
            stream = Stream()
        stream.add(self._encode(shown))
        self[shown] = stream
        return stream
