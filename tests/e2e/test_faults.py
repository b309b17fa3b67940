"""What a served town does when a process, Redis, the model, a viewer or the machine fails it."""

import contextlib
import json
import socket
import sys
import time
from random import Random

import psutil
import pytest
import redis as redis_client

from tests.support.hamlet import ADA, BEN, Hamlet, refusal, reply, served_hamlet
from tests.support.processes import eventually
from townsfolk_server.dispatch.roster import SILENCE
from townsfolk_server.live.loop import LONGEST_TICK, TICK
from townsfolk_server.runs.records import Records


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with served_hamlet(tmp_path_factory.mktemp("faults"), LLM_TIMEOUT="600") as hamlet:
        yield hamlet


@pytest.fixture
def hamlet(served):
    yield served
    served.tidy()


def children_of(hamlet):
    return psutil.Process(hamlet.town.process.pid).children(recursive=True)


def is_over(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def whispers(hamlet, words):
    """How often Ada remembers being told them."""
    memories = hamlet.get(f"/api/residents/{ADA}")["memories"]
    return sum(words in memory["text"] and memory["origin"] == "whispered" for memory in memories)


@contextlib.contextmanager
def in_mid_thought(hamlet, words):
    """What is done inside happens while a worker waits for the model. The thought must be stored once."""
    hamlet.settle()
    hamlet.model.behave(hang=True)
    hamlet.admin("whisper", resident=ADA, text=f"You must mend the {words}.")
    eventually(lambda: hamlet.model.seen()["hanging"], "the model to be asked")
    yield
    hamlet.model.behave(hang=False)
    eventually(lambda: whispers(hamlet, words), "the memory")
    hamlet.settle()
    # Memories are read from the file, so all that was thought must have been saved.
    now = hamlet.get("/api/status")["seconds"]
    hamlet.saved("SELECT 1 FROM meta WHERE name = 'time' AND CAST(value AS REAL) > ?", now)
    assert whispers(hamlet, words) == 1


def test_a_killed_server_resumes_in_mid_conversation_and_leaves_no_process_behind(townsfolk, model):
    hamlet = Hamlet(townsfolk, model, "--redis", "")
    player = hamlet.player(beside=ADA)
    reply(player, ADA, "I have brought the seedlings.")
    model.behave(hang=True)
    player.send("say", text="Where shall I put them?")
    hamlet.admin("clock", playing_speed=2)
    hamlet.saved("SELECT 1 FROM events WHERE text = 'Where shall I put them?'")
    hamlet.saved("SELECT 1 FROM orders WHERE details LIKE '%playing_speed%'")
    children, before = children_of(hamlet), hamlet.get("/api/status")
    hamlet.town.kill()
    eventually(lambda: all(map(is_over, children)), "its worker and its Redis to end")
    with Records(hamlet.path) as records:
        assert records.state().tick > before["tick"] - 2 / TICK

    model.behave(hang=False, replies={"Where shall I": json.dumps({"say": "By the gate, please."})})
    hamlet.town.start()
    again = hamlet.player(player.name, key=player.key)
    assert (again.tile, again.status["asked"], again.clock["speed"]) == (player.tile, 2, 2)
    assert again.body(ADA)["talk"] == player.body(ADA)["talk"] != 0
    assert hamlet.saved("SELECT talk FROM events WHERE text = 'By the gate, please.'") == [
        (again.body(ADA)["talk"],)
    ]
    assert hamlet.town.stop() == 0 or sys.platform == "win32"


def test_a_killed_worker_is_replaced_and_its_job_done_once(hamlet):
    with in_mid_thought(hamlet, "fence"):
        for child in children_of(hamlet):
            child.kill()


def test_nothing_is_lost_when_redis_is_flushed_or_restarted_or_a_worker_on_it_dies(townsfolk, model, redis):
    worker = townsfolk.spawn("worker", "--redis", redis.url)
    hamlet = Hamlet(townsfolk, model, "--redis", redis.url, "--workers", 0)
    with in_mid_thought(hamlet, "fence"), redis_client.from_url(redis.url) as client:
        client.flushall()
        client.publish("townsfolk:workers", b"not a report")
    with in_mid_thought(hamlet, "roof"):
        redis.kill()
        # The result is ready while there is no Redis to take it.
        model.behave(hang=False)
        eventually(lambda: not model.seen()["hanging"])
        watcher, cause = hamlet.watcher(), "Redis does not answer"
        watcher.until(lambda: cause in watcher.status["model"]["detail"])
        assert cause in hamlet.get("/healthz")["cause"]
        eventually(lambda: cause in hamlet.path.with_suffix(".log").read_text(encoding="utf-8"))
        redis.start()
    assert worker.poll() is None
    with in_mid_thought(hamlet, "gate"):
        worker.kill()
        townsfolk.spawn("worker", "--redis", redis.url)


def test_two_towns_on_one_redis_and_one_worker_never_mix(townsfolk, model, redis):
    townsfolk.spawn("worker", "--redis", redis.url)
    shared = ("--redis", redis.url, "--workers", 0)
    towns = {word: Hamlet(townsfolk, model, *shared, run=word) for word in ("otter", "heron")}
    for word, hamlet in towns.items():
        hamlet.admin("whisper", resident=ADA, text=f"You saw the {word} by the mill.")
    for word, hamlet in towns.items():
        eventually(lambda: whispers(hamlet, word))  # noqa: B023
        reply(hamlet.player(beside=ADA), ADA, "What did you see by the mill?")
    for word, hamlet in towns.items():
        asked = repr(hamlet.saved("SELECT messages FROM calls WHERE purpose = 'speak'"))
        assert [animal for animal in towns if animal in asked] == [word]


def test_a_model_that_fails_or_hangs_is_reported_and_the_town_goes_on_until_it_returns(townsfolk, model):
    hamlet = Hamlet(townsfolk, model, LLM_TIMEOUT="1.5")
    watcher = hamlet.watcher()
    for fault, cause, words in [({"status": 500}, "error 500", "fence"), ({"hang": True}, "in time", "roof")]:
        model.behave(**fault)
        hamlet.admin("whisper", resident=ADA, text=f"You must mend the {words}.")
        watcher.until(lambda: cause in watcher.status["model"]["detail"])  # noqa: B023
        assert watcher.status["model"]["state"] == "down"
        assert any(cause in error["text"] for error in hamlet.admin("health")["errors"])
        assert hamlet.get("/healthz")["model"] == "down"
        then = watcher.clock["time"]
        watcher.until(lambda: watcher.clock["time"] > then)  # noqa: B023

        model.behave(status=200, hang=False)
        assert eventually(lambda: whispers(hamlet, words)) == 1  # noqa: B023
    assert reply(hamlet.player(beside=BEN), BEN, "Are you back with us?")


def test_a_viewer_who_stops_reading_delays_nobody_and_gets_a_keyframe_on_returning(hamlet):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", hamlet.town.port))
    slow, brisk = hamlet.watcher(sock=line, max_queue=1), hamlet.watcher()
    for number in range(400):
        hamlet.admin("currently", resident=BEN, text=f"{number} 雨 {Random(number).randbytes(550).hex()}")
        if number % 10 == 9:
            brisk.until(lambda: any(e["text"].startswith(f"{number} ") for e in brisk.events))  # noqa: B023
    hamlet.admin("currently", resident=BEN, text="He is weeding.")
    newcomer = hamlet.player()

    slow.expect("key")
    slow.until(lambda: slow.body(newcomer.name))
    tile = newcomer.step("left")
    slow.until(lambda: tuple(slow.body(newcomer.name)["tile"]) == tile)
    assert sum("雨" in event["text"] for event in slow.events) < 400


def test_the_clock_does_not_jump_when_the_machine_sleeps(hamlet):
    nap, watcher = SILENCE + 1, hamlet.watcher()
    with in_mid_thought(hamlet, "chimney"):
        processes = [psutil.Process(hamlet.town.process.pid), *children_of(hamlet)]
        began, before = time.monotonic(), hamlet.get("/api/status")
        for process in processes:
            process.suspend()
        time.sleep(nap)
        for process in processes:
            process.resume()
        eventually(lambda: hamlet.get("/api/status")["tick"] > before["tick"] + 20)
        passed = hamlet.get("/api/status")["seconds"] - before["seconds"]
        assert passed <= time.monotonic() - began - nap + 2 * LONGEST_TICK
    watcher.until(lambda: watcher.clock["time"] > before["seconds"] + passed)
    assert {m["model"]["state"] for m in watcher.heard if m["t"] == "status"} == {"ready"}


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit a running process's files.")
def test_on_a_full_disk_the_town_pauses_says_so_and_loses_nothing(hamlet):
    player, server = hamlet.player(), psutil.Process(hamlet.town.process.pid)
    usual = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    try:
        hamlet.admin("announce", text="The well has run dry.")
        player.until(lambda: player.status["reason"] == "storage" and player.clock["speed"] == 0)
        stopped = hamlet.admin("health")
        assert any("free some space" in error["text"] for error in stopped["errors"])
        assert refusal(player, "say", text="Hello?") == "storage"
        health = hamlet.town.http.get("/healthz")
        assert health.status_code == 503 and "free some space" in health.json()["cause"]
        assert player.status["unsaved"] == health.json()["cause"]
        eventually(lambda: hamlet.get("/api/status")["tick"] > stopped["status"]["tick"] + 5)
        assert hamlet.get("/api/status")["seconds"] == stopped["status"]["seconds"]
    finally:
        server.rlimit(psutil.RLIMIT_FSIZE, usual)
    player.until(lambda: player.status["reason"] == "players")
    assert len(hamlet.saved("SELECT 1 FROM events WHERE text = 'The well has run dry.'")) == 1


def test_a_second_server_on_one_run_file_is_refused(hamlet, townsfolk):
    options = ("--run", hamlet.path, "--port", 0, "--redis", "none", "--no-open")
    second = townsfolk.run("serve", *options, check=False)
    assert (second.returncode, second.stderr.count("\n")) == (1, 1)
    assert "Another Townsfolk is running" in second.stderr
    assert hamlet.get("/healthz")["status"] == "ok"
