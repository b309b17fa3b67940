"""Listening on a port."""

import asyncio
import contextlib
import errno
import socket
import sys
import zlib
from collections.abc import Generator

import psutil
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory

from townsfolk_server.net.guard import is_loopback
from townsfolk_server.protocol import MAX_MESSAGE_BYTES

SEND_BUFFER = 32_000
"""The system would keep megabytes for a slow viewer, who is better served by a new keyframe."""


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


class SocketProtocol(WebSocketsSansIOProtocol):
    """Hands the application each socket's transport and what it can inflate, in `scope["state"]`.

    Through ASGI's `send`, a broadcast would be framed anew for every viewer, and wait for the slowest.
    The base class is internal to uvicorn, so `pyproject.toml` allows only the minor version that is tested.
    """

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.app_state = self.app_state | {"line": transport, "inflates": self._inflates}
        # Its own compressor is never used, so it is given the least memory.
        self.conn.available_extensions = [ServerPerMessageDeflateFactory(compress_settings={"memLevel": 1})]
        self.transport.set_write_buffer_limits(0)
        with contextlib.suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SEND_BUFFER)

    def _inflates(self) -> bool:
        """Whether the peer has agreed to what a `wire.Stream` needs."""
        return any(
            isinstance(agreed, PerMessageDeflate)
            and not agreed.local_no_context_takeover
            and agreed.local_max_window_bits == zlib.MAX_WBITS
            for agreed in self.conn.extensions
        )

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing waits until all is sent, which to a peer that has stopped reading is never.
        self.transport.abort()


class Server(uvicorn.Server):
    """Ends when `should_exit` is set, and leaves signals to its caller, who has a run to save."""

    def __init__(self, app: ASGIApp) -> None:
        config = uvicorn.Config(
            app,
            lifespan="off",
            log_config=None,
            access_log=False,
            ws=SocketProtocol,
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
