"""Perceive: turn what the body noticed into memories, each with where it came from."""

from typing import Any

from townsfolk_workers.contract.entries import Bond, Found, Shared
from townsfolk_workers.contract.jobs import Awaken, Percept, Rate
from townsfolk_workers.faculties import commitments
from townsfolk_workers.faculties.base import Hearing
from townsfolk_workers.policies.choices import Impression
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import sector_of
from townsfolk_worlds.calendar import DAY

SIGHTS_LAST = 7 * DAY
"""After that, an everyday sight is no longer recalled."""

NEWSWORTHY = 6
"""The importance from which something is worth passing on."""
SIGHTS = ("did", "saw", "state")
WORDS = ("heard", "overheard", "whisper", "announcement")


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
            await thinking.memory.store(tie.summary, (me, "knows", tie.person), **known)
    for text in sheet.memories:
        await thinking.memory.store(text, (me, "knows", text), **known)
    for text in sheet.secrets:
        kept = thinking.enabled.secrets
        await thinking.memory.store(
            text, (me, "hides", text), secret=kept, news="" if kept else text, importance=8, **known
        )
    for faculty in thinking.faculties:
        await faculty.awaken(thinking)
    for rank, text in enumerate(sheet.news):
        made_of = await thinking.policy.read_sheet_news(thinking, text)
        importance = max(made_of.importance, NEWSWORTHY - rank)
        await _keep_as_own(thinking, text, "tells", made_of, importance=importance, **known)


async def perceive(thinking: Thinking) -> None:
    percepts = thinking.job.percepts
    if places := [p.address for p in percepts if p.kind == "place" and p.address not in thinking.mind.places]:
        thinking.record(Found(places=tuple(dict.fromkeys(places))))
    if sights := [p for p in percepts if p.kind in SIGHTS]:
        await thinking.embedder.embed([text for p in sights for text in (p.text, _sight(thinking, p))])
    for percept in percepts:
        if any([await faculty.perceive(thinking, percept) for faculty in thinking.faculties]):
            continue
        if percept.kind in SIGHTS:
            await _see(thinking, percept)
        elif percept.kind in WORDS and not await _strikes_a_faculty(thinking, percept):
            await (_take_whisper if percept.kind == "whisper" else _hear)(thinking, percept)


def _sight(thinking: Thinking, percept: Percept) -> str:
    place = thinking.world.label(sector_of(percept.address))
    if percept.kind == "did":
        return f"I was {_as_own(percept.text)} at {place}."
    if percept.kind == "state":
        return f"The {percept.subject.removeprefix('behind the ')} at {place} is {percept.text}."
    return f"I saw {percept.subject} {percept.text} at {place}."


async def _see(thinking: Thinking, percept: Percept) -> None:
    text = _sight(thinking, percept)
    # Rated without the names, which say nothing of how much it matters.
    importance = await thinking.policy.importance(
        thinking, percept.text if percept.kind != "state" else f"it is {percept.text}"
    )
    striking = percept.kind == "state" and percept.player
    importance = (
        max(importance, 4) if percept.player else min(importance, 2 if percept.kind == "state" else 4)
    )
    await thinking.memory.store(
        text,
        (percept.subject, "is", percept.text),
        origin="seen",
        importance=importance,
        created=percept.time,
        expires=None if percept.player else percept.time + SIGHTS_LAST,
        news=text if striking and importance >= NEWSWORTHY else "",
    )


def _as_own(activity: str) -> str:
    for theirs in (" his ", " her ", " their "):
        activity = activity.replace(theirs, " my ")
    return activity


async def _strikes_a_faculty(thinking: Thinking, percept: Percept) -> bool:
    """True if the words bear on a secret, a fact or a doctrine, and have been kept as such."""
    hearing = Hearing(percept)
    for faculty in thinking.faculties:
        await faculty.listen(thinking, hearing)
        if hearing.done:
            return True
    if not hearing.importance:
        return False
    words = await thinking.memory.store(
        hearing.text,
        (percept.subject, "said", thinking.policy.main_statement(percept.text)),
        importance=hearing.importance,
        secret=hearing.secret,
        news=hearing.news,
        **hearing.fields,
    )
    if hearing.news and percept.subject:
        thinking.record(Shared(person=percept.subject, memories=(words.id,)))
    for consequence in hearing.consequences:
        await consequence(words)
    return True


async def _take_whisper(thinking: Thinking, percept: Percept) -> None:
    """A whisper arrives as the resident's own thought."""
    made_of = await thinking.policy.read_whisper(thinking, percept)
    fields = {"kind": "thought", "origin": "whispered", "created": percept.time, "secret": made_of.secret}
    await _keep_as_own(
        thinking, percept.text, "thinks", made_of, importance=max(made_of.importance, 8), **fields
    )


async def _keep_as_own(thinking: Thinking, text: str, verb: str, made_of: Impression, **fields: Any) -> None:
    await thinking.memory.store(
        text, (thinking.name, verb, text), news=made_of.news, gathering=made_of.gathering, **fields
    )
    if made_of.gathering:
        commitments.intend(thinking, made_of.gathering)


async def _hear(thinking: Thinking, percept: Percept) -> None:
    """Words are kept as words, with who said them. They never become something the resident saw."""
    made_of, hearing, teller = (
        await thinking.policy.read_words(thinking, percept),
        Hearing(percept),
        percept.subject,
    )
    if made_of.doubted:
        text = f'{teller} claimed a past with me that I do not recall: "{percept.text}"'
        await thinking.memory.store(text, (teller, "claims", percept.text), importance=4, **hearing.fields)
        return
    if made_of.place and made_of.place not in thinking.mind.places:
        thinking.record(Found(places=(made_of.place,)))
    if not made_of.importance:
        return
    known = made_of.known
    memory = await thinking.memory.store(
        hearing.text,
        (teller, "said", made_of.statement or percept.text),
        importance=made_of.importance,
        news="" if known else made_of.news,
        gathering=made_of.gathering,
        **hearing.fields,
    )
    # To have heard of one's party is not yet to have been asked to it.
    if made_of.news and not (known and known.gathering and known.gathering.host == thinking.name):
        thinking.record(Shared(person=teller, memories=((known or memory).id,)))


async def rate(thinking: Thinking, _: Rate) -> None:
    """A new memory's importance is estimated at once. Every few hours, the policy may overrule that."""
    if rated := await thinking.policy.rate(thinking):
        thinking.record(rated)
