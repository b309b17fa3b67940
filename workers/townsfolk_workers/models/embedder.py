"""Embeddings, in batches and remembered: sentence-transformers here, or an endpoint if one is named."""

import asyncio
import gc
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import openai

from townsfolk_workers.contract.redis_access import shown
from townsfolk_workers.memory.mind import Vector
from townsfolk_workers.models.downloads import fetch
from townsfolk_workers.models.engine import ModelError, OnText
from townsfolk_workers.models.remote import api_url
from townsfolk_workers.settings import ModelSettings

KEPT = 8192


class Embedder:
    def __init__(self, name: str, settings: ModelSettings) -> None:
        self.name = name
        self._url = settings.embedding_base_url and api_url(settings.embedding_base_url)
        self._key = settings.llm_api_key
        self._thread = ThreadPoolExecutor(1, "embedder")
        self._model: Any = None
        self._tables: dict[tuple[str, ...], Vector] = {}
        self._kept: OrderedDict[str, Vector] = OrderedDict()

    async def load(self, progress: OnText) -> None:
        """Get ready, or raise `ModelError`. May be called again."""
        await asyncio.get_running_loop().run_in_executor(self._thread, self._load, progress)
        await asyncio.get_running_loop().run_in_executor(self._thread, self._encode, ["hello"])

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

    def _load(self, progress: OnText) -> None:
        if self._model is not None:
            return
        if self._url:
            self._model = openai.OpenAI(base_url=self._url, api_key=self._key, timeout=60).embeddings
            return
        bare = "/" not in self.name and not Path(self.name).is_dir()
        folder = fetch(
            f"sentence-transformers/{self.name}" if bare else self.name, "EMBEDDING_MODEL", progress
        )
        progress(f"Loading {self.name}.")
        import torch
        import transformers
        from sentence_transformers import SentenceTransformer

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        # Short texts gain little from more, and the language model needs the cores.
        torch.set_num_threads(1)
        try:
            self._model = SentenceTransformer(folder, device="cpu")
        except Exception as error:
            raise ModelError(f"{self.name} is not an embedding model; check EMBEDDING_MODEL.") from error
        # Torch leaves a great many lasting objects, which every full collection would walk.
        gc.freeze()

    def _encode(self, texts: list[str]) -> Vector:
        self._load(lambda _: None)
        if not self._url:
            rows = self._model.encode(texts, show_progress_bar=False)
        else:
            try:
                rows = [item.embedding for item in self._model.create(model=self.name, input=texts).data]
            except openai.OpenAIError as error:
                where, settings = shown(self._url), "EMBEDDING_BASE_URL and EMBEDDING_MODEL"
                raise ModelError(f"{where} gave no embeddings from {self.name}; check {settings}.") from error
        vectors = np.asarray(rows, np.float32)
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
        return vectors.astype(np.float16).astype(np.float32)
