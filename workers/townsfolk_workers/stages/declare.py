"""Declare: the lines that secrets, knowledge and conviction call for, in place of ordinary talk."""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Any, Literal

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory, Shared
from townsfolk_workers.contract.jobs import Divulge, Line, Say, Speak
from townsfolk_workers.hearing import gist
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.stages import believe, confide, learn, moves
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.lore import Doctrine

WORDING = tomllib.loads((files("townsfolk_workers") / "prompts" / "declarations.toml").read_text("utf-8"))
TURNS = range(2, 6)
"""The lines of a talk at which something may be brought up unasked."""
URGE = {"forbidden": 0.25, "own": 0.05, "doubt": 0.25, "preach": 0.1}
"""The chance of that, at each such line."""
DIVULGED = 2

Kind = Literal["deflect", "ignorant", "confide", "dissent", "whisper", "agree", "rebuke", "preach", "divulge"]


@dataclass(frozen=True)
class Declaration:
    kind: Kind
    point: str = ""
    secret: Memory | None = None
    """What is opened by it."""


class Words(BaseModel):
    say: str


async def declare(thinking: Thinking, talk: Speak) -> bool:
    """True if the resident's next line was one of these."""
    declaration = await _answer(thinking, talk) or _volunteer(thinking, talk)
    if declaration is None or moves.invitation_in(thinking, talk.lines):
        return False
    return await _say(thinking, declaration, talk)


async def holds_back(thinking: Thinking, talk: Speak, line: str) -> bool:
    """True if a line would give away a secret or go beyond what is known. Another is said instead."""
    if confide.is_discreet(thinking) and await confide.gives_away(thinking, line, talk.others):
        await _say(thinking, Declaration("deflect"), talk)
    elif await learn.oversteps(thinking, line):
        await _say(thinking, Declaration("ignorant"), talk)
    else:
        return False
    return True


async def divulge(thinking: Thinking, question: Divulge) -> None:
    """In a trance, secrets come out whoever is listening: one's own first, and the weightiest news last."""
    chance, mind = thinking.chance("divulge"), thinking.mind
    held = sorted(confide.secrets(thinking).values(), key=lambda m: (m.predicate != "hides", chance.random()))
    news = [m for m in mind.news if not m.secret and not moves.is_about(m, question.to)]
    held += sorted(news, key=lambda m: -mind.importance(m))[:1]
    talk = Speak(talk=0, others=(question.to,), lines=())
    for memory in held[:DIVULGED]:
        thinking.attend([memory])
        await _say(thinking, Declaration("divulge", memory.news or memory.text), talk)


def _has_said(thinking: Thinking, talk: Speak, text: str) -> bool:
    gist_of = text.rstrip(".").casefold()[1:40]
    return any(line.speaker == thinking.name and gist_of in line.text.casefold() for line in talk.lines)


async def _answer(thinking: Thinking, talk: Speak) -> Declaration | None:
    last = talk.lines[-1]
    if last.speaker == thinking.name:
        return None
    if confide.is_discreet(thinking) and (secret := await confide.pried_after(thinking, last.text)):
        if not confide.may_tell(thinking, secret, talk.others):
            return Declaration("deflect")
        if secret in confide.untold(thinking, talk.others):
            return Declaration("confide", secret.news or secret.text, secret)
    if await learn.is_beyond(thinking, last.text):
        return Declaration("ignorant")
    side = await believe.side_taken(thinking, last.text)
    if side is None and (found := await learn.fact_in(thinking, last.text)):
        side = next(((d, False) for d in believe.doctrines(thinking) if d.name == found[1].against), None)
    # Each speaks once on a doctrine, or two who differ would never have done.
    if side is None or await _has_taken_side(thinking, talk, side[0]):
        return None
    doctrine, upholds = side
    if believe.stance(thinking, doctrine) == "faithful":
        return None if upholds else Declaration("rebuke", doctrine.text)
    if _would_voice(thinking, talk, doctrine):
        return Declaration("dissent" if upholds else "agree", doctrine.doubt)
    return None


async def _has_taken_side(thinking: Thinking, talk: Speak, doctrine: Doctrine) -> bool:
    mine = [
        await believe.side_taken(thinking, one.text) for one in talk.lines if one.speaker == thinking.name
    ]
    return any(side and side[0] == doctrine for side in mine)


def _would_voice(thinking: Thinking, talk: Speak, doctrine: Doctrine) -> bool:
    stance = believe.stance(thinking, doctrine)
    among_friends = confide.trusts(thinking, talk.others, wholly=False)
    return _is_outspoken(thinking, doctrine) or (stance.endswith("dissent") and among_friends)


def _is_outspoken(thinking: Thinking, doctrine: Doctrine) -> bool:
    """Whoever lives under a cover cannot afford to be."""
    return believe.stance(thinking, doctrine) == "open dissent" and not thinking.sheet.identity


def _volunteer(thinking: Thinking, talk: Speak) -> Declaration | None:
    last, chance = talk.lines[-1], thinking.chance("declare")
    waited_on = talk.leaving or (last.player and gist.asks(last.text)) or moves.PARTING.search(last.text)
    if len(talk.lines) not in TURNS or waited_on:
        return None
    if confide.is_discreet(thinking) and not any(map(_is_confidence, talk.lines)):
        untold = [m for m in confide.untold(thinking, talk.others) if not learn.is_scorned(thinking, m)]
        # What was learnt last burns most to be told.
        secret = max(untold, key=lambda memory: (memory.predicate == "learnt", memory.id), default=None)
        if secret and chance.random() < URGE["forbidden" if secret.predicate == "learnt" else "own"]:
            return Declaration("confide", secret.news or secret.text, secret)
    if not (doctrines := believe.doctrines(thinking)) or len(talk.lines) > TURNS[1]:
        return None
    doctrine = chance.choice(doctrines)
    if _has_said(thinking, talk, doctrine.doubt) or _has_said(thinking, talk, doctrine.text):
        return None
    if _would_voice(thinking, talk, doctrine) and chance.random() < URGE["doubt"]:
        return Declaration("dissent" if _is_outspoken(thinking, doctrine) else "whisper", doctrine.doubt)
    if believe.conviction(thinking, doctrine) >= believe.ZEAL and chance.random() < URGE["preach"]:
        return Declaration("preach", doctrine.text)
    return None


def _is_confidence(line: Line) -> bool:
    return confide.IN_CONFIDENCE.search(line.text) is not None


async def _say(thinking: Thinking, declaration: Declaration, talk: Speak) -> bool:
    point, wording = declaration.point, WORDING[declaration.kind]

    async def phrased(text: str, cut: bool) -> str:
        # A small model that rambles on has still said the point, which was its opening.
        rambled = cut and bool(point) and text.startswith(opening)
        line = answers.speech(opening if rambled else text, thinking.name, cut=cut and not rambled)
        if point and not thinking.capable:
            line = answers.unretracted(line, opening)
        if point and (await gist.closest(thinking.embedder, gist.assertions(line), [point]))[2] < gist.SAME:
            raise UnusableError("the point is missing")
        if not point and await confide.gives_away(thinking, line, talk.others):
            raise UnusableError("a secret")
        return line

    async def answered(answer: Words) -> str:
        return await phrased(answer.say, False)

    lead = thinking.chance("declaration").choice(wording["openings"]) if thinking.english else ""
    opening = f"{lead} {point.rstrip('.')}".strip().replace('"', "'")
    values: dict[str, Any] = {"listener": talk.others[0], "others": talk.others, "point": point}
    if thinking.capable:
        line = await thinking.ask(
            "declare", Words, answered, max_tokens=130, task=wording["task"], lines=talk.lines[-4:], **values
        )
    else:
        line = await thinking.phrase(
            "declare_small",
            opening,
            phrased,
            max_tokens=20,
            one_sentence=True,
            task=wording["scene"],
            lines=talk.lines[-1:],
            **values,
        )
    if line is None:
        return False
    thinking.intents.append(Say(text=line))
    if secret := declaration.secret:
        thinking.attend([secret])
        for person in talk.others:
            thinking.record(Shared(person=person, memories=(secret.id,)))
        # Being a secret of this talk, it makes one of the talk's summary too.
        text = f"I confided in {' and '.join(talk.others)}: {point}"
        triple = (thinking.name, "confided in", talk.others[0])
        await thinking.store(text, triple, origin="seen", secret=True, talk=talk.talk, importance=6)
    return True
