"""What a speaker has in mind for their next line. This is what keeps talk going somewhere."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from townsfolk_workers import estimates
from townsfolk_workers.contract.entries import Gathering, Memory
from townsfolk_workers.contract.jobs import Line, Speak
from townsfolk_workers.hearing import hearsay
from townsfolk_workers.hearing.invitations import announced, gathering_in, invites
from townsfolk_workers.memory.mind import Vector
from townsfolk_workers.stages import commit, perceive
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
ASKS_FOR_NEWS = re.compile(
    r"what's (?:new|up|happening|going on)|"
    r"any(?:thing)? (?:new|news|gossip|happening|going on|interesting|planned)"
    r"|been up to|how (?:are things(?! with (?!you))|have you been)"
    r"|on your mind|keeping you busy|heard any|新鲜事|新闻",
    re.IGNORECASE,
)
AGREES = re.compile(
    r"(?:yes|yeah|yep|sure|ok(?:ay)?|of course|count me in|i'?d love to)\b(?!.*(?:but|\?))", re.I
)
PARTING = re.compile(
    r"\b(?:bye|goodbye|good night|farewell|see you (?:later|around)|gotta go|have to go)\b|再见", re.I
)


@dataclass(frozen=True)
class Move:
    kind: Literal[
        "tell",
        "invite",
        "answer",
        "confirm",
        "doubt",
        "reply",
        "welcome",
        "knew",
        "probe",
        "react",
        "ask",
        "part",
    ]
    news: Memory | None = None
    point: str = ""
    """The one thing to say, in the first person."""
    gathering: Gathering | None = None
    leaning: commit.Leaning | None = None


def worded(thinking: Thinking, news: Memory) -> str:
    """News as of now: yesterday's "tomorrow" is today."""
    if news.gathering and thinking.english:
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
    if not thinking.faculties.memory:
        return None
    had, weighed = mind.shared.get(listener, frozenset()).union(aired), []
    for news in mind.news:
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
        if news.id in had or news.secret or about_them or over or (gathering and gathering.host == listener):
            continue
        if _is_answered(thinking, news):
            continue
        weight = mind.importance(news) + chance.uniform(0, 1.5)
        if gathering:
            mine = commit.standing(thinking, gathering)
            weight += (
                3 if gathering.host == thinking.name else 1 if mine and mine.state == "accepted" else -1.5
            )
        elif heard and thinking.now - news.created > 24 * HOUR:
            weight -= 1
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
    heard = (other for other in mind.news if other.origin == "heard")
    return hearsay.wonders(news.news) and any(mind.vector(news) @ mind.vector(m) >= BEARS_ON for m in heard)


def bring_up(
    thinking: Thinking, listener: str, about: Vector | None = None, aired: Collection[int] = ()
) -> Move | None:
    if not (best := best_news(thinking, listener, about, aired)):
        return None
    news, gathering = best[1], best[1].gathering
    mine = commit.standing(thinking, gathering) if gathering else None
    going = gathering is not None and (gathering.host == thinking.name or (mine and mine.state == "accepted"))
    # A guest asks only friends along; a host asks all but those they dislike.
    welcome = thinking.mind.warmth(listener) >= (0 if gathering and gathering.host == thinking.name else 1)
    return Move("invite" if going and welcome else "tell", news, worded(thinking, news), gathering)


async def recall_for(thinking: Thinking, talk: Speak, listener: str, count: int) -> list[Memory]:
    """What bears on the last words, then on the listener. Secrets stay out, so none can slip."""
    heard = " ".join(line.text for line in talk.lines[-1:])
    bond = thinking.mind.bonds.get(listener)
    shown = {line.text for line in talk.lines[-LINES_SHOWN:]}

    def fresh(memory: Memory) -> bool:
        repeats_talk = memory.talk == talk.talk != 0 and any(text in memory.text for text in shown)
        return not repeats_talk and not (bond and memory.text == bond.summary)

    # In one query, the name would crowd out all that the words are about.
    on_topic = await thinking.recall(heard, count - count // 3, secrets=False, keep=fresh) if heard else []
    personal = await thinking.recall(
        listener,
        count - len(on_topic),
        secrets=False,
        keep=lambda memory: fresh(memory) and all(memory is not other for other in on_topic),
    )
    return on_topic + personal


async def has_told(thinking: Thinking, move: Move, line: str) -> bool:
    """Whether the words carry the point. For a gathering, the listener must be able to make it out."""
    if move.gathering and thinking.english:
        understood = gathering_in(line, thinking.world, thinking.now, thinking.name, thinking.job.address)
        return bool(
            understood and understood.same_as(move.gathering) and understood.start == move.gathering.start
        )
    return (await estimates.nearest(thinking.embedder, move.point, [line, *hearsay.statements(line)]))[
        1
    ] >= RETOLD


def invitation_in(thinking: Thinking, lines: tuple[Line, ...]) -> tuple[Gathering, str] | None:
    """An invitation since the resident last spoke, with who gave it. Place and time may have come earlier."""
    for index in range(len(lines) - 1, -1, -1):
        line = lines[index]
        if line.speaker == thinking.name:
            break
        theirs = [
            earlier.text
            for earlier in lines[max(0, index - 4) : index + 1]
            if earlier.speaker == line.speaker
        ]
        before = " ".join(theirs[:-1])
        found = [
            gathering_in(t, thinking.world, thinking.now, line.speaker, thinking.job.address)
            for t in (line.text, f"{line.text} {before}", before)
        ]
        if found[0] and (invites(line.text) or invites(before)):
            return found[0], line.speaker
        if found[1] and (invites(line.text) or (invites(before) and not found[2])):
            return found[1], line.speaker
    return None


async def choose(thinking: Thinking, question: Speak) -> Move:
    lines, me = question.lines, thinking.name
    last = lines[-1]
    listener = last.speaker if last.speaker != me else question.others[0]
    if invitation := invitation_in(thinking, lines):
        gathering, inviter = invitation
        mine = commit.standing(thinking, gathering)
        if mine is None or (mine.state == "maybe" and mine.inviter != inviter):
            return Move(
                "answer",
                point=inviter,
                gathering=gathering,
                leaning=await commit.weigh(thinking, gathering, inviter),
            )
        if gathering.host != me and mine.inviter != me and not _spoke_of(thinking, lines, gathering):
            reply: commit.Reply = (
                "yes"
                if mine.state in ("accepted", "attended")
                else "maybe"
                if mine.state == "maybe"
                else "no"
            )
            return Move("confirm", gathering=gathering, leaning=commit.Leaning(reply, mine.reason, ""))
    if last.player and await perceive.is_unfounded(thinking, last.speaker, last.text):
        return Move("doubt")
    invited = last.player and len(lines) > 1 and lines[-2].speaker == me and invites(lines[-2].text)
    if invited and AGREES.match(last.text) and not thinking.capable:
        return Move("welcome")
    if question.leaving or PARTING.search(last.text):
        return Move("part", point=question.leaving)

    mine_so_far = [line.text for line in lines if line.speaker == me]
    asked = last.text.rstrip().endswith(("?", "？")) or (last.player and _is_question(last.text))
    familiar = [await _familiar(thinking, line) for line in lines if line.speaker != me]
    aired = [m.id for m in familiar if m and not (m.gathering and m.gathering.host == me)]
    if asked or hearsay.wonders(last.text):
        answer = bring_up(thinking, listener, await thinking.vector(last.text), aired)
        if answer and not hearsay.wonders(answer.point):
            return answer
    news = bring_up(thinking, listener, aired=aired)
    if news and ASKS_FOR_NEWS.search(last.text.replace("’", "'")):
        return news
    if last.player:
        small_talk = not asked and not hearsay.statements(last.text)
        return (
            news
            if news and small_talk and len(mine_so_far) == 1
            else Move("reply" if asked or small_talk else "react")
        )
    if thinking.capable:
        return news if news and len(lines) in (2, 3, 4, 5) else Move("reply")
    if last.speaker != me and (old := familiar[-1]) and old.talk != question.talk:
        return Move("knew")
    return _small_talk(thinking, lines, asked, news)


async def _familiar(thinking: Thinking, line: Line) -> Memory | None:
    """The piece of news in mind that the line tells, if there is one."""
    gathering = gathering_in(line.text, thinking.world, thinking.now, line.speaker)
    stated = hearsay.statements(line.text)
    news = hearsay.reported(stated[0], line.speaker) if stated else ""
    return await perceive.already_known(thinking, news, gathering) if news or gathering else None


def _small_talk(thinking: Thinking, lines: tuple[Line, ...], asked: bool, news: Move | None) -> Move:
    """A small model cannot steer, so talk takes a set course: news, a question, an answer, more news."""
    count, cold = len(lines), thinking.mind.warmth(lines[-1].speaker) < 0
    weighty = news and news.news and (news.gathering or thinking.mind.importance(news.news) >= 7)
    if count >= (4 if cold else 7):
        return Move("part")
    if asked:
        return Move("reply")
    if news and (weighty or count == 3) and 2 <= count <= 4:
        return news
    if count == 1:
        return Move("probe")
    if count in (3, 4, 5) and (
        hearsay.topic(lines[-1].text) or (count > 3 and hearsay.statements(lines[-1].text))
    ):
        return Move("react")
    return Move("ask" if count == 2 and not cold else "part")


def _spoke_of(thinking: Thinking, lines: tuple[Line, ...], gathering: Gathering) -> bool:
    """Whether the gathering was already settled earlier in this talk."""
    mine = max((index for index, line in enumerate(lines) if line.speaker == thinking.name), default=0)
    earlier = (gathering_in(line.text, thinking.world, thinking.now, line.speaker) for line in lines[:mine])
    return any(found and found.same_as(gathering) for found in earlier)


def _is_question(text: str) -> bool:
    """People often type one without its mark."""
    return "?" in text or bool(
        re.match(r"(?:wh\w+|how|do|does|did|is|are|can|could|tell me)\b", text, re.IGNORECASE)
    )
