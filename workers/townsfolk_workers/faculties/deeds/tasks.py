"""Tasks: a yes to a request becomes a few steps, which the core carries out."""

from townsfolk_workers.contract.deeds import Task
from townsfolk_workers.contract.jobs import Desist, Receive, Undertake
from townsfolk_workers.faculties.base import Faculty
from townsfolk_workers.faculties.deeds import requests
from townsfolk_workers.policies.choices import Impression, Request
from townsfolk_workers.thinking import Thinking
from townsfolk_worlds.agenda import Source


class Tasks(Faculty):
    """It stays when tasks are turned off, to decline them."""

    async def oblige(self, thinking: Thinking, made_of: Impression) -> None:
        assert made_of.request
        request = requests.tidied(thinking, made_of.request)
        act = requests.act_of(thinking, request)
        made_of.acts = [*(a for a in made_of.acts if a.kind not in ("request", "give")), act]
        if act.outcome in ("agreed", "declined"):
            decide(thinking, request, made_of.source)


def decide(thinking: Thinking, request: Request, source: Source) -> None:
    """Tell the core. A yes that the books do not allow counts as a no."""
    books = requests.availability(thinking, request)
    agreed = request.reply == "yes" and not books.impossible
    if agreed and requests.is_offered(thinking, request):
        thinking.intents.append(
            Receive(thing=request.thing, giver=request.asker, keep=request.kind == "accept")
        )
    if agreed and request.kind == "stop":
        thinking.intents.append(Desist(by=request.asker))
    if request.kind == "accept" or request.kind == "stop":
        return
    task = Task(
        kind=request.kind,
        what=requests.title_of(thinking, request),
        asker=request.asker,
        steps=tuple(requests.steps_for(thinking, request)) if agreed else (),
        state="open" if agreed else "declined",
        reason="" if agreed else books.sentence if books.impossible else request.reason,
        source=source,
        why=thinking.job.id,
    )
    thinking.intents.append(Undertake(task=task))
