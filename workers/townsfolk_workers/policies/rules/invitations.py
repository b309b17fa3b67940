"""Finding an invitation in a talk, and weighing it against the calendar, the tie and one's interests."""

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.contract.jobs import Line
from townsfolk_workers.faculties import commitments
from townsfolk_workers.policies.choices import BUSY, Leaning, Reply
from townsfolk_workers.policies.rules.language.invitations import gathering_in, invites
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source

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
        if found[0] and (invites(line.text) or invites(before)):
            return found[0], line.speaker
        if found[1] and (invites(line.text) or (invites(before) and not found[2])):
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
