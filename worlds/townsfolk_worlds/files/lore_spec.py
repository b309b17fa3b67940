"""What `lore` in `world.yaml` can say."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from townsfolk_worlds.files.values import Lower, Name, Names, Spec, Text
from townsfolk_worlds.lore import CONVICTION, MASTERY, Grounds, Level, Way

Mastery = Annotated[int, Field(ge=0, le=MASTERY)]
Conviction = Annotated[int, Field(ge=0, le=CONVICTION)]
Lines = Annotated[list[Text], Field(max_length=100)]
MOST = Field(max_length=100)


class FactSpec(Spec):
    text: Text
    """One sentence that stands on its own."""
    level: Annotated[int, Field(ge=1, le=MASTERY)] = 1
    """The mastery at which it is known."""
    against: Text = ""
    """A doctrine that it tells against."""


def _fact(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


class DomainSpec(Spec):
    """A field of knowledge."""

    facts: Annotated[
        list[Annotated[FactSpec, BeforeValidator(_fact, json_schema_input_type=str | FactSpec)]], MOST
    ] = []
    kinds: Names = []
    """The kinds of resident that can learn it. All, if left out."""
    forbidden: bool = False
    """Its facts are kept like secrets, and told only to the trusted."""


class LearningSpotSpec(Spec):
    """A book, a spot or an animal that something can be learnt from."""

    at: Text
    """An object, or a room."""
    way: Annotated[Way, Lower] = "read"
    """A book must be used. For the others it is enough to stay in the room."""
    domain: Text = ""
    up_to: Mastery = MASTERY
    """The level of the hardest fact that it holds."""
    says: Lines = []
    """Sentences of its own, one a visit."""
    needs: Text = ""
    """The ability that it takes."""


class EffectSpec(Spec):
    """What an ability does to its target. With none of these, they only stand there for a while."""

    grounds: Annotated[Grounds, Lower] = "suspicion"
    """What the holder needs before trying it: hunch, suspicion or proof."""
    sleeps: bool = False
    reveals: Annotated[int, Field(ge=0, le=10)] = 0
    """How many secrets the target says aloud to the holder."""
    leads_away: bool = False
    """The target goes to the holder's workplace or home."""
    removes: bool = False
    """The target is taken to the `prison` for good."""
    emoji: Annotated[Text, Field(max_length=8)] = "💫"


class AbilitySpec(Spec):
    level: Annotated[Level, Lower] = "professional"
    """Everyone has the basic ones."""
    needs: Names = []
    """Abilities of the same level or a lower one, which a holder must have too."""
    effect: Annotated[Text, Lower] = "none"
    """none, ward, or one of the lore's `effects`."""
    doing: Text = ""
    """What witnesses see, to follow "is". {target} stands for the other's name."""
    suffering: Text = ""
    """What its target then is, to follow "is"."""
    power: Annotated[int, Field(ge=-10, le=10)] = 0
    """Added to the holder's skill in a check."""
    resists: Names = []
    """For a ward: the effects that it opposes."""
    reach: Annotated[int, Field(ge=0, le=50)] = 0
    """For a ward: how many tiles around its holder it covers."""
    minutes: Annotated[int, Field(ge=5, le=240)] = 15
    """How long the effect lasts."""
    rest: Annotated[int, Field(ge=1, le=10_000)] = 4
    """Hours before it can be used again."""
    readiness: Annotated[float, Field(ge=0, le=1)] = 0
    """The chance of using it on someone who is under no suspicion."""
    against: Text = ""
    """A doctrine that the sight of it tells against."""
    objects: Names = []
    """Kinds of object that only its holders can use."""


class DoctrineSpec(Spec):
    text: Text
    """The teaching, in one sentence."""
    doubt: Text
    """The contrary, as a dissenter would put it."""
    conviction: Conviction = 70
    """That of a resident whose file gives none."""


class OffenceSpec(Spec):
    """What someone can be exposed as."""

    confession: Text
    """In the first person."""
    signs: Annotated[Names, Field(min_length=1, max_length=20)]
    """Phrases, one of which an accusation or a confession must hold."""


class LoreSpec(Spec):
    """What can be known, believed, done and punished."""

    common_sense: Lines = []
    """What all know and none can forget."""
    domains: Annotated[dict[Name, DomainSpec], MOST] = {}
    founts: Annotated[list[LearningSpotSpec], MOST] = []
    effects: Annotated[dict[Name, EffectSpec], MOST] = {}
    abilities: Annotated[dict[Name, AbilitySpec], MOST] = {}
    doctrines: Annotated[dict[Name, DoctrineSpec], MOST] = {}
    offences: Annotated[dict[Name, OffenceSpec], MOST] = {}
    prison: Text = ""
    """Where the seized are taken, off the map."""
