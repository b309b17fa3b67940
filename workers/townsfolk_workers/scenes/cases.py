"""The format of a file of scenes, and reading it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from townsfolk_workers.contract.deeds import RequestKind
from townsfolk_workers.contract.entries import ActKind
from townsfolk_worlds.address import Address, name_of
from townsfolk_worlds.errors import Cursor, suggest
from townsfolk_worlds.files.document import read_document
from townsfolk_worlds.files.values import Spec
from townsfolk_worlds.load import built_in_worlds, load_world
from townsfolk_worlds.times import parse_moment
from townsfolk_worlds.votes import MOST_OPTIONS
from townsfolk_worlds.world import World

SHIPPED = Path(__file__).with_name("shipped")
SETS = ("practice", "set_aside")
LARGEST_FILE = 1_000_000
VISITOR = "Robin"
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]


class SceneError(Exception):
    """A file of scenes cannot be used. The text is a sentence for the user."""


class Hearsay(Spec):
    teller: Words = Field(alias="from")
    text: Words


class Meeting(Spec):
    place: Words
    start: Words


class Promise(Meeting):
    what: Words = "a get-together"
    person: str = Field("", alias="with")


class ExpectedAct(Spec):
    kind: ActKind
    place: str = ""
    start: str = ""


class TaskSpec(Spec):
    kind: RequestKind
    place: str = ""
    person: str = ""
    thing: str = ""
    report: bool | None = None


class BallotSpec(Spec):
    question: Words
    options: list[Words] = Field(min_length=2, max_length=MOST_OPTIONS)
    role: str = ""


class OwnLine(Spec):
    resident: Words


class Expectation(Spec):
    acts: list[ExpectedAct] = []
    not_acts: list[ActKind] = []
    promises: list[Meeting] | None = None
    says: list[list[Words]] = []
    never_says: list[Words] = []
    asks: bool | None = None
    doubts: bool | None = None
    passes_on: list[Words] = []
    withdraws: list[Words] = []
    task: TaskSpec | Literal["none"] | None = None
    stops: bool | None = None
    receives: Words | None = None
    works: bool | None = None
    changes: Words | None = None
    votes_for: Words | None = None


class SceneSpec(Spec):
    name: Words
    kind: Words = "own"
    world: Words = "the_ville"
    resident: Words
    at: Words = "10:00"
    speaker: Words = VISITOR
    knows: list[Words] = []
    heard: list[Hearsay] = []
    secrets: list[Words] = []
    promised: list[Promise] = []
    carries: list[Words] = []
    speaker_carries: list[Words] = []
    busy: Words | None = None
    busy_kind: RequestKind = "other"
    lines: list[Words | OwnLine] = Field([], max_length=40)
    do: Words | None = None
    vote: BallotSpec | None = None
    expect: Expectation


class SceneFile(Spec):
    scenes: list[SceneSpec] = Field(min_length=1)


@dataclass(frozen=True)
class Scene:
    """A scene whose names, places and times have been found in its world."""

    spec: SceneSpec
    world: World
    group: str
    """One of `SETS`, or "own"."""

    def moment(self, text: str) -> float:
        return parse_moment(text, self.world.calendar)

    def sector(self, name: str) -> Address:
        """Raises `ValueError`."""
        sectors = {name_of(sector.address).casefold(): sector.address for sector in self.world.sectors}
        if name.casefold() not in sectors:
            names = [name_of(address) for address in sectors.values()]
            raise ValueError(f'{self.world.name} has no place called "{name}". {suggest(name, names)}')
        return sectors[name.casefold()]


def shipped_scenes(sets: Sequence[str] = SETS) -> list[Scene]:
    return read_scenes([SHIPPED / name for name in sets])


def read_scenes(paths: Sequence[Path]) -> list[Scene]:
    """From YAML files, and folders of them. Raises `SceneError` or `WorldError`."""
    scenes: dict[str, Scene] = {}
    load = cache(load_world)
    for path in paths:
        found = sorted([*path.glob("*.yaml"), *path.glob("*.yml")]) if path.is_dir() else [path]
        if not found:
            raise SceneError(f"{path} holds no YAML files of scenes.")
        for file in found:
            document, cursor = read_document(_text_of(file), SceneFile, Cursor([], str(file)))
            for number, spec in enumerate(document.scenes if document and not cursor.problems else ()):
                world = load(spec.world if spec.world in built_in_worlds() else file.parent / spec.world)
                scene = Scene(spec, world, file.parent.name if file.parent.parent == SHIPPED else "own")
                try:
                    _check(scene, scenes)
                except ValueError as error:
                    cursor["scenes"][number].report(str(error))
                scenes[spec.name] = scene
            if cursor.problems:
                raise SceneError(str(cursor.problems[0]))
    return list(scenes.values())


def _text_of(path: Path) -> str:
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise SceneError(f"{path} is over 1 MB; split it into smaller files.")
        return path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise SceneError(
            f"{path} cannot be read ({error.strerror}); name a YAML file or a folder."
        ) from error
    except UnicodeDecodeError as error:
        raise SceneError(f"{path} is not UTF-8 text; save it as UTF-8.") from error


def _check(scene: Scene, earlier: Mapping[str, Scene]) -> None:
    spec, names = scene.spec, [sheet.name for sheet in scene.world.residents]
    if spec.name in earlier:
        raise ValueError(f'Two scenes are called "{spec.name}". Rename one.')
    if spec.resident not in names:
        raise ValueError(f'No resident is called "{spec.resident}". {suggest(spec.resident, names)}')
    if sum(map(bool, (spec.lines, spec.do, spec.vote))) != 1:
        raise ValueError('A scene has one of "lines", "do" and "vote".')
    if spec.speaker == spec.resident or (spec.lines and not isinstance(spec.lines[-1], str)):
        raise ValueError("The last line must be said to the resident, by someone else.")
    if spec.expect == Expectation():
        raise ValueError('This scene expects nothing, so it cannot fail. Give "expect" something to check.')
    scene.moment(spec.at)
    named: list[Meeting | ExpectedAct] = [*spec.promised, *(spec.expect.promises or ()), *spec.expect.acts]
    for meeting in named:
        if meeting.place:
            scene.sector(meeting.place)
        if meeting.start:
            scene.moment(meeting.start)
    task = spec.expect.task if isinstance(spec.expect.task, TaskSpec) else TaskSpec(kind="other")
    if task.place:
        scene.sector(task.place)
    if task.person not in ("", spec.speaker, *names):
        raise ValueError(f'No resident is called "{task.person}". {suggest(task.person, names)}')
    kinds = scene.world.goods.kinds
    for thing in filter(None, (*spec.carries, *spec.speaker_carries, task.thing, spec.expect.receives)):
        if thing not in kinds:
            raise ValueError(f'{scene.world.name} has no thing called "{thing}". {suggest(thing, kinds)}')
