"""The admin's routes for models, on a served town."""

import json

import psutil
import pytest

from tests.support.dialects import KEY
from tests.support.hamlet import ADA, Hamlet, refusal, reply
from tests.support.processes import TOKEN, ScriptedModel, eventually, free_port


@pytest.fixture
def other():
    with ScriptedModel() as server:
        yield server


def ended(hamlet):
    return eventually(lambda: (task := hamlet.admin("models")["task"])["state"] != "running" and task)


def post(hamlet, route, **body):
    return hamlet.town.http.post(
        f"/api/admin/{route}", json=body, headers={"Authorization": f"Bearer {TOKEN}"}
    )


def test_local_servers_are_found_and_ollama_pulls_with_progress(townsfolk, model, other):
    other.behave(dialect="Ollama, with cloud models", hang=True)
    addresses = f"{other.url}, 127.0.0.1:{free_port()}, {model.url}"
    hamlet = Hamlet(townsfolk, model, LLM_LOCAL_SERVERS=addresses, LLM_API_KEY=KEY)
    ollama, plain = post(hamlet, "models/find").json()["servers"]
    assert (ollama["program"], ollama["cloud"]) == ("Ollama", ["big:120b-cloud", "far-copy:latest"])
    assert (plain["program"], plain["models"]) == ("", ["scripted"])

    hamlet.admin("models/pull", base_url=other.url, model="new:4b")
    eventually(lambda: hamlet.admin("models")["task"]["progress"] == [10**9, 4 * 10**9])
    other.behave(hang=False)
    assert ended(hamlet)["state"] == "done"
    for url, words in ((other.url, "file does not exist"), (model.url, "is not Ollama")):
        hamlet.admin("models/pull", base_url=url, model="nonesuch")
        assert words in ended(hamlet)["detail"]

    assert hamlet.town.http.get("/api/admin/models").status_code == 401
    for bad in ({"base_url": "ftp://hush"}, {"api_key": "hush…"}, {"prices": "free"}, {"base_url": ""}):
        refused = post(hamlet, "models/use", **{"base_url": other.url, "model": "near:8b"} | bad)
        assert refused.is_client_error and "hush" not in refused.text


def test_a_switch_loses_no_reply_keeps_keys_apart_and_is_remembered(townsfolk, model, other):
    unnamed = {"LLM_BASE_URL": "", "LLM_MODEL": "", "LLM_LOCAL_SERVERS": model.url, "LLM_API_KEY": KEY}
    hamlet = Hamlet(townsfolk, model, "--redis", "", **unnamed)
    player, server = hamlet.player(beside=ADA), psutil.Process(hamlet.town.process.pid)
    processes = len(server.children())

    other.behave(hang=True, aliases=["next"], replies={"Where shall": json.dumps({"say": "By the gate."})})
    hamlet.admin("models/use", base_url=other.url, model="next")
    eventually(lambda: other.seen()["hanging"])
    assert reply(player, ADA, "Good morning.")
    assert post(hamlet, "models/stop").json()["task"]["state"] == "stopped"
    assert len(server.children()) == processes

    model.behave(hang=True)
    other.behave(hang=False, talk_share=0)
    player.send("say", text="Where shall I put the seedlings?")
    eventually(lambda: model.seen()["hanging"])
    hamlet.admin("models/use", base_url=other.url, model="next", prices="100/100", remember=True)
    player.until(lambda: player.lines(ADA)[-1]["text"] == "By the gate.")
    eventually(lambda: len(server.children()) == processes)
    assert other.seen()["keys"] == ["Bearer none"]

    health = hamlet.admin("budget", dollars=0.1)
    assert health["day_dollars"] > 1 and sum(cost["dollars"] for cost in health["costs"]) > 0
    hamlet.admin("whisper", resident=ADA, text="You must mend the fence.")
    player.until(lambda: "budget of $0.10" in player.status["model"]["detail"])
    hamlet.hang_up()
    hamlet.town.stop()
    other.behave(replies={})
    hamlet.town.start()
    eventually(lambda: hamlet.get("/api/status")["model"]["name"] == "next")
    assert hamlet.admin("health")["cost_budget"] == 0.1
    hamlet.admin("budget", dollars=None)
    hamlet.town.wait_for_model()
    hamlet.settle()
    player = hamlet.player(beside=ADA)
    assert reply(player, ADA, "Are you back with us?")

    hamlet.settle()
    other.behave(mischief=[500])
    assert refusal(player, "say", text="And now?", to=ADA) == "model_failed"
