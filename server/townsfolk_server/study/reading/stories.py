"""What happened, for reading: the feed, and conversations with their transcripts."""

import unicodedata
from collections.abc import Collection

from townsfolk_server.protocol import Event
from townsfolk_server.runs.records import Records
from townsfolk_server.study_shapes import Feed, TalkRow, Talks, Transcript
from townsfolk_worlds.address import Address

_INVOLVES = "EXISTS (SELECT 1 FROM json_each(events.who) WHERE value = ?)"
_ACTOR = "coalesce(json_extract(who, '$[0]'), '')"
_WITHIN = "substr(address || ':', 1, length(?) + 1) = ? || ':'"


def _filter(at: float, who: str, place: Address) -> tuple[list[str], list[object]]:
    # The plus keeps SQLite off the index of times, which would have it sort the whole table for a page.
    terms: list[str] = ["+time <= ?"]
    values: list[object] = [at]
    if who:
        terms.append(_INVOLVES)
        values.append(who)
    if place:
        terms.append(_WITHIN)
        values += [place, place]
    return terms, values


def _pattern(word: str) -> str:
    """For GLOB, as LIKE knows the case of ASCII letters only. Either apostrophe finds the other."""
    cases = (
        {"'", "’"} if c in "'’" else {c, *(o for o in (c.lower(), c.upper()) if len(o) == 1)} for c in word
    )
    return f"*{''.join(c if c in ']^' else f'[{c}]' for c in map(''.join, cases))}*"


def feed(
    records: Records,
    at: float,
    kinds: Collection[str],
    *,
    words: str = "",
    who: str = "",
    place: Address = "",
    before: int | None = None,
    limit: int = 50,
) -> Feed:
    terms, values = _filter(at, who, place)
    terms.append(f"kind IN ({', '.join('?' * len(kinds))})")
    values += kinds
    for word in unicodedata.normalize("NFC", words.replace("\0", " ")).split():
        terms.append(f"text || ' ' || {_ACTOR} GLOB ?")
        values.append(_pattern(word.strip('"“”') or word))
    if before is not None:
        terms.append("id < ?")
        values.append(before)
    sql = f"SELECT id FROM events WHERE {' AND '.join(terms)} ORDER BY id DESC LIMIT ?"
    numbers = [number for (number,) in records.query(sql, [*values, limit + 1])]
    page = numbers[:limit]
    events = records.events(f"id IN ({', '.join('?' * len(page))}) ORDER BY id DESC", page)
    for event in events:
        if event["kind"] == "talk":
            sql = "talk = ? AND kind = 'line' AND time <= ? ORDER BY id LIMIT 1"
            event["text"] = "".join(line["text"] for line in records.events(sql, [event.get("talk"), at]))
    return Feed(events=events, before=page[-1] if len(numbers) > limit else None)


def transcript(records: Records, talk: int, at: float) -> Transcript | None:
    sql = "talk = ? AND time <= ? AND kind IN ('talk', 'line', 'talk_end') ORDER BY id"
    events = records.events(sql, [talk, at])
    return _transcript(talk, events) if events else None


def _transcript(talk: int, events: list[Event]) -> Transcript:
    lines = [event for event in events if event["kind"] == "line"]
    return Transcript(
        talk=talk,
        start=events[0]["time"],
        end=next((event["time"] for event in events if event["kind"] == "talk_end"), None),
        who=list(dict.fromkeys(name for event in events for name in event["who"])),
        address=events[0]["address"],
        tile=events[0]["tile"],
        opening=lines[0]["text"] if lines else "",
        line_count=len(lines),
        lines=lines,
    )


def talks(
    records: Records,
    at: float,
    *,
    who: str = "",
    place: Address = "",
    before: int | None = None,
    limit: int = 50,
) -> Talks:
    terms, values = _filter(at, who, place)
    if before is not None:
        terms.append("talk < ?")
        values.append(before)
    where = " AND ".join(["talk IS NOT NULL", "kind = 'line'", *terms])
    sql = f"SELECT DISTINCT talk FROM events WHERE {where} ORDER BY talk DESC LIMIT ?"
    numbers = [number for (number,) in records.query(sql, [*values, limit + 1])]
    found = filter(None, (transcript(records, number, at) for number in numbers[:limit]))
    rows = [TalkRow(**whole.model_dump(exclude={"lines"})) for whole in found]
    return Talks(talks=rows, before=numbers[limit - 1] if len(numbers) > limit else None)


def transcripts(records: Records, at: float) -> list[Transcript]:
    """Every conversation in which something was said, the earliest first."""
    by_talk: dict[int, list[Event]] = {}
    sql = "talk IS NOT NULL AND time <= ? AND kind IN ('talk', 'line', 'talk_end') ORDER BY id"
    for event in records.events(sql, [at]):
        by_talk.setdefault(event["talk"], []).append(event)
    return [whole for talk, events in by_talk.items() if (whole := _transcript(talk, events)).lines]
