"""Making the reply to a proposal agree with the books. The model answers first, and code then checks."""

from contextlib import suppress
from typing import Any, TypeGuard

from pydantic import BaseModel, ValidationError

from townsfolk_workers.contract.jobs import Say, Speak
from townsfolk_workers.faculties import commitments
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.engine import OnText
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Availability, Impression, Leaning, Move, Reply, Utterance
from townsfolk_workers.policies.model import acts, reading
from townsfolk_workers.policies.model.acts import Invite, Meaning, Reschedule, Setting
from townsfolk_workers.policies.rules.language.invitations import particulars
from townsfolk_workers.policies.rules.talk.speaking import fit
from townsfolk_workers.thinking import Thinking


class SecondThought(BaseModel):
    answer: Reply = "maybe"
    say: str


def is_proposal(meaning: Meaning) -> TypeGuard[Invite | Reschedule]:
    return isinstance(meaning, Invite) or (
        isinstance(meaning, Reschedule) and meaning.what != acts.SOMETHING_ELSE
    )


def hitch_in(thinking: Thinking, setting: Setting, meaning: Meaning) -> Availability | None:
    """What the books have against the model's answer to a proposal: it is incomplete, or it clashes."""
    if not is_proposal(meaning) or meaning.answer == "no":
        return None
    _, change = reading.arrangement_of(thinking, setting, meaning)
    if change is None or change.gathering is None:
        return Availability("", impossible=True)
    known = commitments.standing(thinking, change.gathering)
    if known and known.state == "accepted" and change.promise is None:
        return None
    calendar = commitments.calendar_for(thinking, change.gathering, setting.speaker, change.promise)
    return None if calendar.is_free else calendar


def streaming(thinking: Thinking, setting: Setting | None) -> OnText | None:
    """Shows the reply as it is written, unless it is one that will be thought over again."""
    tell = thinking.model.on_words

    def on_text(text: str) -> None:
        so_far = answers.object_so_far(text)
        with suppress(ValidationError):
            turn = acts.Turn.model_validate(so_far)
            if tell and not (setting and hitch_in(thinking, setting, turn.heard)):
                tell(turn.say)

    return on_text if tell else None


async def settle(
    thinking: Thinking,
    talk: Speak,
    setting: Setting,
    proposal: Invite | Reschedule,
    say: str,
    made_of: Impression,
    values: dict[str, Any],
) -> Utterance:
    """Make the reply and the books agree. If they do not, the model is told why, and answers again."""
    change, reply, text = made_of.arrangement, proposal.answer, say or None
    if hitch := hitch_in(thinking, setting, proposal):

        async def use(second: SecondThought) -> tuple[Reply, str | None]:
            if change and hitch.impossible and second.answer != "no":
                raise UnusableError("a promise that cannot be kept")
            return second.answer, fit(thinking, talk, second.say, 240, fresh=False)

        gathering, act = change.gathering if change else None, made_of.acts[0]
        what = f"{act.text} {particulars(gathering, thinking.world, thinking.now)}" if gathering else act.text
        move = Move(
            "answer",
            gathering=gathering,
            leaning=Leaning("no", hitch.sentence, hitch.sentence, hitch.impossible),
        )
        missing = [name for name, given in (("where", act.place), ("at what time", act.start)) if not given]
        values = values | {"move": move, "what": what, "missing": missing or ["to when or where"]}
        second = await thinking.model.ask(
            "invitation" if change else "clarify",
            SecondThought,
            use,
            max_tokens=120,
            limits=Limits(options={"answer": ["no"] * hitch.impossible}, left_out=["answer"] * (not change)),
            on_text=streaming(thinking, None),
            **values,
        )
        reply, text = second or ("no" if hitch.impossible else "maybe", None)
    if change:
        change.reply, change.reason = reply, hitch.sentence if hitch and reply != "yes" else text or ""
    elif reply == "no":
        made_of.acts[0] = made_of.acts[0].model_copy(update={"outcome": "declined"})
    said = Say(text=text, end=bool(talk.leaving)) if text else None
    return Utterance(said, heard=await reading.heard_in(thinking, talk.lines, made_of))
