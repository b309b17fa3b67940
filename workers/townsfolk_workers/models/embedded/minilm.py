"""The two default embedding models, run with numpy, so that a town on Ollama or a key needs no torch.

Both are a small BERT whose tokens are averaged. A test holds the vectors to sentence-transformers' own.
"""

import json
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file
from scipy.special import ndtr, softmax
from tokenizers import Tokenizer

from townsfolk_workers.memory.mind import Vector

TOKENS_AT_ONCE = 2048


class MiniLM:
    def __init__(self, folder: Path) -> None:
        self._config = json.loads((folder / "config.json").read_bytes())
        self._weights = load_file(folder / "model.safetensors")
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        longest = json.loads((folder / "sentence_bert_config.json").read_bytes())["max_seq_length"]
        self._tokenizer.enable_truncation(longest)

    def encode(self, texts: list[str]) -> Vector:
        tokens = [self._tokenizer.encode(text.strip()).ids for text in texts]
        vectors = np.empty((len(texts), self._config["hidden_size"]), np.float32)
        # Texts of one length go together, so that none needs padding.
        by_length = sorted(range(len(texts)), key=lambda row: len(tokens[row]))
        for length, group in groupby(by_length, key=lambda row: len(tokens[row])):
            rows, size = list(group), TOKENS_AT_ONCE // length
            for start in range(0, len(rows), size):
                batch = rows[start : start + size]
                vectors[batch] = self._read(np.array([tokens[row] for row in batch]))
        return vectors

    def _read(self, tokens: Any) -> Any:
        weights, (texts, length) = self._weights, tokens.shape

        def dense(name: str, x: Any) -> Any:
            return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

        def norm(name: str, x: Any) -> Any:
            x = x - x.mean(-1, keepdims=True)
            x /= np.sqrt((x * x).mean(-1, keepdims=True) + self._config["layer_norm_eps"])
            return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

        def by_head(x: Any) -> Any:
            return x.reshape(texts, length, self._config["num_attention_heads"], -1).swapaxes(1, 2)

        x = weights["embeddings.word_embeddings.weight"][tokens]
        x += weights["embeddings.position_embeddings.weight"][:length]
        x += weights["embeddings.token_type_embeddings.weight"][0]
        x = norm("embeddings", x.reshape(texts * length, -1))
        for number in range(self._config["num_hidden_layers"]):
            layer = f"encoder.layer.{number}"
            query, key, value = (
                by_head(dense(f"{layer}.attention.self.{part}", x)) for part in ("query", "key", "value")
            )
            shares = softmax(query @ key.swapaxes(2, 3) / key.shape[-1] ** 0.5, axis=-1)
            attended = (shares @ value).swapaxes(1, 2).reshape(x.shape)
            x = norm(f"{layer}.attention.output", x + dense(f"{layer}.attention.output.dense", attended))
            wide = dense(f"{layer}.intermediate.dense", x)
            x = norm(f"{layer}.output", x + dense(f"{layer}.output.dense", wide * ndtr(wide)))
        return x.reshape(texts, length, -1).mean(1)
