"""What some words can refer to, and so which meanings the model is offered."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Commitment, Line
from townsfolk_workers.faculties import commitments
from townsfolk_workers.faculties.deeds import requests, things
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.model.meanings import ACTS, Asking, Meaning
from townsfolk_workers.policies.rules.language import copying, cues
from townsfolk_workers.policies.rules.language.invitations import particulars
from townsfolk_workers.policies.rules.language.moments import day_pattern
from townsfolk_workers.policies.rules.language.places import meeting_room, where
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address, name_of, sector_of
from townsfolk_worlds.calendar import spoken_time
from townsfolk_worlds.world import World

MOST_PLACES = 14
MOST_PEOPLE = 30
HERE, THEIR_HOME, OWN_HOME = "here", "their home", "my home"
UNSAID, SOMETHING_ELSE = "unsaid", "something else"
TEMPERATURE = 0.3
"""For a call that reads a line. What was meant is no matter for chance."""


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
    proposal: str
    """The resident's latest line that may name a time, and so propose a meeting."""
    things: Sequence[str] = ()
    people: Sequence[str] = ()
    on_a_task: bool = False
    escorting: bool = False
    """The task is to follow the speaker, or to lead them."""
    own_words: str = ""
    """The resident's part of the `words`."""
    between_residents: bool = False
    discussed: Address = ""
    """A place that was named before the last line, so that a meeting there may be under discussion."""

    @property
    def may_accept(self) -> bool:
        return bool(self.proposal)

    @property
    def last_line(self) -> str:
        return self.words.rpartition("\n")[2]

    @property
    def line_before(self) -> str:
        return "".join(self.words.splitlines()[-2:-1])

    @property
    def asks_for_terms(self) -> bool:
        """Whether the last line only asks where or when to meet, which the resident is to say."""
        line = self.last_line
        return bool(self.own_words) and cues.asks_where_or_when(line) and not copying.only_time(line)

    @property
    def may_claim_a_past(self) -> bool:
        """Between residents, a small model takes much that is said to "you" for such a claim."""
        line = self.last_line
        plainly = not self.between_residents or cues.may_claim_a_past(line) or cues.is_foreign(line)
        return plainly and cues.may_involve_hearer(line)

    def limits(self, world: World, *, requests: bool, left_out: Sequence[str] = ()) -> Limits:
        numbered = list(enumerate(self.memories, 1))
        absent = {
            "Accept": not self.may_accept,
            "Reschedule": not self.promises and (not self.discussed or "Invite" in left_out),
            "Cancel": not (self.promises or self.on_a_task),
            "Bring": not self.things,
            "Give": not self.things,
            "they": True,
            **({} if requests else {form.__name__: True for form in get_args(Asking)}),
        }
        # With a promise standing, to decline may be to call it off.
        barred = {("Plain", "decline"): bool(self.promises), ("Accompany", "stop"): not self.on_a_task}
        names = {
            f"{form.__name__}.act": [
                name
                for they in get_args(form.model_fields["they"].annotation)
                if not barred.get((form.__name__, they))
                for name in ACTS[they]
            ]
            for form in get_args(Meaning)
        }
        return Limits(
            options={
                **names,
                "place": [UNSAID, *self.places],
                # Offered one promise and "something else", a small model mostly takes the latter.
                "what": [*self.promises, SOMETHING_ELSE] if len(self.promises) > 1 else [],
                "thing": [*self.things, SOMETHING_ELSE],
                "Bring.to": [self.speaker, *self.people],
                "Relay.to": [UNSAID, *self.people],
                "Deny.memory": [0, *(n for n, m in numbered if is_hearsay(m))],
                "Reminisce.memory": [0, *(n for n, m in numbered if self.is_first_hand(m))],
            },
            patterns={"day": day_pattern(world.calendar)},
            left_out=[*left_out, *(name for name, out in absent.items() if out)],
        )

    def promise_called(self, what: str) -> str:
        """Which of the `promises` the model's words are for, or else `SOMETHING_ELSE`."""
        if what in self.promises:
            return what
        # Having spoken of a place in its reply, a small model calls the plan by it.
        by_place = len(self.promises) == 1 and any(what.casefold() == name.casefold() for name in self.places)
        named = (
            name
            for name, promise in self.promises.items()
            if by_place or copying.shares_a_stem(what, promise.what) or copying.is_any_meeting(what)
        )
        return next(named, SOMETHING_ELSE)

    def is_first_hand(self, memory: Memory) -> bool:
        """Whether it can bear out a past with the speaker. Their own say-so cannot."""
        named = self.speaker.split()[0] in memory.text
        return named and (memory.teller != self.speaker or memory.kind == "chat")


def only(limits: Limits, they: str) -> Limits:
    """Narrowed to the one thing that `they` do."""
    forms = {form.__name__: get_args(form.model_fields["they"].annotation) for form in get_args(Meaning)}
    return replace(
        limits,
        options={**limits.options, **{f"{name}.act": ACTS[they][:1] for name in forms}},
        left_out=[*limits.left_out, *(name for name in forms if they not in forms[name])],
    )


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


def setting_in(thinking: Thinking, speaker: str, lines: Sequence[Line], memories: list[Memory]) -> Setting:
    """For a talk. A day or a place that a third person names is no part of what these two arrange."""
    ours = {thinking.name, speaker, *(line.speaker for line in lines[-1:])}
    words = "\n".join(line.text for line in lines if line.speaker in ours)
    own = "\n".join(line.text for line in lines if line.speaker == thinking.name)
    setting = setting_of(thinking, speaker, words, memories, own_words=own)
    return replace(setting, between_residents=not any(line.player for line in lines[-1:]))


def setting_of(
    thinking: Thinking, speaker: str, words: str, memories: list[Memory], *, own_words: str = ""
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
    others = [sheet.name for sheet in world.residents if sheet.name not in (thinking.name, speaker)]
    others.sort(key=lambda name: (name.split()[0] not in words, name not in thinking.mind.bonds))
    task = thinking.job.situation.task
    proposal = next(filter(cues.may_hold_a_time, reversed(own_words.splitlines())), "")
    return Setting(
        *(speaker, places, named_promises, memories, words, proposal),
        things=things.nameable(thinking),
        people=others[:MOST_PEOPLE],
        own_words=own_words,
        on_a_task=task is not None,
        escorting=task is not None and task.kind in ("follow", "lead") and task.asker == speaker,
        discussed=where(words.rpartition("\n")[0], world) or "",
    )


def _with_kind(world: World, name: str, room: Address) -> str:
    """People say "the pub" for a place that is called something else."""
    kind = world.place[sector_of(room)].kind
    return name if not kind or kind.casefold() in name.casefold() else f"{name} ({kind})"


def prompt_values(thinking: Thinking, setting: Setting) -> dict[str, Any]:
    world, now = thinking.world, thinking.now
    return {
        "places": [_with_kind(world, name, room) for name, room in public_places(thinking).items()],
        "circumstances": requests.circumstances(thinking),
        "promises": [
            f"{c.what} {particulars(c, world, now)}{' (perhaps)' * (c.state == 'maybe')}"
            for c in setting.promises.values()
        ],
        "memories": setting.memories,
        "speaker": setting.speaker.split()[0],
        "may_accept": setting.may_accept,
    }
