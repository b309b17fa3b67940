"""Interviews: putting a question to a mind as it was, and keeping the answers beside the run."""

import contextlib
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path
from random import Random
from typing import Annotated, NamedTuple

import yaml
from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from townsfolk_server.core import mind_jobs
from townsfolk_server.core.orders import resident_named
from townsfolk_server.core.town import Town
from townsfolk_server.runs.format import setup_of
from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading.minds import call_shape, memory_shape
from townsfolk_server.study_shapes import InterviewAnswer
from townsfolk_workers.contract.jobs import Awaken, Interview, Job, Percept, React, Result, Say
from townsfolk_workers.contract.messages import Aside, pack
from townsfolk_workers.memory.mind import Mind
from townsfolk_worlds.world import World

log = logging.getLogger(__name__)
QUESTIONS = Path(__file__).with_name("questions.yaml")


def _distinct(choices: list[str]) -> list[str]:
    if len(choices) == 1 or len({choice.casefold() for choice in choices}) < len(choices):
        raise ValueError("Give two or more choices, all different.")
    return choices


QuestionText = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Choice = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Choices = Annotated[list[Choice], Field(max_length=50), AfterValidator(_distinct)]


class Asking(BaseModel, coerce_numbers_to_str=True):
    """A question from a user, checked."""

    question: QuestionText
    choices: Choices = []


class Question(NamedTuple):
    resident: str
    text: str
    choices: tuple[str, ...] = ()


def question_set() -> dict[str, list[str]]:
    """By category, with `{friend}` and `{other}` still to be filled in."""
    categories: dict[str, list[str]] = yaml.safe_load(QUESTIONS.read_text(encoding="utf-8"))
    return categories


def questions_for(world: World, resident: str) -> dict[str, list[str]]:
    """The set as it is put to one resident. It is the same in every run of a world."""
    others = [sheet.name for sheet in world.residents if sheet.name != resident] or ["your neighbour"]
    ties = [tie for sheet in world.residents if sheet.name == resident for tie in sheet.ties]
    friend = max(ties, key=lambda tie: tie.warmth).person if ties else others[0]
    other = Random(resident).choice([name for name in others if name != friend] or others)
    return {
        category: [question.format(friend=friend, other=other) for question in questions]
        for category, questions in question_set().items()
    }


def spelt_out(world: World, resident: str, asking: Asking) -> list[Question]:
    """With the name of a category or "all", in any letter case, replaced by its questions."""
    categories = questions_for(world, resident)
    categories["all"] = [question for questions in categories.values() for question in questions]
    texts = categories.get(asking.question.casefold().replace(" ", "-"), [asking.question])
    return [Question(resident, " ".join(text.split()), tuple(asking.choices)) for text in texts]


def job_for(town: Town, name: str, question: str, choices: tuple[str, ...] = ()) -> Job:
    """Raises `RefusedError` if nobody is called that."""
    resident = resident_named(town, name)
    asked = Interview(text=" ".join(question.split()), choices=choices)
    job = mind_jobs.snapshot_for(town, resident, asked, -1)
    return job.model_copy(update={"glimpsed": ()})


def aside_for(records: Records, job: Job) -> Aside:
    """All that a worker needs for a job from a run that it does not serve."""
    setup = setup_of(records.info, records.world)
    return Aside(setup=setup, entries=tuple(records.abridged_log(job.resident, job.log_length)))


async def ask(
    do: Callable[[Job, Aside], Awaitable[Result]],
    records: Records,
    job: Job,
    unread: tuple[Percept, ...] = (),
) -> InterviewAnswer:
    """Have an interview done by `do`, and keep the answer.

    A mind takes a game minute or more to read its sheet, or a whisper. If it has yet to, a copy of it does
    so first, so that a question can follow a whisper at once.
    """
    aside, mind = aside_for(records, job), records.mind(job.resident, job.time)
    first: list[dict[str, object]] = [] if mind.memories else [{"question": Awaken()}]
    first += [{"question": React(), "percepts": unread}] if unread else []
    for changes in first:
        entries = (await do(job.model_copy(update=changes), aside)).entries
        aside = Aside(setup=aside.setup, entries=(*aside.entries, *map(pack, entries)))
        job = job.model_copy(update={"log_length": len(aside.entries)})
    answer = answer_of(job, await do(job, aside), mind)
    keep(records.path, answer)
    return answer


def answer_of(job: Job, result: Result, mind: Mind) -> InterviewAnswer:
    assert isinstance(job.question, Interview)
    return InterviewAnswer(
        resident=job.resident,
        time=job.time,
        question=job.question.text,
        answer=" ".join(intent.text for intent in result.intents if isinstance(intent, Say)),
        choices=list(job.question.choices),
        source=next((i.source for i in result.intents if isinstance(i, Say)), None),
        memories=[memory_shape(mind, mind.memory(n)) for n in result.recalled if n in mind.row],
        calls=[call_shape(call) for call in result.calls],
    )


def answers_file_of(run: Path) -> Path:
    """A run has one writer, and may be interviewed while that is at work. So answers have their own file."""
    return run.with_name(f"{run.stem}.interviews.jsonl")


def set_aside(run: Path) -> None:
    """For a new run: answers under its name are those of a run that was deleted."""
    path = answers_file_of(run)
    with contextlib.suppress(OSError):
        path.replace(path.with_name(f"{path.name}.old"))


def keep(run: Path, answer: InterviewAnswer) -> None:
    try:
        with answers_file_of(run).open("a", encoding="utf-8", newline="\n") as file:
            file.write(answer.model_dump_json() + "\n")
    except OSError as error:
        log.warning(
            "The answer cannot be kept beside %s (%s), so reports will not have it.", run, error.strerror
        )


def kept(records: Records, at: float) -> list[InterviewAnswer]:
    """The answers that were given at moments up to `at`. A line that was cut short is passed over."""
    path, answers = answers_file_of(records.path), []
    names = {sheet.name for sheet in records.world.residents}
    for line in path.read_bytes().splitlines() if path.is_file() else ():
        try:
            answer = InterviewAnswer.model_validate_json(line)
        except ValueError:
            continue
        if answer.time <= at and answer.resident in names and _is_of(records, answer):
            answers.append(answer)
    return answers


def _is_of(records: Records, answer: InterviewAnswer) -> bool:
    """A run that was deleted may have left its answers to a new one of the same name."""
    return all(
        any(memory.text.encode() in entry for entry in records.log(answer.resident, memory.id, memory.id + 1))
        for memory in answer.memories
    )
