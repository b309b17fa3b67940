"""Questions that a request puts to the live town's workers, and how often anyone may."""

import asyncio
import math
from collections import OrderedDict
from functools import lru_cache

import numpy as np
from fastapi import HTTPException, Request

from townsfolk_server.core.town import RefusedError
from townsfolk_server.dispatch.queue import Rank
from townsfolk_server.live.allowance import Allowance
from townsfolk_server.live.discretion import without_addresses
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.live.moderation.review import UNSAID
from townsfolk_server.live.rest import check_awake
from townsfolk_server.live.visitors import LINES_AT_ONCE, LINES_PER_SECOND
from townsfolk_server.net.archive import RunMoment
from townsfolk_server.net.callers import Caller
from townsfolk_server.run import Run
from townsfolk_server.runs.format import own_parts
from townsfolk_server.study.experiments import interviews
from townsfolk_server.study.reading.past import town_at
from townsfolk_server.study_shapes import CallShape, InterviewAnswer
from townsfolk_workers.contract.jobs import Embed, Job
from townsfolk_workers.memory.mind import Vector, read_entry

ADDRESSES_KEPT = 4096
VECTORS_KEPT = 4096
EMBEDDING_WAIT = 5.0
INTERVIEWS_AT_ONCE = 3
"""Of all who ask together."""


class RateLimit:
    """An allowance for each player, and one for all others at an address. The admin has no limit."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._allowances: OrderedDict[str, Allowance] = OrderedDict()

    def spend(self, caller: Caller) -> None:
        allowance = self._allowances.pop(caller.who, None) or Allowance(self._rate, self._burst)
        self._allowances[caller.who] = allowance
        if len(self._allowances) > ADDRESSES_KEPT:
            self._allowances.popitem(last=False)
        if caller.role != "admin" and not allowance.spend():
            wait = {"Retry-After": str(math.ceil(1 / self._rate))}
            raise HTTPException(429, "That is too fast; wait a moment.", wait)


class Inquiries:
    """`patience` is how many seconds an interview may take."""

    def __init__(self, patience: float) -> None:
        self.searches, self.downloads = RateLimit(3, 30), RateLimit(0.2, 10)
        self.interviews = RateLimit(LINES_PER_SECOND, LINES_AT_ONCE)
        self.moves = RateLimit(0.5, 30)
        self.self_erasures = lru_cache(ADDRESSES_KEPT)(lambda network: Allowance(1 / 120, 3))
        self._patience, self._interviewing = patience, list[str]()
        self._vectors: OrderedDict[str, Vector] = OrderedDict()

    async def vector(self, moment: RunMoment, text: str) -> Vector | None:
        """None if no worker is at hand with the model that the run's memories were embedded by."""
        live = moment.archive.live
        if live is None or live.run.info.embedding_model != moment.records.info.embedding_model:
            return None
        run = live.run
        if text not in self._vectors and run.scheduler.roster.ready() and run.town.world.residents:
            anyone = run.town.world.residents[0].name
            job = Job(
                id=0,
                resident=anyone,
                question=Embed(text=text),
                log_length=0,
                time=0,
                due=0,
                address="",
                activity="",
            )
            try:
                result = await asyncio.wait_for(run.ask_job(job), EMBEDDING_WAIT)
            except TimeoutError:
                return None
            if result.vector:
                self._vectors[text] = np.frombuffer(result.vector, np.float16).astype(np.float32)
            if len(self._vectors) > VECTORS_KEPT:
                self._vectors.popitem(last=False)
        return self._vectors.get(text)

    async def vectors(self, moment: RunMoment, texts: list[str]) -> dict[str, Vector]:
        """Of all the texts, or of none."""
        found = await asyncio.gather(*(self.vector(moment, text) for text in texts))
        vectors = {text: vector for text, vector in zip(texts, found, strict=True) if vector is not None}
        return vectors if vectors.keys() == set(texts) else {}

    async def interview(self, moment: RunMoment, name: str, question: str, caller: Caller) -> InterviewAnswer:
        self.interviews.spend(caller)
        live = moment.archive.live
        if live is None:
            raise HTTPException(503, "This server only plays recordings; ask with `townsfolk interview`.")
        if own_parts(moment.records.info.parts):
            raise HTTPException(503, "This run has code of its own; use `townsfolk interview --allow-code`.")
        admin = caller.role == "admin"
        if not admin:
            _check_visitor(live, caller)
        elif live.pace.resting in ("budget", "erasing"):
            check_awake(live.pace.resting, live.door)
        if (model := live.run.scheduler.status())["state"] != "ready":
            detail = model["detail"] if admin else without_addresses(model["detail"])
            raise HTTPException(503, f"There is no model to ask just now. {detail}")
        # Callers on the server's own machine cannot be told apart, unless they are players.
        asking = (caller.origin or caller.guest) and not admin and caller.who in self._interviewing
        if asking or len(self._interviewing) >= INTERVIEWS_AT_ONCE:
            raise HTTPException(429, "Others are being interviewed; wait a moment.", {"Retry-After": "5"})
        if not admin:
            live.visitors.shares.spend("interviews", caller.who)
            live.review.check(question)
        self._interviewing.append(caller.who)
        erasures = live.erasures
        try:
            answer = await asyncio.wait_for(
                self._ask(live.run, moment, name, question, admin), self._patience
            )
        except TimeoutError as error:
            raise HTTPException(503, "The model did not answer in time; try again.") from error
        finally:
            self._interviewing.remove(caller.who)
        answer.asker = caller.guest.name if caller.guest else ""
        async with live.erasing:
            if live.erasures != erasures:
                check_awake("erasing", live.door)
            await asyncio.to_thread(interviews.keep, moment.records.path, answer)
        if not (admin or await live.review.may_show(answer.answer)):
            answer.answer, answer.calls = UNSAID, []
        answer.calls = calls_for(caller, answer.calls)
        return answer

    @staticmethod
    async def _ask(run: Run, moment: RunMoment, name: str, question: str, admin: bool) -> InterviewAnswer:
        records, read = moment.records, moment.archive.read
        town = run.town if moment.present else (await read(town_at, records, moment.at))[0]
        run.flush()
        job = interviews.job_for(town, name, question)
        aside = None if records is run.records else await read(interviews.aside_for, records, job)
        # A visitor's interview waits for the replies to players, and cancels nobody's thought.
        result = await run.ask_job(job, aside, Rank.PLAYER if admin else Rank.TALK)
        mind = await read(records.mind, job.resident, job.time)
        # The live town is a little ahead of its file.
        for entry in run.log(job.resident, mind.length, job.log_length) if moment.present else ():
            mind.apply(read_entry(entry))
        return interviews.answer_of(job, result, mind)


def _check_visitor(live: LiveTown, caller: Caller) -> None:
    """An interview spends tokens as a line does, so it goes through the same door. Raises `RefusedError`."""
    door, guest = live.door, caller.guest
    door.check_ban(guest, caller.origin)
    live.visitors.shares.check_switch("interviews")
    if guest and guest.muted:
        raise RefusedError("muted", "The admin has muted you.")
    if not (guest and guest.name in live.visitors.visits):
        if not door.open:
            raise RefusedError("closed", "This town is closed to visitors just now.")
        if door.password and not caller.invited:
            raise RefusedError("password", "Interviews need this town's password.")
    check_awake(live.pace.resting, door)


def calls_for(caller: Caller, calls: list[CallShape]) -> list[CallShape]:
    if caller.role == "admin":
        return calls
    return [call.model_copy(update={"error": without_addresses(call.error)}) for call in calls]


def inquiries_of(request: Request) -> Inquiries:
    inquiries: Inquiries = request.app.state.inquiries
    return inquiries
