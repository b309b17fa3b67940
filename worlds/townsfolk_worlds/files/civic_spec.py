"""What `things`, `money` and `votes` in `world.yaml` can say."""

from typing import Annotated

from pydantic import Field

from townsfolk_worlds.files.values import Names, Spec, Text
from townsfolk_worlds.votes import MOST_OPTIONS

Amount = Annotated[int, Field(ge=0, le=1_000_000)]
Few = Annotated[Names, Field(max_length=50)]
Sentence = Annotated[Text, Field(min_length=1, max_length=200)]


class ItemSpec(Spec):
    """A kind of thing that can be carried."""

    emoji: Annotated[Text, Field(max_length=8)] = "📦"
    use: Annotated[Text, Field(max_length=60)] = ""
    """What using it looks like, to follow "is"."""
    used_up: bool = False
    """Whether using it is the end of it."""
    sold_at: Few = []
    """Places that never run out of it. With no price, it is there for the taking."""
    price: Amount = 0
    made_from: Annotated[Names, Field(max_length=4)] = []
    """The things that someone can make it from."""
    lies_at: Few = []
    """Places where it lies at the start."""
    count: Annotated[int, Field(ge=1, le=10)] = 1
    """How many lie at each."""
    owner: Text = ""
    """Whose those are."""
    carried_by: Few = []
    """Residents who start with one of their own."""


class MoneySpec(Spec):
    name: Annotated[Text, Field(min_length=1, max_length=20)] = "coins"
    each: Amount = 20
    """What everyone starts with, and is brought back up to each midnight."""


class VoteSpec(Spec):
    """A question that the town decides."""

    question: Sentence
    options: Annotated[Names, Field(min_length=1, max_length=MOST_OPTIONS)]
    """Answers, or with `role` the candidates."""
    place: Text
    start: Text
    """Such as "2023-03-01 17:00"."""
    minutes: Annotated[int, Field(ge=30, le=12 * 60)] = 120
    voters: Annotated[Names, Field(max_length=2000)] = []
    """Who may vote. Every resident and player, if left out."""
    role: Annotated[Text, Field(max_length=40)] = ""
    """What the winner becomes, such as mayor."""
    rules: Annotated[dict[Text, Sentence], Field(max_length=MOST_OPTIONS)] = {}
    """By option: the rule that comes into force if it wins."""


class PlannedVoteSpec(VoteSpec):
    notice: Annotated[int, Field(ge=1, le=1000)] = 24
    """How many hours ahead the crier announces it."""
