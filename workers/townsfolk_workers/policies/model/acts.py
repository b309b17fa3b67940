"""The forms in which the model says what some words mean. It copies; `reading` does the books."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Commitment
from townsfolk_workers.faculties import commitments
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Reply
from townsfolk_workers.policies.rules.language.invitations import particulars
from townsfolk_workers.policies.rules.language.moments import day_pattern
from townsfolk_workers.policies.rules.language.places import meeting_room, where
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address, name_of, sector_of
from townsfolk_worlds.calendar import spoken_time
from townsfolk_worlds.world import World

MOST_PLACES = 14
HERE, THEIR_HOME, OWN_HOME = "here", "their home", "my home"
UNSAID, SOMETHING_ELSE = "unsaid", "something else"
TEMPERATURE = 0.4
"""For a call that reads a line. What was meant is no matter for chance."""


# Asked for a label outright, a 3B model gives one label for everything. So it first puts the line's gist in
# its own words, and the labels are the verbs that it tends to use there.


class Invite(BaseModel):
    they: Literal["invite"]
    day: str = ""
    time: str = ""
    where: str = ""
    place: str = ""
    occasion: str = ""
    answer: Reply = "maybe"


class Accept(BaseModel):
    they: Literal["agree"]
    day: str = ""
    time: str = ""
    where: str = ""
    place: str = ""
    occasion: str = ""


class Reschedule(BaseModel):
    they: Literal["reschedule"]
    what: str = ""
    day: str = ""
    time: str = ""
    where: str = ""
    place: str = ""
    answer: Reply = "maybe"


class Cancel(BaseModel):
    they: Literal["cancel"]
    what: str = ""


class Tell(BaseModel):
    they: Literal["inform"]
    that: str = ""


class Deny(BaseModel):
    they: Literal["correct"]
    truth: str = ""
    memory: int = 0


class Reminisce(BaseModel):
    they: Literal["reminisce"]
    memory: int = 0


class Plain(BaseModel):
    they: Literal["ask", "decline", "demand", "greet", "leave"]


CHATTING = Plain(they="greet")
Meaning = Invite | Accept | Reschedule | Cancel | Tell | Deny | Reminisce | Plain


class Turn(BaseModel):
    """What was meant and what is decided come first, so that the words follow them."""

    gist: str = ""
    heard: Meaning = CHATTING
    say: str
    end: bool = False


@dataclass(frozen=True)
class Setting:
    """What the words can refer to. The model is offered only the acts that are possible in it."""

    speaker: str
    """The resident's own name, for a whisper."""
    places: dict[str, Address]
    promises: dict[str, Commitment]
    """Those that the speaker could move or call off, by a few words for each."""
    memories: list[Memory]
    words: str
    """All that has been said, a line each."""
    may_accept: bool

    @property
    def last_line(self) -> str:
        return self.words.rpartition("\n")[2]

    def limits(self, world: World, *, answering: bool, left_out: Sequence[str] = ()) -> Limits:
        numbered = list(enumerate(self.memories, 1))
        subject = self.speaker.split()[0]
        absent = {
            "Accept": not self.may_accept,
            "Reschedule": not self.promises,
            "Cancel": not self.promises,
            "answer": not answering,
        }
        return Limits(
            options={
                "place": [UNSAID, *self.places],
                "what": [*self.promises, SOMETHING_ELSE],
                "Deny.memory": [0, *(n for n, m in numbered if is_hearsay(m))],
                "Reminisce.memory": [0, *(n for n, m in numbered if self.is_first_hand(m))],
            },
            # Begun with the speaker's name, the gist is of their line, and not of the reply that is to come.
            patterns={
                "day": day_pattern(world.calendar),
                "gist": f'^{subject} [^"\\\\]+$' if subject.isalpha() else "",
            },
            left_out=[*left_out, *(name for name, out in absent.items() if out)],
        )

    def is_first_hand(self, memory: Memory) -> bool:
        """Whether it can bear out a past with the speaker. Their own say-so cannot."""
        named = self.speaker.split()[0] in memory.text
        return named and (memory.teller != self.speaker or memory.kind == "chat")


def is_hearsay(memory: Memory) -> bool:
    return memory.origin in ("heard", "read", "whispered") and memory.kind != "chat"


def public_places(thinking: Thinking) -> dict[str, Address]:
    """By name. It is the same list for a whole small town, so that prompts begin alike."""
    world, found = thinking.world, {}
    known = {sector_of(address) for address in thinking.mind.places}
    sectors = [s.address for s in world.sectors if any(a.public for a in world.arenas_in[s.address])]
    if len(sectors) > MOST_PLACES:
        sectors = sorted(sectors, key=lambda sector: sector not in known)[:MOST_PLACES]
    for sector in sectors:
        found[name_of(sector)] = meeting_room(world, sector)
    return found


def setting_of(
    thinking: Thinking, speaker: str, words: str, memories: list[Memory], *, may_accept: bool = False
) -> Setting:
    world, places = thinking.world, public_places(thinking)
    # A place that is named may be one room of a building, or beyond the list.
    if named := where(words, world):
        places[name_of(sector_of(named))] = named
    if thinking.job.address in world.place:
        places[HERE] = thinking.job.address
    for label, name in ((THEIR_HOME, speaker), (OWN_HOME, thinking.name)):
        for sheet in (sheet for sheet in world.residents if sheet.name == name):
            places[label] = meeting_room(world, sector_of(sheet.home))
    in_person = speaker in getattr(thinking.job.question, "others", ())
    promises = commitments.ahead(thinking, speaker if in_person else "")
    named_promises: dict[str, Commitment] = {}
    for promise in promises[:4]:
        label = f"our {promise.what.removeprefix('a ').removeprefix('an ')}"
        named_promises[f"{label} at {spoken_time(promise.start)}" if label in named_promises else label] = (
            promise
        )
    return Setting(speaker, places, named_promises, memories, words, may_accept)


def prompt_values(thinking: Thinking, setting: Setting) -> dict[str, Any]:
    world, now = thinking.world, thinking.now
    return {
        "places": list(public_places(thinking)),
        "promises": [
            f"{c.what} {particulars(c, world, now)}{' (perhaps)' * (c.state == 'maybe')}"
            for c in setting.promises.values()
        ],
        "memories": setting.memories,
        "speaker": setting.speaker.split()[0],
        "may_accept": setting.may_accept,
    }
