"""The web application of a live town."""

from collections.abc import Awaitable, Callable

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import JSONResponse
from starlette.types import ASGIApp

from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.loop import LiveTown
from townsfolk_server.net import admin, art, metrics, public
from townsfolk_server.net.access import is_admin
from townsfolk_server.net.guard import Guard
from townsfolk_server.net.pages import serve_pages
from townsfolk_server.net.socket import Sockets
from townsfolk_server.settings import Settings
from townsfolk_worlds.errors import WorldError


def build_app(live: LiveTown, settings: Settings, admin_token: str, *, local: bool) -> ASGIApp:
    # The interactive docs would load their scripts from another host.
    app = FastAPI(title="Townsfolk", docs_url=None, redoc_url=None)
    app.state.live, app.state.settings, app.state.admin_token = live, settings, admin_token
    app.add_middleware(GZipMiddleware, compresslevel=5)
    app.middleware("http")(_require_token)
    for kind in (RefusedError, WorldError, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    for module in (public, art, admin, metrics):
        app.include_router(module.router)
    serve_pages(app)
    names = {name.strip().lower() for name in settings.townsfolk_hosts.split(",")} - {""}
    return Guard(app, Sockets(live, settings.townsfolk_max_connections), names if local else None)


async def _require_token(request: Request, proceed: Callable[[Request], Awaitable[Response]]) -> Response:
    if request.scope["path"].startswith(admin.PREFIX) and not is_admin(request):
        detail = "This needs the admin token: open the admin link that the server printed."
        return JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": "Bearer"})
    return await proceed(request)


async def _explain(_: Request, error: Exception) -> Response:
    """Every refusal is one sentence, in `detail`."""
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return JSONResponse(
            {"detail": f"{'.'.join(map(str, first['loc'][1:])) or 'body'}: {first['msg']}."}, 422
        )
    code = error.code if isinstance(error, RefusedError) else "world"
    return JSONResponse({"detail": str(error), "code": code}, {"unknown": 404, "rate": 429}.get(code, 400))
