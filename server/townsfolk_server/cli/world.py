"""`townsfolk world`: make, check and draw worlds."""

import json
from dataclasses import asdict
from typing import Annotated

import typer

from townsfolk_workers.models.prompts import wording_problems
from townsfolk_worlds.load import check_world

app = typer.Typer(help="Make, check and draw worlds.", no_args_is_help=True)

WorldName = Annotated[str, typer.Argument(metavar="NAME|PATH", help="A built-in world, or a world's folder.")]


@app.command()
def check(
    world: WorldName,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts and problems as JSON.")] = False,
) -> None:
    """List every problem in a world, with its file and line. Exits with 1 if there are any."""
    found = check_world(world, wording_problems)
    counts = found.counts()
    if as_json:
        typer.echo(json.dumps(counts | {"problems": [asdict(problem) for problem in found.problems]}))
    else:
        for problem in found.problems:
            typer.echo(str(problem))
        if found.world:
            size = "{width} by {height} tiles, {sectors} sectors, {arenas} arenas, {objects} objects, {residents} residents"
            typer.echo(f"{found.world.name}: {size.format(**counts)}.")
        count = len(found.problems)
        typer.echo(f"{count or 'No'} problem{'' if count == 1 else 's'}.")
    if found.problems:
        raise typer.Exit(1)
