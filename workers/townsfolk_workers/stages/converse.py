"""Converse: one line at a time, each from the speaker's own retrieval and relationship.

Afterwards each side keeps a summary, a memo and a planning thought, and revises the relationship.
"""

from townsfolk_workers.contract.entries import Bond, Said, Shared
from townsfolk_workers.contract.jobs import Greet, Remember, Speak
from townsfolk_workers.faculties.declarations import declare, note_declared
from townsfolk_workers.policies.choices import Arrangement, Declaration, Heard, Impression, Stock, Utterance
from townsfolk_workers.stages.hearing import take_in_lines
from townsfolk_workers.thinking import Thinking


async def greet(thinking: Thinking, question: Greet) -> None:
    """Whether to talk, and the first line."""
    if utterance := await thinking.policy.greet(thinking, question):
        await _utter(thinking, Speak(talk=0, others=(question.other,), lines=()), utterance)


async def speak(thinking: Thinking, talk: Speak) -> None:
    declaration = await _called_for(thinking, talk)
    utterance = await thinking.policy.speak(thinking, talk, declaration)
    if utterance.say is None:
        _promise_nothing(utterance.heard or [])
    await take_in_lines(thinking, talk, utterance.heard or [])
    if utterance.declares and declaration and utterance.say:
        await note_declared(thinking, declaration, talk, utterance.say)
    else:
        await _utter(thinking, talk, utterance)


def _promise_nothing(unanswered: Heard) -> None:
    """A visitor who got no answer must not find that a promise was made to them."""
    for line, made_of in unanswered:
        if line.player and made_of.arrangement and made_of.arrangement.kind in ("invite", "reschedule"):
            made_of.arrangement = None


async def _called_for(thinking: Thinking, talk: Speak) -> Declaration | None:
    """What a faculty would say in place of ordinary talk. An answer goes before anything volunteered."""
    for faculty in thinking.faculties if talk.lines[-1].speaker != thinking.name else ():
        if declaration := await faculty.reply(thinking, talk):
            return declaration
    chance = thinking.chance("declare")
    for faculty in thinking.faculties:
        if declaration := faculty.volunteer(thinking, talk, chance):
            return declaration
    return None


async def _utter(thinking: Thinking, talk: Speak, utterance: Utterance) -> None:
    if utterance.say is None:
        return
    for faculty in thinking.faculties:
        if instead := await faculty.object_to(thinking, talk, utterance.say.text):
            await declare(thinking, instead, talk)
            return
    thinking.intents.append(utterance.say)
    thinking.record(Said(text=utterance.say.text))
    if utterance.told:
        thinking.memory.attend([utterance.told])
        for person in talk.others:
            thinking.record(Shared(person=person, memories=(utterance.told.id,)))
    for faculty in thinking.faculties if utterance.proposes else ():
        own = Arrangement("accept", thinking.name, utterance.proposes)
        await faculty.arrange(thinking, Impression(arrangement=own))


async def remember(thinking: Thinking, talk: Remember) -> None:
    others, me = " and ".join(talk.others), thinking.name
    stock, source, unanswered = await thinking.policy.take_stock(thinking, talk)
    _promise_nothing(unanswered)
    await take_in_lines(thinking, talk, unanswered)
    heard = [m for m in thinking.memory.stream(last=80) if m.talk == talk.talk]
    chat = await thinking.memory.store(
        f"I talked with {others} at {thinking.world.label(talk.address)}. {stock.summary}".strip(),
        (me, "talked with", others),
        kind="chat",
        origin="heard",
        teller=talk.others[0],
        talk=talk.talk,
        evidence=tuple(memory.id for memory in heard),
        secret=any(memory.secret for memory in heard),
        importance=max([3, *(thinking.mind.importance(memory) - 1 for memory in heard)]),
        source=source,
    )
    for visitor in dict.fromkeys(line.speaker for line in talk.lines if line.player):
        for line in [line for line in talk.lines if line.speaker == me][-6:]:
            text = f'I told {visitor}: "{line.text}"'
            await thinking.memory.store(
                text, (me, "told", visitor), origin="seen", importance=2, talk=talk.talk
            )
    if stock.memo:
        await thinking.memory.infer(stock.memo, (me, "notes of", others), [chat], source=source)
    if stock.plan:
        await thinking.memory.infer(stock.plan, (me, "plans", stock.plan), [chat], source=source)
    _revise_bonds(thinking, talk, stock)


def _revise_bonds(thinking: Thinking, talk: Remember, stock: Stock) -> None:
    for index, person in enumerate(talk.others):
        old = thinking.mind.bonds.get(person)
        summary = (stock.relationship if index == 0 else "") or (old and old.summary)
        summary = summary or f"I met {person} at {thinking.world.label(talk.address)}."
        warmth = old.warmth if old else 0
        # One talk can make or spoil an acquaintance, but it does not make a love or a hatred.
        moved = warmth + max(-1, min(1, stock.feeling))
        warmth = moved if abs(moved) < 2 or abs(moved) < abs(warmth) else warmth
        if old is None or (summary, warmth) != (old.summary, old.warmth):
            thinking.record(Bond(person=person, summary=summary, warmth=warmth))
