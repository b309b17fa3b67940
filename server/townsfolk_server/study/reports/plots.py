"""The geometry of a report's plots. The templates draw it as SVG."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from townsfolk_server.study_shapes import FirstKnowledge, Point
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE, Calendar, clock_time

WIDTH, LEFT, RIGHT, TOP, BOTTOM = 860, 44, 130, 12, 30
CURVE_HEIGHT, ROW = 230, 19
TIME_STEPS = (MINUTE, 10 * MINUTE, 30 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY)


class Tick(NamedTuple):
    at: float
    text: str


class Axis(NamedTuple):
    """Game time, from left to right."""

    first: float
    last: float
    calendar: Calendar

    def x(self, time: float) -> float:
        share = max(time - self.first, 0) / max(self.last - self.first, 1)
        return round(LEFT + share * (WIDTH - LEFT - RIGHT), 1)

    def ticks(self) -> list[Tick]:
        least = (self.last - self.first) / 9
        step = next((step for step in TIME_STEPS if step >= least), math.ceil(least / DAY) * DAY)
        times = range(math.ceil(self.first / step) * step, int(self.last) + 1, step)
        return [Tick(self.x(time), clock_time(time) if time % DAY else self._date(time)) for time in times]

    def _date(self, time: float) -> str:
        moment = self.calendar.moment(time)
        return f"{self.calendar.months[moment.month - 1][:3]} {moment.day}"


class Curves(NamedTuple):
    height: int
    across: list[Tick]
    up: list[Tick]
    paths: list[tuple[str, list[str]]]
    """By name, a path for each seed."""


def curves(axis: Axis, series: Mapping[str, Sequence[Sequence[Point]]], most: float) -> Curves:
    """Values that hold until the next, as steps."""

    def y(value: float) -> float:
        return round(TOP + (1 - value / (most or 1)) * (CURVE_HEIGHT - TOP - BOTTOM), 1)

    def path(points: Sequence[Point]) -> str:
        steps = "".join(f"H{axis.x(point.time)}V{y(point.value)}" for point in points)
        return f"M{axis.x(points[0].time)} {y(points[0].value)}{steps}"

    step = 0.2 if most <= 1 else math.ceil(most / 5)
    up = [Tick(y(n * step), f"{n * step:g}") for n in range(int(most / step + 1e-9) + 1)]
    return Curves(CURVE_HEIGHT, axis.ticks(), up, [(name, list(map(path, s))) for name, s in series.items()])


class Node(NamedTuple):
    x: float
    y: float
    knower: FirstKnowledge
    link: str
    """A path from the teller, or empty for a root."""


class Tree(NamedTuple):
    height: int
    across: list[Tick]
    nodes: list[Node]


def tree(axis: Axis, knowers: Sequence[FirstKnowledge]) -> Tree:
    """A row for each knower, under whoever told them, at the time they heard. They come earliest first."""
    told: dict[str, list[FirstKnowledge]] = {"": []}
    for knower in knowers:
        told[knower.teller if knower.teller in told else ""].append(knower)
        told[knower.name] = []
    nodes: list[Node] = []
    waiting: list[tuple[FirstKnowledge, Node | None]] = [(knower, None) for knower in reversed(told[""])]
    while waiting:
        knower, parent = waiting.pop()
        x, y = axis.x(knower.time), TOP + ROW * len(nodes)
        nodes.append(Node(x, y, knower, f"M{parent.x} {parent.y}V{y}H{x}" if parent else ""))
        waiting += [(hearer, nodes[-1]) for hearer in reversed(told[knower.name])]
    return Tree(TOP + ROW * len(nodes) + BOTTOM - ROW // 2, axis.ticks(), nodes)
