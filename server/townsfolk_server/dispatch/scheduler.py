"""Releases jobs to workers as their endpoints' slots free, and sees each through to a result."""

import contextlib
import time
from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Protocol
from uuid import uuid4

from townsfolk_server.dispatch.links import Link
from townsfolk_server.dispatch.queue import Queue, Rank, Request
from townsfolk_server.dispatch.roster import KnownWorker, Roster
from townsfolk_server.protocol import ModelStatus
from townsfolk_workers.contract.jobs import Call, Embed, Job, Result
from townsfolk_workers.contract.messages import (
    Announcement,
    Aside,
    Cancel,
    Checked,
    Delivery,
    Finished,
    Report,
    Setup,
    Words,
)

UNCLAIMED = 8.0
"""Seconds that a worker may go on announcing itself without a job it was sent, before that counts as lost."""
IGNORED = 5.0
"""The same, before the worker counts as unresponsive."""
PROBE_EVERY = 2.0
PROBE = "probe"
LONG_WAIT = 10.0
"""Seconds without a sign from the model that are worth a word, if they are also several times the usual."""
FAULTS_ALLOWED = 2
CANCELLED_KEPT = 256


class Client(Protocol):
    """What a scheduler needs of the run it works for."""

    setup: Setup

    def now(self) -> float: ...
    def log_for_worker(self, resident: str, known: int, end: int) -> tuple[int, list[bytes]]: ...
    def tokens_left(self) -> int | None: ...
    def why_spent(self) -> str: ...
    def on_calls(self, job: int, calls: tuple[Call, ...]) -> None: ...
    def on_words(self, job: Job, text: str) -> None: ...
    def on_result(self, job: Job, result: Result) -> None: ...
    def on_failure(self, job: Job, text: str) -> None: ...
    def on_trouble(self, text: str) -> None: ...


@dataclass
class Attempt:
    request: Request
    worker: KnownWorker
    claimed: float
    """When it was sent, or its worker last said that it has it."""
    allowance: int
    alone: bool
    began: float = field(default_factory=time.monotonic)


class Scheduler:
    """`on_thinker` is told of the worker whenever one is sent a job of the town's own."""

    def __init__(self, client: Client, on_thinker: Callable[[Announcement], None] = lambda _: None) -> None:
        self._on_thinker, self._peers, self._sent_at = on_thinker, [self], 0.0
        self.epoch = uuid4().hex[:12]
        self.link: Link | None = None
        self.roster, self.queue = Roster(), Queue()
        self.running: dict[str, Attempt] = {}
        self._client = client
        self._cancelled: dict[str, Attempt] = {}
        self._sent = 0
        self._swept = time.monotonic()
        self._frugal = False
        """So few tokens are left that one job at a time gets them all."""
        self.spent = ""
        """Why the budget allows no more calls."""
        self.held = False
        """Jobs wait, though nothing is wrong."""
        self._rewritten_after = 0
        """The last job sent before the mind logs were rewritten."""
        self._moved = time.monotonic()
        """When a job last got on, or one was sent with none running."""
        self._stall = ""
        self._waits: deque[float] = deque(maxlen=20)

    def status(self) -> ModelStatus:
        """If thinking has stopped or all but stopped, `detail` says why."""
        status = self.roster.status()
        if cause := self.spent or self._blockage():
            status["state"], status["detail"] = "down", cause
        elif self.link and self.link.strangers and not self.roster.workers:
            status["detail"] = f"{status['detail']} {self.link.strangers}"
        elif status["state"] == "ready":
            status["detail"] = self._delay()
        return status

    def _blockage(self) -> str:
        if self.link and self.link.trouble:
            return self.link.trouble
        if self.roster.ready() and not self.roster.responsive():
            return "A worker announces itself, but takes no jobs; read its log, and check its version."
        return ""

    def _delay(self) -> str:
        waited = self._swept - self._moved
        if self.running and waited > LONG_WAIT and waited > 2 * max(self._waits, default=0):
            return "The model is taking unusually long over an answer; it is busy, or has hung."
        return ""

    def renew(self) -> None:
        """Call when the budget or the prices have changed."""
        self.spent, self._frugal = "", False

    def retire(self, groups: Collection[str]) -> None:
        """Take back the jobs of these workers, and send them no more."""
        self.roster.retire(groups)
        self.renew()
        self.sweep()

    def forget_minds(self) -> None:
        """The mind logs are about to be rewritten. Drop every job, and have workers begin new copies."""
        for ticket in list(self.running):
            self._cancel(ticket)
        self._sent += 1
        self.queue, self._rewritten_after = Queue(), self._sent
        for worker in self.roster.workers.values():
            worker.logs.clear()

    def _to_record(self, ticket: str, calls: tuple[Call, ...]) -> tuple[Call, ...]:
        """A call that is reported late must not bring back what has been erased."""
        number = ticket.rpartition("/")[2]
        if number.isdecimal() and int(number) > self._rewritten_after:
            return calls
        blank = {"messages": (), "key": "", "answer": "", "error": "Cancelled."}
        return tuple(call.model_copy(update=blank) for call in calls) if self._rewritten_after else calls

    def add(self, job: Job, rank: Rank, aside: Aside | None = None) -> None:
        # An embedding needs no slot, so it must not take one from a thought under way.
        if isinstance(job.question, Embed) and self.link and (workers := self.roster.responsive()):
            self._send(Request(job, rank), workers[0])
        else:
            self.queue.put(Request(job, rank, aside=aside))

    def drop(self, number: int) -> None:
        self.queue.remove(number)
        for ticket in [t for t, attempt in self.running.items() if attempt.request.job.id == number]:
            self._cancel(ticket)

    def players_waiting(self) -> list[int]:
        """The jobs that players wait for, running ones first."""
        running = [a.request.job.id for a in self.running.values() if a.request.rank == Rank.PLAYER]
        return running + self.queue.players

    @contextlib.contextmanager
    def sharing_slots(self, peers: list["Scheduler"]) -> Iterator[None]:
        """Join the schedulers of other runs, so that together they keep within an endpoint's slots."""
        peers.append(self)
        self._peers = peers
        try:
            yield
        finally:
            peers.remove(self)
            self._peers = [self]

    def release(self) -> None:
        """Fill every free slot. A player's job takes a slot from other work if it must."""
        for peer in sorted(self._peers, key=lambda peer: peer._sent_at):
            peer._fill()

    def _fill(self) -> None:
        if self.held:
            return
        while self.link and self.queue and not self.spent and not (self._frugal and self.running):
            taken = Counter(a.worker.said.endpoint for peer in self._peers for a in peer.running.values())
            workers = self.roster.responsive() or self.roster.ready()
            free = [worker for worker in workers if taken[worker.said.endpoint] < worker.said.slots]
            if free:
                self._send(
                    self.queue.take(self._client.now()), min(free, key=lambda worker: worker.last_used)
                )
            elif not (self.queue.players and self._make_room()):
                return

    def _make_room(self) -> bool:
        for ticket, attempt in reversed(self.running.items()):
            if attempt.request.rank != Rank.PLAYER and not attempt.request.protected:
                self._cancel(ticket)
                self.queue.put(attempt.request)
                return True
        return False

    def _cancel(self, ticket: str) -> None:
        attempt = self._cancelled[ticket] = self.running.pop(ticket)
        if self.link:
            self.link.send(attempt.worker.said.worker, Cancel(ticket=ticket))
        if len(self._cancelled) > CANCELLED_KEPT:
            del self._cancelled[next(iter(self._cancelled))]

    def _send(self, request: Request, worker: KnownWorker) -> None:
        assert self.link
        self._sent, self._sent_at = self._sent + 1, time.monotonic()
        if not self.running:
            self._moved = self._sent_at
        if request.job.id > 0:
            self._on_thinker(worker.said)
        job, ticket = request.job, f"{self.epoch}/{self._sent}"
        allowance, held = self._client.tokens_left(), (*self.running.values(), *self._cancelled.values())
        if allowance is not None:
            slots = sum({other.said.endpoint: other.said.slots for other in self.roster.ready()}.values())
            shares = 1 if self._frugal else max(slots - len(self.running), 1) + 1
            allowance = (allowance - sum(attempt.allowance for attempt in held)) // shares
        length = 0 if request.aside else job.log_length
        known = min(worker.logs.get(job.resident, 0), length)
        log_from, entries = self._client.log_for_worker(job.resident, known, length)
        delivery = Delivery(
            epoch=self.epoch,
            ticket=ticket,
            job=job,
            setup=None if worker.has_setup else self._client.setup,
            log=f"{job.resident}/{self._rewritten_after}" if self._rewritten_after else job.resident,
            log_from=log_from,
            entries=tuple(entries),
            stream=request.rank == Rank.PLAYER,
            allowance=allowance,
            aside=request.aside,
        )
        worker.has_setup, worker.last_used = worker.has_setup or not request.aside, self._sent
        worker.logs[job.resident] = max(worker.logs.get(job.resident, 0), length)
        self.running[ticket] = Attempt(request, worker, time.monotonic(), allowance or 0, self._frugal)
        self.link.send(worker.said.worker, delivery)

    def receive(self, report: Report) -> None:
        if isinstance(report, Announcement):
            if report.group in self.roster.retired:
                return
            self.roster.hear(report)
            for ticket in self.running.keys() & report.tickets:
                taken = self.running[ticket]
                taken.claimed, taken.worker.ignored = time.monotonic(), None
            if report.state == "down":
                self._client.on_trouble(report.detail)
        elif isinstance(report, Words):
            if attempt := self.running.get(report.ticket):
                self._moved = time.monotonic()
                self._client.on_words(attempt.request.job, report.text)
            return
        elif isinstance(report, Checked):
            self._client.on_calls(0, self._to_record(report.ticket, (report.call,)))
        elif probed := self.roster.workers.get(report.ticket.partition(f"/{PROBE}/")[2]):
            probed.ignored = None
        elif attempt := self._cancelled.pop(report.ticket, None):
            attempt.worker.ignored = None
            calls = report.result.calls if isinstance(report, Finished) else report.calls
            self._client.on_calls(attempt.request.job.id, self._to_record(report.ticket, calls))
        elif attempt := self.running.pop(report.ticket, None):
            attempt.worker.ignored = None
            if isinstance(report, Finished):
                self._note_answer()
                self.queue.finished(attempt.request)
                self._client.on_calls(attempt.request.job.id, report.result.calls)
                self._client.on_result(attempt.request.job, report.result)
            else:
                self._client.on_calls(attempt.request.job.id, report.calls)
                self._try_again(attempt, report.cause, report.detail)
        self.release()

    def _note_answer(self) -> None:
        before, self._moved = self._moved, time.monotonic()
        # One hang must not become the measure of the next.
        self._waits.append(min(self._moved - before, 2 * max([*self._waits, LONG_WAIT])))

    def _try_again(self, attempt: Attempt, cause: str, detail: str) -> None:
        request, worker = attempt.request, attempt.worker
        if cause == "behind":
            worker.forget()
        elif cause == "forgot":
            worker.logs.pop(request.job.resident, None)
        elif cause == "down":
            # Its announcement travels by another route, and may come later.
            worker.said = worker.said.model_copy(update={"state": "down", "detail": detail})
        elif cause == "budget":
            self.spent, self._frugal = self._client.why_spent() if attempt.alone else "", True
        elif cause == "fault":
            job, request.faults = request.job, request.faults + 1
            self._client.on_trouble(text := f"{job.resident}'s {job.question.t} job failed: {detail}")
            if request.faults > FAULTS_ALLOWED:
                self._client.on_failure(job, text)
                return
        self.queue.put(request)

    def sweep(self) -> None:
        """Call often: takes back the jobs of workers that are gone, or never got them."""
        now, self._swept = self._swept, time.monotonic()
        # If this process was asleep, it is no news that nothing was heard.
        if (asleep := self._swept - now) > 2:
            self._moved += asleep
            for worker in self.roster.workers.values():
                worker.heard += asleep
            for attempt in self.running.values():
                attempt.claimed += asleep
        self.roster.drop_silent()
        for ticket, attempt in list(self.running.items()):
            worker = attempt.worker
            if worker.heard - attempt.claimed > IGNORED:
                worker.ignored = attempt.request.job
            if (
                self.roster.workers.get(worker.said.worker) is not worker
                or worker.heard - attempt.claimed > UNCLAIMED
            ):
                self._cancel(ticket)
                attempt.allowance = 0
                self.queue.put(attempt.request)
        self.release()
        self._probe()
        told, self._stall = self._stall, self._blockage() or self._delay()
        if self._stall not in ("", told):
            self._client.on_trouble(self._stall)

    def _probe(self) -> None:
        """An unresponsive worker is sent a job of an unknown town. It turns that down as soon as it can."""
        for name, worker in self.roster.workers.items():
            if self.link and worker.ignored and self._swept - worker.probed > PROBE_EVERY:
                self._sent, worker.probed = self._sent + 1, self._swept
                ticket = f"{self.epoch}/{self._sent}/{PROBE}/{name}"
                probe = Delivery(
                    epoch=PROBE, ticket=ticket, job=worker.ignored, log="", log_from=0, entries=()
                )
                self.link.send(name, probe)
