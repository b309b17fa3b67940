"""Viewers who share a compressed stream can each read it, whenever they come and whatever they miss."""

from random import Random

import msgpack
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.protocol import CLIENT, OPEN, Protocol

from townsfolk_server.core.frames import REGION
from townsfolk_server.live.audience import BACKLOG, Audience, Viewer


class Peer:
    """A transport with a real WebSocket parser at its far end."""

    def __init__(self, inflates):
        self.protocol, self.viewer = Protocol(CLIENT, state=OPEN), Viewer(self, inflates=inflates)
        self.protocol.extensions = [PerMessageDeflate(False, False, 15, 15)] * inflates
        self.full, self.bytes, self.frames = False, 0, []

    def is_closing(self):
        return False

    def get_write_buffer_size(self):
        return 2 * BACKLOG * self.full

    def write(self, data):
        self.bytes += len(data)
        self.protocol.receive_data(data)
        (frame,) = self.protocol.events_received()
        if "parts" in (message := msgpack.unpackb(frame.data)):
            self.frames.append(message)


def show(audience, number):
    parts = {(column, 0): {"things": {f"the long house:room {column}": str(number)}} for column in (0, 1)}
    audience.show({"time": number}, parts, lambda: parts, {"t": "status"})


def test_a_viewer_gets_every_delta_of_its_own_regions_or_else_a_keyframe():
    chance, audience, peers = Random(0), Audience(), []
    for number in range(300):
        if number % 20 == 0:
            peers.append(Peer(inflates=len(peers) % 4 != 1))
            audience.viewers.add(peers[-1].viewer)
        if number % 3 == 0:
            chance.choice(peers).full = chance.random() < 0.2
        if number % 7 == 0:
            left, width = chance.choice([(0, 9), (REGION, 9), (0, 2 * REGION)])
            chance.choice(peers).viewer.look_at(left, 0, width, 9, (2 * REGION, REGION))
        audience.tell({"t": "words"})
        show(audience, number)
        for peer in (peer for peer in peers if not peer.full):
            *earlier, frame = peer.frames
            columns = [c for c in (0, 1) if peer.viewer.regions is None or (c, 0) in peer.viewer.regions]
            assert frame["parts"] == [{"things": {f"the long house:room {c}": str(number)}} for c in columns]
            assert frame["t"] == "key" or earlier[-1]["clock"]["time"] == number - 1


def test_a_latecomer_soon_shares_in_the_compression():
    audience, (first, plain, late) = Audience(), [Peer(inflates) for inflates in (True, False, True)]
    for number in range(200):
        audience.viewers |= {first.viewer, plain.viewer} | ({late.viewer} if number > 5 else set())
        show(audience, number)
    assert max(first.bytes, late.bytes) < plain.bytes / 2
