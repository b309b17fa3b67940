"""Four-way routes that keep to the roads and out of other people's rooms.

A* alone spends milliseconds flooding the streets on a walk across town. So the exact cost of reaching
an arena is worked out once, for every tile: with that as its heuristic, A* is a plain descent. Only the
last stretch, inside the arena, is searched.
"""

from collections import OrderedDict
from heapq import heappop, heappush

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import dijkstra

from townsfolk_worlds.address import Tile, distance
from townsfolk_worlds.maps.site import DOOR, FLOOR, PATH, ROAD, Grid
from townsfolk_worlds.world import World

_PAVED, _ROUGH, _FURNITURE = 1, 3, 4
_PUBLIC_TOLL, _PRIVATE_TOLL = 20, 60
"""For crossing the edge of a room: more than cutting through it could save."""
_NEAR = 12
_SPARE_BYTES = 32 << 20
"""For the fields of private rooms and single tiles, beside those of all the public places."""
_FIELD_BYTES, _MOST_FIELD_BYTES = 96 << 20, 384 << 20


class Router:
    """Works on a grid padded with a blocked border, so that no step needs a bounds check."""

    def __init__(self, world: World) -> None:
        layers = world.layers

        def padded(layer: list[int], border: int = 0) -> Grid:
            grid = np.array(layer, np.int32).reshape(layers.height, layers.width)
            return np.pad(grid, 1, constant_values=border).ravel()

        self._stride = layers.width + 2
        self._moves = (1, -1, self._stride, -self._stride)
        self._arena = padded(layers.arena)
        walkable = padded(layers.collision, 1) == 0
        cost = np.where(np.isin(padded(layers.ground), (ROAD, PATH, FLOOR, DOOR)), _PAVED, _ROUGH)
        used = [0, *(thing.pose != "stand" for thing in world.things)]
        cost += _FURNITURE * np.array(used)[padded(layers.thing)]
        tolls = [
            0,
            *((0 if a.outdoors else _PUBLIC_TOLL) if a.public else _PRIVATE_TOLL for a in world.arenas),
        ]
        edge = np.zeros_like(walkable)
        for move in self._moves:
            edge |= np.roll(walkable, move) & (np.roll(self._arena, move) != self._arena)
        cost = (cost + edge * np.array(tolls)[self._arena]) * walkable
        links = [np.flatnonzero(walkable & np.roll(walkable, -move)) for move in self._moves]
        origins = np.concatenate(links)
        targets = np.concatenate([tiles + move for tiles, move in zip(links, self._moves, strict=True)])
        self._graph = sparse.csr_matrix((cost[targets].astype(float), (origins, targets)), (len(cost),) * 2)
        self._walkable = walkable
        self._cost: list[int] = cost.tolist()
        self._arenas: list[int] = self._arena.tolist()
        self._sectors: list[int] = padded(layers.sector).tolist()
        self._public = [False, *(arena.public for arena in world.arenas)]
        self._fields: OrderedDict[int, memoryview] = OrderedDict()
        # With too little room for the public places, nearly every walk would work out its field again.
        wanted = sum(self._public) * 2 * len(cost) + _SPARE_BYTES
        self._bytes_left = min(max(wanted, _FIELD_BYTES), _MOST_FIELD_BYTES)

    def prepare(self) -> None:
        """Work out now the ways to public places, each of which takes a large map tens of milliseconds."""
        for arena in np.unique(self._arena[self._walkable]).tolist():
            if self._public[arena] and self._bytes_left > _SPARE_BYTES:
                self._field(arena)

    def route(self, start: Tile, goal: Tile) -> list[Tile]:
        """The way between two walkable tiles of one region. It depends on nothing that was asked before."""
        origin, target = ((y + 1) * self._stride + x + 1 for x, y in (start, goal))
        sector = self._sectors[origin]
        nodes = None
        if sector and sector == self._sectors[target]:
            nodes = self._search(origin, target, sector)
        elif not self._arenas[origin] and not self._arenas[target] and distance(start, goal) <= _NEAR:
            nodes = self._search(origin, target)
        if nodes is None:
            # Routes are the same both ways, and the field of a public place serves the most walks.
            backward = self._appeal(origin) > self._appeal(target)
            nodes = self._descend(target, origin)[::-1] if backward else self._descend(origin, target)
        return [(node % self._stride - 1, node // self._stride - 1) for node in nodes]

    def _appeal(self, node: int) -> tuple[bool, bool]:
        return self._public[self._arenas[node]], self._arenas[node] > 0

    def _descend(self, origin: int, target: int) -> list[int]:
        nodes = self._downhill(origin, self._field(self._arenas[target] or -target))
        if last := self._search(nodes[-1], target, self._sectors[target]):
            return nodes + last[1:]
        # The arena is in parts that do not join.
        return self._downhill(origin, self._field(-target))

    def _downhill(self, node: int, field: memoryview) -> list[int]:
        nodes, move = [node], 1
        while left := field[node]:
            left -= self._cost[node]
            # Straight on wherever that is as good, so that nobody zigzags down a street.
            if field[node + move] != left:
                move = next(move for move in self._moves if field[node + move] == left)
            node += move
            nodes.append(node)
        return nodes

    def _field(self, key: int) -> memoryview:
        """The cost from every tile to an arena, or (for a negative key) to one tile; -1 if cut off."""
        if key not in self._fields:
            sources = np.flatnonzero((self._arena == key) & self._walkable) if key > 0 else [-key]
            costs = dijkstra(self._graph, indices=sources, min_only=True)
            costs[np.isinf(costs)] = -1
            self._fields[key] = costs.astype(np.int16 if costs.max() < 2**15 else np.int32).data
            self._bytes_left -= self._fields[key].nbytes
            while self._bytes_left < 0 and len(self._fields) > 4:
                self._bytes_left += self._fields.popitem(last=False)[1].nbytes
        self._fields.move_to_end(key)
        return self._fields[key]

    def _search(self, origin: int, target: int, sector: int = 0) -> list[int] | None:
        """A*, within one sector if one is given."""
        costs, sectors, stride = self._cost, self._sectors, self._stride
        goal_y, goal_x = divmod(target, stride)
        spent, came_from = {origin: 0}, {origin: origin}
        frontier = [(0, 0, origin)]
        while frontier:
            _, _, node = heappop(frontier)
            if node == target:
                nodes = [node]
                while node != origin:
                    nodes.append(node := came_from[node])
                return nodes[::-1]
            for move in self._moves:
                step = node + move
                if costs[step] and (not sector or sectors[step] == sector):
                    total = spent[node] + costs[step]
                    if total < spent.get(step, total + 1):
                        spent[step], came_from[step] = total, node
                        ahead = abs(step % stride - goal_x) + abs(step // stride - goal_y)
                        heappush(frontier, (total + ahead, ahead, step))
        return None
