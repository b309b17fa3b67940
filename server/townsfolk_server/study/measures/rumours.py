"""How a topic spread: who knew it when, and from whom."""

from collections.abc import Sequence

from townsfolk_server.runs.records import Records
from townsfolk_server.study.measures.topics import Topic
from townsfolk_server.study.reading import logs
from townsfolk_server.study.reading.playback import Playhead
from townsfolk_server.study_shapes import Knower, Trail


def trails(records: Records, topics: Sequence[Topic], at: float) -> list[Trail]:
    """Someone knows a topic from their earliest memory about it."""
    found: list[dict[str, Knower]] = [{} for _ in topics]
    for resident, _, memory in logs.entries(records, "memory", at):
        for topic, knowers in zip(topics, found, strict=True):
            # Percepts can wait for a job, so a log is not quite in order of time.
            if resident in knowers and knowers[resident].time <= memory["created"]:
                continue
            if topic.is_in(f"{memory['text']} {memory['news']}", memory["vector"], resident):
                knowers[resident] = Knower(
                    name=resident,
                    time=memory["created"],
                    origin=memory["origin"],
                    teller=memory["teller"],
                    text=memory["text"],
                    memory=memory["id"],
                    talk=memory["talk"],
                    tile=None,
                )
    population = len(logs.townspeople(records, at))
    return [
        Trail(topic=topic.text, matching=topic.matching, population=population, knowers=_placed(records, who))
        for topic, who in zip(topics, found, strict=True)
    ]


def _placed(records: Records, found: dict[str, Knower]) -> list[Knower]:
    knowers = sorted(found.values(), key=lambda knower: (knower.time, knower.name))
    head = Playhead(records, records.info.began)
    for knower in knowers:
        head.move(knower.time)
        bodies = (body for body in head.scene.residents() if body["name"] == knower.name)
        knower.tile = next(map(head.scene.tile_of, bodies), None)
    return knowers
