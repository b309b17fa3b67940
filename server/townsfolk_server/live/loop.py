"""The 20 Hz loop of a live town."""

import asyncio
import gc
import time
from collections import deque
from datetime import datetime
from typing import Literal

from townsfolk_server.core import results, tick
from townsfolk_server.core.frames import clock_of, region_of
from townsfolk_server.live import rest
from townsfolk_server.live.audience import Audience, without_minds
from townsfolk_server.live.discretion import model_for_visitors, without_addresses
from townsfolk_server.live.door import Door
from townsfolk_server.live.models import ModelDesk
from townsfolk_server.live.moderation.endpoint import Endpoint
from townsfolk_server.live.moderation.review import Review
from townsfolk_server.live.pace import Pace
from townsfolk_server.live.shedding import shed
from townsfolk_server.live.visitors import Visitors
from townsfolk_server.protocol import Notice, Status, Words
from townsfolk_server.run import Run, server_error_in
from townsfolk_workers.contract.jobs import Job, Result, Say, Speak

TICK = 1 / 20
TICKS_PER_FRAME = 2
LONGEST_TICK = 0.25
"""Real seconds. What a stall or a sleeping machine takes beyond this is not made up."""
LONGEST_STEP = 15
"""Game seconds. A faster tick is taken in parts, so that nobody walks past things unseen."""
HEARTBEAT = 1.0
FULL_COLLECTION_AFTER = 100
PATIENCE = {"down": 10.0, "starting": 60.0, "loading": 60.0}
"""Real seconds that conversations wait for a model to come back."""


class LiveTown:
    def __init__(
        self, run: Run, idle: float = 300, models: ModelDesk | None = None, endpoint: Endpoint | None = None
    ) -> None:
        self.run, self.town, self.models = run, run.town, models
        with run.records.suspecting_damage():
            self.door = Door.model_validate_json(run.records.meta("door") or b"{}")
        self.pace = Pace(
            self.door.watching_speed, self.door.playing_speed, self.door.paused, bool(run.town.state.players)
        )
        if self.door.until is not None and self.door.until > run.now():
            self.pace.run_to(self.door.until)
        self.audience = Audience()
        self.review = Review(self.door, run.town.world.language, endpoint, run.on_trouble)
        self.visitors = Visitors(run.town, self.door, self.pace, self.review, idle, self.keep_door)
        self.tick_seconds: deque[float] = deque(maxlen=200)
        self.lateness = 0.0
        self.erasing, self.erasures = asyncio.Lock(), 0
        self.status = self._status()
        self._shown = self._ready_at = time.monotonic()
        self._shown_speed = 0.0
        self._places_in_line: dict[int, int] = {}
        run.take_words, run.take_result = self._stream, lambda result: self.review.pass_on(result, self._take)

    def keep_door(self) -> None:
        """Call after changing the door or the pace."""
        door, pace = self.door, self.pace
        door.watching_speed, door.playing_speed = pace.watching, pace.playing
        door.paused = pace.paused or pace.pauses_there
        # Players' skips end when they have gone, as they have at a restart.
        door.until = None if pace.stepping or self.visitors.skips.skippers else pace.until
        self.run.recorder.meta("door", door.model_dump_json().encode())

    def mind_the_rest(self) -> None:
        pace, ledger, now = self.pace, self.run.ledger, datetime.now()
        if rest.turn_day(self.door, ledger, now):
            self.keep_door()
        if pace.resting != "erasing":
            # The admin's order to run ahead is carried out even if nobody looks on.
            watched = bool(self.audience.viewers) or pace.until is not None
            pace.resting = rest.rest_of(self.door, ledger, now, watched=watched)
            self.run.scheduler.held = pace.resting == "budget"

    async def keep_time(self) -> None:
        """Tick until cancelled."""
        self.town.maze.prepare()
        # A full collection stops a large town for many ticks. What is loaded by now is here to stay.
        gc.freeze()
        gc.set_threshold(*gc.get_threshold()[:2], FULL_COLLECTION_AFTER)
        last = due = time.monotonic()
        while True:
            due = max(due + TICK, time.monotonic() - TICK)
            await asyncio.sleep(due - time.monotonic())
            now = time.monotonic()
            self.tick(min(now - last, LONGEST_TICK))
            last = now
            self.tick_seconds.append(time.monotonic() - now)

    def tick(self, real: float) -> None:
        run, town, pace = self.run, self.town, self.pace
        if pace.resting == "erasing":
            self.show()
            return
        self.mind_the_rest()
        self._mind_the_workers()
        self.visitors.tend()
        if bool(run.writer.trouble) != pace.stalled:
            pace.stalled = not pace.stalled
            if pace.stalled:
                run.on_trouble(run.writer.trouble)
        game = pace.elapse(run.now(), real, self.lateness)
        parts = max(int(-(-game // LONGEST_STEP)), 1)
        for _ in range(parts):
            tick.advance(town, game / parts, real / parts)
        town.state.tick -= parts - 1
        run.flush()
        self._tell_waits()
        if town.state.tick % TICKS_PER_FRAME == 0:
            self.show()
        elif run.save_is_due(within=1.5 * TICK):
            # In a large town, a frame and a whole save are too much for one tick.
            run.recorder.copy_ahead(town.state)

    def _mind_the_workers(self) -> None:
        run, now = self.run, time.monotonic()
        # On a tick that has no frame to send.
        if self.town.state.tick % (3 * TICKS_PER_FRAME if self.town.thinking else TICKS_PER_FRAME):
            return
        run.scheduler.sweep()
        state = run.scheduler.status()["state"]
        if state == "ready":
            self._ready_at = now
            if not self.town.thinking:
                results.set_thinking(self.town, True)
        elif now - self._ready_at > PATIENCE[state] and (self.town.thinking or self.town.state.jobs):
            results.set_thinking(self.town, False)
        self.lateness = shed(run)

    def show(self, *, save: bool = False) -> None:
        """Record and send a frame. While the file is being rewritten, nothing is saved unasked."""
        run, speed, now = self.run, self.pace.speed, time.monotonic()
        saving = save or (self.pace.resting != "erasing" and run.save_is_due())
        # Viewers carry the clock forward themselves, and need telling only when its speed changes.
        clock_due = now - self._shown >= HEARTBEAT or abs(speed - self._shown_speed) > self._shown_speed / 50
        parts = run.frame(speed, always=save or (bool(speed) and (clock_due or saving)))
        if saving:
            run.save()
        status = self._status()
        public: Status = {**status, "model": model_for_visitors(status["model"])}
        if status != self.status:
            self.status = status
            self.audience.tell_status(public, status)
        if self.door.minds_hidden:
            parts = {region: without_minds(part) for region, part in parts.items()}
        if parts or clock_due:
            self._shown, self._shown_speed = now, speed
        delta = parts if parts or clock_due else None
        self.audience.show(clock_of(self.town, speed), delta, run.framer.key, public, status)

    def _status(self) -> Status:
        door, pace, players = self.door, self.pace, len(self.visitors.visits)
        joining: Literal["open", "password", "closed", "full"] = "password" if door.password else "open"
        if not door.open or players >= door.max_players:
            joining = "full" if door.open else "closed"
        if pace.resting in ("hours", "budget"):
            joining = "closed"
        return Status(
            t="status",
            paused=pace.paused,
            asked=pace.asked,
            watching_speed=pace.watching,
            playing_speed=pace.playing,
            reason=pace.reason,
            began=self.run.info.began,
            model=self.run.scheduler.status(),
            unsaved=self.run.writer.hindrance(),
            players=players,
            joining=joining,
            minds_hidden=door.minds_hidden,
            skip=self.visitors.skip(),
            until=None if pace.stepping else pace.until,
            skippers=self.visitors.skips.skippers,
            hours=door.hours,
        )

    def _take(self, result: Result) -> None:
        """Apply a result. A player who gets no reply is told why."""
        job = self.town.state.jobs.get(result.job)
        if job and isinstance(job.question, Speak) and not any(isinstance(i, Say) for i in result.intents):
            text = f"{job.resident} is lost for words; try putting it another way."
            code = "speechless"
            if any(server_error_in(result, call.purpose) for call in result.calls[-1:]):
                code, text = "model_failed", f"{job.resident} could not answer: {result.calls[-1].error}"
            self._stream(job, "")
            for name in job.question.others:
                if (visit := self.visitors.visits.get(name)) and visit.viewer:
                    told = text if visit.viewer.role == "admin" else without_addresses(text)
                    visit.viewer.tell(Notice(t="refused", code=code, text=told))
        self.run.apply(result)
        if job:
            self.visitors.send_notes(job, result)

    def _stream(self, job: Job, text: str, ahead: int = 0) -> None:
        # Half a line cannot be screened.
        if text and self.door.screen_residents:
            return
        if isinstance(job.question, Speak) and job.id in self.town.state.jobs:
            speaker = self.town.state.residents[job.resident]
            words = Words(t="words", id=speaker.id, talk=job.question.talk, text=text, ahead=ahead)
            self.audience.tell(words, region_of(speaker.tile))

    def _tell_waits(self) -> None:
        scheduler = self.run.scheduler
        waiting = scheduler.players_waiting()
        places = {number: place if number in scheduler.queue else 0 for place, number in enumerate(waiting)}
        for number, place in places.items():
            if place != self._places_in_line.get(number, 0) and (job := self.town.state.jobs.get(number)):
                self._stream(job, "", place)
        self._places_in_line = places
