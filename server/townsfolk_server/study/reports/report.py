"""All the measures of one run. Times are game seconds from the midnight that opens `calendar.first_day`."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from townsfolk_server.runs.manifest import Manifest, manifest_of
from townsfolk_server.runs.records import Records
from townsfolk_server.study.experiments import interventions, interviews
from townsfolk_server.study.measures import attendance, claims, conduct, costs, network
from townsfolk_server.study.measures.attendance import Attendance
from townsfolk_server.study.measures.beliefs import Culture, culture
from townsfolk_server.study.reading import deeds, logs
from townsfolk_server.study.rumours.topics import Topic
from townsfolk_server.study.rumours.trails import Tracer
from townsfolk_server.study_shapes import InterviewAnswer, Point, PollShape, Trail
from townsfolk_workers.contract.messages import Faculties
from townsfolk_workers.memory.mind import Vector
from townsfolk_worlds.calendar import Calendar


class Spread(Trail):
    knew_at_start: int
    knew_at_end: int
    curve: list[Point]
    events: list[int]
    """The places in `Report.events` of the gatherings that the topic's words name, the best known first."""


class Network(BaseModel):
    density_at_start: float
    density: float
    history: list[Point]


class Intervened(BaseModel):
    time: float
    kind: str
    resident: str
    visitor: str
    place: str
    text: str


class Answer(BaseModel):
    resident: str
    answer: str
    source: str


class Asked(BaseModel):
    """One question at one moment, with the last answer of each who was asked."""

    time: float
    question: str
    choices: list[str]
    answers: list[Answer]

    def tally(self) -> dict[str, int]:
        """Those who gave nothing usable are counted too, so that a failing model cannot pass for a "no"."""
        options = (*self.choices, "") if self.choices else ()
        return {one or "(no answer)": sum(given.answer == one for given in self.answers) for one in options}


class Errand(BaseModel):
    time: float
    resident: str
    asker: str
    what: str
    status: str
    reason: str


class Report(BaseModel):
    run: str
    world: str
    seed: int
    faculties: Faculties
    embedding_model: str
    calendar: Calendar
    first: float
    last: float
    residents: int
    memories: int
    insights: int
    topics: list[Spread]
    events: list[Attendance]
    network: Network
    culture: Culture
    claims: claims.Claims
    repetition: conduct.Repetition
    breaches: list[conduct.Breach]
    """The core allows none, so this is a check on the engine or on imported movements, and no finding."""
    cost: costs.Spending
    manifest: Manifest
    interventions: list[Intervened]
    questions: list[Asked]
    tasks: list[Errand] = []
    things: dict[str, int] = {}
    """How many things were bought, given, stolen and so on."""
    votes: list[PollShape] = []


def texts_to_embed(records: Records, topics: Sequence[str], at: float) -> list[str]:
    tracer = Tracer(records, at) if topics else None
    traced = [text for topic in topics if tracer for text in tracer.to_embed(topic)]
    return [*traced, *(c for answer in interviews.kept(records, at) for c in claims.claims_in(answer.answer))]


def events_named(topic: Topic, events: Sequence[Attendance]) -> list[int]:
    return [n for n, event in enumerate(events) if topic.is_in(f"{event.what} {event.place} {event.host}")]


def measure(records: Records, topics: Sequence[str], vectors: Mapping[str, Vector], at: float) -> Report:
    """`vectors` holds the embeddings of `texts_to_embed`. Without, texts are compared by their words."""
    info, world = records.info, records.world
    asked = [Topic.of(text, world) for text in topics]
    events, graph = attendance.attendances(records, at), network.graph(records, at)
    tracer = Tracer(records, at) if topics else None
    trails = [tracer.trail(topic, vectors) for topic in topics if tracer]
    sql = "SELECT count(*) FROM {} WHERE kind = ? AND time <= ?"
    return Report(
        run=records.name,
        world=world.name,
        seed=info.seed,
        faculties=info.faculties,
        embedding_model=info.embedding_model,
        calendar=world.calendar,
        first=info.began,
        last=at,
        residents=len(logs.townspeople(records, at)),
        memories=records.query(sql.format("entries"), ["memory", at])[0][0],
        insights=records.query(sql.format("events"), ["insight", at])[0][0],
        topics=[
            _spread(t, events_named(topic, events), info.began, at)
            for topic, t in zip(asked, trails, strict=True)
        ],
        events=events,
        network=Network(
            density_at_start=graph.history[0].value, density=graph.density, history=graph.history
        ),
        culture=culture(records, at),
        claims=claims.check(records, interviews.kept(records, at), vectors),
        repetition=conduct.repetition(records, at),
        breaches=conduct.breaches(records, at),
        cost=costs.spending(records, at),
        manifest=manifest_of(records),
        interventions=[
            Intervened(time=done.time, kind=done.kind, **done.summary())
            for done in interventions.recorded(records)
            if done.time <= at
        ],
        questions=_questions(interviews.kept(records, at)),
        tasks=[
            Errand(time=t.began, resident=name, asker=t.asker, what=t.what, status=t.state, reason=t.reason)
            for name, t, _ in deeds.tasks_at(records, at)
        ],
        things=Counter(move.cause for _, move in deeds.transfers(records, at) if move.cause != "placed"),
        votes=deeds.polls_at(records.state(), at),
    )


def _questions(answers: list[InterviewAnswer]) -> list[Asked]:
    found: dict[tuple[float, str, tuple[str, ...]], dict[str, Answer]] = {}
    for a in sorted(answers, key=lambda a: a.time):
        given = Answer(resident=a.resident, answer=a.answer, source=a.source or "")
        found.setdefault((a.time, a.question, tuple(a.choices)), {})[a.resident] = given
    return [
        Asked(
            time=time,
            question=question,
            choices=list(choices),
            answers=[given[name] for name in sorted(given)],
        )
        for (time, question, choices), given in found.items()
    ]


def _spread(trail: Trail, events: list[int], first: float, last: float) -> Spread:
    counts = {first: 0} | {max(knower.time, first): count for count, knower in enumerate(trail.knowers, 1)}
    counts[last] = len(trail.knowers)
    return Spread(
        **dict(trail),
        knew_at_start=counts[first],
        knew_at_end=counts[last],
        curve=[Point(time=time, value=count) for time, count in counts.items()],
        events=events,
    )
