"""The JSON bodies of the chronicle, and of what a player has missed. Neither tells of hidden minds."""

from pydantic import BaseModel

from townsfolk_server.protocol import Event


class Story(BaseModel):
    events: list[Event]
    """The first is its moment. Any others are the same thing, done by other people."""


class Chronicle(BaseModel):
    """`GET /api/chronicle?day=`: the few things that mattered. Day 0 is the world's first."""

    day: int
    date: str
    first_day: int
    last_day: int
    stories: list[Story]


class Absence(BaseModel):
    """`GET /api/me/away`: from a player's last leaving to their return, or to now."""

    since: float
    until: float
    concerns: list[Event]
    """What they had a part in: a meeting that they missed, an errand done for them."""
    mentions: list[Event]
    """Who spoke of them."""
    stories: list[Story]
