"""The built client."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI
from fastapi.responses import FileResponse, PlainTextResponse, Response
from fastapi.staticfiles import StaticFiles

WEB = Path(__file__).parent.parent / "web"
# Python takes these from the registry on Windows, where they are often wrong.
TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


def serve_pages(app: FastAPI) -> None:
    """Call last: it takes every path that is left."""
    for suffix, kind in TYPES.items():
        mimetypes.add_type(kind, suffix)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    @app.get("/admin", include_in_schema=False)
    async def page() -> Response:
        if not (WEB / "index.html").is_file():
            return PlainTextResponse(
                "The client is not built: run `npm ci` and `npm run build` in client_web.", 503
            )
        return FileResponse(WEB / "index.html", media_type="text/html", headers={"Cache-Control": "no-cache"})

    if WEB.is_dir():
        app.mount("/", StaticFiles(directory=WEB))
