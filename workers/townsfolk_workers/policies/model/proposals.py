"""Making the reply to a proposed meeting agree with the books."""

from typing import Any, TypeGuard

from townsfolk_workers.contract.jobs import Speak
from townsfolk_workers.faculties import commitments
from townsfolk_workers.policies.choices import Availability, Impression
from townsfolk_workers.policies.model.acts import Setting
from townsfolk_workers.policies.model.arranging import arrangement_of
from townsfolk_workers.policies.model.meanings import Invite, Meaning, Reschedule
from townsfolk_workers.policies.model.second_thoughts import think_again
from townsfolk_workers.policies.rules.language.invitations import particulars
from townsfolk_workers.thinking import Thinking


def is_proposal(meaning: Meaning) -> TypeGuard[Invite | Reschedule]:
    return isinstance(meaning, Invite | Reschedule)


def hitch_in(thinking: Thinking, setting: Setting, meaning: Meaning) -> Availability | None:
    """What the books have against the model's answer to a proposal: it is incomplete, or it clashes."""
    if not is_proposal(meaning) or meaning.answer == "no":
        return None
    _, change = arrangement_of(thinking, setting, meaning)
    if change is None or change.gathering is None:
        return Availability("", impossible=True)
    known = commitments.standing(thinking, change.gathering)
    if known and known.state == "accepted" and change.promise is None:
        return None
    calendar = commitments.calendar_for(thinking, change.gathering, setting.speaker, change.promise)
    if not calendar.is_free:
        return calendar
    # A small model says yes to anyone, until it is reminded.
    disliked = meaning.answer == "yes" and thinking.mind.warmth(setting.speaker) < 0
    return Availability(f"I'm free, but I dislike {setting.speaker}.", busy=1) if disliked else None


async def settle(
    thinking: Thinking,
    talk: Speak,
    setting: Setting,
    proposal: Invite | Reschedule,
    say: str,
    made_of: Impression,
    values: dict[str, Any],
) -> str | None:
    """The words to say. `made_of` is left with the answer that they give."""
    change, reply, text = made_of.arrangement, proposal.answer, say or None
    if hitch := hitch_in(thinking, setting, proposal):
        gathering, act = change.gathering if change else None, made_of.acts[0]
        what = f"{act.text} {particulars(gathering, thinking.world, thinking.now)}" if gathering else act.text
        when = "exactly when" if proposal.time else "at what time"
        lacks = [name for name, given in (("where", act.place), (when, act.start)) if not given]
        question = "" if change else f"{(' and '.join(lacks) or 'when or where').capitalize()} shall we meet?"
        reply, text = await think_again(thinking, talk, hitch, what, question, values, gathering)
    if change:
        change.reply, change.reason = reply, hitch.sentence if hitch and reply != "yes" else text or ""
    elif reply == "no":
        made_of.acts[0] = made_of.acts[0].model_copy(update={"outcome": "declined"})
    return text
