"""The JSON bodies under `/api/admin/cast`, with which the console prepares newcomers and saves the town."""

from pydantic import BaseModel, Field

from townsfolk_server.shapes import LONGEST_FILE, Order
from townsfolk_worlds.address import Address
from townsfolk_worlds.sheet import Look


class DraftOrder(Order):
    """`/api/admin/cast/draft`."""

    text: str = Field(min_length=1, max_length=LONGEST_FILE)
    """A resident's file, which need have no `home`."""
    home: str | None = Field(None, max_length=1000)
    """In place of the file's, with its `stay`. Empty for wherever there is room."""
    for_the_day: bool = False


class DayPart(BaseModel):
    start: float
    activity: str
    address: Address
    emoji: str


class ResidentDraft(BaseModel):
    """Someone as they would live here. `text` and `portrait` are for `/api/admin/add-resident`."""

    text: str
    portrait: str
    """A PNG in Base64, or empty."""
    notes: list[str]
    name: str
    age: int
    occupation: str
    traits: str
    background: str
    look: Look
    home: Address
    stay: str
    day: list[DayPart]


class ResidentFile(BaseModel):
    """`GET /api/admin/cast/file?name=`."""

    text: str


class SaveOrder(Order):
    """`/api/admin/cast/save`."""

    name: str = Field(pattern=r"^\w[\w -]{0,59}$")
    """Of a new folder under `worlds/` in the server's home."""


class SavedTown(BaseModel):
    path: str
    residents: int
