"""Playing a recording on another map with the same places: everyone goes to the address that it gives."""

from townsfolk_server.study.movements.bodies import Move, Steps
from townsfolk_worlds.address import Tile
from townsfolk_worlds.maze import Maze

STRAY = 0.03
"""The share of positions that may be in walls or off the map, in a recording that was made on it."""


def tiles_fit(steps: Steps, maze: Maze) -> bool:
    moves = [move for step in steps.values() for move in step.values()]
    return sum(not maze.walkable(move.movement) for move in moves) <= STRAY * len(moves)


def addresses_fit(steps: Steps, maze: Maze) -> bool | None:
    """Whether most of the places that it names are on this map. None if it names none."""
    moves = [move for step in steps.values() for move in step.values() if move.names_a_place]
    return 2 * sum(bool(move.address_in(maze.world)) for move in moves) >= len(moves) if moves else None


def restaged(steps: Steps, maze: Maze, reach: int) -> Steps:
    """`reach` is how many tiles can be walked in a step."""
    latest: dict[str, Move] = {}
    tiles: dict[str, Tile] = {}
    goals: dict[str, tuple[str, Tile]] = {}
    ways: dict[str, list[Tile]] = {}
    staged: Steps = {}
    for number, moves in steps.items():
        latest |= moves
        for name, move in moves.items():
            address = move.address_in(maze.world)
            if name in goals and address in ("", goals[name][0]):
                continue
            spots = maze.spots(address or maze.world.name) or [maze.world.entrance]
            taken = {spot for other, (_, spot) in goals.items() if other != name}
            goals[name] = address, next((spot for spot in spots if spot not in taken), spots[0])
            ways[name] = maze.path(tiles.setdefault(name, goals[name][1]), goals[name][1]) or [goals[name][1]]
        for name, way in ways.items():
            del way[: min(reach, len(way) - 1)]
            if name in moves or way[0] != tiles[name]:
                tiles[name] = way[0]
                staged.setdefault(number, {})[name] = latest[name].model_copy(update={"movement": way[0]})
        staged.setdefault(number, {})
    return staged
