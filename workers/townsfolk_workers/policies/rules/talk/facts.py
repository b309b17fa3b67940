"""What a resident knows that answers a question. A small model cannot pick that out of its memories."""

import re

from townsfolk_workers.contract.entries import Memory
from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.policies.rules.language import hearsay
from townsfolk_workers.policies.rules.language.invitations import gathering_in, particulars
from townsfolk_workers.policies.rules.talk.news import recall_for, worded
from townsfolk_workers.thinking import Thinking

ABOUT_NOW = re.compile(r"\bwhat(?: are|'re|cha) (?:you )?(?:doing|up to)\b", re.IGNORECASE)
ABOUT_SELF = re.compile(r"\b(?:who are you|your name|what do you do\b(?! \w)|about yourself|your job)", re.I)
ABOUT_ASKER = re.compile(r"\b(?:my|about me|who I am|I (?:told|said|do|live|come|am)|am I|do I)\b", re.I)
PARTICULARS = re.compile(r"\b(?:where|when|what time|what day)\b.*\b(?:it|that|again|the \w+)\b", re.I)
FILLER = re.compile("about|there|where|which|think|would|could|things?|going|really|today")
SAME_WORD = 0.15
"""A short question is unlike any long memory, so a word in common counts for this much likeness."""
RELEVANT = 0.36
"""A memory this like a question probably holds its answer."""


async def facts_for(thinking: Thinking, talk: Speak, listener: str) -> list[str]:
    """As the resident would say them, best first."""
    me, asked = thinking.sheet, talk.lines[-1].text
    if ABOUT_NOW.search(asked):
        return [f"I'm {thinking.job.activity}."]
    if ABOUT_SELF.search(asked):
        return [f"I'm {me.name}, {me.occupation or 'and I live here'}."]
    if PARTICULARS.search(asked):
        for line in reversed(talk.lines[-5:-1]):
            if gathering := gathering_in(line.text, thinking.world, thinking.now, line.speaker):
                return [f"It's {particulars(gathering, thinking.world, thinking.now)}."]
    if ABOUT_ASKER.search(asked) and (told := await _told_by(thinking, listener, asked)):
        return [told]
    remembered = await _remembered(thinking, talk, listener)
    for other in thinking.world.residents:
        if other.name not in (me.name, listener) and re.search(
            rf"\b{re.escape(other.first_name)}\b", asked, re.I
        ):
            bond = thinking.memory.relationship(other.name)
            known = [fact for fact in remembered if other.first_name in fact] or ([bond] if bond else [])
            return known or [f"I don't really know {other.first_name}."]
    return remembered


async def _told_by(thinking: Thinking, listener: str, asked: str) -> str:
    """What the listener has said of themselves that comes nearest."""
    said = [m for m in thinking.memory.stream() if m.teller == listener and m.predicate == "said"][-20:]
    about = {
        s: m
        for m in said
        for s in hearsay.statements(m.text.partition('"')[2].rstrip('"'))
        if hearsay.OWN.search(s)
    }
    if not about:
        return ""
    statement = list(about)[(await thinking.embedder.nearest(asked, list(about)))[0]]
    thinking.memory.attend([about[statement]])
    with_it = [hearsay.addressed(s).rstrip(".") for s, memory in about.items() if memory is about[statement]]
    return f"You told me {', and '.join(with_it[:2])}."


async def _remembered(thinking: Thinking, talk: Speak, listener: str) -> list[str]:
    query = await thinking.embedder.vector(
        re.sub(rf"\b{re.escape(thinking.sheet.first_name)}\b", "", talk.lines[-1].text)
    )

    words = [
        word
        for word in re.findall(r"[a-z]{5,}", talk.lines[-1].text.casefold())
        if not FILLER.fullmatch(word)
    ]

    def likeness(memory: Memory) -> float:
        shares_a_word = any(word in memory.text.casefold() for word in words)
        return float(thinking.mind.vector(memory) @ query) + SAME_WORD * shares_a_word

    recalled = await recall_for(thinking, talk, listener, 12)
    said = " ".join(line.text for line in talk.lines)
    usable = [
        m for m in recalled if m.kind != "chat" and m.text not in said and (m.news or '"' not in m.text)
    ]
    best = sorted((m for m in usable if likeness(m) >= RELEVANT), key=likeness, reverse=True)[:2]
    return [worded(thinking, m) if m.news else m.text for m in best]
