"""Models for tests: one with random weights, which needs no download, and the smallest real one."""

import pytest

from townsfolk_workers.models.downloads import fetch
from townsfolk_workers.models.engine import ModelError

SMALLEST = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Like Gemma 2's, it has no system role.
TEMPLATE = (
    "{% if messages[0].role == 'system' %}{{ raise_exception('No system role') }}{% endif %}"
    "{% for m in messages %}<{{ m.role }}>{{ m.content }}{% endfor %}<assistant>"
)
TEXT = {"vocab_size": 288, "hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 2, "head_dim": 16}
TEXT |= {"num_attention_heads": 2, "num_key_value_heads": 1, "initializer_range": 0.5, "eos_token_id": 256}


def smallest_real_model():
    """Its folder. The test is skipped where the hub, or its mirror, does not give it."""
    try:
        return fetch(SMALLEST, "the test", print)
    except ModelError as error:
        pytest.skip(str(error))


def write_random_model(folder, config):
    """Its tokens are bytes. Returns the model and its tokenizer."""
    # These take many seconds to import, which most tests need not pay.
    import torch
    import transformers
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers

    # Ollama wants a merge. This one is of a byte that UTF-8 never has.
    tokens = [*sorted(pre_tokenizers.ByteLevel.alphabet()), "<end>", "ÿÿ"]
    tokenizer = Tokenizer(models.BPE({token: number for number, token in enumerate(tokens)}, [("ÿ", "ÿ")]))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    whole = transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="<end>", chat_template=TEMPLATE
    )
    whole.save_pretrained(folder)
    torch.manual_seed(0)
    maker = (
        transformers.AutoModelForImageTextToText if config.sub_configs else transformers.AutoModelForCausalLM
    )
    model = maker.from_config(config)
    model.save_pretrained(folder)
    return model, whole


def write_babbler(folder):
    """A Llama that Ollama can import, and that writes only small letters."""
    import transformers

    shape = TEXT | {"hidden_size": 64, "head_dim": 32, "max_position_embeddings": 8192}
    model, tokenizer = write_random_model(folder, transformers.LlamaConfig(**shape))
    letters = tokenizer.convert_tokens_to_ids(list("abcdefghijklmnopqrstuvwxyz"))
    model.lm_head.weight.data[[n for n in range(shape["vocab_size"]) if n not in letters]] = 0
    model.save_pretrained(folder)
    return folder


def hub_cache_with(cache, name):
    """Settings under which the hub's model of that name is a babbler, and nothing is downloaded."""
    repository, commit = cache / f"models--{name.replace('/', '--')}", "0" * 40
    write_babbler(repository / "snapshots" / commit)
    (repository / "refs").mkdir()
    (repository / "refs" / "main").write_text(commit, encoding="utf-8")
    return {"HF_HUB_CACHE": str(cache), "HF_HUB_OFFLINE": "1"}
