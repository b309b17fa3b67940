"""Converse: one line at a time, each from the speaker's own retrieval and relationship."""

from difflib import SequenceMatcher
from typing import Any, Literal

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Shared
from townsfolk_workers.contract.jobs import Greet, Say, Speak
from townsfolk_workers.hearing.invitations import gathering_in, invites, particulars
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.stages import commit, declare, moves, phrasing
from townsfolk_workers.stages.moves import Move
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import HOUR

REPEAT = 0.8


class Utterance(BaseModel):
    say: str
    end: bool = False


class Opening(BaseModel):
    talk: bool
    say: str = ""


class Response(BaseModel):
    """The decision comes first, so that the words follow it."""

    reason: str
    answer: Literal["yes", "no", "maybe", "not asked"]
    say: str


async def greet(thinking: Thinking, question: Greet) -> None:
    """Whether to talk, and the first line, in one call."""
    other = question.other
    if thinking.faculties.estimates and thinking.chance("talk").random() >= _inclination(thinking, question):
        thinking.decided("greet", "estimate")
        return
    stranger = question.player and other not in thinking.mind.bonds
    move = (None if stranger else moves.bring_up(thinking, other)) or Move("ask")
    await _utter(thinking, Speak(talk=0, others=(other,), lines=()), move, question)


def _inclination(thinking: Thinking, question: Greet) -> float:
    """The estimated chance of speaking up. A capable model is asked if this comes off, and may say no."""
    news = moves.best_news(thinking, question.other)
    chats = [memory for memory in thinking.mind.memories[-150:] if memory.kind == "chat"]
    talks = [chat.created for chat in chats if question.other in chat.object]
    urge = 0.4 * thinking.sheet.parameters.sociability + 0.06 * thinking.mind.warmth(question.other)
    # A model that cannot say no is asked less often, unless there is news.
    urge *= 1 if thinking.capable else 0.5
    urge += 0.11 * max(news[0] - 5.5, 0) if news else -0.1
    urge += 0.2 * question.player
    if talks and thinking.now - talks[-1] < 8 * HOUR:
        urge *= 0.4
    if not thinking.capable:
        return urge
    # A capable model also has small talk in it, and turns down most chances by itself. The appetite for
    # small talk wanes with each talk, which spreads them over the town and steadies the cost of a day.
    lately = sum(thinking.now - chat.created < 12 * HOUR for chat in chats)
    return max(1 - 0.13 * lately, 0) + 1.7 * urge


async def speak(thinking: Thinking, question: Speak) -> None:
    if not await declare.declare(thinking, question):
        await _utter(thinking, question, await moves.choose(thinking, question), None)


async def _utter(thinking: Thinking, talk: Speak, move: Move, greeting: Greet | None) -> None:
    others = [line.speaker for line in talk.lines if line.speaker in talk.others]
    listener = others[-1] if others else talk.others[0]
    if thinking.capable:
        said = await _say_by_model(thinking, talk, listener, move, greeting)
    else:
        said = await phrasing.say(
            thinking, talk, listener, move, lambda text, cut: _fit(thinking, talk, text, cut)
        )
        if said and move.kind == "answer" and move.gathering and move.leaning:
            thinking.decided("invitation", "estimate")
            commit.decide(
                thinking, move.gathering, move.point, move.leaning.reply, move.leaning.reason, "estimate"
            )
    if said is None or await declare.holds_back(thinking, talk, said.text):
        return
    thinking.intents.append(said)
    if move.news and await moves.has_told(thinking, move, said.text):
        thinking.attend([move.news])
        for person in talk.others:
            thinking.record(Shared(person=person, memories=(move.news.id,)))
    if move.kind not in ("answer", "confirm") and invites(said.text):
        own = gathering_in(said.text, thinking.world, thinking.now, thinking.name, thinking.job.address)
        if own and own.host == thinking.name:
            commit.intend(thinking, own)


def _fit(thinking: Thinking, talk: Speak, text: str, cut: bool = False) -> str:
    """The text as a line of this talk, unless it has been said already."""
    line = answers.speech(text, thinking.name, 240 if thinking.capable else 150, cut=cut)
    for earlier in talk.lines:
        match = SequenceMatcher(None, earlier.text.casefold().split(), line.casefold().split())
        if match.ratio() > REPEAT:
            raise UnusableError("a repeated line")
    return line


async def _say_by_model(
    thinking: Thinking, talk: Speak, listener: str, move: Move, greeting: Greet | None
) -> Say | None:
    visitor = greeting.player if greeting else any(line.player for line in talk.lines)
    bond, tell = thinking.mind.bonds.get(listener), thinking.on_words
    memories = [
        m for m in await moves.recall_for(thinking, talk, listener, 6 if visitor else 3) if m is not move.news
    ]
    values: dict[str, Any] = {
        "others": talk.others,
        "bond": bond.summary if bond else "",
        "met": thinking.has_met(listener),
        "listener": listener,
        "visitor": visitor,
        "memories": memories,
        "lately": [f"{p.subject}: {p.text}" for p in thinking.job.glimpsed if p.talk != talk.talk][-2:]
        if visitor
        else [],
        "lines": talk.lines[-moves.LINES_SHOWN :],
        "move": move,
        "teller": move.news.teller if move.news else "",
        "on_text": tell and (lambda text: tell(answers.field_so_far(text, "say"))),
    }

    async def opened(answer: Opening) -> Say | Literal[False]:
        return answer.talk and Say(text=_fit(thinking, talk, answer.say))

    async def uttered(answer: Utterance) -> Say:
        text = _fit(thinking, talk, answer.say)
        # Nobody walks off from their own question, or from a visitor who is not done.
        lingers = visitor or text.endswith(("?", "？")) or move.kind == "invite"
        return Say(text=text, end=move.kind == "part" or (answer.end and not lingers))

    if greeting:
        return (
            await thinking.ask("greet", Opening, opened, max_tokens=120, seen=greeting.doing, **values)
            or None
        )
    if move.kind != "answer" or not move.gathering or not move.leaning:
        return await thinking.ask("speak", Utterance, uttered, max_tokens=120, **values)
    gathering, leaning = move.gathering, move.leaning

    async def responded(answer: Response) -> Say:
        text, reason = _fit(thinking, talk, answer.say), answers.prose(answer.reason)
        if leaning.forced and answer.answer in ("yes", "maybe"):
            raise UnusableError("a promise that cannot be kept")
        if answer.answer != "not asked":
            commit.decide(thinking, gathering, move.point, answer.answer, reason, "model")
        return Say(text=text)

    what = f"{gathering.what} {particulars(gathering, thinking.world, thinking.now)}"
    limits = Limits(options={"answer": ["no"] if leaning.forced else []})
    said = await thinking.ask(
        "invitation", Response, responded, max_tokens=180, limits=limits, what=what, **values
    )
    if said is None:
        # Nothing was promised aloud, but the invitation still needs an end.
        commit.decide(
            thinking, gathering, move.point, "no" if leaning.forced else "maybe", leaning.reason, "estimate"
        )
    return said
