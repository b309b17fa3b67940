"""A town and its worker on a real Redis: every kind of address, and each way in which they can stall."""

import asyncio
import contextlib
import subprocess
import time

import pytest
import redis as redis_client

from tests.support.hamlet import ADA, write_hamlet
from tests.support.processes import PATIENCE, Redis, eventually, free_port, need
from townsfolk_server.core import orders
from townsfolk_server.dispatch import links, scheduler
from townsfolk_server.dispatch.links import WorkerPool
from townsfolk_server.headless import wake
from townsfolk_server.run import Run, found_run
from townsfolk_server.runs.format import RunInfo
from townsfolk_workers.contract.redis_access import RedisUnreachableError, connect
from townsfolk_workers.over_redis import work_over_redis
from townsfolk_worlds.load import load_world


class Town:
    def __init__(self, run):
        self.run = run

    async def until(self, check):
        async with asyncio.timeout(PATIENCE):
            while not check():
                await asyncio.sleep(0.02)
                self.run.scheduler.sweep()

    async def shows(self, words, state):
        status = self.run.scheduler.status
        await self.until(lambda: words in status()["detail"] and status()["state"] == state)

    def whisper(self):
        orders.whisper(self.run.town, ADA, "You must mend the fence.")
        self.run.flush()

    async def thinks(self):
        """Until Ada has taken in a whisper, and nothing is amiss."""
        ada = self.run.town.state.residents[ADA]
        before = ada.log_length
        self.whisper()
        await self.until(lambda: ada.log_length > before and not self.run.town.state.jobs)
        await self.until(lambda: not self.run.scheduler.status()["detail"])


@pytest.fixture
def town_on(tmp_path, settings, model):
    @contextlib.asynccontextmanager
    async def town_on(url, name="town"):
        info = RunInfo(world="hamlet", world_digest="", mode="live", seed=0, embedding_model="words", began=0)
        found_run(path := tmp_path / f"{name}.townsfolk", load_world(write_hamlet(tmp_path / name)), info)
        with Run(path) as run:
            async with run.with_workers(WorkerPool(settings, 0, url)):
                wake(run)
                yield Town(run)

    return town_on


@pytest.fixture
async def hire(settings):
    """Starts a worker in this process."""
    tasks = []
    yield lambda url: tasks.append(asyncio.create_task(work_over_redis(url, settings)))
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)


def set_worker_clock(monkeypatch, seconds):
    monkeypatch.setattr("arq.worker.timestamp_ms", lambda: int(seconds() * 1000))


@pytest.mark.parametrize("behind", [90, 10 * 365 * 86400, -86400])
async def test_a_worker_thinks_whatever_its_clock_says(redis, town_on, hire, monkeypatch, behind):
    set_worker_clock(monkeypatch, lambda: time.time() - behind)
    hire(redis.url)
    async with town_on(redis.url) as town:
        await town.thinks()


async def test_each_database_has_its_own_towns_and_workers(redis, town_on, hire):
    hire(f"{redis.url}/1")
    async with town_on(f"{redis.url}/1", "one") as one, town_on(f"{redis.url}/2", "two") as two:
        await one.thinks()
        await two.shows("A worker uses database 1 of this Redis, and the town database 2", "starting")
        hire(f"{redis.url}?db=2")
        await two.thinks()
        await one.thinks()
        assert [len(town.run.scheduler.roster.workers) for town in (one, two)] == [1, 1]


async def test_a_unix_socket_serves_as_an_address(town_on, hire, tmp_path_factory):
    socket = tmp_path_factory.mktemp("s") / "r"
    with pytest.raises(RedisUnreachableError, match=f"No Redis answers at unix://{socket}:"):
        await connect(f"unix://{socket}?password=secret")
    with Redis("--unixsocket", socket):
        eventually(socket.exists)
        hire(f"unix://{socket}?db=3")
        async with town_on(f"unix://{socket}?db=3") as town:
            await town.thinks()


async def test_tls_takes_a_certificate_only_for_the_host_that_was_named(town_on, hire, tmp_path):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost -days 2"
    files = ["-addext", "subjectAltName=DNS:localhost", "-keyout", key, "-out", certificate]
    subprocess.run([need("openssl"), *making.split(), *files], check=True, capture_output=True)
    tls = [
        "--tls-port",
        port,
        "--tls-cert-file",
        certificate,
        "--tls-key-file",
        key,
        "--tls-auth-clients",
        "no",
    ]
    with Redis(*tls):
        for url, cause in [
            (f"rediss://127.0.0.1:{port}?ssl_ca_certs={certificate}", "mismatch"),
            (f"rediss://localhost:{port}", "self.signed"),
        ]:
            with pytest.raises(RedisUnreachableError, match=f"certificate .* is not accepted .*{cause}"):
                await connect(url)
        unchecked = await connect(f"rediss://127.0.0.1:{port}?ssl_cert_reqs=none")
        await unchecked.aclose(close_connection_pool=True)
        hire(url := f"rediss://localhost:{port}?ssl_ca_certs={certificate}")
        async with town_on(url) as town:
            await town.thinks()


@pytest.mark.parametrize(
    ("ending", "words"),
    [("/99", "DB index is out of range"), ("?colour=red", "an option"), ("?db=one", "not a Redis address")],
)
async def test_an_address_that_is_wrong_is_refused_in_a_sentence(redis, ending, words):
    with pytest.raises(RedisUnreachableError, match=words):
        await connect(redis.url + ending)


async def test_each_stall_is_shown_with_its_cause_until_it_passes(redis, town_on, hire, model, monkeypatch):
    monkeypatch.setattr(links, "PROBE_PATIENCE", 1.0)
    monkeypatch.setattr(scheduler, "IGNORED", 1.5)
    monkeypatch.setattr(scheduler, "LONG_WAIT", 1.0)
    hire(redis.url)
    async with town_on(redis.url) as town:
        await town.thinks()
        with redis_client.from_url(redis.url) as client:
            client.config_set("maxmemory", 1)
            await town.shows("maxmemory", "down")
            client.config_set("maxmemory", 0)
        await town.thinks()

        redis.kill()
        await town.shows("Redis does not answer", "down")
        redis.start()
        await town.thinks()

        model.behave(hang=True)
        town.whisper()
        await town.shows("taking unusually long", "ready")
        model.behave(hang=False)
        await town.thinks()

        # With this clock, arq finds no job due.
        set_worker_clock(monkeypatch, lambda: 0)
        town.whisper()
        await town.shows("takes no jobs", "down")
        for job in list(town.run.town.state.jobs):
            town.run.scheduler.drop(job)
        set_worker_clock(monkeypatch, time.time)
        await town.shows("", "ready")
