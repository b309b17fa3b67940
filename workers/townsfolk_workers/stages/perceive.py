"""Perceive: turn what the body noticed into memories, each with where it came from."""

from townsfolk_workers.contract.entries import Bond, Found
from townsfolk_workers.contract.jobs import Awaken, Percept, Rate
from townsfolk_workers.stages.hearing import hear, keep_as_own
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import sector_of
from townsfolk_worlds.calendar import DAY

SIGHTS_LAST = 7 * DAY
"""After that, an everyday sight is no longer recalled."""

NEWSWORTHY = 6
"""The importance from which something is worth passing on."""
SIGHTS = ("did", "saw", "state")
WORDS = ("heard", "overheard", "whisper", "announcement")


async def awaken(thinking: Thinking, question: Awaken) -> None:
    """A new mind knows what its sheet says, and an older one learns what an edit has added."""
    sheet, me = thinking.sheet, thinking.name
    if question.known is not None:
        sheet = sheet.beyond(question.known)
    await thinking.embedder.embed(list(sheet.sentences))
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
    for faculty in thinking.faculties if question.known is None else ():
        await faculty.awaken(thinking)
    for rank, text in enumerate(sheet.news):
        made_of = await thinking.policy.read_sheet_news(thinking, text)
        made_of.importance = max(made_of.importance, NEWSWORTHY - rank)
        await keep_as_own(thinking, text, "tells", made_of, **known)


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
        elif percept.kind in WORDS:
            await hear(thinking, percept)
        elif percept.deed:
            await _note_deed(thinking, percept)


async def _note_deed(thinking: Thinking, percept: Percept) -> None:
    """One that no faculty has more to make of."""
    importance = max(await thinking.policy.importance(thinking, percept.text), 4)
    heard = percept.deed is not None and percept.deed.kind == "message"
    await thinking.memory.store(
        percept.text,
        (percept.subject, "said" if heard else "did", percept.text),
        origin="heard" if heard else "seen",
        teller=percept.subject if heard else "",
        importance=importance,
        created=percept.time,
        news=percept.text if percept.player and importance >= NEWSWORTHY else "",
    )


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


async def rate(thinking: Thinking, _: Rate) -> None:
    """A new memory's importance is estimated at once. Every few hours, the policy may overrule that."""
    if rated := await thinking.policy.rate(thinking):
        thinking.record(rated)
