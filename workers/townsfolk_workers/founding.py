"""Having a model write a town from one line: first its places, then its cast, then each person.

Every answer is short and bound by a schema, so that a small model can give it.
"""

import asyncio
import re
from collections import Counter
from collections.abc import Callable
from itertools import cycle, islice
from random import Random
from typing import Annotated, Any, Literal, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, Field, ValidationError

from townsfolk_workers.models.answers import UnusableError, plain, read_json
from townsfolk_workers.models.asking import Asker, Model
from townsfolk_workers.models.choice import choose_model, engine_for
from townsfolk_workers.models.engine import Completion, ModelError, OnText, Request
from townsfolk_workers.models.prompts import render
from townsfolk_workers.models.schemas import Limits, schema_for
from townsfolk_workers.settings import ModelSettings
from townsfolk_worlds.decency import ADULT
from townsfolk_worlds.files.values import fold
from townsfolk_worlds.making.described import Land, Outline, Townsperson
from townsfolk_worlds.sheet import Tie

A = TypeVar("A", bound=BaseModel)
T = TypeVar("T")

BATCH = 8
"""People asked for at once. A small model repeats itself in a longer list."""
WARMTH = {"love": 3, "like": 2, "owe": 1, "envy": -1, "distrust": -1, "resent": -2}
PLACES = {"eatery": "cafe", "tavern": "pub", "shop": "shop", "workplace": "workshop", "meeting_hall": "hall"}
PLACES |= {"green": "park"}
"""Kinds of building, by the words that keep a model from making every town a modern one."""
HOME = "home"
NAME = r"^[A-Z][A-Za-z' &-]{2,32}$"
WORDS = r'[^"\\.:{}]'


def _name(text: str) -> str:
    return plain(re.sub(r"[:/@,]", " ", text))


Line = Annotated[str, AfterValidator(plain)]
Name = Annotated[str, AfterValidator(_name)]


class Town(BaseModel, str_max_length=400):
    town: Name
    land: Land
    families: list[Name]
    story: Line
    eatery: Name
    tavern: Name
    shop: Name
    workplace: Name
    meeting_hall: Name
    green: Name
    gathering: Line


class Member(BaseModel, str_max_length=60):
    name: Name
    pronouns: Literal["she", "he", "they"] = Field(alias="is")
    age: int = Field(ge=ADULT, le=90)
    job: Line
    at: str

    def __str__(self) -> str:
        return f"{self.name} ({self.pronouns}, {self.age}, {self.job})"


class Cast(BaseModel):
    people: dict[str, list[Member]]
    """By surname."""


class Feeling(BaseModel, str_max_length=400):
    who: str
    feeling: str = Field(alias="I")
    because: Line


class Person(BaseModel, str_max_length=400):
    traits: Line
    past: Line
    work: Line
    goal: Line
    secret: Line
    ties: list[Feeling]


async def write_outline(
    description: str, residents: int, seed: int, settings: ModelSettings, tell: OnText
) -> Outline:
    """`tell` gets a line as each part is written. Raises `ModelError`."""
    engine = engine_for(await choose_model(settings))
    try:
        await engine.load(lambda _: None)
        tell(f"{engine.name} is writing the town.")
        return await _Founder(Model(engine, "model"), description, seed, tell).outline(residents)
    finally:
        await engine.close()


class _Founder:
    def __init__(self, model: Model, description: str, seed: int, tell: OnText) -> None:
        self._model, self._tell, self._chance = model, tell, Random(seed)
        self._known: dict[str, Any] = {"description": description}
        self._slots = asyncio.Semaphore(model.engine.slots)

    async def outline(self, residents: int) -> Outline:
        town, places = await self._town(-(-residents * 3 // 5))
        self._tell(f"{town.town}: {town.story}")
        self._known |= {"town": town.town, "story": town.story}
        cast: list[Member] = []
        while len(cast) < residents:
            # Left to itself, a small model makes the whole town one family.
            surnames = Counter(islice(cycle(town.families), len(cast), min(residents, len(cast) + BATCH)))
            cast += await self._members(cast, surnames, list(places.values()))
        writing = [asyncio.create_task(self._person(member, cast)) for member in cast]
        try:
            people = tuple([await task for task in writing])
        finally:
            for task in writing:
                task.cancel()
        gathering = town.gathering.rstrip(".")
        gathering = re.sub(
            r"^(?:(an?|the) )?", lambda m: f"{(m[1] or 'the').lower()} ", gathering, flags=re.I
        )
        return Outline(
            name=town.town,
            story=town.story,
            land=town.land,
            places=places,
            gathering=gathering,
            people=people,
        )

    async def _town(self, families: int) -> tuple[Town, dict[str, str]]:
        def use(town: Town) -> tuple[Town, dict[str, str]]:
            town.families = list(dict.fromkeys(name.split()[-1][:30] for name in town.families))
            if len(town.families) < 2:
                raise UnusableError("only one family")
            places = {kind: getattr(town, key) for key, kind in PLACES.items()}
            names = [fold(name).removeprefix("the ") for name in (*places.values(), town.town, HOME)]
            if max(map(len, names)) > 50:
                raise UnusableError("a name that is too long")
            # One that could be taken for another place, or for a room, says what it is.
            unclear = {name for name in names if names.count(name) > 1} | {*places, "bathroom", "common room"}
            return town, {
                kind: f"{name if folded not in places else town.town} {kind.title()}"
                if folded in unclear
                else name
                for (kind, name), folded in zip(places.items(), names, strict=False)
            }

        patterns = dict.fromkeys(("town", *PLACES), NAME) | {
            "families": "^[A-Z][A-Za-z'-]{1,14}$",
            "story": f"^[A-Z]{WORDS}{{20,260}}[.]$",
            "gathering": "^(a|an|the) [A-Za-z'-]+( [A-Za-z'-]+){0,3}$",
        }
        limits = Limits(patterns=patterns, counts={"families": (families, families)})
        values = {"lands": get_args(Land), "families": families}
        return await self._ask("town", values, Town, limits, 260 + 8 * families, use)

    async def _members(self, cast: list[Member], surnames: Counter[str], places: list[str]) -> list[Member]:
        def use(answer: Cast) -> list[Member]:
            taken, new = {fold(member.name).split()[0] for member in cast}, []
            for surname, count in surnames.items():
                for member in answer.people.get(surname, [])[:count]:
                    if fold(first := member.name.split()[0]) not in taken:
                        taken.add(fold(first))
                        at = member.at if member.at in places else ""
                        new.append(member.model_copy(update={"name": f"{first} {surname}", "at": at}))
            if not new:
                raise UnusableError("nobody new")
            return new

        limits = Limits(
            options={"at": [*places, HOME]},
            patterns={"name": "^[A-Z][a-z]{1,11}$", "job": "^[a-z][a-z' -]{2,28}$"},
            keys={"people": list(surnames)},
            counts={surname: (count, count) for surname, count in surnames.items()},
        )
        values = {
            "cast": [member.name for member in cast],
            "surnames": list(surnames.items()),
            "places": places,
        }
        return await self._ask("cast", values, Cast, limits, 20 + 60 * surnames.total(), use)

    async def _person(self, member: Member, cast: list[Member]) -> Townsperson:
        others = [other.name for other in cast if other is not member]

        def use(person: Person) -> Townsperson:
            ties = {
                tie.who: Tie(
                    person=tie.who,
                    summary=f"I {tie.feeling} {tie.who} because {_after('because', tie.because)}.",
                    warmth=WARMTH[tie.feeling],
                )
                for tie in reversed(person.ties)
                if tie.who in others and tie.feeling in WARMTH
            }
            goal, work = _after("I want to", person.goal), _after("I am busy", person.work)
            if not ties or len(goal) > 80:
                raise UnusableError("no tie to anyone in town, or too long a goal")
            return Townsperson(
                **member.model_dump(include={"name", "pronouns", "age"}),
                occupation=member.job,
                workplace=member.at,
                work=work if re.match(r"\w+ing\b", work) else "working",
                traits=person.traits,
                background=person.past,
                goal=goal,
                secret=person.secret,
                ties=tuple(ties.values()),
            )

        first = member.name.split()[0]
        limits = Limits(
            options={"who": others, "I": list(WARMTH)},
            patterns={
                "traits": "^[a-z-]{3,16}, [a-z-]{3,16}, [a-z-]{3,16}$",
                "past": f"^{first if first.isalpha() else '[A-Z]'} {WORDS}{{15,170}}[.]$",
                "work": r"^I am busy [a-z]+( [A-Za-z'-]+){1,6}[.]?$",
                "goal": f"^I want to {WORDS}{{8,80}}[.]?$",
                "secret": f"^I {WORDS}{{12,150}}[.]$",
                "because": f"^(he|she|they|we) {WORDS}{{8,130}}[.]?$",
            },
            counts={"ties": (2, 2)},
        )
        values = {"cast": list(map(str, cast)), "who": member.name, "feelings": list(WARMTH)}
        person = await self._ask("person", values, Person, limits, 300, use)
        self._tell(f"{member}: {person.background}")
        return person

    async def _ask(
        self,
        part: str,
        values: dict[str, Any],
        answer: type[A],
        limits: Limits,
        tokens: int,
        use: Callable[[A], T],
    ) -> T:
        async def read(completion: Completion) -> T:
            try:
                return use(answer.model_validate(read_json(completion.text)))
            except ValidationError as error:
                raise UnusableError("not of the shape asked for") from error

        messages = render(f"found_{part}", self._known | values, {}, self._model.context - tokens)
        assert messages, "The limits on a description and a cast keep every prompt short."
        request = Request(messages, tokens, schema_for(answer, limits), seed=self._chance.getrandbits(30))
        asker = Asker(self._model)
        async with self._slots:
            found = await asker.ask(f"found_{part}", request, read)
        if found is None:
            raise ModelError(
                f"{self._model.engine.name} could not write the {part}. {asker.calls[-1].error} "
                "Try another --seed, or a larger model."
            )
        return found


def _after(opening: str, text: str) -> str:
    return text.removeprefix(f"{opening} ").rstrip(". ")
