"""A child process that finds, tests or pulls a model for the console. JSON lines go in and out."""

import asyncio
import os
import threading
from collections.abc import Callable

from townsfolk_workers.address import Address
from townsfolk_workers.contract.inspection import Failure, Inspection, ModelServer, News, Progress
from townsfolk_workers.models.engine import ModelError
from townsfolk_workers.models.remote.catalogue import catalogue_of, pull
from townsfolk_workers.settings import addresses_in


async def _server_at(address: Address) -> ModelServer:
    found = await catalogue_of(address)
    return ModelServer(
        base_url=str(address), program=found.program, models=found.chat_models, cloud=found.cloud
    )


async def run(inspection: Inspection, tell: Callable[[News], None]) -> None:
    """Raises `ModelError`."""
    settings = inspection.settings
    if inspection.kind == "find":
        asked = map(_server_at, addresses_in(settings.llm_local_servers))
        for server in await asyncio.gather(*asked, return_exceptions=True):
            if isinstance(server, ModelServer):
                tell(server)
    elif inspection.kind == "test":
        from townsfolk_workers.scenes.checkup import check_models

        await check_models(settings, inspection.residents, tell, scenes=True)
    else:
        address = Address(settings.llm_base_url or "localhost", settings.llm_api_key)
        if inspection.kind == "list":
            tell(await _server_at(address))
        else:
            await pull(address, settings.llm_model, lambda *steps: tell(Progress(steps=steps)))


def main() -> None:
    # As in a worker: no library may print among the news, or find standard input being read.
    outgoing, incoming = os.fdopen(os.dup(1), "w", encoding="utf-8"), os.fdopen(os.dup(0), "rb", buffering=0)
    os.dup2(2, 1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    inspection = Inspection.model_validate_json(incoming.readline())

    def end_with_server() -> None:
        incoming.read()
        os._exit(0)

    def tell(news: News) -> None:
        outgoing.write(news.model_dump_json() + "\n")
        outgoing.flush()

    threading.Thread(target=end_with_server, daemon=True).start()
    try:
        asyncio.run(run(inspection, tell))
    except ModelError as error:
        tell(Failure(text=str(error)))


if __name__ == "__main__":
    main()
