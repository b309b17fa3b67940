"""Making a run of a `master_movement.json`, so that it plays like any other. It has bodies and no minds.

ALICE counts steps from "1" and lists everyone at each. The paper's code counts from "0", and after that lists
only those who changed.
"""

import json
import warnings
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from townsfolk_server.core import tick, walking
from townsfolk_server.core.frames import Framer, clock_of
from townsfolk_server.core.town import Town
from townsfolk_server.protocol import Frame
from townsfolk_server.run import KEY_EVERY
from townsfolk_server.runs import writer
from townsfolk_server.runs.format import RunError, RunInfo, store_world
from townsfolk_server.runs.recorder import Recorder
from townsfolk_server.runs.world_changes import digest_of
from townsfolk_server.study.experiments.target import RunTarget
from townsfolk_server.study.movements.bodies import Move, MovementPlayer, Steps
from townsfolk_server.study.movements.exporting import USUAL_STEP
from townsfolk_server.study.movements.remapping import addresses_fit, restaged, tiles_fit
from townsfolk_worlds.address import Tile
from townsfolk_worlds.calendar import DAY, MONTHS
from townsfolk_worlds.maze import Maze
from townsfolk_worlds.sheet import Look, Sheet
from townsfolk_worlds.world import World

MOVEMENTS = "master_movement.json"


class Meta(BaseModel):
    start_date: str = ""
    sec_per_step: int = Field(USUAL_STEP, ge=1, le=DAY)


_STEP = TypeAdapter(dict[str, Move])


def movements_at(path: Path) -> Path | None:
    """The file that a path means, if it is such a file or a folder with one."""
    if path.is_dir():
        return path / MOVEMENTS if (path / MOVEMENTS).is_file() else None
    return path if path.suffix.lower() == ".json" else None


def convert(source: Path, world: World, world_name: str, target: Path, *, named: bool = False) -> bool:
    """`world` supplies the map. A `meta.json` beside the source supplies the clock. Raises `RunError`.

    True if the recording was made on another map, and is staged by its addresses. One whose places are
    not on this map is played only if its tiles fit and the user has `named` the world.
    """
    steps, meta = _read_steps(source), _read_meta(source.with_name("meta.json"))
    maze = Maze(world)
    elsewhere, same_places = not tiles_fit(steps, maze), addresses_fit(steps, maze)
    if not same_places and (elsewhere or (same_places is False and not named)):
        raise RunError(f"{source} was not recorded on the map of {world.name}; name its world with --world.")
    if same_places is False:
        warnings.warn(
            f"{world.name} lacks most places in {source}, so only its tiles are used.", stacklevel=1
        )
    if elsewhere:
        steps = restaged(steps, maze, max(meta.sec_per_step // walking.SECONDS_PER_TILE, 1))
    entrances: dict[str, Tile] = {}
    for number, moves in steps.items():
        for name, move in moves.items():
            x, y = move.movement
            if not (0 <= x < world.layers.width and 0 <= y < world.layers.height):
                where = f"at {x}, {y}, off the map of {world.name}"
                raise RunError(f"Step {number} has {name} {where}; name its world with --world.")
            entrances.setdefault(name, move.movement)
    start = _start(meta.start_date) or world.calendar.moment(0)
    calendar = world.calendar.model_copy(update={"first_day": start.date()})
    world = world.revised(calendar=calendar, residents=tuple(_sheet(world, name) for name in entrances))
    info = RunInfo(
        world=world_name,
        world_digest=digest_of(world),
        mode="headless",
        seed=0,
        embedding_model="",
        began=calendar.seconds(start),
    )
    with writer.claim(target):
        _record(MovementPlayer(world, info.began, entrances), steps, meta.sec_per_step, info, target)
    return elsewhere


def _load(path: Path) -> object:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise RunError(f"{path} cannot be read ({error.strerror}); check the path.") from error
    except (ValueError, RecursionError) as error:
        raise RunError(f"{path} is not JSON, or was cut short; export it again.") from error


def _read_steps(path: Path) -> Steps:
    data, steps = _load(path), {}
    if not isinstance(data, dict) or not all(key.isdecimal() and len(key) < 9 for key in data):
        raise RunError(
            f'{path} is not a map of steps like {{"1": {{name: {{"movement": [x, y]}}}}}}; name another.'
        )
    odd = [f"step {key}, {where}" for key, moves in data.items() for where in _drop_odd_words(moves)]
    for key, moves in data.items():
        try:
            steps[int(key)] = {
                name: move for name, move in _STEP.validate_python(moves).items() if name.strip()
            }
        except ValidationError as error:
            first = error.errors()[0]
            where = ", ".join(map(str, (f"step {key}", *first["loc"])))
            raise RunError(f"{path}, {where}: {first['msg']}; mend it, or export it again.") from error
    if not any(steps.values()):
        raise RunError(f"{path} has nobody in it; name a recording with at least one step.")
    if odd:
        more = f", with {len(odd) - 1} more" if len(odd) > 1 else ""
        warnings.warn(f"{path}, {odd[0]}: it is not of the usual form, and is left out{more}.", stacklevel=1)
    return dict(sorted(steps.items()))


def _drop_odd_words(moves: object) -> Iterator[str]:
    """A model wrote them, and may have slipped. Yields the place of each value that is taken out."""
    for name, move in moves.items() if isinstance(moves, dict) else ():
        for key in ("pronunciatio", "description", "chat") if isinstance(move, dict) else ():
            value = move.get(key)
            if key == "chat":
                move[key] = [line for line in value if _is_a_line(line)] if isinstance(value, list) else None
            elif not isinstance(value, str):
                move[key] = None
            if value and move[key] != value:
                yield f"{name}, {key}"


def _is_a_line(line: object) -> bool:
    return isinstance(line, list) and len(line) == 2 and all(isinstance(part, str) for part in line)


def _read_meta(path: Path) -> Meta:
    try:
        return Meta.model_validate(_load(path)) if path.is_file() else Meta()
    except ValidationError as error:
        raise RunError(f"{path} has no usable start_date and sec_per_step; mend it, or remove it.") from error


def _start(text: str) -> datetime | None:
    """From "February 13, 2023", with or without a time, in any locale; or from ISO 8601."""
    if not text:
        return None
    month, _, rest = text.strip().partition(" ")
    try:
        if month in MONTHS:
            pattern = "%m %d, %Y, %H:%M:%S" if ":" in rest else "%m %d, %Y"
            return datetime.strptime(f"{MONTHS.index(month) + 1} {rest}", pattern)
        return datetime.fromisoformat(text).replace(tzinfo=None)
    except ValueError as error:
        raise RunError(
            f'The start_date "{text}" is not a date; write it like "February 13, 2023".'
        ) from error


def _sheet(world: World, name: str) -> Sheet:
    """Nothing but a namesake's outside is known to be true of someone in a recording."""
    known = next((sheet for sheet in world.residents if sheet.name == name), None)
    return Sheet(
        name=name,
        age=known.age if known else 0,
        occupation=known.occupation if known else "",
        pronouns=known.pronouns if known else "they",
        look=known.look if known else Look(),
        home=world.name,
        bed=world.name,
        start=world.entrance,
        wakes=0,
        sleeps=DAY,
    )


def _record(player: MovementPlayer, steps: Steps, step: int, info: RunInfo, path: Path) -> None:
    town, recorder, numbers = player.town, Recorder(), list(steps)
    framer, reach = Framer(town), max(step / walking.SECONDS_PER_TILE, 1)
    recorder.meta("info", info.model_dump_json().encode())
    recorder.meta("world", store_world(town.world))
    RunTarget(sec_per_step=step).store(recorder)
    opening = None
    # The last step, too, lasts for a step.
    for index, number in enumerate([*numbers, numbers[-1] + 1]):
        town.state.time = info.began + (number - numbers[0]) * step
        town.state.stride = (number - numbers[0]) * reach
        player.pose(steps.get(number, {}))
        player.set_out(steps.get(number + 1, {}), reach)
        _frame(town, framer, recorder, key=index % KEY_EVERY == 0)
        opening = opening or recorder.seal(town.state, snapshot=True)
    assert opening
    writer.create(path, opening)
    rest = writer.Writer(path)
    rest.submit(recorder.seal(town.state, snapshot=False))
    rest.close()


def _frame(town: Town, framer: Framer, recorder: Recorder, *, key: bool) -> None:
    out, clock = town.take_outputs(), clock_of(town, tick.USUAL_SPEED)
    recorder.outputs(town.state.time, out)
    framer.collect(out)
    recorder.frame(Frame(t="delta", clock=clock, parts=list(framer.delta().values())))
    if key:
        recorder.frame(Frame(t="key", clock=clock, parts=list(framer.key().values())))
