"""What routes depend on: the live town, and who is asking."""

from typing import Annotated

from fastapi import Depends, Request

from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net.callers import Caller

# These are async so that they, like the routes, run on the loop that owns the town.


async def _live(request: Request) -> LiveTown:
    live: LiveTown = request.app.state.live
    return live


async def _asking(request: Request) -> Caller:
    caller: Caller = request.state.caller
    return caller


Live = Annotated[LiveTown, Depends(_live)]
Asking = Annotated[Caller, Depends(_asking)]
