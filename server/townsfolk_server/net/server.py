"""Listening on a port."""

import contextlib
import errno
import socket
import sys
from collections.abc import Generator

import psutil
import uvicorn
from starlette.types import ASGIApp

from townsfolk_server.net.guard import is_loopback
from townsfolk_server.protocol import MAX_MESSAGE_BYTES


class PortError(Exception):
    """The text is a sentence for the user."""


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortError(
                f"Port {port} is taken; stop what uses it, or choose another with --port."
            ) from error
        if error.errno == errno.EACCES:
            raise PortError(f"Port {port} is not open to this user; choose another with --port.") from error
        raise PortError(
            f"{host} is not an address of this machine; use --host 127.0.0.1 or 0.0.0.0."
        ) from error


def links_to(host: str, port: int) -> tuple[str, list[str]]:
    """The link for this machine, and those for others."""
    if host not in ("0.0.0.0", "::", ""):
        link = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        return link, [] if is_loopback(host) else [link]
    cards = (address for card in psutil.net_if_addrs().values() for address in card)
    hosts = [a.address for a in cards if a.family == socket.AF_INET and not is_loopback(a.address)]
    return f"http://localhost:{port}", [f"http://{name}:{port}" for name in hosts or [socket.gethostname()]]


class Server(uvicorn.Server):
    """Ends when `should_exit` is set, and leaves signals to its caller, who has a run to save."""

    def __init__(self, app: ASGIApp) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            access_log=False,
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=2,
        )
        super().__init__(config)
        if sys.platform != "win32":
            import resource

            # The usual soft limit of 256 or 1,024 open files would be the limit on viewers.
            soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
            wanted = 8192 if hard == resource.RLIM_INFINITY else min(hard, 8192)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))

    @contextlib.contextmanager
    def capture_signals(self) -> Generator[None]:
        yield
