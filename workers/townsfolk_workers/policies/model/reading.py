"""From what the model says that words mean to acts, claims and arrangements that hold in this world."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Memory, SpeechAct
from townsfolk_workers.contract.jobs import Line, Percept
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.policies.choices import Heard, Impression
from townsfolk_workers.policies.model import acts, favours
from townsfolk_workers.policies.model.acts import Setting
from townsfolk_workers.policies.model.arranging import arrangement_of
from townsfolk_workers.policies.model.meanings import (
    Accept,
    Accompany,
    Asking,
    Cancel,
    Deny,
    Go,
    Invite,
    Labelled,
    Meaning,
    Plain,
    Reminisce,
    Reschedule,
    Tell,
)
from townsfolk_workers.policies.rules import listening
from townsfolk_workers.policies.rules.language import copying, cues, gist
from townsfolk_workers.policies.rules.language.invitations import LONG_AGO, announced
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.policies.rules.talk.news import carries, likest
from townsfolk_workers.stages.perceive import NEWSWORTHY
from townsfolk_workers.thinking import Thinking

LATEST_NEWS = 10


class Understanding(BaseModel):
    heard: Labelled
    secret: bool = False


async def read_words(thinking: Thinking, percept: Percept) -> Impression:
    """A line of one's own talk is read with the reply to it. What is overheard is only kept, unread."""
    return (
        Impression()
        if percept.kind == "heard" and percept.talk
        else await unread(thinking, percept.text, outside=percept.player)
    )


async def unread(thinking: Thinking, text: str, *, outside: bool) -> Impression:
    importance = await thinking.policy.importance(thinking, text)
    kept = outside or importance >= listening.WORTH_KEEPING
    return Impression(max(importance, listening.WORTH_KEEPING) if kept else 0)


async def read_whisper(thinking: Thinking, percept: Percept) -> Impression:
    made_of = await _understand(thinking, percept, thinking.name)
    if made_of is None:
        return await listening.read_whisper(thinking, percept)
    made_of.news, made_of.known, made_of.acts = percept.text, None, []
    if change := made_of.arrangement:
        change.kind, change.reply = "accept" if change.kind == "invite" else change.kind, "yes"
    return made_of


async def read_announcement(thinking: Thinking, percept: Percept) -> Impression:
    made_of = await _understand(thinking, percept, percept.subject)
    return made_of or await listening.read_announcement(thinking, percept)


async def _understand(thinking: Thinking, percept: Percept, speaker: str) -> Impression | None:
    memories = await thinking.memory.recall(percept.text, 3, keep=acts.is_hearsay)
    setting, own = acts.setting_of(thinking, speaker, percept.text, memories), speaker == thinking.name

    async def use(answer: Understanding) -> Impression:
        made_of = await impression_of(thinking, setting, answer.heard, percept.text, outside=True)
        made_of.secret = own and answer.secret and thinking.enabled.secrets
        return made_of

    left_out = ["Reminisce", "my_reply", *["secret"] * (not own)]
    limits = setting.limits(thinking.world, requests=False, left_out=left_out)
    values: dict[str, Any] = acts.prompt_values(thinking, setting) | {"speaker": "Someone"}
    return await thinking.model.ask(
        "understand",
        Understanding,
        use,
        max_tokens=160,
        limits=limits,
        temperature=acts.TEMPERATURE,
        words=percept.text,
        own=own,
        thorough=True,
        every_example=True,
        favours=False,
        **values,
    )


def unanswered(thinking: Thinking, lines: Sequence[Line]) -> list[Line]:
    """The lines since the resident last spoke."""
    return list(takewhile(lambda line: line.speaker != thinking.name, reversed(lines)))[::-1]


async def heard_in(thinking: Thinking, lines: Sequence[Line], last: Impression | None = None) -> Heard:
    """The unanswered lines, with what was made of the `last`. The rest are only kept."""
    heard = [
        (line, await unread(thinking, line.text, outside=line.player)) for line in unanswered(thinking, lines)
    ]
    return [*heard[:-1], (heard[-1][0], last)] if heard and last else heard


def in_context(setting: Setting, meaning: Meaning) -> Meaning:
    """What it comes to, given the promises that stand and the task in hand."""
    # What is not agreed yet can be changed too, and is still an invitation.
    if isinstance(meaning, Reschedule) and setting.discussed and not setting.promises:
        meaning = Invite(they="invite", **meaning.model_dump(exclude={"they", "what"}))
    if isinstance(meaning, Invite) and setting.asks_for_terms:
        return Plain(they="ask", gist=meaning.gist)
    if isinstance(meaning, Cancel | Reschedule):
        meaning = meaning.model_copy(update={"what": setting.promise_called(meaning.what)})
    of_no_promise = not setting.promises or getattr(meaning, "what", "") == acts.SOMETHING_ELSE
    if meaning.they in ("cancel", "decline") and setting.on_a_task and of_no_promise:
        return Accompany(they="stop")
    if meaning.they == "leave" and setting.escorting:
        return Accompany(they="stop")
    if isinstance(meaning, Tell) and cues.is_a_question(meaning.that):
        return Plain(they="ask", gist=meaning.gist)
    if isinstance(meaning, Reminisce) and not setting.may_claim_a_past:
        return Tell(they="inform")
    if isinstance(meaning, Cancel | Reschedule) and (
        meaning.what == acts.SOMETHING_ELSE or not setting.promises
    ):
        return Plain(they="decline") if meaning.they == "decline" else Tell(they="inform")
    # A task begins at once, so going somewhere at a later hour is a meeting.
    if (
        isinstance(meaning, Accompany | Go)
        and meaning.they not in ("wait", "stop")
        and (time := copying.only_time(setting.last_line))
    ):
        place = meaning.place if isinstance(meaning, Go) else acts.UNSAID
        return Invite(they="invite", time=time, where=setting.last_line, place=place, answer=meaning.answer)
    # Half a proposal, to someone whom one is to meet anyway, is a change to that meeting.
    if isinstance(meaning, Invite) and len(setting.promises) == 1:
        has_time = bool(meaning.time) and copying.has_time(setting.last_line, meaning.time)
        has_place = meaning.place != acts.UNSAID and copying.has_place(setting.last_line, meaning.where, "")
        if has_time != has_place and "invit" not in meaning.gist.casefold():
            return Reschedule(they="reschedule", **meaning.model_dump(exclude={"they", "occasion"}))
    return meaning


def is_imagined(setting: Setting, meaning: Meaning) -> bool:
    """Between residents, a small model hears invitations in small talk, and its own news as one."""
    if not (setting.between_residents and isinstance(meaning, Invite)):
        return False
    theirs = "\n".join(line for line in setting.words.splitlines() if line not in setting.own_words)
    # The hour is the speaker's, unless they give another place for the resident's own.
    words = setting.words if copying.has_place(setting.last_line, meaning.where, "") else theirs
    return not (meaning.time and cues.may_hold_a_time(words) and copying.has_time(words, meaning.time))


async def impression_of(
    thinking: Thinking, setting: Setting, meaning: Meaning, line: str, *, outside: bool
) -> Impression:
    """`outside`: a visitor or the admin said it."""
    made_of = await unread(thinking, line, outside=outside)
    made_of.source = "model"
    meaning = await _corrected(thinking, setting, in_context(setting, meaning))
    if isinstance(meaning, Invite | Accept | Reschedule | Cancel):
        act, made_of.arrangement = arrangement_of(thinking, setting, meaning)
        made_of.acts, made_of.importance = [act], max(made_of.importance, listening.WORTH_KEEPING)
        made_of.place = act.place or None
        if (
            isinstance(meaning, Invite)
            and made_of.arrangement
            and (gathering := made_of.arrangement.gathering)
        ):
            made_of.gathering, made_of.invites = gathering, True
            made_of.importance = max(made_of.importance, NEWSWORTHY)
            made_of.news = announced(gathering, thinking.world, LONG_AGO, "")
            made_of.known = await listening.already_known(thinking, made_of.news, gathering)
    elif isinstance(meaning, Reminisce) and not await _is_borne_out(thinking, setting, meaning):
        made_of.doubted, made_of.stance = True, "doubts"
        made_of.acts = [SpeechAct(kind="tell", text=line, outcome="doubted")]
        made_of.importance = listening.WORTH_KEEPING
    elif isinstance(meaning, Tell | Deny | Reminisce):
        fact = (
            meaning.that if isinstance(meaning, Tell) else meaning.truth if isinstance(meaning, Deny) else ""
        )
        # A small model may give only the subject, which is no claim to pass on.
        short = (
            (outside or isinstance(meaning, Deny))
            and fact.isascii()
            and 0 < len(fact.split()) < 4
            and len(line.split()) > 6
        )
        # Between residents it may give what the hearer has in mind, and not what was said.
        unsaid = fact and not outside and not await carries(thinking, fact, line)
        if short or unsaid or cues.is_only_a_subject(fact):
            fact = (said := _clean(line)) and f'{setting.speaker} says: "{said}"'
        else:
            fact = _clean(fact)
        await _believe(thinking, made_of, fact, line, setting.speaker, outside=outside)
        if isinstance(meaning, Deny):
            made_of.acts = [SpeechAct(kind="deny", text=made_of.statement or line)]
            # A small model often knows a correction, and gives no number for it.
            heard = hearsay(thinking, setting)
            cited = _cited(setting, meaning.memory, acts.is_hearsay)
            made_of.corrects, made_of.known = cited or await likest(thinking, fact or line, heard), None
    elif isinstance(meaning, Asking):
        made_of.request = favours.request_of(thinking, setting, meaning)
        made_of.importance = max(made_of.importance, listening.WORTH_KEEPING)
    elif meaning.they in ("ask", "decline"):
        made_of.acts = [SpeechAct(kind="decline" if meaning.they == "decline" else "ask", text=line)]
    # A correction matters as much as what it corrects, and is passed on in its place.
    if wrong := made_of.corrects:
        made_of.importance = max(made_of.importance, thinking.mind.importance(wrong))
        made_of.claim, made_of.stance = wrong.claim or wrong.news, "denies"
        made_of.news = made_of.statement if wrong.news else made_of.news
    return made_of


def hearsay(thinking: Thinking, setting: Setting) -> list[Memory]:
    """With the latest news, since the prompt's memories leave out what the resident is about to pass on."""
    return [*filter(acts.is_hearsay, (*setting.memories, *thinking.memory.news()[-LATEST_NEWS:]))]


async def _corrected(thinking: Thinking, setting: Setting, meaning: Meaning) -> Meaning:
    """The opposite of some hearsay is a correction of it, whatever the model calls it."""
    if not isinstance(meaning, Tell) or not gist.denies(meaning.that):
        return meaning
    alike = await likest(thinking, meaning.that, hearsay(thinking, setting))
    if alike and alike.claim and not gist.denies(alike.news or alike.claim):
        return Deny(they="correct", truth=meaning.that)
    return meaning


async def _is_borne_out(thinking: Thinking, setting: Setting, claim: Reminisce) -> bool:
    """A small model often gives no number. A talk's summary counts only if cited: it may hold the claim."""
    own = [m for m in setting.memories if setting.is_first_hand(m) and m.origin in ("known", "seen")]
    cited = _cited(setting, claim.memory, setting.is_first_hand)
    return bool(cited or await likest(thinking, setting.last_line, own))


async def _believe(
    thinking: Thinking, made_of: Impression, fact: str, line: str, speaker: str, *, outside: bool
) -> None:
    made_of.acts, made_of.place = (
        [SpeechAct(kind="tell", text=fact or line)],
        where(line, thinking.world, speaker),
    )
    if not fact:
        return
    importance = await thinking.policy.importance(thinking, fact)
    # Word from outside is rare, so whatever it states is news.
    importance = max(importance + 1, NEWSWORTHY + 1) if outside else max(importance, made_of.importance)
    made_of.importance = importance if importance >= listening.WORTH_KEEPING else 0
    made_of.statement, made_of.claim, made_of.stance = fact, fact, "holds"
    if importance >= NEWSWORTHY:
        made_of.news, made_of.known = fact, await listening.already_known(thinking, fact, None)


def _clean(fact: str) -> str:
    with suppress(UnusableError):
        return answers.prose(fact[:1].upper() + fact[1:]) if len(fact.strip()) > 5 else ""
    return ""


def _cited(setting: Setting, number: int, fits: Callable[[Memory], bool]) -> Memory | None:
    return next((m for n, m in enumerate(setting.memories, 1) if n == number and fits(m)), None)
