"""The routes that look into a run. `study_shapes` describes each."""

from typing import Annotated, Literal, get_args

from fastapi import APIRouter, Path, Query, Request

from townsfolk_server import study_shapes as shapes
from townsfolk_server.chronicle_shapes import Chronicle
from townsfolk_server.core.orders import name_among
from townsfolk_server.core.town import RefusedError
from townsfolk_server.live.audience import MIND_EVENTS
from townsfolk_server.net.access import Asking
from townsfolk_server.net.archive import MindMoment, Moment, RunMoment, Runs
from townsfolk_server.net.inquiries import calls_for, inquiries_of
from townsfolk_server.protocol import MAX_LINE, EventKind
from townsfolk_server.study.experiments import interviews
from townsfolk_server.study.measures import network
from townsfolk_server.study.reading import chronicle, minds, occasions, piecemeal, stories, timeline
from townsfolk_workers.memory.mind import Mind
from townsfolk_worlds.sheet import Sheet

router = APIRouter(prefix="/api")
KINDS: tuple[str, ...] = get_args(EventKind)
LARGEST = 2**62
Number = Annotated[int, Path(ge=-LARGEST, le=LARGEST)]
Before = Annotated[int | None, Query(ge=0, le=LARGEST)]
Limit = Annotated[int, Query(ge=1, le=200)]
Words = Annotated[str, Query(max_length=MAX_LINE, pattern=r"\S")]


def _sheet(moment: RunMoment, name: str) -> Sheet:
    sheets = {sheet.name: sheet for sheet in moment.records.world.residents}
    return sheets[name_among(sheets, name)]


async def _mind(moment: RunMoment, name: str) -> Mind:
    return await moment.archive.read(moment.records.mind, _sheet(moment, name).name, moment.at)


@router.get("/runs")
async def runs(archive: Runs, caller: Asking) -> list[shapes.RunRow]:
    return await archive.read(archive.each, archive.row_of, admin=caller.role == "admin")


@router.get("/timeline")
async def marks(moment: Moment) -> shapes.Timeline:
    hidden = frozenset() if moment.sees_minds else MIND_EVENTS
    return await moment.archive.read(timeline.timeline, moment.records, moment.at, hidden)


@router.get("/chronicle")
async def day(moment: Moment, day: Annotated[int | None, Query(ge=0, le=LARGEST)] = None) -> Chronicle:
    hidden = frozenset() if moment.sees_minds else MIND_EVENTS
    return await moment.archive.read(chronicle.chronicle, moment.records, day, moment.at, hidden)


@router.get("/feed")
async def feed(
    moment: Moment,
    q: Annotated[str, Query(max_length=MAX_LINE)] = "",
    who: str = "",
    place: str = "",
    kinds: str = "",
    before: Before = None,
    limit: Limit = 50,
) -> shapes.Feed:
    usual = {*KINDS} - {"talk_end", "talk" if q.strip() else "line"}
    wanted = {kind.strip() for kind in kinds.split(",")} - {""} or usual
    if q.strip() and "talk" in wanted:
        # A talk's words are in its lines.
        wanted = wanted - {"talk"} | {"line"}
    if not wanted <= {*KINDS}:
        raise RefusedError("invalid", f"kinds: choose from {', '.join(KINDS)}.")
    shown = sorted(wanted if moment.sees_minds else wanted - MIND_EVENTS)
    return await moment.archive.read(
        stories.feed,
        moment.records,
        moment.at,
        shown,
        words=q,
        who=who,
        place=place,
        before=before,
        limit=limit,
    )


@router.get("/talks")
async def talks(
    moment: Moment, who: str = "", place: str = "", before: Before = None, limit: Limit = 30
) -> shapes.Talks:
    return await moment.archive.read(
        stories.talks, moment.records, moment.at, who=who, place=place, before=before, limit=limit
    )


@router.get("/talks/{talk}")
async def transcript(talk: Number, moment: Moment) -> shapes.Transcript:
    if found := await moment.archive.read(stories.transcript, moment.records, talk, moment.at):
        return found
    raise RefusedError("unknown", f"Conversation {talk} is not on record yet.")


@router.get("/residents/{name}/memories")
async def memories(
    name: str,
    moment: MindMoment,
    kind: Literal["", "event", "thought", "chat"] = "",
    before: Before = None,
    limit: Limit = 50,
) -> shapes.MemoryPage:
    return minds.stream(await _mind(moment, name), kind, before, limit)


@router.get("/residents/{name}/search")
async def search(
    name: str, q: Words, request: Request, caller: Asking, moment: MindMoment, limit: Limit = 20
) -> shapes.MemorySearch:
    inquiries = inquiries_of(request)
    inquiries.searches.spend(caller)
    mind, vector = await _mind(moment, name), await inquiries.vector(moment, q)
    parameters = _sheet(moment, name).parameters
    return await moment.archive.read(minds.search, mind, q, vector, moment.at, parameters, limit)


@router.get("/residents/{name}/evidence/{memory}")
async def evidence(name: str, memory: Number, moment: MindMoment) -> shapes.Evidence:
    mind = await _mind(moment, name)
    if memory not in mind.row:
        raise RefusedError("unknown", f"{_sheet(moment, name).name} has no memory {memory} at that moment.")
    return minds.evidence(mind, memory)


@router.get("/why/{job}")
async def why(job: Number, caller: Asking, moment: MindMoment) -> shapes.Why:
    if found := await moment.archive.read(minds.why, moment.records, job):
        return found.model_copy(update={"calls": calls_for(caller, found.calls)})
    raise RefusedError("unknown", f"Job {job} is not on record; if it has only just ended, ask again.")


@router.post("/residents/{name}/interview")
async def interview(
    name: str, asked: shapes.InterviewRequest, request: Request, caller: Asking, moment: MindMoment
) -> shapes.InterviewAnswer:
    return await inquiries_of(request).interview(moment, _sheet(moment, name).name, asked.question, caller)


@router.get("/questions")
async def questions(moment: Moment, resident: str = "") -> shapes.QuestionSet:
    # Whom a question names would give away whom the resident is closest to.
    if resident and moment.sees_minds:
        name = _sheet(moment, resident).name
        return shapes.QuestionSet(categories=interviews.questions_for(moment.records.world, name))
    categories = interviews.question_set().items()
    return shapes.QuestionSet(categories={c: [q for q in asked if "{" not in q] for c, asked in categories})


@router.get("/graph")
async def graph(moment: MindMoment) -> shapes.Graph:
    return await moment.archive.study(network.graph, moment.records, moment.at)


@router.get("/rumour")
async def rumour(q: Words, request: Request, caller: Asking, moment: MindMoment) -> shapes.Trail:
    inquiries = inquiries_of(request)
    inquiries.searches.spend(caller)
    study, records = moment.archive.study, moment.records
    vectors = await inquiries.vectors(moment, await study(piecemeal.to_embed, records, moment.at, q))
    return await study(piecemeal.trail, records, moment.at, q, vectors)


@router.get("/occasions")
async def gatherings(moment: MindMoment) -> shapes.Occasions:
    return await moment.archive.read(occasions.occasions, moment.records, moment.at)
