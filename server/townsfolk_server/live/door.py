"""Who may come in, and under what name. It is kept in the run, so it holds digests and no secrets."""

import hashlib
import secrets
from collections.abc import Collection, Iterable
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network

from pydantic import BaseModel

from townsfolk_server.core.town import RefusedError
from townsfolk_server.house_rules import HouseRules
from townsfolk_server.live.moderation.names import ERASED, check_new_name, clean_name, skeleton

MAX_GUESTS = 10_000
DEVICES = 5
PRIVATE = "This town is private; give its password."


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


@lru_cache(maxsize=4096)
def network_of(origin: str) -> str:
    """What counts as one address. A home on IPv6 has a whole /64 to choose from."""
    try:
        address = ip_address(origin)
    except ValueError:
        return origin
    if not isinstance(address, IPv6Address):
        return origin
    return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))


class Guest(BaseModel):
    name: str
    key: str
    more_keys: list[str] = []
    """Of the other devices that they have moved to."""
    origin: str = ""
    """Of the network address they last came from; empty on the server's own machine."""
    muted: bool = False
    banned: bool = False
    name_alone: bool = False
    """The ban spares their address."""
    trusted: bool = False
    person: str = ""
    """Shared by the names that were taken one after another in one browser."""
    away: tuple[float, float | None] | None = None
    """The game times at which they last left, and came back."""

    def holds(self, key: str) -> bool:
        return digest(key) in (self.key, *self.more_keys)

    def add_key(self) -> str:
        key = secrets.token_urlsafe(18)
        self.more_keys = [*self.more_keys, digest(key)][1 - DEVICES :]
        return key


class DayBegan(BaseModel):
    """What the run had spent as a real day began."""

    date: str = ""
    tokens: int = 0
    dollars: float = 0


class Door(HouseRules):
    open: bool = True
    salt: str = ""
    password: str = ""
    max_players: int = 64
    minds_hidden: bool = False
    watching_speed: float = 60
    playing_speed: float = 1
    paused: bool = False
    until: float | None = None
    """The moment that the admin has the clock run ahead to."""
    today: DayBegan = DayBegan()
    aliases: int = 0
    guests: dict[str, Guest] = {}
    """By the skeleton of their name."""

    def _stretched(self, password: str) -> str:
        return hashlib.pbkdf2_hmac("sha256", password.encode(), self.salt.encode(), 5000).hex()

    def set_password(self, password: str) -> None:
        """Setting the same one again shuts nobody out."""
        if not self.is_password(password):
            self.salt = secrets.token_hex(8)
            self.password = password and self._stretched(password)

    def is_password(self, password: str) -> bool:
        return bool(self.password) and secrets.compare_digest(self.password, self._stretched(password))

    @property
    def shows_other_runs(self) -> bool:
        return self.other_runs and not (self.private or self.password or self.minds_hidden)

    def guest(self, name: str) -> Guest:
        if guest := self.guests.get(skeleton(name)):
            return guest
        raise RefusedError("unknown", f"No player called {name} has been in this town.")

    def mute(self, guest: Guest, muted: bool) -> None:
        """Under every name that they are known by."""
        for other in self.guests.values():
            if other is guest or (guest.person and other.person == guest.person):
                other.muted = muted

    def holder_of(self, key: str) -> Guest | None:
        wanted = digest(key)
        return next((g for g in self.guests.values() if g.key == wanted or wanted in g.more_keys), None)

    def check_ban(self, guest: Guest | None, origin: str) -> None:
        """Raises `RefusedError`."""
        # Earlier versions kept the digest of a whole IPv6 address.
        own = {digest(origin), digest(network_of(origin))} if origin else set()
        shut = any(g.banned and not g.name_alone and g.origin in own for g in self.guests.values())
        if (guest and guest.banned) or (shut and not (guest and guest.trusted)):
            raise RefusedError("banned", "You have been banned from this town.")

    def check(
        self, name: str, key: str, origin: str, present: Collection[str], residents: Iterable[str]
    ) -> Guest | None:
        """The guest, unless they are new. Raises `RefusedError`. The password is the caller's to check."""
        name = clean_name(name)
        guest = self.guests.get(skeleton(name))
        if guest and not guest.holds(key):
            raise RefusedError(
                "name_taken", f"Another player is called {guest.name}; choose a different name."
            )
        self.check_ban(guest, origin)
        if not (guest and guest.name in present):
            if not (self.open or guest):
                raise RefusedError("closed", "This town is closed to new arrivals just now.")
            if len(present) >= self.max_players or (not guest and len(self.guests) >= MAX_GUESTS):
                raise RefusedError("full", "This town is full; try again later.")
            if not (guest and guest.trusted):
                self._check_seats(origin, present)
        if guest is None:
            check_new_name(name, residents)
        return guest

    def _check_seats(self, origin: str, present: Iterable[str]) -> None:
        if most := self.seats_per_address:
            own, guests = _mark_of(origin), (self.guests.get(skeleton(name)) for name in present)
            if sum(guest.origin == own and not guest.trusted for guest in guests if guest) >= most:
                text = f"Your address has all of its {most} seats; the admin can give a class more."
                raise RefusedError("seats", text)

    def admit(self, guest: Guest | None, name: str, key: str, origin: str) -> tuple[Guest, str]:
        """After `check`. The guest and their key, which is new if they are."""
        if guest is None:
            before, name, key = key and self.holder_of(key), clean_name(name), secrets.token_urlsafe(18)
            guest = self.guests[skeleton(name)] = Guest(name=name, key=digest(key))
            if before:
                guest.person = before.person = before.person or secrets.token_hex(8)
                guest.muted = before.muted
        guest.origin = _mark_of(origin)
        return guest, key

    @property
    def next_alias(self) -> str:
        return f"{ERASED} {self.aliases + 1}"

    def release(self, name: str) -> None:
        self.forget(name, self.next_alias)

    def forget(self, name: str, alias: str) -> None:
        """Free a name. A ban on its address stays, under the alias, by which it can be lifted."""
        guest, self.aliases = self.guests.pop(skeleton(name), None), self.aliases + 1
        if guest and guest.banned and guest.origin and not guest.name_alone:
            self.guests[skeleton(alias)] = Guest(name=alias, key="", origin=guest.origin, banned=True)


def _mark_of(origin: str) -> str:
    return origin and digest(network_of(origin))
