"""`townsfolk interview`."""

import sys
from typing import Annotated

from typer import Argument, Exit, Option

from townsfolk_server.cli.recordings import AsJson, At, Existing, existing, moment_of
from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.core.orders import resident_named
from townsfolk_server.runs.format import RunError
from townsfolk_server.settings import read_settings
from townsfolk_server.simulation.opening import choose_workers
from townsfolk_server.study.experiments import interviews
from townsfolk_server.study.experiments.target import target_of
from townsfolk_server.study.reading.past import town_at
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
) -> None:
    """Ask a resident something, at the end of a run or any moment of it. Their mind is left as it was."""
    categories = [*interviews.question_set(), "all"]
    if bool(question.strip()) == bool(category):
        raise RunError("Give either a question, in quotes, or --set.")
    if category and category not in categories:
        raise RunError(f'There is no set called "{category}"; choose from {", ".join(categories)}.')
    settings = read_settings()

    async def work() -> None:
        # The model's SDK takes a second to import, which commands without a model should not pay.
        from townsfolk_server.cli.in_process import consultant

        with existing(run, settings) as records:
            if not records.info.embedding_model:
                raise RunError(f"{records.name} holds movements and no minds; name another run.")
            time = moment_of(records, at)
            town, world = town_at(records, time)[0], records.world
            names = list(town.state.residents) if resident == "all" else [resident_named(town, resident).name]
            model = target_of(records).model or settings.llm_model
            own = settings.model_copy(
                update={"embedding_model": records.info.embedding_model, "llm_model": model}
            )
            pool = await choose_workers(own, "none", 1, patient=False)
            async with consultant(pool.settings, _tell) as ask:
                for name in names:
                    for text in interviews.spelt_out(world, name, [category]) if category else [question]:
                        job = interviews.job_for(town, name, text)
                        result = await ask(job, interviews.aside_for(records, job))
                        answer = interviews.answer_of(job, result, records.mind(name, time))
                        interviews.keep(records.path, answer)
                        print(answer.model_dump_json() if as_json else _readable(answer, world.calendar))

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
