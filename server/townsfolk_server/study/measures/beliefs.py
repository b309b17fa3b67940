"""Belief and knowledge over time, and the beliefs and gatherings that no file gave the town."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Any, get_args

import numpy as np
from pydantic import BaseModel

from townsfolk_server.runs.records import Records
from townsfolk_server.study.measures.words import terms
from townsfolk_server.study.reading import logs
from townsfolk_server.study_shapes import FirstKnowledge, Point
from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.memory.mind import Vector
from townsfolk_worlds.lore import Doctrine, Domain, Stance, stance_at
from townsfolk_worlds.sheet import Sheet

SAME = 0.8
"""Two beliefs this alike are one, and a belief this like something given is no new one."""
Fields = dict[str, Any]


class Creed(BaseModel):
    name: str
    text: str
    mean: list[Point]
    """Conviction, from 0 to 100."""
    dissenters: list[Point]
    stances: dict[Stance, list[str]]
    """At the end."""


class Lineage(BaseModel):
    """Something that passed from mind to mind. The first holder, or their teller, is its origin."""

    text: str
    holders: list[FirstKnowledge]


class Learning(BaseModel):
    name: str
    forbidden: bool
    mean: list[Point]
    """Mastery, from 0 to 10."""
    facts: list[Lineage]


class Happening(BaseModel):
    time: float
    resident: str
    text: str


class Culture(BaseModel):
    doctrines: list[Creed]
    domains: list[Learning]
    beliefs: list[Lineage]
    gatherings: list[Lineage]
    """Both hold only what no file and no whisper stated, the most widely held first."""
    can_believe: bool
    """Whether anyone forms beliefs. If not, that there are none is no finding."""
    feats: list[Happening]
    changes: list[Happening]
    """Egos revised, and goals reached or given up."""
    dreams: int
    dormant: int

    def series(self, of: str, curve: str) -> dict[str, list[list[Point]]]:
        """One curve of each doctrine or domain, ready to plot."""
        return {one.name: [getattr(one, curve)] for one in getattr(self, of)}

    def highest_mastery(self) -> int:
        return int(max(point.value for domain in self.domains for point in domain.mean)) + 1

    def figures(self) -> dict[str, float]:
        """For comparing runs."""
        found: dict[str, float] = {f"Conviction: {c.name}": c.mean[-1].value for c in self.doctrines}
        found |= {f"Dissenters: {c.name}": c.dissenters[-1].value for c in self.doctrines}
        found |= {f"Mastery: {domain.name}": domain.mean[-1].value for domain in self.domains}
        found |= {"Unseeded beliefs": len(self.beliefs)} if self.can_believe else {}
        return found | {"Unseeded gatherings": len(self.gatherings), "Dormant memories": self.dormant}


def culture(records: Records, at: float) -> Culture:
    people, lore = set(logs.townspeople(records, at)), records.world.lore
    sheets = [sheet for sheet in records.world.residents if sheet.name in people]
    span = records.info.began, at
    given: list[Fields] = []
    kept: dict[tuple[str, int], Fields] = {}
    for resident, _, memory in logs.entries(records, "memory", at):
        if memory["origin"] in ("known", "whispered"):
            given.append(memory)
        if memory["gathering"] or memory["predicate"] in ("learnt", "believes"):
            kept[resident, memory["id"]] = memory
    sways, lessons = (list(logs.entries(records, kind, at)) for kind in ("swayed", "learnt"))
    # A resident who leaves was either sent away by the admin, or taken by another's ability.
    taken = "kind = 'leave' AND time NOT IN (SELECT time FROM orders WHERE kind = 'send-away')"
    found = records.events(f"time <= ? AND (kind = 'feat' OR {taken})", [at])
    feats = [event for event in found if event["who"][0] in people]
    stated = [text for doctrine in lore.doctrines.values() for text in (doctrine.text, doctrine.doubt)]
    return Culture(
        doctrines=[_creed(doctrine, sheets, sways, span) for doctrine in lore.doctrines.values()],
        domains=[_learning(domain, sheets, lessons, kept, span) for domain in lore.domains.values()],
        beliefs=_by_reach(_beliefs(kept, given, stated)),
        gatherings=_by_reach(_gatherings(records, kept, given)),
        can_believe=any(sheet.parameters.beliefs for sheet in sheets),
        feats=[
            Happening(time=event["time"], resident=event["who"][0], text=event["text"]) for event in feats
        ],
        changes=_changes(records, at),
        dreams=sum(1 for _ in logs.entries(records, "dreamt", at)),
        dormant=sum(len(entry["memories"]) for *_, entry in logs.entries(records, "forgot", at)),
    )


def _history(
    values: dict[str, int], changes: Iterable[tuple[str, float, int]], span: tuple[float, float]
) -> dict[float, list[int]]:
    """Everyone's values after each change. `values` is left as it is at the end."""
    history = {span[0]: list(values.values())}
    for resident, time, value in changes:
        values[resident] = value
        history[time] = list(values.values())
    return history | {span[1]: list(values.values())}


def _means(history: Mapping[float, list[int]]) -> list[Point]:
    return [Point(time=time, value=round(fmean(values or [0]), 2)) for time, values in history.items()]


def _creed(
    doctrine: Doctrine, sheets: list[Sheet], sways: list[tuple[str, float, Fields]], span: tuple[float, float]
) -> Creed:
    held = {sheet.name: sheet.convictions.get(doctrine.name, doctrine.conviction) for sheet in sheets}
    changes = ((who, time, s["conviction"]) for who, time, s in sways if s["doctrine"] == doctrine.name)
    history = _history(held, changes, span)
    return Creed(
        name=doctrine.name,
        text=doctrine.text,
        mean=_means(history),
        dissenters=[
            Point(time=time, value=sum(stance_at(value).endswith("dissent") for value in values))
            for time, values in history.items()
        ],
        stances={
            stance: [who for who in held if stance_at(held[who]) == stance] for stance in get_args(Stance)
        },
    )


def _learning(
    domain: Domain,
    sheets: list[Sheet],
    lessons: list[tuple[str, float, Fields]],
    kept: Mapping[tuple[str, int], Fields],
    span: tuple[float, float],
) -> Learning:
    own = [(who, time, lesson) for who, time, lesson in lessons if lesson["domain"] == domain.name]
    mastery = {sheet.name: sheet.knowledge.get(domain.name, 0) for sheet in sheets}
    history = _history(mastery, ((who, time, lesson["mastery"]) for who, time, lesson in own), span)
    facts = {fact.text: Lineage(text=fact.text, holders=[]) for fact in domain.facts}
    for who, _, lesson in own:
        _hold(facts[lesson["fact"]], who, kept[who, lesson["evidence"][0]])
    return Learning(
        name=domain.name, forbidden=domain.forbidden, mean=_means(history), facts=list(facts.values())
    )


def _hold(lineage: Lineage, resident: str, memory: Fields) -> None:
    if all(holder.name != resident for holder in lineage.holders):
        fields = {name: memory[name] for name in ("origin", "teller", "text", "talk")}
        holder = FirstKnowledge(
            name=resident, time=memory["created"], memory=memory["id"], tile=None, **fields
        )
        lineage.holders = sorted([*lineage.holders, holder], key=lambda one: one.time)


def _by_reach(lineages: list[Lineage]) -> list[Lineage]:
    return sorted(lineages, key=lambda lineage: -len(lineage.holders))


def _vector(memory: Fields) -> Vector:
    return np.frombuffer(memory["vector"], np.float16).astype(np.float32)


def _beliefs(kept: Mapping[tuple[str, int], Fields], given: list[Fields], stated: list[str]) -> list[Lineage]:
    found: list[tuple[Vector, Lineage]] = []
    for (resident, _), memory in kept.items():
        if memory["predicate"] == "believes":
            vector = _vector(memory)
            lineage = next((lineage for first, lineage in found if first @ vector >= SAME), None)
            if lineage is None:
                found.append((vector, lineage := Lineage(text=memory["text"], holders=[])))
            _hold(lineage, resident, memory)
    seeds = [terms(text) for text in {*stated, *(memory["text"] for memory in given)}] if found else []

    def is_seeded(vector: Vector, text: str) -> bool:
        words = terms(text) - terms("believe")
        in_words = any(len(words & seed) >= SAME * len(words) for seed in seeds)
        return in_words or any(_vector(memory) @ vector >= SAME for memory in given)

    return [lineage for vector, lineage in found if not is_seeded(vector, lineage.text)]


def _gatherings(
    records: Records, kept: Mapping[tuple[str, int], Fields], given: list[Fields]
) -> list[Lineage]:
    seeded = [Gathering(**memory["gathering"]) for memory in given if memory["gathering"]]
    found: list[tuple[Gathering, Lineage]] = []
    for (resident, _), memory in kept.items():
        gathering = memory["gathering"] and Gathering(**memory["gathering"])
        if not gathering or any(map(gathering.same_as, seeded)):
            continue
        lineage = next((lineage for first, lineage in found if first.same_as(gathering)), None)
        if lineage is None:
            day, place = (
                records.world.calendar.day_name(gathering.start),
                records.world.label(gathering.address),
            )
            found.append(
                (gathering, lineage := Lineage(text=f"{gathering.what} at {place}, {day}", holders=[]))
            )
        _hold(lineage, resident, memory)
    return [lineage for _, lineage in found]


def _changes(records: Records, at: float) -> list[Happening]:
    found = [
        Happening(time=t, resident=who, text=e["text"]) for who, t, e in logs.entries(records, "ego", at)
    ]
    found += [
        Happening(time=time, resident=who, text=f"Goal {goal['state']}: {goal['text']}.")
        for who, time, goal in logs.entries(records, "goal", at)
        if goal["state"] != "open"
    ]
    return sorted(found, key=lambda happening: happening.time)
