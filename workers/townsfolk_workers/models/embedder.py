"""Embeddings, in batches and remembered: a model in this process, or an endpoint if one is named."""

import asyncio
import gc
from collections import OrderedDict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from townsfolk_workers.address import Address
from townsfolk_workers.memory.mind import Vector
from townsfolk_workers.models.downloads import fetch
from townsfolk_workers.models.embedded import check_installed
from townsfolk_workers.models.engine import OnText, SetupError
from townsfolk_workers.models.remote.embeddings import RemoteEmbeddings
from townsfolk_workers.settings import ENGLISH_EMBEDDINGS, MULTILINGUAL_EMBEDDINGS, ModelSettings

KEPT = 8192


class Embedder:
    def __init__(self, name: str, settings: ModelSettings) -> None:
        self.name, self._settings = name, settings
        self._thread = ThreadPoolExecutor(1, "embedder")
        self._model: Callable[[list[str]], Any] | None = None
        self._tables: dict[tuple[str, ...], Vector] = {}
        self._kept: OrderedDict[str, Vector] = OrderedDict()
        self._width = 0
        self._failed: list[str] = []

    async def load(self, progress: OnText) -> None:
        """Get ready, or raise `ModelError`. Called again, it tries what last failed."""
        await asyncio.get_running_loop().run_in_executor(self._thread, self._load, progress)
        await asyncio.get_running_loop().run_in_executor(
            self._thread, self._encode, self._failed or ["hello"]
        )

    def expect(self, width: int) -> None:
        """That of a run's memories, with which new vectors must be compared."""
        if width != self._width:
            self._width = width
            self._kept.clear()
            self._tables.clear()

    async def embed(self, texts: Sequence[str]) -> Vector:
        """A row of unit length for each text, rounded to float16 as it would be stored."""
        found = {text: self._kept[text] for text in texts if text in self._kept}
        for text in found:
            self._kept.move_to_end(text)
        if new := [text for text in dict.fromkeys(texts) if text not in found]:
            vectors = await asyncio.get_running_loop().run_in_executor(self._thread, self._encode, new)
            for text, vector in zip(new, vectors, strict=True):
                found[text] = self._kept[text] = vector
            while len(self._kept) > KEPT:
                self._kept.popitem(last=False)
        return np.array([found[text] for text in texts], np.float32)

    async def vector(self, text: str) -> Vector:
        vector: Vector = (await self.embed([text]))[0]
        return vector

    async def similarity(self, a: str, b: str) -> float:
        vectors = await self.embed([a, b])
        return float(vectors[0] @ vectors[1])

    async def nearest(self, text: str, options: Sequence[str]) -> tuple[int, float]:
        """The index of the option most like the text, and how like it is."""
        likeness = await self.embed(options) @ await self.vector(text)
        return int(likeness.argmax()), float(likeness.max())

    async def table(self, texts: tuple[str, ...]) -> Vector:
        """As `embed`, for one of the few fixed lists that are compared against all day."""
        if texts not in self._tables:
            self._tables[texts] = await self.embed(texts)
        return self._tables[texts]

    def _load(self, progress: OnText) -> Callable[[list[str]], Any]:
        settings = self._settings
        if self._model is None and settings.embedding_base_url:
            address = Address(settings.embedding_base_url, settings.embedding_key)
            self._model = RemoteEmbeddings(address, self.name, settings.llm_timeout).encode
        elif self._model is None:
            self._model = _local_model(self.name, progress)
        return self._model

    def _encode(self, texts: list[str]) -> Vector:
        self._failed = texts
        vectors = np.asarray(self._load(lambda _: None)(texts), np.float32)
        self._failed, self._width = [], self._width or vectors.shape[1]
        if vectors.shape[1] != self._width:
            raise SetupError(
                f"The embedding model {self.name} now gives {vectors.shape[1]} numbers for a text, and this "
                f"run's memories have {self._width}; serve the model that made them, or start a new run."
            )
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
        return vectors.astype(np.float16).astype(np.float32)


def _local_model(name: str, progress: OnText) -> Callable[[list[str]], Any]:
    full = name if "/" in name or Path(name).is_dir() else f"sentence-transformers/{name}"
    usual = full.removeprefix("sentence-transformers/") in (ENGLISH_EMBEDDINGS, MULTILINGUAL_EMBEDDINGS)
    if not usual:
        check_installed(f"The embedding model {name}", "unset EMBEDDING_MODEL")
    folder = fetch(full, "EMBEDDING_MODEL", progress)
    progress(f"Loading {name}.")
    if usual:
        from townsfolk_workers.models.embedded.minilm import MiniLM

        return MiniLM(Path(folder)).encode
    import torch
    import transformers
    from sentence_transformers import SentenceTransformer

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    # Short texts gain little from more, and the language model needs the cores.
    torch.set_num_threads(1)
    try:
        model = SentenceTransformer(folder, device="cpu")
    except Exception as error:
        raise SetupError(f"{name} is not an embedding model; check EMBEDDING_MODEL.") from error
    # Torch leaves a great many lasting objects, which every full collection would walk.
    gc.freeze()
    return lambda texts: model.encode(texts, show_progress_bar=False)
