"""The smallest real model, through Ollama and through the embedded engine, with real embeddings."""

import json

import pytest

from tests.support.ollama import Ollama
from tests.support.rehearsal import cast, rehearse
from tests.support.tiny_models import SMALLEST, smallest_real_model
from townsfolk_workers.models.choice import engine_for
from townsfolk_workers.models.engine import Request
from townsfolk_workers.models.schemas import Limits, schema_for
from townsfolk_workers.policies.model.promising import Answer
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.calendar import HOUR


@pytest.fixture(scope="module", params=["ollama", "embedded"])
def env(request, tmp_path_factory):
    weights = smallest_real_model()
    real = {"EMBEDDING_BASE_URL": "", "EMBEDDING_MODEL": "", "LLM_JUDGEMENT": "probe"}
    if request.param == "embedded":
        yield real | {"LLM_MODEL": f"hf:{SMALLEST}"}
        return
    with Ollama(tmp_path_factory.mktemp("ollama")) as ollama:
        ollama.create("tiny", weights)
        yield real | {"LLM_MODEL": "tiny", "LLM_BASE_URL": ollama.url}


async def test_an_answer_keeps_to_its_schema_and_streams(env):
    engine = engine_for(ModelSettings(_env_file=None, **{name.lower(): value for name, value in env.items()}))
    await engine.load(print)
    schema, heard = schema_for(Answer, Limits(options={"reason": ["rain", "work"], "answer": ["no"]})), []
    answer = await engine.complete(Request((("user", "Write a poem."),), 60, schema), heard.append)
    await engine.close()
    assert json.loads(answer.text) in ({"reason": "rain", "answer": "no"}, {"reason": "work", "answer": "no"})
    assert len(heard) > 2 and all(answer.text.startswith(text) for text in heard)


async def test_a_resident_plans_talks_and_remembers(env, ville, tmp_path):
    async with rehearse(tmp_path, cast(ville, "Klaus"), env, start=9 * HOUR) as town:
        await town.wait(5)
        replies = await town.tell(
            "Klaus",
            "Hello! I paint boats for a living. What are you writing?",
            "Will you come to my picnic at Johnson Park today at 6 pm?",
            "Goodbye.",
        )
        await town.wait(15)
        assert town.run.scheduler.status()["judgement"] == "estimate"
        assert replies
        assert all(town.run.ledger.costs[purpose].tokens_out for purpose in ("plan", "speak", "memo"))
        assert [commitment.what for commitment in town.resident("Klaus").commitments] == ["a picnic"]
        assert any(memory.kind == "chat" and "Robin" in memory.text for memory in town.mind("Klaus").memories)
