"""A run as tables. A row holds only text, numbers, booleans, datetimes and None, under the same keys."""

import contextlib
import json
from collections.abc import Callable, Iterator
from typing import Any

from townsfolk_server.core.orders import name_among
from townsfolk_server.core.town import RefusedError
from townsfolk_server.runs.format import InputError
from townsfolk_server.runs.records import Records
from townsfolk_server.study.experiments import interventions, interviews
from townsfolk_server.study.reading import deeds, logs
from townsfolk_server.study.reading.playback import Scene
from townsfolk_server.study.selection import EVERYTHING, Selection
from townsfolk_server.study_shapes import InterviewAnswer
from townsfolk_workers.contract.jobs import Commitment
from townsfolk_worlds.errors import suggest
from townsfolk_worlds.world import World

Row = dict[str, Any]
Rows = Iterator[tuple[Any, ...]]
TABLES: dict[str, tuple[list[str], Callable[[Records], Rows]]] = {}
TIMES = ("time", "start", "end", "accessed", "changed")
PERSONAL = ("resident", "speaker")
"""A table with one of these columns also gets that person's attributes."""
PEOPLE = (*PERSONAL, "listeners", "others", "person", "host", "inviter", "asker", "giver", "taker", "visitor")
LIST = "; "


def _table(columns: str) -> Callable[[Callable[[Records], Rows]], Callable[[Records], Rows]]:
    def register(rows: Callable[[Records], Rows]) -> Callable[[Records], Rows]:
        TABLES[rows.__name__.removeprefix("_")] = columns.split(), rows
        return rows

    return register


def columns_of(world: World, name: str) -> list[str]:
    """Raises `InputError`."""
    if name not in TABLES:
        raise InputError(f'There is no table called "{name}". {suggest(str(name), TABLES)}')
    own = TABLES[name][0]
    return [*own, *_attributes(world, own)]


def table(records: Records, name: str, selection: Selection = EVERYTHING) -> Iterator[Row]:
    """Raises `InputError`."""
    columns_of(records.world, name)
    columns, rows = TABLES[name]
    found = rows(records)
    if selection != EVERYTHING:
        found = (row for row in found if _is_selected(dict(zip(columns, row, strict=True)), selection))
    return _rows(records.world, columns, found)


def _is_selected(row: Row, selection: Selection) -> bool:
    """An action counts if any of it is in the span, and a row with no time always does."""
    first: Any = row.get("time", row.get("start", selection.since))
    last: Any = row.get("time", row.get("end", selection.until))
    people = (name for column in row.keys() & PEOPLE for name in row[column].split(LIST))
    return first <= selection.until and last >= selection.since and selection.has_any(people)


def answer_rows(world: World, answers: list[InterviewAnswer]) -> list[Row]:
    return list(_rows(world, TABLES["answers"][0], map(_answer, answers)))


def _rows(world: World, columns: list[str], rows: Rows) -> Iterator[Row]:
    attributes = _attributes(world, columns)
    for values in rows:
        row: Row = dict(zip(columns, values, strict=True))
        for column in row.keys() & TIMES:
            row[column] = None if row[column] is None else world.calendar.moment(row[column])
        person = row.get("resident") or row.get("speaker", "")
        yield row | {column: by_name.get(person) for column, by_name in attributes.items()}


def _attributes(world: World, columns: list[str]) -> dict[str, dict[str, Any]]:
    """By column, then by resident. A column has one type, since polars takes no other."""
    found: dict[str, dict[str, Any]] = {}
    for sheet in world.residents if set(PERSONAL) & set(columns) else ():
        for key, value in sheet.attributes.items():
            found.setdefault(f"attribute_{key}" if key in columns else key, {})[sheet.name] = value
    for column, values in found.items():
        if len(kinds := set(map(type, values.values()))) > 1:
            kind = float if kinds == {int, float} else str
            found[column] = {name: kind(value) for name, value in values.items()}
    return found


@_table("resident age pronouns occupation traits background home workplace")
def _residents(records: Records) -> Rows:
    for s in records.world.residents:
        yield s.name, s.age, s.pronouns, s.occupation, s.traits, s.background, s.home, s.workplace


@_table("resident person warmth summary")
def _ties(records: Records) -> Rows:
    for sheet in records.world.residents:
        for bond in records.mind(sheet.name).bonds.values():
            yield sheet.name, bond.person, bond.warmth, bond.summary


@_table("time talk speaker listeners text place source job")
def _lines(records: Records) -> Rows:
    for e in records.events("kind = 'line' ORDER BY id"):
        speaker, *listeners = e["who"]
        source = e.get("source", "" if any(speaker == s.name for s in records.world.residents) else "visitor")
        said = e["text"], e["address"], source, e.get("why", 0)
        yield e["time"], e.get("talk", 0), speaker, LIST.join(listeners), *said


@_table(
    "time resident id kind text importance origin teller evidence secret dormant accessed talk source job"
)
def _memories(records: Records) -> Rows:
    for sheet in records.world.residents:
        mind = records.mind(sheet.name)
        for m in mind.memories:
            what = m.id, m.kind, m.text, mind.importance(m)
            whence = m.origin, m.teller, LIST.join(map(str, m.evidence))
            reach = m.secret, m.id in mind.dormant, mind.accessed(m)
            yield m.created, sheet.name, *what, *whence, *reach, m.talk, m.source, m.why or 0


@_table("start end resident action place")
def _actions(records: Records) -> Rows:
    scene, spans = Scene(), list[list[Any]]()
    going_on: dict[int, list[Any]] = {}
    last = records.last_time()
    for frame in records.frames(records.info.began):
        scene.apply(frame)
        time = frame["clock"]["time"]
        for number in going_on.keys() - scene.bodies.keys():
            going_on.pop(number)[1] = time
        for body in (scene.bodies[b["id"]] for part in frame["parts"] for b in part.get("bodies", ())):
            doing, span = [body["name"], body["action"], body["address"]], going_on.get(body["id"])
            if not body["player"] and (span is None or span[2:] != doing):
                if span:
                    span[1] = time
                going_on[body["id"]] = [time, max(last, time), *doing]
                spans.append(going_on[body["id"]])
    yield from (tuple(span) for span in spans if span[1] > span[0] or span[0] >= last)


@_table("time resident what place start end host inviter status reason changed source")
def _commitments(records: Records) -> Rows:
    """A row for each, as it stands at the end. `time` is when it was first answered."""
    found: dict[str, list[tuple[float, float, Commitment]]] = {}
    for time, name, text in records.query("SELECT time, resident, commitment FROM commitments ORDER BY id"):
        now, own = Commitment.model_validate_json(text), found.setdefault(name, [])
        number = next((n for n, (*_, before) in enumerate(own) if before.same_as(now)), len(own))
        own[number : number + 1] = [(own[number][0] if number < len(own) else time, time, now)]
    rows = [
        (
            made,
            name,
            c.what,
            c.address,
            c.start,
            c.end,
            c.host,
            c.inviter,
            c.state,
            c.reason,
            changed,
            c.source,
        )
        for name, own in found.items()
        for made, changed, c in own
    ]
    yield from sorted(rows, key=lambda row: row[0])


@_table("time talk resident speaker line kind text place start outcome person thing source job")
def _acts(records: Records) -> Rows:
    for resident, time, read in logs.entries(records, "understood", records.last_time()):
        for act in read["acts"]:
            about = (act[name] for name in ("kind", "text", "place", "start", "outcome"))
            yield (
                time,
                read["talk"],
                resident,
                read["speaker"],
                read["line"],
                *about,
                act.get("person", ""),
                act.get("thing", ""),
                read["source"],
                read["why"],
            )


@_table("time resident asker kind what steps done status reason answer changed source job")
def _tasks(records: Records) -> Rows:
    """A row for each, as it stands at the end. `done` counts its steps."""
    for resident, t, changed in deeds.tasks_at(records, records.last_time()):
        about = t.asker, t.kind, t.what, LIST.join(step.do for step in t.steps), t.done
        yield t.began, resident, *about, t.state, t.reason, t.answer, changed, t.source, t.why or 0


@_table("time cause thing item giver taker owner place price job")
def _things(records: Records) -> Rows:
    for time, t in deeds.transfers(records, records.last_time()):
        yield time, t.cause, t.thing, t.item, t.giver, t.taker, t.owner, t.address, t.price, t.why or 0


@_table("time poll question resident choice reason won source job")
def _votes(records: Records) -> Rows:
    """A row for each ballot."""
    for poll in reversed(deeds.polls_at(records.state(), records.last_time())):
        for b in poll.ballots:
            won = bool(b.choice) and b.choice == poll.winner
            yield (
                b.time,
                poll.id,
                poll.question,
                b.voter,
                b.choice,
                b.reason,
                won,
                b.source or "visitor",
                b.why or 0,
            )


@_table(
    "time job resident purpose model prompt answer tokens_in tokens_out seconds cut error"
    " tokens_cached tokens_reasoning dollars"
)
def _calls(records: Records) -> Rows:
    sql = """SELECT calls.time, job, coalesce(resident, ''), purpose, model, messages, answer, tokens_in,
        tokens_out, seconds, cut, error, tokens_cached, tokens_reasoning, dollars
        FROM calls LEFT JOIN jobs USING (job) ORDER BY calls.id"""
    for row in records.query(sql):
        *asked, messages, answer, sent, got, seconds, cut, error, cached, thought, dollars = row
        prompt = "\n\n".join(f"{role}: {text}" for role, text in json.loads(messages))
        yield *asked, prompt, answer, sent, got, seconds, bool(cut), error, cached, thought, dollars


@_table("time job resident purpose source fallback")
def _decisions(records: Records) -> Rows:
    for *job, decisions in records.query("SELECT time, job, resident, decisions FROM jobs ORDER BY id"):
        for decision in json.loads(decisions):
            yield *job, decision["purpose"], decision["source"], decision["fallback"]


@_table("time kind resident others text place talk source job")
def _events(records: Records) -> Rows:
    for e in records.events("1 ORDER BY id"):
        who = "".join(e["who"][:1]), LIST.join(e["who"][1:])
        why = e.get("talk", 0), e.get("source", ""), e.get("why", 0)
        yield e["time"], e["kind"], *who, e["text"], e["address"], *why


@_table("time resident question choices answer source")
def _answers(records: Records) -> Rows:
    return map(_answer, interviews.kept(records, records.last_time()))


def _answer(a: InterviewAnswer) -> tuple[Any, ...]:
    return a.time, a.resident, a.question, LIST.join(a.choices), a.answer, a.source or ""


@_table("time kind resident visitor place text")
def _interventions(records: Records) -> Rows:
    names = [sheet.name for sheet in records.world.residents]
    for intervention in interventions.recorded(records):
        resident, *rest = intervention.summary().values()
        # It is recorded as it was typed, and a newcomer may since have made a first name ambiguous.
        with contextlib.suppress(RefusedError):
            resident = name_among(names, resident)
        yield intervention.time, intervention.kind, resident, *rest
