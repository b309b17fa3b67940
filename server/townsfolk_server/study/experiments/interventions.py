"""What an experiment or a fork does to a town. A run records each as it would the admin's order."""

from dataclasses import dataclass

from townsfolk_server import shapes
from townsfolk_server.core import orders
from townsfolk_server.core.town import Town
from townsfolk_server.runs.records import Records

SHAPES: dict[str, type[shapes.Order]] = {
    "whisper": shapes.MindOrder,
    "currently": shapes.MindOrder,
    "object": shapes.ObjectOrder,
    "announce": shapes.Announcement,
}


@dataclass(frozen=True)
class Intervention:
    time: float
    kind: str
    order: shapes.Order

    def carry_out(self, town: Town) -> None:
        """Raises `RefusedError` for a name or an address that is not there."""
        match self.order:
            case shapes.MindOrder(resident=name, text=text):
                (orders.whisper if self.kind == "whisper" else orders.set_currently)(town, name, text)
            case shapes.ObjectOrder(address=address, state=state):
                orders.set_object(town, address, state)
            case shapes.Announcement(text=text):
                orders.announce(town, text)


def recorded(records: Records) -> list[Intervention]:
    """Those that a run has had, in order."""
    return [
        Intervention(time, kind, SHAPES[kind].model_validate_json(details))
        for time, kind, details in records.query("SELECT time, kind, details FROM orders ORDER BY id")
        if kind in SHAPES
    ]
