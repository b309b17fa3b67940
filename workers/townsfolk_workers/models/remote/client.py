"""HTTP clients for a model server."""

from typing import Any

import httpx2
import openai

from townsfolk_workers.address import Address
from townsfolk_workers.models.engine import SetupError

BAD_PROXY = "The proxy in HTTPS_PROXY or ALL_PROXY cannot be used; begin it with http:// or socks5://."


def async_client(address: Address, timeout: float | None) -> openai.AsyncOpenAI:
    http = _http(httpx2.AsyncClient, httpx2.AsyncHTTPTransport, address)
    return openai.AsyncOpenAI(http_client=http, **_options(address, timeout))


def sync_client(address: Address, timeout: float) -> openai.OpenAI:
    http = _http(httpx2.Client, httpx2.HTTPTransport, address)
    return openai.OpenAI(http_client=http, **_options(address, timeout))


def _http(client: Any, transport: Any, address: Address) -> Any:
    # A client with a transport of its own ignores the proxy variables.
    direct = transport(limits=openai.DEFAULT_CONNECTION_LIMITS) if address.is_loopback else None
    try:
        # A redirect to another host loses the Authorization header, but would keep a provider's own.
        follow = not _key_headers(address)
        return client(transport=direct, limits=openai.DEFAULT_CONNECTION_LIMITS, follow_redirects=follow)
    except (ValueError, httpx2.InvalidURL) as error:
        raise SetupError(BAD_PROXY) from error


def _options(address: Address, timeout: float | None) -> dict[str, Any]:
    return {
        "base_url": address.url,
        "api_key": address.key or "none",
        "default_query": address.query,
        "default_headers": _key_headers(address),
        "timeout": timeout,
        "max_retries": 0,
    }


def _key_headers(address: Address) -> dict[str, str]:
    if "api-version" in address.query:
        return {"api-key": address.key}
    if address.host == "api.anthropic.com":
        # Its list of models is no part of its OpenAI-compatible API.
        return {"x-api-key": address.key, "anthropic-version": "2023-06-01"}
    return {}
