"""The part of perceiving that is for words. They are kept as words, with who said them.

They never become something that the resident saw. The policy says what they mean, and faculties act on it.
"""

from typing import Any

from townsfolk_workers.contract.entries import Found, Retracted, Shared, Understood
from townsfolk_workers.contract.jobs import Percept, Remember, Speak
from townsfolk_workers.faculties.base import Hearing
from townsfolk_workers.policies.choices import Heard, Impression
from townsfolk_workers.thinking import Thinking

WHISPER = 8
"""The least importance of a whisper."""


async def hear(thinking: Thinking, percept: Percept) -> None:
    if await _strikes_a_faculty(thinking, percept):
        return
    policy = thinking.policy
    if percept.kind == "whisper":
        made_of = await policy.read_whisper(thinking, percept)
        made_of.importance = max(made_of.importance, WHISPER)
        await keep_as_own(
            thinking,
            percept.text,
            "thinks",
            made_of,
            kind="thought",
            origin="whispered",
            created=percept.time,
        )
    else:
        read = policy.read_announcement if percept.kind == "announcement" else policy.read_words
        await _take_in(thinking, percept, await read(thinking, percept))


async def take_in_lines(thinking: Thinking, talk: Speak | Remember, heard: Heard) -> None:
    """Act on what a policy has read in a talk's lines."""
    percepts = {(p.subject, p.text): p for p in thinking.job.percepts if p.kind == "heard"}
    for line, made_of in heard:
        percept = percepts.get((line.speaker, line.text)) or Percept(
            time=thinking.now,
            kind="heard",
            subject=line.speaker,
            text=line.text,
            address=thinking.job.address,
            talk=talk.talk,
            player=line.player,
        )
        await _take_in(thinking, percept, made_of)


async def keep_as_own(thinking: Thinking, text: str, verb: str, made_of: Impression, **fields: Any) -> None:
    """A whisper, or news from the resident's sheet, is their own thought."""
    await thinking.memory.store(text, (thinking.name, verb, text), **_fields_of(made_of), **fields)
    await _follow_up(thinking, made_of)


async def _take_in(thinking: Thinking, percept: Percept, made_of: Impression) -> None:
    if made_of.place and made_of.place not in thinking.mind.places:
        thinking.record(Found(places=(made_of.place,)))
    if made_of.importance:
        await _keep(thinking, percept, made_of)
    await _follow_up(thinking, made_of)
    if made_of.acts:
        thinking.record(
            Understood(
                speaker=percept.subject,
                line=percept.text,
                talk=percept.talk,
                acts=tuple(made_of.acts),
                source=made_of.source,
                why=thinking.job.id,
            )
        )


async def _keep(thinking: Thinking, percept: Percept, made_of: Impression) -> None:
    hearing, teller, known = Hearing(percept), percept.subject, made_of.known
    text, triple = hearing.text, (teller, "said", made_of.statement or percept.text)
    if made_of.doubted:
        text = f'{teller} claimed a past with me that I do not recall: "{percept.text}"'
        triple = teller, "claims", percept.text
    # A faculty may have kept the words already, or a job whose reply was never said.
    if percept.talk and any(
        m.talk == percept.talk and m.text == text for m in thinking.memory.stream(last=40)
    ):
        return
    invited = percept.kind == "heard" and made_of.invites
    memory = await thinking.memory.store(
        text, triple, invited=invited, **_fields_of(made_of), **hearing.fields
    )
    # To have heard of one's party is not yet to have been asked to it.
    if made_of.news and not (known and known.gathering and known.gathering.host == thinking.name):
        thinking.record(Shared(person=teller, memories=((known or memory).id,)))


def _fields_of(made_of: Impression) -> dict[str, Any]:
    kept = {name: getattr(made_of, name) for name in ("importance", "gathering", "secret", "claim", "stance")}
    return kept | {"news": "" if made_of.known or made_of.secret else made_of.news}


async def _follow_up(thinking: Thinking, made_of: Impression) -> None:
    if wrong := made_of.corrects:
        thinking.record(Retracted(memories=(wrong.id,), time=thinking.now))
    if made_of.arrangement:
        for faculty in thinking.faculties:
            await faculty.arrange(thinking, made_of)
    if made_of.request:
        for faculty in thinking.faculties:
            await faculty.oblige(thinking, made_of)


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
