"""`townsfolk worker`."""

import logging
from typing import Annotated

from typer import Option

from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.settings import SettingsError, read_settings
from townsfolk_server.simulation.opening import choose_workers, describe_model
from townsfolk_workers.contract.redis_access import shown


def worker(
    redis: Annotated[
        str | None, Option(metavar="URL", help="The town's Redis.", show_default="REDIS_URL")
    ] = None,
) -> None:
    """Think for the towns on a Redis, with this machine's model."""
    from townsfolk_workers.over_redis import work_over_redis

    settings = read_settings()
    if (redis or settings.redis_url) in ("", "none"):
        raise SettingsError("A worker needs the town's Redis; name it with --redis or REDIS_URL.")
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    logging.getLogger("townsfolk_workers").setLevel(logging.INFO)

    async def work() -> None:
        pool = await choose_workers(settings, redis, 1, patient=True)
        print(f"Queue   Redis at {shown(pool.redis)}")
        print(f"Model   {describe_model(pool)}")
        await work_over_redis(pool.redis, pool.settings)

    run_until_stopped(work())
