"""What the run file keeps of tasks and things."""

from typing import Literal

from townsfolk_workers.contract.deeds import Task
from townsfolk_worlds.address import Address
from townsfolk_worlds.frozen import Frozen

Cause = Literal["placed", "bought", "taken", "stolen", "given", "dropped", "made", "used up", "removed"]


class Transfer(Frozen):
    """A thing has come to be, changed hands, or ceased to be."""

    t: Literal["transfer"] = "transfer"
    cause: Cause
    item: int
    thing: str
    giver: str = ""
    taker: str = ""
    """Each is empty where that is no person."""
    owner: str = ""
    """Afterwards."""
    address: Address
    price: int = 0
    why: int | None = None


class TaskRecord(Frozen):
    """A task has been declined or begun, has come a step further, or has ended."""

    t: Literal["task"] = "task"
    resident: str
    task: Task
