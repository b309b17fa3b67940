"""Turns a resident's file into a sheet."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from difflib import get_close_matches

import numpy as np

from townsfolk_worlds.address import Address, Tile, arena_of, distance, name_of, sector_of
from townsfolk_worlds.calendar import HOUR
from townsfolk_worlds.errors import Cursor, suggest
from townsfolk_worlds.files.resident_spec import ParametersSpec, ResidentSpec
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.places import Thing
from townsfolk_worlds.resolve.access import Tenant, is_named_for
from townsfolk_worlds.resolve.directory import Directory
from townsfolk_worlds.resolve.habits import HabitResolver
from townsfolk_worlds.resolve.looks import look_of
from townsfolk_worlds.resolve.lore import endowment
from townsfolk_worlds.sheet import Parameters, Sheet, Tie
from townsfolk_worlds.voice import first_person, pronoun_in
from townsfolk_worlds.world import World

_LODGE = '"stay: lodger".'
_SLIP = 0.89
_SHORT_DAY = 6 * HOUR
_HAUNTS = 10
"""In a large town, only the nearest public places become pastimes unasked."""
_HOUSEHOLD = 8
"""In a larger house, living together does not make people acquainted."""
_UNCLEAR_DATE = re.compile(r"(?<![\d./-])((?<=\bon )\d\d?/\d\d?(?![\d/])|\d\d?([/.-])\d\d?\2\d{2,4})\b")


class Roll:
    """People by name, in any letter case, or by a first name that only one of them has."""

    def __init__(self, names: Iterable[str], whole: bool = True, *, lenient: bool = False) -> None:
        """A name that is missing from a roll that is not `whole` is no fault.

        From a `lenient` one it gets a warning, unless it looks like a slip for a name that is there.
        """
        self.names, self.whole, self._lenient = list(names), whole, lenient
        firsts = Counter(fold(name).split()[0] for name in self.names)
        self._known = {first: name for name in self.names if firsts[first := fold(name).split()[0]] == 1}
        self._known |= {fold(name): name for name in self.names}

    def find(self, name: str, cursor: Cursor, otherwise: str = "this is left out") -> str | None:
        if (found := self._known.get(fold(name))) is None and self.whole:
            if self._lenient and not self._is_a_slip(fold(name)):
                cursor.warn(f'No resident is called "{name}", so {otherwise}.')
            else:
                cursor.report(f'No resident is called "{name}". {suggest(name, self.names)}')
        return found

    def _is_a_slip(self, name: str) -> bool:
        """A letter or so off a resident's name, or a first name that several have."""
        alike = [known for known in map(fold, self.names) if known[:1] == name[:1]]
        return any(known.split()[0] == name for known in alike) or bool(
            get_close_matches(name, alike, 1, _SLIP)
        )


class Beds:
    """Gives each resident a bed of their own, or one side of one."""

    def __init__(self, world: World, directory: Directory) -> None:
        self._world, self._directory = world, directory
        self._sleepers = Counter(sheet.bed for sheet in world.residents)
        self.beds: dict[str, tuple[Address, Tile]] = {}

    def reserve(self, spec: ResidentSpec) -> None:
        """Keeps a bed in a room that is named after someone, before others choose theirs."""
        with suppress(ValueError):
            bed = self._bed(spec)
            if (
                not spec.stay
                and spec.name not in self.beds
                and is_named_for(arena_of(bed.address), spec.name)
            ):
                self._give(bed, spec.name)

    def _give(self, bed: Thing, name: str) -> None:
        self.beds[name] = bed.address, bed.spots[self._sleepers[bed.address] % len(bed.spots)]
        self._sleepers[bed.address] += 1

    def lodge(self, spec: ResidentSpec, cursor: Cursor) -> Tenant | None:
        workplace = ""
        try:
            workplace = sector_of(self._directory.find(spec.works_at)) if spec.works_at else ""
        except ValueError as error:
            cursor["works_at"].report(str(error))
        try:
            if spec.stay:
                self.beds[spec.name] = self._makeshift(spec)
            elif spec.name not in self.beds:
                self._give(self._bed(spec), spec.name)
        except ValueError as error:
            cursor["home"].report(str(error))
            return None
        pronouns = spec.pronouns or pronoun_in(f"{spec.background} {spec.currently}") or "they"
        return Tenant(spec.name, pronouns, arena_of(self.beds[spec.name][0]), workplace, bool(spec.stay))

    def _makeshift(self, spec: ResidentSpec) -> tuple[Address, Tile]:
        """A sofa, or else the floor of the room where a lodger is least in the way."""
        world, home = self._world, arena_of(self._directory.find(spec.home))
        if not (rooms := world.arenas_in.get(home, [world.place[home]])):
            raise ValueError(f'"{name_of(home)}" has no room for {spec.name} to lodge in. Give it one.')
        sofas = (t for room in rooms for t in world.things_in[room.address] if "sofa" in t.kind and t.spots)
        if sofa := next(sofas, None):
            return sofa.address, sofa.spots[0]
        room = min(rooms, key=lambda room: (room.capacity == 1, room.outdoors, room.kind != "living room"))
        number, layers = world.arenas.index(room) + 1, world.layers
        floor = np.flatnonzero(
            (np.array(layers.arena) == number) & (np.array(layers.collision) == 0)
        ).tolist()
        y, x = divmod(floor[len(floor) // 2], layers.width) if floor else world.entrance[::-1]
        return room.address, (x, y)

    def _bed(self, spec: ResidentSpec) -> Thing:
        home = self._directory.find(spec.home)
        rooms = [arena.address for arena in self._world.arenas_in.get(home, ())] or [arena_of(home)]
        things = [thing for room in rooms for thing in self._world.things_in.get(room, ())]
        beds = [
            t
            for t in things
            if t.kind == "bed" and t.spots and (home not in self._world.thing or t.address == home)
        ]
        if not beds:
            raise ValueError(
                f'"{name_of(home)}" has no bed for {spec.name}. Add one to its furniture, or {_LODGE}'
            )
        free = [bed for bed in beds if self._sleepers[bed.address] < len(bed.spots)]
        if not free:
            raise ValueError(
                f'Every bed in "{name_of(home)}" is taken. Give {spec.name} another home, a bed, or {_LODGE}'
            )
        return min(
            free, key=lambda b: (not is_named_for(arena_of(b.address), spec.name), self._sleepers[b.address])
        )


class SheetWriter:
    """Writes the sheets of people who already have their beds and keys."""

    def __init__(self, world: World, directory: Directory, newcomers: list[Tenant], roll: Roll) -> None:
        self._world, self._directory, self._roll = world, directory, roll
        self._households: dict[Address, list[str]] = {}
        for name, home in (
            *((s.name, s.home) for s in world.residents if s.stay != "day"),
            *((t.name, t.home) for t in newcomers),
        ):
            self._households.setdefault(sector_of(home), []).append(name)

    def sheet(self, spec: ResidentSpec, tenant: Tenant, bed: tuple[Address, Tile], cursor: Cursor) -> Sheet:
        life = HabitResolver(self._world, self._directory, spec, tenant)
        if not 2 * HOUR <= life.sleeps - life.wakes <= 23 * HOUR:
            cursor["sleeps"].report(
                f"{spec.name} wakes at {spec.wakes} and sleeps at {spec.sleeps}. Leave 2 to 23 hours between."
            )
        elif life.sleeps - life.wakes < _SHORT_DAY:
            cursor["sleeps"].warn(
                f"{spec.name} is up only from {spec.wakes} to {spec.sleeps}. Check the am and pm."
            )
        for n, sentence in enumerate(spec.news):
            if day := _UNCLEAR_DATE.search(sentence or ""):
                cursor["news"][n].warn(
                    f'"{day[1]}" is not read as a date. Write it like May 10, or 2025-05-10.'
                )
        known = self._known(spec, cursor)
        nearest = sorted(known, key=lambda arena: distance(bed[1], self._world.tile_of(arena)))
        habits = life.habits(cursor)
        pastimes = life.pastimes([a for a in nearest if self._world.place[a].public][:_HAUNTS], cursor)
        everything = [*habits, *pastimes]
        visited = [arena_of(a) for h in everything for a in (h.address, *(task.address for task in h.tasks))]

        def spoken(sentences: list[str | None]) -> tuple[str, ...]:
            return tuple(first_person(sentence, spec.name) for sentence in sentences if sentence)

        ties, of_the_absent = self._ties(spec, tenant, cursor)
        return Sheet(
            **spec.model_dump(include={"name", "age", "occupation", "traits", "background", "currently"}),
            **spec.model_dump(include={"voice", "catchphrase", "attributes", "stay"}),
            pronouns=tenant.pronouns,
            look=look_of(spec, tenant.pronouns),
            home=tenant.home,
            bed=bed[0],
            start=bed[1],
            workplace=tenant.workplace,
            wakes=life.wakes,
            sleeps=life.sleeps,
            habits=tuple(habit.worded(self._world.worded) for habit in habits),
            pastimes=tuple(habit.worded(self._world.worded) for habit in pastimes),
            ties=ties,
            memories=spoken([*spec.memories, *of_the_absent]),
            news=spoken(spec.news) or _usual_news(spec),
            secrets=spoken([spec.identity, *spec.secrets]),
            trips=life.trips(cursor),
            **spec.model_dump(include={"ego", "goals", "past", "identity"}),
            **endowment(spec, self._world.lore, cursor),
            suspects=tuple(filter(None, (self._roll.find(n, cursor["suspects"]) for n in spec.suspects))),
            knows=tuple(
                a for a in dict.fromkeys([*life.rooms, *known, *visited]) if a in self._world.things_in
            ),
            parameters=tuned(self._world.parameters, spec.parameters),
        )

    def _known(self, spec: ResidentSpec, cursor: Cursor) -> list[Address]:
        if spec.knows is None:
            return [arena.address for arena in self._world.arenas if arena.public]
        known = []
        for n, reference in enumerate(spec.knows):
            try:
                address = arena_of(self._directory.find(reference))
            except ValueError as error:
                cursor["knows"][n].report(str(error))
                continue
            rooms = self._world.arenas_in.get(address, [self._world.place[address]])
            known += [room.address for room in rooms if room.public] or [room.address for room in rooms[:1]]
        return list(dict.fromkeys(known))

    def _ties(self, spec: ResidentSpec, tenant: Tenant, cursor: Cursor) -> tuple[tuple[Tie, ...], list[str]]:
        """Their ties, and as memories those to people who do not live here."""
        ties, memories = {}, []
        for name, tie in spec.ties.items():
            person = self._roll.find(name, cursor["ties"][name], "this tie is kept as a memory")
            if person == spec.name:
                cursor["ties"][name].report(f'{spec.name} has a tie to themselves. Move it to "memories".')
            elif person:
                ties[person] = Tie(
                    person=person, summary=first_person(tie.summary, spec.name), warmth=tie.warmth
                )
            elif self._roll.whole and tie.summary not in spec.memories:
                memories.append(tie.summary if name.split()[0] in tie.summary else f"{name}: {tie.summary}")
        household = self._households.get(sector_of(tenant.home), [])
        for person in household if len(household) <= _HOUSEHOLD and spec.stay != "day" else ():
            if person != spec.name:
                summary = self._world.worded(
                    "{person} and I live under one roof.", f"{person} 🏠", person=person
                )
                ties.setdefault(person, Tie(person=person, summary=summary))
        return tuple(ties.values()), memories


def _usual_news(spec: ResidentSpec) -> tuple[str, ...]:
    """What occupies them, if it can be put in their own words."""
    opening = re.split(r"(?<=[.!?])\s", spec.currently or spec.background)[0]
    spoken = first_person(opening, spec.name)
    return (spoken,) if spoken != opening else ()


def tuned(base: Parameters, spec: ParametersSpec) -> Parameters:
    presets = {"paper": (1.0, 1.0, 1.0), "default": Parameters().retrieval_weights}
    growth = dict.fromkeys(("concept", "dreams"), spec.preset != "paper")
    changes = {"retrieval_weights": presets[spec.preset], **growth} if spec.preset else {}
    return base.model_copy(update=changes | spec.model_dump(exclude_none=True, exclude={"preset"}))
