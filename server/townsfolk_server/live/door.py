"""Who may come in, and under what name. It is kept in the run, so it holds digests and no secrets."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable

from pydantic import BaseModel

from townsfolk_server.core.orders import CRIER
from townsfolk_server.core.town import RefusedError
from townsfolk_server.protocol import MAX_NAME

MAX_GUESTS = 10_000
PUNCTUATION = " -_.'’"
BLANK_LETTERS = "\u115f\u1160"
LOOKALIKE_SCRIPTS = {"LATIN", "CYRILLIC", "GREEK"}


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def skeleton(name: str) -> str:
    """The same for names that differ only in case, accents, spacing or width."""
    return "".join(letter for letter in unicodedata.normalize("NFKD", name).casefold() if letter.isalnum())


def clean_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFKC", name).split())
    if not skeleton(name) or any(
        c in BLANK_LETTERS or (c not in PUNCTUATION and unicodedata.category(c)[0] not in "LMN") for c in name
    ):
        raise RefusedError("name", "A name is made of letters, digits, spaces, hyphens and apostrophes.")
    if len(name) > MAX_NAME:
        raise RefusedError("name", f"A name has at most {MAX_NAME} letters.")
    if len({unicodedata.name(letter, "?").split()[0] for letter in name} & LOOKALIKE_SCRIPTS) > 1:
        raise RefusedError("name", "Write your name in one alphabet.")
    return name


class Guest(BaseModel):
    name: str
    key: str
    origin: str = ""
    """Of the network address they last came from; empty on the server's own machine."""
    muted: bool = False
    banned: bool = False


class Door(BaseModel):
    open: bool = True
    salt: str = ""
    password: str = ""
    max_players: int = 64
    minds_hidden: bool = False
    watching_speed: float = 60
    playing_speed: float = 1
    paused: bool = False
    guests: dict[str, Guest] = {}
    """By the skeleton of their name."""

    def _stretched(self, password: str) -> str:
        return hashlib.pbkdf2_hmac("sha256", password.encode(), self.salt.encode(), 5000).hex()

    def set_password(self, password: str) -> None:
        self.salt = secrets.token_hex(8)
        self.password = password and self._stretched(password)

    def guest(self, name: str) -> Guest:
        if guest := self.guests.get(skeleton(name)):
            return guest
        raise RefusedError("unknown", f"No player called {name} has been in this town.")

    def admit(
        self,
        name: str,
        key: str,
        password: str,
        origin: str,
        present: Iterable[str],
        residents: Iterable[str],
    ) -> tuple[Guest, str]:
        """The guest and their key, which is new if they are. Raises `RefusedError`."""
        name, present, origin = clean_name(name), set(present), origin and digest(origin)
        guest = self.guests.get(skeleton(name))
        if guest and not secrets.compare_digest(guest.key, digest(key)):
            raise RefusedError(
                "name_taken", f"Another player is called {guest.name}; choose a different name."
            )
        banned_origins = {other.origin for other in self.guests.values() if other.banned} - {""}
        if guest.banned if guest else origin in banned_origins:
            raise RefusedError("banned", "You have been banned from this town.")
        if not (guest and guest.name in present):
            if not self.open:
                raise RefusedError("closed", "This town is closed to new arrivals just now.")
            if len(present) >= self.max_players or (not guest and len(self.guests) >= MAX_GUESTS):
                raise RefusedError("full", "This town is full; try again later.")
            if self.password and not secrets.compare_digest(self.password, self._stretched(password)):
                raise RefusedError("password", "That is not this town's password.")
        if guest is None:
            # Residents hear and speak of people by their first names.
            claims = {skeleton(name), skeleton(name.split()[0])}
            for resident in residents:
                if claims & {skeleton(resident), skeleton(resident.split()[0])}:
                    raise RefusedError("name_taken", f"{resident} lives here; choose a different name.")
            if skeleton(name) == skeleton(CRIER):
                raise RefusedError("name_taken", f"{CRIER} speaks for the town; choose a different name.")
            key = secrets.token_urlsafe(18)
            guest = self.guests[skeleton(name)] = Guest(name=name, key=digest(key))
        guest.origin = origin
        return guest, key
