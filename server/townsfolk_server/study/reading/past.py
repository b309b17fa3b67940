"""The town's state at any moment of a recording: the snapshot before it, brought up to date by the frames."""

from functools import lru_cache

from townsfolk_server.core.deeds.tasks import KEPT
from townsfolk_server.core.state import Progress
from townsfolk_server.core.town import Town
from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading.deeds import tasks_at
from townsfolk_server.study.reading.occasions import commitments_of
from townsfolk_server.study.reading.playback import Playhead
from townsfolk_workers.contract.deeds import Item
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
    promised, tasks = commitments_of(records, at), tasks_at(records, at)
    for name, resident in state.residents.items():
        body = shown[name]
        town.place(resident, scene.tile_of(body))
        resident.action, resident.emoji, resident.address = body["action"], body["emoji"], body["address"]
        resident.step, resident.commitments = None, promised.get(name, [])
        resident.items = tuple(Item(id=0, name=thing) for thing in body.get("carrying", ()))
        own = [latest.task for latest in tasks if latest.resident == name]
        resident.task = next((Progress(task=task) for task in own if task.state == "open"), None)
        resident.past_tasks = tuple(task for task in own if task.state != "open")[-KEPT:]
        resident.log_length = records.log_length(name, at)
    return town, {name: body["state"] for name, body in shown.items()}
