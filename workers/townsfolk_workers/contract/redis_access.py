"""Reaching Redis the way both ends must: with msgpack for arq's jobs, never pickle."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

import msgpack
from arq.connections import ArqRedis
from redis.asyncio import ConnectionPool
from redis.exceptions import AuthenticationError, RedisError

log = logging.getLogger(__name__)
REDIS_TROUBLE = (RedisError, OSError)


class RedisUnreachableError(Exception):
    """The text is a sentence for the user."""


def shown(url: str) -> str:
    """The address without its password."""
    parts = urlsplit(url)
    return parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()


async def connect(url: str) -> ArqRedis:
    try:
        pool: ConnectionPool = ConnectionPool.from_url(url, socket_connect_timeout=3, socket_keepalive=True)
    except ValueError as error:
        raise RedisUnreachableError(
            "That is not a Redis address; write it like redis://localhost:6379."
        ) from error
    redis = ArqRedis(pool, job_serializer=msgpack.packb, job_deserializer=msgpack.unpackb)
    try:
        await redis.ping()
    except AuthenticationError as error:
        text = f"Redis at {shown(url)} refused the password; give it as redis://:PASSWORD@HOST:PORT."
        raise RedisUnreachableError(text) from error
    except REDIS_TROUBLE as error:
        text = f"No Redis answers at {shown(url)}: start it, or correct --redis or REDIS_URL."
        raise RedisUnreachableError(text) from error
    return redis


async def through_outages(duty: Callable[[], Awaitable[None]]) -> None:
    """Do a lasting duty, and start it again whenever Redis has been away."""
    while True:
        try:
            await duty()
        except REDIS_TROUBLE as error:
            log.debug("Redis is away: %s", error)
            await asyncio.sleep(0.5)
