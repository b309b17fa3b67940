"""What a script, an experiment or a fork does to a town. A run records each as it would the admin's order."""

from dataclasses import dataclass

from townsfolk_server import shapes
from townsfolk_server.core import orders
from townsfolk_server.core.deeds import votes
from townsfolk_server.core.town import Town
from townsfolk_server.runs.records import Records
from townsfolk_server.study.experiments import visitors

SHAPES: dict[str, type[shapes.Order]] = {
    "whisper": shapes.MindOrder,
    "currently": shapes.MindOrder,
    "object": shapes.ObjectOrder,
    "announce": shapes.Announcement,
    "vote": shapes.VoteOrder,
    "say": visitors.VisitorLine,
    "go_to": visitors.VisitorMove,
    "thing": visitors.VisitorHandling,
    "attempt": visitors.VisitorAttempt,
    "ballot": visitors.VisitorBallot,
    "visitor_leaves": visitors.VisitorOrder,
}
WORDS = ("text", "state", "question", "do", "thing", "choice")


@dataclass(frozen=True)
class Intervention:
    time: float
    kind: str
    order: shapes.Order

    def summary(self) -> dict[str, str]:
        """The same four keys for every kind."""
        keys = self.order.model_dump()
        return {
            "resident": keys.get("resident", ""),
            "visitor": keys.get("visitor", ""),
            "place": keys.get("address", keys.get("place", "")),
            "text": " ".join(keys[name] for name in WORDS if name in keys),
        }

    def carry_out(self, town: Town) -> None:
        """Raises `RefusedError` for a name or an address that is not there."""
        match self.order:
            case shapes.MindOrder(resident=name, text=text):
                (orders.whisper if self.kind == "whisper" else orders.set_currently)(town, name, text)
            case shapes.ObjectOrder(address=address, state=state):
                orders.set_object(town, address, state)
            case shapes.Announcement(text=text):
                orders.announce(town, text)
            case shapes.VoteOrder():
                votes.call(town, self.order)
            case visitors.VisitorHandling():
                visitors.handle(town, self.order)
            case visitors.VisitorAttempt():
                visitors.attempt(town, self.order)
            case visitors.VisitorBallot():
                visitors.take_part(town, self.order)
            case visitors.VisitorLine():
                visitors.say(town, self.order)
            case visitors.VisitorMove():
                visitors.go_to(town, self.order)
            case visitors.VisitorOrder():
                visitors.leave(town, self.order)


def recorded(records: Records) -> list[Intervention]:
    """Those that a run has had, in order."""
    return [
        Intervention(time, kind, SHAPES[kind].model_validate_json(details))
        for time, kind, details in records.query("SELECT time, kind, details FROM orders ORDER BY id")
        if kind in SHAPES
    ]
