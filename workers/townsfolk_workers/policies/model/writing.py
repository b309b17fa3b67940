"""The calls that write one reply, and the checks that its words must pass."""

import re
from dataclasses import dataclass
from functools import partial
from typing import Any

from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Declaration, Move
from townsfolk_workers.policies.model import acts, findings, proposals, reading, streaming
from townsfolk_workers.policies.model.meanings import CHATTING, Asking, Meaning, Turn
from townsfolk_workers.policies.rules.language.times import day_in
from townsfolk_workers.policies.rules.talk.declaring import check_declaration
from townsfolk_workers.policies.rules.talk.speaking import fit
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import day_of

AMONG_RESIDENTS = 0.6
"""The temperature of their talk, which would otherwise run in the same few ruts."""
SHORTEST_ECHO = 15
"""Characters. A shorter sentence, such as "Thank you.", may well be said twice."""
FIRST_END = 4
"""Lines before a talk may end without a farewell. Asked sooner, a small model ends most at the second."""


@dataclass
class Writer:
    thinking: Thinking
    talk: Speak
    move: Move
    declaration: Declaration | None
    setting: acts.Setting
    values: dict[str, Any]
    """For the prompt."""
    visitor: bool

    @property
    def reads(self) -> bool:
        """Whether the last line is someone else's, and so has a meaning to give."""
        return self.talk.lines[-1].speaker != self.thinking.name

    async def first(self) -> Turn | None:
        may_invite = self.visitor or self.values["timed"]
        unasked = {
            "heard": not self.reads,
            "Turn.say": self.reads,
            "end": self.visitor or len(self.talk.lines) < FIRST_END,
            "Invite": not may_invite,
            "answer": not (self.reads and (may_invite or self.values["thorough"])),
        }
        left_out = [name for name in unasked if unasked[name]]
        limits = self.setting.limits(self.thinking.world, requests=self.values["favours"], left_out=left_out)
        return await self._turn(limits, self.values)

    async def again(self, found: findings.Reading) -> Turn | None:
        """For the line as a second look has `found` it."""
        self.setting = findings.with_memory(self.setting, found)
        limits = findings.limits_for(self.thinking, self.setting, found)
        values = self.values | {"thorough": True, "favours": True}
        return await self._turn(limits, values, found.hint, found.quoted)

    async def other_words(self, meaning: Meaning) -> str | None:
        """When what was understood stands, and only the words were unusable."""
        answer = getattr(meaning, "answer", "")
        return await self.thinking.model.ask(
            "speak",
            Turn,
            lambda turn: self._fitted(meaning, turn.say),
            max_tokens=120,
            temperature=0.9,
            limits=Limits(left_out=["heard", "answer", "end"]),
            on_text=streaming.showing(self.thinking, self.setting),
            again=f"Your answer is {answer}." if answer else "Say something new, as yourself.",
            hint="",
            **self.values,
        )

    async def _turn(
        self, limits: Limits, values: dict[str, Any], hint: str = "", quoted: str = ""
    ) -> Turn | None:
        return await self.thinking.model.ask(
            "speak",
            Turn,
            partial(self._checked, hinted=bool(hint)),
            max_tokens=240,
            temperature=acts.TEMPERATURE if self.visitor else AMONG_RESIDENTS,
            limits=limits,
            on_text=streaming.showing(self.thinking, self.setting),
            again="",
            hint=hint,
            quoted=quoted,
            **values,
        )

    async def _checked(self, turn: Turn, *, hinted: bool) -> Turn:
        """Its words are dropped if they are unusable."""
        turn.heard = reading.in_context(self.setting, turn.heard)
        if not self.reads or (not hinted and reading.is_imagined(self.setting, turn.heard)):
            turn.heard = CHATTING
        try:
            turn.say = await self._fitted(turn.heard, turn.say)
        except UnusableError:
            turn.say = ""
        return turn

    async def _fitted(self, meaning: Meaning, say: str) -> str:
        thinking, talk, move = self.thinking, self.talk, self.move
        answering = proposals.is_proposal(meaning) or isinstance(meaning, Asking)
        # To repeat a time and a place, or what a visitor has asked for twice, may be the whole answer.
        say = _without_echo(say, talk) or (say if answering or self.visitor else "")
        say = fit(thinking, talk, say, 240, fresh=not (move.news or answering))
        if not answering and not self.visitor:
            check_day(thinking, move, say)
        check_side(thinking, talk, move, say)
        if self.declaration and not answering:
            await check_declaration(thinking, self.declaration, talk, say)
        return say


def check_day(thinking: Thinking, move: Move, say: str) -> None:
    """Raises `UnusableError` if an invitation names a day to come that is not its gathering's."""
    today = day_of(thinking.now)
    if move.kind == "invite" and move.gathering:
        named, _ = day_in(say.casefold(), thinking.world.calendar, today)
        if named not in (None, today, day_of(move.gathering.start)):
            raise UnusableError("an invitation for the wrong day")


def check_side(thinking: Thinking, talk: Speak, move: Move, say: str) -> None:
    """Raises `UnusableError` if the resident speaks to or of themselves, as if they were the other."""
    own = thinking.name.split()[0]
    namesake = any(other.split()[0] == own for other in talk.others)
    name = re.escape(own)
    to_self = re.search(rf"(?:^|, ){name}[,.!?]", say)
    of_self = re.search(
        rf"\b{name} (?:is|was|will|has|said|should|says|mentions|asks)\b|\bwith {name}\b", say
    )
    if not namesake and (to_self or (of_self and own not in move.point)):
        raise UnusableError("a line for the other speaker")


def _without_echo(say: str, talk: Speak) -> str:
    """A small model copies sentences from the talk before it adds its own, and may go on as the other."""

    def words(text: str) -> str:
        return " ".join(re.findall(r"\w+", text.casefold()))

    earlier = words(" ".join(line.text for line in talk.lines))
    others = "|".join(re.escape(name.split()[0]) for name in talk.others)
    sentences = answers.sentences(re.split(rf" (?:{others}): ", say)[0])
    new = [one for one in sentences if f" {words(one)} " not in f" {earlier} "]
    return " ".join(one for one in sentences if one in new or (new and len(one) < SHORTEST_ECHO))
