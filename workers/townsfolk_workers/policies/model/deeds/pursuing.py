"""The model chooses one step towards a goal, from the people, places and things that the resident knows."""

from typing import Literal

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Gathering, Goal
from townsfolk_workers.faculties import commitments
from townsfolk_workers.models import answers
from townsfolk_workers.models.answers import UnusableError
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Initiative, Request
from townsfolk_workers.policies.rules.language.invitations import LONG_AGO, announced
from townsfolk_workers.stages.execute import destinations
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.address import Address
from townsfolk_worlds.calendar import DAY, HOUR, day_of

MOST_PEOPLE = 8
HOURS = (18, 19, 17, 15, 12, 10)
"""When a gathering is held: the first of these, tomorrow, at which the place is open and the host free."""


class Speak(BaseModel):
    step: Literal["speak"]
    person: str
    say: str


class Do(BaseModel):
    step: Literal["do"]
    place: str
    action: str


class Host(BaseModel):
    step: Literal["host"]
    place: str
    occasion: str


class Rest(BaseModel):
    step: Literal["nothing"]


class Step(BaseModel):
    thought: str
    next: Speak | Do | Host | Rest


async def pursue(thinking: Thinking, goal: Goal) -> Initiative | None:
    me, bonds = thinking.name, thinking.mind.bonds
    places = {label: at for label, at in destinations(thinking).items() if thinking.world.place[at].public}
    people = sorted(filter(thinking.memory.has_met, bonds), key=lambda name: -bonds[name].warmth)[
        :MOST_PEOPLE
    ]
    # Offered it every time, a model would fill the calendar with parties.
    inclined = thinking.chance("hosting").random() < thinking.sheet.parameters.sociability**3
    may_host = inclined and bool(places) and all(c.host != me for c in commitments.ahead(thinking))
    offered = {"Speak": bool(people), "Do": bool(places) and thinking.enabled.attempts, "Host": may_host}

    async def use(answer: Step) -> Initiative:
        step, thought = answer.next, answers.prose(answer.thought)
        if isinstance(step, Rest):
            return Initiative(thought)
        if not offered[type(step).__name__] or (
            step.person not in people if isinstance(step, Speak) else step.place not in places
        ):
            raise UnusableError("not one of the choices")
        if isinstance(step, Speak):
            words = answers.speech(step.say, me)
            return Initiative(thought, Request("message", me, person=step.person, text=words, reply="yes"))
        if isinstance(step, Do):
            action = answers.prose(step.action, 100)
            return Initiative(
                thought, Request("other", me, place=places[step.place], text=action, reply="yes")
            )
        gathering = _gathering(thinking, answers.activity(step.occasion, me)[:60], places[step.place])
        return Initiative(
            thought, None, gathering, announced(gathering, thinking.world, LONG_AGO, me) if gathering else ""
        )

    return await thinking.model.ask(
        "pursue",
        Step,
        use,
        max_tokens=160,
        limits=Limits(
            options={"person": people, "place": list(places)},
            left_out=[name for name, is_offered in offered.items() if not is_offered],
        ),
        goal=goal.text,
        people=people,
        places=list(places),
        may_do=offered["Do"],
        may_host=may_host,
        memories=await thinking.memory.recall(f"I want to {goal.text}", 3, secrets=False),
    )


def _gathering(thinking: Thinking, what: str, address: Address) -> Gathering | None:
    me, tomorrow = thinking.name, (day_of(thinking.now) + 1) * DAY
    for start in (tomorrow + hour * HOUR for hour in HOURS):
        gathering = Gathering(what=what, address=address, start=start, end=start + HOUR, host=me)
        is_open = thinking.world.admits("", address, start, gathering.end)
        if is_open and commitments.calendar_for(thinking, gathering, me).is_free:
            return gathering
    return None
