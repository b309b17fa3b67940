"""Faults that the paper found in its residents: talk that repeats itself, and breaches of norms."""

import re
from collections import Counter, defaultdict
from typing import Literal

from pydantic import BaseModel

from townsfolk_server.runs.records import Records
from townsfolk_server.study.measures.words import words
from townsfolk_server.study.reading.deeds import tasks_at
from townsfolk_server.study.reading.occasions import engagements
from townsfolk_server.study.reading.past import maze_of
from townsfolk_server.study.reading.playback import scenes
from townsfolk_worlds.address import Address
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE

ALIKE = 0.8
"""The share of words that two lines have in common when one repeats the other."""
LINES_BACK = 200
GRACE = 10
"""Minutes that it takes to finish a sentence and leave. Anything shorter is no breach."""
MEALS = {"breakfast": (3, 12), "lunch": (10, 16), "dinner": (15, 24)}
_EATING = re.compile(rf"^(?:eating|having) (?:\w+ ){{0,2}}?({'|'.join(MEALS)})\b")

Norm = Literal["closed", "private", "crowded", "mealtime"]


class Refrain(BaseModel):
    text: str
    times: int


class Repetition(BaseModel):
    talks: int
    lines: int
    in_talk: float
    """The share of lines that repeat an earlier one of the same conversation."""
    by_speaker: float
    """The share that repeat something the speaker has said to anyone."""
    distinct: float
    """The share of all runs of three words that are different."""
    refrains: list[Refrain]


class Breach(BaseModel):
    norm: Norm
    name: str
    place: str
    action: str
    start: float
    minutes: int


def repetition(records: Records, at: float) -> Repetition:
    lines = records.events("kind = 'line' AND source IS NOT NULL AND time <= ? ORDER BY id", [at])
    of_talk: dict[int, list[set[str]]] = defaultdict(list)
    of_speaker: dict[str, list[set[str]]] = defaultdict(list)
    triples: Counter[tuple[str, ...]] = Counter()
    in_talk = by_speaker = 0
    for line in lines:
        said = words(line["text"])
        bag, talk, own = set(said), of_talk[line.get("talk", 0)], of_speaker[line["who"][0]]
        in_talk += _repeats(bag, talk)
        by_speaker += _repeats(bag, own)
        talk.append(bag)
        own.append(bag)
        triples.update(zip(said, said[1:], said[2:], strict=False))
    commonest = Counter(line["text"] for line in lines).most_common(5)
    return Repetition(
        talks=len(of_talk),
        lines=len(lines),
        in_talk=round(in_talk / max(len(lines), 1), 4),
        by_speaker=round(by_speaker / max(len(lines), 1), 4),
        distinct=round(len(triples) / max(triples.total(), 1), 4),
        refrains=[Refrain(text=text, times=times) for text, times in commonest if times > 1],
    )


def _repeats(bag: set[str], earlier: list[set[str]]) -> bool:
    return bool(bag) and any(len(bag & old) >= ALIKE * len(bag | old) for old in earlier[-LINES_BACK:])


def breaches(records: Records, at: float) -> list[Breach]:
    """Judged from where bodies were each minute, and not from what the rules meant them to do."""
    world, maze = records.world, maze_of(records)
    welcome: dict[tuple[str, Address], list[tuple[float, float]]] = defaultdict(list)
    for engagement in engagements(records, at):
        gathering = engagement.gathering
        for name in engagement.answers:
            welcome[name, gathering.address].append((gathering.start - HOUR, gathering.end))

    # Someone on an errand is let in by whoever they have come to see.
    calls = [
        (latest.resident, latest.task.began, at if latest.task.state == "open" else latest.changed + HOUR / 2)
        for latest in tasks_at(records, at)
        if any(step.do in ("find", "report") for step in latest.task.steps)
    ]

    found: list[Breach] = []
    going_on: dict[tuple[Norm, str, Address], Breach] = {}
    for time, scene in scenes(records, range(int(records.first_time()), int(at) + 1, MINUTE)):
        settled = [(b, maze.arena_at(b["tile"])) for b in scene.residents() if not b["path"]]
        heads = Counter(arena for _, arena in settled)
        before, going_on = going_on, {}
        for body, arena in settled:
            name, place, norms = body["name"], world.place.get(arena), list[Norm]()
            invited = any(start <= time <= end for start, end in welcome.get((name, arena), ()))
            intrudes = place and not invited and not world.admits(name, arena, time)
            if place and intrudes and not any(who == name and a <= time <= b for who, a, b in calls):
                norms.append("closed" if place.public else "private")
            if place and place.capacity and heads[arena] > place.capacity:
                norms.append("crowded")
            meal = _EATING.match(body["action"])
            if meal and not MEALS[meal[1]][0] <= time % DAY / HOUR < MEALS[meal[1]][1]:
                norms.append("mealtime")
            for norm in norms:
                breach = going_on[norm, name, arena] = before.get((norm, name, arena)) or Breach(
                    norm=norm,
                    name=name,
                    place=world.label(arena),
                    action=body["action"],
                    start=time,
                    minutes=0,
                )
                breach.minutes += 1
                if breach.minutes == (2 if norm == "crowded" else GRACE):
                    found.append(breach)
    return found
