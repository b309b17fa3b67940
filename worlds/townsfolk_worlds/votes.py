"""A question that a town decides."""

from townsfolk_worlds.address import Address
from townsfolk_worlds.frozen import Frozen

MOST_OPTIONS = 8


class Vote(Frozen):
    question: str
    options: tuple[str, ...]
    address: Address
    """The room where ballots are cast."""
    notice: float
    """When the crier announces it."""
    start: float
    end: float
    voters: tuple[str, ...] = ()
    """Who may vote. With none named, every resident and player may."""
    role: str = ""
    """What the winner becomes. The options are then people, and a player may stand."""
    rules: dict[str, str] = {}
    """By option: the rule that comes into force if it wins."""
