"""Finding an invitation in a talk, and weighing it against the calendar, the tie and one's interests."""

from townsfolk_workers.contract.entries import Gathering, SpeechAct
from townsfolk_workers.contract.jobs import Commitment, Line
from townsfolk_workers.faculties import commitments
from townsfolk_workers.policies.choices import BUSY, Arrangement, Heard, Impression, Leaning, Reply
from townsfolk_workers.policies.rules.language.invitations import calls_off, gathering_in, invites, is_unsure
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.policies.rules.language.times import day_in, when
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import sector_of
from townsfolk_worlds.agenda import Source
from townsfolk_worlds.calendar import day_of

YES, MAYBE = 0.5, 0.35


def invitation_in(thinking: Thinking, lines: tuple[Line, ...]) -> tuple[Gathering, str] | None:
    """An invitation since the resident last spoke, with who gave it. Place and time may have come earlier."""
    for index in range(len(lines) - 1, -1, -1):
        line = lines[index]
        if line.speaker == thinking.name:
            break
        theirs = [
            earlier.text
            for earlier in lines[max(0, index - 4) : index + 1]
            if earlier.speaker == line.speaker
        ]
        before = " ".join(theirs[:-1])
        found = [
            gathering_in(t, thinking.world, thinking.now, line.speaker, thinking.job.address)
            for t in (line.text, f"{line.text} {before}", before)
        ]
        if is_unsure(line.text):
            return None
        if found[0] and (invites(line.text) or invites(before)):
            return found[0], line.speaker
        if found[1] and not is_unsure(before) and (invites(line.text) or (invites(before) and not found[2])):
            return found[1], line.speaker
    return None


async def weigh(thinking: Thinking, gathering: Gathering, inviter: str, *, final: bool = False) -> Leaning:
    """A `final` leaning is never maybe."""
    sheet, (calendar, busy, impossible) = (
        thinking.sheet,
        commitments.calendar_for(thinking, gathering, inviter),
    )
    if impossible:
        return Leaning("no", calendar, calendar, forced=True)
    interests = f"{sheet.occupation}. {sheet.traits}. {sheet.background} {thinking.currently}"
    interest = min(max(await thinking.embedder.similarity(gathering.what, interests), 0), 0.4)
    warmths = [thinking.mind.warmth(person) for person in (inviter, gathering.host) if person]
    warmth = min(warmths) if min(warmths, default=0) < 0 else max(warmths, default=0)
    score = 0.5 + 0.12 * warmth + 0.5 * (sheet.parameters.sociability - 0.5) + 0.5 * interest - 0.6 * busy
    score += thinking.chance(f"mood:{gathering.start}").uniform(-0.1, 0.1)
    if score >= (YES + MAYBE) / 2 if final else score >= YES:
        return Leaning("yes", f"I like {inviter}." if warmth > 0 else "It sounds worth going to.", calendar)
    reason = (
        calendar
        if busy > BUSY
        else "I don't care for the company."
        if warmth < 0
        else "It's not really my thing."
    )
    if score >= MAYBE and not final:
        return Leaning("maybe", calendar if busy > BUSY else "I haven't made up my mind.", calendar)
    return Leaning("no", reason, calendar)


async def consider(
    thinking: Thinking, gathering: Gathering, inviter: str, *, final: bool
) -> tuple[Reply, str, Source]:
    leaning = await weigh(thinking, gathering, inviter, final=final)
    thinking.decided("consider", "estimate")
    return leaning.reply, leaning.reason, "estimate"


def called_off(thinking: Thinking, text: str, person: str = "") -> Commitment | None:
    """The promise that the words end, if there is no doubt which."""
    if not calls_off(text):
        return None
    place, span = where(text, thinking.world), when(text, thinking.world.calendar, thinking.now)
    day = day_in(text.casefold(), thinking.world.calendar, day_of(thinking.now))[0]
    meant = [
        promise
        for promise in commitments.ahead(thinking, person)
        if (not place or sector_of(place) == sector_of(promise.address))
        and (day_of(span[0]) if span else day) in (None, day_of(promise.start))
    ]
    return meant[0] if len(meant) == 1 else None


def heard_in(thinking: Thinking, lines: tuple[Line, ...], leaning: Leaning | None = None) -> Heard:
    """An invitation, or the end of a promise, since the resident last spoke."""
    if not lines or lines[-1].speaker == thinking.name:
        return []
    last = lines[-1]
    if promise := called_off(thinking, last.text, last.speaker):
        change, meeting = (
            Arrangement("cancel", last.speaker, promise=promise),
            Gathering.model_validate(promise.model_dump()),
        )
    elif invitation := invitation_in(thinking, lines):
        meeting, inviter = invitation
        change, last = (
            Arrangement("invite", inviter, meeting),
            next(one for one in lines[::-1] if one.speaker == inviter),
        )
        if leaning:
            change.reply, change.reason = leaning.reply, leaning.reason
        elif commitments.standing(thinking, meeting):
            return []
    else:
        return []
    act = SpeechAct(kind=change.kind, text=meeting.what, place=meeting.address, start=meeting.start)
    return [(last, Impression(acts=[act], arrangement=change))]
