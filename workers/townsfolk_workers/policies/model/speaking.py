"""The model decides whether to talk, and writes each line."""

from typing import Any, Literal

from pydantic import BaseModel

from townsfolk_workers.contract.jobs import Greet, Say, Speak
from townsfolk_workers.faculties import commitments
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Move, Utterance
from townsfolk_workers.policies.rules.language.invitations import particulars
from townsfolk_workers.policies.rules.talk import moves
from townsfolk_workers.policies.rules.talk.news import LINES_SHOWN, recall_for
from townsfolk_workers.policies.rules.talk.speaking import (
    first_move,
    fit,
    listener_of,
    urge_to_talk,
    utterance_of,
)
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import HOUR


class NextLine(BaseModel):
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
    said = await _say(thinking, talk, question.other, move, question)
    return await utterance_of(thinking, move, said) if said else None


async def speak(thinking: Thinking, talk: Speak) -> Utterance | None:
    move = await moves.choose(thinking, talk, scripted=False)
    said = await _say(thinking, talk, listener_of(talk), move, None)
    return await utterance_of(thinking, move, said) if said else None


async def _say(
    thinking: Thinking, talk: Speak, listener: str, move: Move, greeting: Greet | None
) -> Say | None:
    visitor = greeting.player if greeting else any(line.player for line in talk.lines)
    tell = thinking.model.on_words
    memories = [
        m for m in await recall_for(thinking, talk, listener, 6 if visitor else 3) if m is not move.news
    ]
    values: dict[str, Any] = {
        "others": talk.others,
        "bond": thinking.memory.relationship(listener),
        "met": thinking.memory.has_met(listener),
        "listener": listener,
        "visitor": visitor,
        "memories": memories,
        "lately": [f"{p.subject}: {p.text}" for p in thinking.job.glimpsed if p.talk != talk.talk][-2:]
        if visitor
        else [],
        "lines": talk.lines[-LINES_SHOWN:],
        "move": move,
        "teller": move.news.teller if move.news else "",
        "on_text": tell and (lambda text: tell(answers.field_so_far(text, "say"))),
    }

    async def opened(answer: Opening) -> Say | Literal[False]:
        return answer.talk and Say(text=fit(thinking, talk, answer.say, 240))

    async def uttered(answer: NextLine) -> Say:
        text = fit(thinking, talk, answer.say, 240)
        # Nobody walks off from their own question, or from a visitor who is not done.
        lingers = visitor or text.endswith(("?", "？")) or move.kind == "invite"
        return Say(text=text, end=move.kind == "part" or (answer.end and not lingers))

    if greeting:
        return (
            await thinking.model.ask("greet", Opening, opened, max_tokens=120, seen=greeting.doing, **values)
            or None
        )
    if move.kind != "answer" or not move.gathering or not move.leaning:
        return await thinking.model.ask("speak", NextLine, uttered, max_tokens=120, **values)
    gathering, leaning = move.gathering, move.leaning

    async def responded(answer: Response) -> Say:
        text, reason = fit(thinking, talk, answer.say, 240), answers.prose(answer.reason)
        if leaning.forced and answer.answer in ("yes", "maybe"):
            raise UnusableError("a promise that cannot be kept")
        if answer.answer != "not asked":
            commitments.decide(thinking, gathering, move.point, answer.answer, reason, "model")
        return Say(text=text)

    what = f"{gathering.what} {particulars(gathering, thinking.world, thinking.now)}"
    limits = Limits(options={"answer": ["no"] if leaning.forced else []})
    said = await thinking.model.ask(
        "invitation", Response, responded, max_tokens=180, limits=limits, what=what, **values
    )
    if said is None:
        # Nothing was promised aloud, but the invitation still needs an end.
        commitments.decide(
            thinking, gathering, move.point, "no" if leaning.forced else "maybe", leaning.reason, "estimate"
        )
    return said
