"""The model takes stock of a talk."""

import re

from pydantic import BaseModel

from townsfolk_workers.contract.entries import Gathering
from townsfolk_workers.contract.jobs import Remember
from townsfolk_workers.faculties import commitments
from townsfolk_workers.models import answers
from townsfolk_workers.models.schemas import Limits
from townsfolk_workers.policies.choices import Stock
from townsfolk_workers.policies.rules.language.places import where
from townsfolk_workers.policies.rules.language.times import when
from townsfolk_workers.policies.rules.talk.remembering import summarise
from townsfolk_workers.stages import execute
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source

NAMES_A_TIME = re.compile(r"\d|\b(?:tomorrow|tonight|noon|o'clock)\b", re.IGNORECASE)


class Appointment(BaseModel):
    what: str
    place: str
    time: str


class StockWithAppointment(Stock):
    appointments: list[Appointment] = []


async def take_stock(thinking: Thinking, talk: Remember) -> tuple[Stock, Source]:
    stock = await _ask(thinking, talk)
    return (stock, "model") if stock else (await summarise(thinking, talk), "estimate")


async def _ask(thinking: Thinking, talk: Remember) -> Stock | None:
    # The rules in `hearing` know two languages and the usual phrases; the model catches what they miss.
    said = " ".join(line.text for line in talk.lines)
    named = where(said, thinking.world)
    settled = any(c.address == named for c in commitments.held(thinking))
    unsure = not thinking.world.in_english or bool(NAMES_A_TIME.search(said) and not settled)
    places = {k: v for k, v in execute.destinations(thinking).items() if k != "home"}

    async def use(answer: Stock) -> Stock:
        texts = {name: getattr(answer, name).strip() for name in ("memo", "plan", "relationship")}
        cleaned = {name: answers.prose(text) if len(text) > 5 else "" for name, text in texts.items()}
        stock = Stock(summary=answers.prose(answer.summary), feeling=answer.feeling, **cleaned)
        for appointment in answer.appointments[:1] if isinstance(answer, StockWithAppointment) else ():
            span, address = (
                when(appointment.time, thinking.world.calendar, thinking.now),
                places.get(appointment.place),
            )
            if span and address:
                gathering = Gathering(
                    what=answers.activity(appointment.what, thinking.name),
                    address=address,
                    start=span[0],
                    end=span[1],
                )
                if not commitments.standing(thinking, gathering):
                    commitments.decide(
                        thinking, gathering, talk.others[0], "yes", "We agreed on it.", "model"
                    )
        return stock

    return await thinking.model.ask(
        "remember",
        StockWithAppointment if unsure else Stock,
        use,
        max_tokens=300,
        limits=Limits(
            options={"feeling": (-1, 0, 1), "place": list(places)}, counts={"appointments": (0, 1)}
        ),
        others=talk.others,
        listener=talk.others[0],
        bond=thinking.memory.relationship(talk.others[0]),
        visitor=any(line.player for line in talk.lines),
        lines=talk.lines,
        appointments=unsure,
    )
