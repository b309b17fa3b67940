"""Whether to talk, and the next line, on a model too small to judge."""

from difflib import SequenceMatcher

from townsfolk_workers.contract.jobs import Greet, Say, Speak
from townsfolk_workers.faculties import commitments
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.choices import Move, Utterance
from townsfolk_workers.policies.rules.language.invitations import gathering_in, invites
from townsfolk_workers.policies.rules.talk import moves, openings
from townsfolk_workers.policies.rules.talk.news import best_news, bring_up, has_told
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import HOUR

REPEAT = 0.8


def urge_to_talk(thinking: Thinking, question: Greet) -> float:
    """The estimated chance of speaking up, from sociability, warmth and news."""
    news = best_news(thinking, question.other)
    urge = 0.2 * thinking.sheet.parameters.sociability + 0.03 * thinking.mind.warmth(question.other)
    urge += 0.11 * max(news[0] - 5.5, 0) if news else -0.1
    urge += 0.2 * question.player
    spoke = any(
        question.other in m.object and thinking.now - m.created < 8 * HOUR for m in thinking.mind.talks
    )
    return urge * 0.4 if spoke else urge


async def greet(thinking: Thinking, question: Greet) -> Utterance | None:
    if thinking.chance("talk").random() >= urge_to_talk(thinking, question):
        thinking.decided("greet", "estimate")
        return None
    return await _utter(
        thinking, Speak(talk=0, others=(question.other,), lines=()), first_move(thinking, question)
    )


def first_move(thinking: Thinking, question: Greet) -> Move:
    stranger = question.player and question.other not in thinking.mind.bonds
    return (None if stranger else bring_up(thinking, question.other)) or Move("ask")


async def speak(thinking: Thinking, talk: Speak) -> Utterance | None:
    return await _utter(thinking, talk, await moves.choose(thinking, talk))


def listener_of(talk: Speak) -> str:
    return next(
        (line.speaker for line in reversed(talk.lines) if line.speaker in talk.others), talk.others[0]
    )


async def _utter(thinking: Thinking, talk: Speak, move: Move) -> Utterance | None:
    said = await openings.say(
        thinking, talk, listener_of(talk), move, lambda text, cut: fit(thinking, talk, text, 150, cut)
    )
    if said and move.kind == "answer" and move.gathering and move.leaning:
        thinking.decided("invitation", "estimate")
        commitments.decide(
            thinking, move.gathering, move.point, move.leaning.reply, move.leaning.reason, "estimate"
        )
    return await utterance_of(thinking, move, said) if said else None


async def utterance_of(thinking: Thinking, move: Move, said: Say) -> Utterance:
    told = move.news if move.news and await has_told(thinking, move, said.text) else None
    own = None
    if move.kind not in ("answer", "confirm") and invites(said.text):
        own = gathering_in(said.text, thinking.world, thinking.now, thinking.name, thinking.job.address)
    return Utterance(said, told, own if own and own.host == thinking.name else None)


def fit(thinking: Thinking, talk: Speak, text: str, limit: int, cut: bool = False) -> str:
    """The text as a line of this talk, unless it has been said already."""
    line = answers.speech(text, thinking.name, limit, cut=cut)
    for earlier in talk.lines:
        match = SequenceMatcher(None, earlier.text.casefold().split(), line.casefold().split())
        if match.ratio() > REPEAT:
            raise UnusableError("a repeated line")
    return line
