"""The `townsfolk` command, as a user meets it."""

import socket

import psutil
import pytest

from tests.support.processes import eventually, free_port, need
from townsfolk_server.runs.records import Records
from townsfolk_worlds.calendar import HOUR


def refusal(townsfolk, *arguments, **env):
    done = townsfolk.run(*arguments, check=False, **env)
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    return sentence


def test_a_taken_port_is_named_with_the_fix(townsfolk):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert (
            refusal(townsfolk, "--port", port)
            == f"Port {port} is taken; stop what uses it, or choose another with --port."
        )


@pytest.mark.parametrize(
    ("arguments", "env", "words"),
    [
        (["--port", 0, "--world", "atlantis"], {}, ["atlantis", "the_ville"]),
        (["--port", 0, "--redis", "redis://:hush@127.0.0.1:{free}"], {}, ["No Redis answers", "--redis"]),
        (["--port", 0], {"LLM_MODEL": "scrpted"}, ["no model named scrpted", "LLM_MODEL", "scripted"]),
        (["simulate"], {"LLM_BASE_URL": "http://127.0.0.1:{free}"}, ["Nothing answers", "LLM_BASE_URL"]),
        (["simulate", "--start", "teatime"], {}, ["teatime", "07:30"]),
        (["simulate"], {"LLM_SLOTS": "many"}, ["LLM_SLOTS", "many", "integer"]),
        (["worker"], {}, ["--redis"]),
    ],
)
def test_bad_input_gets_one_line_and_leaves_no_run(townsfolk, arguments, env, words):
    free = free_port()
    arguments = [str(argument).format(free=free) for argument in arguments]
    sentence = refusal(
        townsfolk, *arguments, **{name: value.format(free=free) for name, value in env.items()}
    )
    assert all(word in sentence for word in words) and "hush" not in sentence
    assert not list(townsfolk.home.glob("runs/*.townsfolk"))


def test_a_town_runs_with_no_tab_open_and_ctrl_c_leaves_it_resumable_with_no_stray_process(townsfolk):
    need("redis-server", "valkey-server")
    town = townsfolk.serve("--redis", "")
    assert "a private" in town.output()
    tiles = [resident["tile"] for resident in town.get("/api/residents")]
    eventually(
        lambda: [resident["tile"] for resident in town.get("/api/residents")] != tiles, "someone to move"
    )
    eventually(lambda: town.get("/api/residents/Klaus Mueller")["outline"], "a plan")
    town.admin("clock", paused=True)
    status, residents = town.get("/api/status"), town.get("/api/residents")
    children = psutil.Process(town.process.pid).children(recursive=True)
    assert len(children) == 3

    assert town.stop() == 0
    assert not psutil.wait_procs(children, timeout=30)[1]
    town.start()
    again = town.get("/api/status")
    assert (again["run"], again["time"]) == (status["run"], status["time"])
    assert town.get("/api/residents") == residents
    assert town.get("/api/residents/Klaus Mueller")["outline"]


def test_with_no_model_residents_keep_their_routines_and_the_status_says_why(townsfolk):
    town = townsfolk.serve(ready=False, LLM_BASE_URL=f"http://127.0.0.1:{free_port()}")
    town.wait_for_model("down")
    assert "Nothing answers" in town.get("/api/status")["model"]["detail"]
    eventually(
        lambda: any(resident["state"] == "walking" for resident in town.get("/api/residents")), "a walker"
    )
    assert town.get("/api/residents/Tom Moreno")["source"] == "routine"


def test_simulate_goes_on_from_where_it_ended_on_two_workers_of_a_named_redis(townsfolk, redis):
    arguments = ("simulate", "--run", "twice", "--start", "8:00", "--redis", redis.url, "--workers", 2)
    townsfolk.run(*arguments, "--hours", 0.5)
    assert "Resuming twice at 2023-02-13 08:30" in townsfolk.run(*arguments, "--hours", 1).stdout
    with Records(townsfolk.path_of("twice")) as records:
        assert records.last_time() == 9 * HOUR
        assert records.events("kind = 'line'")
        assert records.query("SELECT count(*) FROM jobs WHERE kind = 'awaken'") == [(25,)]


def test_the_doctor_checks_each_part_and_estimates_a_day(townsfolk, redis):
    report = townsfolk.run("doctor", "--redis", redis.url, LLM_JUDGEMENT="probe").stdout
    parts = [line[5:16].strip() for line in report.splitlines() if line.startswith("ok")]
    assert parts == [
        "Queue",
        "Endpoint",
        "Model",
        "Speed",
        "Embeddings",
        "Judgement",
        "Talk",
        "A day",
        "Cost",
        "Scenes",
    ]
    assert "It makes the decisions." in report and "tokens" in report

    redis.kill()
    failed = townsfolk.run("doctor", "--redis", redis.url, check=False, LLM_MODEL="missing")
    assert failed.returncode == 1
    assert [line[5:16].strip() for line in failed.stdout.splitlines() if line.startswith("FAIL")] == [
        "Queue",
        "Endpoint",
    ]


def test_the_doctor_tries_every_residents_model_and_a_real_prompt(townsfolk, model):
    model.behave(aliases=["other"])
    report = townsfolk.run("doctor", "--redis", "none", check=False, LLM_MODELS="Ada=other, child=small")
    assert (
        "other talks." in report.stdout and "no model named small" in report.stdout and report.returncode == 1
    )
    model.behave(dialect="OpenRouter, no credit")
    assert "requires more credits" in townsfolk.run("doctor", "--redis", "none", check=False).stdout


@pytest.mark.parametrize(
    ("manner", "words"),
    [
        ({"dialect": "A limit that only real prompts meet"}, "Rate limit reached on tokens per day"),
        ({"mischief": ["wrong shape"]}, "Most thinking failed"),
    ],
)
def test_a_headless_run_that_could_not_think_says_so_and_fails(townsfolk, model, manner, words):
    model.behave(**manner)
    done = townsfolk.run("simulate", "--start", "8:00", "--hours", 0.2, "--redis", "none", check=False)
    assert done.returncode == 1 and words in done.stderr and "Done" not in done.stdout
