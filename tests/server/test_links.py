"""One contract for both ways to a real worker process: Redis with arq, and the pipe."""

import asyncio
import itertools

import pytest
import pytest_asyncio

from tests.support.hamlet import ADA, write_hamlet
from tests.support.processes import PATIENCE, ScriptedModel, need
from townsfolk_server.dispatch.links import WorkerPool, open_link
from townsfolk_workers.contract.jobs import Awaken, Job, Line, Speak
from townsfolk_workers.contract.messages import (
    Announcement,
    Cancel,
    Delivery,
    Finished,
    Setup,
    Unfinished,
    Words,
    pack,
)
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.load import load_world

pytestmark = pytest.mark.asyncio(loop_scope="module")
EPOCH = "epoch"
GREETING = Speak(talk=1, others=("Robin",), lines=(Line(speaker="Robin", text="Good day.", player=True),))


class Desk:
    """The server's end of a link."""

    def __init__(self, model, world):
        self.model, self.reports, self._numbers = model, [], itertools.count(1)
        self.setup = Setup(world=world, seed=0, embedding_model="words")

    async def hear(self, check):
        """The latest report that passes."""
        async with asyncio.timeout(PATIENCE):
            while not (found := next(filter(check, reversed(self.reports)), None)):
                await asyncio.sleep(0.01)
        return found

    def deliver(self, question, log_length=0, **fields):
        number = next(self._numbers)
        known = {"time": 9 * 3600, "due": 9 * 3600, "address": "Hamlet", "activity": "weeding"}
        job = Job(id=number, resident=ADA, question=question, log_length=log_length, **known)
        usual = {"setup": self.setup, "log": f"log {number}", "log_from": 0, "entries": (), "epoch": EPOCH}
        self.link.send(self.worker, Delivery(ticket=f"{EPOCH}/{number}", job=job, **usual | fields))
        return f"{EPOCH}/{number}"

    async def end_of(self, ticket):
        return await self.hear(lambda r: isinstance(r, Finished | Unfinished) and r.ticket == ticket)

    async def ask(self, question, **fields):
        return await self.end_of(self.deliver(question, **fields))


@pytest_asyncio.fixture(scope="module", loop_scope="module", params=["none", ""], ids=["pipe", "redis"])
async def desk(request, tmp_path_factory):
    if not request.param:
        need("redis-server", "valkey-server")
    home = tmp_path_factory.mktemp("links")
    with ScriptedModel() as model:
        named = {name.lower(): value for name, value in model.env.items()}
        pool = WorkerPool(ModelSettings(_env_file=None, townsfolk_home=home, **named), 1, request.param)
        desk = Desk(model, load_world(write_hamlet(home / "hamlet")))
        async with open_link(pool, EPOCH, home / "log", desk.reports.append) as desk.link:
            assert ("pipe" in desk.link.description) == bool(request.param)
            desk.worker = (
                await desk.hear(lambda r: isinstance(r, Announcement) and r.state == "ready")
            ).worker
            yield desk


async def test_a_worker_announces_its_model_and_slots(desk):
    said = await desk.hear(lambda report: isinstance(report, Announcement))
    assert (said.model, said.slots, said.epoch) == ("scripted", 1, EPOCH)


async def test_a_job_gives_the_same_entries_from_a_cached_log_as_from_one_sent_whole(desk):
    log = tuple(map(pack, (await desk.ask(Awaken())).result.entries))
    whole = await desk.ask(GREETING, log_length=len(log), log="ada", entries=log)
    cached = await desk.ask(GREETING, log_length=len(log), log="ada", log_from=len(log), setup=None)
    assert whole.result.intents and whole.result.calls
    assert cached.result.calls[0].messages == whole.result.calls[0].messages


async def test_words_stream_in_order_before_the_result(desk):
    ticket = desk.deliver(GREETING, stream=True)
    line = (await desk.end_of(ticket)).result.intents[0].text
    *words, last = [report for report in desk.reports if getattr(report, "ticket", "") == ticket]
    assert isinstance(last, Finished) and len(words) > 3
    assert all(isinstance(report, Words) and line.startswith(report.text) for report in words)
    assert sorted(words, key=lambda report: len(report.text)) == words


async def test_a_running_job_is_claimed_and_cancelling_it_frees_the_model(desk):
    desk.model.behave(hang=True)
    try:
        ticket = desk.deliver(GREETING)
        await desk.hear(
            lambda report: ticket in getattr(report, "tickets", ()) and desk.model.seen()["hanging"]
        )
        desk.link.send(desk.worker, Cancel(ticket=ticket))
        end = await desk.end_of(ticket)
        assert (end.cause, len(end.calls)) == ("cancelled", 1)
        await desk.hear(lambda report: report is end and not desk.model.seen()["hanging"])
    finally:
        desk.model.behave(hang=False)


async def test_a_worker_says_when_it_lacks_the_town_or_the_start_of_a_log(desk):
    assert (await desk.ask(GREETING, setup=None, epoch="another")).cause == "behind"
    assert (await desk.ask(GREETING, log_length=5, log_from=5)).cause == "forgot"


async def test_a_job_with_a_damaged_log_fails_alone(desk):
    assert (await desk.ask(GREETING, log_length=1, entries=(b"\xc1",))).cause == "fault"
    assert isinstance(await desk.ask(GREETING), Finished)
