"""What thinks next: replies to players, then conversations, then the earliest due. None starves."""

from dataclasses import dataclass
from enum import IntEnum

from townsfolk_workers.contract.jobs import Job
from townsfolk_workers.contract.messages import Aside

TALK_TURNS = 4
"""Conversation jobs that may pass an overdue background job, before that goes first."""
PLAYER_TURNS = 6
"""Players' jobs in a row after which one other job is let through, and left to finish."""
LONE_TURN = 0.25
"""What a job counts for when no other player waits: one who speaks alone leaves gaps that others can use."""


class Rank(IntEnum):
    PLAYER = 0
    TALK = 1
    BACKGROUND = 2


@dataclass
class Request:
    job: Job
    rank: Rank
    faults: int = 0
    protected: bool = False
    aside: Aside | None = None


class Queue:
    def __init__(self) -> None:
        self._lanes: tuple[dict[int, Request], ...] = ({}, {}, {})
        self._talk_turns, self._player_turns = 0, 0.0

    def __len__(self) -> int:
        return sum(map(len, self._lanes))

    def __contains__(self, number: int) -> bool:
        players, talks, background = self._lanes
        return number in background or number in talks or number in players

    def put(self, request: Request) -> None:
        self._lanes[request.rank][request.job.id] = request

    def remove(self, number: int) -> None:
        for lane in self._lanes:
            lane.pop(number, None)

    @property
    def players(self) -> list[int]:
        """Jobs that players wait for, in the order they will go."""
        return list(self._lanes[Rank.PLAYER])

    def finished(self, request: Request) -> None:
        if request.rank != Rank.PLAYER:
            self._player_turns = 0

    def take(self, now: float) -> Request:
        players, talks, background = self._lanes
        others_turn = self._player_turns >= PLAYER_TURNS and bool(talks or background)
        if players and not others_turn:
            if talks or background:
                self._player_turns += 1 if len(players) > 1 else LONE_TURN
            return players.pop(next(iter(players)))
        first_talk, first_other = (
            min(lane.values(), key=lambda request: (request.job.due, request.job.id), default=None)
            for lane in (talks, background)
        )
        if first_talk and not (first_other and (others_turn or self._talk_turns >= TALK_TURNS)):
            request = first_talk
            self._talk_turns += first_other is not None and first_other.job.due <= now
        else:
            assert first_other
            request, self._talk_turns = first_other, 0
        request.protected = others_turn
        self._player_turns *= not others_turn
        return self._lanes[request.rank].pop(request.job.id)
