"""Crowds for benchmarks. Each lives in a process of its own, and is as cheap as a client can be."""

import contextlib
import multiprocessing
import select
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx2
import msgpack
from websockets.client import ClientProtocol
from websockets.extensions.permessage_deflate import ClientPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from townsfolk_server.protocol import STEPS_PER_SECOND

FACINGS = ("down", "left", "right", "up")


class Line:
    """A WebSocket that is read only when asked. Like a browser, it offers compression."""

    def __init__(self, url):
        uri = parse_uri(url)
        self.socket = socket.create_connection((uri.host, uri.port), 60)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.received = 0
        self._protocol = ClientProtocol(uri, max_size=None, extensions=[ClientPerMessageDeflateFactory()])
        self._protocol.send_request(self._protocol.connect())
        self._flush()
        self.first = self.read()
        """The messages that came with the handshake."""

    def fileno(self):
        return self.socket.fileno()

    def _flush(self):
        if data := b"".join(self._protocol.data_to_send()):
            self.socket.sendall(data)

    def write(self, data):
        self._protocol.send_binary(data)
        self._flush()

    def send(self, t, **fields):
        self.write(msgpack.packb({"t": t, **fields}))

    def read(self):
        data = self.socket.recv(2**20)
        assert data, "The server hung up."
        self.received += len(data)
        self._protocol.receive_data(data)
        self._flush()
        events = self._protocol.events_received()
        return [event.data for event in events if isinstance(event, Frame) and event.opcode is Opcode.BINARY]


class Spectators:
    """They read twice a second, and count bytes without unpacking them."""

    def __init__(self, url, count, views=None):
        if sys.platform != "win32":
            import resource

            resource.setrlimit(resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
        self._lines = []
        with ThreadPoolExecutor(50) as pool:
            for line in pool.map(self._connect, [url] * count, views or [None] * count):
                line.socket.setblocking(False)
                self._lines.append(line)
                # On a slow machine, the first are pinged before the last have connected.
                if len(self._lines) % 100 == 0:
                    self.rest()

    def _connect(self, url, view):
        line = Line(url)
        if view:
            line.send("view", **view)
        return line

    def rest(self):
        for line in self._lines:
            with contextlib.suppress(BlockingIOError):
                line.read()
        return sum(line.received for line in self._lines)

    def measure(self, seconds):
        """Bytes a second that each is sent."""
        began, before = time.monotonic(), self.rest()
        while (now := time.monotonic()) < began + seconds:
            self.rest()
            time.sleep(0.5)
        return (self.rest() - before) / (now - began) / len(self._lines)


class ColyseusSpectators(Spectators):
    JOIN_ROOM = b"\x0a"

    def __init__(self, url, count):
        with httpx2.Client(timeout=60) as self._http:
            super().__init__(url, count)

    def _connect(self, url, _):
        seat = self._http.post(f"{url}/matchmake/joinOrCreate/town", json={}).json()
        place = f"{seat['room']['processId']}/{seat['room']['roomId']}?sessionId={seat['sessionId']}"
        line = Line(f"{url.replace('http', 'ws')}/{place}")
        if not line.first:
            line.read()
        line.write(self.JOIN_ROOM)
        return line


class Walkers:
    """Players who walk as fast as they may, and turn at walls."""

    def __init__(self, url, count):
        self._lines, self._chance = [Line(url) for _ in range(count)], Random(0)
        for number, line in enumerate(self._lines):
            line.send("join", name=f"Walker{number}")
            line.facing, line.tile, line.sent = self._chance.choice(FACINGS), None, {}
        self._steps = 0

    def measure(self, seconds):
        """The seconds that each step took to be confirmed."""
        waits, due = [], time.monotonic()
        end = due + seconds
        while (now := time.monotonic()) < end or any(line.sent for line in self._lines):
            if due <= now < end:
                self._steps += 1
                line = self._lines[self._steps % len(self._lines)]
                line.sent[self._steps] = now
                line.send("step", n=self._steps, facing=line.facing)
                due += 1 / STEPS_PER_SECOND / len(self._lines)
            wait = max(due - time.monotonic(), 0) if now < end else 1
            for line in select.select(self._lines, [], [], wait)[0]:
                waits += [self._confirmed(line, data) for data in line.read() if data[3:7] == b"\xa3ack"]
        return waits

    def rest(self):
        for line in select.select(self._lines, [], [], 0)[0]:
            line.read()

    def _confirmed(self, line, data):
        ack = msgpack.unpackb(data)
        if ack["tile"] == line.tile or self._chance.random() < 0.05:
            line.facing = self._chance.choice(FACINGS)
        line.tile = ack["tile"]
        return time.monotonic() - line.sent.pop(ack["n"])


def _serve(pipe, kind, arguments):
    crowd = kind(*arguments)
    pipe.send("ready")
    while True:
        while not pipe.poll(0.5):
            crowd.rest()
        pipe.send(crowd.measure(pipe.recv()))


class Crowd(contextlib.AbstractContextManager):
    """One of the above in another process. `begin` a measurement, and later take its `result`."""

    def __init__(self, kind, *arguments):
        context = multiprocessing.get_context("spawn")
        self._pipe, far = context.Pipe()
        self._process = context.Process(target=_serve, args=(far, kind, arguments), daemon=True)
        self._process.start()
        far.close()
        self.begin, self.result = self._pipe.send, self._pipe.recv
        self.result()

    def __exit__(self, *_):
        self._process.kill()
        self._process.join()
