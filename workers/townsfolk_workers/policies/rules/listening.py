"""What the rules make of words: a line, a whisper, an announcement or a sheet's news."""

from townsfolk_workers.contract.entries import Gathering, Memory, SpeechAct
from townsfolk_workers.contract.jobs import Percept
from townsfolk_workers.faculties import commitments
from townsfolk_workers.policies.choices import Arrangement, Impression
from townsfolk_workers.policies.rules import invitations
from townsfolk_workers.policies.rules.language import hearsay
from townsfolk_workers.policies.rules.language.invitations import (
    LONG_AGO,
    announced,
    gathering_in,
    invites,
    is_unsure,
)
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.policies.rules.language.requests import request_in
from townsfolk_workers.stages.perceive import NEWSWORTHY
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.resolve.feelings import is_secret

WORTH_KEEPING = 4
"""A resident's line of less importance is remembered only as part of its conversation."""
SAME_NEWS = 0.7
SUPPORTED = 0.5
"""How like a claim a memory must be to bear it out."""


async def read_sheet_news(thinking: Thinking, text: str) -> Impression:
    importance = 0 if hearsay.wonders(text) else await thinking.policy.importance(thinking, text)
    gathering = gathering_in(text, thinking.world, thinking.now, thinking.name)
    own = Arrangement("accept", thinking.name, gathering) if gathering else None
    return Impression(importance, news=text, gathering=gathering, arrangement=own)


async def read_whisper(thinking: Thinking, percept: Percept) -> Impression:
    text, me = percept.text, thinking.name
    made_of = Impression(await thinking.policy.importance(thinking, text), news=text, secret=is_secret(text))
    if promise := invitations.called_off(thinking, text):
        made_of.arrangement = Arrangement("cancel", me, promise=promise)
    elif not is_unsure(text) and (gathering := gathering_in(text, thinking.world, percept.time, me)):
        made_of.gathering, made_of.arrangement = gathering, Arrangement("accept", me, gathering)
    return made_of


async def read_announcement(thinking: Thinking, percept: Percept) -> Impression:
    made_of = await read_words(thinking, percept)
    if made_of.gathering and not commitments.standing(thinking, made_of.gathering):
        made_of.arrangement = Arrangement("invite", percept.subject, made_of.gathering)
    return made_of


async def read_words(thinking: Thinking, percept: Percept) -> Impression:
    teller, world = percept.subject, thinking.world
    if percept.player and await is_unfounded(thinking, teller, percept.text):
        return Impression(
            WORTH_KEEPING,
            doubted=True,
            stance="doubts",
            acts=[SpeechAct(kind="tell", text=percept.text, outcome="doubted")],
        )
    place = where(percept.text, world, teller)
    # A request is no news to pass on.
    if (
        percept.player
        and not invites(percept.text)
        and request_in(percept.text, world, teller, thinking.name)
    ):
        return Impression(WORTH_KEEPING, place=place)
    gathering = (
        None
        if is_unsure(percept.text)
        else gathering_in(percept.text, world, percept.time, teller, percept.address)
    )
    stated = [s for s in hearsay.statements(percept.text) if not hearsay.wonders(s)]
    # A resident leads with the point.
    rated = [
        (await thinking.policy.importance(thinking, s), s) for s in (stated if percept.player else stated[:1])
    ]
    importance, statement = max(rated, key=lambda pair: pair[0], default=(2, ""))
    notable = percept.player or percept.kind == "announcement"
    if gathering:
        importance = max(importance, NEWSWORTHY)
    elif notable:
        # Word from outside is rare, so whatever it states is news.
        importance = max(importance + 1, NEWSWORTHY + 1) if statement else WORTH_KEEPING
    if importance < WORTH_KEEPING:
        return Impression(place=place)
    news = (
        hearsay.reported(statement or percept.text, teller) if gathering or importance >= NEWSWORTHY else ""
    )
    if not (gathering or notable or hearsay.is_gossip(statement)):
        news = ""
    if gathering and thinking.world.in_english:
        news = announced(gathering, world, LONG_AGO, "")
    known = await already_known(thinking, news, gathering) if news else None
    return Impression(
        min(importance, WORTH_KEEPING if known else 10),
        statement,
        news,
        known,
        gathering,
        invites=bool(gathering) and invites(percept.text),
        place=place,
    )


async def already_known(thinking: Thinking, news: str, gathering: Gathering | None) -> Memory | None:
    if gathering:
        return next(
            (m for m in thinking.memory.news() if m.gathering and m.gathering.same_as(gathering)), None
        )
    if not (latest := thinking.memory.news()[-40:]):
        return None
    index, likeness = await thinking.embedder.nearest(
        news, [hearsay.reported(m.news, thinking.name) for m in latest]
    )
    return latest[index] if likeness >= SAME_NEWS else None


async def is_unfounded(thinking: Thinking, speaker: str, line: str) -> bool:
    """Whether the line claims a past with the resident that nothing first-hand bears out."""
    if not hearsay.claims_shared_past(line):
        return False
    # Of a conversation, only one's own words and its having taken place are first-hand.
    mine = [m for m in thinking.memory.stream() if m.predicate == "told" and m.object == speaker]
    if hearsay.claims_only_meeting(line):
        return not any(m.teller == speaker and m.predicate != "claims" for m in thinking.memory.stream())
    if not mine:
        return True
    return (await thinking.embedder.nearest(line, [m.text for m in mine]))[1] < SUPPORTED
