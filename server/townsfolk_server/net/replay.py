"""Playing a recording to one viewer, in the frames of the live stream."""

import asyncio
import contextlib
import time
from itertools import count

import msgpack

from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.audience import Viewer, without_minds
from townsfolk_server.live.wire import framed
from townsfolk_server.net.archive import UNREADABLE, Archive
from townsfolk_server.protocol import Frame, Notice, Playback, Seek
from townsfolk_server.runs.format import RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading.playback import Playhead

FRAME = 0.1
LONGEST_FRAME = 0.5
FRAMES_PER_LOOK = 10
"""How often to look whether the recording has grown, or it or its minds have been hidden."""


class ReplaySession:
    """Of seeks that come faster than they can be served, only the last is."""

    def __init__(self, viewer: Viewer, archive: Archive) -> None:
        self._viewer, self._archive = viewer, archive
        self._wanted: Seek | None = None
        self._task: asyncio.Task[None] | None = None
        self._sought = asyncio.Event()

    def seek(self, request: Seek) -> None:
        self._wanted, self._viewer.live = request, False
        self._sought.set()
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._serve())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = self._wanted = None

    def go_live(self) -> None:
        """With no live town, that is the end of the recording."""
        home, live = self._archive.home, self._archive.live
        if live is None:
            self.seek(Seek(t="seek", time=home.last_time()))
            return
        self.stop()
        self._viewer.tell(
            Playback(t="playback", live=True, run=home.name, first=home.first_time(), last=live.run.now())
        )
        self._viewer.live = self._viewer.stale = True

    def _open(self, run: str) -> Records:
        return self._archive.open(run, admin=self._viewer.role == "admin")

    async def _serve(self) -> None:
        while request := self._wanted:
            self._wanted = None
            self._sought.clear()
            try:
                records = await asyncio.to_thread(self._open, request.run)
                await self._play(
                    records, await self._archive.read(Playhead, records, request.time), request.speed
                )
            except (RefusedError, RunError) as refusal:
                text = UNREADABLE if isinstance(refusal, RunError) else str(refusal)
                self._viewer.tell(Notice(t="refused", code="run", text=text))
                if self._wanted is None and (self._archive.live or request.run):
                    self.go_live()

    async def _play(self, records: Records, head: Playhead, speed: float) -> None:
        """Until the next seek."""
        viewer, live = self._viewer, self._archive.live if records is self._archive.home else None
        told, shown, hidden, was = None, time.monotonic(), True, speed
        viewer.stale, erasures = True, self._archive.rewrites
        for number in count():
            if erasures != self._archive.rewrites:
                # Frames that were read ahead may hold what has been erased since.
                self.seek(self._wanted or Seek(t="seek", time=head.time, speed=speed, run=records.name))
                return
            if number % FRAMES_PER_LOOK == 0:
                head.last, hidden = await asyncio.to_thread(self._look, records)
            span = Playback(t="playback", live=False, run=records.name, first=head.first, last=head.last)
            if span != told and viewer.tell(span):
                told = span
            passed, shown = min(time.monotonic() - shown, LONGEST_FRAME), time.monotonic()
            going = speed if head.time < head.last else 0
            if viewer.stale:
                if viewer.is_drained() or number == 0:
                    viewer.catch_up(framed(msgpack.packb(head.key(going))))
            elif going or was:
                frame = await asyncio.to_thread(head.delta, head.time + passed * going, going)
                viewer.tell(_public(frame) if hidden else frame)
            was = going
            if speed and live and not live.pace.paused and head.time >= head.last and self._wanted is None:
                # It has caught up with the present.
                self.go_live()
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._sought.wait(), FRAME)
                return

    def _look(self, records: Records) -> tuple[float, bool]:
        """Raises `RefusedError` if the run is no longer shared."""
        self._open(records.name)
        return records.last_time(), self._archive.hides_minds(records)


def _public(frame: Frame) -> Frame:
    return {**frame, "parts": [without_minds(part) for part in frame["parts"]]}
