"""`townsfolk scenes`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Column, Table
from typer import Argument, Exit, Option

from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.settings import read_settings
from townsfolk_workers.scenes.cases import SceneError
from townsfolk_worlds.errors import suggest

if TYPE_CHECKING:
    from townsfolk_workers.scenes.scoring import Scores


class ShippedSet(StrEnum):
    PRACTICE = "practice"
    SET_ASIDE = "set_aside"


def scenes(
    paths: Annotated[
        list[Path] | None,
        Argument(metavar="[FILE]…", help="Files or folders of scenes.", show_default="those shipped"),
    ] = None,
    quick: Annotated[bool, Option("--quick", help="Only two scenes of each kind.")] = False,
    kinds: Annotated[list[str] | None, Option("--kind", help="Only this kind. May be repeated.")] = None,
    only: Annotated[ShippedSet | None, Option("--set", help="Only this set of those shipped.")] = None,
    failures: Annotated[bool, Option("--failures", help="Show what went wrong in each scene.")] = False,
    new: Annotated[bool, Option("--new", help="Play again the scenes that have a result.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON instead.")] = False,
) -> None:
    """Score how well the model understands what is said to residents. The same command continues it."""
    # The model's SDK takes a second to import, which other commands should not pay.
    from townsfolk_workers.scenes import cases, scoring

    if paths and only:
        raise SceneError("--set chooses among the shipped scenes; give either that or files.")
    chosen = cases.read_scenes(paths) if paths else cases.shipped_scenes([only] if only else cases.SETS)
    known, wanted = (
        {scene.spec.kind.casefold() for scene in chosen},
        [kind.casefold() for kind in kinds or ()],
    )
    for kind in wanted:
        if kind not in known:
            raise SceneError(f'No scene is of the kind "{kind}". {suggest(kind, sorted(known))}')
    chosen = [scene for scene in chosen if not wanted or scene.spec.kind.casefold() in wanted]
    chosen, settings = scoring.quick(chosen) if quick else chosen, read_settings().for_workers()

    async def work() -> None:
        columns = *Progress.get_default_columns(), MofNCompleteColumn()
        with Progress(
            *columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()
        ) as bar:
            task = bar.add_task("Scenes", total=len(chosen))
            scores = await scoring.play_all(
                chosen,
                settings,
                fresh=new,
                tell=lambda text: bar.update(task, description=escape(text)),
                done=lambda _: bar.update(task, advance=1, description="Scenes"),
            )
        if as_json:
            print(scores.model_dump_json(indent=1))
        else:
            _print(scores, failures=failures)

    if not run_until_stopped(work()):
        print("Stopped. The same command continues" + (", without --new." if new else "."), file=sys.stderr)
        raise Exit(130)


def _print(scores: "Scores", *, failures: bool) -> None:
    for played in scores.scenes if failures else ():
        if played.faults:
            print(f"{played.name}: {' '.join(played.faults)}\n  {played.reply}")
    print(f"{scores.model}, with {'the model' if scores.judgement == 'model' else 'the rules'} deciding")
    headings = ("Passed", "Score", "Invented promises", "Seconds each", "Tokens each")
    table = Table("", *(Column(heading, justify="right") for heading in headings), box=None)
    for score in (*scores.kinds, *scores.sets[: 2 * (len(scores.sets) > 1)], scores.total):
        table.add_row(
            score.name,
            f"{score.passed} of {score.scenes}",
            f"{score.passed / score.scenes:.0%}",
            str(score.invented_promises),
            f"{score.seconds / score.scenes:.1f}",
            f"{score.tokens / score.scenes:,.0f}",
        )
    Console(markup=False, emoji=False, highlight=False).print(table)
