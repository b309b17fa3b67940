"""The few things that mattered in a day, or in a player's absence. They are chosen, not written: no model
is asked, and each story is the recorded events themselves."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator

import msgpack

from townsfolk_server.chronicle_shapes import Absence, Chronicle, Story
from townsfolk_server.protocol import Event
from townsfolk_server.runs.records import Records
from townsfolk_server.study.measures.words import terms
from townsfolk_worlds.calendar import DAY, day_of

STORIES, OF_A_KIND, LINES = 7, 2, 3
WEIGHTS = {
    **{"announcement": 9, "join": 8, "leave": 8, "feat": 7, "reaction": 5, "thing": 5, "whisper": 5},
    **{
        "arrival": 4,
        "attempt": 4,
        "use": 4,
        "insight": 4,
        "invitation": 3,
        "promise": 3,
        "task": 3,
        "dream": 2,
    },
}
"""On the scale of a memory's importance. Each further person in the same story adds one, up to `CROWD`."""
CROWD = 5
ALIKE = 0.5
"""The share of its words that a story may have in common with another of its kind."""
LOOKING_BACK = 3 * DAY
MOST_LISTED = 20
Weighed = tuple[float, list[Event]]


def chronicle(records: Records, day: int | None, at: float, hidden: Collection[str]) -> Chronicle:
    """Of the latest day, or the one nearest to `day`. With `hidden` kinds of event, no mind is read."""
    first, last = day_of(records.info.began), day_of(at)
    day = last if day is None else min(max(day, first), last)
    stories = _stories(records, day * DAY, min((day + 1) * DAY - 1e-6, at), hidden, STORIES)
    date = records.world.calendar.iso(day * DAY)[:10]
    return Chronicle(day=day, date=date, first_day=first, last_day=last, stories=stories)


def absence(records: Records, name: str, since: float, until: float, hidden: Collection[str]) -> Absence:
    """A first name counts as a mention, as that is how residents speak of people."""
    first = name.split()[0]
    edge = (r"(?<![^\W\u2e80-\ud7af])", r"(?![^\W\u2e80-\ud7af])")
    mention = re.compile(f"{edge[0]}(?:{re.escape(first)}|{re.escape(first.title())}){edge[1]}")
    sql = """time >= ? AND time <= ? AND kind NOT IN ('talk', 'talk_end')
        AND (instr(who, ?) OR instr(text, ?) OR instr(text, ?)) ORDER BY id"""
    found = records.events(sql, [since, until, name, first, first.title()])
    # What happened in the very moment of leaving or of coming back, they were there for.
    found = [
        e for e in found if e["kind"] not in hidden and e["who"][:1] != [name] and since < e["time"] < until
    ]
    concerns = [e for e in found if name in e["who"] and e["kind"] != "line"]
    mentions = [e for e in found if name not in e["who"] and mention.search(e["text"])]
    news = _stories(records, max(since, until - LOOKING_BACK) + 1e-6, until, hidden, LINES)
    return Absence(
        since=since,
        until=until,
        concerns=concerns[-MOST_LISTED:],
        mentions=mentions[-MOST_LISTED:],
        stories=[story for story in news if story.events[0] not in (*concerns, *mentions)],
    )


def _stories(records: Records, start: float, end: float, hidden: Collection[str], most: int) -> list[Story]:
    events = records.events("time >= ? AND time <= ? ORDER BY id", [start, end])
    events = [event for event in events if event["kind"] not in hidden and event["text"]]
    heard = {} if hidden else _heard(records, start, end)
    chosen: list[list[Event]] = []
    for _, story in sorted((*_happenings(events), *_lines(events, heard)), key=lambda pair: -pair[0]):
        kind, words = story[0]["kind"], terms(story[0]["text"])
        others = [terms(other[0]["text"]) for other in chosen if other[0]["kind"] == kind]
        room = len(others) < (LINES if kind == "line" else OF_A_KIND)
        if room and all(len(words & other) <= ALIKE * len(words) for other in others):
            chosen.append(story)
            if len(chosen) == most:
                break
    return [Story(events=story) for story in sorted(chosen, key=lambda story: story[0]["time"])]


def _happenings(events: list[Event]) -> Iterator[Weighed]:
    """Those who came to one gathering, or rushed to one fire, are one story."""
    alike: dict[tuple[str, str], dict[str, Event]] = defaultdict(dict)
    for event in events:
        kind, people = event["kind"], len(event["who"])
        # A purchase, or sitting down on a bench, is nobody's news.
        if kind in WEIGHTS and (kind, people) not in (("thing", 1), ("use", 1)):
            alike[kind, event["text"]].setdefault("".join(event["who"][:1]), event)
    for (sort, _), by_person in alike.items():
        yield WEIGHTS[sort] + min(len(by_person) - 1, CROWD), list(by_person.values())


def _heard(records: Records, start: float, end: float) -> dict[tuple[int, str], list[tuple[str, int]]]:
    """By talk and teller: the words that hearers kept, and how much those mattered to them."""
    kept = defaultdict(list)
    sql = "SELECT entry FROM entries WHERE kind = 'memory' AND time >= ? AND time <= ?"
    for (entry,) in records.query(sql, [start, end]):
        memory = msgpack.unpackb(entry)
        if memory.get("talk") and memory.get("teller") and memory["kind"] == "event":
            weight = memory["importance"] + bool(memory.get("news"))
            kept[memory["talk"], memory["teller"]].append((memory["text"], weight))
    return kept


def _lines(events: list[Event], heard: dict[tuple[int, str], list[tuple[str, int]]]) -> Iterator[Weighed]:
    """Each talk's weightiest line. Where no memory tells, that is the one with the day's rarest words."""
    lines = [(event, terms(event["text"])) for event in events if event["kind"] == "line" and "talk" in event]
    counts = Counter(term for _, words in lines for term in words)
    best: dict[int, Weighed] = {}
    for line, words in lines:
        rarity = math.tanh(sum(1 / counts[term] for term in words) / 4)
        kept = (
            weight for text, weight in heard.get((line["talk"], line["who"][0]), ()) if line["text"] in text
        )
        weight = max(kept, default=2) + rarity
        if weight > best.get(line["talk"], (0,))[0]:
            best[line["talk"]] = weight, [line]
    yield from best.values()
