"""`townsfolk interview`."""

import sys
from pathlib import Path
from typing import Annotated

from pydantic import ValidationError
from typer import Argument, Exit, Option

from townsfolk_server.cli import options
from townsfolk_server.cli.recordings import AsJson, At, Existing
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.runs.format import RunError
from townsfolk_server.settings import read_settings
from townsfolk_server.simulation.design import own_code
from townsfolk_server.simulation.measuring import existing, moment_of, need_minds
from townsfolk_server.simulation.questioning import answers_from
from townsfolk_server.study.experiments import interviews
from townsfolk_server.study.experiments.interviews import Asking
from townsfolk_server.study.reports.pages import moment_text
from townsfolk_server.study_shapes import InterviewAnswer
from townsfolk_worlds.calendar import Calendar


def interview(
    run: Existing,
    resident: Annotated[str, Argument(help='A name, or "all".')],
    question: Annotated[str, Argument(show_default=False)] = "",
    category: Annotated[
        str,
        Option(
            "--set",
            help="Ask the question set: self-knowledge, memory, plans, reactions, reflections or all.",
        ),
    ] = "",
    at: At = None,
    as_json: AsJson = False,
    choice: Annotated[
        list[str] | None, Option(metavar="TEXT", help="An answer to choose from. Repeat it.")
    ] = None,
    allow_code: options.AllowCode = False,
) -> None:
    """Ask a resident something, at the end of a run or any moment of it. Their mind is left as it was."""
    categories = [*interviews.question_set(), "all"]
    if bool(question.strip()) == bool(category):
        raise RunError("Give either a question, in quotes, or --set.")
    if category and category.casefold() not in categories:
        raise RunError(f'There is no set called "{category}"; choose from {", ".join(categories)}.')
    try:
        choices = Asking(question="?", choices=choice or []).choices
    except ValidationError as error:
        raise RunError("Give --choice from 2 to 50 times, each with another short text.") from error
    asking = Asking.model_construct(question=category or question, choices=choices)
    settings, names = read_settings(), None if resident == "all" else [resident]

    async def work() -> None:
        with existing(run, settings) as records:
            need_minds(records)
            code = own_code.load(records.name, records.info.parts, {}, Path() if allow_code else None)
            async for answer in answers_from(
                records, moment_of(records, at), names, asking, settings, code, _tell
            ):
                print(answer.model_dump_json() if as_json else _readable(answer, records.world.calendar))

    if not run_until_stopped(work()):
        raise Exit(130)


def _tell(detail: str) -> None:
    if sys.stderr.isatty():
        print(f"{detail[:78]:78}", end="\r", file=sys.stderr, flush=True)


def _readable(answer: InterviewAnswer, calendar: Calendar) -> str:
    lines = [
        f"{moment_text(calendar, answer.time)}. {answer.question}",
        f"{answer.resident}: {answer.answer or '(The model gave nothing usable.)'}",
        "Memories behind it:" if answer.memories else "No memory was recalled.",
        *(f"  - {m.text} ({m.origin}, {moment_text(calendar, m.created)})" for m in answer.memories),
    ]
    return "\n".join(lines) + "\n"
