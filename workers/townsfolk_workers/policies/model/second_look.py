"""Checking how a line was read with its reply.

While it plays a character, a small model calls most lines a statement, a question or an invitation, and then
says "Follow me" all the same. Asked one narrow question, it does better. This comes after the reply, so the
first word is not delayed.
"""

from townsfolk_workers.contract.jobs import Line
from townsfolk_workers.models import answers
from townsfolk_workers.policies.model import fact_checking, favours, narrow_questions, reading
from townsfolk_workers.policies.model.acts import Setting
from townsfolk_workers.policies.model.arranging import arrangement_of
from townsfolk_workers.policies.model.findings import DENIED, READINGS, RECALLED, WRONG, Reading
from townsfolk_workers.policies.model.meanings import (
    Accept,
    Asking,
    Cancel,
    Deny,
    Give,
    Invite,
    Meaning,
    Reminisce,
    Reschedule,
    Turn,
)
from townsfolk_workers.policies.rules.language import copying, cues, gist
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.policies.rules.language.requests import request_in
from townsfolk_workers.policies.rules.talk.news import on_the_subject
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.calendar import day_of

NO_CHANGE: tuple[str, ...] = ("question", "news", "chat")
NO_DEED = ("correction", "past", "machine")


async def other_reading(thinking: Thinking, setting: Setting, turn: Turn, line: Line) -> Reading | None:
    """What the `line` does, if that is not what the reply took it for."""
    meaning = turn.heard
    settled = _is_settled(thinking, setting, meaning)
    act = await _answer_to_proposal(thinking, setting, meaning, line, settled=settled)
    if not (act or settled) and (plain_form := _plain_form(thinking, setting, meaning)):
        return plain_form
    # A farewell, or a denial of nothing in memory, may still call a plan or a task off.
    final = settled and meaning.they != "leave" and not (isinstance(meaning, Deny) and not meaning.memory)
    if not (act or final):
        act = await _change_of_mind(thinking, setting, meaning, line)
    if not (act or settled) and (denial := await _denial(thinking, setting, meaning, line)):
        return denial
    if not (act or settled):
        act = await _act(thinking, setting, meaning, line)
    if act in ("", *NO_CHANGE) and not settled and await _proposes_vaguely(thinking, setting, meaning, line):
        act = "meeting"
    found = READINGS.get("missed news" if (act, meaning.they) == ("news", "chat") and line.player else act)
    they = found.they if found else meaning.they
    if they == "reminisce":
        return await _shared_past(thinking, setting, meaning)
    if they == "invite" and await _only_mentions(thinking, setting, line):
        return READINGS["mentioned"] if isinstance(meaning, Invite) else None
    return None if found and found.they == meaning.they != "chat" else found


async def objection(thinking: Thinking, setting: Setting, turn: Turn, line: Line) -> Reading | None:
    """Having named a request, a small model agrees to it, whatever it is."""
    meaning = turn.heard
    asked = isinstance(meaning, Asking) or (isinstance(meaning, Invite) and line.player)
    agreed = (
        asked and meaning.they not in ("stop", "give", "wait") and getattr(meaning, "answer", "") == "yes"
    )
    wrong = agreed and await narrow_questions.is_wrong(thinking, setting)
    return Reading(meaning.they, WRONG) if wrong else None


async def _answer_to_proposal(
    thinking: Thinking, setting: Setting, meaning: Meaning, line: Line, *, settled: bool
) -> str:
    """Nothing, unless the line answers a proposal of the resident's own."""
    about_it = isinstance(meaning, Invite | Accept)
    # Between residents, a look at every line would double the cost of a day.
    awaited = line.player or (_has_just_proposed(thinking, setting) and not isinstance(meaning, Accept))
    looked_at = isinstance(meaning, Invite) or (awaited and not isinstance(meaning, Asking))
    if not (setting.proposal and looked_at) or (setting.promises and not about_it):
        return ""
    own_terms = cues.may_hold_a_time(line.text) and gist.asks(line.text)
    if isinstance(meaning, Invite) and own_terms:
        return ""
    label = await narrow_questions.answer_to_proposal(thinking, setting)
    if label in ("yes", "no"):
        return label
    adds_to_it = copying.only_time(line.text) or where(line.text, thinking.world)
    return "unsure" if about_it and settled and label == "unsure" and not adds_to_it else ""


def _has_just_proposed(thinking: Thinking, setting: Setting) -> bool:
    own = setting.proposal
    asks = own == setting.line_before and ("?" in own or cues.may_propose(own))
    return bool(asks and copying.only_time(own) and where(own, thinking.world))


async def _only_mentions(thinking: Thinking, setting: Setting, line: Line) -> bool:
    """A small model takes any place with an hour for an invitation. Part of one cannot be judged alone."""
    whole = copying.only_time(line.text) and where(line.text, thinking.world)
    unprompted = not (gist.asks(line.text) or cues.asks_where_or_when(setting.line_before))
    return bool(whole) and unprompted and await narrow_questions.only_mentions(thinking, setting)


async def _shared_past(thinking: Thinking, setting: Setting, meaning: Meaning) -> Reading | None:
    """A small model cites any memory of the speaker, or cites none and plays along."""
    if not cues.says_you(setting.last_line) and await narrow_questions.is_own_story(thinking, setting):
        return READINGS["own story"] if isinstance(meaning, Reminisce) else None
    memory = await narrow_questions.memory_of_it(thinking, setting)
    if memory is None:
        return READINGS["past"]
    uncited = isinstance(meaning, Reminisce) and not meaning.memory
    return Reading("reminisce", RECALLED, memory) if uncited else None


async def _denial(thinking: Thinking, setting: Setting, meaning: Meaning, line: Line) -> Reading | None:
    """A small model calls a correction news, and so believes both."""
    heard = {m.news or m.claim: m for m in reading.hearsay(thinking, setting) if m.claim}
    if not heard or meaning.they not in ("inform", "chat", "decline", "reminisce"):
        return None
    if not (line.player or cues.may_contradict(line.text)):
        return None
    said = [*answers.sentences(line.text), meaning.gist]
    news = await on_the_subject(thinking, said, list(heard))
    if not (news and await narrow_questions.denies(thinking, setting, news)):
        return None
    return Reading("correct", DENIED, heard[news], news)


async def _proposes_vaguely(thinking: Thinking, setting: Setting, meaning: Meaning, line: Line) -> bool:
    """Among many acts, a small model takes a proposal with no hour for chat."""
    may = cues.may_propose(line.text) or (line.player and cues.speaks_of_a_proposal(meaning.gist))
    unread = not (setting.promises or setting.asks_for_terms or isinstance(meaning, Invite | Asking))
    return may and unread and await narrow_questions.proposes(thinking, setting)


async def _change_of_mind(thinking: Thinking, setting: Setting, meaning: Meaning, line: Line) -> str:
    """About the task in hand, or a plan that stands."""
    if await narrow_questions.ends_task(thinking, setting):
        return "stop"
    private = any(promise.company == (line.speaker,) for promise in setting.promises.values())
    ours = setting.promises and (line.player or (private and cues.may_change_a_plan(line.text)))
    state = await narrow_questions.state_of_plan(thinking, setting, line.text) if ours else ""
    # The reply took the line to be about the plan, and had the whole talk to go by.
    if state == "unrelated" and isinstance(meaning, Reschedule) and meaning.gist:
        state = await narrow_questions.state_of_plan(thinking, setting, meaning.gist)
    return state if state in READINGS else ""


async def _act(thinking: Thinking, setting: Setting, meaning: Meaning, line: Line) -> str:
    worth_it = line.player or _may_want_something(setting, meaning) or cues.may_claim_a_past(line.text)
    carries = thinking.job.situation.held.get(setting.speaker, ())
    worth_asking = worth_it or any(copying.has_name(line.text, name) for name in carries)
    if worth_asking and (act := await _about_a_thing(thinking, setting, meaning)) in READINGS:
        return act
    if not worth_it:
        return ""
    possible, plain = _possible(thinking, setting, meaning), NO_CHANGE
    placed = "lead" in possible and where(line.text, thinking.world) and not copying.only_time(line.text)
    if placed and (act := await narrow_questions.wish_for_place(thinking, setting)) in READINGS:
        return act
    # Having agreed to do something new, the resident has only to say what.
    if isinstance(meaning, Invite) and meaning.answer == "yes" and not setting.promises:
        possible, plain = [act for act in possible if act not in NO_DEED], ()
    act = await narrow_questions.act(thinking, setting, [*plain, *possible])
    if act == "question" and isinstance(meaning, Reminisce) and cues.may_ask_about_speaker(line.text):
        return "only asks"
    # The model was shown the line alone.
    if act == "go" and not where(setting.words, thinking.world):
        return "stop" if setting.escorting else "follow" if isinstance(meaning, Invite) else act
    timeless = act == "meeting" and "follow" in possible and not cues.may_hold_a_time(setting.words)
    return "follow" if timeless and await narrow_questions.is_for_now(thinking, setting) else act


async def _about_a_thing(thinking: Thinking, setting: Setting, meaning: Meaning) -> str:
    """The gist has the thing's name in English."""
    named = [name for name in setting.things if copying.has_name(f"{setting.last_line} {meaning.gist}", name)]
    if not named or not thinking.enabled.tasks:
        return ""
    held = [name for name in named if name in thinking.job.situation.held.get(setting.speaker, ())]
    return await narrow_questions.wish_for_thing(thinking, setting, (held or named)[0], held=bool(held))


def _may_want_something(setting: Setting, meaning: Meaning) -> bool:
    """By the line, or by what the model has said of it."""
    line = setting.last_line
    return (
        meaning.act.startswith("request")
        or cues.speaks_of_a_proposal(meaning.gist)
        or cues.may_ask_a_favour(line)
    )


def _has_hearsay(thinking: Thinking, setting: Setting) -> bool:
    return any(memory.claim for memory in reading.hearsay(thinking, setting))


def _plain_form(thinking: Thinking, setting: Setting, meaning: Meaning) -> Reading | None:
    """The wording of the page's buttons needs no call, and must not be missed."""
    request = request_in(setting.last_line, thinking.world, setting.speaker, thinking.name)
    if request is None:
        return None
    act = {"give": "deliver", "accept": "gift"}.get(request.kind, request.kind)
    with_things = ["fetch", "deliver", "gift"] * bool(thinking.enabled.tasks and setting.things)
    possible = [*_possible(thinking, setting, meaning), *with_things, *["stop"] * setting.on_a_task]
    return READINGS[act] if act in possible else None


def _is_settled(thinking: Thinking, setting: Setting, meaning: Meaning) -> bool:
    """Whether the model has found in the line all that its act needs."""
    if isinstance(meaning, Invite | Reschedule):
        return arrangement_of(thinking, setting, meaning)[1] is not None
    if isinstance(meaning, Give) and meaning.thing not in thinking.job.situation.held.get(
        setting.speaker, ()
    ):
        return False
    if isinstance(meaning, Asking):
        return favours.is_complete(thinking, setting, meaning)
    return isinstance(meaning, Accept | Cancel | Deny) or meaning.they == "leave"


def _possible(thinking: Thinking, setting: Setting, meaning: Meaning) -> list[str]:
    line, tasks = setting.last_line, thinking.enabled.tasks
    for_now = copying.day_as_said(line, "", thinking.world.calendar, day_of(thinking.now)) in ("", "today")
    may_invite = not setting.asks_for_terms and (not setting.between_residents or cues.may_invite(line))
    needs = {
        **dict.fromkeys(("follow", "lead", "go", "wait"), tasks and for_now),
        "message": tasks and not cues.forbids_telling(line),
        # A reminder of a meeting looks like a proposal of it.
        "meeting": (not setting.promises or isinstance(meaning, Invite)) and may_invite,
        "correction": _has_hearsay(thinking, setting),
        "past": setting.may_claim_a_past,
        "machine": True,
    }
    return [act for act, possible in needs.items() if possible]


LOOKS = (other_reading, objection, fact_checking.other_answer)
"""In order. Each sees the reply as those before it have left it."""
