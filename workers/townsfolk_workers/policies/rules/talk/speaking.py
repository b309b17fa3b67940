"""Whether to talk, and the next line, on a model too small to judge."""

import re
from difflib import SequenceMatcher
from functools import lru_cache

from townsfolk_workers.contract.jobs import Greet, Speak
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.choices import Declaration, Move, Utterance
from townsfolk_workers.policies.rules.invitations import heard_in
from townsfolk_workers.policies.rules.language.invitations import gathering_in, invites
from townsfolk_workers.policies.rules.talk import moves, obliging, openings
from townsfolk_workers.policies.rules.talk.news import best_news, bring_up, has_told, personal_news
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
    news = personal_news(thinking, question.other) or (
        None if stranger else bring_up(thinking, question.other)
    )
    return news or Move("ask")


async def speak(thinking: Thinking, talk: Speak, declaration: Declaration | None) -> Utterance:
    if answer := obliging.answer_request(thinking, talk):
        return answer
    wanted = declaration and not heard_in(thinking, talk.lines)
    if (
        declaration
        and wanted
        and (said := await thinking.policy.word_declaration(thinking, declaration, talk))
    ):
        return Utterance(said, declares=True)
    return await _utter(thinking, talk, await moves.choose(thinking, talk))


def listener_of(talk: Speak) -> str:
    return next(
        (line.speaker for line in reversed(talk.lines) if line.speaker in talk.others), talk.others[0]
    )


async def _utter(thinking: Thinking, talk: Speak, move: Move) -> Utterance:
    def fitted(text: str, cut: bool) -> str:
        return fit(
            thinking, talk, text, 150, cut, fresh=not (move.leaning or move.kind in ("doubt", "call_off"))
        )

    said = await openings.say(thinking, talk, listener_of(talk), move, fitted)
    if said is None:
        return Utterance(None)
    told = move.news if move.news and await has_told(thinking, move, said.text) else None
    if move.kind in ("answer", "call_off"):
        thinking.decided("invitation", "estimate")
        return Utterance(said, told, heard=heard_in(thinking, talk.lines, move.leaning))
    own = None
    if move.kind != "confirm" and invites(said.text):
        own = gathering_in(said.text, thinking.world, thinking.now, thinking.name, thinking.job.address)
    return Utterance(said, told, own if own and own.host == thinking.name else None)


def fit(
    thinking: Thinking, talk: Speak, text: str, limit: int, cut: bool = False, *, fresh: bool = True
) -> str:
    """The text as a line of this talk, unless it has been said in it already.

    If it must be `fresh`, the resident must not have said it to anyone lately. A visitor is answered anyway.
    """
    line = answers.speech(text, thinking.name, limit, cut=cut)
    words = line.casefold().split()
    if any(SequenceMatcher(None, one.text.casefold().split(), words).ratio() > REPEAT for one in talk.lines):
        raise UnusableError("a repeated line")
    bag = _bag(line)
    earlier = thinking.mind.said if fresh and not any(one.player for one in talk.lines) else ()
    if any(len(bag & old) >= REPEAT * len(bag | old) for old in map(_bag, earlier)):
        raise UnusableError("a line said before")
    return line


@lru_cache(maxsize=4096)
def _bag(line: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", line.casefold()))
