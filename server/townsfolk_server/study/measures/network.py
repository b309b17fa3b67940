"""Who knows whom. As in the paper, two residents are linked when each knows of the other."""

import json
from collections import Counter
from itertools import combinations

from townsfolk_server.runs.records import Records
from townsfolk_server.study.reading import logs
from townsfolk_server.study_shapes import Acquaintance, Graph, Point


def graph(records: Records, at: float) -> Graph:
    began, people = records.info.began, logs.townspeople(records, at)
    founders = set(logs.townspeople(records, began))
    ties = [(s.name, tie) for s in records.world.residents if s.name in founders for tie in s.ties]
    since = {(name, tie.person): began for name, tie in ties}
    warmth = {(name, tie.person): tie.warmth for name, tie in ties}
    for resident, time, bond in logs.entries(records, "bond", at):
        since.setdefault((resident, bond["person"]), time)
        warmth[resident, bond["person"]] = bond["warmth"]

    talks = _talks(records, at)
    edges = []
    for a, b in sorted({(min(pair), max(pair)) for pair in since if pair[0] != pair[1]}):
        sides = [side for side in ((a, b), (b, a)) if side in since]
        time = max(since[side] for side in sides)
        edges.append(
            Acquaintance(
                a=a,
                b=b,
                mutual=len(sides) == 2,
                since=time,
                from_start=time == began,
                talks=talks[a, b],
                warmth=sum(warmth[side] for side in sides) / len(sides),
            )
        )
    pairs = max(len(people) * (len(people) - 1) // 2, 1)
    linked = {began: 0}
    for count, time in enumerate(sorted(edge.since for edge in edges if edge.mutual), 1):
        linked[time] = count
    linked[at] = max(linked.values())
    history = [Point(time=time, value=round(count / pairs, 4)) for time, count in linked.items()]
    return Graph(people=people, edges=edges, density=history[-1].value, history=history)


def _talks(records: Records, at: float) -> Counter[tuple[str, str]]:
    sql = "SELECT DISTINCT talk, who FROM events WHERE kind = 'line' AND talk IS NOT NULL AND time <= ?"
    met = {
        (talk, pair)
        for talk, who in records.query(sql, [at])
        for pair in combinations(sorted(json.loads(who)), 2)
    }
    return Counter(pair for _, pair in met)
