"""The JSON bodies of the routes under `/api/admin/models`. No answer holds a key."""

from typing import Literal

from pydantic import BaseModel, Field

from townsfolk_server.shapes import Order
from townsfolk_workers.contract.inspection import Finding, ModelServer
from townsfolk_workers.settings import Key, PriceList, Url


class ServerOrder(Order):
    """`/api/admin/models/list`. Without a key, the one in use serves, but only for its own host."""

    base_url: Url = Field("", max_length=2000)
    api_key: Key = Field("", max_length=8000, exclude=True)


class ModelOrder(ServerOrder):
    """`/api/admin/models/test`, `/use` and `/pull`. A model that begins with "hf:" needs no address."""

    model: str = Field(min_length=1, max_length=300, pattern=r"^[^\x00-\x1f]+$")
    slots: int | None = Field(None, ge=1, le=256)
    prices: PriceList = Field("", max_length=2000)
    remember: bool = False
    """Use it again at later starts, unless the settings name a model."""


class FoundServers(BaseModel):
    """`POST /api/admin/models/find`, and `/list` with just one."""

    servers: list[ModelServer]


class ModelTask(BaseModel):
    """The latest thing that the admin has had done about a model. One runs at a time."""

    kind: Literal["test", "use", "pull"]
    model: str
    state: Literal["running", "done", "failed", "stopped"] = "running"
    detail: str = ""
    progress: tuple[int, int] | None = None
    """Bytes pulled or scenes played, and of how many."""
    findings: list[Finding] = []


class ModelsView(BaseModel):
    """`GET /api/admin/models`."""

    switchable: bool
    """False if this server starts no workers."""
    base_url: str
    """Without any password or query; empty for the embedded engine, or if no model was chosen yet."""
    has_key: bool
    named: bool
    """The settings name a model, which a later start will use whatever is remembered."""
    task: ModelTask | None
