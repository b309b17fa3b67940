"""The model decides whether to talk, and writes each line. The same call says what the last line meant."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Greet, Say, Speak
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.engine import OnText
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Declaration, Move, Utterance
from townsfolk_workers.policies.model import acts, favours, findings, proposals, reading, second_look
from townsfolk_workers.policies.model.meanings import CHATTING, Asking, Invite, Meaning, Turn
from townsfolk_workers.policies.rules.language import copying, cues
from townsfolk_workers.policies.rules.language.times import day_in
from townsfolk_workers.policies.rules.talk.declaring import WORDING, check_declaration
from townsfolk_workers.policies.rules.talk.news import bring_up, carries, personal_news, recall_for
from townsfolk_workers.policies.rules.talk.speaking import first_move, fit, listener_of, urge_to_talk
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import HOUR, day_of

LINES_SHOWN = 7
NEWS_AT = range(2, 6)
"""The lines of a talk at which news is brought up: after the greetings, and with time left for an answer."""
AMONG_RESIDENTS = 0.6
"""The temperature of their talk, which would otherwise run in the same few ruts."""
FIRST_END = 4
"""Lines before a talk may end without a farewell. Asked sooner, a small model ends most at the second."""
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
        _check_day(thinking, move, answer.say)
        _check_side(thinking, talk, move, answer.say)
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
    move, last = _move(thinking, talk, listener, declaration, visitor=visitor), talk.lines[-1]
    memories = [
        m
        for m in await recall_for(thinking, talk, listener, 4 if visitor else 3)
        if m is not move.news or visitor
    ]
    setting = acts.setting_in(thinking, listener, talk.lines[-LINES_SHOWN:], memories)
    words = setting.words
    values = _values(thinking, talk, move, visitor=visitor) | acts.prompt_values(thinking, setting)
    # All the examples at every line between two residents would add half to the cost of a day.
    values["favours"] = (
        visitor or setting.on_a_task or not thinking.world.in_english or cues.may_ask_a_favour(last.text)
    )
    values |= {"every_example": visitor, "thorough": values["favours"] or bool(setting.promises)}
    values["about_speaker"] = last.player and cues.may_ask_about_speaker(last.text)
    values |= {
        "timed": cues.may_hold_a_time(words),
        "foreign": last.player and cues.is_foreign(last.text),
    }
    to_read = last.speaker != thinking.name

    async def fitted(turn: Turn) -> str:
        answering = proposals.is_proposal(turn.heard) or isinstance(turn.heard, Asking)
        say = fit(thinking, talk, _without_echo(turn.say, talk), 240, fresh=not (move.news or answering))
        if not answering and not visitor:
            _check_day(thinking, move, say)
        _check_side(thinking, talk, move, say)
        if declaration and not answering:
            await check_declaration(thinking, declaration, talk, say)
        return say

    async def use(turn: Turn, *, hinted: bool) -> Turn:
        turn.heard = reading.in_context(setting, turn.heard)
        # Between residents, a small model hears invitations in small talk, and its own news as one.
        if not to_read or (not (visitor or hinted) and _is_timeless_invitation(turn.heard, words)):
            turn.heard = CHATTING
        try:
            turn.say = await fitted(turn)
        except UnusableError:
            # What was understood is kept, and only the words are asked for again.
            turn.say = ""
        return turn

    unasked = {
        "heard": not to_read,
        "end": visitor or len(talk.lines) < FIRST_END,
        "Invite": not (visitor or values["timed"]),
    }
    unasked["answer"] = not to_read or (unasked["Invite"] and not values["thorough"])

    async def ask_for_turn(limits: Limits, hint: str = "", quoted: str = "") -> Turn | None:
        return await thinking.model.ask(
            "speak",
            Turn,
            partial(use, hinted=bool(hint)),
            max_tokens=240,
            temperature=acts.TEMPERATURE if visitor else AMONG_RESIDENTS,
            limits=limits,
            on_text=_streaming(thinking, setting),
            again="",
            hint=hint,
            quoted=quoted,
            **(values | {"thorough": True, "favours": True} if hint else values),
        )

    left_out = [name for name in unasked if unasked[name]]
    turn = await ask_for_turn(setting.limits(thinking.world, requests=values["favours"], left_out=left_out))
    if turn is None:
        return Utterance(None)
    for look in second_look.LOOKS if to_read and looks_again else ():
        if found := await look(thinking, setting, turn, last):
            setting = findings.with_memory(setting, found)
            limits = findings.limits_for(thinking, setting, found)
            turn = await ask_for_turn(limits, found.hint, found.quoted) or turn
    meaning, text = turn.heard, turn.say or None
    if not text and not _has_hitch(thinking, setting, meaning):
        text = await thinking.model.ask(
            "speak",
            Turn,
            lambda second: fitted(second.model_copy(update={"heard": meaning})),
            max_tokens=120,
            temperature=0.9,
            limits=Limits(left_out=["heard", "answer", "end"]),
            on_text=_streaming(thinking, setting),
            again=f"Your answer is {meaning.answer}."
            if hasattr(meaning, "answer")
            else "Say something new, as yourself.",
            hint="",
            **values,
        )
    made_of = (
        await reading.impression_of(thinking, setting, meaning, last.text, outside=last.player)
        if to_read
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


def _check_day(thinking: Thinking, move: Move, say: str) -> None:
    """Raises `UnusableError` if an invitation names a day to come that is not its gathering's."""
    today = day_of(thinking.now)
    if move.kind == "invite" and move.gathering:
        named, _ = day_in(say.casefold(), thinking.world.calendar, today)
        if named not in (None, today, day_of(move.gathering.start)):
            raise UnusableError("an invitation for the wrong day")


def _check_side(thinking: Thinking, talk: Speak, move: Move, say: str) -> None:
    """Raises `UnusableError` if the resident speaks to or of themselves, as if they were the other."""
    own = thinking.name.split()[0]
    namesake = any(other.split()[0] == own for other in talk.others)
    to_self = re.search(rf"(?:^|, ){re.escape(own)}[,.!?]", say)
    of_self = re.search(
        rf"\b{re.escape(own)} (?:is|was|will|has|said|should)\b|\bwith {re.escape(own)}\b", say
    )
    if not namesake and (to_self or (of_self and own not in move.point)):
        raise UnusableError("a line for the other speaker")


def _is_timeless_invitation(meaning: Meaning, words: str) -> bool:
    return isinstance(meaning, Invite) and not (meaning.time and copying.has_time(words, meaning.time))


def _has_hitch(thinking: Thinking, setting: acts.Setting, meaning: Meaning) -> bool:
    """Whether the answer will be thought over again."""
    if isinstance(meaning, Asking):
        return bool(favours.hitch_in(thinking, favours.request_of(thinking, setting, meaning)))
    return bool(proposals.hitch_in(thinking, setting, meaning))


def _streaming(thinking: Thinking, setting: acts.Setting) -> OnText | None:
    """Shows the reply as it is written, unless it will not stand."""
    tell = thinking.model.on_words

    def on_text(text: str) -> None:
        with suppress(ValidationError):
            # The answer comes last, and may be a yes.
            turn = Turn.model_validate(answers.object_so_far(text) | {"answer": "yes"})
            if tell and not _has_hitch(thinking, setting, reading.in_context(setting, turn.heard)):
                tell(turn.say)

    return on_text if tell else None


def _move(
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
    """An invitation that left out its hour is made again."""
    if move.kind == "invite" and thinking.world.in_english and not cues.may_hold_a_time(said.text):
        return None
    return move.news if move.news and await carries(thinking, move.point, said.text) else None


def _without_echo(say: str, talk: Speak) -> str:
    """A small model copies sentences from the talk before it adds its own."""
    earlier = {sentence for line in talk.lines for sentence in answers.sentences(line.text)}
    own = [sentence for sentence in answers.sentences(say) if sentence not in earlier or len(sentence) < 15]
    return " ".join(own) or say
