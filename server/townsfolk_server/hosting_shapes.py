"""The JSON bodies of the door, of moderation and of a player's own routes."""

from typing import Literal

from pydantic import BaseModel, Field

from townsfolk_server.shapes import Order, PlayerRow


class Knock(Order):
    """`POST /api/door`, which is open to all. A token goes in `Authorization`."""

    password: str = Field("", max_length=200)


class Entrance(BaseModel):
    """The answer to a `Knock`. It also sets a cookie, for a page's pictures and socket."""

    private: bool
    has_password: bool
    invited: bool
    """The password or a token was right."""
    role: str
    """admin, moderator, or empty."""


class Players(BaseModel):
    """`GET /api/admin/players`, and what a moderator gets for an order."""

    players: list[PlayerRow]


class MoveCode(BaseModel):
    """`POST /api/me/code`: for carrying on from another device. It works once."""

    code: str
    seconds: int


class Move(Order):
    """`POST /api/me/move`."""

    code: str = Field(min_length=1, max_length=40)


class PlayerKey(BaseModel):
    """The answer to a `Move`: what `join` needs."""

    name: str
    key: str


class SelfErasure(Order):
    """`POST /api/me/erase`. A `dry_run` shows what would go, and changes nothing."""

    dry_run: bool = False


class EraseOrder(SelfErasure):
    """`POST /api/admin/erase`: a visitor; or a `line`, of that person's if one is named."""

    name: str = Field("", max_length=200)
    line: str = Field("", max_length=2000)
    """Its whole text. Of an object's state or an attempt, a part will do."""


class ErasedText(BaseModel):
    kind: Literal["line", "memory"]
    who: str
    text: str


class Erased(BaseModel):
    """What has gone, or in a dry run would go."""

    dry_run: bool = False
    lines: int
    events: int
    """Besides the lines."""
    memories: int
    prompts: int
    objects: int
    interviews: int
    residents: list[str]
    """Those who forget something."""
    texts: list[ErasedText]
    """The first of the lines and the memories."""
    copies: list[str] = []
    """The forks and copies in the data folder that have it too. The admin alone is told."""
    left: list[str] = []
    """A sentence for each file that could not be cleared."""
