"""`townsfolk runs`: list, back up, compact, move and delete runs."""

import contextlib
import json
import math
import shlex
import shutil
import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.filesize import decimal
from rich.table import Column, Table

from townsfolk_server.cli.recordings import AsJson, Existing, warn
from townsfolk_server.runs import housekeeping
from townsfolk_server.runs.backup import back_up
from townsfolk_server.runs.folder import RunFolder
from townsfolk_server.runs.format import SUFFIX, RunError
from townsfolk_server.runs.records import Records
from townsfolk_server.settings import read_settings
from townsfolk_server.simulation.measuring import path_of
from townsfolk_server.simulation.moving import move_run
from townsfolk_server.study.experiments.interviews import answers_file_of
from townsfolk_worlds.calendar import DAY

app = typer.Typer(help="List, back up, compact, move and delete runs.")


@app.callback(invoke_without_command=True)
def runs(context: typer.Context, as_json: AsJson = False) -> None:
    if context.invoked_subcommand is None:
        list_runs(as_json)


@app.command("list")
def list_runs(as_json: AsJson = False) -> None:
    """Show every run with its size, the latest first. This is what `townsfolk runs` does."""
    folder = RunFolder(read_settings().townsfolk_home)
    rows = [_row(path) for path in folder.paths()]
    if as_json:
        print(json.dumps(rows, ensure_ascii=False, indent=1))
        return
    headings = ("Run", "World", "Mode", "Days", "Size", "Saved", "")
    columns = (
        Column(h, justify="right" if h in ("Days", "Size") else "left", overflow="fold") for h in headings
    )
    table = Table(*columns, box=None, pad_edge=False)
    for row in rows:
        days = "" if row["days"] is None else f"{row['days']:.1f}"
        saved, remark = row["saved"][:16].replace("T", " "), "running" if row["running"] else row["problem"]
        table.add_row(row["name"], row["world"], row["mode"], days, decimal(row["bytes"]), saved, remark)
    if rows:
        Console(markup=False, emoji=False, highlight=False).print(table)
    total = decimal(sum(row["bytes"] for row in rows))
    print(f"{total} in {folder.folder}" if rows else f"There are no runs in {folder.folder}.")


def _row(path: Path) -> dict[str, Any]:
    saved = max(file.stat().st_mtime for file in housekeeping.saved_parts(path))
    row = {
        "name": path.stem,
        "path": str(path),
        "world": "",
        "mode": "",
        "days": None,
        "bytes": _size(path),
        "saved": datetime.fromtimestamp(saved).isoformat(timespec="seconds"),
        "running": housekeeping.is_running(path),
        "problem": "",
    }
    try:
        with Records(path) as records:
            info = records.info
            days = round((records.last_time() - info.began) / DAY, 2)
            problem = "copied while running" * records.lacks_journal
            return row | {"world": Path(info.world).name, "mode": info.mode, "days": days, "problem": problem}
    except RunError as error:
        return row | {"problem": str(error).removeprefix(f"{path} ")}


def _files(path: Path) -> list[Path]:
    answers = answers_file_of(path)
    return [*housekeeping.files_of(path), *filter(Path.is_file, (answers, Path(f"{answers}.old")))]


def _size(path: Path) -> int:
    return sum(file.stat().st_size for file in _files(path))


@app.command()
def backup(
    run: Existing,
    target: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE|FOLDER]", help="Where to.", show_default="a dated file in this folder"),
    ] = None,
    plain: Annotated[
        bool,
        typer.Option("--plain", help="Compress nothing, so that any SQLite program can read every prompt."),
    ] = False,
) -> None:
    """Copy a run to one file, also while it is running."""
    with Records(path_of(run, read_settings())) as records:
        for caution in records.cautions():
            warn(caution)
        target = (target or Path()).expanduser()
        if target.is_dir():
            target /= f"{records.name}-{datetime.now():%Y%m%d-%H%M%S}{SUFFIX}"
        elif not target.suffix:
            target = target.with_name(f"{target.name}{SUFFIX}")
        back_up(records, target, plain=plain)
        with contextlib.suppress(FileNotFoundError):
            shutil.copy(answers_file_of(records.path), answers_file_of(target))
    with Records(target) as copy:
        reached = copy.world.calendar.moment(copy.last_time())
    print(f"Wrote {target}: {decimal(target.stat().st_size)}, up to {reached:%Y-%m-%d %H:%M} in the town.")


@app.command()
def compact(
    run: Existing,
    keep_days: Annotated[
        float | None,
        typer.Option(
            help="Also drop the replay, prompts and forgotten memories from before so many game days ago."
        ),
    ] = None,
) -> None:
    """Make a stopped run as small as it can be. Without --keep-days, nothing is lost."""
    if keep_days is not None and not 1 <= keep_days < math.inf:
        raise RunError("--keep-days is a number of game days, and at least 1.")
    path = path_of(run, read_settings())
    before = _size(path)
    housekeeping.compact(path, keep_days)
    print(f"{path.stem} took {decimal(before)}, and now takes {decimal(_size(path))}.")


@app.command()
def move(
    run: Existing,
    world: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|PATH", help="The edited world.", show_default="the run's own, as its files are now"
        ),
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would no longer fit.")] = False,
) -> None:
    """Move a stopped town to an edited world, with its people's memories, promises and things."""
    path = path_of(run, read_settings())
    if (moved := move_run(path, world, dry_run=dry_run)) is None:
        print(f"{path.stem} has that world as it is already; nothing was changed.")
        return
    print("\n".join(moved.notes) or "Everything fits.")
    if moved.before:
        print(f"The replay up to now stays in {moved.before}, which is the run as it was.")
        print(f"Moved. Continue it with: townsfolk --run {shlex.quote(run)}")
    else:
        print("Nothing was changed.")


@app.command()
def delete(
    names: Annotated[list[str], typer.Argument(metavar="RUN...", help="Their names or files.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Delete stopped runs for good, with their logs and interviews."""
    settings = read_settings()
    paths = list(dict.fromkeys(path_of(name, settings) for name in names))
    for path in paths:
        housekeeping.check_deletable(path)
    listed = ", ".join(f"{path.stem} ({decimal(_size(path))})" for path in paths)
    if not yes and not sys.stdin.isatty():
        raise RunError(f"This would delete {listed} for good; add --yes to do so.")
    if yes or typer.confirm(f"Delete {listed} for good?", abort=True):
        for path in paths:
            housekeeping.delete(path, _files(path))
        print(f"Deleted {listed}.")
