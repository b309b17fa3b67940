"""Who is asking: the admin, a moderator, someone who knows the password, or anyone."""

import hmac
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal
from urllib.parse import unquote

from starlette.requests import HTTPConnection

from townsfolk_server.live.allowance import Allowance
from townsfolk_server.live.door import Door, Guest, digest, network_of
from townsfolk_server.net.guard import is_loopback

Role = Literal["", "moderator", "admin"]
GUESSES_PER_SECOND, GUESSES_AT_ONCE = 0.5, 60
PLAYER_KEY = "X-Player-Key"


@dataclass(frozen=True)
class Caller:
    origin: str = ""
    """Their address, or empty on the server's own machine."""
    role: Role = ""
    title: str = "A visitor"
    invited: bool = False
    """They gave the password or a token."""
    by_cookie: bool = False
    throttled: bool = False
    """Their address has guessed so often that its password was not looked at."""
    guest: Guest | None = None

    @property
    def network(self) -> str:
        return network_of(self.origin)

    @property
    def who(self) -> str:
        """Whose turn and share it is. No name has a bracket in it."""
        return self.guest.name if self.guest else f"[{self.network}]"

    def __str__(self) -> str:
        return f"{self.title} at {self.origin or 'this machine'}"


@dataclass
class Guesses:
    left: Allowance = field(default_factory=lambda: Allowance(GUESSES_PER_SECOND, GUESSES_AT_ONCE))
    last: str = ""
    """A page that keeps sending an old secret is not guessing."""


def moderators_in(setting: str) -> dict[str, str]:
    """Titles by token, from "ann:TOKEN, bob:TOKEN" or from one token."""
    pairs = (part.strip().rpartition(":") for part in setting.split(","))
    return {
        token.strip(): f"The moderator {name.strip()}".strip() for name, _, token in pairs if token.strip()
    }


def cookie_name(connection: HTTPConnection) -> str:
    """Browsers keep one jar for all the ports of a host."""
    return f"townsfolk_{digest(connection.headers.get('host', ''))[:8]}"


class Credentials:
    def __init__(self, admin_token: str, moderators: dict[str, str]) -> None:
        self._secret = admin_token.encode()
        self._staff: dict[str, tuple[Role, str]] = {
            **{token: ("moderator", title) for token, title in moderators.items()},
            admin_token: ("admin", "The admin"),
        }
        self.guesses_from = lru_cache(4096)(lambda network: Guesses())

    def _seal(self, text: str) -> str:
        return hmac.new(self._secret, text.encode(), "sha256").hexdigest()

    def pass_for(self, caller: Caller, door: Door) -> str:
        """The cookie's value. It lasts as long as the admin's token and what it stands for."""
        for token, staff in self._staff.items():
            if staff == (caller.role, caller.title):
                return self._seal(f"token {token}")
        return self._seal(f"password {door.password}") if caller.invited else ""

    def identify(self, connection: HTTPConnection, door: Door, password: str | None = None) -> Caller:
        """With a `password`, even an empty one, any cookie is passed over."""
        address = connection.client.host if connection.client else ""
        origin, key = "" if is_loopback(address) else address, connection.headers.get(PLAYER_KEY)
        guest, given = door.holder_of(key) if key else None, _secret_in(connection)
        cookie = connection.cookies.get(cookie_name(connection), "") if password is None else ""
        for token, (role, title) in self._staff.items():
            if _same(token, given) or _same(token, unquote(given)):
                return Caller(origin, role, title, invited=True, guest=guest)
        for token, (role, title) in self._staff.items() if cookie else ():
            if _same(self._seal(f"token {token}"), cookie):
                return Caller(origin, role, title, invited=True, by_cookie=True, guest=guest)
        if door.password and cookie and _same(self._seal(f"password {door.password}"), cookie):
            return Caller(origin, invited=True, by_cookie=True, guest=guest)
        if not (door.password and (given := password or given)):
            return Caller(origin, guest=guest)
        guesses = self.guesses_from(network_of(origin))
        if guesses.left.wait_for():
            return Caller(origin, throttled=True, guest=guest)
        if any(map(door.is_password, {given, unquote(given)})):
            return Caller(origin, invited=True, guest=guest)
        if guesses.last != digest(given):
            guesses.last = digest(given)
            guesses.left.spend()
        return Caller(origin, guest=guest)


def _secret_in(connection: HTTPConnection) -> str:
    scheme, _, secret = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return secret.encode("latin-1").decode(errors="replace").strip()
    # A browser cannot give a socket headers.
    return connection.query_params.get("password", "") if connection.scope["type"] == "websocket" else ""


def _same(wanted: str, given: str) -> bool:
    return hmac.compare_digest(wanted.encode(), given.encode())
