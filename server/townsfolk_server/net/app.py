"""The web application of a live town."""

from collections.abc import Awaitable, Callable

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net import admin, alice, art, metrics, models, public, study
from townsfolk_server.net.access import is_admin
from townsfolk_server.net.archive import UNREADABLE, Archive
from townsfolk_server.net.guard import Guard
from townsfolk_server.net.inquiries import Inquiries
from townsfolk_server.net.pages import serve_pages
from townsfolk_server.net.socket import LiveSockets
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import RunError
from townsfolk_server.settings import Settings
from townsfolk_worlds.errors import WorldError


def build_app(live: LiveTown, settings: Settings, admin_token: str, *, local: bool) -> ASGIApp:
    archive = Archive(RunFolder(settings.townsfolk_home), live.run.records, live)
    sockets = LiveSockets(live, archive, settings.townsfolk_max_connections)
    routers = [public.live_router, admin.router, models.router, metrics.router]
    return assemble(archive, routers, sockets, settings, admin_token, local=local)


def assemble(
    archive: Archive,
    own: list[APIRouter],
    sockets: ASGIApp,
    settings: Settings,
    admin_token: str,
    *,
    local: bool,
) -> ASGIApp:
    """What a live town and a server of recordings have in common, with the `own` routes of either."""
    # The interactive docs would load their scripts from another host.
    app = FastAPI(title="Townsfolk", docs_url=None, redoc_url=None)
    app.state.live, app.state.settings, app.state.admin_token = archive.live, settings, admin_token
    app.state.archive, app.state.inquiries = archive, Inquiries(settings.llm_timeout)
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.middleware("http")(_require_token)
    for kind in (RefusedError, RunError, WorldError, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    for router in (*own, public.router, art.router, study.router, alice.router):
        app.include_router(router)
    serve_pages(app)
    names = {name.strip().lower() for name in settings.townsfolk_hosts.split(",")} - {""}
    return Guard(app, sockets, names if local or names else None)


async def _require_token(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
    if request.scope["path"].startswith(admin.PREFIX) and not is_admin(request):
        detail = "This needs the admin token: open the admin link that the server printed."
        return JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": "Bearer"})
    return await proceed(request)


async def _explain(_: Request, error: Exception) -> Response:
    """Every refusal is one sentence, in `detail`."""
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"][1:])) or "body"
        return JSONResponse({"detail": f"{where}: {first['msg'].removeprefix('Value error, ')}."}, 422)
    if isinstance(error, RunError):
        # Its own text has the file's path, which is no visitor's business.
        return JSONResponse({"detail": UNREADABLE, "code": "run"}, 409)
    code = error.code if isinstance(error, RefusedError) else "world"
    return JSONResponse({"detail": str(error), "code": code}, {"unknown": 404, "rate": 429}.get(code, 400))
