"""Asking a moderation service that speaks OpenAI's `/moderations`."""

from functools import cached_property

import httpx2

from townsfolk_workers.address import Address

PATIENCE = 8.0


class EndpointError(Exception):
    """It gave no verdict. The text is a sentence for the admin."""


class Endpoint:
    def __init__(self, url: str, key: str, model: str) -> None:
        self._address, self._model = Address(url, key), model

    @cached_property
    def _client(self) -> httpx2.AsyncClient:
        address = self._address
        headers = {"Authorization": f"Bearer {address.key}"} if address.key else {}
        return httpx2.AsyncClient(
            headers=headers, params=address.query, timeout=PATIENCE, trust_env=not address.is_loopback
        )

    async def flags(self, text: str) -> bool:
        """Raises `EndpointError`."""
        url = f"{self._address.url.removesuffix('/moderations')}/moderations"
        try:
            asked = {"input": text} | ({"model": self._model} if self._model else {})
            flagged = (await self._client.post(url, json=asked)).raise_for_status().json()
            flagged = flagged["results"][0]["flagged"]
        except httpx2.HTTPStatusError as error:
            raise self._failure(f"answered with error {error.response.status_code}") from error
        except httpx2.HTTPError as error:
            raise self._failure("does not answer") from error
        except (ValueError, LookupError, TypeError) as error:
            raise self._failure("gave no verdict") from error
        if not isinstance(flagged, bool):
            raise self._failure("gave no verdict")
        return flagged

    def _failure(self, what: str) -> EndpointError:
        return EndpointError(
            f"The moderation endpoint {self._address} {what}; check TOWNSFOLK_MODERATION_URL and its key."
        )
