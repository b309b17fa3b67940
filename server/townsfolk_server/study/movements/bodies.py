"""A town whose bodies do as a `master_movement.json` says."""

import json

from pydantic import BaseModel

from townsfolk_server.core import tick, walking
from townsfolk_server.core.state import Resident
from townsfolk_worlds.address import Tile
from townsfolk_worlds.world import World

LINE = 120
"""Game seconds for which a line is shown."""


class Move(BaseModel):
    movement: Tile
    pronunciatio: str | None = None
    description: str | None = None
    chat: list[tuple[str, str]] | None = None

    @property
    def names_a_place(self) -> bool:
        _, at, address = (self.description or "").rpartition(" @ ")
        return bool(at) and ":" in address and not address.startswith("<")

    def address_in(self, world: World) -> str:
        """Empty if the world has no such place. The paper's code can also write "<persona> Name"."""
        _, *parts = (self.description or "").rpartition(" @ ")[2].strip().split(":")
        for length in range(min(len(parts), 3), 0, -1):
            address = ":".join([world.name, *parts[:length]])
            if address in world.thing or address in world.place:
                return address
        return ""


Steps = dict[int, dict[str, Move]]


class MovementPlayer:
    def __init__(self, world: World, began: float, tiles: dict[str, Tile]) -> None:
        town = self.town = tick.found(world.revised(residents=()), 0, began)
        town.recast(world)
        for number, sheet in enumerate(world.residents, 1):
            tile = tiles[sheet.name]
            body = Resident(
                id=number, name=sheet.name, look=sheet.look, tile=tile, arena=town.maze.arena_at(tile)
            )
            town.state.residents[sheet.name], town.state.last_body = body, number
            town.admit(body)
        self._chats: dict[str, list[tuple[str, str]]] = {}
        self._began: dict[str, float] = {}

    def pose(self, moves: dict[str, Move]) -> None:
        town = self.town
        for name, move in moves.items():
            body = town.state.residents[name]
            action = (move.description or "").rsplit(" @ ", 1)[0]
            town.place(body, move.movement)
            body.action, body.emoji = action.strip(), move.pronunciatio or ""
            body.address = move.address_in(town.world) or body.arena
            body.asleep = body.action.startswith("sleeping")
            if move.chat:
                self._chats[name] = move.chat
            else:
                self._chats.pop(name, None)
        for body in town.state.residents.values():
            body.path, body.says = [], ""
            thing = town.world.thing.get(body.address)
            body.pose = thing.pose if thing and body.tile in thing.spots else "stand"
            town.touch(body)
        self._converse()

    def _converse(self) -> None:
        """A chat is whole from its first step. Its lines are noted then, and shown one after another."""
        town, groups = self.town, dict[str, list[Resident]]()
        for name, chat in self._chats.items():
            groups.setdefault(json.dumps(chat), []).append(town.state.residents[name])
        now = town.state.time
        self._began = {key: self._began.get(key, now) for key in groups}
        for key, members in groups.items():
            chat, names = self._chats[members[0].name], [member.name for member in members]
            if self._began[key] == now:
                self._note(chat, members[0], list(dict.fromkeys([*names, *(name for name, _ in chat)])))
            for name, text in chat[int((now - self._began[key]) // LINE) :][:1]:
                town.state.residents.get(name, members[0]).says = text

    def _note(self, chat: list[tuple[str, str]], body: Resident, names: list[str]) -> None:
        town, first = self.town, len(self.town.out.events)
        town.state.last_talk += 1
        town.note("talk", body, "")
        for _, text in chat:
            town.note("line", body, text)
        town.note("talk_end", body, "")
        speakers = [body.name, *(name for name, _ in chat), body.name]
        for event, speaker in zip(town.out.events[first:], speakers, strict=True):
            event["who"], event["talk"] = list(dict.fromkeys([speaker, *names])), town.state.last_talk

    def set_out(self, moves: dict[str, Move], reach: float) -> None:
        """Walk to where the next step has them, if there is a way within reach. Else they just appear."""
        town = self.town
        for name, move in moves.items():
            body, goal = town.state.residents[name], move.movement
            apart = abs(goal[0] - body.tile[0]) + abs(goal[1] - body.tile[1])
            path = (
                [body.tile, goal]
                if apart == 1
                else town.maze.path(body.tile, goal)
                if 1 < apart <= reach
                else None
            )
            if path and path[-1] == goal and len(path) - 1 <= reach:
                body.path, body.since, body.pose = path, town.state.stride, "stand"
                body.facing = walking.facing(path[-2], goal)
