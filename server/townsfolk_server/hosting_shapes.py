"""The JSON bodies of the door, of moderation and of a player's own routes."""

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
