"""Perceive: turn what the body noticed into memories, each with where it came from."""

import re

from pydantic import BaseModel

from townsfolk_workers import estimates
from townsfolk_workers.contract.entries import Bond, Found, Gathering, Memory, Rated, Shared
from townsfolk_workers.contract.jobs import Awaken, Percept
from townsfolk_workers.hearing import hearsay
from townsfolk_workers.hearing.invitations import LONG_AGO, announced, gathering_in
from townsfolk_workers.hearing.places import where
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.stages import commit, heed, learn
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import sector_of
from townsfolk_worlds.calendar import DAY

SIGHTS_LAST = 7 * DAY
"""After that, an everyday sight is no longer recalled."""
WORTH_KEEPING = 4
"""A resident's line of less importance is remembered only as part of its conversation."""
NEWSWORTHY = 6
SAME_NEWS = 0.7
SUPPORTED = 0.5
"""How like a claim a memory must be to bear it out."""
RATED_AT_ONCE = 10


async def awaken(thinking: Thinking, _: Awaken) -> None:
    """A new mind knows what its sheet says."""
    sheet, me = thinking.sheet, thinking.name
    await thinking.embedder.embed(
        [*sheet.memories, *sheet.secrets, *sheet.news, *(t.summary for t in sheet.ties)]
    )
    thinking.record(Found(places=tuple(dict.fromkeys((sheet.home, *sheet.knows)))))
    known = {"kind": "thought", "origin": "known", "source": "routine"}
    for tie in sheet.ties:
        thinking.record(Bond(person=tie.person, summary=tie.summary, warmth=tie.warmth))
        if tie.summary not in sheet.memories:
            await thinking.store(tie.summary, (me, "knows", tie.person), **known)
    for text in sheet.memories:
        await thinking.store(text, (me, "knows", text), **known)
    for text in sheet.secrets:
        kept = thinking.faculties.secrets
        await thinking.store(
            text, (me, "hides", text), secret=kept, news="" if kept else text, importance=8, **known
        )
    await learn.endow(thinking)
    for rank, text in enumerate(sheet.news):
        gathering = gathering_in(text, thinking.world, thinking.now, me)
        importance = max(await estimates.importance(thinking.embedder, text), 6 - rank)
        importance = 6 - rank if hearsay.wonders(text) else importance
        await thinking.store(
            text, (me, "tells", text), news=text, gathering=gathering, importance=importance, **known
        )
        if gathering:
            commit.intend(thinking, gathering)


async def perceive(thinking: Thinking) -> None:
    percepts = thinking.job.percepts
    if places := [p.address for p in percepts if p.kind == "place" and p.address not in thinking.mind.places]:
        thinking.record(Found(places=tuple(dict.fromkeys(places))))
    if sights := [p for p in percepts if p.kind in ("did", "saw", "state")]:
        await thinking.embedder.embed([text for p in sights for text in (p.text, _sight(thinking, p))])
    for percept in percepts:
        if percept.kind in ("did", "saw", "state"):
            await _see(thinking, percept)
        elif await heed.heed(thinking, percept):
            continue
        elif percept.kind == "whisper":
            await _take_whisper(thinking, percept)
        elif percept.kind != "place":
            await _hear(thinking, percept)


def _sight(thinking: Thinking, percept: Percept) -> str:
    place = thinking.world.label(sector_of(percept.address))
    if percept.kind == "did":
        return f"I was {re.sub(r'(?<= )(?:his|her|their)(?= )', 'my', percept.text)} at {place}."
    if percept.kind == "state":
        return f"The {percept.subject.removeprefix('behind the ')} at {place} is {percept.text}."
    return f"I saw {percept.subject} {percept.text} at {place}."


async def _see(thinking: Thinking, percept: Percept) -> None:
    text = _sight(thinking, percept)
    # Rated without the names, which say nothing of how much it matters.
    importance = await estimates.importance(
        thinking.embedder, percept.text if percept.kind != "state" else f"it is {percept.text}"
    )
    striking = percept.kind == "state" and percept.player
    importance = (
        max(importance, 4) if percept.player else min(importance, 2 if percept.kind == "state" else 4)
    )
    await thinking.store(
        text,
        (percept.subject, "is", percept.text),
        origin="seen",
        importance=importance,
        created=percept.time,
        expires=None if percept.player else percept.time + SIGHTS_LAST,
        news=text if striking and importance >= NEWSWORTHY else "",
    )


async def _take_whisper(thinking: Thinking, percept: Percept) -> None:
    """A whisper arrives as the resident's own thought."""
    gathering = gathering_in(percept.text, thinking.world, percept.time, thinking.name)
    await thinking.store(
        percept.text,
        (thinking.name, "thinks", percept.text),
        kind="thought",
        origin="whispered",
        importance=max(await estimates.importance(thinking.embedder, percept.text), 8),
        created=percept.time,
        news="" if "secret" in percept.text.casefold() else percept.text,
        secret="secret" in percept.text.casefold(),
        gathering=gathering,
    )
    if gathering:
        commit.intend(thinking, gathering)


async def _hear(thinking: Thinking, percept: Percept) -> None:
    """Words are kept as words, with who said them. They never become something the resident saw."""
    teller, world = percept.subject, thinking.world
    heard = {"origin": "heard", "teller": teller, "created": percept.time, "talk": percept.talk}
    if percept.player and await is_unfounded(thinking, teller, percept.text):
        text = f'{teller} claimed a past with me that I do not recall: "{percept.text}"'
        await thinking.store(text, (teller, "claims", percept.text), importance=4, **heard)
        return
    place = where(percept.text, world, teller)
    if place and place not in thinking.mind.places:
        thinking.record(Found(places=(place,)))
    gathering = gathering_in(percept.text, world, percept.time, teller, percept.address)
    stated = [s for s in hearsay.statements(percept.text) if not hearsay.wonders(s)]
    # A resident leads with the point.
    rated = [
        (await estimates.importance(thinking.embedder, s), s)
        for s in (stated if percept.player else stated[:1])
    ]
    importance, statement = max(rated, key=lambda pair: pair[0], default=(2, ""))
    notable = percept.player or percept.kind == "announcement"
    if gathering:
        importance = max(importance, 7)
    elif notable:
        # Word from outside is rare, so whatever it states is news.
        importance = max(importance + 1, NEWSWORTHY + 1) if statement else WORTH_KEEPING
    if importance < WORTH_KEEPING:
        return
    news = (
        hearsay.reported(statement or percept.text, teller) if gathering or importance >= NEWSWORTHY else ""
    )
    if not (gathering or notable or hearsay.is_gossip(statement)):
        news = ""
    if gathering and thinking.english:
        news = announced(gathering, world, LONG_AGO, "")
    known = await already_known(thinking, news, gathering) if news else None
    verb = {"heard": "told me", "overheard": "said, in my hearing"}.get(percept.kind, "announced")
    memory = await thinking.store(
        f'{teller} {verb}: "{percept.text}"',
        (teller, "said", statement or percept.text),
        importance=min(importance, WORTH_KEEPING if known else 10),
        news="" if known else news,
        gathering=gathering,
        **heard,
    )
    # To have heard of one's party is not yet to have been asked to it.
    if news and not (known and known.gathering and known.gathering.host == thinking.name):
        thinking.record(Shared(person=teller, memories=((known or memory).id,)))


async def already_known(thinking: Thinking, news: str, gathering: Gathering | None) -> Memory | None:
    if gathering:
        return next((m for m in thinking.mind.news if m.gathering and m.gathering.same_as(gathering)), None)
    if not (latest := thinking.mind.news[-40:]):
        return None
    index, likeness = await estimates.nearest(
        thinking.embedder, news, [hearsay.reported(m.news, thinking.name) for m in latest]
    )
    return latest[index] if likeness >= SAME_NEWS else None


async def is_unfounded(thinking: Thinking, speaker: str, line: str) -> bool:
    """Whether the line claims a past with the resident that nothing first-hand bears out."""
    if not hearsay.claims_shared_past(line):
        return False
    # Of a conversation, only one's own words and its having taken place are first-hand.
    mine = [m for m in thinking.mind.memories if m.predicate == "told" and m.object == speaker]
    if hearsay.claims_only_meeting(line):
        return not any(m.teller == speaker and m.predicate != "claims" for m in thinking.mind.memories)
    if not mine:
        return True
    return (await estimates.nearest(thinking.embedder, line, [m.text for m in mine]))[1] < SUPPORTED


class Ratings(BaseModel):
    ratings: dict[str, int]


async def rate(thinking: Thinking) -> None:
    """A capable model overrules the estimates that could matter most, in one call."""
    mind = thinking.mind
    unrated = [m for m in mind.memories[-120:] if m.origin in ("seen", "heard") and m.id not in mind.rated]
    if not thinking.capable or not unrated:
        return
    if thinking.faculties.estimates:
        unrated = sorted((m for m in unrated if m.importance > 2), key=lambda m: -m.importance)[
            :RATED_AT_ONCE
        ]
        if len(unrated) < RATED_AT_ONCE:
            return
    numbered = {str(number): memory for number, memory in enumerate(unrated[-30:], 1)}

    async def use(answer: Ratings) -> Rated:
        given = {
            numbered[n].id: min(max(rating, 1), 10) for n, rating in answer.ratings.items() if n in numbered
        }
        if not given:
            raise UnusableError("no ratings")
        return Rated(memories=tuple(given), importance=tuple(given.values()))

    limits = Limits(keys={"ratings": list(numbered)}, options=dict.fromkeys(numbered, range(1, 11)))
    texts = [memory.text for memory in numbered.values()]
    if rated := await thinking.ask(
        "rate", Ratings, use, max_tokens=30 + 9 * len(texts), limits=limits, texts=texts
    ):
        thinking.record(rated)
