"""`townsfolk world`: make, check and draw worlds."""

import json
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from townsfolk_server.cli.stopping import run_until_stopped
from townsfolk_server.settings import read_settings
from townsfolk_server.simulation.measuring import existing, need_minds
from townsfolk_server.study.saving import save_town
from townsfolk_workers.models.prompts import wording_problems
from townsfolk_worlds.errors import WorldError
from townsfolk_worlds.load import built_in_worlds, check_world
from townsfolk_worlds.making import described
from townsfolk_worlds.making.adding import add_people
from townsfolk_worlds.making.generating import FEWEST, MOST, generated_files
from townsfolk_worlds.making.importing import imported_files
from townsfolk_worlds.making.saving import Files, check_unused, save, schema_text, slug
from townsfolk_worlds.making.starter import built_in_files, starter_files
from townsfolk_worlds.people.character import Character
from townsfolk_worlds.people.reading import read_people_at
from townsfolk_worlds.picture import draw_picture

app = typer.Typer(help="Make, check and draw worlds.", no_args_is_help=True)

WorldName = Annotated[str, typer.Argument(metavar="NAME|PATH", help="A built-in world, or a world's folder.")]
NewFolder = Annotated[Path, typer.Argument(help="The folder to create.")]

_USUAL_RESIDENTS = 25
_LISTED = 10
_SUMMARY = (
    "{width} by {height} tiles, {sectors} sectors, {arenas} arenas, {objects} objects, {residents} residents"
)


class Subject(StrEnum):
    WORLD = "world"
    RESIDENT = "resident"


@app.command()
def new(
    path: NewFolder,
    source: Annotated[
        str | None, typer.Option("--from", metavar="NAME", help="Copy a built-in world.")
    ] = None,
) -> None:
    """Write a small, commented world that runs at once."""
    _create(built_in_files(source) if source else starter_files(path.resolve().name), path)


@app.command()
def check(
    world: WorldName,
    as_json: Annotated[bool, typer.Option("--json", help="Print the counts and problems as JSON.")] = False,
) -> None:
    """List every problem in a world, with its file and line. Exits with 1 if there are any."""
    found = check_world(world, wording_problems)
    if as_json:
        lists = {"problems": found.problems} | ({"warnings": found.warnings} if found.warnings else {})
        rows = {
            key: [{"file": p.file, "line": p.line, "message": p.message} for p in problems]
            for key, problems in lists.items()
        }
        typer.echo(json.dumps(found.counts() | rows))
    else:
        for warning in found.warnings:
            typer.echo(f"Warning: {warning}")
        for problem in found.problems:
            typer.echo(str(problem))
        if found.world:
            typer.echo(f"{found.world.name}: {_SUMMARY.format(**found.counts())}.")
        count = len(found.problems)
        typer.echo(f"{count or 'No'} problem{'' if count == 1 else 's'}.")
    if found.problems:
        raise typer.Exit(1)


@app.command()
def picture(
    world: WorldName,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="The PNG to write. Named after the world, if left out."),
    ] = None,
) -> None:
    """Draw the map with its names and tile numbers, as far as it is sound."""
    found = check_world(world)
    if found.world is None:
        raise WorldError(f"There is no map to draw. {found.problems[0]}")
    output = output or Path(f"{slug(found.world.name)}.png")
    try:
        draw_picture(found.world).save(output, "PNG")
    except OSError as error:
        raise WorldError(
            f"{output} cannot be written: {error.strerror}. Name another with --output."
        ) from None
    typer.echo(f"Drew {output}.")
    if found.problems:
        typer.echo(f"It leaves out what is unsound: see townsfolk world check {_quoted(world)}")


@app.command("import")
def import_(
    source: Annotated[
        Path, typer.Argument(help="A Generative Agents or ALICE world, or a saved simulation.")
    ],
    path: NewFolder,
    art: Annotated[Path | None, typer.Option(help="Its Tiled map, or the folder that holds it.")] = None,
    sprites: Annotated[Path | None, typer.Option(help="A folder of sheets named like Ada_Hill.png.")] = None,
) -> None:
    """Turn a Generative Agents or ALICE folder into a world that you can edit."""
    _create(imported_files(source, art, sprites), path)


@app.command()
def add(
    world: Annotated[Path, typer.Argument(help="A world's folder. One that does not exist is made.")],
    files: Annotated[
        list[Path],
        typer.Argument(
            metavar="FILE…",
            help="Cards, spreadsheets, agents of AI Town, TinyTroupe or GenerativeAgentsCN, or folders.",
        ),
    ],
) -> None:
    """Give people from elsewhere a home, a bed and a routine, and say what could not be carried over."""
    people = [person for path in files for person in read_people_at(path.expanduser())]
    done = add_people(world.expanduser(), people)
    remarks: dict[str, list[Character]] = {}
    for person in people:
        for note in dict.fromkeys(person.notes):
            remarks.setdefault(note, []).append(person)
    for note, (first, *others) in remarks.items():
        typer.echo(f"{first.problem(note)}{f' So too for {len(others)} more.' if others else ''}")
    for person in done.added[:_LISTED]:
        typer.echo(f"{person.name} lives at {person.keys['home'].split(' / ')[0]}.")
    if done.built:
        more = f" and {len(done.built) - _LISTED} more" if len(done.built) > _LISTED else ""
        typer.echo(f"Built {', '.join(done.built[:_LISTED])}{more}.")
    command = f"townsfolk --world {_quoted(_as_path(world))}{'' if done.founded else ' --new'}"
    summary = f"Added {len(done.added)} to {'the new town ' if done.founded else ''}{world}."
    typer.echo(f"{summary} Run it with: {command}")


@app.command()
def generate(
    path: NewFolder,
    description: Annotated[
        str | None,
        typer.Argument(help='A line for the model to write it from: "a fishing village with a feud".'),
    ] = None,
    residents: Annotated[
        int | None,
        typer.Option(
            help=f"From {FEWEST} to {MOST:,}; with a description, to {described.MOST}.",
            show_default=f"{_USUAL_RESIDENTS}; with a description, {described.USUAL}",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="Another seed gives another town.")] = 0,
) -> None:
    """Build a town with homes, jobs, meeting places and ties. Only a description needs a model."""
    if description is None:
        _create(generated_files(_USUAL_RESIDENTS if residents is None else residents, seed), path)
        return
    # The model's SDK takes a second to import, which other commands should not pay.
    from townsfolk_workers.founding import write_outline

    count = described.USUAL if residents is None else residents
    described.check_request(description, count)
    check_unused(path.expanduser())
    settings = read_settings().for_workers()

    async def work() -> None:
        outline = await write_outline(description, count, seed, settings, partial(typer.echo, err=True))
        _create(described.described_files(outline, seed), path)

    if not run_until_stopped(work()):
        raise typer.Exit(130)


@app.command("save")
def save_(
    run: Annotated[str, typer.Argument(help="A run, by name or path.")],
    path: NewFolder,
) -> None:
    """Write a run's town as it now stands, with its people's ties and memories, as a world."""
    with existing(run, read_settings()) as records:
        need_minds(records)
        state = records.state()
        count = save_town(
            records, state.residents, state.time, list(state.in_force.values()), path.expanduser()
        )
    _tell_of(path, count)


@app.command()
def schema(subject: Annotated[Subject, typer.Argument(help="The kind of file.")] = Subject.WORLD) -> None:
    """Print the JSON Schema of world.yaml or of a resident's file."""
    typer.echo(schema_text("world" if subject is Subject.WORLD else "resident").encode(), nl=False)


def _create(files: Files, path: Path) -> None:
    save(files, path.expanduser())
    _tell_of(path, sum(name.startswith("residents/") for name in files))


def _tell_of(path: Path, residents: int) -> None:
    typer.echo(
        f"Wrote {path}, with {residents} residents. Run it with: townsfolk --world {_quoted(_as_path(path))}"
    )


def _as_path(path: Path) -> str:
    """A bare name that is also a built-in world's would mean the built-in one."""
    return f"./{path}" if str(path) in built_in_worlds() else str(path)


def _quoted(text: str) -> str:
    return f'"{text}"' if " " in text else text
