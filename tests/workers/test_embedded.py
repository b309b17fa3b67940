"""The embedded engine on tiny models with random weights, and the default embeddings without torch."""

import asyncio
import json

import numpy as np
import pytest
import torch
import transformers
from sentence_transformers import SentenceTransformer

from tests.support.tiny_models import TEXT, write_random_model
from townsfolk_workers.models.downloads import fetch
from townsfolk_workers.models.embedded import EmbeddedEngine, hardware
from townsfolk_workers.models.embedder import Embedder
from townsfolk_workers.models.engine import Request
from townsfolk_workers.settings import ENGLISH_EMBEDDINGS, ModelSettings

GEMMA = TEXT | {"sliding_window": 8, "layer_types": ["sliding_attention", "full_attention"]}
QWEN = TEXT | {"layer_types": ["linear_attention", "full_attention"], "linear_num_key_heads": 2}
QWEN |= {"linear_num_value_heads": 2, "linear_key_head_dim": 8, "linear_value_head_dim": 8}
EYES = {"hidden_size": 16, "intermediate_size": 16}
CONFIGS = {
    "Llama": lambda: transformers.LlamaConfig(**TEXT),
    "Gemma 3": lambda: transformers.Gemma3Config(
        text_config=GEMMA, vision_config=EYES | {"num_hidden_layers": 1, "num_attention_heads": 1}
    ),
    "Qwen3.5": lambda: transformers.Qwen3_5Config(
        text_config=QWEN, vision_config=EYES | {"depth": 1, "num_heads": 1, "out_hidden_size": 32}
    ),
}
STORY = "The baker lights her oven before dawn, and the street begins to smell of bread. "
REQUESTS = [
    Request((("system", STORY), ("user", STORY[: 9 * n] + str(n))), 4 + 3 * n, temperature=0)
    for n in range(5)
]


@pytest.fixture(scope="module", params=CONFIGS)
def folder(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tiny")
    write_random_model(folder, CONFIGS[request.param]())
    return str(folder)


@pytest.fixture
async def engine(folder, monkeypatch):
    monkeypatch.setattr(hardware, "device_and_type", lambda: ("cpu", torch.float32))
    engine = EmbeddedEngine(folder, 1)
    await engine.load(lambda _: None)
    yield engine
    await engine.close()


async def test_batches_and_kept_prefixes_give_the_words_of_a_plain_reading(engine, folder, monkeypatch):
    monkeypatch.setattr("townsfolk_workers.models.embedded.decoding.REPEAT_PENALTY", 1)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model, expected = transformers.AutoModelForCausalLM.from_pretrained(folder), []
    for request in REQUESTS:
        prompt = tokenizer.encode(
            f"<user>{STORY}\n\n{request.messages[1][1]}<assistant>", add_special_tokens=False
        )
        tokens = list(prompt)
        while len(tokens) < len(prompt) + request.max_tokens and tokens[-1] != tokenizer.eos_token_id:
            tokens.append(int(model(torch.tensor([tokens]), use_cache=False).logits[0, -1].argmax()))
        expected.append(tokenizer.decode(tokens[len(prompt) :], skip_special_tokens=True))
    assert len(set(expected)) > 2
    assert [answer.text for answer in await asyncio.gather(*map(engine.complete, REQUESTS))] == expected
    alone = [await engine.complete(request) for request in REQUESTS]
    assert [answer.text for answer in alone] == expected
    assert (alone[0].tokens_cached > len(STORY)) == ("qwen" not in model.config.model_type)


async def test_a_schema_holds_in_a_batch_and_a_cancelled_call_disturbs_no_other(engine):
    colours = {"colour": {"enum": ["red", "green"]}}
    schema = {"type": "object", "properties": colours, "required": ["colour"], "additionalProperties": False}
    shaped, heard = [Request((("user", STORY * n),), 30, schema, seed=n) for n in (1, 2)], []
    doomed = asyncio.create_task(engine.complete(Request((("user", "Go on."),), 10**6, stop=())))
    answers = await asyncio.gather(engine.complete(shaped[0]), engine.complete(shaped[1], heard.append))
    doomed.cancel()
    answers.append(await engine.complete(shaped[0]))
    assert all(json.loads(answer.text)["colour"] in ("red", "green") for answer in answers)
    assert heard[-1] == answers[1].text and answers[0].text == answers[2].text


@pytest.mark.parametrize(
    ("memory", "bytes_each", "reading", "writing", "name"),
    [
        (80e9, 2, 1e14, 1e12, "Qwen3-14B"),
        (23e9, 2, 5e13, 4e11, "Qwen3-8B"),
        (11e9, 2, 1e13, 1.5e11, "SmolLM3-3B"),
        (5e9, 2, 1e13, 1.5e11, "SmolLM2-360M-Instruct"),
        (64e9, 4, 1e11, 1e10, "SmolLM2-360M-Instruct"),
    ],
)
def test_the_default_is_the_best_that_fits_and_keeps_pace(
    memory, bytes_each, reading, writing, name, monkeypatch
):
    monkeypatch.setattr(hardware, "_has_disk_for", lambda *_: True)
    assert hardware.best_for(hardware.Hardware(memory, bytes_each, reading, writing)).endswith(name)


async def test_the_default_embeddings_are_those_of_sentence_transformers():
    texts = ["", " Hello ", "Zoë paints boats.", "Klaus writes papers.", "你好，李明。", STORY * 40]
    theirs = SentenceTransformer(
        fetch(f"sentence-transformers/{ENGLISH_EMBEDDINGS}", "", print), device="cpu"
    )
    ours = await Embedder(ENGLISH_EMBEDDINGS, ModelSettings(_env_file=None, embedding_base_url="")).embed(
        texts
    )
    assert np.abs(ours - theirs.encode(texts, normalize_embeddings=True)).max() < 3e-4


async def test_prompts_that_come_together_read_their_common_start_once(engine, folder):
    first, *rest = await asyncio.gather(*map(engine.complete, REQUESTS))
    reuses = "qwen" not in transformers.AutoConfig.from_pretrained(folder).model_type
    assert first.tokens_cached == 0
    assert [answer.tokens_cached > len(STORY) for answer in rest] == [reuses] * len(rest)
