"""What a speaker has in mind for their next line. This is what keeps talk going somewhere."""

import re

from townsfolk_workers.contract.entries import Gathering, Memory
from townsfolk_workers.contract.jobs import Line, Speak
from townsfolk_workers.faculties import commitments
from townsfolk_workers.policies.choices import Leaning, Move, Reply
from townsfolk_workers.policies.rules import invitations, listening
from townsfolk_workers.policies.rules.invitations import called_off, invitation_in
from townsfolk_workers.policies.rules.language import hearsay
from townsfolk_workers.policies.rules.language.invitations import gathering_in, invites
from townsfolk_workers.policies.rules.talk.news import bring_up, personal_news
from townsfolk_workers.thinking import Thinking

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


async def choose(thinking: Thinking, question: Speak) -> Move:
    lines, me = question.lines, thinking.name
    last = lines[-1]
    listener = last.speaker if last.speaker != me else question.others[0]
    if last.speaker != me and called_off(thinking, last.text, last.speaker):
        return Move("call_off")
    if invitation := invitation_in(thinking, lines):
        gathering, inviter = invitation
        mine = commitments.standing(thinking, gathering)
        if mine is None or (mine.state == "maybe" and mine.inviter != inviter):
            return Move(
                "answer",
                point=inviter,
                gathering=gathering,
                leaning=await invitations.weigh(thinking, gathering, inviter),
            )
        if gathering.host != me and mine.inviter != me and not _spoke_of(thinking, lines, gathering):
            reply: Reply = (
                "yes"
                if mine.state in ("accepted", "attended")
                else "maybe"
                if mine.state == "maybe"
                else "no"
            )
            return Move("confirm", gathering=gathering, leaning=Leaning(reply, mine.reason, ""))
    if last.player and await listening.is_unfounded(thinking, last.speaker, last.text):
        return Move("doubt")
    invited = last.player and len(lines) > 1 and lines[-2].speaker == me and invites(lines[-2].text)
    if invited and AGREES.match(last.text):
        return Move("welcome")
    if question.leaving or hearsay.takes_leave(last.text):
        return Move("part", point=question.leaving)

    if personal := personal_news(thinking, listener):
        return personal
    mine_so_far = [line.text for line in lines if line.speaker == me]
    asked = last.text.rstrip().endswith(("?", "？")) or (last.player and _is_question(last.text))
    familiar = [await _familiar(thinking, line) for line in lines if line.speaker != me]
    aired = [m.id for m in familiar if m and not (m.gathering and m.gathering.host == me)]
    if asked or hearsay.wonders(last.text):
        answer = bring_up(thinking, listener, await thinking.embedder.vector(last.text), aired)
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
    if last.speaker != me and (old := familiar[-1]) and old.talk != question.talk:
        return Move("knew")
    return _small_talk(thinking, lines, asked, news)


async def _familiar(thinking: Thinking, line: Line) -> Memory | None:
    """The piece of news in mind that the line tells, if there is one."""
    gathering = gathering_in(line.text, thinking.world, thinking.now, line.speaker)
    stated = hearsay.statements(line.text)
    news = hearsay.reported(stated[0], line.speaker) if stated else ""
    return await listening.already_known(thinking, news, gathering) if news or gathering else None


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
