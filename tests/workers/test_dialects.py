"""The contract with providers: a town talks on each, or stops at once and says why."""

import pytest

from tests.support.dialects import DIALECTS, KEY
from tests.support.rehearsal import cast, rehearse
from townsfolk_server.headless import ModelDownError
from townsfolk_workers.models import asking
from townsfolk_workers.models.choice import engine_for
from townsfolk_workers.models.engine import Request
from townsfolk_workers.models.schemas import Limits, schema_for
from townsfolk_workers.policies.model.promising import Answer
from townsfolk_worlds.calendar import HOUR


@pytest.fixture
def town_on(ville, model, tmp_path, monkeypatch):
    def town_on(name):
        model.behave(dialect=name, talk_share=1)
        env = model.env | DIALECTS[name].env(model.url)
        return rehearse(tmp_path, cast(ville, "John", "Mei", "Eddy"), env, start=7 * HOUR)

    monkeypatch.setattr(asking, "BACKOFF", 0.001)
    return town_on


@pytest.mark.parametrize("name", [name for name, dialect in DIALECTS.items() if not dialect.stops])
async def test_a_town_has_conversations(town_on, model, name):
    async with town_on(name) as town:
        await town.wait(50)
        assert len(await town.events("line")) > 2
        assert await town.tell("John", "Good morning. What is new?")
        status, ledger = town.run.scheduler.status(), town.run.ledger
        rules = DIALECTS[name].settings.get("LLM_JUDGEMENT") == "estimate"
        assert status["judgement"] == ("estimate" if rules else "model")
        assert rules or ledger.fallback_share < 0.1
        assert "cloud" not in status["name"] and "far" not in status["name"]
    tally = model.seen()["tally"]
    assert (tally["schemas"] >= tally["calls"] - 3) == DIALECTS[name].keeps_schemas


@pytest.mark.parametrize("name", [name for name, dialect in DIALECTS.items() if dialect.stops])
async def test_a_town_stops_at_once_with_the_providers_reason_and_the_right_advice(town_on, name):
    async with town_on(name) as town:
        town.expect_an_answer()
        with pytest.raises(ModelDownError) as stopped:
            await town.wait(45)
        assert town.run.now() < 7.25 * HOUR
    said = str(stopped.value)
    assert all(words in said for words in DIALECTS[name].stops), said
    assert ("ollama pull" in said) == ("not pulled" in name)
    assert not any(words in said for words in (KEY, "sk-wr", "cret", "lower LLM_SLOTS"))


@pytest.mark.parametrize(
    "name", [name for name, dialect in DIALECTS.items() if dialect.rules and not dialect.stops]
)
async def test_what_a_server_refuses_is_learnt_and_not_found_out_again_for_each_call(settings, model, name):
    own = {key.lower(): value for key, value in DIALECTS[name].env(model.url).items()}
    engine, schema = engine_for(settings.model_copy(update=own)), schema_for(Answer, Limits())
    for _ in range(2):
        model.reset(dialect=name)
        for _ in range(20):
            await engine.complete(Request((("system", "Be brief."), ("user", "Hello")), 900, schema))
    await engine.close()
    assert model.seen()["tally"].get("refused", 0) < 10
