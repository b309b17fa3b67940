"""`townsfolk doctor`."""

import asyncio
from typing import Annotated

from rich.console import Console
from rich.markup import escape
from typer import Exit, Option

from townsfolk_server.cli import options
from townsfolk_server.dispatch.links import installed_redis
from townsfolk_server.settings import Settings, read_settings
from townsfolk_workers.contract.inspection import Finding, Progress
from townsfolk_workers.contract.redis_access import RedisUnreachableError, connect, shown


def doctor(
    redis: options.Redis = None,
    residents: Annotated[int, Option(min=1, help="The size of town to estimate for.")] = 25,
) -> None:
    """Check Redis and the models, and estimate what a game day will take and cost."""
    settings = read_settings()
    sound = [
        asyncio.run(_check_queue(redis or settings.redis_url)),
        asyncio.run(_check_models(settings, residents)),
    ]
    if not all(sound):
        raise Exit(1)


def _say(part: str, text: str, *, sound: bool = True) -> bool:
    print(f"{'ok' if sound else 'FAIL':<5}{part:<11}{text}")
    return sound


async def _check_queue(url: str) -> bool:
    if url in ("", "none"):
        program = None if url else installed_redis()
        return _say(
            "Queue", f"A private {program} will be started." if program else "Workers will be fed by a pipe."
        )
    try:
        await (await connect(url)).aclose(close_connection_pool=True)
    except RedisUnreachableError as error:
        return _say("Queue", str(error), sound=False)
    return _say("Queue", f"Redis answers at {shown(url)}.")


async def _check_models(settings: Settings, residents: int) -> bool:
    # The model's SDK takes a second to import, which other commands should not pay.
    from townsfolk_workers.scenes.checkup import check_models

    with Console().status("Checking.") as status:

        def tell(news: Finding | Progress) -> None:
            if isinstance(news, Finding):
                _say(news.part, str(news), sound=news.sound)
            else:
                status.update(escape(news.text))

        sound = await check_models(settings.for_workers(), residents, tell)
    return sound and _say("Scenes", "To see what it understands, run `townsfolk scenes --quick`.")
