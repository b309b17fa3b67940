"""Embeddings from an OpenAI-compatible server."""

from townsfolk_workers.address import Address
from townsfolk_workers.models.engine import ModelError, NoSuchModelError
from townsfolk_workers.models.remote.client import sync_client
from townsfolk_workers.models.remote.errors import EMBEDDINGS, RefusedFormError, explain

BATCH = 256


class RemoteEmbeddings:
    def __init__(self, address: Address, name: str, timeout: float) -> None:
        self._address, self._name, self._batch = address, name, BATCH
        self._client = sync_client(address, timeout)

    def encode(self, texts: list[str]) -> list[list[float]]:
        """Raises `ModelError`. No server says beforehand how many it takes, so a refused batch is halved."""
        rows: list[list[float]] = []
        size = self._batch
        while batch := texts[len(rows) : len(rows) + size]:
            try:
                answer = self._client.embeddings.create(model=self._name, input=batch).data
                rows += [item.embedding for item, _ in zip(answer, batch, strict=True)]
            except Exception as error:
                failure = explain(error, self._address, self._name, EMBEDDINGS)
                if isinstance(failure, RefusedFormError) and len(batch) > 1:
                    size = (len(batch) + 1) // 2
                    continue
                advice = f"; check {EMBEDDINGS.url} and {EMBEDDINGS.model}." * isinstance(
                    failure, NoSuchModelError
                )
                failure.args = (f"The embedding model failed. {failure}{advice}",)
                raise failure from error
        # One passing fault must not shrink batches for good.
        self._batch = size if size < self._batch else min(size + 1, BATCH)
        if len({len(row) for row in rows}) != 1 or not rows[0]:
            raise ModelError(f"{self._address} gave embeddings of unequal widths; check {EMBEDDINGS.model}.")
        return rows
