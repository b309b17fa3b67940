"""What routes depend on: the live town, and who is asking."""

import secrets
from typing import Annotated

from fastapi import Depends, Request

from townsfolk_server.live.loop import LiveTown

# These are async so that they, like the routes, run on the loop that owns the town.


async def _live(request: Request) -> LiveTown:
    live: LiveTown = request.app.state.live
    return live


def is_admin(request: Request) -> bool:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    given, wanted = token.strip().encode("latin-1"), request.app.state.admin_token.encode()
    return scheme.lower() == "bearer" and secrets.compare_digest(given, wanted)


Live = Annotated[LiveTown, Depends(_live)]
