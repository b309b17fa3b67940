"""Which news a speaker has for a listener, and which memories bear on a talk."""

import math
import re
from collections.abc import Collection, Iterable, Sequence

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.faculties import commitments
from townsfolk_workers.memory.mind import Vector
from townsfolk_workers.models.answers import sentences
from townsfolk_workers.policies.choices import Move
from townsfolk_workers.policies.rules.language import gist, hearsay
from townsfolk_workers.policies.rules.language.invitations import announced, gathering_in
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import DAY, HOUR, MINUTE

LINES_SHOWN = 6
STALE = 3 * DAY
WEARS_OFF = 0.6
"""The weight that hearsay loses for each person known to have it."""
WORTH_REPEATING = 5
BEARS_ON = 0.45
"""News this like a question is taken for its answer."""
RETOLD = 0.6
"""A line this like a piece of news has told it."""
SAME_SUBJECT = 0.35
"""A memory this like a line is worth showing to the model beside it."""


def worded(thinking: Thinking, news: Memory) -> str:
    """News as of now: yesterday's "tomorrow" is today."""
    if news.gathering and thinking.world.in_english:
        return announced(news.gathering, thinking.world, thinking.now, thinking.name)
    return news.news


def is_about(news: Memory, person: str) -> bool:
    """Whether it names them. One who is only mentioned in passing can still be asked to a gathering."""
    by_first_name = re.search(rf"(?<!\w){re.escape(person.split()[0])}(?!\w)", news.news)
    return person in news.news or bool(by_first_name and not news.gathering)


def best_news(
    thinking: Thinking, listener: str, about: Vector | None = None, aired: Collection[int] = ()
) -> tuple[float, Memory] | None:
    """What matters most to the speaker, of what this listener has not had from them, with its weight.

    With `about`, only what bears on that. What is `aired` has come up in this talk already.
    """
    mind, chance = thinking.mind, thinking.chance("news")
    had, weighed = mind.shared.get(listener, frozenset()).union(aired), []
    for news in thinking.memory.news():
        gathering, heard = news.gathering, news.origin in ("heard", "seen")
        about_them = is_about(news, listener) or (
            heard and (news.teller == listener or thinking.name in news.news)
        )
        if about is not None and mind.vector(news) @ about < BEARS_ON:
            continue
        over = (
            gathering.start < thinking.now + 10 * MINUTE
            if gathering
            else heard and thinking.now - news.created > STALE
        )
        if (
            news.id in had
            or news.secret
            or news.audience
            or about_them
            or over
            or (gathering and gathering.host == listener)
        ):
            continue
        if _is_answered(thinking, news):
            continue
        weight = mind.importance(news) + chance.uniform(0, 1.5)
        if heard and not gathering and thinking.now - news.created > 24 * HOUR:
            weight -= 1
        # Each guest must be asked, however many have been.
        if not (gathering and gathering.host == thinking.name):
            weight -= (WEARS_OFF if heard else WEARS_OFF / 3) * sum(
                news.id in known for known in mind.shared.values()
            )
        if heard and weight < WORTH_REPEATING:
            continue
        weighed.append((weight, news))
    return max(weighed, key=lambda pair: pair[0], default=None)


def _is_answered(thinking: Thinking, news: Memory) -> bool:
    """Whether it is something that the resident wondered, and has since heard about."""
    mind = thinking.mind
    heard = (other for other in thinking.memory.news() if other.origin == "heard")
    return hearsay.wonders(news.news) and any(mind.vector(news) @ mind.vector(m) >= BEARS_ON for m in heard)


def bring_up(
    thinking: Thinking, listener: str, about: Vector | None = None, aired: Collection[int] = ()
) -> Move | None:
    if not (best := best_news(thinking, listener, about, aired)):
        return None
    news, gathering = best[1], best[1].gathering
    mine = commitments.standing(thinking, gathering) if gathering else None
    going = gathering is not None and (gathering.host == thinking.name or (mine and mine.state == "accepted"))
    # A guest asks only friends along; a host asks all but those they dislike.
    welcome = thinking.mind.warmth(listener) >= (0 if gathering and gathering.host == thinking.name else 1)
    return Move("invite" if going and welcome else "tell", news, worded(thinking, news), gathering)


def personal_news(thinking: Thinking, listener: str) -> Move | None:
    """What is for this listener alone, and goes before all else: a reproach, or a meeting called off."""
    had = thinking.mind.shared.get(listener, frozenset())
    due = (m for m in thinking.memory.news() if m.audience == listener and m.id not in had)
    return next((Move("tell", m, m.news) for m in due if (m.expires or math.inf) > thinking.now), None)


async def recall_for(thinking: Thinking, talk: Speak, listener: str, count: int) -> list[Memory]:
    """What bears on the last words, then on the listener. Secrets stay out, so none can slip."""
    heard = " ".join(line.text for line in talk.lines[-1:])
    relationship = thinking.memory.relationship(listener)
    shown = {line.text for line in talk.lines[-LINES_SHOWN:]}

    def fresh(memory: Memory) -> bool:
        repeats_talk = memory.talk == talk.talk != 0 and any(text in memory.text for text in shown)
        return not repeats_talk and memory.text != relationship

    # In one query, the name would crowd out all that the words are about.
    on_topic = (
        await thinking.memory.recall(heard, count - count // 3, secrets=False, keep=fresh) if heard else []
    )
    personal = await thinking.memory.recall(
        listener,
        count - len(on_topic),
        secrets=False,
        keep=lambda memory: fresh(memory) and all(memory is not other for other in on_topic),
    )
    return on_topic + personal


async def has_told(thinking: Thinking, move: Move, line: str) -> bool:
    """Whether the words carry the point. For a gathering, the listener must be able to make it out."""
    if move.gathering and thinking.world.in_english:
        understood = gathering_in(line, thinking.world, thinking.now, thinking.name, thinking.job.address)
        return bool(
            understood and understood.same_as(move.gathering) and understood.start == move.gathering.start
        )
    return await carries(thinking, move.point, line)


async def carries(thinking: Thinking, point: str, line: str) -> bool:
    """Whether the line, or a sentence of it, is like enough to the point to have made it."""
    return (await thinking.embedder.nearest(point, [line, *sentences(line), *hearsay.statements(line)]))[
        1
    ] >= RETOLD


async def likest(thinking: Thinking, claim: str, memories: Iterable[Memory]) -> Memory | None:
    """The one that is about the same thing as a claim, if any is."""
    by_words = {memory.news or memory.claim or memory.text: memory for memory in memories}
    if not by_words:
        return None
    index, likeness = await thinking.embedder.nearest(claim, list(by_words))
    return list(by_words.values())[index] if likeness >= RETOLD else None


async def on_the_subject(thinking: Thinking, said: Sequence[str], texts: Sequence[str]) -> str:
    """The one of `texts` that is nearest to anything `said`, or nothing if none is near."""
    _, text, likeness = await gist.closest(thinking.embedder, said, texts, loosely=True)
    return text if likeness >= SAME_SUBJECT else ""
