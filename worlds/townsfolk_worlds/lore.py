"""What can be known, believed, done and punished in a world. All of it is optional."""

from typing import Literal

from townsfolk_worlds.address import Address
from townsfolk_worlds.frozen import Frozen

MASTERY = 10
CONVICTION = 100

Level = Literal["basic", "bodily", "professional"]
Grounds = Literal["hunch", "suspicion", "proof"]
Way = Literal["read", "explore", "listen"]
Stance = Literal["faithful", "doubting", "private dissent", "open dissent"]


class Fact(Frozen):
    text: str
    level: int = 1
    """The mastery at which it is known."""
    against: str = ""
    """The doctrine that it tells against."""


class Domain(Frozen):
    name: str
    facts: tuple[Fact, ...] = ()
    kinds: tuple[str, ...] = ()
    """The kinds of resident that can learn it; empty for all."""
    forbidden: bool = False
    """Its facts are kept like secrets, and told only to the trusted."""


class LearningSpot(Frozen):
    """A book, a spot or an animal that something can be learnt from."""

    address: Address
    way: Way
    domain: str = ""
    up_to: int = MASTERY
    says: tuple[str, ...] = ()
    needs: str = ""
    """An ability."""


class Effect(Frozen):
    """What an ability does to the one that it works on, and what its holder needs before trying it."""

    grounds: Grounds = "suspicion"
    """`hunch`: being named in the holder's `suspects` will do. `proof`: only a confession will."""
    sleeps: bool = False
    """They fall asleep where they are."""
    reveals: int = 0
    """How many secrets they say aloud to the holder."""
    leads_away: bool = False
    """They go to the holder's workplace, or else the holder's home."""
    removes: bool = False
    """They are taken to the lore's `prison` for good."""
    emoji: str = "💫"


UNAIMED = ("none", "ward")
READY_MADE_EFFECTS = {
    "trance": Effect(grounds="hunch", sleeps=True, reveals=2, emoji="😴"),
    "command": Effect(leads_away=True, emoji="🚶"),
    "seize": Effect(grounds="proof", removes=True),
}
"""World format 1 has these three without defining them."""


class Ability(Frozen):
    name: str
    level: Level = "professional"
    needs: tuple[str, ...] = ()
    """Its parents in the tree."""
    effect: str = "none"
    """"none", "ward", or one of the lore's `effects`."""
    doing: str = ""
    """What witnesses see, to follow "is". Empty if nothing shows."""
    suffering: str = ""
    """What its target then is, to follow "is"."""
    power: int = 0
    """Added to the holder's skill."""
    resists: tuple[str, ...] = ()
    reach: int = 0
    """How many tiles around its holder a ward also covers."""
    minutes: int = 15
    rest: int = 4
    """Hours before it can be used again."""
    readiness: float = 0
    """The chance of using it on someone who is under no suspicion."""
    against: str = ""
    """The doctrine that the sight of it tells against."""
    objects: tuple[str, ...] = ()
    """Kinds of object that only its holders can use."""

    @property
    def aimed(self) -> bool:
        return self.effect not in UNAIMED


class Doctrine(Frozen):
    name: str
    text: str
    doubt: str
    """The contrary, as a dissenter would put it."""
    conviction: int = 70
    """That of a resident whose sheet gives none."""


class Offence(Frozen):
    """What someone can be exposed as."""

    name: str
    confession: str
    signs: tuple[str, ...]
    """Phrases, one of which an accusation or a confession must hold."""


class Lore(Frozen):
    common_sense: tuple[str, ...] = ()
    domains: dict[str, Domain] = {}
    founts: tuple[LearningSpot, ...] = ()
    effects: dict[str, Effect] = READY_MADE_EFFECTS
    abilities: dict[str, Ability] = {}
    doctrines: dict[str, Doctrine] = {}
    offences: dict[str, Offence] = {}
    prison: str = ""
    """Where the seized are taken. It lies off the map."""


def stance_at(conviction: int) -> Stance:
    if conviction >= 40:
        return "faithful" if conviction >= 60 else "doubting"
    return "private dissent" if conviction >= 20 else "open dissent"
