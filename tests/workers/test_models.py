"""Reaching a model over HTTP: which one is chosen, what it is sent, and what its failures become."""

import asyncio

import pytest

from tests.support.processes import free_port
from townsfolk_workers.models.asking import Asker, Model
from townsfolk_workers.models.choice import choose_model, engine_for
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import ModelError, Request, count_tokens
from townsfolk_workers.models.prompts import render
from townsfolk_workers.scenes.exam import judgement_of
from townsfolk_workers.settings import EMBEDDED, ModelSettings

HELLO = Request((("user", "Hello"),), 20, seed=1)


@pytest.fixture
def settings(model, tmp_path):
    named = {"llm_base_url": model.url, "llm_model": "scripted", "llm_judgement": "probe"}
    return ModelSettings(_env_file=None, townsfolk_home=tmp_path, **named)


async def text_of(completion):
    return completion.text


async def test_with_nothing_named_a_local_server_is_preferred_to_the_embedded_engine(settings, model):
    unnamed = settings.model_copy(update={"llm_base_url": "", "llm_model": ""})
    assert (
        await choose_model(unnamed.model_copy(update={"llm_local_servers": model.url}))
    ).llm_model == "scripted"
    unnamed.llm_local_servers = f"127.0.0.1:{free_port()}"
    assert (await choose_model(unnamed)).llm_model == EMBEDDED


async def test_a_named_server_that_is_down_is_reported_not_replaced(settings):
    down = {"llm_base_url": f"http://me:secret@127.0.0.1:{free_port()}", "llm_model": ""}
    with pytest.raises(ModelError, match="Nothing answers at") as raised:
        await choose_model(settings.model_copy(update=down))
    assert "secret" not in str(raised.value)


async def test_the_probe_tells_a_judge_from_a_yes_man_and_is_not_repeated(settings, model, tmp_path):
    embedder = Embedder("words", settings.model_copy(update={"embedding_base_url": model.url}))
    engine = Model(engine_for(settings), "model")
    assert await judgement_of(engine, settings, embedder) == "model"
    model.behave(replies={"": '{"heard": {"act": "invitation"}, "say": "Yes!", "answer": "yes"}'})
    assert await judgement_of(engine, settings, embedder) == "model"
    assert (
        await judgement_of(engine, settings.model_copy(update={"townsfolk_home": tmp_path / "b"}), embedder)
        == "estimate"
    )


async def test_the_exam_puts_no_other_prompt_between_its_long_ones(settings, model):
    embedder = Embedder("words", settings.model_copy(update={"embedding_base_url": model.url}))
    await judgement_of(Model(engine_for(settings), "model"), settings, embedder)
    prompts = model.seen()["prompts"]
    assert prompts and not any('"label" is one of' in prompt for prompt in prompts)


async def test_identical_questions_in_flight_are_asked_once(settings, model):
    model.behave(latency=0.2)
    shared = Model(engine_for(settings), "model")
    first, second = await asyncio.gather(*(Asker(shared).ask("speak", HELLO, text_of) for _ in range(2)))
    assert first == second
    assert model.seen()["tally"]["calls"] == 1


@pytest.mark.parametrize("manner", [{"status": 500}, {"status": 429}, {"hang": True}])
async def test_a_server_that_fails_every_call_is_down_after_a_few_tries(settings, model, manner):
    model.behave(**manner)
    asker = Asker(Model(engine_for(settings.model_copy(update={"llm_timeout": 0.2})), "model"))
    with pytest.raises(ModelError):
        await asker.ask("speak", HELLO, text_of)
    assert [bool(call.error) for call in asker.calls] == [True] * 3


def test_a_prompt_loses_its_last_memories_rather_than_overflow(ville):
    memories = [f"Memory {n} is about a long walk by the river." for n in range(500)]
    own = {"questions": "{% block user %}{% include '_memories.jinja' %}Why?{% endblock %}"}
    ((_, text),) = render("questions", {"memories": memories}, own, 300)
    assert count_tokens(text) <= 300
    assert "Memory 0 " in text and text.endswith("Why?")
