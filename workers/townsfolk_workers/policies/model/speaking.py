"""The model decides whether to talk, and writes each line. The same call says what the last line meant."""

from dataclasses import replace
from typing import Any, Literal

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Greet, Say, Speak
from townsfolk_workers.policies.choices import Declaration, Move, Utterance
from townsfolk_workers.policies.model import (
    acts,
    favours,
    proposals,
    reading,
    second_look,
    streaming,
)
from townsfolk_workers.policies.model.writing import Writer, check_day, check_side
from townsfolk_workers.policies.rules.language import copying, cues
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.policies.rules.talk.declaring import WORDING
from townsfolk_workers.policies.rules.talk.news import bring_up, carries, personal_news, recall_for
from townsfolk_workers.policies.rules.talk.speaking import first_move, fit, listener_of, urge_to_talk
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import sector_of
from townsfolk_worlds.calendar import HOUR, spoken_time

LINES_SHOWN = 7
NEWS_AT = range(2, 6)
"""The lines of a talk at which news is brought up: after the greetings, and with time left for an answer."""
LAST_LINE = 8
"""Two residents take their leave here, since a model left to itself never does."""


class Opening(BaseModel):
    talk: bool
    say: str = ""


async def greet(thinking: Thinking, question: Greet) -> Utterance | None:
    """The model is asked at every chance at first, and less often as the appetite for talk is used up."""
    lately = sum(thinking.now - talk.created < 12 * HOUR for talk in thinking.mind.talks)
    appetite = max(1 - lately / thinking.sheet.parameters.small_talks, 0)
    if thinking.chance("talk").random() >= appetite + urge_to_talk(thinking, question):
        thinking.decided("greet", "estimate")
        return None
    return await ask_whether_to_greet(thinking, question)


async def ask_whether_to_greet(thinking: Thinking, question: Greet) -> Utterance | None:
    talk, move = Speak(talk=0, others=(question.other,), lines=()), first_move(thinking, question)

    async def use(answer: Opening) -> Say | Literal[False]:
        check_day(thinking, move, answer.say)
        check_side(thinking, talk, move, answer.say)
        return answer.talk and Say(text=fit(thinking, talk, answer.say, 240, fresh=not move.news))

    values = _values(thinking, talk, move, visitor=question.player)
    memories = [m for m in await recall_for(thinking, talk, question.other, 2) if m is not move.news]
    said = await thinking.model.ask(
        "greet", Opening, use, max_tokens=120, seen=question.doing, memories=memories, **values
    )
    return Utterance(said, await _told(thinking, move, said)) if said else None


async def speak(
    thinking: Thinking, talk: Speak, declaration: Declaration | None, *, looks_again: bool = True
) -> Utterance:
    listener, visitor = listener_of(talk), any(line.player for line in talk.lines)
    move, last = await _move(thinking, talk, listener, declaration, visitor=visitor), talk.lines[-1]
    memories = [
        m
        for m in await recall_for(thinking, talk, listener, 4 if visitor else 3)
        if m is not move.news or visitor
    ]
    setting = acts.setting_in(thinking, listener, talk.lines[-LINES_SHOWN:], memories)
    values = _values(thinking, talk, move, visitor=visitor) | acts.prompt_values(thinking, setting)
    # All the examples at every line between two residents would add half to the cost of a day.
    values["favours"] = (
        visitor or setting.on_a_task or not thinking.world.in_english or cues.may_ask_a_favour(last.text)
    )
    values |= {"every_example": visitor, "thorough": values["favours"] or bool(setting.promises)}
    values["about_speaker"] = last.player and cues.may_ask_about_speaker(last.text)
    values |= {
        "timed": cues.may_hold_a_time(setting.words),
        "foreign": last.player and cues.is_foreign(last.text),
    }
    writer = Writer(thinking, talk, move, declaration, setting, values, visitor)
    turn = await writer.first()
    if turn is None:
        return Utterance(None)
    for look in second_look.LOOKS if writer.reads and looks_again else ():
        if found := await look(thinking, writer.setting, turn, last):
            turn = await writer.again(found) or turn
    setting, meaning, text = writer.setting, turn.heard, turn.say or None
    if not text and not streaming.has_hitch(thinking, setting, meaning):
        text = await writer.other_words(meaning)
    made_of = (
        await reading.impression_of(thinking, setting, meaning, last.text, outside=last.player)
        if writer.reads
        else None
    )
    decides = True
    if made_of and proposals.is_proposal(meaning):
        text = await proposals.settle(thinking, talk, setting, meaning, text or "", made_of, values)
    elif made_of and made_of.request:
        text = await favours.settle(thinking, talk, made_of.request, text or "", values)
    else:
        decides = False
    heard = await reading.heard_in(thinking, talk.lines, made_of)
    if not text or decides:
        return Utterance(Say(text=text, end=bool(talk.leaving)) if text else None, heard=heard)
    # Nobody walks off from their own question, or from a visitor who is not done.
    lingers = visitor or text.endswith(("?", "？")) or move.kind == "invite"
    said = Say(text=text, end=move.kind == "part" or ((turn.end or meaning.they == "leave") and not lingers))
    return Utterance(said, await _told(thinking, move, said), heard=heard, declares=declaration is not None)


async def _move(
    thinking: Thinking, talk: Speak, listener: str, declaration: Declaration | None, *, visitor: bool
) -> Move:
    """What the resident has in mind, besides answering."""
    if declaration:
        return Move("declare", point=declaration.point, task=WORDING[declaration.kind]["task"])
    if talk.leaving or (not visitor and len(talk.lines) + 1 >= LAST_LINE):
        return Move("part", point=talk.leaving)
    if personal := personal_news(thinking, listener):
        return personal
    news = bring_up(thinking, listener) if visitor or len(talk.lines) < NEWS_AT.stop else None
    # Two who have had the same news from a third do not tell it to each other in turn.
    if news and news.kind == "tell":
        theirs = [line.text for line in talk.lines if line.speaker != thinking.name]
        news = None if any([await carries(thinking, news.point, line) for line in theirs]) else news
    # Where the other leads the talk, news is only at hand for when they ask.
    led = visitor or len(talk.lines) < NEWS_AT.start
    return replace(news, kind="reply") if news and led else news or Move("reply")


def _values(thinking: Thinking, talk: Speak, move: Move, *, visitor: bool) -> dict[str, Any]:
    listener = listener_of(talk)
    glimpsed = [f"{p.subject}: {p.text}" for p in thinking.job.glimpsed if p.talk != talk.talk]
    return {
        "others": talk.others,
        "listener": listener,
        "bond": thinking.memory.relationship(listener),
        "met": thinking.memory.has_met(listener),
        "warmth": thinking.mind.warmth(listener),
        "visitor": visitor,
        "lately": glimpsed[-2:] if visitor else [],
        "lines": talk.lines[-LINES_SHOWN:],
        "promises": [],
        "circumstances": [],
        "move": move,
        "teller": move.news.teller if move.news else "",
    }


async def _told(thinking: Thinking, move: Move, said: Say) -> Memory | None:
    """An invitation that left out its hour or its place is made again."""
    world, gathering = thinking.world, move.gathering
    if move.kind == "invite" and gathering and world.in_english:
        place = where(said.text, world, thinking.name, thinking.job.address) or ""
        hour = copying.has_time(said.text, spoken_time(gathering.start))
        if not hour or sector_of(place) != sector_of(gathering.address):
            return None
    return move.news if move.news and await carries(thinking, move.point, said.text) else None
