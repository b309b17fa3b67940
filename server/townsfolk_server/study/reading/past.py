"""The town's state at any moment of a recording: the snapshot before it, brought up to date by the frames."""

from functools import lru_cache

from townsfolk_server.core.town import Town
from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading.occasions import commitments_of
from townsfolk_server.study.reading.playback import Playhead
from townsfolk_worlds.maze import Maze


@lru_cache(maxsize=2)
def maze_of(records: Records) -> Maze:
    return Maze(records.world)


def town_at(records: Records, at: float) -> tuple[Town, dict[str, str]]:
    """For looking at, not for running: agendas can be ten minutes old. With each body's `state`, by name."""
    state = records.state(at if at < records.last_time() else None)
    town, scene = Town(records.world, state, maze=maze_of(records)), Playhead(records, at).scene
    state.time, shown = at, {body["name"]: body for body in scene.residents()}
    state.residents = {name: resident for name, resident in state.residents.items() if name in shown}
    promised = commitments_of(records, at)
    for name, resident in state.residents.items():
        body = shown[name]
        town.place(resident, scene.tile_of(body))
        resident.action, resident.emoji, resident.address = body["action"], body["emoji"], body["address"]
        resident.step, resident.commitments = None, promised.get(name, [])
        resident.log_length = records.log_length(name, at)
    return town, {name: body["state"] for name, body in shown.items()}
