"""Addresses, keys, proxies and settings; and what a passing fault of a server leaves behind."""

import os

import pytest

from tests.support.dialects import KEY
from tests.support.processes import OUR_SETTINGS, free_port
from tests.support.rehearsal import cast
from townsfolk_server.headless import ModelDownError
from townsfolk_server.settings import ModelChoice, SettingsError, read_settings, remember_choice
from townsfolk_workers import worker
from townsfolk_workers.address import Address
from townsfolk_workers.models import asking
from townsfolk_workers.models.choice import choose_model, engine_for
from townsfolk_workers.models.engine import Request, SetupError
from townsfolk_workers.models.remote.client import async_client
from townsfolk_workers.settings import EMBEDDED, ModelSettings
from townsfolk_worlds.calendar import HOUR

SHAPED = Request((("user", "Hello"),), 20, {"title": "Answer", "type": "object", "properties": {}})


@pytest.mark.parametrize(
    ("written", "key", "meant"),
    [
        ("localhost:11434", KEY, "http://localhost:11434/v1"),
        ("[::1]:8080/", "", "http://[::1]:8080/v1"),
        ("gpu.lan:11434", "", "http://gpu.lan:11434/v1"),
        ("gpu.lan:11434", "none", "http://gpu.lan:11434/v1"),
        ("gpu.lan:11434", KEY, "https://gpu.lan:11434/v1"),
        ("me:password@192.168.1.9:8080", "", "https://192.168.1.9:8080/v1"),
        ("api.example.com/v1/chat/completions", "", "https://api.example.com/v1"),
        ("http://gpu.lan:8000/v1?key=hush", KEY, "http://gpu.lan:8000/v1"),
    ],
)
def test_a_key_goes_over_plain_http_only_to_this_machine_or_when_that_was_written(written, key, meant):
    assert str(Address(written, key)) == meant


@pytest.mark.parametrize(
    ("chat", "embeddings", "shared"),
    [
        ("https://a.example/v1", "https://a.example/other", True),
        ("https://a.example/v1", "https://b.example/v1", False),
        ("https://a.example/v1", "http://a.example/v1", False),
        ("https://a.example/v1", "localhost:11434", False),
        ("", "https://b.example/v1", False),
    ],
)
def test_the_language_models_key_goes_to_no_other_host(chat, embeddings, shared):
    settings = ModelSettings(
        _env_file=None, llm_base_url=chat, embedding_base_url=embeddings, llm_api_key=KEY
    )
    assert settings.embedding_key == KEY * shared
    assert settings.model_copy(update={"embedding_api_key": "own"}).embedding_key == "own"


async def test_with_nothing_named_only_cloud_models_count_as_none(model):
    model.behave(dialect="Ollama, only cloud models")
    unnamed = ModelSettings(_env_file=None, llm_base_url="", llm_model="", llm_local_servers=model.url)
    assert (await choose_model(unnamed)).llm_model == EMBEDDED


@pytest.mark.parametrize("scheme", ["http", "socks5", "socks"])
async def test_a_proxy_is_not_used_for_this_machine(settings, model, monkeypatch, scheme):
    for name in ("all", "http", "https", "no"):
        for spelling in (f"{name}_proxy", f"{name.upper()}_PROXY"):
            monkeypatch.setenv(spelling, "" if name == "no" else f"{scheme}://127.0.0.1:{free_port()}")
    assert (await engine_for(settings).complete(SHAPED)).text
    if scheme == "socks":
        with pytest.raises(SetupError, match="socks5://"):
            async_client(Address("https://models.invalid"), 1)
    else:
        await async_client(Address("https://models.invalid"), 1).close()


@pytest.mark.parametrize("reason", ["Try again.", "Failed to generate JSON for this schema."])
@pytest.mark.parametrize("count", [1, 4])
async def test_schemas_come_back_after_passing_refusals(settings, model, reason, count):
    engine = engine_for(settings)
    model.behave(refusals=[reason] * count)
    for _ in range(30):
        await engine.complete(SHAPED)
    assert model.seen()["tally"]["schemas"] >= 30 - 2 * count + 1
    model.reset()
    await engine.complete(SHAPED)
    assert model.seen()["tally"]["schemas"] == 1


async def test_a_model_is_back_only_when_it_answers_a_real_prompt(play, ville, model, monkeypatch):
    monkeypatch.setattr(asking, "BACKOFF", 0.001)
    monkeypatch.setattr(worker, "RETRY_LOAD", 0.01)
    async with play(cast(ville, "Klaus"), start=7 * HOUR) as town:
        states = []

        def watch():
            states.append(town.run.scheduler.status()["state"])
            if states[-4:] == ["down"] * 4:
                model.behave(dialect="")

        model.behave(dialect="A limit that only real prompts meet")
        town.watchers.append(watch)
        await town.wait(20)
        assert "ready" not in states[states.index("down") :][:4]
        assert (town.run.ledger.fallback_share, town.run.ledger.costs["check"].calls) == (0, 1)


async def test_an_embedder_of_another_width_stops_the_run_and_is_named(play, ville, model):
    for resuming in (False, True):
        async with play(cast(ville, "Klaus"), start=7 * HOUR) as town:
            if not resuming:
                await town.until(7.1 * HOUR)
            model.behave(width=256)
            with pytest.raises(ModelDownError, match=r"embedding model words now gives 256 .* have 384"):
                await town.until(20 * HOUR)
            assert not any("job failed" in trouble.text for trouble in town.run.ledger.troubles)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The current folder, with no settings anywhere."""
    for name in [name for name in os.environ if name.startswith(OUR_SETTINGS)]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("TOWNSFOLK_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_a_misspelt_setting_is_named_and_a_misspelt_budget_stops_the_command(home, monkeypatch):
    (home / ".env").write_text(
        "LLM_SLOT=4\nTOWNSFOLK_PORT=1\nLLM_USER_PATH=x\nVLLM_MODEL=y", encoding="utf-8"
    )
    with pytest.warns(UserWarning) as warned:
        read_settings()
    assert [str(w.message) for w in warned] == [
        "There is no setting called LLM_SLOT. Did you mean LLM_SLOTS?"
    ]
    (home / ".env").unlink()
    monkeypatch.setenv("LLM_TOKEN_BUGDET", "1000")
    with pytest.raises(SettingsError, match="Did you mean LLM_TOKEN_BUDGET"):
        read_settings()


@pytest.mark.parametrize("given", [{"llm_api_key": "hush…"}, {"llm_base_url": "ftp://hush"}])
def test_a_bad_key_or_address_is_refused_without_being_repeated(home, given):
    with pytest.raises(SettingsError) as refused:
        read_settings(**given)
    assert "hush" not in str(refused.value)


def test_a_remembered_choice_yields_to_the_settings_and_takes_none_of_their_keys(home):
    remember_choice(home, ModelChoice(model="big", base_url="https://a.example"))
    assert os.name == "nt" or (home / "model.json").stat().st_mode & 0o077 == 0
    kept = read_settings(llm_api_key=KEY)
    assert (kept.llm_model, kept.llm_base_url, kept.llm_api_key) == ("big", "https://a.example", "")
    assert read_settings(llm_model="small").llm_base_url == ""
