"""The web application of a live town."""

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net import (
    admin,
    alice,
    art,
    cast,
    entrance,
    erasing,
    metrics,
    models,
    own,
    public,
    study,
)
from townsfolk_server.net.archive import UNREADABLE, Archive
from townsfolk_server.net.callers import PLAYER_KEY, Credentials, moderators_in
from townsfolk_server.net.complaints import in_words
from townsfolk_server.net.gate import Gate
from townsfolk_server.net.guard import Guard
from townsfolk_server.net.inquiries import Inquiries
from townsfolk_server.net.pages import serve_pages
from townsfolk_server.net.socket import LiveSockets
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError
from townsfolk_server.settings import Settings
from townsfolk_worlds.errors import WorldError

STATUSES = {
    **dict.fromkeys(("banned", "closed", "muted", "moderator", "switched_off"), 403),
    **{"password": 401, "unknown": 404, "rate": 429, "share": 429, "resting": 503, "erasing": 503},
}
"""Of refusals, by their code. Any other is a 400."""


def build_app(live: LiveTown, settings: Settings, admin_token: str, *, local: bool) -> ASGIApp:
    archive = Archive(RunFolder(settings.townsfolk_home), live.run.records, live)
    sockets = LiveSockets(live, archive, settings.townsfolk_max_connections)
    routers = [
        public.live_router,
        admin.router,
        cast.router,
        models.router,
        metrics.router,
        own.router,
        erasing.router,
    ]
    return assemble(archive, routers, sockets, settings, admin_token, local=local)


def assemble(
    archive: Archive,
    routers: list[APIRouter],
    sockets: ASGIApp,
    settings: Settings,
    admin_token: str,
    *,
    local: bool,
) -> ASGIApp:
    """What a live town and a server of recordings have in common, with the `routers` of either."""
    # The interactive docs would load their scripts from another host.
    app = FastAPI(title="Townsfolk", docs_url=None, redoc_url=None)
    credentials = Credentials(admin_token, moderators_in(settings.townsfolk_moderator_token))
    app.state.live, app.state.settings, app.state.credentials = archive.live, settings, credentials
    app.state.move_codes = {}
    app.state.archive, app.state.inquiries = archive, Inquiries(settings.llm_timeout)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    for kind in (RefusedError, RunError, WorldError, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    for router in (*routers, entrance.router, public.router, art.router, study.router, alice.router):
        app.include_router(router)
    serve_pages(app)
    names = {name.strip().lower() for name in settings.townsfolk_hosts.split(",")} - {""}
    origins = set(settings.townsfolk_origins.split(",")) - {""}
    routes: ASGIApp = Gate(app, archive, credentials)
    if origins:
        headers = ["Authorization", PLAYER_KEY]
        routes = CORSMiddleware(
            routes, sorted(origins), ["GET", "POST"], headers, expose_headers=["Retry-After"]
        )
    return Guard(routes, Gate(sockets, archive, credentials), names if local or names else None, origins)


async def _explain(_: Request, error: Exception) -> Response:
    """Every refusal is one sentence, in `detail`."""
    if isinstance(error, RequestValidationError):
        return JSONResponse({"detail": in_words(error.errors()[0], "body")}, 422)
    if isinstance(error, RunError):
        # Its own text has the file's path, which is no visitor's business.
        return JSONResponse({"detail": UNREADABLE, "code": "run"}, 409)
    code = error.code if isinstance(error, RefusedError) else "world"
    return JSONResponse({"detail": str(error), "code": code}, STATUSES.get(code, 400))
