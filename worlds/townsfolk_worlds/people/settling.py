"""Makes a character who has a home into a resident's file: ties by full name, a routine, and memories."""

import re
from typing import Any

from townsfolk_worlds.decency import ADULT, is_romantic
from townsfolk_worlds.errors import Cursor
from townsfolk_worlds.files import limits
from townsfolk_worlds.files.document import validate
from townsfolk_worlds.files.resident_spec import ResidentSpec
from townsfolk_worlds.household import find_thing
from townsfolk_worlds.kinds import activities_in
from townsfolk_worlds.paper.prose import Prose
from townsfolk_worlds.people.character import Character
from townsfolk_worlds.resolve.assemble import Entry
from townsfolk_worlds.resolve.directory import Directory, reference_to
from townsfolk_worlds.resolve.feelings import warmth_in
from townsfolk_worlds.resolve.history import WhisperSorter
from townsfolk_worlds.resolve.mentions import Cast, PlaceFinder
from townsfolk_worlds.resolve.sheets import Roll
from townsfolk_worlds.voice import first_person, split_sentences
from townsfolk_worlds.world import World

_MOST_HOBBIES = 5
_USUAL = {"wakes": "07:00", "sleeps": "23:00"}


class Settler:
    def __init__(self, world: World, people: list[Character]) -> None:
        """`world` has the homes of all the `people`."""
        names = [*(sheet.name for sheet in world.residents), *(person.name for person in people)]
        self._world, self._roll = world, Roll(names, whole=False)
        self._sorter, self._places = WhisperSorter(world, Cast(names)), PlaceFinder(world)
        self._directory = Directory(world)
        self._public = [arena.address for arena in world.arenas if arena.public]

    def entry(self, person: Character, cursor: Cursor) -> Entry | None:
        """None if the file's own values are unsound, which is reported."""
        facts = [fact[: limits.TEXT_LENGTH // 2] for fact in person.facts]
        keys = self._life(person) | person.keys
        if isinstance(keys.get("ties"), dict):
            keys["ties"] = self._ties(person, facts)
        if len(background := str(keys.get("background", ""))) > limits.TEXT_LENGTH:
            sentences = split_sentences(background)
            keys["background"] = " ".join(sentences[:3])[: limits.TEXT_LENGTH]
            facts += [sentence[: limits.TEXT_LENGTH // 2] for sentence in sentences[3:]]
            person.notes.append(f"Most of {person.name}'s long background is kept as memories.")
        if (spec := validate(keys, ResidentSpec, cursor)) is None:
            return None
        spec = self._sorter.tell(spec, facts, "" if spec.news else spec.currently)
        spec = _fit_for_a_child(spec, person) if spec.age < ADULT else spec
        checked = validate(file_of(spec), ResidentSpec, cursor)
        return (checked, cursor) if checked else None

    def _life(self, person: Character) -> dict[str, Any]:
        life: dict[str, Any] = {}
        if person.lifestyle or person.plan:
            home = self._directory.find(person.keys["home"])
            prose = Prose(
                self._world,
                self._places,
                home,
                f"{person.lifestyle}, {person.plan}"[: 2 * limits.TEXT_LENGTH],
            )
            life = prose.read(str(person.keys.get("background", "")), person.plan[: limits.TEXT_LENGTH], [])
            life = {key: value for key, value in life.items() if value and value != _USUAL.get(key)}
            if person.keys.keys() & {"wakes", "sleeps", "works_at"}:
                # The prose was fitted to other hours than those given.
                life = {key: life[key] for key in life.keys() & {"wakes", "sleeps", "pastimes"}}
            if person.plan and not life.keys() & {"routine", "pastimes"}:
                person.notes.append(
                    f"{person.name}'s daily plan fits no place here, so the usual routine stands."
                )
        if hobbies := [self._pastime(hobby) for hobby in person.hobbies[:_MOST_HOBBIES]]:
            life["pastimes"] = [*life.get("pastimes", ()), *hobbies]
        return life

    def _pastime(self, hobby: str) -> dict[str, Any]:
        hobby = re.split(r"[,.;]", hobby)[0][:80]
        hobby = hobby[:1].lower() + hobby[1:]
        known = next(iter(activities_in(hobby)), None)
        doing = hobby if re.match(r"\w+ing\b", hobby) or not self._world.in_english else f"enjoying {hobby}"
        if known is None:
            return {"do": doing}
        at_home = known.trade or "home" in known.offered
        thing = None if at_home else find_thing(self._world, self._public, known.at)
        return {
            "do": doing if doing == hobby or not known.offered else known.do,
            "at": thing and reference_to(thing),
            "when": known.when,
        }

    def _ties(self, person: Character, facts: list[str]) -> dict[str, Any]:
        """Those to people who do not live here are added to the `facts`."""
        ties = {}
        for name, tie in person.keys["ties"].items():
            given = tie if isinstance(tie, dict) else {"summary": tie}
            summary = first_person(str(given.get("summary", "")), person.name)
            if (other := self._roll.find(name, Cursor([]))) and other != person.name:
                ties[other] = {"warmth": warmth_in(summary, name)} | given | {"summary": summary}
            else:
                facts.append(summary[: limits.TEXT_LENGTH // 2])
                person.notes.append(f'No resident is called "{name}", so that tie is kept as a memory.')
        return ties


def _fit_for_a_child(spec: ResidentSpec, person: Character) -> ResidentSpec:
    """Without whatever is romantic or sexual."""

    def fit(value: Any) -> Any:
        if isinstance(value, str):
            return " ".join(sentence for sentence in split_sentences(value) if not is_romantic(sentence))
        if isinstance(value, dict):
            return {key: item for key, item in value.items() if not is_romantic(str(item))}
        return [item for item in value if not is_romantic(str(item))] if isinstance(value, list) else value

    changes = {key: fit(value) for key, value in spec if key not in ("name", "home", "works_at")}
    cleaned = spec.model_copy(update=changes)
    if cleaned.model_dump() != spec.model_dump():
        person.notes.append(f"{person.name} is a child, so what is romantic or sexual is left out.")
    return cleaned


def file_of(spec: ResidentSpec) -> dict[str, Any]:
    return spec.model_dump(mode="json", exclude_defaults=True)
