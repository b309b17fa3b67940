"""Reaching Redis the way both ends must: with msgpack for arq's jobs, never pickle."""

import asyncio
import logging
import ssl
from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qs, urlsplit

import msgpack
from arq.connections import ArqRedis
from redis.asyncio import ConnectionPool
from redis.exceptions import AuthenticationError, RedisError, ResponseError

log = logging.getLogger(__name__)
REDIS_TROUBLE = (RedisError, OSError)
PATIENCE = 5
"""Seconds for the first answer."""


class RedisUnreachableError(Exception):
    """The text is a sentence for the user."""


def shown(url: str) -> str:
    """The address without its password."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def database_of(redis: ArqRedis) -> int:
    return int(redis.connection_pool.connection_kwargs.get("db", 0))


def _options(url: str) -> dict[str, Any]:
    """What the address itself says goes before these."""
    parts = urlsplit(url)
    options: dict[str, Any] = {"socket_connect_timeout": 3}
    if parts.scheme != "unix":
        options["socket_keepalive"] = True
    if parts.scheme == "rediss":
        # redis-py would take any trusted certificate, whomever it is for.
        options["ssl_check_hostname"] = parse_qs(parts.query).get("ssl_cert_reqs") != ["none"]
    return options


async def connect(url: str) -> ArqRedis:
    """Raises `RedisUnreachableError`."""
    try:
        pool: ConnectionPool = ConnectionPool.from_url(url, **_options(url))
        # Only now are the address's options tried.
        pool.connection_class(**pool.connection_kwargs)
    except (ValueError, TypeError, RedisError) as error:
        raise RedisUnreachableError(
            "That is not a Redis address, or it has an option that Redis does not take; write it like "
            "redis://localhost:6379, rediss://HOST:PORT or unix:///path/to/redis.sock."
        ) from error
    redis = ArqRedis(pool, job_serializer=msgpack.packb, job_deserializer=msgpack.unpackb)
    try:
        async with asyncio.timeout(PATIENCE):
            await redis.ping()
    except (*REDIS_TROUBLE, ValueError) as error:
        await pool.disconnect()
        raise RedisUnreachableError(_refusal(url, error)) from error
    return redis


def _refusal(url: str, error: Exception) -> str:
    where, cause = f"Redis at {shown(url)}", error.__cause__ or error.__context__
    if isinstance(error, AuthenticationError):
        form = "unix://:PASSWORD@/PATH" if url.startswith("unix:") else "redis://:PASSWORD@HOST:PORT"
        return f"{where} refused the password; give it as {form}."
    if isinstance(cause, ssl.SSLCertVerificationError):
        return (
            f"The certificate of {where} is not accepted ({cause.verify_message.rstrip('.')}); use a host "
            "name that it is for, and name your own authority with ?ssl_ca_certs=FILE."
        )
    if isinstance(error, ResponseError):
        return f"{where} refused the connection ({error}); correct --redis or REDIS_URL."
    if isinstance(cause, PermissionError):
        return f"{where} may not be used by this user; check the permissions of its socket or key files."
    if isinstance(cause, ssl.SSLError) or isinstance(error, ValueError):
        return f"TLS with {where} failed ({cause or error}); check that it speaks TLS, and the ssl_ options."
    return f"No Redis answers at {shown(url)}: start it, or correct --redis or REDIS_URL."


async def through_outages(duty: Callable[[], Awaitable[None]]) -> None:
    """Do a lasting duty, and start it again whenever Redis has been away."""
    while True:
        try:
            await duty()
        except REDIS_TROUBLE as error:
            log.debug("Redis is away: %s", error)
            await asyncio.sleep(0.5)
