"""Choosing a model in the page: from the default, to a real Ollama, to a hosted provider's mock.

The first two have random weights, so that the test needs no download.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.browser import button, chromium, visit
from tests.support.dialects import KEY
from tests.support.hamlet import ADA, Hamlet, reply
from tests.support.ollama import Ollama
from tests.support.processes import TOKEN, eventually
from tests.support.tiny_models import hub_cache_with, write_babbler
from townsfolk_server.runs.manifest import manifest_of
from townsfolk_server.runs.records import Records
from townsfolk_workers.scenes.exam import verdict_file
from townsfolk_workers.settings import ModelSettings

__all__ = ["chromium", "visit"]

SMALL = "HuggingFaceTB/SmolLM2-360M-Instruct"
NOTHING_NAMED = {"LLM_BASE_URL": "", "LLM_MODEL": "", "LLM_JUDGEMENT": ""}


def skip_exam(home, name, url=""):
    """Other tests have real models sit it, which takes most of a minute."""
    kept = verdict_file(name, ModelSettings(_env_file=None, townsfolk_home=home, llm_base_url=url))
    kept.parent.mkdir(exist_ok=True)
    kept.write_text("estimate", encoding="utf-8")


@pytest.fixture
def ollama(tmp_path):
    """Not yet started."""
    (tmp_path / "ollama").mkdir()
    server = Ollama(tmp_path / "ollama")
    yield server
    if server.process:
        server.kill()


def test_a_town_goes_from_the_default_model_to_ollama_to_a_provider(
    townsfolk, model, ollama, visit, tmp_path
):
    skip_exam(townsfolk.home, SMALL)
    skip_exam(townsfolk.home, "tiny:latest", f"{ollama.url}/v1")
    slow = {"CUDA_VISIBLE_DEVICES": "", "LLM_THREADS": "1", "LLM_LOCAL_SERVERS": ollama.url}
    hub = hub_cache_with(tmp_path / "hub", SMALL)
    hamlet = Hamlet(townsfolk, model, ready=False, **NOTHING_NAMED, **slow, **hub)
    hamlet.town.wait_for_model()
    assert hamlet.get("/api/status")["model"]["name"] == SMALL

    page = visit(f"{hamlet.town.url}/#token={TOKEN}")
    expect(page.get_by_text("This model is too small to judge.")).to_be_visible()
    page.get_by_role("link", name="Choose a better model").click()
    card, received = page.get_by_role("region", name="Model", exact=True), []
    page.on(
        "requestfinished",
        lambda request: "/api/" in request.url and received.append(request.response().text()),
    )
    expect(card).to_contain_text("No Ollama, LM Studio or llama.cpp is running here.")
    player = hamlet.player(beside=ADA)
    hamlet.admin("whisper", resident=ADA, text="You must mend the fence.")

    ollama.start().create("tiny", write_babbler(tmp_path / "babbler"))
    button(card, "Look again").click()
    card.get_by_label("Where the model runs").select_option(f"{ollama.url}/v1")
    expect(card.get_by_label("Model name")).to_have_value("tiny:latest")
    button(card, "Use this model").click()
    expect(card).to_contain_text("The town now thinks with tiny:latest.")
    player.send("say", text="Good morning! What are you doing?", to=ADA)
    hamlet.saved("SELECT 1 FROM calls WHERE model = 'tiny:latest' AND purpose = 'speak' AND answer != ''")

    model.behave(dialect="OpenAI, a reasoning model")
    card.get_by_label("Where the model runs").select_option("other")
    card.get_by_label("Address").fill(f"{model.url}/v1")
    card.get_by_label("API key").fill("sk-mistyped-key")
    card.get_by_label("Model name").fill("gpt-5-mini")
    button(card, "Use this model").click()
    expect(card).to_contain_text(re.compile("nothing was changed.*Incorrect API key"))
    assert hamlet.get("/api/status")["model"]["name"] == "tiny:latest"
    card.get_by_label("API key").fill(KEY)
    button(card, "List models").click()
    button(card, "gpt-5-mini").click()
    button(card, "Test").click()
    expect(card).to_contain_text(
        re.compile(r"gpt-5-mini works.*tokens a second.*About \$0.*quick scenes passed")
    )
    button(card, "Use this model").click()
    expect(card).to_contain_text("The town now thinks with gpt-5-mini.")
    hamlet.settle()
    assert reply(player, ADA, "Will it rain, do you think?")
    expect(page.get_by_role("region", name="Cost")).to_contain_text(re.compile(r"So far\$0\.0\d*[1-9]"))

    def whispers():
        return sum("mend the fence" in m["text"] for m in hamlet.get(f"/api/residents/{ADA}")["memories"])

    assert eventually(whispers) == 1
    hamlet.hang_up()
    page.close()
    hamlet.town.stop()
    with Records(hamlet.path) as records:
        assert [s.models[0].name for s in manifest_of(records).stretches] == [
            SMALL,
            "tiny:latest",
            "gpt-5-mini",
        ]
    files = [path for path in townsfolk.home.rglob("*") if path.is_file()]
    assert [path.name for path in files if KEY.encode() in path.read_bytes()] == ["model.json"]
    assert not any(b"mistyped" in path.read_bytes() for path in files)
    assert received and not any(key in text for text in received for key in (KEY, "mistyped"))
